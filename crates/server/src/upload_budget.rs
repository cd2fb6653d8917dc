//! The memory for large request bodies, shared among addresses.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use tokio::sync::watch;

use crate::lock;
use crate::refusal::Refusal;

/// A body counts for the bytes that have arrived. When there are too many, the address that holds the
/// most loses one: the upload that has been silent longest, or else the newest body.
pub struct UploadBudget {
    capacity: usize,
    /// Numbers the bodies, and orders their growth.
    clock: AtomicU64,
    bodies: Mutex<Bodies>,
}

#[derive(Default)]
struct Bodies {
    bytes: usize,
    each: HashMap<u64, Body>,
}

struct Body {
    network: IpAddr,
    bytes: usize,
    grew_at: u64,
    is_whole: bool,
    /// Dropping it tells the request.
    _kept: watch::Sender<()>,
}

/// One body's part of the budget, until it is dropped.
pub struct Space {
    budget: Arc<UploadBudget>,
    id: u64,
    kept: watch::Receiver<()>,
}

impl UploadBudget {
    pub fn new(capacity: usize) -> Arc<Self> {
        Arc::new(Self { capacity, clock: AtomicU64::new(0), bodies: Mutex::default() })
    }

    pub fn enter(self: &Arc<Self>, network: IpAddr) -> Space {
        let (id, (sender, kept)) = (self.tick(), watch::channel(()));
        lock(&self.bodies).each.insert(id, Body { network, bytes: 0, grew_at: id, is_whole: false, _kept: sender });
        Space { budget: Arc::clone(self), id, kept }
    }

    fn tick(&self) -> u64 {
        self.clock.fetch_add(1, Ordering::Relaxed)
    }
}

impl Space {
    pub fn grow_to(&self, bytes: usize) {
        let bodies = &mut *lock(&self.budget.bodies);
        let Some(body) = bodies.each.get_mut(&self.id) else { return };
        bodies.bytes += bytes - body.bytes;
        (body.bytes, body.grew_at) = (bytes, self.budget.tick());
        while bodies.bytes > self.budget.capacity
            && let Some(id) = bodies.first_to_go()
        {
            bodies.remove(id);
        }
    }

    pub fn finish(&self) {
        lock(&self.budget.bodies).each.entry(self.id).and_modify(|body| body.is_whole = true);
    }

    /// Waits until this body has had to make room for another.
    pub async fn lost(&self) -> Refusal {
        let _closed = self.kept.clone().changed().await;
        Refusal::Busy
    }
}

impl Drop for Space {
    fn drop(&mut self) {
        lock(&self.budget.bodies).remove(self.id);
    }
}

impl Bodies {
    fn remove(&mut self, id: u64) {
        self.bytes -= self.each.remove(&id).map_or(0, |body| body.bytes);
    }

    fn first_to_go(&self) -> Option<u64> {
        let mut held: HashMap<IpAddr, usize> = HashMap::new();
        self.each.values().for_each(|body| *held.entry(body.network).or_default() += body.bytes);
        let large = self.each.iter().filter(|(_, body)| body.bytes > 0);
        let silence = |body: &Body| (!body.is_whole).then_some(Reverse(body.grew_at));
        large.max_by_key(|(_, body)| (held[&body.network], silence(body), body.grew_at)).map(|(&id, _)| id)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn upload(budget: &Arc<UploadBudget>, address: u8, bytes: usize) -> Space {
        let space = budget.enter([192, 0, 2, address].into());
        space.grow_to(bytes);
        space
    }

    fn are_lost<const COUNT: usize>(spaces: [&Space; COUNT]) -> [bool; COUNT] {
        spaces.map(|space| space.lost().now_or_never().is_some())
    }

    #[test]
    fn the_address_with_the_most_loses_its_longest_silent_upload() {
        let budget = UploadBudget::new(10);
        let [other, small, first, second] =
            [(2, 2), (1, 0), (1, 3), (1, 4)].map(|(it, bytes)| upload(&budget, it, bytes));
        first.grow_to(4);
        let newcomer = upload(&budget, 1, 1);
        assert_eq!(are_lost([&other, &small, &first, &second, &newcomer]), [false, false, false, true, false]);
    }

    #[test]
    fn whole_bodies_give_way_to_other_addresses_but_not_to_their_own() {
        let budget = UploadBudget::new(10);
        let [first, second] = [5, 5].map(|bytes| upload(&budget, 1, bytes));
        first.finish();
        second.finish();
        assert_eq!(are_lost([&upload(&budget, 1, 1), &first, &second]), [true, false, false]);
        assert_eq!(are_lost([&upload(&budget, 2, 1), &first, &second]), [false, false, true]);
        drop((first, second));
        assert_eq!(lock(&budget.bodies).bytes, 0);
    }
}
