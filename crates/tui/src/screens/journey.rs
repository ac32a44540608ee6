//! A chapter's map, and the chosen stage's card.

use fourfall_app::{JourneyView, StageCard, StageNode};
use ratatui::layout::{Alignment, Margin, Rect};

use super::page::Page;
use super::size::TooSmall;
use super::stars;
use crate::canvas::{Canvas, bold, ink};
use crate::geometry::{centred, cut_bottom, cut_left, cut_right, cut_top, line};
use crate::text::elided;
use crate::{celebration, widgets};

const NODE_WIDTH: u16 = 20;
const CARD_WIDTH: u16 = 36;

pub(super) fn draw(c: &mut Canvas<'_>, view: &JourneyView<'_>) -> Result<(), TooSmall> {
    (c.style, c.theme) = (view.style, view.style.theme);
    let Page { area, keys } = Page::new(c)?;
    widgets::hints(c, keys, &view.hints, Alignment::Center);
    let mut area = centred(area, 90, 23);
    let mut side = cut_right(&mut area, CARD_WIDTH);
    c.right(
        cut_top(&mut side, 1),
        vec![stars::one(c, true), view.stars.as_str().into(), " ".into()],
        bold(c.theme.text),
    );
    let today = cut_bottom(&mut side, 4);
    c.frame(today, c.rule());
    widgets::stacked_button(c, line(today.inner(Margin::new(1, 1)), 0), &view.today.button);
    let detail = line(today.inner(Margin::new(3, 1)), 1);
    c.left(detail, elided(view.today.detail, detail.width), ink(c.theme.dim));
    card(c, &view.card, side);

    let mut area = area.inner(Margin::new(1, 0));
    c.title(cut_top(&mut area, 1), &elided(&view.heading, area.width), ink(c.theme.dim));
    c.title(cut_top(&mut area, 1), view.chapter, bold(c.theme.accent));
    let mut dots = cut_bottom(&mut area, 1);
    for chapter in &view.chapters {
        let place = cut_left(&mut dots, 3);
        let (sign, style) =
            if chapter.lit { ("[o]", bold(c.theme.accent)) } else { (" . ", ink(c.theme.dim)) };
        c.left(place, sign, style);
        c.on_click(place, &chapter.command);
    }
    // The way zigzags down.
    for (index, stage) in (0..).zip(&view.stages) {
        let x = if index % 2 == 0 { area.x } else { area.right() - NODE_WIDTH - 1 };
        node(c, stage, Rect::new(x, area.y + 1 + 3 * index, NODE_WIDTH + 1, 3));
    }
    celebration::tint_ground(c, view.scenery.as_ref());
    Ok(())
}

fn node(c: &mut Canvas<'_>, stage: &StageNode, area: Rect) {
    if stage.chosen {
        c.thick_frame(area, bold(c.theme.accent));
    } else {
        c.frame(area, if stage.is_open { ink(c.style.colour_of(stage.emblem)) } else { c.rule() });
    }
    let style = if stage.is_open { bold(c.theme.text) } else { ink(c.theme.dim) };
    let inner = area.inner(Margin::new(1, 1));
    c.centre(inner, elided(stage.title, inner.width), style);
    if stage.is_open {
        let mut row = vec![" ".into()];
        row.extend(stage.stars.map(|is_won| stars::one(c, is_won)));
        c.centre(area, row, style);
    }
    c.on_click(area, &stage.command);
}

fn card(c: &mut Canvas<'_>, stage: &StageCard<'_>, card: Rect) {
    c.fill(card, c.theme.card);
    c.frame(card, c.rule());
    let mut area = card.inner(Margin::new(2, 1));
    c.left(cut_top(&mut area, 1), stage.caption.to_uppercase(), ink(c.theme.dim));
    c.title(cut_top(&mut area, 2), stage.title, bold(c.theme.text));
    widgets::button(c, cut_bottom(&mut area, 1), &stage.play);
    let used = c.paragraph(area, stage.hint, ink(c.theme.text), Alignment::Left);
    cut_top(&mut area, used + 1);
    stars::goals(c, &stage.goals, area);
}
