//! How a match stands: all that the app needs to draw it.

use baawa_engine::Solver;
use baawa_rules::{Match, Round};
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::board::{Position, Score, Seat};
use crate::game::Game;
use crate::turn::{End, Outcome, last_turn};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskState {
    game: Game,
}

impl AskState {
    pub fn answer(self, _: &mut Solver) -> Result<MatchState, Error> {
        Ok(MatchState::of(&self.game.replay()?))
    }
}

/// How a match stands, for the app to draw. Only its JSON is of use.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MatchState {
    game: Game,
    position: Position,
    /// `null` once the match is over.
    to_move: Option<Seat>,
    winner: Option<Seat>,
    /// The pits of each seat.
    standing: Score,
    /// The round in play, or the last one, counted from 1.
    round: usize,
    finished_rounds: Vec<FinishedRound>,
    /// The seat's letter for each turn so far.
    movers: String,
    /// What the last turn did, if there is one.
    last: Option<Outcome>,
    /// What each legal move would do.
    legal: Vec<Outcome>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FinishedRound {
    starter: Seat,
    turns: usize,
    score: Score,
    winner: Option<Seat>,
    end: Option<End>,
}

impl MatchState {
    /// Describes a match.
    pub fn of(game: &Match) -> Self {
        let legal = game.position().legal_moves().filter(|_| game.to_move().is_some());
        Self {
            game: game.into(),
            position: game.position().into(),
            to_move: game.to_move().map(Seat::from),
            winner: game.status().winner().map(Seat::from),
            standing: game.standing().into(),
            round: game.rounds().len(),
            finished_rounds: game.finished_rounds().iter().map(FinishedRound::of).collect(),
            movers: game.turns().map(|turn| turn.seat.letter()).collect(),
            last: last_turn(game).map(|(round, turn)| Outcome::of(&round, turn.pit)),
            legal: legal.map(|pit| Outcome::of(game.round(), pit)).collect(),
        }
    }
}

impl FinishedRound {
    fn of(round: &Round) -> Self {
        let score = round.position().stores();
        Self {
            starter: round.start().starter().into(),
            turns: round.turns().len(),
            score: score.into(),
            winner: score.leader().map(Seat::from),
            end: round.end().map(End::from),
        }
    }
}
