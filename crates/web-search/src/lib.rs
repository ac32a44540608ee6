//! Internal to fourfall: the searcher in a browser. `crates/web/page/searcher.js` runs it in a worker.
//!
//! It is a module apart from the game, so that the bot's networks and the puzzles are no part of the
//! first download. On any other target the crate is empty.

#![cfg(target_family = "wasm")]

use fourfall_search::{SearchRequest, Searcher};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Searches(Searcher);

#[wasm_bindgen]
impl Searches {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        Self::default()
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        self.0.receive(SearchRequest::from_bytes(bytes).expect("the page is of the same build"));
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    /// Returns the bytes of a reply, if there is one.
    pub fn step(&mut self) -> Option<Vec<u8>> {
        self.0.step().map(|reply| reply.to_bytes())
    }
}
