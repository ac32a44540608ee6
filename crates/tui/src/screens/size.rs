//! The least size of the terminal, and what is shown in a smaller one.

use fourfall_words::tr;
use ratatui::layout::Alignment;

use crate::canvas::{Canvas, bold};
use crate::geometry::centred;

const LEAST_COLUMNS: u16 = 80;
pub(super) const LEAST_LINES: u16 = 24;

pub(super) enum TooSmall {
    /// The screen needs this many lines.
    ForScreen {
        lines: u16,
    },
    ForTwoWells,
}

/// Checks that the terminal is wide enough, and has this many lines.
pub(super) fn require_lines(c: &Canvas<'_>, lines: u16) -> Result<(), TooSmall> {
    let area = c.buffer.area;
    if area.width < LEAST_COLUMNS || area.height < lines {
        return Err(TooSmall::ForScreen { lines });
    }
    Ok(())
}

impl TooSmall {
    /// Replaces whatever has been drawn with a message.
    pub(super) fn explain(&self, c: &mut Canvas<'_>) {
        let area = c.buffer.area;
        let words = match self {
            Self::ForScreen { lines } => tr!(
                tui_too_small,
                needed = format!("{LEAST_COLUMNS}x{lines}"),
                actual = format!("{}x{}", area.width, area.height)
            ),
            Self::ForTwoWells => tr!(tui_too_small_for_two).into(),
        };
        c.fill(area, c.theme.ground);
        c.paragraph(centred(area, 36, 4), &words, bold(c.theme.text), Alignment::Center);
    }
}
