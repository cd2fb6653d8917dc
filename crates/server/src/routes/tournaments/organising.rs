//! What only the organiser does: pairing, results, and changes to a player.

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::body::Body;
use axum::{Extension, Json};
use baawa_engine::sitting::{Award, EnteredResult};
use serde::Deserialize;

use super::entry::{player_name, slip_hash};
use crate::refusal::Refusal;
use crate::registry::Snapshot;
use crate::routes::credentials::Organiser;
use crate::routes::guard::Client;
use crate::routes::{State, body};
use crate::secret::Secret;
use crate::tournament::view::TournamentView;
use crate::tournament::{Attendance, Event, Played, Tournament};

#[derive(Deserialize, ts_rs::TS)]
#[serde(deny_unknown_fields)]
pub struct AskRound {
    round: usize,
}

#[derive(Deserialize, ts_rs::TS)]
#[serde(deny_unknown_fields)]
pub struct AskLength {
    rounds: usize,
}

/// With neither `seeds` nor an `outcome`, the tables decide again.
#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
#[serde(deny_unknown_fields)]
pub struct AskResult {
    round: usize,
    board: usize,
    seeds: Option<[u8; 2]>,
    outcome: Option<Award>,
}

#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
#[serde(deny_unknown_fields)]
pub struct AskAmendment {
    player: usize,
    name: Option<String>,
    attendance: Option<Attendance>,
    /// One more than the number of the slip to replace.
    slip: Option<u32>,
}

type Answer = Result<Json<TournamentView>, Refusal>;

pub async fn pair(shared: State, Extension(client): Extension<Client>, organiser: Organiser, body: Body) -> Answer {
    let AskRound { round } = body::json(body).await?;
    let (registry, allowances) = (Arc::clone(&shared.registry), Arc::clone(&shared.allowances));
    let judge = move |tournament: &Tournament, played: &Played| {
        Ok(tournament.judge_round(round, played, &registry.secret)?.into_iter().collect())
    };
    let admit =
        move |tables| NonZeroU32::new(tables as u32).map_or(Ok(()), |new| allowances.open_tables(client.0, new));
    shared.registry.change_tournament(&organiser.live, judge, admit).await.map(view)
}

pub async fn set_length(shared: State, organiser: Organiser, body: Body) -> Answer {
    let AskLength { rounds } = body::json(body).await?;
    change(&shared, &organiser, move |tournament, _, _| Ok([tournament.judge_length(rounds)?])).await.map(view)
}

pub async fn set_result(shared: State, organiser: Organiser, body: Body) -> Answer {
    let AskResult { round, board, seeds, outcome } = body::json(body).await?;
    if seeds.is_some() && outcome.is_some() {
        return Err(Refusal::invalid("a result has seeds or an outcome, not both"));
    }
    let entered = seeds.map(EnteredResult::Seeds).or(outcome.map(EnteredResult::Outcome));
    let judged = change(&shared, &organiser, move |tournament, played, _| {
        Ok([tournament.judge_result(round, board, entered, played)?])
    });
    judged.await.map(view)
}

pub async fn amend_player(shared: State, organiser: Organiser, body: Body) -> Answer {
    let AskAmendment { player, name, attendance, slip } = body::json(body).await?;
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

/// For a change that opens no table.
pub async fn change<const EVENTS: usize>(
    shared: &State,
    organiser: &Organiser,
    judge: impl FnOnce(&Tournament, &Played, &Secret) -> Result<[Option<Event>; EVENTS], Refusal> + Send + 'static,
) -> Result<Snapshot, Refusal> {
    let registry = Arc::clone(&shared.registry);
    let judge = move |tournament: &Tournament, played: &Played| {
        Ok(judge(tournament, played, &registry.secret)?.into_iter().flatten().collect())
    };
    shared.registry.change_tournament(&organiser.live, judge, |_| Ok(())).await
}

pub fn view(snapshot: Snapshot) -> Json<TournamentView> {
    Json(snapshot.tournament.view(&snapshot.played))
}
