//! Routing, the rate limit, and the headers of every response.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use fourfall_protocol::api::ErrorCode;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tower_http::services::ServeDir;

use crate::address_limit::ClientAddress;
use crate::api_error::ApiError;
use crate::cli::ServeOptions;
use crate::health::Health;
use crate::metrics::{Limit, METRICS, limit_reached};
use crate::peer::Peer;
use crate::rooms::Registry;
use crate::store::Store;
use crate::uploads::Uploads;
use crate::{boards, rooms};

const NO_WEB_BUILD_TEXT: &str = "This is a fourfall server. Give its address to the game. \
    It serves the game itself only when started with --web.\n";

struct RateLimit {
    limiter: DefaultKeyedRateLimiter<ClientAddress>,
    per_minute: u32,
    behind_proxy: bool,
}

struct Status {
    health: Health,
    rooms: Arc<Registry>,
}

impl Status {
    async fn check(&self) -> Result<(), &'static str> {
        if self.rooms.is_winding_down() {
            return Err("the server is shutting down");
        }
        self.health.check().await
    }
}

pub(crate) fn router(options: &ServeOptions, store: Arc<Store>, rooms: Arc<Registry>) -> Router {
    let limit = Arc::new(RateLimit {
        limiter: RateLimiter::keyed(Quota::per_minute(options.requests_per_minute)),
        per_minute: options.requests_per_minute.get(),
        behind_proxy: options.behind_proxy,
    });
    let uploads = Arc::new(Uploads::new(options));
    tokio::spawn(forget_idle_clients(limit.clone(), uploads.clone()));
    let status = Arc::new(Status {
        health: Health::new(store.clone(), options.least_free_mib),
        rooms: rooms.clone(),
    });

    let no_route = || async {
        ApiError::new(
            StatusCode::NOT_FOUND,
            ErrorCode::NoRoute,
            "the server has no such call; update it",
        )
    };
    let api = boards::routes(store, uploads)
        .merge(rooms::routes(rooms))
        .fallback(no_route)
        .layer(from_fn_with_state(limit, limit_rate));
    let mut router = Router::new().route("/healthz", get(healthz));
    if options.metrics {
        router = router.route("/metrics", get(metrics));
    }
    let router = router.with_state(status).nest("/api/v1", api);
    let router = match &options.web {
        Some(folder) => router.fallback_service(ServeDir::new(folder).precompressed_gzip()),
        None => router.route("/", get(NO_WEB_BUILD_TEXT)),
    };
    router.layer(from_fn(add_headers))
}

async fn healthz(State(status): State<Arc<Status>>) -> (StatusCode, String) {
    match status.check().await {
        Ok(()) => (StatusCode::OK, "ok\n".into()),
        Err(cause) => (StatusCode::SERVICE_UNAVAILABLE, format!("{cause}\n")),
    }
}

async fn metrics(State(status): State<Arc<Status>>) -> impl IntoResponse {
    METRICS.healthy.set(status.check().await.is_ok().into());
    status.rooms.count_for_metrics();
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, format)], METRICS.text())
}

/// It also tells the handler the client's address.
async fn limit_rate(
    State(limit): State<Arc<RateLimit>>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let forwarded = if limit.behind_proxy { forwarded_for(&request) } else { None };
    let client = ClientAddress::from(forwarded.unwrap_or(peer.address));
    if limit.limiter.check_key(&client).is_err() {
        limit_reached(Limit::RequestsPerMinute);
        return Err(ApiError::too_fast(format_args!("{} requests a minute", limit.per_minute)));
    }
    request.extensions_mut().insert(client);
    Ok(next.run(request).await)
}

/// The last address is the one that our own proxy wrote.
fn forwarded_for(request: &Request) -> Option<IpAddr> {
    let list = request.headers().get_all("x-forwarded-for").iter().next_back()?;
    list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}

async fn forget_idle_clients(limit: Arc<RateLimit>, uploads: Arc<Uploads>) {
    loop {
        tokio::time::sleep(Duration::from_secs(60)).await;
        limit.limiter.retain_recent();
        limit.limiter.shrink_to_fit();
        uploads.forget_idle_addresses();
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
