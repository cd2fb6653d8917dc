//! A queue in which every address has an equal claim on the solvers' time.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use crate::lock;
use crate::refusal::Refusal;

/// Whose request it is.
#[derive(Clone, Copy)]
pub struct Claim {
    pub network: IpAddr,
    /// It lets the same address's other requests go first, so that a class can play while some of it reviews.
    pub can_wait: bool,
}

/// The next turn goes to the address that has used the least time. An address has no limit of its own,
/// so a class may fill the queue while no one else needs it.
pub struct FairQueue(Arc<Mutex<State>>);

struct State {
    free_turns: usize,
    turns: usize,
    places: usize,
    /// Oldest first.
    waiting: Vec<Waiter>,
    /// The time that each address has used, where that is more than `clock`.
    used: HashMap<IpAddr, Duration>,
    /// What the address that was served last had used. A newcomer begins there, with nothing saved up.
    clock: Duration,
}

struct Waiter {
    claim: Claim,
    wake: oneshot::Sender<Turn>,
}

/// The right to a solver. Its time is charged to its address when it is dropped.
pub struct Turn {
    state: Arc<Mutex<State>>,
    network: IpAddr,
    began: Instant,
}

impl FairQueue {
    /// For so many requests at work, and so many more waiting.
    pub fn new(turns: usize, places: usize) -> Self {
        let (waiting, used, clock) = Default::default();
        Self(Arc::new(Mutex::new(State { free_turns: turns, turns, places, waiting, used, clock })))
    }

    /// When the queue is full, the address with the most in it loses the last of them.
    pub async fn turn(&self, claim: Claim) -> Result<Turn, Refusal> {
        let (wake, woken) = oneshot::channel();
        lock(&self.0).waiting.push(Waiter { claim, wake });
        serve(&self.0);
        woken.await.or(Err(Refusal::Busy))
    }
}

fn serve(shared: &Arc<Mutex<State>>) {
    let next = lock(shared).next();
    if let Some(Waiter { claim, wake }) = next {
        // If the client has just hung up, dropping its turn serves the next.
        let _ = wake.send(Turn { state: Arc::clone(shared), network: claim.network, began: Instant::now() });
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        lock(&self.state).finish(self.network, self.began.elapsed());
        serve(&self.state);
    }
}

impl State {
    fn used_by(&self, network: IpAddr) -> Duration {
        self.used.get(&network).copied().unwrap_or(self.clock)
    }

    /// Takes out the waiter whose turn it is, if one is free, and refuses any that has no place.
    fn next(&mut self) -> Option<Waiter> {
        self.waiting.retain(|waiter| !waiter.wake.is_closed());
        let next = self.first_in_line().filter(|_| self.free_turns > 0).map(|index| self.waiting.remove(index));
        if let Some(waiter) = &next {
            self.free_turns -= 1;
            self.clock = self.used_by(waiter.claim.network);
            self.used.retain(|_, used| *used > self.clock);
        }
        if self.waiting.len() > self.places {
            self.last_in_longest_line().map(|index| self.waiting.remove(index));
        }
        next
    }

    fn first_in_line(&self) -> Option<usize> {
        let claims = self.waiting.iter().map(|waiter| waiter.claim);
        let network = claims.clone().min_by_key(|claim| self.used_by(claim.network))?.network;
        let line = claims.enumerate().filter(|(_, claim)| claim.network == network);
        line.min_by_key(|(_, claim)| claim.can_wait).map(|(index, _)| index)
    }

    fn last_in_longest_line(&self) -> Option<usize> {
        let mut lengths: HashMap<IpAddr, usize> = HashMap::new();
        let claims = self.waiting.iter().map(|waiter| waiter.claim);
        claims.clone().for_each(|claim| *lengths.entry(claim.network).or_default() += 1);
        claims.enumerate().max_by_key(|(_, claim)| (lengths[&claim.network], claim.can_wait)).map(|(index, _)| index)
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

    /// A letter is an address, and a small one is a request that can wait.
    fn claim(letter: char) -> Claim {
        let network = [192, 0, 2, letter.to_ascii_uppercase() as u8].into();
        Claim { network, can_wait: letter.is_lowercase() }
    }

    fn hold(queue: &FairQueue, letter: char) -> Turn {
        queue.turn(claim(letter)).now_or_never().unwrap().unwrap()
    }

    /// The order in which these are served behind a turn of the address `A`, each of whose turns takes a
    /// minute while any other takes a second. A refusal is `-`.
    fn served(places: usize, letters: &str) -> String {
        let queue = FairQueue::new(1, places);
        let mut turn = Some(hold(&queue, 'A'));
        let mut asking: Vec<(char, Asking)> = letters.chars().map(|it| (it, queue.turn(claim(it)).boxed())).collect();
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
                turn.began -= Duration::from_secs(if turn.network == claim('A').network { 60 } else { 1 });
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
        assert!(queue.turn(claim('B')).now_or_never().is_none());
        let mut waiting = queue.turn(claim('C')).boxed();
        assert!((&mut waiting).now_or_never().is_none());
        drop(turn);
        drop(waiting);
        drop(hold(&queue, 'D'));
        assert!(lock(&queue.0).used.is_empty());
    }
}
