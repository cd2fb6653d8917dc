//! Which table or tournament a request is for, and whom it speaks for.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use baawa_rules::Seat;

use super::{Shared, State};
use crate::refusal::Refusal;
use crate::registry::{LiveTable, LiveTournament};
use crate::secret::Hash;
use crate::table::view::TableView;
use crate::table::{Ruling, Table};

/// The table in the path.
pub struct AtTable(pub Arc<LiveTable>);

/// The table in the path, with a bearer token that holds a seat there.
pub struct Seated {
    pub live: Arc<LiveTable>,
    token_hash: Hash,
}

/// The tournament in the path.
pub struct AtTournament(pub Arc<LiveTournament>);

/// The tournament in the path, with its organiser's token.
pub struct Organiser {
    pub live: Arc<LiveTournament>,
    pub token: String,
}

impl Seated {
    /// Asked again at each change, since a token can be replaced while its request is under way.
    pub fn seat_at(&self, table: &Table) -> Result<Seat, Refusal> {
        table.seat_of(&self.token_hash).ok_or(Refusal::NoToken)
    }

    pub async fn change(
        &self,
        shared: &State,
        judge: impl FnOnce(&Table, Seat) -> Ruling,
    ) -> Result<Json<TableView>, Refusal> {
        let table = shared.registry.change(&self.live, |table| judge(table, self.seat_at(table)?)).await?;
        Ok(Json(self.live.view_of(&table)))
    }
}

impl FromRequestParts<Arc<Shared>> for AtTable {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Refusal> {
        shared.registry.table(&id_in(request).await.ok_or(Refusal::NoTable)?).await.map(Self)
    }
}

impl FromRequestParts<Arc<Shared>> for Seated {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Refusal> {
        let AtTable(live) = AtTable::from_request_parts(request, shared).await?;
        let seated = Self { live, token_hash: Hash::of_token(bearer(&request.headers)?) };
        seated.seat_at(&seated.live.table())?;
        Ok(seated)
    }
}

impl FromRequestParts<Arc<Shared>> for AtTournament {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Refusal> {
        shared.registry.tournament(&id_in(request).await.ok_or(Refusal::NoTournament)?).await.map(Self)
    }
}

impl FromRequestParts<Arc<Shared>> for Organiser {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Refusal> {
        let AtTournament(live) = AtTournament::from_request_parts(request, shared).await?;
        let token = bearer(&request.headers)?.to_owned();
        live.snapshot().tournament.check_organiser(&Hash::of_token(&token))?;
        Ok(Self { live, token })
    }
}

pub fn bearer(headers: &HeaderMap) -> Result<&str, Refusal> {
    let credentials = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let (_, token) = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).ok_or(Refusal::NoToken)?;
    Ok(token.trim())
}

async fn id_in(request: &mut Parts) -> Option<String> {
    Path::<HashMap<String, String>>::from_request_parts(request, &()).await.ok()?.remove("id")
}
