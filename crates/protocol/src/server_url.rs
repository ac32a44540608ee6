//! Where a server is.

use std::net::Ipv4Addr;
use std::str::FromStr;

use crate::RoomCode;
use crate::text::{is_invisible, validated_string};

const MAX_BYTES: usize = 500;
const HTTP_PORT: u16 = 80;
const HTTPS_PORT: u16 = 443;

/// A server's base URL, in one spelling that ends in `/`.
///
/// It parses from a bare host, the game's page, or a room's link. With no scheme it is `https`,
/// except for an IP address, a local name, or a port other than 443.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ServerUrl(String);
validated_string!(ServerUrl);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("the server's address has no usable host and port; give one like {}", Self::EXAMPLE)]
    HostOrPort,
    #[error("the server's address is neither http nor https; give one like {}", Self::EXAMPLE)]
    Scheme,
    #[error(
        "the server's address has a path that a URL cannot have; give one like {}",
        Self::EXAMPLE
    )]
    Path,
}

impl AddressError {
    /// A good address, to show beside the error.
    pub const EXAMPLE: &str = "https://example.org/fourfall";
}

impl ServerUrl {
    /// The link by which others join a room.
    pub fn room_link(&self, code: &RoomCode) -> String {
        format!("{self}#room={code}")
    }

    /// The URL of the WebSocket for rooms.
    pub fn rooms(&self) -> String {
        self.api("rooms").replacen("http", "ws", 1)
    }

    pub(crate) fn api(&self, route: &str) -> String {
        format!("{self}api/v1/{route}")
    }
}

impl FromStr for ServerUrl {
    type Err = AddressError;

    fn from_str(typed: &str) -> Result<Self, AddressError> {
        let text = typed.replace(is_invisible, "");
        let text = text.trim_matches(|c: char| c.is_whitespace() || "<>\"'".contains(c));
        let text = text.split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (host, port) = host_and_port(authority).ok_or(AddressError::HostOrPort)?;
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "https" | "wss" => true,
            "http" | "ws" => false,
            "" => port.map_or(!is_local(&host), |port| port == HTTPS_PORT),
            _ => return Err(AddressError::Scheme),
        };
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "/-._~%+@=,:!$&()*;".contains(c);
        if !path.chars().all(is_allowed) || text.len() > MAX_BYTES {
            return Err(AddressError::Path);
        }
        let (scheme, usual_port) =
            if is_secure { ("https", HTTPS_PORT) } else { ("http", HTTP_PORT) };
        let mut url = format!("{scheme}://{host}");
        if let Some(port) = port
            && port != usual_port
        {
            url += &format!(":{port}");
        }
        for part in path.split('/').filter(|part| !matches!(*part, "" | "index.html")) {
            url.push('/');
            url.push_str(part);
        }
        Ok(Self(url + "/"))
    }
}

fn host_and_port(authority: &str) -> Option<(String, Option<u16>)> {
    let (host, port) = match authority.rsplit_once(':') {
        // A colon inside brackets is part of an IPv6 address.
        Some((host, port)) if !authority.ends_with(']') => (host, Some(port.parse().ok()?)),
        _ => (authority, None),
    };
    let (name, punctuation) = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        Some(ipv6) => (ipv6, ":."),
        None => (host, "-._"),
    };
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || punctuation.contains(c);
    if name.is_empty() || !name.chars().all(is_allowed) {
        return None;
    }
    Some((host.to_ascii_lowercase(), port))
}

fn is_local(host: &str) -> bool {
    !host.contains('.') || host.ends_with(".local") || host.parse::<Ipv4Addr>().is_ok()
}
