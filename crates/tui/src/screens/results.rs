//! The results of a game that is over.

use fourfall_app::{CalmView, OutroText, ResultsView, ReviewView};
use fourfall_words::tr;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Span;

use super::page::Page;
use super::size::TooSmall;
use super::stars;
use crate::canvas::{Canvas, bold, ink};
use crate::geometry::{centred, cut_bottom, cut_left, cut_right, cut_top, line};
use crate::text::{elided, padded, width_of};
use crate::well::Well;
use crate::{celebration, widgets};

pub(super) fn draw(c: &mut Canvas<'_>, view: &ResultsView<'_>) -> Result<(), TooSmall> {
    let Page { area, keys } = Page::new(c)?;
    let mut area = centred(area, 100, 35);
    let rules = view.scene.game.rules();
    let width = if area.width < 96 { 24 } else { 38 };
    let fit = if view.review.is_some() { Well::fit_for_signs } else { Well::fit };
    if let Some(well) = fit(c, rules, Well::headroom(rules), cut_right(&mut area, width)) {
        well.draw(c, &view.scene);
    }
    let mut area = centred(area, area.width, 22);
    c.title(cut_top(&mut area, 1), &view.heading, ink(c.theme.dim));
    let headline = cut_top(&mut area, 2);
    c.keep_clear(line(headline, 0));
    let value = Span::styled(format!(" {} ", view.headline.value), c.focused());
    c.left(
        headline,
        vec![value, "  ".into(), view.comparison.as_str().into()],
        ink(c.theme.accent),
    );

    let mut row = cut_bottom(&mut area, 1);
    match view.outro {
        Some(OutroText::Question(question)) => {
            c.left(cut_left(&mut row, 26), question, bold(c.theme.text));
        }
        Some(OutroText::Face(face)) => {
            c.right(Rect { y: headline.y - 1, ..headline }, face, bold(c.theme.accent));
        }
        None => {}
    }
    // Four buttons, or those beside a question, need the whole width and take the line of the keys.
    let has_question = matches!(view.outro, Some(OutroText::Question(_)));
    if has_question || view.buttons.len() > 3 {
        if has_question {
            widgets::hints(c, row, &view.hints, Alignment::Center);
        } else {
            area.height += 1;
        }
        widgets::buttons(c, centred(keys, 100, 1), &view.buttons);
    } else {
        widgets::buttons(c, row, &view.buttons);
        widgets::hints(c, keys, &view.hints, Alignment::Center);
    }

    match &view.calm {
        Some(calm_view) => {
            calm(c, calm_view, area);
        }
        None => details(c, view, area),
    }
    if let Some(age) = view.confetti {
        celebration::confetti(c, 60, age);
    }
    celebration::tint_ground(c, view.scenery.as_ref().filter(|_| view.calm.is_some()));
    Ok(())
}

fn calm(c: &mut Canvas<'_>, view: &CalmView, mut area: Rect) {
    let card = cut_top(&mut area, 7);
    c.frame(card, c.rule());
    let mut list = card.inner(Margin::new(2, 2));
    stars::goals(c, &view.stars, list);
    if view.stars.is_empty() {
        c.left(
            card.inner(Margin::new(1, 0)),
            format!(" {} ", tr!(calm_praise).to_uppercase()),
            ink(c.theme.dim),
        );
    }
    for words in &view.praise {
        c.left(cut_top(&mut list, 1), elided(words, list.width), bold(c.theme.text));
    }
    if let Some(tip) = view.tip {
        let card = Rect { height: area.height.min(7), ..area };
        c.frame(card, c.rule());
        c.left(
            card.inner(Margin::new(1, 0)),
            format!(" {} ", tr!(calm_tip).to_uppercase()),
            ink(c.theme.accent),
        );
        let words = Rect { height: card.height - 3, ..card.inner(Margin::new(2, 2)) };
        c.paragraph(words, tip, ink(c.theme.text), Alignment::Left);
    }
}

/// The figures, and the review or the clears.
fn details(c: &mut Canvas<'_>, view: &ResultsView<'_>, mut area: Rect) {
    let figures = cut_top(&mut area, 8);
    c.frame(figures, c.rule());
    let inner = figures.inner(Margin::new(2, 1));
    for (index, figure) in (0..).zip(&view.figures) {
        let place = Rect::new(
            inner.x + index % 3 * (inner.width / 3),
            inner.y + index / 3 * 2,
            inner.width / 3,
            2,
        );
        c.left(place, elided(&figure.label.to_uppercase(), place.width), ink(c.theme.dim));
        c.left(line(place, 1), figure.value.as_str(), bold(c.theme.text));
        if let Some(explain) = &figure.explain {
            c.on_click(place, explain);
        }
    }
    match &view.review {
        Some(review) if !review.remarks.is_empty() => remarks(c, review, area),
        review => {
            clears(c, view, cut_top(&mut area, view.clears.len() as u16 + 2));
            let place = line(area.inner(Margin::new(1, 0)), 0);
            if let Some(review) = review {
                review_status(c, review, place);
            } else if let Some(why) = view.no_review {
                c.paragraph(area.inner(Margin::new(1, 0)), why, ink(c.theme.dim), Alignment::Left);
            }
        }
    }
}

/// One line, for a review that is still at work or has found nothing.
fn review_status(c: &mut Canvas<'_>, review: &ReviewView, mut place: Rect) {
    if let Some(done) = review.progress {
        let caption = tr!(draw_review).to_uppercase();
        c.left(cut_left(&mut place, width_of(&caption) + 2), caption, ink(c.theme.dim));
        widgets::bar(c, place, done);
    } else {
        c.left(place, review.no_remarks, ink(c.theme.accent));
    }
}

fn remarks(c: &mut Canvas<'_>, review: &ReviewView, card: Rect) {
    c.frame(card, c.rule());
    let caption = format!(" {}  ↑ ↓ ", tr!(draw_review_remarks).to_uppercase());
    let legend = format!(
        " >< {}  () {}  !! {} ",
        tr!(draw_legend_played),
        tr!(draw_legend_better),
        tr!(tui_legend_harm)
    );
    c.left(card.inner(Margin::new(1, 0)), caption, ink(c.theme.dim));
    c.right(line(card.inner(Margin::new(1, 0)), card.height - 1), legend, ink(c.theme.dim));
    let mut area = card.inner(Margin::new(1, 1));
    for remark in &review.remarks {
        let row = cut_top(&mut area, 1);
        widgets::row_label(
            c,
            row,
            &format!("{:>5}  {} {}", remark.time, padded(&remark.piece, 10), remark.title),
            remark.chosen,
        );
        c.on_click(row, &remark.command);
    }
    if review.remarks.len() < 5 {
        cut_top(&mut area, 1);
    }
    if let Some(chosen) = review.chosen() {
        c.paragraph(
            area.inner(Margin::new(1, 0)),
            &chosen.text,
            bold(c.theme.text),
            Alignment::Left,
        );
    }
}

fn clears(c: &mut Canvas<'_>, view: &ResultsView<'_>, clears: Rect) {
    c.frame(clears, c.rule());
    let caption = format!(" {} ", tr!(tui_clears).to_uppercase());
    c.left(clears.inner(Margin::new(1, 0)), caption, ink(c.theme.dim));
    let most = view.clears.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    for (y, &(name, count)) in (0..).zip(&view.clears) {
        let mut row = line(clears.inner(Margin::new(2, 1)), y);
        c.left(cut_left(&mut row, 12), name, ink(c.theme.text));
        c.right(cut_right(&mut row, 6), count.to_string(), bold(c.theme.text));
        widgets::bar(c, row, count as f32 / most as f32);
    }
}
