//! A short message that lies over any screen, where it hides the least.

use egui::{Align, Align2, Rect, Vec2, vec2};

use crate::canvas::{Canvas, NoticePriority};
use crate::colours::{faded, solid};
use crate::geometry::rect;
use crate::text::Text;

/// The widths that its text is tried at. The narrower ones fit beside a well.
const WIDTHS: [f32; 4] = [620.0, 380.0, 240.0, 160.0];
const PADDING: Vec2 = vec2(14.0, 7.0);

pub(super) fn draw(c: &mut Canvas<'_>, words: &str) {
    let mut choices = Vec::new();
    for width in WIDTHS {
        let text = Text::new(words, 14.0, c.theme.text).semibold();
        let text = text.wrap(width.min(c.area.width() - 48.0), Align::Center);
        let places = places(c, text.size(c) + 2.0 * PADDING).into_iter();
        let best = places.map(|area| (harm(c, area), area)).min_by(|a, b| a.0.total_cmp(&b.0));
        choices.extend(best.map(|(harm, area)| (harm, area, text)));
    }
    let Some((_, area, text)) = choices.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)) else {
        return;
    };
    c.fill(area, 17.0, solid(c.theme.raised));
    c.outline(area, 17.0, 1.0, faded(c.theme.accent, 0.7));
    text.draw(c, Align2::CENTER_CENTER, area.center() + vec2(0.0, 1.0));
    c.describe(area, words);
}

/// Where a notice of this size could go: at an edge of the window, or next to something on it.
/// Of two that are equally good, the earlier is better.
fn places(c: &Canvas<'_>, size: Vec2) -> Vec<Rect> {
    let bounds = c.area.shrink(6.0);
    let mut tops = vec![bounds.top(), bounds.bottom() - size.y];
    for (area, _) in &c.kept_clear {
        tops.extend([area.bottom() + 2.0, area.top() - 2.0 - size.y]);
    }
    tops.retain(|&top| top >= bounds.top() && top <= bounds.bottom() - size.y);
    // One that is taller than the window still has to be shown.
    tops.push(bounds.top());
    let mut places = Vec::new();
    for across in [0.5, 0.0, 1.0, 0.25, 0.75] {
        let left = bounds.left() + across * (bounds.width() - size.x);
        places.extend(tops.iter().map(|&top| rect(left, top, size.x, size.y)));
    }
    places
}

fn harm(c: &Canvas<'_>, notice: Rect) -> f32 {
    let mut harm = if c.area.contains_rect(notice) { 0.0 } else { f32::INFINITY };
    for &(area, worth) in &c.kept_clear {
        let weight = match worth {
            NoticePriority::Detail => 1.0,
            NoticePriority::Well => 10.0,
            NoticePriority::Vital => 10_000.0,
        };
        let covered = area.intersect(notice).size().max(Vec2::ZERO);
        // Rounding keeps equal places equal.
        harm += weight * (covered.x * covered.y).round();
    }
    harm
}
