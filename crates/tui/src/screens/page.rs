//! The layout that menus share.

use ratatui::layout::Rect;

use super::size::{LEAST_LINES, TooSmall, require_lines};
use crate::canvas::Canvas;
use crate::geometry::{centred, cut_bottom};

pub(super) struct Page {
    /// The part of the terminal that a menu fills.
    pub(super) area: Rect,
    /// The line for its keys, beneath that.
    pub(super) keys: Rect,
}

impl Page {
    pub(super) fn new(c: &Canvas<'_>) -> Result<Self, TooSmall> {
        require_lines(c, LEAST_LINES)?;
        let mut area = centred(c.buffer.area, (c.buffer.area.width - 2).min(118), 36);
        let keys = cut_bottom(&mut area, 1);
        Ok(Self { area, keys })
    }
}
