//! Measures the turn in progress at a table that has clocks, and resigns for a player whose time runs out.
//!
//! The measurement is not stored, so after a restart the turn begins again with all of its time.

use std::sync::Arc;
use std::time::Duration;

use baawa_rules::Seat;
use baawa_rules::internal::BySeat;
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep};

use super::{LiveTable, Registry};
use crate::table::view::Presence;
use crate::table::{Table, TurnTime, sowing_time};

/// The wait before another try at saving that time has run out.
const RETRY: Duration = Duration::from_secs(1);
/// The timer does not check more often than this.
const SHORTEST_SLEEP: Duration = Duration::from_millis(20);

pub struct Stopwatch {
    /// The moment from which the turn's time counts. It is in the future while the player watches a sowing.
    start: Instant,
    /// The time that the turn had used before `start`.
    used_earlier: Duration,
    /// The moment at which a page at each seat has shown every move.
    shown_at: BySeat<Option<Instant>>,
    /// The task that waits for this turn's time to run out.
    timer: Option<AbortHandle>,
}

/// A change to this value ends the turn that is being measured.
pub fn timed_turn(table: &Table) -> (u32, Option<Seat>) {
    (table.turn, table.running_clock())
}

impl Stopwatch {
    pub fn new() -> Self {
        Self { start: Instant::now(), used_earlier: Duration::ZERO, shown_at: BySeat::default(), timer: None }
    }

    pub fn read(&self) -> TurnTime {
        let now = Instant::now();
        let used = self.used_earlier + now.saturating_duration_since(self.start);
        TurnTime { delay: self.start.saturating_duration_since(now), used }
    }

    /// Starts again if this change to the table has ended the turn.
    pub fn follow(&mut self, before: &Table, after: &Table, is_move: bool, presence: &Presence) {
        let Some(clock) = after.settings.clock.filter(|_| timed_turn(before) != timed_turn(after)) else { return };
        let last_move = after.game().turns().next_back().filter(|_| is_move);
        let events = last_move.and_then(|turn| before.game().round().events(turn.pit).ok()).unwrap_or_default();
        let (now, sowing) = (Instant::now(), sowing_time(&events));
        for seat in after.seats() {
            // A page shows the moves in order. The mover has seen or skipped the earlier ones, so no wait piles up.
            let busy_until = self.shown_at[seat].filter(|_| is_move && before.to_move() != Some(seat));
            self.shown_at[seat] = Some((busy_until.unwrap_or(now).max(now) + sowing).min(now + clock.whole_time()));
        }
        (self.start, self.used_earlier) = (self.counts_from(now, after, presence), Duration::ZERO);
        self.timer.take().inspect(|timer| timer.abort());
    }

    /// Ends or resumes the wait for a sowing, when a page has left or come.
    pub fn follow_presence(&mut self, table: &Table, presence: &Presence) {
        let now = Instant::now();
        self.used_earlier += now.saturating_duration_since(self.start);
        self.start = self.counts_from(now, table, presence);
    }

    /// The clock waits for a sowing only while a page is connected to the running seat, because otherwise no one watches.
    fn counts_from(&self, now: Instant, table: &Table, presence: &Presence) -> Instant {
        let watching = table.running_clock().filter(|&seat| presence.seats[seat] > 0);
        watching.and_then(|seat| self.shown_at[seat]).unwrap_or(now).max(now)
    }
}

/// Sets the timer for the running seat, unless it is set. The timer keeps the table in memory.
pub fn wake(registry: &Arc<Registry>, live: &Arc<LiveTable>) {
    live.with_stopwatch(|stopwatch, table| {
        let Some(time) = table.time_for_turn().filter(|_| stopwatch.timer.is_none()) else { return };
        let (registry, live) = (Arc::clone(registry), Arc::clone(live));
        let timer = tokio::spawn(async move {
            // A page may leave at any moment, so the timer never counts on the wait for a sowing.
            while let Some(left) = time.checked_sub(live.with_stopwatch(|stopwatch, _| stopwatch.read().used)) {
                sleep(left.max(SHORTEST_SLEEP)).await;
            }
            // Every change begins by resigning for a seat that has no time left.
            while registry.change(&live, |_| Ok(None)).await.is_err() {
                sleep(RETRY).await;
            }
        });
        stopwatch.timer = Some(timer.abort_handle());
    });
}
