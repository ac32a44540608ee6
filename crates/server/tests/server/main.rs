//! The real binary, with real clients on loopback.

mod boards;
mod hands;
mod lifecycle;
mod limits;
mod proxy;
mod raw;
mod rooms;
mod running;
mod tournament;
mod visitor;
