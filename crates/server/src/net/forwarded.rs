//! The address of a client behind a proxy.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;

/// Reads the last entry of `X-Forwarded-For`, which the proxy wrote. A client can forge the earlier entries.
pub fn client(headers: &HeaderMap) -> Option<IpAddr> {
    let last = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes().rsplit(|&byte| byte == b',').next()?;
    let last = str::from_utf8(last).ok()?.trim();
    let host = last.strip_prefix('[').and_then(|rest| rest.split_once(']')).map_or(last, |(host, _port)| host);
    let host = host.split_once('%').map_or(host, |(host, _zone)| host);
    host.parse().ok().or_else(|| last.parse().ok().as_ref().map(SocketAddr::ip))
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    fn client_in(header: &[u8]) -> Option<String> {
        let mut headers = HeaderMap::new();
        headers.append("x-forwarded-for", HeaderValue::from_static("198.51.100.1"));
        headers.append("x-forwarded-for", HeaderValue::from_bytes(header).unwrap());
        client(&headers).map(|address| address.to_string())
    }

    #[test]
    fn an_address_is_read_with_or_without_brackets_port_and_zone() {
        for entry in ["fe80::1", "[fe80::1]", "[fe80::1]:443", "fe80::1%eth0", "[fe80::1%2]:443"] {
            assert_eq!(client_in(entry.as_bytes()).as_deref(), Some("fe80::1"), "{entry}");
        }
        assert_eq!(client_in(b"192.0.2.1:443").as_deref(), Some("192.0.2.1"));
    }

    #[test]
    fn nothing_that_the_client_wrote_counts() {
        assert_eq!(client_in(b"\xFF, 198.51.100.2, 192.0.2.1").as_deref(), Some("192.0.2.1"));
        assert_eq!(client_in(b"198.51.100.2, unknown"), None);
    }
}
