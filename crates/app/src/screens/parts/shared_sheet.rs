//! A sheet that the player pastes.

use fourfall_engine::Sheet;
use fourfall_words::tr;

use crate::screen::Transition;
use crate::services::Services;
use crate::share_code::{BadShareCode, read_share_code};

/// Opens the code, the link or the whole sheet that was pasted. Any other text is passed over.
pub(crate) fn open_pasted_sheet(text: &str, services: &mut Services) -> Transition {
    let is_a_sheet = text.contains('=') && text.to_lowercase().contains("base");
    let whole = || is_a_sheet.then(|| text.parse::<Sheet>().map_err(BadShareCode::Sheet));
    match read_share_code(text).or_else(whole) {
        Some(Ok(sheet)) => Transition::OpenSheet(sheet),
        Some(Err(why)) => {
            services.notify(tr!(sheet_cannot_open, cause = why.text()));
            Transition::Stay
        }
        None => Transition::Stay,
    }
}
