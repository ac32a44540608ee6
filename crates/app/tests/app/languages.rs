//! Which language the game speaks.

use fourfall_app::{FileContents, Front, Launch, ScreenView};
use fourfall_words::Language;

use crate::{NO_COUNTDOWN, Player};

fn launch(system: Option<&str>, setting: &str, forced: Option<&str>) -> Player {
    let launch = Launch {
        settings: FileContents::Text(format!("{NO_COUNTDOWN}[look]\nlanguage = '{setting}'\n")),
        system_language: system.and_then(Language::of_tag),
        forced_language: forced.and_then(Language::of_tag),
        ..Launch::default()
    };
    Player::launch(launch, Front::Window)
}

fn first_card(player: &Player) -> String {
    let ScreenView::Home(mut home) = player.app.view().screen else { panic!("not at home") };
    home.cards.remove(0).title
}

#[test]
fn the_flag_comes_before_the_setting_and_that_before_the_system() {
    for (system, setting, forced, expected) in [
        (None, "system", None, "Marathon"),
        (Some("fr-FR"), "system", None, "Marathon"),
        (Some("ja-JP"), "system", None, "マラソン"),
        (Some("ja-JP"), "en", None, "Marathon"),
        (Some("ja-JP"), "ZH_hans", None, "马拉松"),
        (Some("ja-JP"), "ko", Some("es"), "Maratón"),
    ] {
        assert_eq!(first_card(&launch(system, setting, forced)), expected);
    }
}

#[test]
fn a_wrong_setting_is_reported_in_the_systems_language() {
    let player = launch(Some("es"), "klingon", None);
    let problem = &player.app.view().dialog.unwrap().paragraphs[0];
    assert!(problem.contains("klingon") && problem.contains("\"zh-Hans\""), "{problem}");
    assert_eq!(first_card(&player), "Maratón");
}

#[test]
fn a_change_of_the_setting_shows_at_once_overrides_the_flag_and_is_kept() {
    let mut player = launch(None, "es", Some("ko"));
    player.click("설정").keys("Tab*5 Right Escape");
    assert_eq!(first_card(&player), "マラソン");
    player.disk.forced_language = None;
    assert_eq!(first_card(&player.relaunch()), "マラソン");
}

#[test]
fn a_round_that_was_played_in_one_language_is_named_in_another() {
    let mut player = launch(None, "ja", None);
    player.click("対戦").keys("Enter Space*30 600ms");
    player.disk.forced_language = Some(Language::ENGLISH);
    let mut later = player.relaunch();
    later.click("Records").keys("Tab");
    let ScreenView::Records(records) = later.app.view().screen else { panic!("not at records") };
    assert_eq!(records.rows[0].result, "Novice beat You");
}

#[test]
fn a_stages_hint_in_the_pause_follows_a_change_of_language() {
    let mut player = launch(None, "en", None);
    player.click("Journey").keys("Enter 600ms P 600ms").click("Settings");
    player.keys("Tab*5 Right Right Escape");
    let hint = &player.app.view().dialog.unwrap().paragraphs[0];
    assert!(fourfall_words::is_unspaced(hint), "{hint}");
}
