//! Two wells. On a phone the player's own keeps its size, and the opponent's is small beside it.

use egui::{Align2, Rect, vec2};
use fourfall_app::DuelView;

use super::side::{self, Pips, Role, banner, name_plate};
use crate::canvas::Canvas;
use crate::geometry::{cut_left, cut_right, cut_top};
use crate::paint::well::Well;

pub(super) fn draw(c: &mut Canvas<'_>, view: &DuelView<'_>) {
    let [first, second] = &view.sides;
    let mut area =
        side::surroundings(c, &first.play, &view.heading, view.message.as_deref(), &view.buttons);
    let is_lopsided = !view.is_even && (c.narrow || c.short && c.by_touch);
    let first_role = Role::of_first(&first.play, &view.buttons);
    let wells = if is_lopsided {
        area = Rect::from_center_size(area.center(), vec2(area.width().min(440.0), area.height()));
        let small = cut_right(&mut area, 82.0, 2.0);
        let own = side::draw(c, view.first_to, first, area, 52.0, first_role);
        let mut small =
            Rect::from_x_y_ranges(small.x_range(), own.frame.top()..=own.frame.bottom());
        let name = cut_top(&mut small, 40.0, 0.0);
        let well = Well::fit(c, second.play.scene.game.rules(), small, Align2::CENTER_TOP);
        name_plate(c, view.first_to, second, name, Pips::Below);
        well.draw(c, &second.play.scene);
        banner(c, second, &well);
        [own, well]
    } else {
        let mut area = Rect::from_center_size(
            area.center(),
            vec2(area.width().min(1.9 * area.height()), area.height()),
        );
        let half = area.width() / 2.0 - if c.narrow { 2.0 } else { 12.0 };
        let column = (half * 0.17).min(110.0);
        [
            side::draw(c, view.first_to, first, cut_left(&mut area, half, 0.0), column, first_role),
            side::draw(
                c,
                view.first_to,
                second,
                cut_right(&mut area, half, 0.0),
                column,
                Role::Watched,
            ),
        ]
    };
    let [left, right] = wells.map(|well| well.area());
    left.attacks(c, &first.play.scene, &right);
    right.attacks(c, &second.play.scene, &left);
}
