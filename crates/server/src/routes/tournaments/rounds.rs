//! The organiser's ways to end a round: entering results, counting down, and adjudicating.

use std::collections::HashSet;

use axum::Json;
use baawa_engine::sitting::{Award, EnteredResult};
use serde::{Deserialize, Serialize};

use super::organising::{AskRound, change, view};
use crate::refusal::Refusal;
use crate::registry::{Adjudicated, now};
use crate::routes::body::Ask;
use crate::routes::credentials::Organiser;
use crate::routes::{Answer, State};
use crate::tournament::view::TournamentView;

/// A request with neither `seeds` nor an `outcome` removes the organiser's result, so that the tables decide again.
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
#[serde(deny_unknown_fields)]
pub struct AskResults {
    results: Vec<AskResult>,
}

#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
#[serde(deny_unknown_fields)]
pub struct AskCountdown {
    round: usize,
    minutes: Option<u32>,
}

#[derive(Serialize, ts_rs::TS)]
pub struct Adjudication {
    games: Vec<Adjudicated>,
}

impl AskResult {
    fn entered(&self) -> Result<Option<EnteredResult>, Refusal> {
        if self.seeds.is_some() && self.outcome.is_some() {
            return Err(Refusal::invalid("a result has seeds or an outcome, not both"));
        }
        Ok(self.seeds.map(EnteredResult::Seeds).or(self.outcome.map(EnteredResult::Outcome)))
    }
}

pub async fn set_result(shared: State, organiser: Organiser, Ask(ask): Ask<AskResult>) -> Answer<TournamentView> {
    let judged = change(&shared, &organiser, move |tournament, played, _| {
        Ok([tournament.judge_result(ask.round, ask.board, ask.entered()?, played)?])
    });
    judged.await.map(view)
}

/// Enters all of the results, or none. A refusal names its board.
pub async fn set_results(shared: State, organiser: Organiser, Ask(ask): Ask<AskResults>) -> Answer<TournamentView> {
    let judged = change(&shared, &organiser, move |tournament, played, _| {
        let mut boards = HashSet::new();
        let mut judge = |result: &AskResult| match boards.insert((result.round, result.board)) {
            true => tournament.judge_result(result.round, result.board, result.entered()?, played),
            false => Err(Refusal::invalid("it has two results")),
        };
        let at = |board, cause| Refusal::OnBoard(board, Box::new(cause));
        ask.results
            .iter()
            .map(|result| judge(result).map_err(|cause| at(result.board, cause)))
            .collect::<Result<Vec<_>, _>>()
    });
    judged.await.map(view)
}

pub async fn set_countdown(shared: State, organiser: Organiser, Ask(ask): Ask<AskCountdown>) -> Answer<TournamentView> {
    let judged = change(&shared, &organiser, move |tournament, _, _| {
        Ok([tournament.judge_countdown(ask.round, ask.minutes, now())?])
    });
    judged.await.map(view)
}

pub async fn adjudicate(shared: State, organiser: Organiser, Ask(ask): Ask<AskRound>) -> Answer<TournamentView> {
    shared.registry.adjudicate(&organiser.live, ask.round).await.map(view)
}

/// Only the organiser may ask, because the values would be hints to people who are still playing.
pub async fn preview_adjudication(
    shared: State,
    organiser: Organiser,
    Ask(ask): Ask<AskRound>,
) -> Answer<Adjudication> {
    Ok(Json(Adjudication { games: shared.registry.preview_adjudication(&organiser.live, ask.round).await? }))
}
