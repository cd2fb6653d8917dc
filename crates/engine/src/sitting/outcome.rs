//! How a sitting ended, and why. Every way of ending gives an [`Outcome`], which is the result that players are told.

use baawa_rules::{Players, SEEDS, Score, Seat};

use super::{RoundOfTwo, Sitting};

/// A player who resigns one of two rounds keeps their store, but at most this many seeds, so that they lose the round.
const MOST_KEPT: u8 = SEEDS / 2 - 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Outcome {
    pub scope: Scope,
    pub cause: Cause,
    /// `None` for a draw, and when both lose.
    pub winner: Option<Seat>,
    /// A match is scored in pits, and the other scopes in seeds. `None` if the result does not rest on a score.
    pub score: Option<Score>,
}

/// What an outcome decides.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
pub enum Scope {
    /// A match of one round.
    Round,
    /// A match for pits.
    Match,
    /// The first of two rounds. The second is still to decide who wins.
    FirstRound,
    BothRounds,
}

/// What ended play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
pub enum Cause {
    /// The last round was played to its end.
    Play,
    Resignation,
    /// A player's time ran out, which counts as resigning.
    Time,
    /// An organiser entered the result.
    Entry,
    /// An organiser entered that neither player gets a point.
    BothLose,
}

/// A result that an organiser enters for two rounds together. The first player is South. Databases and browsers
/// store this JSON, so its forms may not change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    feature = "_wire",
    derive(serde::Serialize, serde::Deserialize, ts_rs::TS),
    serde(rename_all = "kebab-case")
)]
pub enum EnteredResult {
    Seeds([u8; 2]),
    Outcome(Award),
}

/// An entered result that has no seeds, as when a player did not come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    feature = "_wire",
    derive(serde::Serialize, serde::Deserialize, ts_rs::TS),
    serde(rename_all = "kebab-case")
)]
pub enum Award {
    FirstWins,
    SecondWins,
    Draw,
    BothLose,
}

/// How two rounds stand on the board, whatever an organiser has entered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "camelCase"))]
pub struct TwoRounds {
    /// Which of the two this match is.
    pub round: usize,
    /// The seeds of the rounds that are over.
    pub seeds: Score,
    pub is_over: bool,
    pub winner: Option<Seat>,
}

impl Outcome {
    /// The outcome of two rounds that counted for these seeds.
    pub fn of_both_rounds(first: Score, second: Score) -> Self {
        Self::by_score(Scope::BothRounds, Score::from_fn(Players::Two, |seat| first[seat] + second[seat]))
    }

    fn by_score(scope: Scope, score: Score) -> Self {
        Self { scope, cause: Cause::Play, winner: score.leader(), score: Some(score) }
    }

    /// Whether nothing is left to play, so that the outcome counts on a ladder or in a running score.
    pub fn is_final(self) -> bool {
        self.scope != Scope::FirstRound
    }
}

impl EnteredResult {
    pub fn outcome(self) -> Outcome {
        let score = if let Self::Seeds(seeds) = self { Score::from_slice(&seeds) } else { None };
        let winner = match self {
            Self::Outcome(Award::FirstWins) => Some(Seat::South),
            Self::Outcome(Award::SecondWins) => Some(Seat::North),
            _ => score.and_then(Score::leader),
        };
        let cause = if self == Self::Outcome(Award::BothLose) { Cause::BothLose } else { Cause::Entry };
        Outcome { scope: Scope::BothRounds, cause, winner, score }
    }
}

impl Sitting {
    /// `None` while someone is to move.
    pub fn outcome(&self) -> Option<Outcome> {
        self.entered.map(EnteredResult::outcome).or_else(|| self.outcome_on_the_board())
    }

    /// The outcome if this seat resigned now. `None` if play would go on, as it does with three seats.
    pub fn outcome_on_resigning(&self, seat: Seat) -> Option<Outcome> {
        let would_end = self.to_move().is_some() && self.game.settings().players == Players::Two;
        would_end.then(|| self.outcome_after(Some(seat)))
    }

    /// What this match counts for as one of two rounds, once it is over.
    pub fn seeds_counted(&self) -> Option<Score> {
        (self.round_of_two.is_some() && self.game.to_move().is_none()).then(|| self.seeds_after(self.conceded_by()))
    }

    /// What this match would count for as one of two rounds, if this seat resigned now.
    pub fn seeds_on_resigning(&self, seat: Seat) -> Option<Score> {
        (self.round_of_two.is_some() && self.to_move().is_some()).then(|| self.seeds_after(Some(seat)))
    }

    /// `None` if the match stands alone.
    pub fn two_rounds(&self) -> Option<TwoRounds> {
        let earlier = match self.round_of_two? {
            RoundOfTwo::First => Score::zero(Players::Two),
            RoundOfTwo::Second(seeds) => seeds,
        };
        let outcome = self.outcome_on_the_board();
        let overall = outcome.filter(|outcome| outcome.is_final());
        Some(TwoRounds {
            round: self.round_number(1),
            seeds: outcome.and_then(|outcome| outcome.score).unwrap_or(earlier),
            is_over: overall.is_some(),
            winner: overall.and_then(|outcome| outcome.winner),
        })
    }

    /// The outcome of play itself, whatever an organiser has entered.
    pub fn outcome_on_the_board(&self) -> Option<Outcome> {
        self.game.to_move().is_none().then(|| self.outcome_after(self.conceded_by()))
    }

    /// The seat whose resignation ended the match.
    fn conceded_by(&self) -> Option<Seat> {
        self.game.resigned().first().copied().filter(|_| self.game.settings().players == Players::Two)
    }

    /// The outcome if play stops here, by this seat's resignation or else at the end of the last round.
    fn outcome_after(&self, conceded_by: Option<Seat>) -> Outcome {
        let seeds = self.seeds_after(conceded_by);
        let outcome = match self.round_of_two {
            Some(RoundOfTwo::First) => Outcome::by_score(Scope::FirstRound, seeds),
            Some(RoundOfTwo::Second(earlier)) => Outcome::of_both_rounds(earlier, seeds),
            None if self.game.settings().max_rounds == Some(1) => Outcome::by_score(Scope::Round, seeds),
            None => Outcome::by_score(Scope::Match, self.game.standing()),
        };
        let Some(loser) = conceded_by else { return outcome };
        let cause = if self.ran_out_of_time(loser) { Cause::Time } else { Cause::Resignation };
        match self.round_of_two {
            Some(_) => Outcome { cause, ..outcome },
            None => Outcome { cause, winner: seeds.leader(), score: None, ..outcome },
        }
    }

    /// The stores. If a seat resigns, the other takes every seed that the resigning seat does not keep.
    fn seeds_after(&self, conceded_by: Option<Seat>) -> Score {
        let stores = self.game.position().stores();
        let Some(loser) = conceded_by else { return stores };
        let kept = stores[loser].min(MOST_KEPT);
        Score::from_fn(Players::Two, |seat| if seat == loser { kept } else { SEEDS - kept })
    }
}
