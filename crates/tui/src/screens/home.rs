//! The home screen: the rail of sections, the cards, and the chosen card's panel.

use fourfall_app::{Card, HomeView};
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Span;

use super::page::Page;
use super::size::TooSmall;
use crate::canvas::{Canvas, bold, ink};
use crate::colours::true_colour;
use crate::geometry::{cut_bottom, cut_left, cut_right, cut_top, line};
use crate::text::{height_of, padded_around, width_of};
use crate::well::Well;
use crate::widgets;

pub(super) fn draw(c: &mut Canvas<'_>, view: &HomeView<'_>) -> Result<(), TooSmall> {
    let Page { mut area, keys } = Page::new(c)?;
    let is_roomy = area.height >= 30;
    let mut header = cut_top(&mut area, 3).inner(Margin::new(1, 0));
    widgets::logo(c, header);
    widgets::button(c, line(cut_right(&mut header, 46), 1), view.offer());
    cut_bottom(&mut area, 1);
    let mut rail = cut_left(&mut area, 12);
    for (index, entry) in view.rail.iter().enumerate() {
        if is_roomy || index <= view.sections {
            cut_top(&mut rail, 1);
        }
        widgets::tab(c, cut_top(&mut rail, 1), entry);
    }
    let width = if is_roomy && area.width > 88 { 28 } else { 16 };
    side_panel(c, view, cut_right(&mut area, width));
    cut_right(&mut area, 1);

    strip(c, view, cut_bottom(&mut area, 3));
    let columns = HomeView::COLUMNS as u16;
    let rows = (view.cards.len() as u16).div_ceil(columns).max(2);
    let width = area.width / columns;
    let height = (area.height / rows).min(if rows > 2 { 6 } else { 9 });
    for (index, each) in (0..).zip(&view.cards) {
        let x = area.x + index % columns * width;
        let y = area.y + index / columns * height;
        card(c, Rect::new(x, y, width, height), each);
    }
    widgets::hints(c, keys, &view.hints, Alignment::Center);
    Ok(())
}

fn side_panel(c: &mut Canvas<'_>, view: &HomeView<'_>, mut area: Rect) {
    widgets::button(c, cut_bottom(&mut area, 1), &view.play);
    cut_bottom(&mut area, 1);
    if let Some(stepper) = &view.stepper {
        widgets::stepper(c, cut_bottom(&mut area, 1), stepper);
        c.centre(cut_bottom(&mut area, 1), stepper.label.to_uppercase(), ink(c.theme.dim));
    }
    if let Some(well) = Well::fit(c, view.sample.game.rules(), 0, area) {
        well.draw(c, &view.sample);
    }
}

/// The five classics, or what can be added to the chosen one.
fn strip(c: &mut Canvas<'_>, view: &HomeView<'_>, area: Rect) {
    let mut area = area.inner(Margin::new(1, 0));
    let heading = view.strip.unwrap_or_default().to_uppercase();
    c.left(cut_top(&mut area, 1), heading, ink(c.theme.dim));
    let needed: u16 = view.classics.iter().map(|classic| width_of(&classic.title)).sum();
    let margins = area.width.saturating_sub(needed) / view.classics.len().max(1) as u16;
    let mut row = line(area, 0);
    for classic in &view.classics {
        let place = cut_left(&mut row, width_of(&classic.title) + margins);
        let theme = classic.style.theme;
        let style = if c.has_shades() {
            bold(theme.text).bg(true_colour(theme.glow))
        } else {
            bold(c.theme.text)
        };
        c.left(place, padded_around(&classic.title, place.width), style);
        c.on_click(place, &classic.command);
    }
    let mut row = line(area, 0);
    for (index, extra) in view.extras.iter().enumerate() {
        let value = Span::styled(
            extra.value.as_str(),
            bold(if extra.lit { c.theme.accent } else { c.theme.text }),
        );
        let words = format!("{} {} ", index + 1, extra.label);
        let width = width_of(&words) + 1 + width_of(&extra.value).max(3);
        if row.width < width {
            row = line(area, 1);
        }
        let place = cut_left(&mut row, width + 1);
        if view.focused_extra == Some(index) {
            c.left(place, words + &extra.value, c.focused());
        } else {
            c.left(place, vec![words.into(), value], ink(c.theme.dim));
        }
        if let Some(more) = &extra.more {
            c.on_click(place, more);
        }
    }
}

fn card(c: &mut Canvas<'_>, area: Rect, card: &Card) {
    let has_own_theme = c.has_shades() && card.style.theme.ground != c.theme.ground;
    let theme = if has_own_theme { card.style.theme } else { c.theme };
    if card.chosen {
        c.thick_frame(area, bold(c.theme.accent));
    } else {
        c.frame(area, c.rule());
    }
    let title = if card.chosen { bold(c.theme.accent) } else { bold(c.theme.text) };
    c.title(area.inner(Margin::new(1, 0)), &format!(" {} ", card.title), title);
    let swatch = if c.ascii { " [] " } else { " ██ " };
    if width_of(&card.title) + width_of(swatch) + 4 <= area.width {
        c.right(area.inner(Margin::new(2, 0)), swatch, ink(c.style.colour_of(card.emblem)));
    }
    if has_own_theme {
        c.fill(area.inner(Margin::new(1, 1)), theme.glow);
    }
    let inner = area.inner(Margin::new(2, 1));
    let used = c.paragraph(inner, &card.summary, ink(theme.dim), Alignment::Left) + 1;
    if height_of(card.about, inner.width) + used <= inner.height {
        let rest = Rect { y: inner.y + used, height: inner.height - used, ..inner };
        c.paragraph(rest, card.about, ink(theme.dim), Alignment::Left);
    }
    if let Some(best) = &card.best {
        c.right(
            line(area.inner(Margin::new(2, 0)), area.height - 1),
            format!(" {best} "),
            bold(c.theme.accent),
        );
    }
    c.on_click(area, &card.command);
}
