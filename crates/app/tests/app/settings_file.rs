use fourfall_app::{FileContents, Front, Launch, Request};
use fourfall_engine::{Game, Mode};

use crate::Player;

/// A game that shows the file's handling, rules and keys.
fn game_with(settings: &str) -> Game {
    let mut player = Player::with(settings);
    assert_eq!(player.at(), "home", "{:?}", player.app.view().dialog);
    player = player.start(Mode::MARATHON, Some(0));
    player.keys("+Left +Down 100ms -Down Enter X").game().clone()
}

fn problems(settings: &str) -> Vec<String> {
    let mut paragraphs = Player::with(settings).app.view().dialog.unwrap().paragraphs;
    paragraphs.pop();
    paragraphs
}

fn text(player: &Player) -> &str {
    let FileContents::Text(text) = &player.disk.settings else { panic!("there is no file") };
    text
}

const CLEAN: &str = "[handling]\ndas = 50\narr = 0\nsoft_drop = \"instant\"\nbuffer = false\n\
                     [game]\ncountdown = 0\npieces = \"uniform\"\n[keys]\nhard_drop = [\"Enter\"]\n";

#[test]
fn a_file_as_people_write_it_gives_the_same_game_as_a_clean_one() {
    let clean = game_with(CLEAN);
    assert_eq!(clean.stats().pieces, 1);
    for text in [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace("[\"Enter\"]", "'return'"),
        CLEAN.replace("das = 50", "DAS = '3f'").replace("[game]", "[Game]"),
        CLEAN.replace("das = 50", "das = \"50 ms\"").replace("arr = 0", "arr = 0.0"),
        CLEAN.replace("soft_drop = \"instant", "soft-drop = \"Instant").replace("false", "\"off\""),
        format!("{CLEAN}jump = 'J'\n[future]\nthing = 1"),
    ] {
        assert_eq!(game_with(&text), clean, "{text}");
    }
}

#[test]
fn the_fresh_file_reads_back_as_the_defaults() {
    let first = Player::new();
    let again = first.relaunch();
    assert_eq!((again.at().as_str(), again.app.view().notice), ("home", None));
    let play = |player: Player| {
        player.start(Mode::ZEN, None).keys("3000ms +Left X 400ms Space").game().clone()
    };
    assert_eq!(play(again), play(first));
}

#[test]
fn a_wrong_value_is_reported_with_its_line_and_range_and_costs_only_itself() {
    let text = "# mine\n[handling]\ndas = 5000\narr = 0\n[game]\ncountdown = 0\nlock = 'soft'\n\
                [keys]\nleft = ['J']\nright = ['j']\nhold = ['Hyper']";
    let found = problems(text);
    assert_eq!(found[0], "line 3: das is 5000; use 0 to 1000 ms, or frames such as \"6f\"");
    assert_eq!(found[1], "line 7: lock is soft; use \"limited\" or \"infinite\" or \"step\"");
    assert_eq!(found[2], "line 10: right has j, as Left does; give it to one");
    assert!(found[3].starts_with("line 11: hold has Hyper; use a letter"));

    let mut player = Player::with(text);
    assert_eq!(player.keys("Enter Enter +J 150ms").place().0, 0);
    assert_eq!(self::text(&player), text);
}

#[test]
fn a_file_that_does_not_parse_is_reported_and_never_overwritten() {
    let broken = "[handling]\ndas = 100\narr = fast\n";
    assert!(problems(broken)[0].starts_with("line 3: "));
    let mut player = Player::with(broken);
    assert_eq!(player.keys("Escape Enter V G").at(), "countdown 3");
    assert_eq!(text(&player), broken);
}

#[test]
fn an_unknown_name_gets_a_notice_and_is_kept() {
    let mut player = Player::with("[handling]\ndass = 80\n");
    assert_eq!(
        player.app.view().notice,
        Some("settings.toml, line 2: dass is not a setting there")
    );
    assert!(text(player.keys("V")).starts_with("[handling]\ndass = 80\n"));
}

#[test]
fn a_write_changes_one_value_and_keeps_the_players_comments() {
    let before =
        "# my setup\n[Game] # here\n# easier\nStripes   = false # for now\nghost = 'yes'\n";
    assert_eq!(text(Player::with(before).keys("V")), before.replace("false", "true"));
}

#[test]
fn the_files_own_text_reaches_no_terminal_as_an_escape() {
    let found = problems("[game]\nlock = \"\\u001b[2J\"");
    assert!(!found[0].contains(char::is_control));
}

#[test]
fn a_quiet_launch_starts_with_sound_off_and_does_not_store_that() {
    let mut player = Player::launch(Launch { quiet: true, ..Launch::default() }, Front::Window);
    assert!(
        matches!(player.requests[0], Request::Sound(sound) if sound.music + sound.effects == 0)
    );
    assert!(text(player.keys("V")).contains("\nmusic = true"));
}

#[test]
fn the_windows_size_is_there_at_the_next_launch() {
    let mut player = Player::new();
    player.app.remember_window_size([900, 700]);
    assert_eq!(player.keys("16ms").relaunch().app.window_size(), Some([900, 700]));
}
