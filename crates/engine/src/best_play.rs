//! Best play with a purpose. Among the moves that keep the value, each side takes one that brings *progress* nearer: a
//! capture, or the end of the round. A turn without progress is *quiet*.

use std::collections::{HashSet, VecDeque};

use baawa_rules::{Pit, Round, Seat, Turn};

use crate::lookahead::Scorer;
use crate::solver::{EarlierSweeps, History, KnownValue};
use crate::{Cancelled, Solver};

/// With more seeds than this, a forced way is slow to find, and a short look ahead usually makes progress too.
const SEEDS_FOR_A_QUICK_WAY: u8 = 8;
/// After this many quiet turns, a line stops relying on the short look ahead.
const MOST_QUIET_TURNS: usize = 16;

/// Finds lines of best play. The same questions in the same order always get the same lines.
#[derive(Default)]
pub struct BestPlay {
    earlier: EarlierSweeps,
    /// The most seeds with which a forced way has been needed. Later ways with so many seeds are quick to find.
    most_seeds_swept: u8,
}

/// The seeds that one seat can force against the others.
#[derive(Clone, Copy)]
pub struct Value {
    pub seat: Seat,
    pub seeds: u8,
}

impl BestPlay {
    /// Returns the `first` moves, followed by best play to the round's end. `value` is the value after those moves. The
    /// round is left as it was.
    pub fn line(
        &mut self,
        round: &mut Round,
        first: Vec<Pit>,
        value: Value,
        solver: &mut Solver,
    ) -> Result<Vec<Pit>, Cancelled> {
        let (mut line, mut next) = (Vec::new(), Ok(first));
        while let Ok(moves @ [_, ..]) = next.as_deref() {
            moves.iter().for_each(|&pit| line.push(round.play(pit).expect("the move is legal").pit));
            let is_overdue = line.len() >= MOST_QUIET_TURNS && has_been_quiet(round, MOST_QUIET_TURNS);
            next = self.next_moves(round, value, is_overdue, solver);
        }
        line.iter().for_each(|_| _ = round.undo());
        next.map(|_| line)
    }

    /// Finds at least one move, unless the round is over.
    pub fn next_moves(
        &mut self,
        round: &Round,
        Value { seat, seeds }: Value,
        is_overdue: bool,
        solver: &mut Solver,
    ) -> Result<Vec<Pit>, Cancelled> {
        if round.is_over() {
            return Ok(Vec::new());
        }
        if !Solver::either_side_gains(round, seat, seeds) {
            // A history never takes a value further from a stalled round's. So if no side gains without the history
            // either, the way can be found without it, which is much quicker.
            let bare = Round::new(*round.position(), round.rules());
            let needs_history = !History::before_now(round).is_empty() && solver.forced_seeds(&bare, seat)? != seeds;
            let history = History::before_now(if needs_history { round } else { &bare });
            return solver.with_value(history, seat, seeds, |value| shortest_way(round, value));
        }
        let in_play = round.position().seeds_in_play();
        if (is_overdue || in_play <= SEEDS_FOR_A_QUICK_WAY.max(self.most_seeds_swept))
            && let Some(way) = solver.forced_way(round, seat, &mut self.earlier)?
        {
            self.most_seeds_swept = self.most_seeds_swept.max(in_play);
            return Ok(way);
        }
        solver.with_value(History::of(round), seat, seeds, |value| most_promising(round, value))
    }
}

fn is_progress(turn: &Turn) -> bool {
    turn.end.is_some() || turn.captured.total() > 0
}

/// Whether the round has had at least so many turns since its last capture.
pub fn has_been_quiet(round: &Round, turns: usize) -> bool {
    round.turns().iter().rev().take(turns).filter(|turn| !is_progress(turn)).count() == turns
}

/// Orders turns by the store that each leaves its player. Equal turns keep their order.
pub fn most_seeds_first(turns: Vec<Turn>) -> Vec<Turn> {
    best_first(turns, &|turn| [turn.after.stores()[turn.seat].into(), 0])
}

/// There are at most twelve turns. Inserting each in its place keeps a general sort out of the browser's download.
fn best_first(turns: Vec<Turn>, rating: &dyn Fn(&Turn) -> [i32; 2]) -> Vec<Turn> {
    let mut rated: Vec<([i32; 2], Turn)> = Vec::new();
    for turn in turns {
        let own = rating(&turn);
        rated.insert(rated.partition_point(|(other, _)| *other >= own), (own, turn));
    }
    rated.into_iter().map(|(_, turn)| turn).collect()
}

/// Finds the best move that does most for the mover's store: at once, and then within three turns.
fn most_promising(round: &Round, value: &mut KnownValue) -> Result<Vec<Pit>, Cancelled> {
    let turns = best_first(round.next_turns().collect(), &|turn| {
        let scorer = Scorer::new(round, turn.seat);
        [0, 2].map(|later| scorer.after_turns(round.rules(), &turn.after, later))
    });
    Ok(value.first_keeping(&turns)?.into_iter().collect())
}

/// Where no side gains, neither loses by a repetition. So both can follow the shortest way to progress that keeps the
/// value, which a breadth-first search finds.
fn shortest_way(round: &Round, value: &mut KnownValue) -> Result<Vec<Pit>, Cancelled> {
    let repeats = |turn: &Turn| turn.after.to_move().is_some_and(|seat| round.has_had(turn.after.pits(), seat));
    let (mut queue, mut seen) = (VecDeque::new(), HashSet::new());
    let (mut way, mut position) = (Vec::new(), *round.position());
    loop {
        for turn in most_seeds_first(position.next_turns(round.rules()).collect()) {
            let longer = [&way[..], &[turn.pit]].concat();
            if !is_progress(&turn) && !repeats(&turn) {
                queue.extend(seen.insert(turn.after).then_some((longer, turn)));
            } else if value.is_kept_by(&turn)? {
                return Ok(longer);
            }
        }
        (way, position) = loop {
            // If no way is left, play can only enter a cycle. Once it is on the cycle, going round it is progress.
            let Some((way, turn)) = queue.pop_front() else { return most_promising(round, value) };
            if value.is_kept_by(&turn)? {
                break (way, turn.after);
            }
        };
    }
}
