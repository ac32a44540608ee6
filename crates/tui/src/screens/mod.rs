//! Each screen's layout. All of them fit 80 × 24.

mod dialog;
mod duel;
mod home;
mod play;
mod records;
mod results;
mod settings;
mod study;
mod title;

use fourfall_app::{Screen, View};
use ratatui::layout::{Alignment, Rect};

use crate::canvas::{Canvas, bold, centred, ink, line};
use crate::well::Well;

const LEAST: (u16, u16) = (80, 24);

/// Returns whether the terminal is big enough.
pub(crate) fn draw(c: &mut Canvas<'_>, view: &View<'_>) -> bool {
    let area = c.buffer.area;
    let lines = match &view.screen {
        // With no half-blocks every row takes a line, beside the floor and the keys.
        Screen::Play(play) if c.ascii => {
            let rules = play.scene.game.rules();
            LEAST.1.max((rules.visible_rows() + Well::headroom(rules)) as u16 + 2)
        }
        _ => LEAST.1,
    };
    if area.width < LEAST.0 || area.height < lines {
        let words = format!(
            "fourfall needs a terminal of {}x{lines}. This one is {}x{}.",
            LEAST.0, area.width, area.height
        );
        c.paragraph(centred(area, 36, 4), &words, bold(c.theme.text), Alignment::Center);
        return false;
    }
    match &view.screen {
        Screen::Home(home) => home::draw(c, home),
        Screen::Records(records) => records::draw(c, records),
        Screen::Title(title) => title::draw(c, title),
        Screen::Play(play) => play::draw(c, play),
        Screen::Duel(both) if !duel::draw(c, both) => {
            c.fill(area, c.theme.ground);
            let words = "Two wells of this game need a larger terminal.";
            c.paragraph(centred(area, 36, 4), words, bold(c.theme.text), Alignment::Center);
            return false;
        }
        Screen::Duel(_) => {}
        Screen::Results(results) => results::draw(c, results),
        Screen::Study(study) => study::draw(c, study),
        Screen::Settings(list) | Screen::Puzzles(list) => settings::draw(c, list),
    }
    if let Some(sheet) = &view.dialog {
        c.cover();
        dialog::draw(c, sheet);
    }
    if let Some(notice) = view.notice {
        let height = (textwrap::wrap(notice, usize::from(area.width)).len() as u16).min(3);
        // It may cover a line of keys, but not one of buttons.
        let has_buttons = matches!(view.screen, Screen::Results(_) | Screen::Duel(_));
        let place = Rect { y: area.bottom() - height - u16::from(has_buttons), height, ..area };
        c.fill(place, c.theme.raised);
        c.paragraph(place, notice, ink(c.theme.accent), Alignment::Center);
    }
    true
}

/// The part of the terminal that a menu fills, and the line for its keys beneath.
fn page(c: &Canvas<'_>) -> (Rect, Rect) {
    let all = centred(c.buffer.area, (c.buffer.area.width - 2).min(118), 36);
    (Rect { height: all.height - 1, ..all }, line(all, all.height - 1))
}

/// Takes lines off the top of an area.
fn cut_top(area: &mut Rect, lines: u16) -> Rect {
    let strip = Rect { height: lines.min(area.height), ..*area };
    (area.y, area.height) = (strip.bottom(), area.height - strip.height);
    strip
}

fn cut_bottom(area: &mut Rect, lines: u16) -> Rect {
    let height = lines.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

fn cut_left(area: &mut Rect, columns: u16) -> Rect {
    let strip = Rect { width: columns.min(area.width), ..*area };
    (area.x, area.width) = (strip.right(), area.width - strip.width);
    strip
}

fn cut_right(area: &mut Rect, columns: u16) -> Rect {
    let width = columns.min(area.width);
    area.width -= width;
    Rect { x: area.right(), width, ..*area }
}
