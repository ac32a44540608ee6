//! Internal to fourfall: the game in a browser. `page/boot.js` loads this and calls [`start`].
//!
//! On any other target the crate is empty, so that a plain build never needs the wasm target.

#![cfg(target_family = "wasm")]

mod device;
mod dom;
mod field;
mod keyboard;
mod listeners;
mod mirror;
mod page;
mod pointer;
mod renderer;

use fourfall_app::{App, Host};
use fourfall_platform::Browser;
use wasm_bindgen::prelude::*;

/// Starts the game in the page's canvas. It fails only if there is no WebGL.
#[wasm_bindgen]
pub async fn start() -> Result<(), JsError> {
    console_error_panic_hook::set_once();
    let renderer = renderer::Renderer::new().ok_or_else(|| JsError::new("WebGL is missing"))?;
    let (mut host, launch) = Browser::start().await;
    page::open(App::new(&launch, host.now()), host, renderer);
    listeners::install();
    Ok(())
}

/// Says that a new version is ready. It is loaded once the player is at home and all is saved.
#[wasm_bindgen]
pub fn update_is_ready() {
    page::update(|page| page.device.has_update = true);
}

/// Says what the player's layout prints on the key with this `code`.
#[wasm_bindgen]
pub fn label_key(code: &str, label: &str) {
    page::update(|page| keyboard::learn_label(&mut page.app, code, label));
}
