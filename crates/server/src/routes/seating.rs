//! Corrections at a table: changing a name, freeing a seat, replacing a leaked token, and calling a match off.

use std::sync::Arc;

use axum::Json;
use baawa_rules::Seat;
use serde::Deserialize;

use super::body::Ask;
use super::credentials::{AtTable, Bearer, Seated};
use super::opening::Ticket;
use super::{Answer, State, classes};
use crate::names;
use crate::refusal::Refusal;
use crate::registry::Edit;
use crate::secret::{Hash, Key};
use crate::table::Event;
use crate::table::view::TableView;

#[derive(Deserialize, ts_rs::TS)]
#[serde(deny_unknown_fields)]
pub struct AskName {
    name: String,
}

#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
#[serde(deny_unknown_fields)]
pub struct AskVacancy {
    /// The teacher must name a seat. A player can free only their own seat.
    seat: Option<Seat>,
}

#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
#[serde(deny_unknown_fields)]
pub struct AskToken {
    key: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFields {}

pub async fn rename(shared: State, seated: Seated, Ask(AskName { name }): Ask<AskName>) -> Answer<TableView> {
    let name = names::kept(Some(&name))?;
    let judged = seated.change(&shared, |table, seat| {
        table.check_not_in_tournament()?;
        table.check_length()?;
        table.judge_name(seat, name)
    });
    judged.await
}

pub async fn vacate(
    shared: State,
    AtTable(live): AtTable,
    Bearer(token): Bearer,
    Ask(ask): Ask<AskVacancy>,
) -> Answer<TableView> {
    let judged = shared.registry.change(&live, |table| match table.seat_of(&Hash::of_token(&token)) {
        Some(own) if ask.seat.is_none_or(|seat| seat == own) => table.judge_standing_up(own),
        None if classes::is_teacher(&shared, &token, table) => {
            table.judge_freeing(ask.seat.ok_or_else(|| Refusal::invalid("name the seat to free"))?)
        }
        _ => Err(Refusal::NoToken),
    });
    Ok(Json(live.view_of(&*judged.await?)))
}

/// Calls a match off. If a player calls off a rematch, the table before it shows that they declined.
pub async fn close(
    shared: State,
    AtTable(live): AtTable,
    Bearer(token): Bearer,
    _: Ask<NoFields>,
) -> Answer<TableView> {
    let mut edits = Vec::new();
    if let Some(past) = live.table().past.as_ref()
        && let Ok(earlier) = shared.registry.table(&past.earlier).await
    {
        edits.push(Edit::begin(earlier).await);
    }
    let mut edit = Edit::begin(Arc::clone(&live)).await;
    let seat = edit.table.seat_of(&Hash::of_token(&token));
    let decliner = seat.filter(|&seat| edit.table.is_offered_to(seat));
    edit.rule(|table| match seat {
        Some(seat) => table.judge_calling_off(seat),
        None if classes::is_teacher(&shared, &token, table) => table.judge_closing(),
        None => Err(Refusal::NoToken),
    })?;
    edits.iter_mut().try_for_each(|earlier| earlier.rule(|_| Ok(decliner.map(Event::RematchDeclined))))?;
    edits.push(edit);
    shared.registry.save(edits).await?;
    Ok(Json(live.view_of(&live.table())))
}

/// The new token is derived from the old token and the key, so a request whose answer was lost can be sent again.
pub async fn replace_token(
    shared: State,
    AtTable(live): AtTable,
    Bearer(old): Bearer,
    Ask(ask): Ask<AskToken>,
) -> Answer<Ticket> {
    let secret = &shared.registry.secret;
    let key = Key::new(ask.key.as_deref())?;
    let new = secret.replacement_token(&old, &key);
    let (old_hash, new_hash, table) = (Hash::of_token(&old), Hash::of_token(&new), live.table());
    if table.seat_of(&new_hash).is_none() {
        table.seat_of(&old_hash).ok_or(Refusal::NoToken)?;
        table.check_not_in_tournament()?;
        table.check_length()?;
        let mut edits = shared.registry.edit_series(table.first_id(), table.place_in_series()).await?;
        for edit in &mut edits {
            if secret.seat_token(&edit.table.id, &key) == old {
                return Err(Refusal::invalid("that key made the old token: send a new one"));
            }
            edit.rule(|table| table.judge_replacement(&old_hash, &new_hash))?;
        }
        shared.registry.save(edits).await?;
    }
    Ticket::of(&shared, &live.table(), new).map(Json)
}
