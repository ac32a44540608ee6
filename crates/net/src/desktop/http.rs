//! HTTP requests, with `ureq`.

use std::time::Duration;

use fourfall_protocol::limits::MAX_RESPONSE_BYTES;
use fourfall_protocol::{ConnectionError, HttpRequest, HttpResponse};
use ureq::tls::{Certificate, TlsConfig};
use ureq::{Agent, http};

use super::{CONNECT_TIMEOUT, ROOT_CERTIFICATES, crypto_provider};

/// Calls `done`, on another thread, with the response or the reason why there is none.
pub fn fetch(
    request: HttpRequest,
    done: impl FnOnce(Result<HttpResponse, ConnectionError>) + Send + 'static,
) {
    std::thread::spawn(move || done(fetch_blocking(request)));
}

pub fn fetch_blocking(request: HttpRequest) -> Result<HttpResponse, ConnectionError> {
    run(request).map_err(|error| match error {
        ureq::Error::Io(error) => ConnectionError::System(error.to_string()),
        ureq::Error::Timeout(_) => ConnectionError::TimedOut,
        other => ConnectionError::System(other.to_string()),
    })
}

fn run(
    HttpRequest { method, url, headers, body, timeout }: HttpRequest,
) -> Result<HttpResponse, ureq::Error> {
    let agent = agent(&url, timeout);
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

/// With no proxy and no redirect, only the chosen server is contacted and sees the token.
fn agent(url: &str, timeout: Duration) -> Agent {
    // Loading the certificates is slow, so plain HTTP skips it.
    let roots = if url.starts_with("https:") { ROOT_CERTIFICATES.as_slice() } else { &[] };
    let tls = TlsConfig::builder()
        .root_certs(roots.iter().map(|root| Certificate::from_der(root)).into())
        .unversioned_rustls_crypto_provider(crypto_provider());
    Agent::config_builder()
        .proxy(None)
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_global(Some(timeout))
        .user_agent(concat!("fourfall/", env!("CARGO_PKG_VERSION")))
        .tls_config(tls.build())
        .build()
        .into()
}
