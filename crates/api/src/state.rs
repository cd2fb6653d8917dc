//! How a match stands: all that the app needs to draw it.

use std::collections::BTreeMap;

use baawa_engine::sitting::{Outcome, Sitting, TwoRounds};
use baawa_rules::internal::{HeadStart, Played, Summary};
use baawa_rules::{IllegalMove, Match, Pit, Round, Score, Seat};
use serde::Serialize;
use ts_rs::TS;

use crate::Error;
use crate::board::Position;
use crate::game::Game;

pub fn state(game: Game) -> Result<MatchState, Error> {
    Ok(MatchState::of(&Sitting::new(game.replay()?)))
}

/// How a match stands, for the app to draw.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MatchState {
    game: Game,
    position: Position,
    /// Exactly one of `to_move` and `outcome` is `null`.
    to_move: Option<Seat>,
    outcome: Option<Outcome>,
    /// What the outcome would be if a seat resigned now. It has no seat whose resignation would let play go on.
    on_resigning: BTreeMap<Seat, Outcome>,
    two_rounds: Option<TwoRounds>,
    /// What one of two rounds counts for, if it was resigned.
    resigned_seeds: Option<Score>,
    head_start: Option<HeadStart>,
    /// The pits of each seat.
    standing: Score,
    /// The round in play, or the last one, counted from 1.
    round: usize,
    finished_rounds: Vec<FinishedRound>,
    /// The seat's letter for each turn so far.
    movers: String,
    /// What the last turn did, if there is one.
    last: Option<Summary>,
    /// What each legal move would do.
    legal: Vec<Summary>,
    /// For each pit, why it may not be played.
    refusals: Vec<Option<IllegalMove>>,
}

#[derive(Serialize, TS)]
pub struct FinishedRound {
    /// The number by which players know the round.
    number: usize,
    starter: Seat,
    turns: usize,
    score: Score,
    winner: Option<Seat>,
}

impl MatchState {
    /// Describes the match of a sitting.
    pub fn of(sitting: &Sitting) -> Self {
        let game = sitting.game();
        let on_resigning = |&seat: &Seat| Some((seat, sitting.outcome_on_resigning(seat)?));
        let numbered = (sitting.round_number(1)..).zip(game.finished_rounds());
        Self {
            game: game.into(),
            position: Position::under(game.position(), game.settings().rules),
            to_move: sitting.to_move(),
            outcome: sitting.outcome(),
            on_resigning: sitting.seats().iter().filter_map(on_resigning).collect(),
            two_rounds: sitting.two_rounds(),
            resigned_seeds: sitting.seeds_counted().filter(|_| !game.resigned().is_empty()),
            head_start: HeadStart::of(*game.settings()),
            standing: game.standing(),
            round: game.rounds().len(),
            finished_rounds: numbered.map(FinishedRound::of).collect(),
            movers: game.turns().map(|turn| turn.seat.letter()).collect(),
            last: last_turn(game).map(|played| played.summary),
            legal: game.legal_moves().flat_map(|pit| Played::of(game.round(), pit)).map(|it| it.summary).collect(),
            refusals: Pit::ALL.map(|pit| game.round().check(pit).err()).into(),
        }
    }
}

impl FinishedRound {
    fn of((number, round): (usize, &Round)) -> Self {
        let score = round.position().stores();
        Self { number, starter: round.start().starter(), turns: round.turns().len(), score, winner: score.leader() }
    }
}

pub fn last_turn(game: &Match) -> Option<Played> {
    let mut round = game.rounds().iter().rfind(|round| !round.turns().is_empty())?.clone();
    let pit = round.undo()?.pit;
    Played::of(&round, pit).ok()
}
