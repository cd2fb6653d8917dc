//! A person's own mistakes in a match, each with another try.

use std::collections::VecDeque;

use anyhow::Context;
use baawa_engine::Solver;
use baawa_engine::coach::{Review, ReviewedMove};
use baawa_engine::internal::{Merit, SecondTry};
use baawa_engine::sitting::Sitting;
use baawa_rules::internal::Played;
use baawa_rules::{Pit, Record, Round};

use super::puzzle::TriedMove;
use super::words::Remark;

pub struct Mistake {
    /// The number of its round, from 1.
    pub number: usize,
    pub whole_round: Round,
    /// The round as it stood before the move.
    pub round: Round,
    pub played: ReviewedMove,
}

impl Mistake {
    pub fn new(number: usize, whole: &Round, turns_before: usize, played: ReviewedMove) -> Self {
        let mut round = whole.clone();
        while round.turns().len() > turns_before {
            round.undo();
        }
        Self { number, whole_round: whole.clone(), round, played }
    }

    pub fn title(&self) -> String {
        format!("Review of round {}, turn {}", self.number, self.round.turns().len() + 1)
    }

    /// The task names no better move.
    pub fn task(&self) -> String {
        let ReviewedMove { seat, pit, loss, .. } = self.played;
        format!("{seat} played {pit} here, and gave away {loss} seeds. Find something better.")
    }

    pub fn try_move(&self, pit: Pit, solver: &mut Solver) -> anyhow::Result<TriedMove> {
        let second_try = SecondTry::of(&self.round, pit, Some(self.played.pit), solver)?;
        let SecondTry { merit, reason } = second_try.context("the move is illegal")?;
        let is_right = merit != Merit::Wrong;
        let text = match merit {
            Merit::Best => format!("{pit} is right. {reason}"),
            Merit::Enough => format!("{pit} is good enough to win, but it is not the best. {reason}"),
            Merit::Wrong => format!("Not {pit}. {reason} Try again."),
        };
        let words = Remark { text, pits: reason.pits() };
        Ok(TriedMove { is_right, turns: vec![Played::of(&self.round, pit)?], words })
    }
}

/// Lists the mistakes of a match. A round is reviewed only when it is reached, since a match may have thousands.
pub struct Mistakes {
    pub sitting: Sitting,
    /// The indices of the rounds that have not been reviewed yet.
    rounds: std::ops::Range<usize>,
    waiting: VecDeque<(usize, usize, ReviewedMove)>,
    has_found_any: bool,
}

impl Mistakes {
    /// `only` picks one round by its number.
    pub fn new(record: Record, only: Option<usize>) -> Self {
        let rounds = only.map_or(0..record.game().rounds().len(), |number| number - 1..number);
        Self { sitting: Sitting::from_record(record), rounds, waiting: VecDeque::new(), has_found_any: false }
    }

    /// The next mistake of a person, or of anyone if only computers played.
    pub fn next(&mut self, solver: &mut Solver) -> anyhow::Result<Option<Mistake>> {
        let sitting = &self.sitting;
        let is_person = |seat| sitting.sitters[seat].level.is_none();
        let counts = |seat| is_person(seat) || !sitting.seats().iter().copied().any(is_person);
        while self.waiting.is_empty()
            && let Some(index) = self.rounds.next()
        {
            let moves = Review::of(&self.sitting.game().rounds()[index], solver)?.moves.into_iter().enumerate();
            let own = moves.filter(|(_, played)| played.loss > 0 && counts(played.seat));
            self.waiting = own.map(|(turn, played)| (index, turn, played)).collect();
        }
        self.has_found_any |= !self.waiting.is_empty();
        let Some((index, turn, played)) = self.waiting.pop_front() else { return Ok(None) };
        Ok(Some(Mistake::new(sitting.round_number(index + 1), &sitting.game().rounds()[index], turn, played)))
    }

    /// Returns the sentence to show when no mistakes are left.
    pub const fn closing_words(&self) -> &'static str {
        if self.has_found_any { "That was the last of your mistakes." } else { "You made no mistake." }
    }

    /// The latest round with any moves that has been looked at, and its number.
    pub fn last_round(&self) -> (usize, &Round) {
        let rounds = self.sitting.game().rounds();
        let index = rounds[..self.rounds.start].iter().rposition(|round| !round.turns().is_empty()).unwrap_or(0);
        (self.sitting.round_number(index + 1), &rounds[index])
    }
}
