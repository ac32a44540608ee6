//! One room, as plain state with time passed in. Each file adds methods to [`Room`], and uses only
//! the files after it in this list: `events`, `flow`, `broadcast`, `state`.

mod broadcast;
mod events;
mod flow;
mod state;

pub(super) use state::Room;
