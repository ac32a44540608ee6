//! The landscape behind a game.

mod land;
mod sky;

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use fourfall_app::{Scenery, SceneryView, Weather};

use crate::canvas::Canvas;
use crate::colours::{faded, solid};

/// As a share of the window's height.
const HORIZON: f32 = 0.72;

/// `disc` is where a sun or a moon would be clear of all text, if there is such a place.
pub(crate) fn draw(c: &mut Canvas<'_>, view: &SceneryView, disc: Option<Pos2>) {
    if let Some((before, share)) = &view.fading {
        one(c, before, view.seconds, disc);
        c.painter.set_opacity(*share);
    }
    one(c, &view.current, view.seconds, disc);
    c.painter.set_opacity(1.0);
}

fn one(c: &Canvas<'_>, scenery: &Scenery, seconds: f32, disc: Option<Pos2>) {
    let area = c.window;
    let [top, middle, low] = scenery.sky.map(solid);
    let [middle_y, horizon] = [0.45, HORIZON].map(|share| area.height() * share);
    c.gradient(area.with_max_y(middle_y), top, middle);
    c.gradient(area.with_min_y(middle_y).with_max_y(horizon), middle, low);
    c.gradient(area.with_min_y(horizon), low, low);
    sky::behind_land(c, scenery, seconds);

    let disc = disc.filter(|_| scenery.has_disc);
    let source = disc.unwrap_or(pos2(area.center().x, horizon));
    let reach = if disc.is_some() { Vec2::splat(260.0) } else { vec2(area.width() * 0.6, 260.0) };
    if scenery.weather != Weather::Aurora {
        c.glow(source, reach, faded(scenery.light, 0.85));
    }
    if let Some(centre) = disc {
        c.glow(centre, Vec2::splat(84.0), faded(scenery.bright, 0.4));
        c.fill(Rect::from_center_size(centre, Vec2::splat(84.0)), 42.0, solid(scenery.bright));
    }
    land::draw(c, scenery, seconds, horizon);
    sky::before_land(c, scenery, seconds);
}
