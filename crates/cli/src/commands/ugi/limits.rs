//! The limits that `go` puts on a search.

use std::time::{Duration, Instant};

use baawa_rules::Seat;
use baawa_rules::internal::quoted;

/// This much of `movetime` is kept back, to notice the deadline and to get the move to the match runner.
const RESERVE: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub struct Limits {
    pub started: Instant,
    time: Option<Duration>,
    nodes: Option<u64>,
    /// Whether `bestmove` waits for `stop`.
    pub infinite: bool,
}

impl Limits {
    /// Returns the limits that could be read, and a message for each word that could not be read.
    pub fn read(words: &[&str], mover: Option<Seat>) -> (Self, Vec<String>) {
        let mut limits = Self { started: Instant::now(), time: None, nodes: None, infinite: false };
        let mut errors = Vec::new();
        let (mut clock, mut increment) = (None, Duration::ZERO);
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            // A runner that lets a clock overrun sends a negative time.
            let number = words.peek().and_then(|word| word.parse::<i128>().ok());
            let number = number.map(|number| u64::try_from(number.max(0)).unwrap_or(u64::MAX));
            words.next_if(|_| number.is_some());
            let is_mine = word.starts_with("p1") == (mover == Some(Seat::South));
            match (word, number) {
                ("infinite", _) => limits.infinite = true,
                ("nodes", Some(nodes)) => limits.nodes = Some(nodes),
                ("movetime", Some(time)) => {
                    let time = Duration::from_millis(time);
                    limits.allow(time - RESERVE.min(time / 2));
                }
                ("p1time" | "p2time", Some(time)) if is_mine => clock = Some(Duration::from_millis(time)),
                ("p1inc" | "p2inc", Some(time)) if is_mine => increment = Duration::from_millis(time),
                // An exact search always reaches the end of the round, so `depth` is ignored.
                ("p1time" | "p2time" | "p1inc" | "p2inc" | "depth", Some(_)) => {}
                ("p1time" | "p2time" | "p1inc" | "p2inc" | "depth" | "nodes" | "movetime", None) => {
                    errors.push(format!("{word} needs a whole number"));
                }
                _ => errors.push(format!("{} is not a limit of go", quoted(word))),
            }
        }
        if let Some(clock) = clock {
            // A round has about six moves a side, and the first is by far the hardest.
            limits.allow((clock / 4 + increment / 2).min(clock / 2));
        }
        (limits, errors)
    }

    pub fn are_reached(&self, nodes: u64) -> bool {
        self.nodes.is_some_and(|limit| nodes >= limit) || self.time.is_some_and(|time| self.started.elapsed() >= time)
    }

    fn allow(&mut self, time: Duration) {
        self.time = Some(self.time.map_or(time, |other| other.min(time)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn milliseconds(go: &str, mover: Seat) -> Option<u128> {
        let (limits, errors) = Limits::read(&go.split(' ').collect::<Vec<_>>(), Some(mover));
        assert!(errors.is_empty(), "{errors:?}");
        limits.time.map(|time| time.as_millis())
    }

    #[test]
    fn the_mover_spends_part_of_its_own_clock() {
        let clocks = "p1time 1000 p2time 40 p1inc 100 p2inc 5000";
        assert_eq!(milliseconds(clocks, Seat::South), Some(300));
        assert_eq!(milliseconds(clocks, Seat::North), Some(20));
        assert_eq!(milliseconds("p1time -3 p2time 9", Seat::South), Some(0));
    }

    #[test]
    fn movetime_keeps_a_reserve_and_the_tighter_limit_holds() {
        assert_eq!(milliseconds("movetime 500", Seat::South), Some(480));
        assert_eq!(milliseconds("movetime 10", Seat::South), Some(5));
        assert_eq!(milliseconds("movetime 500 p1time 400", Seat::South), Some(100));
        assert_eq!(milliseconds("depth 3", Seat::South), None);
    }
}
