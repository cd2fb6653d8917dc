//! Tables that follow one another: rematches, and the second of two rounds.

use baawa_rules::internal::{BySeat, TwoRounds};
use baawa_rules::{Score, Seat, Status};
use serde::{Deserialize, Serialize};

use super::{Event, Ruling, Table, TableSettings};
use crate::refusal::Refusal;

/// What a table inherits from those before it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Past {
    pub first: String,
    pub earlier: String,
    /// How many tables came before this one.
    pub tables: u32,
    pub tally: Tally,
    /// South's and North's seeds in the first of two rounds, if this is the second.
    pub first_round: Option<[u8; 2]>,
}

/// The running score. Two rounds count once, when both are over.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    /// In the order of [`Seat::ALL`].
    pub wins: [u32; 3],
    pub draws: u32,
}

impl Table {
    /// The id of the table that began the series, which may be this one.
    pub fn first_id(&self) -> &str {
        self.past.as_ref().map_or(&self.id, |past| &past.first)
    }

    pub fn past(&self) -> Option<&Past> {
        self.past.as_deref()
    }

    /// What this table counts for as one of two rounds, once it is over.
    pub fn seeds(&self) -> Option<Score> {
        TwoRounds::seeds_of(&self.game).filter(|_| self.terms.two_rounds)
    }

    /// What this table would count for as one of two rounds, if the seat resigned now.
    pub fn seeds_on_resigning(&self, seat: Seat) -> Option<Score> {
        let mut game = (self.terms.two_rounds && self.to_move().is_some()).then(|| self.game.clone())?;
        game.resign(seat).then(|| TwoRounds::seeds_of(&game))?
    }

    pub fn is_second_round(&self) -> bool {
        self.first_round().is_some()
    }

    /// Whether a second round is due, and has no table yet.
    pub fn awaits_second_round(&self) -> bool {
        self.seeds().is_some() && !self.is_second_round() && self.rematch.is_none()
    }

    pub fn contest(&self) -> Option<TwoRounds> {
        self.terms.two_rounds.then(|| TwoRounds::of([self.first_round(), self.seeds()]))
    }

    /// With this table's result, once it has one.
    pub fn tally(&self) -> Tally {
        let mut tally = self.past.as_ref().map(|past| past.tally).unwrap_or_default();
        let (is_decided, winner) = match self.contest() {
            Some(contest) => (contest.is_over, contest.winner),
            None => (self.game.status() != Status::Playing, self.game.status().winner()),
        };
        match winner {
            Some(seat) => tally.wins = BySeat::from_fn(|each| BySeat(tally.wins)[each] + u32::from(each == seat)).0,
            None => tally.draws += u32::from(is_decided),
        }
        tally
    }

    /// What the next table inherits.
    pub fn past_for_next_table(&self) -> Past {
        let first_round = self.seeds().filter(|_| !self.is_second_round());
        Past {
            first: self.first_id().to_owned(),
            earlier: self.id.clone(),
            tables: self.past.as_ref().map_or(0, |past| past.tables) + 1,
            tally: self.tally(),
            first_round: first_round.map(|seeds| [seeds[Seat::South], seeds[Seat::North]]),
        }
    }

    /// The events that open the next table: the same people, with the same tokens, and the next seat to start.
    pub fn next_events(&self, asker: Seat) -> Vec<Event> {
        let first = if self.is_closed { self.terms.first } else { self.game.settings().rematch().first };
        let seating = self.seats().filter_map(|seat| {
            let chair = self.chair(seat);
            match chair.person.clone().filter(|_| self.keeps_seat(seat, asker)) {
                Some(person) => Some(Event::PersonSat { seat, name: person.name, token_hash: person.token_hash }),
                None => Some(Event::ComputerSat { seat, level: chair.computer? }),
            }
        });
        let opening =
            [Event::Opened(TableSettings { first, ..self.terms.clone() }), Event::Follows(self.past_for_next_table())];
        opening.into_iter().chain(seating).collect()
    }

    /// Whether the seat's person has it at the next table. A computer that took over keeps it, unless the
    /// person who resigned is the `asker`.
    pub fn keeps_seat(&self, seat: Seat, asker: Seat) -> bool {
        self.chair(seat).person.is_some() && (self.chair(seat).computer.is_none() || seat == asker)
    }

    pub fn judge_rematch(&self, seat: Seat, id: String) -> Ruling {
        if self.rematch.is_some() {
            return Ok(None);
        }
        if self.to_move().is_some() {
            return Err(Refusal::NotOver);
        }
        self.check_not_in_tournament()?;
        Ok(Some(Event::RematchOpened { seat, id }))
    }

    fn first_round(&self) -> Option<Score> {
        Score::from_slice(&self.past.as_ref()?.first_round?)
    }
}
