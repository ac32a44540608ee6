//! Online versus. A `socket` carries one client's messages to a `room`, found in the `registry`.

mod connection;
mod referee;
mod registry;
mod room;
mod socket;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use axum::Router;
use axum::routing::get;
use registry::Registry;

pub(crate) fn routes(max_rooms: usize) -> Router {
    Router::new()
        .route("/rooms", get(socket::upgrade))
        .with_state(Arc::new(Registry::new(max_rooms)))
}
