//! The memory for large request bodies, shared among client addresses.
//!
//! A body counts for the bytes that have arrived. When the total is over the budget, the address that holds the most
//! bytes has a body evicted: its upload that has been silent longest, or else its newest complete body.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;

use tokio::sync::watch;

use crate::lock;
use crate::refusal::Refusal;

pub struct UploadBudget {
    capacity: usize,
    bodies: Mutex<Bodies>,
}

#[derive(Default)]
struct Bodies {
    bytes: usize,
    by_id: HashMap<u64, Body>,
    /// Counts up whenever a body begins or grows. It gives the bodies their ids and their `grew_at`.
    clock: u64,
}

struct Body {
    network: IpAddr,
    bytes: usize,
    grew_at: u64,
    is_complete: bool,
    /// Dropping this tells the request that its body was evicted.
    _kept: watch::Sender<()>,
}

/// One request's body, which counts against the budget until this is dropped.
pub struct Upload<'a> {
    budget: &'a UploadBudget,
    id: u64,
    kept: watch::Receiver<()>,
}

impl UploadBudget {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, bodies: Mutex::default() }
    }

    pub fn begin(&self, network: IpAddr) -> Upload<'_> {
        let mut bodies = lock(&self.bodies);
        bodies.clock += 1;
        let (id, (sender, kept)) = (bodies.clock, watch::channel(()));
        bodies.by_id.insert(id, Body { network, bytes: 0, grew_at: id, is_complete: false, _kept: sender });
        Upload { budget: self, id, kept }
    }
}

impl Upload<'_> {
    pub fn grow_to(&self, bytes: usize) {
        let bodies = &mut *lock(&self.budget.bodies);
        let Some(body) = bodies.by_id.get_mut(&self.id) else { return };
        bodies.clock += 1;
        bodies.bytes += bytes - body.bytes;
        (body.bytes, body.grew_at) = (bytes, bodies.clock);
        while bodies.bytes > self.budget.capacity
            && let Some(id) = bodies.next_to_evict()
        {
            bodies.remove(id);
        }
    }

    pub fn finish(&self) {
        lock(&self.budget.bodies).by_id.entry(self.id).and_modify(|body| body.is_complete = true);
    }

    /// Waits until this body is evicted to make room for another.
    pub async fn evicted(&self) -> Refusal {
        let _closed = self.kept.clone().changed().await;
        Refusal::Busy
    }
}

impl Drop for Upload<'_> {
    fn drop(&mut self) {
        lock(&self.budget.bodies).remove(self.id);
    }
}

impl Bodies {
    fn remove(&mut self, id: u64) {
        self.bytes -= self.by_id.remove(&id).map_or(0, |body| body.bytes);
    }

    fn next_to_evict(&self) -> Option<u64> {
        let mut held: HashMap<IpAddr, usize> = HashMap::new();
        self.by_id.values().for_each(|body| *held.entry(body.network).or_default() += body.bytes);
        let large = self.by_id.iter().filter(|(_, body)| body.bytes > 0);
        let silence = |body: &Body| (!body.is_complete).then_some(Reverse(body.grew_at));
        large.max_by_key(|(_, body)| (held[&body.network], silence(body), body.grew_at)).map(|(&id, _)| id)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn upload(budget: &UploadBudget, address: u8, bytes: usize) -> Upload<'_> {
        let upload = budget.begin([192, 0, 2, address].into());
        upload.grow_to(bytes);
        upload
    }

    fn are_evicted<const COUNT: usize>(uploads: [&Upload; COUNT]) -> [bool; COUNT] {
        uploads.map(|upload| upload.evicted().now_or_never().is_some())
    }

    #[test]
    fn the_address_with_the_most_loses_its_longest_silent_upload() {
        let budget = UploadBudget::new(10);
        let [other, small, first, second] =
            [(2, 2), (1, 0), (1, 3), (1, 4)].map(|(it, bytes)| upload(&budget, it, bytes));
        first.grow_to(4);
        let newcomer = upload(&budget, 1, 1);
        assert_eq!(are_evicted([&other, &small, &first, &second, &newcomer]), [false, false, false, true, false]);
    }

    #[test]
    fn whole_bodies_give_way_to_other_addresses_but_not_to_their_own() {
        let budget = UploadBudget::new(10);
        let [first, second] = [5, 5].map(|bytes| upload(&budget, 1, bytes));
        first.finish();
        second.finish();
        assert_eq!(are_evicted([&upload(&budget, 1, 1), &first, &second]), [true, false, false]);
        assert_eq!(are_evicted([&upload(&budget, 2, 1), &first, &second]), [false, false, true]);
        drop((first, second));
        assert_eq!(lock(&budget.bodies).bytes, 0);
    }
}
