//! Which proxy the environment names for an address.
//!
//! `ureq`'s own choice takes the first variable that is set, whatever the address's scheme, and so
//! would send HTTPS through `HTTP_PROXY`.

use std::net::IpAddr;

use fourfall_protocol::ConnectionError;
use ureq::http::Uri;
use ureq::http::uri::InvalidUri;
use ureq::{Proxy, ProxyProtocol};

pub(super) fn parse_url(url: &str) -> Result<Uri, ConnectionError> {
    url.parse().map_err(|error: InvalidUri| ConnectionError::System(error.to_string()))
}

/// `None` means a direct connection.
pub(super) fn proxy_for(url: &Uri) -> Result<Option<Proxy>, ConnectionError> {
    choose(url, |name| std::env::var(name).ok())
}

fn choose(
    url: &Uri,
    environment: impl Fn(&str) -> Option<String>,
) -> Result<Option<Proxy>, ConnectionError> {
    let variable = |name: &str| {
        let values = [name.to_lowercase(), name.to_owned()].map(|name| environment(&name));
        values.into_iter().flatten().find(|value| !value.trim().is_empty())
    };
    let own_name = if is_encrypted(url) { "HTTPS_PROXY" } else { "HTTP_PROXY" };
    let named = [own_name, "ALL_PROXY"].into_iter().find_map(|name| Some((name, variable(name)?)));
    let Some((name, address)) = named else { return Ok(None) };
    if is_this_machine(url) || is_exempt(url, &variable("NO_PROXY").unwrap_or_default()) {
        return Ok(None);
    }
    match Proxy::new(address.trim()) {
        Ok(proxy) if proxy.protocol() == ProxyProtocol::Http => Ok(Some(proxy)),
        _ => Err(ConnectionError::UnusableProxy { variable: name }),
    }
}

pub(super) fn is_encrypted(url: &Uri) -> bool {
    matches!(url.scheme_str(), Some("https" | "wss"))
}

/// Without the brackets of an IPv6 address.
pub(super) fn bare_host(host: &str) -> &str {
    host.trim_matches(['[', ']'])
}

fn is_this_machine(url: &Uri) -> bool {
    let host = bare_host(url.host().unwrap_or_default());
    host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

/// As in curl, a name in `NO_PROXY` stands for its subdomains too.
fn is_exempt(url: &Uri, no_proxy: &str) -> bool {
    let host = bare_host(url.host().unwrap_or_default()).to_lowercase();
    no_proxy.to_lowercase().split([',', ' ']).any(|entry| {
        let name = entry.trim_start_matches(['*', '.']);
        entry == "*" || !name.is_empty() && (host == name || host.ends_with(&format!(".{name}")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(url: &str, variables: &[(&str, &str)]) -> Result<Option<String>, ConnectionError> {
        let environment = |name: &str| Some(variables.iter().find(|it| it.0 == name)?.1.to_owned());
        let proxy = choose(&url.parse().unwrap(), environment)?;
        Ok(proxy.map(|proxy| format!("{}:{}", proxy.host(), proxy.port())))
    }

    #[test]
    fn each_scheme_has_its_own_variable_and_all_proxy_serves_the_rest() {
        let variables = [("HTTP_PROXY", ""), ("https_proxy", "http://b:2/"), ("ALL_PROXY", "c:3")];
        for (url, proxy) in [("https", "b:2"), ("wss", "b:2"), ("http", "c:3"), ("ws", "c:3")] {
            assert_eq!(chosen(&format!("{url}://club.test"), &variables), Ok(Some(proxy.into())));
        }
        assert_eq!(chosen("https://club.test", &[("HTTP_PROXY", "a:1")]), Ok(None));
    }

    #[test]
    fn this_machine_and_the_names_in_no_proxy_are_reached_directly() {
        let variables = [("ALL_PROXY", "a:1"), ("no_proxy", "Club.test, .school.test")];
        for host in ["localhost", "127.0.0.2", "[::1]", "club.test", "a.club.test", "school.test"] {
            assert_eq!(chosen(&format!("http://{host}:7070"), &variables), Ok(None), "{host}");
        }
        assert_eq!(chosen("http://myclub.test", &variables), Ok(Some("a:1".into())));
    }

    #[test]
    fn a_proxy_that_cannot_be_used_is_named_and_not_passed_by() {
        for address in ["socks5://a:1", "not an address"] {
            let refusal = ConnectionError::UnusableProxy { variable: "ALL_PROXY" };
            assert_eq!(chosen("https://club.test", &[("all_proxy", address)]), Err(refusal));
        }
    }
}
