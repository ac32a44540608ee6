use fourfall_protocol::limits::MOST_ANSWER_BYTES;
use fourfall_protocol::{HttpRequest, HttpResponse};
use ureq::tls::{Certificate, TlsConfig};
use ureq::{Agent, http};

use super::{CONNECT_TIME, ROOTS, ciphers};
use crate::REQUEST_TIME;

/// Calls `done`, on another thread, with the response or the reason why there is none.
pub fn fetch(
    request: HttpRequest,
    done: impl FnOnce(Result<HttpResponse, String>) + Send + 'static,
) {
    std::thread::spawn(move || done(fetch_blocking(request)));
}

pub fn fetch_blocking(request: HttpRequest) -> Result<HttpResponse, String> {
    run(request).map_err(|error| match error {
        ureq::Error::Io(error) => error.to_string(),
        ureq::Error::Timeout(_) => "it does not answer".into(),
        other => other.to_string(),
    })
}

fn run(
    HttpRequest { method, url, headers, body }: HttpRequest,
) -> Result<HttpResponse, ureq::Error> {
    let agent = agent(url.starts_with("https:"));
    let mut request = http::Request::builder().method(method).uri(url);
    for (name, value) in headers {
        request = request.header(name, value);
    }
    let mut response = match method {
        "GET" => agent.run(request.body(())?)?,
        _ => agent.run(request.body(body)?)?,
    };
    let body = response.body_mut().with_config().limit(MOST_ANSWER_BYTES as u64).read_to_vec()?;
    Ok(HttpResponse { status: response.status().as_u16(), body })
}

/// With no proxy and no redirect, only the chosen server is contacted and sees the token.
fn agent(is_secure: bool) -> Agent {
    let roots = if is_secure { ROOTS.as_slice() } else { &[] };
    let tls = TlsConfig::builder()
        .root_certs(roots.iter().map(|root| Certificate::from_der(root)).into())
        .unversioned_rustls_crypto_provider(ciphers());
    Agent::config_builder()
        .proxy(None)
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_connect(Some(CONNECT_TIME))
        .timeout_global(Some(REQUEST_TIME))
        .user_agent(concat!("fourfall/", env!("CARGO_PKG_VERSION")))
        .tls_config(tls.build())
        .build()
        .into()
}
