//! Where a server is.

use std::net::Ipv4Addr;
use std::str::FromStr;

use crate::name::is_invisible;
use crate::{BadText, RoomCode};

/// A server's base URL, in one spelling that ends in `/`.
///
/// It parses from a bare host, the game's page, or a room's link. With no scheme it is `https`,
/// except for an IP address, a local name, or a port other than 443.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ServerUrl(String);
crate::checked_text!(ServerUrl);

impl ServerUrl {
    /// What to share, for others to join.
    pub fn room_link(&self, code: &RoomCode) -> String {
        format!("{self}#room={code}")
    }

    /// The WebSocket of its rooms.
    pub fn rooms(&self) -> String {
        self.api("rooms").replacen("http", "ws", 1)
    }

    pub(crate) fn api(&self, route: &str) -> String {
        format!("{self}api/v1/{route}")
    }
}

impl FromStr for ServerUrl {
    type Err = BadText;

    fn from_str(typed: &str) -> Result<Self, BadText> {
        let bad = |why| BadText(format!("{why}; give one like https://example.org/fourfall"));
        let text = typed.replace(is_invisible, "");
        let text = text.trim_matches(|c: char| c.is_whitespace() || "<>\"'".contains(c));
        let text = text.split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (host, port) = host_and_port(authority)
            .ok_or_else(|| bad("the server's address has no usable host and port"))?;
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "https" | "wss" => true,
            "http" | "ws" => false,
            "" => port.map_or(!is_local(&host), |port| port == 443),
            _ => return Err(bad("the server's address is neither http nor https")),
        };
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "/-._~%+@=,:!$&()*;".contains(c);
        if !path.chars().all(is_plain) || text.len() > 500 {
            return Err(bad("the server's address has a path that a URL cannot have"));
        }
        let (scheme, usual_port) = if is_secure { ("https", 443) } else { ("http", 80) };
        let mut url = format!("{scheme}://{host}");
        url.extend(port.filter(|&port| port != usual_port).map(|port| format!(":{port}")));
        for part in path.split('/').filter(|part| !matches!(*part, "" | "index.html")) {
            url.extend(["/", part]);
        }
        Ok(Self(url + "/"))
    }
}

fn host_and_port(authority: &str) -> Option<(String, Option<u16>)> {
    let (host, port) = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
        Some((host, port)) => (host, Some(port.parse().ok()?)),
        None => (authority, None),
    };
    let (inner, marks) = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        Some(inner) => (inner, ":."),
        None => (host, "-._"),
    };
    let is_plain = inner.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c));
    (is_plain && !inner.is_empty()).then(|| (host.to_ascii_lowercase(), port))
}

fn is_local(host: &str) -> bool {
    !host.contains('.') || host.ends_with(".local") || host.parse::<Ipv4Addr>().is_ok()
}
