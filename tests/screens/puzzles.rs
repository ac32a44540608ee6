//! Every puzzle shows its goal together with its hint, even where there is least room.

use std::collections::BTreeSet;

use fourfall_app::{App, ScreenView, StudyView};
use fourfall_coach::Puzzle;
use fourfall_words::Language;

use crate::player::{Device, Player, Stop};
use crate::tour::PUZZLES;
use crate::window::Window;
use crate::{fit, phone, terminal};

fn study(app: &App) -> Box<StudyView<'_>> {
    let ScreenView::Study(study) = app.view().screen else { panic!("not in a puzzle") };
    study
}

fn drop_until_it_ends(player: &mut Player<'_>) {
    for _ in 0..50 {
        player.keys("Space").wait(600);
        if study(&player.app).buttons.iter().any(|button| button.focused) {
            return;
        }
    }
    panic!("the puzzle does not end");
}

/// Calls `check` with each puzzle once its hint is shown, and again once it has ended. The
/// strings are the goal and the feedback.
fn each_puzzle(device: Device, settings: &str, mut check: impl FnMut(&mut App, [String; 2])) {
    let mut no_stops = |_: Stop<'_>| {};
    let mut player = Player::new(device, Language::ENGLISH, &mut no_stops);
    for index in 0..Puzzle::all().count() {
        player.launch(settings).open(PUZZLES).keys(&"Down ".repeat(index)).keys("Enter T");
        for is_played in [false, true] {
            if is_played {
                drop_until_it_ends(&mut player);
            }
            let study = study(&player.app);
            let words = [study.text, study.feedback.expect("the hint is shown").text];
            check(&mut player.app, words);
        }
    }
}

#[test]
fn on_a_phone() {
    let mut windows = [phone::SMALL_UPRIGHT, phone::SMALL_ON_ITS_SIDE].map(Window::new);
    let mut faults = BTreeSet::new();
    for settings in ["", "touch.controls = 'gestures'"] {
        each_puzzle(Device::TouchScreen, settings, |app, words| {
            for window in &mut windows {
                let texts = window.texts(app, 0);
                assert!(
                    words.iter().all(|it| texts.iter().any(|drawn| drawn.text == *it)),
                    "{words:?}"
                );
                for fault in fit::faults_of(&texts, window, app, Language::ENGLISH) {
                    faults.insert(format!("{settings} at {}: {fault}", window.area.size()));
                }
            }
        });
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn in_a_terminal() {
    each_puzzle(Device::Terminal, "", |app, words| {
        let screen = terminal::lines(app, terminal::LEAST_SIZE).join("\n");
        let mut parts = words.iter().flat_map(|text| text.split([' ', '-']));
        assert!(parts.all(|word| screen.contains(word)), "{words:?}\n{screen}");
    });
}
