//! The limits on each client address: its requests, its new tables and its open connections.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::refusal::Refusal;
use crate::{limits, lock};

pub struct Allowances {
    requests: DefaultKeyedRateLimiter<IpAddr>,
    tables: DefaultKeyedRateLimiter<IpAddr>,
    most_connections: u32,
    connections: Mutex<HashMap<IpAddr, u32>>,
}

/// An open connection, which counts against its address until this is dropped.
pub struct CountedConnection {
    allowances: Arc<Allowances>,
    network: IpAddr,
}

impl Allowances {
    pub fn new(people: u32) -> Arc<Self> {
        let limiter = |at_once: u32, regained: u32, every: Duration| {
            let each = (every / people.max(1) / regained).max(Duration::from_nanos(1));
            let burst = NonZeroU32::new(people.saturating_mul(at_once)).unwrap_or(NonZeroU32::MIN);
            RateLimiter::keyed(Quota::with_period(each).expect("the period is not zero").allow_burst(burst))
        };
        Arc::new(Self {
            requests: limiter(limits::REQUESTS_AT_ONCE, limits::REQUESTS_A_SECOND, Duration::from_secs(1)),
            tables: limiter(limits::TABLES_AN_HOUR, limits::TABLES_AN_HOUR, Duration::from_hours(1)),
            most_connections: people.saturating_mul(limits::CONNECTIONS),
            connections: Mutex::default(),
        })
    }

    pub fn request(&self, address: IpAddr) -> Result<(), Refusal> {
        self.requests.check_key(&network(address)).or(Err(Refusal::TooManyRequests))
    }

    pub fn open_tables(&self, address: IpAddr, count: NonZeroU32) -> Result<(), Refusal> {
        let checked = self.tables.check_key_n(&network(address), count);
        checked.ok().and_then(Result::ok).ok_or(Refusal::TooManyTables)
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
        self.tables.retain_recent();
        lock(&self.connections).retain(|_, open| *open > 0);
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
        let open = |count| allowances.open_tables(Ipv6Addr::LOCALHOST.into(), NonZeroU32::new(count).unwrap()).is_ok();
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
