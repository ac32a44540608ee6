//! The dialogs on the way to anything online.

mod daily;
mod join;
mod name;
mod new_room;
mod pursue;
mod server;

pub(super) use join::{ask_for_room_to_join, ask_for_room_to_watch};
pub(super) use name::ask_for_name;
pub(super) use new_room::{new_crowd, new_room};
pub(crate) use pursue::pursue;
pub(super) use server::ask_for_server;
