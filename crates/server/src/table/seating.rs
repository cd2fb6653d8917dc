//! Who may sit, stand up, change a name or a token, and close a table.

use baawa_rules::Seat;

use super::{Event, Ruling, Table};
use crate::refusal::Refusal;
use crate::secret::Hash;

impl Table {
    /// Seats a person where they ask, or at the first open seat.
    pub fn judge_taking_seat(&self, wanted: Option<Seat>, name: Option<String>, token_hash: Hash) -> Ruling {
        if self.seat_of(&token_hash).is_some() {
            return Ok(None);
        }
        if self.replaced_tokens.contains(&token_hash) {
            return Err(Refusal::NoToken);
        }
        let first_open = self.first_open_seat().ok_or(Refusal::Full)?;
        self.to_move().ok_or(Refusal::Over)?;
        Ok(Some(Event::PersonSat { seat: wanted.unwrap_or(first_open), name, token_hash }))
    }

    /// A person may leave until their first move.
    pub fn judge_standing_up(&self, seat: Seat) -> Ruling {
        self.check_not_in_tournament()?;
        let ruling = self.judge_freeing(seat)?;
        if self.has_played(seat) {
            return Err(Refusal::HasPlayed);
        }
        Ok(ruling)
    }

    /// The teacher may free a seat at any time, and whoever takes it plays on.
    pub fn judge_freeing(&self, seat: Seat) -> Ruling {
        self.to_move().ok_or(Refusal::Over)?;
        self.check_length()?;
        if self.sitting.level(seat).is_some() {
            return Err(Refusal::ComputersSeat);
        }
        Ok(self.has_person(seat).then_some(Event::StoodUp(seat)))
    }

    pub fn judge_name(&self, seat: Seat, name: Option<String>) -> Ruling {
        let is_new = self.has_person(seat) && self.name(seat) != name;
        Ok(is_new.then_some(Event::Renamed { seat, name }))
    }

    pub fn judge_replacement(&self, old: &Hash, new: &Hash) -> Ruling {
        Ok(self.seat_of(old).map(|seat| Event::TokenReplaced { seat, token_hash: new.clone() }))
    }

    /// A person may call off a match that lacks an opponent, and decline a rematch until they play in it.
    /// A class's table is left open for its pupils, since its code has been printed.
    pub fn judge_calling_off(&self, seat: Seat) -> Ruling {
        if self.is_closed {
            return Ok(None);
        }
        self.check_not_in_tournament()?;
        self.to_move().ok_or(Refusal::Over)?;
        self.tokens[seat].as_ref().ok_or(Refusal::NotPlaying)?;
        let has_opponent = self.people_playing().any(|other| other != seat && self.has_played(other));
        let (has_open_seat, is_in_class) = (self.first_open_seat().is_some(), self.settings.number.is_some());
        if self.is_offered_to(seat) {
            return if has_open_seat && is_in_class {
                Err(Refusal::SeatEmpty)
            } else {
                Ok(Some(Event::DeclinedBy(seat)))
            };
        }
        if has_open_seat && !has_opponent && !is_in_class {
            return Ok(Some(Event::Closed));
        }
        Err(Refusal::UnderWay)
    }

    /// The teacher or the organiser may close a table. A match that is over keeps its result. A table with an empty
    /// seat stays open: otherwise no one might be left to open the rematch to which its printed code leads.
    pub fn judge_closing(&self) -> Ruling {
        match (self.to_move(), self.first_open_seat()) {
            (None, _) => Ok(None),
            (Some(_), Some(_)) => Err(Refusal::SeatEmpty),
            (Some(_), None) => Ok(Some(Event::Closed)),
        }
    }

    pub fn judge_reopening(&self) -> Ruling {
        Ok(self.is_closed.then_some(Event::Reopened))
    }

    /// Whether this is a rematch that the seat's person has not yet taken up.
    pub fn is_offered_to(&self, seat: Seat) -> bool {
        let is_playing = self.people_playing().any(|person| person == seat);
        self.earlier_id().is_some() && self.to_move().is_some() && is_playing && !self.has_played(seat)
    }

    pub fn check_not_in_tournament(&self) -> Result<(), Refusal> {
        self.settings.tournament.is_none().then_some(()).ok_or(Refusal::InTournament)
    }

    /// Whether the person who now has this seat has moved here, or in the first of two rounds.
    fn has_played(&self, seat: Seat) -> bool {
        let since = self.freed_after[seat];
        (self.is_second_round() && since == 0) || self.game().turns().skip(since).any(|turn| turn.seat == seat)
    }
}
