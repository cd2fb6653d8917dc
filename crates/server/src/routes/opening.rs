//! Opening tables, finding them, and taking seats.

use std::num::NonZeroU32;

use axum::body::Body;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use baawa_rules::Seat;
use serde::{Deserialize, Serialize};

use super::credentials::{AtTable, Seated, bearer};
use super::guard::Client;
use super::plan::Plan;
use super::{State, body};
use crate::names;
use crate::refusal::Refusal;
use crate::registry::Opening;
use crate::secret::{Hash, Key};
use crate::table::view::TableView;
use crate::table::{Event, Table};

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

pub type Created<T> = Result<(StatusCode, Json<T>), Refusal>;

impl Invitation {
    pub fn to(shared: &State, id: &str) -> Self {
        Self { invite: shared.registry.secret.invite(id), id: id.to_owned() }
    }
}

impl Ticket {
    /// Refused unless the token holds a seat, as it may no longer do when a request is repeated.
    pub fn of(shared: &State, table: &Table, token: String) -> Result<Self, Refusal> {
        let seat = table.seat_of(&Hash::of_token(&token)).ok_or(Refusal::NoToken)?;
        Ok(Self { table: Invitation::to(shared, table.id()), seat, token })
    }
}

pub async fn open_table(shared: State, Extension(client): Extension<Client>, body: Body) -> Created<Ticket> {
    let plan: Plan = body::json(body).await?;
    if plan.count.is_some() {
        return Err(Refusal::invalid("to open many tables at once, post to /api/classes"));
    }
    let (key, name) = (Key::new(plan.key.as_deref())?, names::kept(plan.name.as_deref())?);
    let mut laid = plan.lay(None)?;
    let seat = plan.seat.unwrap_or(laid.first_open);
    let id = shared.registry.secret.table_id(&key, &format!("{}{}", seat, laid.describe()));
    let token = shared.registry.secret.seat_token(&id, &key);
    laid.events.push(Event::PersonSat { seat, name, token_hash: Hash::of_token(&token) });
    open_tables(&shared, client, vec![(id.clone(), laid.events)]).await?;
    Ok((StatusCode::CREATED, Json(Ticket::of(&shared, &shared.registry.table(&id).await?.table(), token)?)))
}

pub async fn find_table(shared: State, body: Body) -> Result<Json<Invitation>, Refusal> {
    let AskInvite { invite } = body::json(body).await?;
    Ok(Json(Invitation::to(&shared, &shared.registry.id_for_invite(Hash::of_invite(&invite)).await?)))
}

pub async fn sit(shared: State, AtTable(live): AtTable, body: Body) -> Created<Ticket> {
    let request: AskSeat = body::json(body).await?;
    let (table, secret) = (live.table(), &shared.registry.secret);
    // A class's printed code serves for the rematches at its table too.
    let mut invites = [table.id()].into_iter().chain(table.settings().number.map(|_| table.first_id()));
    let given = request.invite.as_deref().map(Hash::of_invite);
    if !invites.any(|id| given == Some(Hash::of_invite(&secret.invite(id)))) {
        return Err(Refusal::WrongInvite);
    }
    let token = secret.seat_token(table.id(), &Key::new(request.key.as_deref())?);
    let name = names::kept(request.name.as_deref())?;
    let after = shared
        .registry
        .change(&live, |table| table.judge_taking_seat(request.seat, name, Hash::of_token(&token)))
        .await?;
    Ok((StatusCode::CREATED, Json(Ticket::of(&shared, &after, token)?)))
}

pub async fn own_seat(shared: State, AtTable(live): AtTable, headers: HeaderMap) -> Result<Json<Ticket>, Refusal> {
    Ticket::of(&shared, &live.table(), bearer(&headers)?.to_owned()).map(Json)
}

pub async fn rematch(
    shared: State,
    Extension(client): Extension<Client>,
    seated: Seated,
    body: Body,
) -> Result<Json<TableView>, Refusal> {
    let _: serde::de::IgnoredAny = body::json(body).await?;
    let judged = seated.change(&shared, |table, seat| {
        let ruling = table.judge_rematch(seat, shared.registry.secret.rematch_id(table.id()))?;
        ruling.iter().try_for_each(|_| shared.allowances.open_tables(client.0, NonZeroU32::MIN))?;
        Ok(ruling)
    });
    judged.await
}

/// A repeated request costs nothing, so no limit can keep anyone from a table that they have opened.
pub async fn open_tables(shared: &State, client: Client, tables: Vec<Opening>) -> Result<(), Refusal> {
    let existing = shared.registry.existing(tables.iter().map(|(id, _)| id.clone()).collect()).await?;
    if let Some(new) = NonZeroU32::new((tables.len() - existing.len()) as u32) {
        shared.allowances.open_tables(client.0, new)?;
        shared.registry.open_tables(tables).await?;
    }
    Ok(())
}
