//! Which table a request is for, and which seat it speaks for.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use baawa_rules::Seat;

use super::Shared;
use crate::hall::LiveTable;
use crate::refusal::Refusal;
use crate::secret::Hash;

/// The table in the path.
pub struct AtTable(pub Arc<LiveTable>);

/// The table in the path, and the seat that the bearer token holds there.
pub struct Seated(pub Arc<LiveTable>, pub Seat);

impl FromRequestParts<Arc<Shared>> for AtTable {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Refusal> {
        let Path(id) = Path::<String>::from_request_parts(request, shared).await.or(Err(Refusal::NoTable))?;
        shared.hall.table(&id).await.map(Self)
    }
}

impl FromRequestParts<Arc<Shared>> for Seated {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Refusal> {
        let AtTable(live) = AtTable::from_request_parts(request, shared).await?;
        let seat = live.table().seat_of(&Hash::of_token(bearer(&request.headers)?)).ok_or(Refusal::NoToken)?;
        Ok(Self(live, seat))
    }
}

pub fn bearer(headers: &HeaderMap) -> Result<&str, Refusal> {
    let credentials = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let (_, token) = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).ok_or(Refusal::NoToken)?;
    Ok(token.trim())
}
