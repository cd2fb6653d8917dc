//! A queue that shares the solvers' time equally among client addresses.
//!
//! A *turn* is the right to use one solver. A *place* is room for one request to wait for a turn.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use crate::lock;
use crate::refusal::Refusal;

/// The sender of a request, and how urgent the request is.
#[derive(Clone, Copy)]
pub struct Requester {
    pub network: IpAddr,
    /// Whether the same address's other requests go first. This lets a class play while some pupils review.
    pub can_wait: bool,
}

/// The next turn goes to the address that has used the least time. An address has no limit of its own,
/// so a class may fill the queue while no one else needs it.
pub struct FairQueue(Arc<Mutex<State>>);

struct State {
    free_turns: usize,
    turns: usize,
    places: usize,
    /// The requests that wait for a turn, oldest first.
    waiting: Vec<Waiter>,
    /// The solver time that each address has used, if that is more than `baseline`.
    used: HashMap<IpAddr, Duration>,
    /// The time used by the address that was served last. A new address starts from here, so it cannot save time up.
    baseline: Duration,
}

struct Waiter {
    requester: Requester,
    wake: oneshot::Sender<Turn>,
}

/// The right to use a solver. When it is dropped, its duration is added to the time that its address has used.
pub struct Turn {
    state: Arc<Mutex<State>>,
    network: IpAddr,
    began: Instant,
}

impl FairQueue {
    /// Makes a queue in which `turns` requests run at once, and `places` more can wait.
    pub fn new(turns: usize, places: usize) -> Self {
        let (waiting, used, baseline) = Default::default();
        Self(Arc::new(Mutex::new(State { free_turns: turns, turns, places, waiting, used, baseline })))
    }

    /// Waits for a turn. If the queue is full, the address with the most waiting requests has its last one refused.
    pub async fn turn(&self, requester: Requester) -> Result<Turn, Refusal> {
        let (wake, woken) = oneshot::channel();
        lock(&self.0).waiting.push(Waiter { requester, wake });
        grant_next_turn(&self.0);
        woken.await.or(Err(Refusal::Busy))
    }
}

fn grant_next_turn(shared: &Arc<Mutex<State>>) {
    let next = lock(shared).next();
    if let Some(Waiter { requester, wake }) = next {
        // If the client has just hung up, this drops the turn, which passes it to the next request.
        let _ = wake.send(Turn { state: Arc::clone(shared), network: requester.network, began: Instant::now() });
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        lock(&self.state).finish(self.network, self.began.elapsed());
        grant_next_turn(&self.state);
    }
}

impl State {
    fn used_by(&self, network: IpAddr) -> Duration {
        self.used.get(&network).copied().unwrap_or(self.baseline)
    }

    /// Takes out the next waiter if a turn is free. If too many are left, it drops one, which refuses that request.
    fn next(&mut self) -> Option<Waiter> {
        self.waiting.retain(|waiter| !waiter.wake.is_closed());
        let next = self.next_to_serve().filter(|_| self.free_turns > 0).map(|index| self.waiting.remove(index));
        if let Some(waiter) = &next {
            self.free_turns -= 1;
            self.baseline = self.used_by(waiter.requester.network);
            self.used.retain(|_, used| *used > self.baseline);
        }
        if self.waiting.len() > self.places {
            self.next_to_refuse().map(|index| self.waiting.remove(index));
        }
        next
    }

    fn next_to_serve(&self) -> Option<usize> {
        let requesters = self.waiting.iter().map(|waiter| waiter.requester);
        let network = requesters.clone().min_by_key(|requester| self.used_by(requester.network))?.network;
        let line = requesters.enumerate().filter(|(_, requester)| requester.network == network);
        line.min_by_key(|(_, requester)| requester.can_wait).map(|(index, _)| index)
    }

    fn next_to_refuse(&self) -> Option<usize> {
        let mut lengths: HashMap<IpAddr, usize> = HashMap::new();
        let requesters = self.waiting.iter().map(|waiter| waiter.requester);
        requesters.clone().for_each(|requester| *lengths.entry(requester.network).or_default() += 1);
        let rank = |requester: &Requester| (lengths[&requester.network], requester.can_wait);
        requesters.enumerate().max_by_key(|(_, requester)| rank(requester)).map(|(index, _)| index)
    }

    fn finish(&mut self, network: IpAddr, spent: Duration) {
        self.free_turns += 1;
        self.used.insert(network, self.used_by(network) + spent);
        if self.free_turns == self.turns && self.waiting.is_empty() {
            self.used.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::BoxFuture;

    use super::*;

    type Asking<'queue> = BoxFuture<'queue, Result<Turn, Refusal>>;

    /// A letter stands for an address. A lower-case letter is a request that can wait.
    fn requester(letter: char) -> Requester {
        let network = [192, 0, 2, letter.to_ascii_uppercase() as u8].into();
        Requester { network, can_wait: letter.is_lowercase() }
    }

    fn hold(queue: &FairQueue, letter: char) -> Turn {
        queue.turn(requester(letter)).now_or_never().unwrap().unwrap()
    }

    /// The order in which these requests are served while the address `A` holds the only turn. Each turn of `A` takes a
    /// minute, and any other turn takes a second. A refusal is shown as `-`.
    fn served(places: usize, letters: &str) -> String {
        let queue = FairQueue::new(1, places);
        let mut turn = Some(hold(&queue, 'A'));
        let mut asking: Vec<(char, Asking)> =
            letters.chars().map(|it| (it, queue.turn(requester(it)).boxed())).collect();
        let mut order = String::new();
        for _ in 0..letters.len() + 2 {
            let mut next = None;
            asking.retain_mut(|(letter, future)| {
                let Some(outcome) = future.now_or_never() else { return true };
                order.push(if outcome.is_ok() { *letter } else { '-' });
                next = outcome.ok().or(next.take());
                false
            });
            if let Some(mut turn) = turn.take().or(next) {
                turn.began -= Duration::from_secs(if turn.network == requester('A').network { 60 } else { 1 });
            }
        }
        order
    }

    #[test]
    fn time_is_shared_among_addresses_however_many_requests_each_has() {
        assert_eq!(served(9, "AAAB"), "BAAA");
        assert_eq!(served(9, "AABBBC"), "BCBBAA");
    }

    #[test]
    fn within_an_address_what_can_wait_does() {
        assert_eq!(served(9, "aaA"), "Aaa");
        assert_eq!(served(9, "bC"), "bC");
    }

    #[test]
    fn a_full_queue_turns_away_the_address_that_fills_it() {
        assert_eq!(served(3, "AAAAB").replace('-', ""), "BAA");
        assert_eq!(served(3, "aaaA").replace('-', ""), "Aaa");
        assert_eq!(served(2, "BCD"), "-BC");
    }

    #[test]
    fn a_client_that_hangs_up_frees_its_place_and_its_turn_and_is_forgotten() {
        let queue = FairQueue::new(1, 1);
        let turn = hold(&queue, 'A');
        assert!(queue.turn(requester('B')).now_or_never().is_none());
        let mut waiting = queue.turn(requester('C')).boxed();
        assert!((&mut waiting).now_or_never().is_none());
        drop(turn);
        drop(waiting);
        drop(hold(&queue, 'D'));
        assert!(lock(&queue.0).used.is_empty());
    }
}
