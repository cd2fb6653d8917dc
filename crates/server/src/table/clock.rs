//! A table's clocks. The events say how much time each turn took, and the registry measures the turn in progress.

use std::collections::BTreeMap;
use std::time::Duration;

use baawa_rules::internal::BySeat;
use baawa_rules::{Event as TurnEvent, Seat};
use serde::{Deserialize, Serialize};

use super::Table;
use crate::limits;
use crate::refusal::Refusal;

/// The app drops one seed in each *beat*. This and the next three numbers match its normal speed in `animation.js`.
const BEAT: Duration = Duration::from_millis(270);
/// The beat halves over this many events of one turn.
const SPEED_UP: f64 = 45.0;
/// After this many events, the app pauses only for captures.
const LONGEST_SHOWN: usize = 400;
/// The time to show a round's result, and to fill the pits for the next round.
const BETWEEN_ROUNDS: Duration = Duration::from_secs(8);

/// Each person's time for one table, and the seconds that each of their moves adds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    pub seconds: u32,
    #[serde(default)]
    pub increment: u32,
}

/// The clocks as they stood when the present turn began.
#[derive(Debug, Clone, Default)]
pub struct Clocks {
    pub left: BySeat<Duration>,
    /// Whether the person who now has each seat has moved. A take-back does not change this.
    pub has_moved: BySeat<bool>,
}

/// How far the present turn has gone.
#[derive(Debug, Clone, Copy, Default)]
pub struct TurnTime {
    /// The time for which the last moves are still being sown on the running seat's page.
    pub delay: Duration,
    /// The time that counts against the running seat.
    pub used: Duration,
}

/// The times are in milliseconds.
#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "Clock")]
pub struct ClockView {
    #[ts(type = "{ [key in Seat]?: number }")]
    left: BTreeMap<Seat, u128>,
    running: Option<Seat>,
    /// The running seat's time begins to fall after this long.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "number")]
    delay: Option<u128>,
}

impl TimeControl {
    pub fn checked(self) -> Result<Self, Refusal> {
        let most = limits::CLOCK_SECONDS;
        if !(1..=most).contains(&self.seconds) || self.increment > most {
            return Err(Refusal::Clock);
        }
        Ok(self)
    }

    pub const fn whole_time(self) -> Duration {
        Duration::from_secs(self.seconds as u64)
    }
}

impl Table {
    /// The seat whose time is running. No time runs until every person has sat down and moved once.
    pub fn running_clock(&self) -> Option<Seat> {
        self.settings.clock?;
        let has_begun =
            self.first_open_seat().is_none() && self.people_playing().all(|seat| self.clocks.has_moved[seat]);
        self.to_move().filter(|&seat| has_begun && self.sitting.level(seat).is_none())
    }

    /// The time with which the running seat's turn began.
    pub fn time_for_turn(&self) -> Option<Duration> {
        self.running_clock().map(|seat| self.clocks.left[seat])
    }

    pub(super) fn add_increment(&mut self, mover: Seat) {
        if let Some(clock) = self.settings.clock.filter(|_| self.sitting.level(mover).is_none()) {
            self.clocks.left[mover] += Duration::from_secs(clock.increment.into());
            self.clocks.has_moved[mover] = true;
        }
    }

    pub(super) fn clock_view(&self, time: TurnTime) -> Option<ClockView> {
        let running = self.running_clock();
        let used = |seat| if running == Some(seat) { time.used } else { Duration::ZERO };
        let left = |seat| (seat, self.clocks.left[seat].saturating_sub(used(seat)).as_millis());
        let delay = running.map(|_| time.delay.as_millis()).filter(|&delay| delay > 0);
        self.settings.clock.map(|_| ClockView { left: self.seats().map(left).collect(), running, delay })
    }
}

/// How long the app takes to show a turn with these events.
pub fn sowing_time(events: &[TurnEvent]) -> Duration {
    let time_of = |(index, event): (usize, &TurnEvent)| {
        let beat = if index > LONGEST_SHOWN { Duration::ZERO } else { BEAT.div_f64(1.0 + index as f64 / SPEED_UP) };
        match event {
            TurnEvent::Lift { .. } => 2 * beat,
            TurnEvent::Drop { .. } => beat,
            TurnEvent::Capture { .. } => 4 * BEAT,
            TurnEvent::Pass { .. } => 3 * BEAT,
            _ => 7 * BEAT + BETWEEN_ROUNDS,
        }
    };
    events.iter().enumerate().map(time_of).sum()
}
