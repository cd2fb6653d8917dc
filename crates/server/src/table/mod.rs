//! A table is the sum of its events. This module does no I/O and reads no clock.

mod event;
mod judge;
mod record;
mod seating;
mod series;
pub mod view;

use baawa_engine::Level;
use baawa_rules::internal::BySeat;
use baawa_rules::{Match, Seat};
pub use event::{Event, TableSettings, TournamentRound, letter};
pub use judge::{Ruling, TakeBackStep};
pub use series::Past;

use crate::refusal::Refusal;
use crate::secret::Hash;

/// Seconds since 1970.
pub type Time = u32;

#[derive(Debug, Clone)]
pub struct Table {
    id: String,
    terms: TableSettings,
    game: Match,
    chairs: BySeat<Chair>,
    /// Rises with each move and each take-back.
    turn: u32,
    /// The `turn` at which each move that still stands was played.
    played_at: Vec<u32>,
    /// The `turn` that the last take-back ended.
    taken_back_at: Option<u32>,
    take_back: Option<TakeBack>,
    past: Option<Box<Past>>,
    rematch: Option<Rematch>,
    is_closed: bool,
    declined_by: Option<Seat>,
    /// No key may bring one of these back.
    replaced_tokens: Vec<Hash>,
    events: u32,
    updated: Time,
}

/// Open, or held by a person, a computer, or a computer that took over from a person.
#[derive(Debug, Clone, Default)]
struct Chair {
    person: Option<Person>,
    computer: Option<Level>,
    /// How many moves stood when the computer took over.
    handed_over_at: Option<usize>,
    /// How many moves stood when the seat was last freed.
    moves_before: usize,
}

#[derive(Debug, Clone)]
struct Person {
    name: Option<String>,
    token_hash: Hash,
}

/// A request to take back, which stands until the next move.
#[derive(Debug, Clone)]
struct TakeBack {
    asker: Seat,
    accepted: Vec<Seat>,
    is_declined: bool,
}

#[derive(Debug, Clone, serde::Serialize, ts_rs::TS)]
#[serde(rename_all = "camelCase")]
pub struct Rematch {
    by: Seat,
    id: String,
    declined_by: Option<Seat>,
}

impl Table {
    /// Rebuilds a table from all of its events.
    pub fn replay(id: &str, events: impl IntoIterator<Item = (Event, Time)>) -> Result<Self, Refusal> {
        let mut events = events.into_iter();
        let Some((Event::Opened(terms), updated)) = events.next() else {
            return Err(Refusal::invalid("the table was never opened"));
        };
        let mut table = Self {
            id: id.to_owned(),
            game: Match::new(terms.settings()?).map_err(Refusal::invalid)?,
            terms,
            chairs: Default::default(),
            turn: 0,
            played_at: Vec::new(),
            taken_back_at: None,
            take_back: None,
            past: None,
            rematch: None,
            is_closed: false,
            declined_by: None,
            replaced_tokens: Vec::new(),
            events: 1,
            updated,
        };
        events.try_for_each(|(event, time)| table.apply(event, time))?;
        Ok(table)
    }

    /// Refuses only what is impossible. Who may do what is for `judge`, which a later release can
    /// change without making old events unreadable.
    pub fn apply(&mut self, event: Event, time: Time) -> Result<(), Refusal> {
        let take_back = self.take_back.take();
        if matches!(event, Event::Follows(_) | Event::Renamed { .. } | Event::TokenReplaced { .. }) {
            self.take_back.clone_from(&take_back);
        }
        match event {
            Event::Opened(_) => return Err(Refusal::invalid("the table is already open")),
            Event::PersonSat { seat, name, token_hash } => {
                self.open_chair(seat)?.person = Some(Person { name, token_hash });
            }
            Event::ComputerSat { seat, level } => self.open_chair(seat)?.computer = Some(level),
            Event::Moved(pit) => {
                self.game.play(pit).map_err(Refusal::IllegalMove)?;
                self.played_at.push(self.turn);
                self.turn += 1;
            }
            Event::Resigned { seat, successor } => {
                self.game.resign(seat).then_some(()).ok_or(Refusal::NotPlaying)?;
                let chair = &mut self.chairs[seat];
                chair.computer = successor;
                chair.handed_over_at = successor.map(|_| self.game.turn_count());
            }
            Event::TakeBackAsked(seat) => {
                self.take_back = Some(TakeBack { asker: seat, accepted: vec![seat], is_declined: false });
            }
            Event::TakeBackAccepted(seat) => {
                self.take_back = take_back;
                self.take_back.iter_mut().for_each(|request| request.accepted.push(seat));
            }
            Event::TakeBackDeclined(seat) => {
                let standing = take_back.filter(|request| request.asker != seat);
                self.take_back = standing.map(|request| TakeBack { is_declined: true, ..request });
            }
            Event::TookBack { moves } => self.undo(moves)?,
            Event::RematchOpened { seat, id } => self.rematch = Some(Rematch { by: seat, id, declined_by: None }),
            Event::Follows(past) => self.past = Some(Box::new(past)),
            Event::RematchDeclined(seat) => self.rematch.iter_mut().for_each(|offer| offer.declined_by = Some(seat)),
            Event::StoodUp(seat) => self.vacate(seat)?,
            Event::Renamed { seat, name } => self.person_mut(seat)?.name = name,
            Event::TokenReplaced { seat, token_hash } => {
                let old = std::mem::replace(&mut self.person_mut(seat)?.token_hash, token_hash);
                self.replaced_tokens.push(old);
            }
            Event::Closed => self.is_closed = true,
            Event::DeclinedBy(seat) => (self.is_closed, self.declined_by) = (true, Some(seat)),
            Event::Reopened => self.is_closed = false,
        }
        self.events += 1;
        self.updated = time;
        Ok(())
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub const fn game(&self) -> &Match {
        &self.game
    }

    pub const fn terms(&self) -> &TableSettings {
        &self.terms
    }

    pub const fn updated(&self) -> Time {
        self.updated
    }

    /// `None` once the match is over, or the table closed.
    pub fn to_move(&self) -> Option<Seat> {
        self.game.to_move().filter(|_| !self.is_closed)
    }

    pub const fn turn(&self) -> u32 {
        self.turn
    }

    pub const fn event_count(&self) -> u32 {
        self.events
    }

    pub fn seat_of(&self, token_hash: &Hash) -> Option<Seat> {
        self.seats().find(|&seat| self.chair(seat).person.as_ref().is_some_and(|held| held.token_hash == *token_hash))
    }

    pub fn first_open_seat(&self) -> Option<Seat> {
        self.seats().find(|&seat| self.is_open(seat))
    }

    /// The level that is to move, if a computer is.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.chair(self.to_move()?).computer
    }

    /// The people who have neither resigned nor lost their last pit.
    pub fn people_playing(&self) -> impl Iterator<Item = Seat> {
        let standing = self.game.standing();
        self.seats().filter(move |&seat| {
            self.chair(seat).person.is_some() && standing[seat] > 0 && !self.game.resigned().contains(&seat)
        })
    }

    /// The events that open another table like this one for its class, with only the computers seated.
    pub fn sibling_events(&self, number: u32) -> Vec<Event> {
        let computers = self.seats().filter(|&seat| self.chair(seat).person.is_none());
        let seating = computers.filter_map(|seat| Some(Event::ComputerSat { seat, level: self.chair(seat).computer? }));
        [Event::Opened(TableSettings { number: Some(number), ..self.terms.clone() })]
            .into_iter()
            .chain(seating)
            .collect()
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.game.settings().players.seats().iter().copied()
    }

    fn chair(&self, seat: Seat) -> &Chair {
        &self.chairs[seat]
    }

    fn is_open(&self, seat: Seat) -> bool {
        self.chair(seat).person.is_none() && self.chair(seat).computer.is_none()
    }

    fn open_chair(&mut self, seat: Seat) -> Result<&mut Chair, Refusal> {
        if !self.seats().any(|present| present == seat) {
            return Err(Refusal::Invalid(format!("there is no {seat} with two players")));
        }
        self.is_open(seat).then_some(&mut self.chairs[seat]).ok_or(Refusal::Full)
    }

    fn person_mut(&mut self, seat: Seat) -> Result<&mut Person, Refusal> {
        self.chairs[seat].person.as_mut().ok_or(Refusal::NotPlaying)
    }

    /// The running score was between other people than those who will now play.
    fn vacate(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.person_mut(seat)?;
        self.chairs[seat] = Chair { moves_before: self.game.turn_count(), ..Chair::default() };
        self.past.iter_mut().for_each(|past| past.tally = Default::default());
        Ok(())
    }

    fn undo(&mut self, moves: usize) -> Result<(), Refusal> {
        for _ in 0..moves {
            self.game.undo().ok_or(Refusal::NoTakeBack("there is no move to take back"))?;
            self.played_at.pop();
        }
        for Chair { handed_over_at, moves_before, .. } in &mut self.chairs.0 {
            for moves_then in handed_over_at.iter_mut().chain([moves_before]) {
                *moves_then = self.game.turn_count().min(*moves_then);
            }
        }
        self.taken_back_at = Some(self.turn);
        self.turn += 1;
        Ok(())
    }
}
