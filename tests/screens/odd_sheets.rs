//! Any sheet that is accepted can be drawn, alone and for two.

#[path = "../../crates/engine/tests/random_sheet/mod.rs"]
mod random_sheet;

use egui::vec2;
use fourfall_app::{App, RuleSet, ScreenView};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::player::{Device, press_keys};
use crate::terminal::{LEAST_SIZE, lines};
use crate::window::Window;

fn draw(app: &mut App, now: u64, device: Device, window: &mut Window) {
    if device == Device::Terminal {
        let is_blank = lines(app, LEAST_SIZE).concat().trim().is_empty();
        assert!(!is_blank);
        lines(app, (200, 60));
    } else {
        assert!(!window.texts(app, now).is_empty());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_random_sheet_is_drawn_from_its_start_to_its_results(
        sheet in random_sheet::sheet(),
        device in prop::sample::select(vec![Device::Window, Device::TouchScreen, Device::Terminal]),
    ) {
        let size = if device == Device::Window { vec2(1280.0, 800.0) } else { vec2(390.0, 780.0) };
        let mut window = Window::new(size);
        let mut app = device.launch("game.countdown = 0");
        app.play_rules(RuleSet::Sheet(sheet), None, Some(1)).unwrap();
        device.attach(&mut app);
        for now in (0..4_000).step_by(400) {
            app.tick(now);
            draw(&mut app, now, device, &mut window);
            if matches!(app.view().screen, ScreenView::Play(_) | ScreenView::Duel(_)) {
                press_keys(&mut app, now, "Left Up Down Space Right Space Space");
            }
        }
    }
}
