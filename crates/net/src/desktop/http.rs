//! HTTP requests, with `ureq`.

use std::time::Duration;

use fourfall_protocol::limits::MAX_RESPONSE_BYTES;
use fourfall_protocol::{ConnectionError, HttpRequest, HttpResponse};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy, http};

use super::proxy::{parse_url, proxy_for};
use super::{CONNECT_TIMEOUT, crypto_provider};

/// Calls `done`, on another thread, with the response or the reason why there is none.
pub fn fetch(
    request: HttpRequest,
    done: impl FnOnce(Result<HttpResponse, ConnectionError>) + Send + 'static,
) {
    std::thread::spawn(move || done(fetch_blocking(request)));
}

pub fn fetch_blocking(request: HttpRequest) -> Result<HttpResponse, ConnectionError> {
    let url = parse_url(&request.url)?;
    let agent = agent(proxy_for(&url)?, request.timeout);
    run(&agent, request).map_err(|error| match error {
        ureq::Error::Io(error) => ConnectionError::System(error.to_string()),
        ureq::Error::Timeout(_) => ConnectionError::TimedOut,
        other => ConnectionError::System(other.to_string()),
    })
}

fn run(
    agent: &Agent,
    HttpRequest { method, url, headers, body, .. }: HttpRequest,
) -> Result<HttpResponse, ureq::Error> {
    let mut request = http::Request::builder().method(method).uri(url);
    for (name, value) in headers {
        request = request.header(name, value);
    }
    let mut response = match method {
        "GET" => agent.run(request.body(())?)?,
        _ => agent.run(request.body(body)?)?,
    };
    let body = response.body_mut().with_config().limit(MAX_RESPONSE_BYTES as u64).read_to_vec()?;
    Ok(HttpResponse { status: response.status().as_u16(), body })
}

/// It follows no redirect, so that no other server sees the token.
fn agent(proxy: Option<Proxy>, timeout: Duration) -> Agent {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(crypto_provider());
    Agent::config_builder()
        .proxy(proxy)
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_global(Some(timeout))
        .user_agent(concat!("fourfall/", env!("CARGO_PKG_VERSION")))
        .tls_config(tls.build())
        .build()
        .into()
}
