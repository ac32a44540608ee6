//! A thumb that goes on tapping where the play buttons were cannot leave, restart or discard.

use egui::{Rect, Vec2, vec2};
use fourfall_app::{Interruption, ScreenView};
use fourfall_gui::Layout;

use crate::phone::{self, Phone};
use crate::player::press_keys;

const NO_COUNTDOWN: &str = "game.countdown = 0";
const MARATHON: &[&str] = &["Play"];
const MATCH: &[&str] = &["Versus", "Play"];
const PRACTICE: &[&str] = &["Train", "Practice:", "Play"];

/// A phone that is in play, and where its play buttons are.
fn playing(size: Vec2, way_in: &[&str]) -> (Phone, Vec<Rect>) {
    let mut phone = Phone::new(size, NO_COUNTDOWN);
    phone.press(way_in);
    let places: Vec<_> = phone::play_buttons(&phone.window.layout).collect();
    assert!(places.len() >= 4, "{way_in:?} does not lead to play");
    (phone, places)
}

/// `harmless` has the starts of the labels that may be there.
#[track_caller]
fn assert_no_button_is_at(places: &[Rect], phone: &mut Phone, expected: &str, harmless: &[&str]) {
    phone.wait(1_000);
    let size = phone.window.area.size();
    assert!(phone.find(expected).is_some(), "{expected} is not shown at {size}");
    for button in phone.window.layout.regions.iter().filter(|region| region.command.is_some()) {
        let is_near = |place: &Rect| place.expand(Layout::TOUCH_TOLERANCE).intersects(button.area);
        let is_harmless = harmless.iter().any(|start| button.label.starts_with(start));
        assert!(is_harmless || !places.iter().any(is_near), "{:?} at {size}", button.label);
    }
}

#[test]
fn no_button_comes_up_where_a_play_button_was() {
    let others = [vec2(320.0, 568.0), vec2(568.0, 320.0), vec2(768.0, 1024.0), vec2(1024.0, 768.0)];
    for size in [phone::SIZES, others].concat() {
        let (mut phone, places) = playing(size, MARATHON);
        phone.app.interrupt(Interruption::Stall);
        assert_no_button_is_at(&places, &mut phone, "Restart", &[]);
        phone.press(&["Quit"]);
        assert_no_button_is_at(&places, &mut phone, "Yes", &[]);

        for way_in in [MARATHON, MATCH] {
            let (mut phone, places) = playing(size, way_in);
            for _ in 0..20 {
                press_keys(&mut phone.app, phone.now, "Space");
            }
            // The review's remarks start with their time, and only change the picture.
            assert_no_button_is_at(&places, &mut phone, "Watch replay", &["0:"]);
        }

        let (mut phone, places) = playing(size, PRACTICE);
        phone.press(&["Edit"]);
        assert_no_button_is_at(&places, &mut phone, "Clear", &["Brush"]);
    }
}

/// A number that grows with play, and falls if anything is discarded.
fn progress(phone: &Phone) -> usize {
    const OVER: usize = usize::MAX;
    match phone.app.view().screen {
        ScreenView::Results(_) => OVER,
        ScreenView::Duel(duel) if !duel.buttons.is_empty() => OVER,
        ScreenView::Duel(duel) => {
            1 + duel.sides[0].play.scene.game.live().unwrap().stats().pieces as usize
        }
        ScreenView::Play(play) if play.transport.is_none() => {
            1 + play.scene.game.live().unwrap().stats().pieces as usize
        }
        ScreenView::Study(study) => {
            let game = study.play.scene.game.live().unwrap();
            1 + game.board().blocks().count() + 10 * game.stats().lines as usize
        }
        _ => 0,
    }
}

fn tap_at_random(phone: &mut Phone, places: &[Rect], seed: u64) {
    let mut random = fastrand::Rng::with_seed(seed);
    let drop = phone::play_buttons(&phone.window.layout).last();
    for tap in 0..120 {
        let before = progress(phone);
        // Drop comes often, so that games end.
        let any = places[random.usize(..places.len())];
        let place = drop.filter(|_| random.u8(..3) == 0).unwrap_or(any);
        let at = place.lerp_inside(vec2(random.f32(), random.f32()));
        phone.stroke(at, at);
        // Some waits are long enough for the hand to have rested, and a few are stalls.
        match random.u8(..30) {
            0 => phone.now += 650,
            1..10 => phone.wait(random.u64(500..1_200)),
            _ => phone.wait(random.u64(..200)),
        }
        let context = format!("tap {tap} of seed {seed}, at {}", phone.window.area.size());
        assert!(progress(phone) >= before, "something was discarded by {context}");
        if let Some(dialog) = phone.app.view().dialog {
            assert_eq!(dialog.title, "Paused", "{context}");
            if random.u8(..5) == 0 {
                phone.press(&["Resume"]);
            }
        }
    }
}

#[test]
fn no_taps_on_the_play_buttons_discard_a_game_or_a_match() {
    for (seed, size) in (0..).zip(phone::SIZES) {
        for way_in in [MARATHON, MATCH] {
            let (mut phone, places) = playing(size, way_in);
            tap_at_random(&mut phone, &places, seed);
            assert_eq!(progress(&phone), usize::MAX, "the taps should go on past the end");
        }
    }
}

#[test]
fn no_taps_on_the_play_buttons_discard_an_edit() {
    for (seed, size) in (0..).zip(phone::SIZES) {
        let (mut phone, places) = playing(size, PRACTICE);
        phone.press(&["Edit"]);
        press_keys(&mut phone.app, phone.now, "Enter");
        assert_eq!(progress(&phone), 2, "one cell is painted");
        tap_at_random(&mut phone, &places, seed);
        phone.press(&["Done"]);
        tap_at_random(&mut phone, &places, seed);
    }
}
