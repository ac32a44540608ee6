//! Which request goes where, how often, and with which headers.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tower_http::services::ServeDir;

use crate::cli::Serving;
use crate::listen::Peer;
use crate::refusal::Refusal;
use crate::store::Store;
use crate::{boards, rooms};

const NO_WEB: &str = "This is a fourfall server. Give its address to the game. \
    It serves the game itself only when started with --web.\n";

struct Gate {
    limiter: DefaultKeyedRateLimiter<IpAddr>,
    per_minute: u32,
    behind_proxy: bool,
}

pub(crate) fn router(serving: &Serving, store: Store) -> Router {
    let gate = Arc::new(Gate {
        limiter: RateLimiter::keyed(Quota::per_minute(serving.requests_per_minute)),
        per_minute: serving.requests_per_minute.get(),
        behind_proxy: serving.behind_proxy,
    });
    tokio::spawn(forget_quiet_clients(gate.clone()));

    let no_route = || async {
        Refusal::new(StatusCode::NOT_FOUND, "no-route", "the server has no such call; update it")
    };
    let api = boards::routes(store)
        .merge(rooms::routes(serving.max_rooms as usize))
        .fallback(no_route)
        .layer(from_fn_with_state(gate, limit_rate));
    let router = Router::new().route("/healthz", get("ok\n")).nest("/api/v1", api);
    let router = match &serving.web {
        Some(folder) => router.fallback_service(ServeDir::new(folder).precompressed_gzip()),
        None => router.route("/", get(NO_WEB)),
    };
    router.layer(from_fn(add_headers))
}

async fn limit_rate(
    State(gate): State<Arc<Gate>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let forwarded = gate.behind_proxy.then(|| forwarded_for(&request)).flatten();
    let client = match forwarded.unwrap_or(peer.address).to_canonical() {
        // One home has a whole /64.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    };
    if gate.limiter.check_key(&client).is_err() {
        let message =
            format!("past the limit of {} requests a minute; wait a little", gate.per_minute);
        return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, "too-fast", message));
    }
    Ok(next.run(request).await)
}

/// The last address is the one that our own proxy wrote.
fn forwarded_for(request: &Request) -> Option<IpAddr> {
    let list = request.headers().get_all("x-forwarded-for").iter().next_back()?;
    list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}

async fn forget_quiet_clients(gate: Arc<Gate>) {
    loop {
        tokio::time::sleep(Duration::from_secs(60)).await;
        gate.limiter.retain_recent();
        gate.limiter.shrink_to_fit();
    }
}

async fn add_headers(request: Request, next: Next) -> Response {
    // The web build's sub-folder is named for its contents, so what is in it never changes.
    let path = request.uri().path().trim_start_matches('/');
    let is_versioned = path.contains('/') && !path.starts_with("api/");
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if is_versioned && is_found { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
