//! Dividing up rectangles.

use ratatui::layout::Rect;

/// Line `y` of an area, which is empty if the area is not that tall.
pub(crate) fn line(area: Rect, y: u16) -> Rect {
    Rect { y: area.y + y, height: u16::from(y < area.height), ..area }
}

pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Takes lines off the top of an area.
pub(crate) fn cut_top(area: &mut Rect, lines: u16) -> Rect {
    let strip = Rect { height: lines.min(area.height), ..*area };
    area.y = strip.bottom();
    area.height -= strip.height;
    strip
}

pub(crate) fn cut_bottom(area: &mut Rect, lines: u16) -> Rect {
    let height = lines.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

pub(crate) fn cut_left(area: &mut Rect, columns: u16) -> Rect {
    let strip = Rect { width: columns.min(area.width), ..*area };
    area.x = strip.right();
    area.width -= strip.width;
    strip
}

pub(crate) fn cut_right(area: &mut Rect, columns: u16) -> Rect {
    let width = columns.min(area.width);
    area.width -= width;
    Rect { x: area.right(), width, ..*area }
}
