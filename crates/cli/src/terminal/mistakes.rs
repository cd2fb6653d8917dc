//! A person's own mistakes in a match, each with another try.

use std::collections::VecDeque;

use anyhow::Context;
use baawa_engine::Solver;
use baawa_engine::coach::{Review, ReviewedMove};
use baawa_engine::internal::{Attempt, Merit, Player};
use baawa_rules::internal::Played;
use baawa_rules::{Pit, Record, Round, Seat};

use super::puzzle::Exchange;
use super::words;

pub struct Mistake {
    /// The number of its round, from 1.
    pub number: usize,
    /// As it stood before the move.
    pub round: Round,
    pub played: ReviewedMove,
}

impl Mistake {
    pub fn new(number: usize, whole: &Round, turns_before: usize, played: ReviewedMove) -> Self {
        let mut round = whole.clone();
        while round.turns().len() > turns_before {
            round.undo();
        }
        Self { number, round, played }
    }

    pub fn title(&self) -> String {
        format!("Review of round {}, turn {}", self.number, self.round.turns().len() + 1)
    }

    /// It names no better move.
    pub fn task(&self) -> String {
        let ReviewedMove { seat, pit, loss, .. } = self.played;
        format!("{seat} played {pit} here, and gave away {loss} seeds. Find something better.")
    }

    pub fn answer(&self) -> String {
        format!("{} played {}. {}", self.played.seat, self.played.pit, self.played)
    }

    /// Only a best move is right.
    pub fn try_move(&self, pit: Pit, solver: &mut Solver) -> anyhow::Result<Exchange> {
        let attempt = Attempt::of(&self.round, pit, solver)?.context("the move is illegal")?;
        let is_right = attempt.merit == Merit::Best;
        let words =
            if is_right { words::attempt(&attempt) } else { format!("Not {pit}: {}. Try again.", attempt.reason) };
        Ok(Exchange { is_right, turns: vec![Played::of(&self.round, pit)?], words })
    }
}

/// Each round is reviewed only when its turn comes, since a match may have thousands.
pub struct Mistakes {
    pub record: Record,
    /// The round that is to be reviewed next, from 0, and the one at which to stop.
    rounds: std::ops::Range<usize>,
    waiting: VecDeque<(usize, usize, ReviewedMove)>,
    has_had_one: bool,
}

impl Mistakes {
    /// `only` is the number of a round.
    pub fn new(record: Record, only: Option<usize>) -> Self {
        let rounds = only.map_or(0..record.game().rounds().len(), |number| number - 1..number);
        Self { record, rounds, waiting: VecDeque::new(), has_had_one: false }
    }

    /// The people's, or everyone's if only computers played.
    fn counts(&self, seat: Seat) -> bool {
        let is_person = |seat| Player::in_record(&self.record, seat).is_none_or(|player| player == Player::Human);
        is_person(seat) || !self.record.game().settings().players.seats().iter().any(|&other| is_person(other))
    }

    pub fn next(&mut self, solver: &mut Solver) -> anyhow::Result<Option<Mistake>> {
        while self.waiting.is_empty()
            && let Some(index) = self.rounds.next()
        {
            let moves = Review::of(&self.record.game().rounds()[index], solver)?.moves.into_iter().enumerate();
            let own = moves.filter(|(_, played)| played.loss > 0 && self.counts(played.seat));
            self.waiting = own.map(|(turn, played)| (index, turn, played)).collect();
        }
        self.has_had_one |= !self.waiting.is_empty();
        let rounds = self.record.game().rounds();
        Ok(self.waiting.pop_front().map(|(index, turn, played)| Mistake::new(index + 1, &rounds[index], turn, played)))
    }

    /// What to say when there are no more.
    pub const fn farewell(&self) -> &'static str {
        if self.has_had_one { "That was the last of your mistakes." } else { "You made no mistake." }
    }

    /// The number of the round that was last looked at, unless that has no moves.
    pub fn last_round(&self) -> usize {
        let rounds = &self.record.game().rounds()[..self.rounds.start];
        rounds.iter().rposition(|round| !round.turns().is_empty()).map_or(1, |index| index + 1)
    }
}
