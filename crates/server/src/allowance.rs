//! The limits on each client address: its requests, its new tables and its open connections.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::refusal::Refusal;
use crate::{limits, lock};

pub struct Allowances {
    requests: DefaultKeyedRateLimiter<IpAddr>,
    /// The time at which each address has its whole allowance of tables again. `governor` does not keep this limit,
    /// because it cannot undo a charge.
    tables_regained_at: Mutex<HashMap<IpAddr, Instant>>,
    most_tables: u32,
    most_connections: u32,
    connections: Mutex<HashMap<IpAddr, u32>>,
}

/// An open connection, which counts against its address until this is dropped.
pub struct CountedConnection {
    allowances: Arc<Allowances>,
    network: IpAddr,
}

/// New tables that count against an address. They stop counting when this is dropped, unless it was kept.
#[derive(Default)]
#[must_use]
pub struct Charge(Option<(Arc<Allowances>, IpAddr, Duration)>);

impl Allowances {
    pub fn new(people: u32) -> Arc<Self> {
        let each = (Duration::from_secs(1) / people.max(1) / limits::REQUESTS_A_SECOND).max(Duration::from_nanos(1));
        let burst = NonZeroU32::new(people.saturating_mul(limits::REQUESTS_AT_ONCE)).unwrap_or(NonZeroU32::MIN);
        Arc::new(Self {
            requests: RateLimiter::keyed(Quota::with_period(each).expect("the period is not zero").allow_burst(burst)),
            tables_regained_at: Mutex::default(),
            most_tables: people.saturating_mul(limits::TABLES_AN_HOUR).max(1),
            most_connections: people.saturating_mul(limits::CONNECTIONS),
            connections: Mutex::default(),
        })
    }

    pub fn request(&self, address: IpAddr) -> Result<(), Refusal> {
        self.requests.check_key(&network(address)).or(Err(Refusal::TooManyRequests))
    }

    pub fn charge_tables(self: &Arc<Self>, address: IpAddr, count: usize) -> Result<Charge, Refusal> {
        let (network, mut regained_at) = (network(address), lock(&self.tables_regained_at));
        let (now, each) = (Instant::now(), Duration::from_hours(1) / self.most_tables);
        let cost = each * count as u32;
        let after = regained_at.get(&network).map_or(now, |&before| before.max(now)) + cost;
        if after > now + each * self.most_tables {
            return Err(Refusal::TooManyTables);
        }
        regained_at.insert(network, after);
        Ok(Charge(Some((Arc::clone(self), network, cost))))
    }

    pub fn connect(self: &Arc<Self>, address: IpAddr) -> Result<CountedConnection, Refusal> {
        let (network, mut connections) = (network(address), lock(&self.connections));
        let open = connections.entry(network).or_default();
        if *open >= self.most_connections {
            return Err(Refusal::TooManyConnections);
        }
        *open += 1;
        Ok(CountedConnection { allowances: Arc::clone(self), network })
    }

    /// Frees the memory for addresses that have their whole allowance again.
    pub fn forget_idle_addresses(&self) {
        self.requests.retain_recent();
        lock(&self.tables_regained_at).retain(|_, regained_at| *regained_at > Instant::now());
        lock(&self.connections).retain(|_, open| *open > 0);
    }
}

impl Charge {
    /// Call this once the tables are on disk, in a task that goes on if the client hangs up.
    pub fn keep(mut self) {
        self.0 = None;
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        if let Some((allowances, network, cost)) = self.0.take() {
            lock(&allowances.tables_regained_at).entry(network).and_modify(|regained_at| *regained_at -= cost);
        }
    }
}

impl Drop for CountedConnection {
    fn drop(&mut self) {
        lock(&self.allowances.connections).entry(self.network).and_modify(|open| *open -= 1);
    }
}

/// The address that a client is counted under. A whole IPv6 /64 counts as one, because one subscriber has all of it.
pub fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_opens_its_share_of_tables_and_a_refusal_costs_none() {
        let allowances = Allowances::new(2);
        let charge = |count| allowances.charge_tables(Ipv6Addr::LOCALHOST.into(), count);
        let undecided = charge(20).unwrap();
        assert!(charge(1).is_err());
        drop(undecided);
        let open = |count| charge(count).map(Charge::keep).is_ok();
        assert_eq!([21, 18, 3, 2, 1].map(open), [false, true, false, true, false]);
    }

    #[test]
    fn addresses_of_one_network_share_an_account() {
        let of = |text: &str| network(text.parse().unwrap());
        assert_eq!(of("2001:db8::1"), of("2001:db8::ffff:2"));
        assert_ne!(of("2001:db8::1"), of("2001:db8:0:1::1"));
        assert_eq!(of("::ffff:192.0.2.1"), of("192.0.2.1"));
        assert_ne!(of("::ffff:192.0.2.1"), of("::ffff:192.0.2.2"));
    }

    #[test]
    fn only_idle_addresses_are_forgotten() {
        let allowances = Allowances::new(1);
        let _held = allowances.connect("192.0.2.1".parse().unwrap()).unwrap();
        drop(allowances.connect("192.0.2.2".parse().unwrap()));
        allowances.forget_idle_addresses();
        assert_eq!(lock(&allowances.connections).len(), 1);
    }
}
