//! Reviews tournament games on a thread of the lowest priority, with a solver that nothing else uses.
//!
//! The shortest round is reviewed first. A review stops when a round of less than half its length arrives, and begins
//! again later, so a very long round holds up no others.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock, Weak, mpsc};

use baawa_engine::{Cancelled, Solver};
use baawa_rules::Round;
use thread_priority::ThreadPriority;

use crate::tournament::lessons::Findings;

/// The place in which a review's findings appear. Dropping it cancels the review.
pub type ReviewSlot = OnceLock<Findings>;

/// No lock is shared with the thread, because a busy machine may leave the thread waiting while it holds one.
pub struct Reviewer {
    arrivals: mpsc::Sender<(Round, Weak<ReviewSlot>)>,
    /// The fewest moves in any round that has arrived since the present review began.
    shortest_arrival: Arc<AtomicUsize>,
}

impl Reviewer {
    pub fn start() -> std::io::Result<Self> {
        let (arrivals, queue) = mpsc::channel();
        let shortest_arrival = Arc::new(AtomicUsize::new(usize::MAX));
        let shortest = Arc::clone(&shortest_arrival);
        std::thread::Builder::new().name("reviewer".to_owned()).spawn(move || {
            if let Err(error) = ThreadPriority::Min.set_for_current() {
                tracing::warn!(%error, "cannot lower the priority of reviews");
            }
            work(&queue, &shortest, Findings::of);
        })?;
        Ok(Self { arrivals, shortest_arrival })
    }

    pub fn submit(&self, round: Round, slot: Weak<ReviewSlot>) {
        let moves = round.turns().len();
        let _ = self.arrivals.send((round, slot));
        self.shortest_arrival.fetch_min(moves, Ordering::SeqCst);
    }
}

fn work(
    queue: &mpsc::Receiver<(Round, Weak<ReviewSlot>)>,
    shortest_arrival: &Arc<AtomicUsize>,
    mut review: impl FnMut(&Round, &mut Solver) -> Result<Findings, Cancelled>,
) {
    let (mut solver, mut waiting) = (Solver::new(), Vec::new());
    loop {
        shortest_arrival.store(usize::MAX, Ordering::SeqCst);
        waiting.extend(queue.try_iter());
        waiting.sort_by_key(|(round, _)| std::cmp::Reverse(round.turns().len()));
        let Some((round, slot)) = waiting.pop().or_else(|| queue.recv().ok()) else { return };
        let (moves, shortest, wanted) = (round.turns().len(), Arc::clone(shortest_arrival), slot.clone());
        solver.cancel_when(move |_| shortest.load(Ordering::SeqCst) < moves / 2 || wanted.strong_count() == 0);
        match (catch_unwind(AssertUnwindSafe(|| review(&round, &mut solver))), slot.upgrade()) {
            (Ok(Ok(findings)), Some(slot)) => drop(slot.set(findings)),
            (Ok(Err(_cancelled)), Some(_)) => waiting.push((round, slot)),
            (Ok(_), None) => {}
            // A panic costs only its own review, but it may have left the solver in a wrong state.
            (Err(_), _) => solver = Solver::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use baawa_rules::{Players, Position, Rules};

    use super::*;

    fn round_of(moves: usize) -> Round {
        let mut round = Round::new(Position::start(Players::Two), Rules::default());
        for _ in 0..moves {
            let pit = round.legal_moves().next().unwrap();
            round.play(pit).unwrap();
        }
        round
    }

    /// Submits rounds of these lengths, and returns the lengths in the order in which their reviews began.
    /// `usize::MAX` is added for each that was never finished.
    /// `interrupt` is called as the first review begins.
    fn order_of(lengths: &[usize], interrupt: impl FnOnce(Reviewer)) -> Vec<usize> {
        let (arrivals, queue) = mpsc::channel();
        let shortest = Arc::new(AtomicUsize::new(usize::MAX));
        let reviewer = Reviewer { arrivals, shortest_arrival: Arc::clone(&shortest) };
        let slots: Vec<Arc<ReviewSlot>> = lengths.iter().map(|_| Arc::default()).collect();
        lengths.iter().zip(&slots).for_each(|(&moves, slot)| reviewer.submit(round_of(moves), Arc::downgrade(slot)));
        let (mut first, mut order) = (Some((interrupt, reviewer)), Vec::new());
        work(&queue, &shortest, |round, solver| {
            order.push(round.turns().len());
            if let Some((interrupt, reviewer)) = first.take() {
                interrupt(reviewer);
            }
            Findings::of(round, solver)
        });
        let unfinished = slots.iter().filter(|slot| slot.get().is_none()).count();
        order.extend(std::iter::repeat_n(usize::MAX, unfinished));
        order
    }

    #[test]
    fn a_long_review_gives_way_to_a_short_one_and_is_finished_afterwards() {
        let short = Arc::new(ReviewSlot::new());
        let order = order_of(&[7, 6], |reviewer| {
            reviewer.submit(round_of(2), Arc::downgrade(&short));
        });
        assert_eq!(order, [6, 2, 6, 7]);
        assert!(short.get().is_some());
    }

    #[test]
    fn a_panic_costs_only_its_own_review() {
        assert_eq!(order_of(&[1, 2], |_| panic!("a bug")), [1, 2, usize::MAX]);
    }
}
