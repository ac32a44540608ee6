//! Routing, the rate limit, and the headers of every response.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use fourfall_protocol::api::ErrorCode;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tower_http::services::ServeDir;

use crate::api_error::ApiError;
use crate::cli::ServeOptions;
use crate::peer::Peer;
use crate::store::Store;
use crate::{boards, rooms};

const NO_WEB_BUILD_TEXT: &str = "This is a fourfall server. Give its address to the game. \
    It serves the game itself only when started with --web.\n";

struct RateLimit {
    limiter: DefaultKeyedRateLimiter<IpAddr>,
    per_minute: u32,
    behind_proxy: bool,
}

pub(crate) fn router(options: &ServeOptions, store: Store) -> Router {
    let limit = Arc::new(RateLimit {
        limiter: RateLimiter::keyed(Quota::per_minute(options.requests_per_minute)),
        per_minute: options.requests_per_minute.get(),
        behind_proxy: options.behind_proxy,
    });
    tokio::spawn(forget_idle_clients(limit.clone()));

    let no_route = || async {
        ApiError::new(
            StatusCode::NOT_FOUND,
            ErrorCode::NoRoute,
            "the server has no such call; update it",
        )
    };
    let api = boards::routes(store)
        .merge(rooms::routes(options.max_rooms as usize))
        .fallback(no_route)
        .layer(from_fn_with_state(limit, limit_rate));
    let router = Router::new().route("/healthz", get("ok\n")).nest("/api/v1", api);
    let router = match &options.web {
        Some(folder) => router.fallback_service(ServeDir::new(folder).precompressed_gzip()),
        None => router.route("/", get(NO_WEB_BUILD_TEXT)),
    };
    router.layer(from_fn(add_headers))
}

async fn limit_rate(
    State(limit): State<Arc<RateLimit>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let forwarded = if limit.behind_proxy { forwarded_for(&request) } else { None };
    let client = match forwarded.unwrap_or(peer.address).to_canonical() {
        // One subscriber has a whole /64, so count that as one address.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    };
    if limit.limiter.check_key(&client).is_err() {
        let message =
            format!("past the limit of {} requests a minute; wait a little", limit.per_minute);
        return Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, ErrorCode::TooFast, message));
    }
    Ok(next.run(request).await)
}

/// The last address is the one that our own proxy wrote.
fn forwarded_for(request: &Request) -> Option<IpAddr> {
    let list = request.headers().get_all("x-forwarded-for").iter().next_back()?;
    list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}

async fn forget_idle_clients(limit: Arc<RateLimit>) {
    loop {
        tokio::time::sleep(Duration::from_secs(60)).await;
        limit.limiter.retain_recent();
        limit.limiter.shrink_to_fit();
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
