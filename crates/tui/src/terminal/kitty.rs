//! The fields of a kitty key report that `terminput` passes over, or takes for the key itself.
//!
//! A report is `ESC [ key:shifted:base ; modifiers:kind ; text u`, and any field but the first may
//! be missing or empty.

pub(super) struct KeyReport {
    /// The same report with only the key and the modifiers, so that a key is the same key whether
    /// Shift is down or not.
    pub(super) plain: String,
    /// What Shift makes of the key, if Shift is down.
    pub(super) shifted: Option<char>,
    /// The key in the same place on a US keyboard, if that is another one.
    pub(super) base: Option<char>,
    pub(super) text: String,
    /// Text from an input method has no key.
    pub(super) has_key: bool,
}

fn character(code: &str) -> Option<char> {
    char::from_u32(code.parse().ok()?)
}

impl KeyReport {
    pub(super) fn parse(sequence: &[u8]) -> Option<Self> {
        let body = str::from_utf8(sequence.strip_prefix(b"\x1b[")?.strip_suffix(b"u")?).ok()?;
        let mut fields = body.split(';');
        let mut codes = fields.next()?.split(':');
        let key: u32 = codes.next()?.parse().ok()?;
        let modifiers = fields.next().filter(|field| !field.is_empty()).unwrap_or("1");
        Some(Self {
            plain: format!("\x1b[{key};{modifiers}u"),
            shifted: codes.next().and_then(character),
            base: codes.next().and_then(character),
            text: fields.next().unwrap_or_default().split(':').filter_map(character).collect(),
            has_key: key != 0,
        })
    }
}
