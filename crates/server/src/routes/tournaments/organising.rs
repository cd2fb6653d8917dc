//! The changes that only the organiser may make: entering and amending players, and pairing rounds.

use std::sync::Arc;

use axum::Json;
use axum::http::StatusCode;
use serde::Deserialize;

use super::entry::{Slips, player_name, slip_hash};
use crate::allowance::Charge;
use crate::refusal::Refusal;
use crate::registry::Snapshot;
use crate::routes::body::Ask;
use crate::routes::credentials::Organiser;
use crate::routes::{Answer, Client, Created, State};
use crate::secret::Secret;
use crate::tournament::view::TournamentView;
use crate::tournament::{Attendance, Event, Played, Tournament};

#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
#[serde(deny_unknown_fields)]
pub struct AskEntry {
    name: String,
    /// The number that the player will have. If it is given, a repeated request does not enter the player twice.
    player: Option<usize>,
}

#[derive(Deserialize, ts_rs::TS)]
#[serde(deny_unknown_fields)]
pub struct AskRound {
    pub round: usize,
}

#[derive(Deserialize, ts_rs::TS)]
#[serde(deny_unknown_fields)]
pub struct AskLength {
    rounds: usize,
}

#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
#[serde(deny_unknown_fields)]
pub struct AskAmendment {
    player: usize,
    name: Option<String>,
    attendance: Option<Attendance>,
    /// Asks for a new slip. It is the number of the player's present slip plus one, so a repeated request changes
    /// nothing.
    slip: Option<u32>,
}

pub async fn enter(shared: State, organiser: Organiser, Ask(ask): Ask<AskEntry>) -> Created<Slips> {
    let (name, token) = (player_name(&ask.name)?, organiser.token.clone());
    let judged = change(&shared, &organiser, move |tournament, _, secret| {
        let number = ask.player.unwrap_or(tournament.players.len());
        Ok([tournament.judge_entry(number, name, slip_hash(secret, &token, number, 0))?])
    });
    let after = judged.await?;
    Ok((StatusCode::CREATED, Json(Slips::of(&shared.registry.secret, organiser.token, &after.tournament))))
}

pub async fn pair(
    shared: State,
    client: Client,
    organiser: Organiser,
    Ask(ask): Ask<AskRound>,
) -> Answer<TournamentView> {
    let (registry, allowances) = (Arc::clone(&shared.registry), Arc::clone(&shared.allowances));
    let judge = move |tournament: &Tournament, played: &Played| {
        Ok(tournament.judge_round(ask.round, played, &registry.secret)?.into_iter().collect())
    };
    let admit = move |tables| allowances.charge_tables(client.0, tables);
    shared.registry.change_tournament(&organiser.live, judge, admit).await.map(view)
}

pub async fn set_length(shared: State, organiser: Organiser, Ask(ask): Ask<AskLength>) -> Answer<TournamentView> {
    change(&shared, &organiser, move |tournament, _, _| Ok([tournament.judge_length(ask.rounds)?])).await.map(view)
}

pub async fn amend_player(shared: State, organiser: Organiser, Ask(ask): Ask<AskAmendment>) -> Answer<TournamentView> {
    let AskAmendment { player, name, attendance, slip } = ask;
    let (name, token) = (name.as_deref().map(player_name).transpose()?, organiser.token.clone());
    let judged = change(&shared, &organiser, move |tournament, _, secret| {
        tournament.player(player)?;
        let replace = |slip| tournament.judge_slip(player, slip, slip_hash(secret, &token, player, slip));
        // The name goes first, while the old token still finds the player's seats.
        Ok([
            name.map_or(Ok(None), |name| tournament.judge_name(player, name))?,
            attendance.map_or(Ok(None), |attendance| tournament.judge_attendance(player, attendance))?,
            slip.map_or(Ok(None), replace)?,
        ])
    });
    judged.await.map(view)
}

/// Makes a change that opens no table, so the limit on new tables does not apply.
pub async fn change<Events: IntoIterator<Item = Option<Event>>>(
    shared: &State,
    organiser: &Organiser,
    judge: impl FnOnce(&Tournament, &Played, &Secret) -> Result<Events, Refusal> + Send + 'static,
) -> Result<Snapshot, Refusal> {
    let registry = Arc::clone(&shared.registry);
    let judge = move |tournament: &Tournament, played: &Played| {
        Ok(judge(tournament, played, &registry.secret)?.into_iter().flatten().collect())
    };
    shared.registry.change_tournament(&organiser.live, judge, |_| Ok(Charge::default())).await
}

pub fn view(snapshot: Snapshot) -> Json<TournamentView> {
    Json(snapshot.tournament.view(&snapshot.played))
}
