//! Opening tables, finding them, and taking seats.

use std::num::NonZeroU32;

use axum::body::Body;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use baawa_rules::Seat;
use serde::{Deserialize, Serialize};

use super::credentials::{AtTable, Seated, bearer};
use super::guard::Client;
use super::plan::{self, Plan};
use super::{State, body, play};
use crate::limits;
use crate::refusal::Refusal;
use crate::secret::{Hash, Key};
use crate::table::Event;
use crate::table::view::TableView;

/// A table, and what lets one sit at it.
#[derive(Serialize, ts_rs::TS)]
pub struct Invitation {
    id: String,
    invite: String,
}

/// All that the holder of a seat needs.
#[derive(Serialize, ts_rs::TS)]
pub struct Ticket {
    #[serde(flatten)]
    table: Invitation,
    seat: Seat,
    token: String,
}

#[derive(Serialize, ts_rs::TS)]
pub struct Class {
    token: String,
    tables: Vec<Invitation>,
}

#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
pub struct AskSeat {
    invite: Option<String>,
    name: Option<String>,
    seat: Option<Seat>,
    key: Option<String>,
}

#[derive(Deserialize, ts_rs::TS)]
pub struct AskInvite {
    invite: String,
}

type Created<T> = Result<(StatusCode, Json<T>), Refusal>;

impl Invitation {
    fn to(shared: &State, id: &str) -> Self {
        Self { invite: shared.hall.secret.invite(id), id: id.to_owned() }
    }
}

pub async fn open_table(shared: State, Extension(client): Extension<Client>, body: Body) -> Created<Ticket> {
    let plan: Plan = body::json(body).await?;
    if plan.count.is_some() {
        return Err(Refusal::invalid("to open many tables at once, post to /api/classes"));
    }
    let (key, name) = (Key::new(plan.key.as_deref())?, plan::name(plan.name.as_deref())?);
    let mut laid = plan.lay(None)?;
    let seat = plan.seat.unwrap_or(laid.first_open);
    let id = shared.hall.secret.table_id(&key, &format!("{}{}", seat, laid.describe()));
    let token = shared.hall.secret.seat_token(&id, &key);
    laid.events.push(Event::PersonSat { seat, name, token_hash: Hash::of_token(&token) });
    open_tables(&shared, client, vec![(id.clone(), laid.events)]).await?;
    Ok((StatusCode::CREATED, Json(Ticket { table: Invitation::to(&shared, &id), seat, token })))
}

pub async fn open_class(shared: State, Extension(client): Extension<Client>, body: Body) -> Created<Class> {
    let plan: Plan = body::json(body).await?;
    if plan.seat.is_some() || plan.name.is_some() {
        return Err(Refusal::invalid("whoever opens a class takes no seat, so it has no seat or name"));
    }
    let count = plan.count.filter(|count| (1..=limits::CLASS).contains(count));
    let count =
        count.ok_or_else(|| Refusal::Invalid(format!("a class has a count of 1 to {} tables", limits::CLASS)))?;
    let secret = &shared.hall.secret;
    let token = secret.class_token(&Key::new(plan.key.as_deref())?, &plan.lay(Some(count))?.describe());
    let tables = (1..=count).map(|number| Ok((secret.class_table_id(&token, number), plan.lay(Some(number))?.events)));
    open_tables(&shared, client, tables.collect::<Result<_, Refusal>>()?).await?;
    Ok((StatusCode::CREATED, class(&shared, &token).await?))
}

pub async fn own_class(shared: State, headers: HeaderMap) -> Result<Json<Class>, Refusal> {
    class(&shared, bearer(&headers)?).await
}

pub async fn find_table(shared: State, body: Body) -> Result<Json<Invitation>, Refusal> {
    let AskInvite { invite } = body::json(body).await?;
    Ok(Json(Invitation::to(&shared, &shared.hall.id_for_invite(Hash::of_invite(&invite)).await?)))
}

pub async fn sit(shared: State, AtTable(live): AtTable, body: Body) -> Created<Ticket> {
    let request: AskSeat = body::json(body).await?;
    let table = Invitation::to(&shared, live.table().id());
    if request.invite.as_deref().map(Hash::of_invite) != Some(Hash::of_invite(&table.invite)) {
        return Err(Refusal::WrongInvite);
    }
    let token = shared.hall.secret.seat_token(&table.id, &Key::new(request.key.as_deref())?);
    let (wanted, name) = (request.seat, plan::name(request.name.as_deref())?);
    let token_hash = Hash::of_token(&token);
    let after = shared.hall.change(&live, move |table| table.judge_sitting(wanted, name, token_hash)).await?;
    let seat = after.seat_of(&Hash::of_token(&token)).ok_or(Refusal::Internal)?;
    Ok((StatusCode::CREATED, Json(Ticket { table, seat, token })))
}

pub async fn own_seat(shared: State, Seated(live, seat): Seated, headers: HeaderMap) -> Result<Json<Ticket>, Refusal> {
    let table = Invitation::to(&shared, live.table().id());
    Ok(Json(Ticket { table, seat, token: bearer(&headers)?.to_owned() }))
}

/// Each of the two steps can be repeated, so a crash between them is mended by the next request.
pub async fn rematch(
    shared: State,
    Extension(client): Extension<Client>,
    Seated(live, seat): Seated,
    body: Body,
) -> Result<Json<TableView>, Refusal> {
    let _: serde::de::IgnoredAny = body::json(body).await?;
    let id = shared.hall.secret.rematch_id(live.table().id());
    open_tables(&shared, client, vec![(id.clone(), live.table().rematch_events()?)]).await?;
    play::change(&shared, &live, move |table| table.judge_rematch(seat, id)).await
}

/// A repeated request costs nothing, so no limit can keep anyone from a table that they have opened.
async fn open_tables(shared: &State, client: Client, tables: Vec<(String, Vec<Event>)>) -> Result<(), Refusal> {
    let existing = shared.hall.existing(tables.iter().map(|(id, _)| id.clone()).collect()).await?;
    if let Some(new) = NonZeroU32::new((tables.len() - existing.len()) as u32) {
        shared.allowances.open_tables(client.0, new)?;
        shared.hall.open_tables(tables).await?;
    }
    Ok(())
}

async fn class(shared: &State, token: &str) -> Result<Json<Class>, Refusal> {
    let possible = (1..=limits::CLASS).map(|number| shared.hall.secret.class_table_id(token, number));
    let ids = Some(shared.hall.existing(possible.collect()).await?).filter(|ids| !ids.is_empty());
    let tables = ids.ok_or(Refusal::NoTable)?.iter().map(|id| Invitation::to(shared, id)).collect();
    Ok(Json(Class { token: token.to_owned(), tables }))
}
