//! A teacher's tables. Their ids follow from the class's token, so the server keeps nothing else of a class.

use axum::body::Body;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};

use super::credentials::bearer;
use super::guard::Client;
use super::opening::{Created, Invitation, open_tables};
use super::plan::Plan;
use super::{State, body};
use crate::limits;
use crate::refusal::Refusal;
use crate::secret::Key;
use crate::table::Table;

#[derive(Serialize, ts_rs::TS)]
pub struct Class {
    token: String,
    tables: Vec<Invitation>,
}

#[derive(Deserialize, ts_rs::TS)]
#[serde(deny_unknown_fields)]
pub struct AskTable {
    number: u32,
}

pub async fn open(shared: State, Extension(client): Extension<Client>, body: Body) -> Created<Class> {
    let plan: Plan = body::json(body).await?;
    if plan.seat.is_some() || plan.name.is_some() {
        return Err(Refusal::invalid("whoever opens a class takes no seat, so it has no seat or name"));
    }
    let count = within_limit(plan.count.unwrap_or(0))?;
    let secret = &shared.registry.secret;
    let token = secret.class_token(&Key::new(plan.key.as_deref())?, &plan.lay(Some(count))?.describe());
    let tables = (1..=count).map(|number| Ok((secret.class_table_id(&token, number), plan.lay(Some(number))?.events)));
    open_tables(&shared, client, tables.collect::<Result<_, Refusal>>()?).await?;
    Ok((StatusCode::CREATED, class(&shared, &token).await?))
}

pub async fn own(shared: State, headers: HeaderMap) -> Result<Json<Class>, Refusal> {
    class(&shared, bearer(&headers)?).await
}

pub async fn add_table(
    shared: State,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    body: Body,
) -> Created<Class> {
    let token = bearer(&headers)?;
    let mut model = Err(Refusal::NoTable);
    for id in table_ids(&shared, token).await? {
        model = shared.registry.table(&id).await;
        if !matches!(model, Err(Refusal::Damaged)) {
            break;
        }
    }
    let number = within_limit(body::json::<AskTable>(body).await?.number)?;
    let table = (shared.registry.secret.class_table_id(token, number), model?.table().sibling_events(number));
    open_tables(&shared, client, vec![table]).await?;
    Ok((StatusCode::CREATED, class(&shared, token).await?))
}

/// Whether this is the token of the class that the table's series began in.
pub fn is_teacher(shared: &State, token: &str, table: &Table) -> bool {
    table
        .settings()
        .number
        .is_some_and(|number| shared.registry.secret.class_table_id(token, number) == table.first_id())
}

fn within_limit(count: u32) -> Result<u32, Refusal> {
    let fault = || Refusal::Invalid(format!("a class has a count of 1 to {} tables", limits::CLASS));
    (1..=limits::CLASS).contains(&count).then_some(count).ok_or_else(fault)
}

async fn table_ids(shared: &State, token: &str) -> Result<Vec<String>, Refusal> {
    let possible = (1..=limits::CLASS).map(|number| shared.registry.secret.class_table_id(token, number));
    Some(shared.registry.existing(possible.collect()).await?).filter(|ids| !ids.is_empty()).ok_or(Refusal::NoTable)
}

async fn class(shared: &State, token: &str) -> Result<Json<Class>, Refusal> {
    let tables = table_ids(shared, token).await?.iter().map(|id| Invitation::to(shared, id)).collect();
    Ok(Json(Class { token: token.to_owned(), tables }))
}
