//! Who may do what in play. Each request becomes an event, a refusal, or nothing if it has been done already.

use baawa_engine::Level;
use baawa_rules::{Pit, Players, Seat};
use serde::Deserialize;

use super::{Event, Table};
use crate::limits;
use crate::refusal::Refusal;

/// The event that a request leads to. `None` means that the request has been carried out already.
pub type Ruling = Result<Option<Event>, Refusal>;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum TakeBackStep {
    Ask,
    Accept,
    Decline,
}

impl Table {
    pub fn judge_move(&self, seat: Seat, pit: Pit, turn: u32) -> Ruling {
        let earlier = self.played_at.binary_search(&turn).ok().and_then(|index| self.game().turns().nth(index));
        if earlier.is_some_and(|earlier| (earlier.seat, earlier.pit) == (seat, pit)) {
            return Ok(None);
        }
        if self.sitting.ran_out_of_time(seat) && self.to_move().is_some() {
            return Err(Refusal::NoTimeLeft);
        }
        let to_move = self.check_play(seat, turn)?;
        if to_move != seat {
            return Err(Refusal::NotYourTurn(to_move));
        }
        Ok(Some(Event::Moved(pit)))
    }

    /// A choice made for an earlier turn is dropped.
    pub fn judge_computer_move(&self, pit: Pit, turn: u32) -> Ruling {
        self.check_length()?;
        Ok((turn == self.turn && self.computer_to_move().is_some()).then_some(Event::Moved(pit)))
    }

    pub fn judge_resignation(&self, seat: Seat, successor: Level) -> Ruling {
        if self.game().resigned().contains(&seat) {
            return Ok(None);
        }
        self.to_move().ok_or(Refusal::Over)?;
        let play_goes_on = self.game().settings().players == Players::Three;
        Ok(Some(Event::Resigned { seat, successor: play_goes_on.then_some(successor) }))
    }

    /// Play goes back to before the asker's last move, once every person still playing agrees.
    pub fn judge_take_back(&self, seat: Seat, step: TakeBackStep, turn: u32) -> Ruling {
        if step != TakeBackStep::Decline && self.taken_back_at == Some(turn) {
            return Ok(None);
        }
        self.check_play(seat, turn)?;
        let open_request = self.take_back.as_ref().filter(|request| !request.is_declined);
        let (asker, accepted, event) = match (step, open_request) {
            (TakeBackStep::Ask, _) if self.take_back.as_ref().is_some_and(|last| last.asker == seat) => {
                return Ok(None);
            }
            (TakeBackStep::Ask, Some(_)) => return Err(Refusal::OtherAskedFirst),
            (TakeBackStep::Ask, None) => (seat, &[][..], Event::TakeBackAsked(seat)),
            (TakeBackStep::Accept, None) => return Err(Refusal::NoOneAsks),
            (TakeBackStep::Accept, Some(request)) if request.accepted.contains(&seat) => return Ok(None),
            (TakeBackStep::Accept, Some(request)) => {
                (request.asker, &request.accepted[..], Event::TakeBackAccepted(seat))
            }
            (TakeBackStep::Decline, request) => return Ok(request.map(|_| Event::TakeBackDeclined(seat))),
        };
        let moves = self.moves_to_take_back(asker).ok_or(Refusal::NoMoveOfSeat)?;
        let all_agree = self.people_playing().all(|person| person == seat || accepted.contains(&person));
        Ok(Some(if all_agree { Event::TookBack { moves } } else { event }))
    }

    /// Counts the moves that a take-back would undo: the seat's last move, and every move after it.
    pub fn moves_to_take_back(&self, seat: Seat) -> Option<usize> {
        Some(self.game().turn_count() - self.sitting.turns_before_last_move(seat)?)
    }

    /// Checks that this seat may act at this turn, and returns the seat that is to move.
    fn check_play(&self, seat: Seat, turn: u32) -> Result<Seat, Refusal> {
        if turn != self.turn {
            return Err(Refusal::WrongTurn(self.turn));
        }
        let to_move = self.to_move().ok_or(Refusal::Over)?;
        self.check_length()?;
        self.people_playing().any(|person| person == seat).then_some(to_move).ok_or(Refusal::NotPlaying)
    }

    pub fn check_length(&self) -> Result<(), Refusal> {
        (self.events < limits::EVENTS).then_some(()).ok_or(Refusal::TooLong)
    }
}
