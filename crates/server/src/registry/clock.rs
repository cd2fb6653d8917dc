//! Measures the turn in progress at a table that has clocks, and resigns for a player whose time runs out.
//!
//! The measurement is not stored, so after a restart the turn begins again with all of its time.

use std::sync::Arc;
use std::time::Duration;

use baawa_rules::Seat;
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep, sleep_until};

use super::{LiveTable, Registry};
use crate::table::{Table, TurnTime, sowing_time};

/// The wait before another try at saving that time has run out.
const RETRY: Duration = Duration::from_secs(1);

pub struct Stopwatch {
    /// The moment at which the sowing ends and the turn's time begins to count. It may be in the future.
    start: Instant,
    /// The task that waits for this turn's time to run out.
    timer: Option<AbortHandle>,
}

/// A change to this value ends the turn that is being measured.
pub fn timed_turn(table: &Table) -> (u32, Option<Seat>) {
    (table.turn, table.running_clock())
}

impl Stopwatch {
    pub fn new() -> Self {
        Self { start: Instant::now(), timer: None }
    }

    pub fn read(&self) -> TurnTime {
        let now = Instant::now();
        TurnTime { delay: self.start.saturating_duration_since(now), used: now.saturating_duration_since(self.start) }
    }

    /// Starts again if this change to the table has ended the turn.
    pub fn follow(&mut self, before: &Table, after: &Table, is_move: bool) {
        let Some(clock) = after.settings.clock.filter(|_| timed_turn(before) != timed_turn(after)) else { return };
        let last_move = after.game().turns().next_back().filter(|_| is_move);
        let events = last_move.and_then(|turn| before.game().round().events(turn.pit).ok()).unwrap_or_default();
        // A computer moves while the move before is still being sown, so the players have both to watch.
        let unwatched = if before.computer_to_move().is_some() { self.read().delay } else { Duration::ZERO };
        self.start = Instant::now() + (unwatched + sowing_time(&events)).min(clock.whole_time());
        self.timer.take().inspect(|timer| timer.abort());
    }
}

/// Sets the timer for the running seat, unless it is set. The timer keeps the table in memory.
pub fn wake(registry: &Arc<Registry>, live: &Arc<LiveTable>) {
    live.with_stopwatch(|stopwatch, table| {
        let Some(time) = table.time_for_turn().filter(|_| stopwatch.timer.is_none()) else { return };
        let (registry, live, deadline) = (Arc::clone(registry), Arc::clone(live), stopwatch.start + time);
        let timer = tokio::spawn(async move {
            sleep_until(deadline).await;
            // Every change begins by resigning for a seat that has no time left.
            while registry.change(&live, |_| Ok(None)).await.is_err() {
                sleep(RETRY).await;
            }
        });
        stopwatch.timer = Some(timer.abort_handle());
    });
}
