//! A series is a row of tables that follow one another: rematches, and the second of two rounds.

use baawa_rules::Seat;

use super::event::Tally;
use super::{Event, Past, Ruling, Table, TableSettings};
use crate::refusal::Refusal;

impl Table {
    /// The id of the table that began the series, which may be this one.
    pub fn first_id(&self) -> &str {
        self.past.as_ref().map_or(&self.id, |past| &past.first)
    }

    /// The id of the table at which the same people played before this one.
    pub fn earlier_id(&self) -> Option<&str> {
        self.past.as_ref().filter(|past| !past.was_freed).map(|past| past.earlier.as_str())
    }

    /// The id of the next table, once it has opened.
    pub fn next_id(&self) -> Option<&str> {
        self.rematch.as_ref().map(|rematch| rematch.id.as_str())
    }

    /// The first table of a series has place 1.
    pub fn place_in_series(&self) -> u32 {
        self.past.as_ref().map_or(0, |past| past.tables) + 1
    }

    pub fn is_second_round(&self) -> bool {
        self.sitting.first_round_seeds().is_some()
    }

    /// Whether a second round is due, and has no table yet.
    pub fn awaits_second_round(&self) -> bool {
        self.sitting.outcome().is_some_and(|outcome| !outcome.is_final()) && self.rematch.is_none()
    }

    /// The running score, with this table's result once it has one.
    pub fn tally(&self) -> Tally {
        let mut tally = self.past.as_ref().map(|past| past.tally).unwrap_or_default();
        if let Some(outcome) = self.sitting.outcome_on_the_board().filter(|outcome| outcome.is_final()) {
            match outcome.winner {
                Some(seat) => tally.wins[seat as usize] += 1,
                None => tally.draws += 1,
            }
        }
        tally
    }

    /// What the next table inherits from this one.
    pub fn past_for_next_table(&self) -> Past {
        Past {
            first: self.first_id().to_owned(),
            earlier: self.id.clone(),
            tables: self.place_in_series(),
            tally: self.tally(),
            first_round: self.sitting.next().first_round_seeds(),
            was_freed: false,
        }
    }

    /// The events that open the next table. The same people sit there, with the same tokens. The next seat starts,
    /// unless this table was closed with no result.
    pub fn next_events(&self, asker: Seat) -> Vec<Event> {
        let first = if self.is_closed { self.settings.first } else { self.sitting.next().game().settings().first };
        let seating = self.seats().filter_map(|seat| match &self.tokens[seat] {
            Some(token_hash) if self.keeps_seat(seat, asker) => {
                Some(Event::PersonSat { seat, name: self.name(seat), token_hash: token_hash.clone() })
            }
            _ => Some(Event::ComputerSat { seat, level: self.sitting.level(seat)? }),
        });
        let opened = Event::Opened(TableSettings { first, ..self.settings.clone() });
        [opened, Event::Follows(self.past_for_next_table())].into_iter().chain(seating).collect()
    }

    /// Whether this seat's person has the seat at the next table. A computer that took over keeps the seat, unless
    /// the person who resigned is the `asker`.
    pub fn keeps_seat(&self, seat: Seat, asker: Seat) -> bool {
        self.has_person(seat) && (self.sitting.level(seat).is_none() || seat == asker)
    }

    /// A table that no one has used is free already.
    pub fn judge_freeing_table(&self, id: String) -> Ruling {
        let is_used = self.turn > 0 || self.to_move().is_none() || self.seats().any(|seat| self.has_person(seat));
        Ok((is_used && self.rematch.is_none()).then_some(Event::Freed { id }))
    }

    /// The events that open the table after this freed one. It has the settings and the computers of the `first` table.
    pub fn events_after_freeing(&self, first: &Self) -> Vec<Event> {
        let past = Past { tally: Tally::default(), first_round: None, was_freed: true, ..self.past_for_next_table() };
        let mut events = first.sibling_events(self.settings.number.unwrap_or(1));
        events.push(Event::Follows(past));
        events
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
}
