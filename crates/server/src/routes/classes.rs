//! A class is a teacher's set of tables. Their ids are derived from the class's token, so only the tables are stored.

use axum::Json;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use super::body::Ask;
use super::credentials::{AtTable, Bearer};
use super::opening::{Invitation, open_tables};
use super::plan::Plan;
use super::seating::NoFields;
use super::{Answer, Client, Created, State};
use crate::limits;
use crate::refusal::Refusal;
use crate::secret::Key;
use crate::table::Table;
use crate::table::view::TableView;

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

pub async fn open(shared: State, client: Client, Ask(plan): Ask<Plan>) -> Created<Class> {
    if plan.seat.is_some() || plan.name.is_some() {
        return Err(Refusal::invalid("whoever opens a class takes no seat, so it has no seat or name"));
    }
    let count = within_limit(plan.count.unwrap_or(0))?;
    let secret = &shared.registry.secret;
    let token = secret.class_token(&Key::new(plan.key.as_deref())?, &plan.table(Some(count))?.describe());
    let tables =
        (1..=count).map(|number| Ok((secret.class_table_id(&token, number), plan.table(Some(number))?.events)));
    open_tables(&shared, client, tables.collect::<Result<_, Refusal>>()?).await?;
    Ok((StatusCode::CREATED, class(&shared, &token).await?))
}

pub async fn own(shared: State, Bearer(token): Bearer) -> Answer<Class> {
    class(&shared, &token).await
}

pub async fn add_table(shared: State, client: Client, Bearer(token): Bearer, request: Request) -> Created<Class> {
    // The new table copies the settings of the class's first table that is not damaged.
    let mut template = Err(Refusal::NoTable);
    for id in table_ids(&shared, &token).await? {
        template = shared.registry.table(&id).await;
        if !matches!(template, Err(Refusal::Damaged)) {
            break;
        }
    }
    let number = within_limit(Ask::<AskTable>::from_request(request, &()).await?.0.number)?;
    let table = (shared.registry.secret.class_table_id(&token, number), template?.table().sibling_events(number));
    open_tables(&shared, client, vec![table]).await?;
    Ok((StatusCode::CREATED, class(&shared, &token).await?))
}

/// Frees the last table of this table's series. The printed code then leads to a further table, which is empty.
pub async fn free_table(
    shared: State,
    client: Client,
    AtTable(live): AtTable,
    Bearer(token): Bearer,
    _: Ask<NoFields>,
) -> Answer<TableView> {
    let (table, registry) = (live.table(), &shared.registry);
    is_teacher(&shared, &token, &table).then_some(()).ok_or(Refusal::NoToken)?;
    let first = registry.table(table.first_id()).await?.table();
    let mut edits = registry.edit_series(&table.id, 1).await?;
    let edit = edits.last_mut().ok_or(Refusal::NoTable)?;
    let id = registry.secret.rematch_id(&edit.table.id);
    edit.rule(|table| table.judge_freeing_table(id.clone()))?;
    // A repeated request adds no event, and opens no table.
    let openings = Vec::from_iter(edit.events.first().map(|_| (id, edit.table.events_after_freeing(&first))));
    let charge = shared.allowances.charge_tables(client.0, openings.len())?;
    let saved = registry.save_and_open(edits, openings, charge).await?;
    let freed = saved.iter().rfind(|table| table.next_id().is_some()).unwrap_or(&saved[0]);
    Ok(Json(registry.table(&freed.id).await?.view_of(freed)))
}

/// Whether the token belongs to the class in which this table's series began.
pub fn is_teacher(shared: &State, token: &str, table: &Table) -> bool {
    table.settings.number.is_some_and(|number| shared.registry.secret.class_table_id(token, number) == table.first_id())
}

fn within_limit(count: u32) -> Result<u32, Refusal> {
    (1..=limits::CLASS).contains(&count).then_some(count).ok_or(Refusal::ClassSize)
}

async fn table_ids(shared: &State, token: &str) -> Result<Vec<String>, Refusal> {
    let possible = (1..=limits::CLASS).map(|number| shared.registry.secret.class_table_id(token, number));
    Some(shared.registry.existing(possible.collect()).await?).filter(|ids| !ids.is_empty()).ok_or(Refusal::NoTable)
}

async fn class(shared: &State, token: &str) -> Answer<Class> {
    let tables = table_ids(shared, token).await?.iter().map(|id| Invitation::to(shared, id)).collect();
    Ok(Json(Class { token: token.to_owned(), tables }))
}
