//! The home screen: the rail of sections, the cards, and the chosen card's panel.

use std::time::Duration;

use egui::{Align, Align2, Rect, vec2};
use fourfall_app::{Button, Card, HomeView};
use fourfall_engine::Mode;
use fourfall_words::tr;

use super::page::Page;
use crate::canvas::{Canvas, NoticePriority};
use crate::colours::{faded, solid};
use crate::geometry::{cut_bottom, cut_left, cut_right, cut_top, grid_cell};
use crate::key_hints;
use crate::paint::well::Well;
use crate::paint::{backdrop, blocks, logo};
use crate::text::Text;
use crate::widgets::{self, RADIUS};

/// On an upright phone, more than this many get a row of their own.
const PLACES_BESIDE_LOGO: usize = 3;

pub(super) fn draw(c: &mut Canvas<'_>, view: &HomeView<'_>) {
    backdrop::draw(c, Duration::ZERO);
    let Page { area, keys } = Page::new(c);
    if c.narrow {
        narrow(c, view, area, keys);
    } else if c.short {
        short(c, view, area);
    } else {
        wide(c, view, area, keys);
    }
}

fn narrow(c: &mut Canvas<'_>, view: &HomeView<'_>, mut area: Rect, keys: Rect) {
    narrow_top(c, view, &mut area);
    offer(c, cut_top(&mut area, c.button_height(34.0), 8.0), view.offer());
    let mut foot = cut_bottom(&mut area, c.button_height(40.0) + 6.0, 10.0);
    if let Some(stepper) = &view.stepper {
        let width = foot.width() * 0.46;
        widgets::stepper(c, cut_left(&mut foot, width, 10.0), stepper);
        let caption = Text::caption(&stepper.label, 10.5, c.theme.dim);
        caption.inside(
            c,
            Align2::LEFT_BOTTOM,
            cut_bottom(&mut area, 10.0, 10.0).translate(vec2(2.0, 6.0)),
        );
    }
    widgets::button(c, foot, &view.play);
    cards(c, view, area, 8.0);
    key_hints::line(c, keys, &view.hints, Align2::CENTER_CENTER);
}

fn wide(c: &mut Canvas<'_>, view: &HomeView<'_>, mut area: Rect, keys: Rect) {
    backdrop::ornaments(c, Mode::MARATHON.rules());
    let width = area.width();
    // The header grows with the window, until this reaches 1.
    let tallness = ((area.height() - 500.0) / 150.0).min(1.0);
    let header = cut_top(&mut area, 40.0 + 22.0 * tallness, 14.0 + 30.0 * tallness);
    let logo = logo::logo(c, Align2::LEFT_CENTER, header.left_center() + vec2(12.0, 0.0), 42.0);
    c.keep_clear(logo, NoticePriority::Vital);
    offer(c, Align2::RIGHT_CENTER.align_size_within_rect(vec2(330.0, 44.0), header), view.offer());
    let rail = cut_left(&mut area, (width - 700.0) * 0.21 + 114.0, (width - 700.0) * 0.09 + 12.0);
    self::rail(c, &view.rail, view.sections, rail);
    let panel = cut_right(&mut area, (width - 700.0) * 0.2 + 178.0, (width - 700.0) * 0.04 + 14.0);
    side_panel(c, view, panel);
    cards(c, view, area, if width > 900.0 { 16.0 } else { 10.0 });
    key_hints::line(c, keys.with_min_x(area.left()), &view.hints, Align2::LEFT_CENTER);
}

/// The first `sections` entries are set apart from the rest.
fn rail(c: &mut Canvas<'_>, entries: &[Button], sections: usize, mut area: Rect) {
    let count = entries.len() as f32;
    let step = (area.height() / (count + 0.3)).min(54.0).max(c.least_target());
    // Where fingers need more room than there is, the rail takes the page's margins.
    let section_gap = (area.height() - step * count).clamp(0.0, step * 0.3);
    area = area.expand2(vec2(0.0, (step * count - area.height()).max(0.0) / 2.0));
    for (index, entry) in entries.iter().enumerate() {
        let height = (step * 0.9).max(c.least_target()).min(step);
        let gap = step - height + if index + 1 == sections { section_gap } else { 0.0 };
        let place = cut_top(&mut area, height, gap);
        widgets::tab(c, place, entry, (step * 0.45).min(19.0), Align2::LEFT_CENTER);
    }
}

fn short(c: &mut Canvas<'_>, view: &HomeView<'_>, mut area: Rect) {
    let column = cut_left(&mut area, 112.0, 10.0);
    let mut panel = cut_right(&mut area, 176.0, 10.0);
    if c.least_target() * view.rail.len() as f32 <= c.area.height() {
        rail(c, &view.rail, view.sections, column);
    } else {
        let (sections, places) = view.rail.split_at(view.sections);
        rail(c, sections, sections.len(), column);
        tab_row(c, cut_top(&mut area, c.least_target(), 6.0), places, 13.5);
    }
    let logo = logo::logo(c, Align2::CENTER_CENTER, cut_top(&mut panel, 32.0, 8.0).center(), 26.0);
    c.keep_clear(logo, NoticePriority::Vital);
    offer(c, cut_top(&mut panel, 44.0, 8.0), view.offer());
    side_panel(c, view, panel);
    cards(c, view, area, 8.0);
}

fn narrow_top(c: &mut Canvas<'_>, view: &HomeView<'_>, area: &mut Rect) {
    let header = cut_top(area, c.button_height(36.0), 8.0);
    let logo = logo::logo(c, Align2::LEFT_CENTER, header.left_center(), 28.0);
    c.keep_clear(logo, NoticePriority::Vital);
    let (sections, places) = view.rail.split_at(view.sections);
    let row = if places.len() <= PLACES_BESIDE_LOGO {
        header.with_min_x((logo.right() + 14.0).max(header.right() - 280.0))
    } else {
        cut_top(area, c.button_height(32.0), 4.0)
    };
    tab_row(c, row, places, 12.5);
    tab_row(c, cut_top(area, c.button_height(38.0), 10.0), sections, 13.5);
}

fn tab_row(c: &mut Canvas<'_>, row: Rect, tabs: &[Button], size: f32) {
    for (index, tab) in tabs.iter().enumerate() {
        widgets::tab(
            c,
            grid_cell(row, [tabs.len(), 1], 4.0, index),
            tab,
            size,
            Align2::CENTER_CENTER,
        );
    }
}

/// The button that continues a game, or starts the lesson or the journey.
fn offer(c: &mut Canvas<'_>, area: Rect, button: &Button) {
    widgets::button(c, area, button);
    c.outline(area, 10.0, 2.0, solid(c.theme.accent));
}

fn side_panel(c: &mut Canvas<'_>, view: &HomeView<'_>, panel: Rect) {
    widgets::card(c, panel);
    let mut area = panel.shrink2(vec2(panel.width() * 0.09, if c.short { 14.0 } else { 20.0 }));
    widgets::button(c, cut_bottom(&mut area, 46.0, 14.0), &view.play);
    if let Some(stepper) = &view.stepper {
        widgets::stepper(c, cut_bottom(&mut area, c.button_height(40.0), 8.0), stepper);
        let caption = Text::caption(&stepper.label, 11.5, c.theme.dim);
        caption.inside(c, Align2::LEFT_CENTER, cut_bottom(&mut area, 16.0, 18.0));
    }
    if area.height() < 120.0 {
        return;
    }
    c.has_demo = true;
    c.keep_clear(area, NoticePriority::Detail);
    let rules = view.sample.game.rules();
    let well = Well::with_headroom(c, rules, 1, area, Align2::CENTER_CENTER);
    c.fill(well.frame, well.cell * 0.4, solid(view.sample.style.theme.glow));
    well.draw(c, &view.sample);
}

fn cards(c: &mut Canvas<'_>, view: &HomeView<'_>, mut area: Rect, gap: f32) {
    // A short screen has no room for the classics.
    if let Some(heading) = view.strip
        && (!c.short || !view.extras.is_empty())
    {
        strip(c, view, heading, &mut area, gap);
    }
    let rows = view.cards.len().div_ceil(HomeView::COLUMNS).max(2);
    for (index, mode) in view.cards.iter().enumerate() {
        card(c, grid_cell(area, [HomeView::COLUMNS, rows], gap, index), mode);
    }
}

/// The classics, or what can be added to one, under the cards.
fn strip(c: &mut Canvas<'_>, view: &HomeView<'_>, heading: &str, area: &mut Rect, gap: f32) {
    let height = (area.height() * 0.12).clamp(44.0, 58.0);
    let strip = cut_bottom(area, height, 6.0);

    Text::caption(heading, 11.0, c.theme.dim).inside(
        c,
        Align2::LEFT_CENTER,
        cut_bottom(area, 14.0, gap),
    );
    let slots = (view.classics.len() + view.extras.len()).max(3);
    let slot = |index| grid_cell(strip, [slots, 1], gap * 0.6, index);
    for (index, classic) in view.classics.iter().enumerate() {
        chip(c, slot(index), classic);
    }
    for (index, extra) in view.extras.iter().enumerate() {
        let area = slot(index);
        let focused = view.focused_extra == Some(index);
        let label = tr!(gui_label_and_value, label = &extra.label, value = &extra.value);
        let hovered =
            extra.more.as_ref().is_some_and(|more| c.focusable(area, &label, more, focused));
        c.fill(area, 10.0, solid(if hovered { c.theme.raised } else { c.theme.card }));
        if focused {
            c.outline(area, 10.0, 2.0, solid(c.theme.accent));
        }
        let mut inner = area.shrink2(vec2(area.width() * 0.07, height * 0.14));
        Text::new(&extra.label, 12.0, c.theme.dim).or_elided().inside(c, Align2::LEFT_TOP, inner);
        if !c.by_touch {
            let digit = Text::new(&(index + 1).to_string(), 11.0, c.theme.dim);
            inner.max.x = digit.inside(c, Align2::RIGHT_BOTTOM, inner).left() - 2.0;
        }
        let ink = if extra.lit { c.theme.accent } else { c.theme.text };
        let value = Text::new(&extra.value, 15.0, ink).bold().inside(c, Align2::LEFT_BOTTOM, inner);
        c.keep_clear(value, NoticePriority::Vital);
    }
}

fn emblem(c: &Canvas<'_>, card: &Card, area: Rect, largest: f32) {
    let colour = card.style.colour_of(card.emblem);
    blocks::centred(c, &card.style, &card.rules, card.emblem, colour, area, largest);
}

/// A classic, small and in its own colours.
fn chip(c: &mut Canvas<'_>, area: Rect, card: &Card) {
    let theme = card.style.theme;
    let hovered = c.clickable(area, &card.title, &card.command);
    c.fill(area, 10.0, solid(theme.ground.mix(theme.glow, 0.7)));
    c.outline(
        area,
        10.0,
        if hovered { 2.0 } else { 1.0 },
        if hovered { solid(c.theme.accent) } else { faded(c.theme.text, 0.1) },
    );
    let mut inner = area.shrink2(vec2(4.0, area.height() * 0.11));
    let name = Text::new(&card.title, 13.0, theme.text).semibold();
    name.inside(c, Align2::CENTER_CENTER, cut_bottom(&mut inner, 15.0, 3.0));
    emblem(c, card, inner, 11.0);
}

fn card(c: &mut Canvas<'_>, area: Rect, card: &Card) {
    let theme = card.style.theme;
    let label = tr!(gui_label_and_value, label = &card.title, value = &card.summary);
    let hovered = c.clickable(area, &label, &card.command);
    let has_own_theme = theme.ground != c.theme.ground;
    let fill = if has_own_theme {
        theme.ground.mix(theme.glow, if hovered { 1.0 } else { 0.7 })
    } else if card.chosen || hovered {
        theme.raised
    } else {
        theme.card
    };
    c.fill(area, RADIUS, solid(fill));
    if has_own_theme {
        c.outline(area, RADIUS, 1.0, faded(c.theme.text, 0.1));
    }
    if card.chosen {
        // The outline stands off a light card on a dark ground, and off a dark one on a light
        // ground.
        let ring = if fill.is_light() == c.theme.ground.is_light() { 0.0 } else { 4.0 };
        c.outline(area.expand(ring), RADIUS + ring, 2.0, solid(c.theme.accent));
    }
    let scale = (area.width() / 260.0).min(area.height() / 96.0).clamp(0.78, 1.0);
    let inner = area.shrink2(vec2(22.0 * scale * scale, (area.height() * 0.155).min(22.0) * scale));
    let mut heading = inner.with_max_y(inner.top() + 26.0 * scale);
    let corner = cut_right(&mut heading, 48.0 * scale, 2.0);
    emblem(c, card, corner.expand2(vec2(0.0, 5.0 * scale)), 12.0 * scale);
    let title = Text::new(&card.title, 21.0 * scale, theme.text).bold();
    let title = title.inside(c, Align2::LEFT_CENTER, heading);
    c.keep_clear(title, NoticePriority::Vital);
    let mut rest = inner.with_min_y(heading.bottom() + 4.0 * scale);
    let summary = Text::new(&card.summary, 14.0 * scale.max(0.9), theme.dim);
    let summary_area = if rest.height() > 56.0 {
        summary.wrap(rest.width(), Align::LEFT).draw(c, Align2::LEFT_TOP, rest.min)
    } else {
        summary.or_broken(Align::LEFT).inside(c, Align2::LEFT_TOP, rest)
    };
    rest.min.y = summary_area.bottom();
    let about =
        Text::new(card.about, 14.0 * scale.max(0.9), theme.dim).wrap(rest.width(), Align::LEFT);
    let has_footnote = card.best.is_some() || card.blank.is_some();
    if about.size(c).y + if has_footnote { 40.0 } else { 8.0 } < rest.height() {
        about.draw(c, Align2::LEFT_TOP, rest.min + vec2(0.0, 10.0));
    }
    if rest.height() > 18.0 {
        let size = 14.0 * scale.max(0.9);
        let detail = match (&card.best, card.blank) {
            (Some(best), _) => Text::new(best, size, theme.accent).semibold(),
            (None, Some(blank)) => Text::new(blank, size, theme.dim),
            (None, None) => return,
        };
        detail.inside(c, Align2::LEFT_BOTTOM, rest);
    }
}
