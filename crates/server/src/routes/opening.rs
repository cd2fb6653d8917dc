//! Opening tables, finding them, and taking seats.

use std::sync::Arc;

use axum::Json;
use axum::http::StatusCode;
use baawa_rules::Seat;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::body::Ask;
use super::credentials::{AtTable, Bearer, Seated};
use super::plan::Plan;
use super::{Answer, Client, Created, State};
use crate::names;
use crate::refusal::Refusal;
use crate::registry::{Edit, Opening};
use crate::secret::{Hash, Key};
use crate::table::view::TableView;
use crate::table::{Event, Table};

/// A table's id, with the invite that lets a person sit there.
#[derive(Serialize, ts_rs::TS)]
pub struct Invitation {
    id: String,
    invite: String,
}

/// Everything that the holder of a seat needs to play.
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

impl Invitation {
    pub fn to(shared: &State, id: &str) -> Self {
        Self { invite: shared.registry.secret.invite(id), id: id.to_owned() }
    }
}

impl Ticket {
    /// Fails if the token holds no seat. That can happen when a request is repeated after its player has left.
    pub fn of(shared: &State, table: &Table, token: String) -> Result<Self, Refusal> {
        let seat = table.seat_of(&Hash::of_token(&token)).ok_or(Refusal::NoToken)?;
        Ok(Self { table: Invitation::to(shared, &table.id), seat, token })
    }
}

pub async fn open_table(shared: State, client: Client, Ask(plan): Ask<Plan>) -> Created<Ticket> {
    if plan.count.is_some() {
        return Err(Refusal::invalid("to open many tables at once, post to /api/classes"));
    }
    let (key, name) = (Key::new(plan.key.as_deref())?, names::kept(plan.name.as_deref())?);
    let mut unseated = plan.table(None)?;
    let seat = plan.seat.unwrap_or(unseated.first_open);
    let id = shared.registry.secret.table_id(&key, &format!("{}{}", seat, unseated.describe()));
    let token = shared.registry.secret.seat_token(&id, &key);
    unseated.events.push(Event::PersonSat { seat, name, token_hash: Hash::of_token(&token) });
    open_tables(&shared, client, vec![(id.clone(), unseated.events)]).await?;
    Ok((StatusCode::CREATED, Json(Ticket::of(&shared, &shared.registry.table(&id).await?.table(), token)?)))
}

pub async fn find_table(shared: State, Ask(AskInvite { invite }): Ask<AskInvite>) -> Answer<Invitation> {
    Ok(Json(Invitation::to(&shared, &shared.registry.id_for_invite(Hash::of_invite(&invite)).await?)))
}

pub async fn sit(shared: State, AtTable(live): AtTable, Ask(request): Ask<AskSeat>) -> Created<Ticket> {
    let (table, secret) = (live.table(), &shared.registry.secret);
    // A class's printed invite also works for the rematches at its table.
    let mut invites = [table.id.as_str()].into_iter().chain(table.settings.number.map(|_| table.first_id()));
    let given = request.invite.as_deref().map(Hash::of_invite);
    if !invites.any(|id| given == Some(Hash::of_invite(&secret.invite(id)))) {
        return Err(Refusal::WrongInvite);
    }
    let token = secret.seat_token(&table.id, &Key::new(request.key.as_deref())?);
    let name = names::kept(request.name.as_deref())?;
    let take_seat = |table: &Table| table.judge_taking_seat(request.seat, name, Hash::of_token(&token));
    let after = shared.registry.change(&live, take_seat).await?;
    Ok((StatusCode::CREATED, Json(Ticket::of(&shared, &after, token)?)))
}

pub async fn own_seat(shared: State, AtTable(live): AtTable, Bearer(token): Bearer) -> Answer<Ticket> {
    Ticket::of(&shared, &live.table(), token).map(Json)
}

pub async fn rematch(shared: State, client: Client, seated: Seated, _: Ask<IgnoredAny>) -> Answer<TableView> {
    let mut edit = Edit::begin(Arc::clone(&seated.live)).await;
    edit.rule(|table| table.judge_rematch(seated.seat_at(table)?, shared.registry.secret.rematch_id(&table.id)))?;
    // A repeated request adds no event, and opens no table.
    let charge = shared.allowances.charge_tables(client.0, edit.events.len())?;
    let saved = shared.registry.save_and_open(vec![edit], Vec::new(), charge).await?;
    Ok(Json(seated.live.view_of(&saved[0])))
}

/// Only new tables count against the address's limit, so a repeated request still reaches the table that it opened.
pub async fn open_tables(shared: &State, client: Client, tables: Vec<Opening>) -> Result<(), Refusal> {
    let existing = shared.registry.existing(tables.iter().map(|(id, _)| id.clone()).collect()).await?;
    if existing.len() < tables.len() {
        let charge = shared.allowances.charge_tables(client.0, tables.len() - existing.len())?;
        shared.registry.save_and_open(Vec::new(), tables, charge).await?;
    }
    Ok(())
}
