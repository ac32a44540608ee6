//! What the keyboard layout prints on each key. winit tells only as a key is pressed; X11 can be
//! asked beforehand.

use fourfall_app::Key;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::protocol::xproto::ConnectionExt;

/// X11's key codes are Linux's scan codes plus this.
const OFFSET: u8 = 8;
const CODES: u8 = 90;

pub(super) fn labels() -> Option<Vec<(Key, char)>> {
    let (connection, _) = x11rb::connect(None).ok()?;
    let mapping = connection.get_keyboard_mapping(OFFSET, CODES).ok()?.reply().ok()?;
    let label = |(scan_code, symbols): (u32, &[u32])| {
        // The symbols below 256 are Latin-1.
        let letter = char::from(u8::try_from(symbols[0]).ok()?);
        Some((super::keys::key(PhysicalKey::from_scancode(scan_code))?, letter))
    };
    let keys = mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1));
    Some((0..).zip(keys).filter_map(label).collect())
}
