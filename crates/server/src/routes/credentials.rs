//! Extractors that find the table or tournament in a request's path, and check the request's token.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, Path};
use axum::http::header;
use axum::http::request::Parts;
use baawa_rules::Seat;

use super::{Answer, Shared, State};
use crate::refusal::Refusal;
use crate::registry::{LiveTable, LiveTournament};
use crate::secret::Hash;
use crate::table::view::TableView;
use crate::table::{Ruling, Table};

/// The token in the `Authorization` header, not yet checked.
pub struct Bearer(pub String);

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
    /// The seat is looked up again at each change, because a token can be replaced while its request is running.
    pub fn seat_at(&self, table: &Table) -> Result<Seat, Refusal> {
        table.seat_of(&self.token_hash).ok_or(Refusal::NoToken)
    }

    pub async fn change(&self, shared: &State, judge: impl FnOnce(&Table, Seat) -> Ruling) -> Answer<TableView> {
        let table = shared.registry.change(&self.live, |table| judge(table, self.seat_at(table)?)).await?;
        Ok(Json(self.live.view_of(&table)))
    }
}

impl FromRequestParts<Arc<Shared>> for Bearer {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, _: &Arc<Shared>) -> Result<Self, Refusal> {
        match request.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Self(token.trim().to_owned())),
            _ => Err(Refusal::NoToken),
        }
    }
}

impl FromRequestParts<Arc<Shared>> for AtTable {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Refusal> {
        let Path::<String>(id) = Path::from_request_parts(request, shared).await.or(Err(Refusal::NoTable))?;
        shared.registry.table(&id).await.map(Self)
    }
}

impl FromRequestParts<Arc<Shared>> for Seated {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Refusal> {
        let AtTable(live) = AtTable::from_request_parts(request, shared).await?;
        let Bearer(token) = Bearer::from_request_parts(request, shared).await?;
        let seated = Self { live, token_hash: Hash::of_token(&token) };
        seated.seat_at(&seated.live.table())?;
        Ok(seated)
    }
}

impl FromRequestParts<Arc<Shared>> for AtTournament {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Refusal> {
        let Path::<String>(id) = Path::from_request_parts(request, shared).await.or(Err(Refusal::NoTournament))?;
        shared.registry.tournament(&id).await.map(Self)
    }
}

impl FromRequestParts<Arc<Shared>> for Organiser {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Refusal> {
        let AtTournament(live) = AtTournament::from_request_parts(request, shared).await?;
        let Bearer(token) = Bearer::from_request_parts(request, shared).await?;
        live.snapshot().tournament.check_organiser(&Hash::of_token(&token))?;
        Ok(Self { live, token })
    }
}
