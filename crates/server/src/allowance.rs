//! What each address may use: requests, new tables and connections.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use crate::refusal::Refusal;
use crate::{limits, lock};

pub struct Allowances {
    people: u32,
    accounts: Mutex<HashMap<IpAddr, Account>>,
}

struct Account {
    requests: Bucket,
    tables: Bucket,
    connections: u32,
}

/// One open connection, counted against its address until dropped.
pub struct Lease {
    allowances: Arc<Allowances>,
    address: IpAddr,
}

impl Allowances {
    pub fn new(people: u32) -> Arc<Self> {
        Arc::new(Self { people, accounts: Mutex::default() })
    }

    pub fn request(&self, address: IpAddr) -> Result<(), Refusal> {
        self.with(address, |account| account.requests.take(1.0, Instant::now())).ok_or(Refusal::TooManyRequests)
    }

    pub fn open_tables(&self, address: IpAddr, count: u32) -> Result<(), Refusal> {
        self.with(address, |account| account.tables.take(count.into(), Instant::now())).ok_or(Refusal::TooManyTables)
    }

    pub fn connect(self: &Arc<Self>, address: IpAddr) -> Result<Lease, Refusal> {
        self.with(address, |account| {
            if account.connections >= self.people.saturating_mul(limits::CONNECTIONS) {
                return Err(Refusal::TooManyConnections);
            }
            account.connections += 1;
            Ok(Lease { allowances: Arc::clone(self), address })
        })
    }

    /// Forgets the addresses that owe nothing.
    pub fn sweep(&self) {
        let now = Instant::now();
        lock(&self.accounts).retain(|_, account| {
            account.connections > 0 || !account.requests.is_full(now) || !account.tables.is_full(now)
        });
    }

    fn with<T>(&self, address: IpAddr, change: impl FnOnce(&mut Account) -> T) -> T {
        let people = f64::from(self.people);
        change(lock(&self.accounts).entry(household(address)).or_insert_with(|| Account {
            requests: Bucket::new(people * limits::REQUESTS_AT_ONCE, people * limits::REQUESTS_A_SECOND),
            tables: Bucket::new(people * limits::TABLES_AN_HOUR, people * limits::TABLES_AN_HOUR / 3600.0),
            connections: 0,
        }))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.allowances.with(self.address, |account| account.connections -= 1);
    }
}

/// One subscriber has a whole /64 of IPv6 addresses to choose from.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// A token bucket.
struct Bucket {
    capacity: f64,
    refill_a_second: f64,
    level: f64,
    measured: Instant,
}

impl Bucket {
    fn new(capacity: f64, refill_a_second: f64) -> Self {
        Self { capacity, refill_a_second, level: capacity, measured: Instant::now() }
    }

    fn level_at(&self, now: Instant) -> f64 {
        self.capacity.min(self.level + (now - self.measured).as_secs_f64() * self.refill_a_second)
    }

    fn is_full(&self, now: Instant) -> bool {
        self.level_at(now) >= self.capacity
    }

    fn take(&mut self, amount: f64, now: Instant) -> Option<()> {
        let left = self.level_at(now) - amount;
        (left >= 0.0).then(|| (self.level, self.measured) = (left, now))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_bucket_refills_at_its_rate_up_to_its_capacity() {
        let mut bucket = Bucket::new(10.0, 2.0);
        let start = Instant::now();
        let after = |seconds| start + Duration::from_secs(seconds);
        assert!(bucket.take(10.0, start).is_some());
        assert!(bucket.take(3.0, after(1)).is_none());
        assert!(bucket.take(2.0, after(1)).is_some());
        assert!(bucket.take(11.0, after(100)).is_none());
        assert!(bucket.is_full(after(100)));
    }

    #[test]
    fn addresses_of_one_household_share_an_account() {
        let of = |text: &str| household(text.parse().unwrap());
        assert_eq!(of("2001:db8::1"), of("2001:db8::ffff:2"));
        assert_ne!(of("2001:db8::1"), of("2001:db8:0:1::1"));
        assert_eq!(of("::ffff:192.0.2.1"), of("192.0.2.1"));
        assert_ne!(of("::ffff:192.0.2.1"), of("::ffff:192.0.2.2"));
    }

    #[test]
    fn a_sweep_keeps_only_the_addresses_that_owe_something() {
        let allowances = Allowances::new(1);
        let _held = allowances.connect("192.0.2.1".parse().unwrap()).unwrap();
        drop(allowances.connect("192.0.2.2".parse().unwrap()));
        allowances.sweep();
        assert_eq!(lock(&allowances.accounts).len(), 1);
    }
}
