//! The addresses at which people reach the server.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// The address to open on this computer.
pub fn local_url(bound: SocketAddr) -> String {
    match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => url(Ipv4Addr::LOCALHOST.into(), bound.port()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => url(Ipv6Addr::LOCALHOST.into(), bound.port()),
        address => url(address, bound.port()),
    }
}

/// The addresses that other devices can open, the likeliest first.
pub fn network_urls(bound: SocketAddr) -> Vec<String> {
    let addresses = match bound.ip() {
        address if address.is_loopback() => Vec::new(),
        address if address.is_unspecified() => {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
            let usable = interfaces.filter(|interface| !interface.is_loopback() && !interface.is_link_local());
            let mut usable: Vec<_> = usable.filter(|interface| bound.is_ipv6() || interface.ip().is_ipv4()).collect();
            usable.sort_by_key(|each| (!each.is_oper_up(), each.is_p2p(), sort_key(&each.name, each.ip())));
            usable.iter().map(if_addrs::Interface::ip).collect()
        }
        address => vec![address],
    };
    addresses.into_iter().map(|address| url(address, bound.port())).collect()
}

/// A key that sorts the likeliest address first. Phones use the Wi-Fi, never a bridge for containers or virtual
/// machines.
fn sort_key(interface: &str, address: IpAddr) -> impl Ord + use<> {
    let bridges = ["docker", "br-", "virbr", "veth", "vEthernet", "vmnet", "vboxnet", "VMware", "VirtualBox"];
    let is_bridge = bridges.iter().any(|prefix| interface.starts_with(prefix));
    (is_bridge, address.is_ipv6(), !matches!(address, IpAddr::V4(address) if address.is_private()))
}

fn url(address: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(address, port))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wildcard_is_opened_on_loopback() {
        assert_eq!(local_url("0.0.0.0:80".parse().unwrap()), "http://127.0.0.1:80/");
        assert_eq!(local_url("[::]:80".parse().unwrap()), "http://[::1]:80/");
    }

    #[test]
    fn only_an_address_past_loopback_is_offered_to_others() {
        assert!(network_urls("127.0.0.1:80".parse().unwrap()).is_empty());
        assert_eq!(network_urls("192.0.2.7:80".parse().unwrap()), ["http://192.0.2.7:80/"]);
        for url in network_urls("0.0.0.0:80".parse().unwrap()) {
            assert!(!url.contains("127.0.0.1") && !url.contains("0.0.0.0") && !url.contains('['), "{url}");
        }
    }

    #[test]
    fn the_wifi_comes_before_bridges_and_ipv6() {
        let mut found = [("docker0", "172.17.0.1"), ("wlan0", "2001:db8::1"), ("wlan0", "192.168.1.5")];
        found.sort_by_key(|(name, address)| sort_key(name, address.parse().unwrap()));
        assert_eq!(found.map(|(_, address)| address), ["192.168.1.5", "2001:db8::1", "172.17.0.1"]);
    }
}
