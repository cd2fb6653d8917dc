//! A table is a sitting that people play at from their own devices. It adds their tokens, their requests to
//! each other, and its place in a series. Replaying its events rebuilds it. This module does no I/O and reads no clock.

mod clock;
mod event;
mod judge;
mod seating;
mod series;
pub mod view;

use std::time::Duration;

use baawa_engine::Level;
use baawa_engine::sitting::{RoundOfTwo, Sitter, Sitting};
use baawa_rules::internal::BySeat;
use baawa_rules::{Match, Record, Score, Seat};
use clock::Clocks;
pub use clock::{TimeControl, TurnTime, sowing_time};
pub use event::{Event, Past, TableSettings, TournamentRound, letter};
pub use judge::{Ruling, TakeBackStep};

use crate::refusal::Refusal;
use crate::secret::Hash;

/// Seconds since 1970.
pub type Time = u32;

/// Only [`Table::apply`] changes a table, except for `sitting.entered`. An entered result is an event of the
/// tournament, so the registry sets it after each replay.
#[derive(Debug, Clone)]
pub struct Table {
    pub id: String,
    pub settings: TableSettings,
    pub sitting: Sitting,
    /// The token of each seat that a person has taken, even one who has since resigned.
    tokens: BySeat<Option<Hash>>,
    /// How many moves stood when each seat was last freed.
    freed_after: BySeat<usize>,
    clocks: Clocks,
    /// This number rises with each move and each take-back.
    pub turn: u32,
    /// The `turn` at which each move that still stands was played.
    played_at: Vec<u32>,
    /// The `turn` that the last take-back ended.
    taken_back_at: Option<u32>,
    take_back: Option<TakeBack>,
    pub past: Option<Box<Past>>,
    rematch: Option<Rematch>,
    is_closed: bool,
    declined_by: Option<Seat>,
    /// Repeating an old request with its key must not give a seat to one of these tokens again.
    replaced_tokens: Vec<Hash>,
    events: u32,
    opened: Time,
    updated: Time,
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
    /// Whether the teacher opened the next table, for new people. Then `by` is always South.
    freed: bool,
}

impl Table {
    /// Rebuilds a table from all of its events.
    pub fn replay(id: &str, events: impl IntoIterator<Item = (Event, Time)>) -> Result<Self, Refusal> {
        let mut events = events.into_iter();
        let Some((Event::Opened(settings), opened)) = events.next() else {
            return Err(Refusal::invalid("the table was never opened"));
        };
        let time = settings.clock.map(TimeControl::whole_time).unwrap_or_default();
        let mut table = Self {
            id: id.to_owned(),
            sitting: settings.begin()?,
            settings,
            tokens: BySeat::default(),
            freed_after: BySeat::default(),
            clocks: Clocks { left: BySeat([time; 3]), ..Clocks::default() },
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
            opened,
            updated: opened,
        };
        events.try_for_each(|(event, time)| table.apply(event, time))?;
        Ok(table)
    }

    /// Refuses only impossible events. The `judge_` methods decide who may do what, so a later release can
    /// change that without making old events unreadable.
    pub fn apply(&mut self, event: Event, time: Time) -> Result<(), Refusal> {
        let take_back = self.take_back.take();
        if matches!(
            event,
            Event::Follows(_) | Event::Renamed { .. } | Event::TokenReplaced { .. } | Event::TimeUsed { .. }
        ) {
            self.take_back.clone_from(&take_back);
        }
        match event {
            Event::Opened(_) => return Err(Refusal::invalid("the table is already open")),
            Event::PersonSat { seat, name, token_hash } => {
                self.open_seat(seat)?.name = name.unwrap_or_default();
                self.tokens[seat] = Some(token_hash);
            }
            Event::ComputerSat { seat, level } => self.open_seat(seat)?.level = Some(level),
            Event::Moved(pit) => {
                let turn = self.sitting.play(pit).map_err(Refusal::IllegalMove)?;
                self.add_increment(turn.seat);
                self.played_at.push(self.turn);
                self.turn += 1;
            }
            Event::Resigned { seat, successor } => {
                self.sitting.resign(seat, successor.unwrap_or_default()).then_some(()).ok_or(Refusal::NotPlaying)?;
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
            Event::RematchOpened { seat, id } => {
                self.rematch = Some(Rematch { by: seat, id, declined_by: None, freed: false })
            }
            Event::Follows(past) => {
                let first_round = past.first_round.and_then(|seeds| Score::from_slice(&seeds));
                self.sitting.round_of_two = first_round.map(RoundOfTwo::Second).or(self.sitting.round_of_two);
                self.past = Some(Box::new(past));
            }
            Event::RematchDeclined(seat) => self.rematch.iter_mut().for_each(|offer| offer.declined_by = Some(seat)),
            Event::StoodUp(seat) => self.vacate(seat)?,
            Event::Renamed { seat, name } => {
                self.token_mut(seat)?;
                self.sitting.sitters[seat].name = name.unwrap_or_default();
            }
            Event::TokenReplaced { seat, token_hash } => {
                let old = std::mem::replace(self.token_mut(seat)?, token_hash);
                self.replaced_tokens.push(old);
            }
            Event::Closed => self.is_closed = true,
            Event::DeclinedBy(seat) => (self.is_closed, self.declined_by) = (true, Some(seat)),
            Event::Reopened => self.is_closed = false,
            Event::TimeUsed { seat, milliseconds } => {
                self.clocks.left[seat] = self.clocks.left[seat].saturating_sub(Duration::from_millis(milliseconds));
            }
            Event::TimeRanOut(seat) => self.sitting.resign_on_time(seat).then_some(()).ok_or(Refusal::NotPlaying)?,
            Event::Freed { id } => {
                self.is_closed |= self.to_move().is_some();
                self.rematch = Some(Rematch { by: Seat::South, id, declined_by: None, freed: true });
            }
        }
        self.events += 1;
        self.updated = time;
        Ok(())
    }

    pub const fn game(&self) -> &Match {
        self.sitting.game()
    }

    pub const fn updated(&self) -> Time {
        self.updated
    }

    pub const fn event_count(&self) -> u32 {
        self.events
    }

    /// Returns `None` once the match is over, or the table is closed.
    pub fn to_move(&self) -> Option<Seat> {
        self.sitting.to_move().filter(|_| !self.is_closed)
    }

    pub fn seat_of(&self, token_hash: &Hash) -> Option<Seat> {
        self.seats().find(|&seat| self.tokens[seat].as_ref() == Some(token_hash))
    }

    pub fn first_open_seat(&self) -> Option<Seat> {
        self.seats().find(|&seat| self.is_open(seat))
    }

    /// The level that is to move, if a computer is.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.sitting.computer_to_move().filter(|_| !self.is_closed)
    }

    /// The people who have sat down, and have neither resigned nor lost their last pit.
    pub fn people_playing(&self) -> impl Iterator<Item = Seat> {
        self.sitting.people_playing().filter(|&seat| self.has_person(seat))
    }

    /// The events that open another table like this one for its class, with only the computers seated.
    pub fn sibling_events(&self, number: u32) -> Vec<Event> {
        let opened = Event::Opened(TableSettings { number: Some(number), ..self.settings.clone() });
        let computer = |seat| Some(Event::ComputerSat { seat, level: self.sitting.sitters[seat].level? });
        [opened].into_iter().chain(self.seats().filter_map(computer)).collect()
    }

    /// A tournament's record has the day on which the table opened, in the server's time zone.
    pub fn record(&self) -> Record {
        let TableSettings { title, number, tournament, clock, .. } = &self.settings;
        let day = || {
            let opened = jiff::Timestamp::from_second(self.opened.into()).unwrap_or_default();
            jiff::tz::TimeZone::system().to_datetime(opened).strftime("%Y.%m.%d").to_string()
        };
        let tags = [
            ("Event", title.clone()),
            ("Date", tournament.as_ref().map(|_| day())),
            ("Round", tournament.as_ref().map(|place| format!("{}.{}", place.round, self.sitting.round_number(1)))),
            ("Board", number.map(|number| number.to_string())),
            ("TimeControl", clock.map(|clock| format!("{}+{}", clock.seconds, clock.increment))),
            ("MatchId", tournament.as_ref().map(|_| crate::secret::match_id(&self.id))),
        ];
        let tags: Vec<_> = tags.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
        self.sitting.record(&tags).expect("a few short tags are within every limit")
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.sitting.seats().iter().copied()
    }

    fn has_person(&self, seat: Seat) -> bool {
        self.tokens[seat].is_some()
    }

    fn name(&self, seat: Seat) -> Option<String> {
        Some(self.sitting.sitters[seat].name.clone()).filter(|name| !name.is_empty())
    }

    fn is_open(&self, seat: Seat) -> bool {
        !self.has_person(seat) && self.sitting.level(seat).is_none()
    }

    fn open_seat(&mut self, seat: Seat) -> Result<&mut Sitter, Refusal> {
        if !self.sitting.seats().contains(&seat) {
            return Err(Refusal::NoSuchSeat(seat));
        }
        self.is_open(seat).then_some(&mut self.sitting.sitters[seat]).ok_or(Refusal::Full)
    }

    fn token_mut(&mut self, seat: Seat) -> Result<&mut Hash, Refusal> {
        self.tokens[seat].as_mut().ok_or(Refusal::NotPlaying)
    }

    /// The running score starts again, because other people will play from now on.
    fn vacate(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.tokens[seat].take().ok_or(Refusal::NotPlaying)?;
        self.sitting.sitters[seat] = Sitter::default();
        self.clocks.has_moved[seat] = false;
        self.freed_after[seat] = self.game().turn_count();
        self.past.iter_mut().for_each(|past| past.tally = Default::default());
        Ok(())
    }

    fn undo(&mut self, moves: usize) -> Result<(), Refusal> {
        let turns = self.game().turn_count().checked_sub(moves);
        let turns = turns.ok_or(Refusal::NoMoveAtTable)?;
        self.sitting.take_back_to(turns);
        self.played_at.truncate(turns);
        self.freed_after.0 = self.freed_after.0.map(|then| then.min(turns));
        self.taken_back_at = Some(self.turn);
        self.turn += 1;
        Ok(())
    }
}
