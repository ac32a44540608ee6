//! Rooms. A `socket` carries one client's messages to a room, which it finds in the `registry`.

mod log;
mod names;
mod registry;
mod socket;

use std::sync::Arc;

use axum::extract::State;
use axum::routing::get;
use axum::{Json, Router};
pub(crate) use registry::Registry;

pub(crate) fn routes(rooms: Arc<Registry>) -> Router {
    let list = async |State(rooms): State<Arc<Registry>>| Json(rooms.listed());
    Router::new()
        .route("/rooms", get(socket::upgrade))
        .route("/listed-rooms", get(list))
        .with_state(rooms)
}
