//! In a window of any size, no text is clipped, tiny or drawn over something else, and on a touch
//! screen nothing is too small to press.

use fourfall_app::{App, ScreenView};
use fourfall_words::{Language, tr};

use crate::online_tour::LONG_NAME_LETTER;
use crate::phone;
use crate::player::Stop;
use crate::window::{DESKTOP, DrawnText, Window};

/// These three are in pixels, on a touch screen.
const LEAST_LABEL: f32 = 10.0;
const LEAST_PARAGRAPH: f32 = 12.0;
const LEAST_TARGET: f32 = 32.0;

fn least_size(drawn: &DrawnText, window: &Window, by_touch: bool, language: Language) -> f32 {
    match (by_touch, drawn.is_paragraph) {
        (true, true) => LEAST_PARAGRAPH,
        // The made-up language's long words cannot be broken or reworded, as a real one's can.
        (true, false) if language != Language::PSEUDO => LEAST_LABEL,
        _ if window.area.width() < 390.0 => 6.5,
        _ => 8.0,
    }
}

/// `texts` are those of the window's last frame.
pub(crate) fn faults_of(
    texts: &[DrawnText],
    window: &Window,
    app: &App,
    language: Language,
) -> Vec<String> {
    let view = app.view();
    let is_counting_down =
        matches!(&view.screen, ScreenView::Play(play) if play.countdown.is_some());
    let buttons = || window.layout.regions.iter().filter(|region| region.command.is_some());
    let mut faults = Vec::new();
    for (index, drawn) in texts.iter().enumerate() {
        let DrawnText { text, area, font_size, .. } = drawn;
        if *font_size < least_size(drawn, window, view.by_touch, language) - 0.01 {
            faults.push(format!("{text:?} is set at {font_size:.1} pixels"));
        }
        if !window.area.contains_rect(*area) {
            faults.push(format!("{text:?} is clipped"));
        }
        // A notice has a background of its own, and `notices` checks what that covers.
        if view.notice == Some(text) {
            continue;
        }
        let ink = area.shrink(1.5);
        for under in &texts[..index] {
            // So has a countdown, which lies over the logo behind a translucent well.
            let is_meant = is_counting_down && under.text == "fourfall";
            if !is_meant && under.area.shrink(1.5).intersects(ink) {
                faults.push(format!("{text:?} is over {:?}", under.text));
            }
        }
        for button in buttons().filter(|button| button.area.intersects(ink)) {
            // The square pause button has no words of its own, and a paragraph is on none but a card.
            let is_on_pause = button.label == tr!(gui_pause)
                && (button.area.aspect_ratio() - 1.0).abs() < 0.05
                && !texts
                    .iter()
                    .any(|it| it.text == button.label && button.area.contains_rect(it.area));
            if is_on_pause || drawn.is_paragraph && !button.area.contains_rect(ink) {
                faults.push(format!("{text:?} runs into the button {:?}", button.label));
            }
        }
    }
    for button in buttons().filter(|_| view.by_touch) {
        if button.area.size().min_elem() < LEAST_TARGET - 0.01 {
            faults.push(format!("{:?} is only {} pixels", button.label, button.area.size()));
        }
    }
    faults
}

pub(crate) fn faults_at(
    stop: &mut Stop<'_>,
    window: &mut Window,
    language: Language,
) -> Vec<String> {
    let texts = window.texts(stop.app, stop.now);
    assert!(!texts.is_empty(), "{} is blank", stop.name);
    let mut faults = faults_of(&texts, window, stop.app, language);
    // A label may be cut short in a window of an odd shape, or beside two equal wells on a phone.
    let has_equal_wells = matches!(stop.app.view().screen, ScreenView::Duel(duel) if duel.is_even);
    let size = window.area.size();
    let has_room = language != Language::PSEUDO
        && (size == DESKTOP || size == phone::UPRIGHT && !has_equal_wells);
    let field = stop.app.view().dialog.and_then(|dialog| dialog.field).map(|field| field.text);
    for drawn in &texts {
        let may_be_long =
            drawn.text.contains(LONG_NAME_LETTER) || field.as_ref() == Some(&drawn.text);
        if drawn.is_elided && has_room && !may_be_long {
            faults.push(format!("{:?} is cut short", drawn.text));
        }
        for letter in drawn.text.chars().filter(|&letter| !window.has_glyph(letter)) {
            faults.push(format!("no font has {letter:?}, of {:?}", drawn.text));
        }
    }
    faults.into_iter().map(|fault| format!("at {}: {fault}", window.area.size())).collect()
}
