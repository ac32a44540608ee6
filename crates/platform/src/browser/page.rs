//! The page that the game runs in.

use fourfall_protocol::RoomCode;
use wasm_bindgen::JsValue;
use web_sys::js_sys::Math;

pub(super) fn window() -> web_sys::Window {
    web_sys::window().expect("the game runs in a page")
}

/// The clock that the page's events are stamped with, in milliseconds.
pub(super) fn time() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Not for secrets.
pub(super) fn random() -> u64 {
    let half = || (Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

/// What the page's link has after `start`. It is taken out of the address, so that a reload does
/// not follow it again.
fn take_from_link(start: &str) -> Option<String> {
    let location = window().location();
    let history = window().history().ok()?;
    let rest = location.hash().ok()?.strip_prefix(start)?.into();
    let state = history.state().unwrap_or(JsValue::NULL);
    let _ = history.replace_state_with_url(&state, "", Some(&location.pathname().ok()?));
    Some(rest)
}

/// The room that the page's link names.
pub fn take_room() -> Option<RoomCode> {
    take_from_link("#room=")?.parse().ok()
}

/// The code of the sheet that the page's link carries.
pub fn take_shared_sheet() -> Option<String> {
    take_from_link("#sheet=")
}

/// Puts a room's code in the address, or takes it out, so that a reload comes back to the room.
pub fn show_room_in_address(room: Option<&RoomCode>) {
    let (Ok(history), Ok(path)) = (window().history(), window().location().pathname()) else {
        return;
    };
    let address = room.map_or_else(|| path.clone(), |code| format!("{path}#room={code}"));
    let state = history.state().unwrap_or(JsValue::NULL);
    let _ = history.replace_state_with_url(&state, "", Some(&address));
}

/// The address of a file in the folder of the page's own version.
pub(super) fn versioned_address(name: &str) -> Option<String> {
    let meta = window().document()?.query_selector("meta[name=version]").ok()??;
    Some(format!("{}/{name}", meta.get_attribute("content")?))
}
