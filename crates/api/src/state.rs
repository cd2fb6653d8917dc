//! How a match stands: all that the app needs to draw it.

use baawa_engine::Solver;
use baawa_rules::internal::{Played, Summary};
use baawa_rules::{IllegalMove, Match, Pit, Round, Score, Seat};
use serde::Serialize;
use ts_rs::TS;

use crate::Error;
use crate::board::Position;
use crate::game::{Game, Settings};

pub fn state(game: Game, _: &mut Solver) -> Result<MatchState, Error> {
    Ok(MatchState::of(&game.replay()?))
}

/// How a match stands, for the app to draw. Only its JSON is of use.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MatchState {
    game: Game,
    position: Position,
    /// `null` once the match is over.
    to_move: Option<Seat>,
    winner: Option<Seat>,
    /// `null` until then.
    outcome: Option<Outcome>,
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
    /// The terms of the next match, once this one is over.
    rematch: Option<Settings>,
}

#[derive(Serialize, TS)]
pub struct FinishedRound {
    starter: Seat,
    turns: usize,
    score: Score,
    winner: Option<Seat>,
}

/// How a match ended. The score is in seeds for a single round, and otherwise in pits.
#[derive(Serialize, TS)]
pub struct Outcome {
    winner: Option<Seat>,
    score: Score,
}

impl Outcome {
    pub fn of(game: &Match) -> Option<Self> {
        let score = if game.settings().max_rounds == Some(1) { game.position().stores() } else { game.standing() };
        game.to_move().is_none().then(|| Self { winner: game.status().winner(), score })
    }
}

impl MatchState {
    /// Describes a match.
    pub fn of(game: &Match) -> Self {
        Self {
            game: game.into(),
            position: Position::under(game.position(), game.settings().rules),
            to_move: game.to_move(),
            winner: game.status().winner(),
            outcome: Outcome::of(game),
            standing: game.standing(),
            round: game.rounds().len(),
            finished_rounds: game.finished_rounds().iter().map(FinishedRound::of).collect(),
            movers: game.turns().map(|turn| turn.seat.letter()).collect(),
            last: last_turn(game).map(|played| played.summary),
            legal: game.legal_moves().flat_map(|pit| Played::of(game.round(), pit)).map(|it| it.summary).collect(),
            refusals: Pit::ALL.map(|pit| game.round().check(pit).err()).into(),
            rematch: game.to_move().is_none().then(|| game.settings().rematch().into()),
        }
    }
}

impl FinishedRound {
    fn of(round: &Round) -> Self {
        let score = round.position().stores();
        Self { starter: round.start().starter(), turns: round.turns().len(), score, winner: score.leader() }
    }
}

pub fn last_turn(game: &Match) -> Option<Played> {
    let mut round = game.rounds().iter().rfind(|round| !round.turns().is_empty())?.clone();
    let pit = round.undo()?.pit;
    Played::of(&round, pit).ok()
}
