//! One visit to one room, as plain state. Each file adds methods to [`Client`], and uses only the
//! files after it in this list: `view`, `actions`, `receiving`, `state`.

mod actions;
mod connection;
mod local_round;
mod receiving;
mod state;
mod view;

pub use actions::SocketEvent;
pub use state::{Client, EndedRound, Identity, Missed, Order};
pub use view::Phase;
