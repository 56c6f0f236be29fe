//! Which address a request comes from, when proxies stand in between.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::http::header::X_FORWARDED_FOR;
use ipnet::IpNet;

use crate::config::TrustedProxy;

/// Where a connection from the internet cannot come from: loopback, the private and link-local
/// networks, and the shared range that some hosts use between their routers and their apps.
const PRIVATE_NETWORKS: &str = "127.0.0.0/8 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 169.254.0.0/16 \
    100.64.0.0/10 ::1/128 fc00::/7 fe80::/10";

pub struct Proxies {
    trusted: Vec<IpNet>,
    are_default: bool,
}

impl Proxies {
    pub fn new(named: &[TrustedProxy]) -> Self {
        let network = |proxy: &TrustedProxy| match proxy {
            TrustedProxy::In(network) => Some(*network),
            TrustedProxy::None => None,
        };
        let trusted = match named {
            [] => PRIVATE_NETWORKS.split(' ').flat_map(str::parse).collect(),
            _ => named.iter().filter_map(network).collect(),
        };
        Self { trusted, are_default: named.is_empty() }
    }

    /// The nearest hop that is not a trusted proxy; a client can forge all that lie beyond it.
    pub fn client(&self, request: &HttpRequest) -> IpAddr {
        let lists = request.headers().get_all(X_FORWARDED_FOR).rev();
        // As bytes, so that what a client has put first cannot make a proxy's entry unreadable.
        let hops = lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','));
        let mut hops = hops.map(|hop| str::from_utf8(hop).unwrap_or_default().trim());
        let mut address = peer(request);
        while self.trusts(address) {
            let read = |hop: &str| {
                hop.parse::<IpAddr>().or_else(|_| hop.parse().map(|hop: SocketAddr| hop.ip())).ok()
            };
            let Some(hop) = hops.next().and_then(read) else { break };
            address = hop.to_canonical();
        }
        subscriber(address)
    }

    /// The request's peer, if it is trusted only by default. It may then be no proxy at all, but a
    /// client on the private network, or a port forward, that lets through a forged header.
    pub fn presumed(&self, request: &HttpRequest) -> Option<IpAddr> {
        Some(peer(request)).filter(|&peer| self.are_default && self.trusts(peer)).map(subscriber)
    }

    fn trusts(&self, address: IpAddr) -> bool {
        self.trusted.iter().any(|network| network.contains(&address))
    }
}

pub fn peer(request: &HttpRequest) -> IpAddr {
    request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical())
}

/// One subscriber has a whole /64.
fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use actix_web::test::TestRequest;

    use super::*;

    #[test]
    fn the_header_is_read_from_the_right_for_as_long_as_its_hops_are_trusted() {
        let named = [TrustedProxy::In("198.51.100.0/24".parse().unwrap())];
        let (default, nobody): (&[_], &[_]) = (&[], &[TrustedProxy::None]);
        for (trusted, peer, client, is_presumed) in [
            (default, "127.0.0.1", "192.0.2.2", true),
            (default, "172.17.0.1", "192.0.2.2", true),
            (default, "100.64.0.3", "192.0.2.2", true),
            (default, "[::ffff:192.168.1.1]", "192.0.2.2", true),
            (default, "[fd00::1]", "192.0.2.2", true),
            (default, "[fe80::1]", "192.0.2.2", true),
            (default, "198.51.100.1", "198.51.100.1", false),
            (default, "[2001:db8::1]", "2001:db8::", false),
            (nobody, "127.0.0.1", "127.0.0.1", false),
            (&named, "127.0.0.1", "127.0.0.1", false),
            (&named, "198.51.100.1", "10.0.0.7", false),
        ] {
            let request = TestRequest::default()
                .peer_addr(format!("{peer}:1").parse().unwrap())
                .insert_header((X_FORWARDED_FOR, &b"\xff, 192.0.2.1, 192.0.2.2, 10.0.0.7"[..]))
                .to_http_request();
            let proxies = Proxies::new(trusted);
            assert_eq!(proxies.client(&request).to_string(), client, "{peer}");
            assert_eq!(proxies.presumed(&request).is_some(), is_presumed, "{peer}");
        }
    }
}
