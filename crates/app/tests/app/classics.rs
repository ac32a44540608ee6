use fourfall_app::{Effect, OutroText, Rgb, ScreenView};
use fourfall_engine::{Action, Mode};

use crate::{NO_COUNTDOWN, Player};

fn cells_after(mode: Mode, keys: &str) -> Vec<(i8, i8)> {
    Player::playing(mode, None).keys("Down*3").keys(keys).game().falling().unwrap().cells.to_vec()
}

#[test]
fn a_classic_lays_its_own_keys_over_the_players() {
    for (mode, own, usual) in [
        (Mode::CASCADE, "A A S D", "Left Left Down Right"),
        (Mode::CASCADE, "Y", "Z"),
        (Mode::CASCADE, "Q", "Z"),
        (Mode::CASCADE, "E", "Up"),
        (Mode::ARCADE, "Space", "Up"),
        (Mode::MONO, "W A S S D D", "Up Left Down Down Right Right"),
    ] {
        assert_eq!(cells_after(mode, own), cells_after(mode, usual), "{mode} {own}");
        assert_ne!(cells_after(mode, own), cells_after(mode, ""), "{mode} {own}");
    }
    for (mode, key) in [(Mode::CASCADE, "Space"), (Mode::CASCADE, "Enter"), (Mode::MONO, "Space")] {
        let mut player = Player::playing(mode, None);
        assert_eq!(player.keys(key).at(), "Paused");
        assert_eq!(player.keys(key).at(), "play");
    }
    assert_eq!(Player::playing(Mode::ARCADE, None).keys("X").at(), "Quit this game?");
}

#[test]
fn one_setting_turns_the_classics_keys_off() {
    let settings = format!("{NO_COUNTDOWN}[controls]\nclassic_keys = false");
    assert_eq!(
        Player::with(&settings).start(Mode::CASCADE, None).keys("Q").at(),
        "Quit this game?"
    );
}

#[test]
fn the_countdown_strip_and_help_show_the_resulting_keys() {
    let mut player = Player::new().start(Mode::MONO, None);
    let words = |hints: &[fourfall_app::KeyHint]| -> Vec<String> {
        hints.iter().map(|hint| format!("{} {}", hint.keys_text(), hint.label)).collect()
    };
    let own = ["A D move", "S soft drop", "W turn", "C colour", "Space pause"];
    assert_eq!(words(&player.view().own_keys), own);
    assert_eq!(words(&player.view().hints)[..5], own);
    let help = words(&player.keys("H").app.view().dialog.unwrap().keys);
    assert!(help.contains(&"W  ↑  Z  X Turn".into()), "{help:?}");
    assert!(!help.iter().any(|line| line.contains("Ctrl") || line.contains("Hard drop")));
}

#[test]
fn arcades_title_lights_exactly_the_keys_that_work_and_any_key_starts() {
    let mut player = Player::new();
    let ScreenView::Title(title) = player.keys("Tab Right Enter").app.view().screen else {
        panic!()
    };
    let mut lit: Vec<_> = title
        .keyboard
        .iter()
        .flatten()
        .filter(|cap| cap.lit)
        .map(|cap| cap.label.as_str())
        .collect();
    lit.sort_unstable();
    assert_eq!(lit.join(" "), "Ctrl Esc F1 G H M P Q R S Space V X Z ← ↑ → ↓");
    assert_eq!(player.keys("K").at(), "countdown 3");
}

#[test]
fn arcade_shows_a_bump_hides_its_grid_and_has_four_buttons() {
    let mut player = Player::playing(Mode::ARCADE, None);
    player.keys("+Left 400ms -Left");
    assert!(matches!(player.view().scene.effects[..], [(Effect::Bump(1), _)]));
    assert_eq!(player.view().lead.value, "-1");
    assert!(player.view().scene.grid && !player.keys("G").view().scene.grid);
    let keys: Vec<_> = player.buttons().into_iter().filter_map(|button| button.key).collect();
    assert_eq!(keys, ["X", "M", "S", "P"]);
    assert!(!player.click("music").buttons()[1].lit);
    assert_eq!(player.click("pause").at(), "Paused");
}

#[test]
fn minimal_starts_from_a_dialog_and_returns_to_it() {
    let mut player = Player::with(NO_COUNTDOWN);
    assert_eq!(player.keys("Tab Down Right Enter").at(), "Minimal");
    assert_eq!(player.keys("=*20 S").game().stats().level, 15);
    assert_eq!(player.keys("Q Y").at(), "Minimal");
    assert_eq!(player.keys("-*20 Escape").game().stats().level, 0);
    assert_eq!(player.lose().keys("600ms Space N").at(), "results");
    assert_eq!(player.keys("Y").at(), "Minimal");
    assert_eq!(player.keys("Q").at(), "home");
}

#[test]
fn minimals_results_lead_to_the_replay_and_a_retry_and_enter_is_yes() {
    let mut player = Player::playing(Mode::MINIMAL, None);
    player.keys("Space*30 2000ms");
    assert_eq!(player.click("Watch replay").view().title, "Minimal replay");
    assert_eq!(player.keys("Escape").click("Analyse").at(), "analysis");
    assert_eq!(player.keys("Escape T").at(), "Practice");
    assert_eq!(player.keys("Q Enter").at(), "Minimal");
}

#[test]
fn esc_leaves_arcades_title_for_the_menu() {
    let mut player = Player::new();
    assert_eq!(player.keys("Tab Right Enter").at(), "title");
    assert_eq!(player.keys("Escape").at(), "home");
}

#[test]
fn help_says_how_to_quit_where_the_quit_key_turns_the_piece() {
    let mut player = Player::playing(Mode::CASCADE, None);
    let keys = player.keys("H").app.view().dialog.unwrap().keys;
    assert!(keys.iter().any(|hint| hint.label == "Pause, then Quit" && hint.keys == ["Space"]));
}

#[test]
fn mono_switches_colour_and_starts_again_by_its_pause_keys() {
    let mut player = Player::playing(Mode::MONO, None);
    let colour = |player: &Player| player.view().scene.piece(player.game().falling().unwrap().tile);
    assert_eq!(colour(&player), Rgb::BLACK);
    assert_ne!(colour(player.keys("C")), Rgb::BLACK);
    for key in ["Space", "Escape"] {
        assert_eq!(player.lose().keys("600ms").keys(key).at(), "play");
    }
}

#[test]
fn pastel_ends_with_a_face_and_counts_lines() {
    let mut player = Player::playing(Mode::PASTEL, None);
    let ScreenView::Results(results) = player.lose().app.view().screen else { panic!() };
    assert!(matches!(results.outro, Some(OutroText::Face(face)) if face.contains('(')));
    assert_eq!(
        (results.headline.label, results.buttons[0].label.as_str()),
        ("Lines", "Play again")
    );
}

#[test]
fn cascades_score_counts_up() {
    let mut player = Player::playing(Mode::CASCADE, None);
    while player.locks() == 0 {
        player.keys("Down");
    }
    let shown: i32 = player.keys("200ms").view().lead.value.parse().unwrap();
    assert!((1..100).contains(&shown), "{shown}");
    assert_eq!(player.keys("600ms").view().lead.value, "100");
}

#[test]
fn extras_make_a_classic_custom_and_are_remembered() {
    let mut player = Player::new();
    assert_eq!(player.keys("Tab 1 1 2 Enter").view().title, "Cascade (custom)");
    let mut again = player.relaunch();
    assert_eq!(again.keys("Enter").game().previews().len(), 3);
    assert!(again.game().rules().allows(Action::Hold));
}

#[test]
fn help_at_home_follows_a_classics_extras() {
    let lists_hold = |keys| {
        Player::new()
            .keys(keys)
            .app
            .view()
            .dialog
            .unwrap()
            .keys
            .iter()
            .any(|hint| hint.label == "Hold")
    };
    assert!(lists_hold("Tab 2 H") && !lists_hold("Tab H"));
}

#[test]
fn each_mode_has_its_own_panel() {
    for (mode, labels) in [
        (Mode::MARATHON, "Level, Lines, Time, Score, Pieces / s"),
        (Mode::SPRINT, "Lines left, Pieces, Time, Pieces / s"),
        (Mode::DIG, "Garbage left, Pieces, Time, Pieces / s"),
        (Mode::ULTRA, "Time left, Level, Lines, Score, Pieces / s"),
        (Mode::MINIMAL, "Score, Level, Lines, Time"),
        (Mode::RETRO, "Quad rate, I drought, Score, Level, Lines"),
        (Mode::GRADE, "Level, Lines, Time, Grade, Score"),
    ] {
        let player = Player::playing(mode, None);
        let view = player.view();
        let shown: Vec<_> =
            view.left.iter().chain(view.lead_and_right()).map(|readout| readout.label).collect();
        assert_eq!(shown.join(", "), labels);
        assert_eq!(view.counts.len(), if mode == Mode::RETRO { 7 } else { 0 });
    }
    assert_eq!(Player::playing(Mode::ULTRA, None).keys("1500ms").view().left[0].value, "1:58.50");
    assert_eq!(Player::playing(Mode::GRADE, None).view().lead.note.as_deref(), Some("8 at 400"));
}
