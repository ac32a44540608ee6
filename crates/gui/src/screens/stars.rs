//! A stage's stars, and its goals beside them.

use egui::{Align2, Pos2, Rect, vec2};
use fourfall_app::{StarRow, StarState};
use fourfall_words::tr;

use crate::canvas::Canvas;
use crate::colours::solid;
use crate::geometry::{cut_left, cut_right, grid_cell};
use crate::paint::star;
use crate::text::Text;

pub(super) fn one(c: &Canvas<'_>, centre: Pos2, radius: f32, is_won: bool) {
    let colour = if is_won { c.theme.accent } else { c.theme.card.mix(c.theme.text, 0.2) };
    star::draw(c, centre, radius, solid(colour));
}

/// Three side by side.
pub(super) fn row(
    c: &Canvas<'_>,
    centre: Pos2,
    radius: f32,
    stars: impl IntoIterator<Item = bool>,
) {
    for (place, is_won) in [-1.0, 0.0, 1.0].into_iter().zip(stars) {
        one(c, centre + vec2(place * 2.4 * radius, 0.0), radius, is_won);
    }
}

/// One under another, in type of this size.
pub(super) fn goals(c: &mut Canvas<'_>, goals: &[StarRow], area: Rect, size: f32) {
    for (index, StarRow { goal, state, note }) in goals.iter().enumerate() {
        let mut line = grid_cell(area, [1, goals.len()], 0.0, index);
        let is_won = *state == StarState::Won;
        c.describe(line, &if is_won { tr!(star_spoken_won, goal = goal) } else { goal.clone() });
        one(c, cut_left(&mut line, size * 1.4, size * 0.6).center(), size * 0.68, is_won);
        if let Some(note) = note {
            let note =
                Text::new(note, size * 0.85, if is_won { c.theme.accent } else { c.theme.dim })
                    .semibold();
            let width = note.size(c).x;
            note.inside(c, Align2::RIGHT_CENTER, cut_right(&mut line, width + 1.0, 8.0));
        }
        let ink = if *state == StarState::Lost { c.theme.dim } else { c.theme.text };
        let text = Text::new(goal, size, ink).semibold().or_broken(egui::Align::LEFT);
        let place = text.inside(c, Align2::LEFT_CENTER, line);
        if *state == StarState::Lost {
            c.line([place.left_center(), place.right_center()], 1.0, solid(ink));
        }
    }
}
