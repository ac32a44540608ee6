//! Internal to fourfall: serves the app's requests with storage, a clock, sound and gamepads, on a
//! desktop or in a browser.

mod accounts;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod language;
mod network;
#[cfg(any(test, target_family = "wasm"))]
mod pad_layout;
mod replies;
mod speaker;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
