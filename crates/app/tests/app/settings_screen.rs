//! Drives the settings screens, starts the app afresh, and sees the effect in play.

use fourfall_app::{ListView, Reply, RowValue, ScreenView};
use fourfall_engine::Mode;

use crate::{NO_COUNTDOWN, Player};

impl Player {
    fn settings(&self) -> ListView<'_> {
        let ScreenView::List(view) = self.app.view().screen else { panic!("at {}", self.at()) };
        assert_eq!(view.title, "Settings");
        view
    }

    /// Opens a page and moves down to a row.
    fn go_to(&mut self, page: &str, label: &str) -> &mut Self {
        if self.at() != "settings" {
            self.click("Settings");
        }
        let row =
            self.click(page).settings().rows.iter().position(|row| row.label.starts_with(label));
        self.keys(&format!("Down*{}", row.unwrap()))
    }

    fn value(&self) -> String {
        match self.settings().rows.into_iter().find(|row| row.focused).unwrap().value {
            RowValue::Stepper(dial) => dial.value,
            RowValue::Keys(keys) => {
                keys.into_iter().map(|key| key.label).collect::<Vec<_>>().join(" ")
            }
            RowValue::Prompt(words) => words,
            RowValue::Accented(verb) | RowValue::Plain(verb) => verb,
        }
    }

    fn afresh(&self) -> Self {
        self.relaunch().start(Mode::MARATHON, Some(0))
    }
}

fn player() -> Player {
    Player::with(NO_COUNTDOWN)
}

#[test]
fn a_key_is_added_by_pressing_it_and_removed_by_del() {
    let mut player = player();
    assert_eq!(player.go_to("Keys", "Hard drop").keys("Enter K").value(), "Space K");
    assert_eq!(player.afresh().keys("K Space").locks(), 2);
    assert_eq!(player.keys("Enter Escape Delete").value(), "Space");
    assert_eq!(player.afresh().keys("K").locks(), 0);
}

#[test]
fn a_conflict_is_shown_and_resolved() {
    let mut player = player();
    assert_eq!(player.go_to("Keys", "Hard drop").keys("Enter X").at(), "X is in use");
    assert_eq!(player.keys("N").value(), "Space");
    assert_eq!(player.keys("Enter X Y").value(), "Space X");
    assert_eq!(player.keys("Down").value(), "↑");
    assert_eq!(player.afresh().keys("X").locks(), 1);
}

#[test]
fn of_two_copies_that_bind_one_key_the_later_has_it() {
    let (mut first, mut second) = (player(), player());
    first.go_to("Keys", "Hold").keys("Enter B Enter K");
    second.disk.settings = first.disk.settings;
    second.go_to("Keys", "Hard drop").keys("Enter B");
    let mut next = second.relaunch();
    assert_eq!(next.at(), "home");
    assert_eq!(next.go_to("Keys", "Hold").value(), "C Shift K");
    assert_eq!(second.afresh().keys("B").locks(), 1);
}

#[test]
fn the_wasd_preset_moves_the_half_turn_and_effects_and_defaults_come_back() {
    let mut player = player();
    player.go_to("Keys", "WASD").keys("Enter");
    let mut by_arrows = Player::playing(Mode::MARATHON, Some(0));
    by_arrows.keys("Left Left Down Right Up A");
    let mut by_wasd = player.afresh();
    assert_eq!(by_wasd.keys("A A S D W L ControlLeft Left").game(), by_arrows.game());
    assert_eq!(by_wasd.keys("N").app.view().notice, Some("Effects off"));
    player.go_to("Keys", "Default keys").keys("Enter");
    assert_eq!(player.afresh().keys("Left Left Down Right Up A").game(), by_arrows.game());
}

#[test]
fn handling_is_typed_in_milliseconds_or_frames() {
    let mut player = player();
    assert_eq!(player.go_to("Handling", "Auto-shift").keys("8 3 Enter").value(), "83 ms");
    assert_eq!(player.keys("Enter 4 . 5 F Enter").value(), "75 ms");
    assert_eq!(player.keys("2 0 0 0 Enter").value(), "2000_");
    assert!(player.settings().help.contains("0 to 1000 ms"));
    assert_eq!(player.keys("Escape").value(), "75 ms");

    let mut game = player.afresh();
    let (x, _) = game.place();
    assert_eq!((game.keys("+Right 74ms").place().0, game.keys("1ms").place().0), (x + 1, x + 2));
}

#[test]
fn the_fast_preset_can_be_tried_at_once_in_the_small_well() {
    let mut player = player();
    player.go_to("Handling", "Fast preset").keys("Enter Up Enter +Left +Down 100ms");
    let cells = player.settings().well.unwrap().scene.game.falling().unwrap().cells;
    assert!(cells.iter().any(|cell| cell.0 == 0) && cells.iter().any(|cell| cell.1 == 0));
    assert_eq!(player.keys("Escape").at(), "settings");
    assert_eq!(player.go_to("Game", "Falling").value(), "stepped");
}

#[test]
fn from_pause_handling_applies_at_once_and_rules_from_the_next_game() {
    let mut player = Player::playing(Mode::MARATHON, Some(0));
    player.keys("P").go_to("Handling", "Fast preset").keys("Enter");
    player.go_to("Game", "Previews").keys("Left Left").go_to("Game", "Lock").keys("Right");
    assert_eq!(player.keys("Escape Escape +Left 100ms -Left").place().0, 0);
    assert_eq!((player.game().previews().len(), player.view().title), (5, "Marathon".into()));
    player.keys("R");
    assert_eq!(
        (player.game().previews().len(), player.view().title),
        (3, "Marathon (custom)".into())
    );
}

#[test]
fn looks_are_kept_and_reach_every_mode() {
    let mut player = player();
    for label in ["Theme", "Theme", "Marks", "Monochrome", "Reduced motion"] {
        player.go_to("Look", label).keys("Right");
    }
    for &mode in Mode::ALL {
        let mut game = player.relaunch().start(mode, None);
        let scene = game.keys("Down*30 100ms").view().scene;
        assert!(scene.style.marks && scene.style.monochrome && scene.effects.is_empty());
        assert_eq!((scene.glide, scene.style.theme.ground), (0.0, fourfall_app::Rgb::BLACK));
    }
}

#[test]
fn the_countdown_takes_its_length_from_the_setting() {
    let mut player = player();
    player.go_to("Game", "Countdown").keys("Right*9");
    assert_eq!(player.afresh().at(), "countdown 5");
}

#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    let mut player = Player::playing(Mode::ZEN, None);
    let mut flashes = 0;
    for _ in 0..10 {
        let effects = player.keys("Space").view().scene.effects;
        flashes +=
            effects.iter().filter(|e| matches!(e, (fourfall_app::Effect::Flash(_), 0.0))).count();
        player.keys("100ms");
    }
    assert_eq!(flashes, 3);
}

#[test]
fn the_sound_page_says_when_there_is_no_device() {
    let mut player = player();
    assert_eq!(player.go_to("Sound", "Music").settings().warning, None);
    player.app.reply(0, Reply::NoSound(Some(fourfall_app::NoSound::NoServer)));
    assert!(player.settings().warning.unwrap().contains("no PulseAudio or PipeWire server found"));
    player.app.reply(0, Reply::NoSound(None));
    assert_eq!(player.settings().warning, None);
}

#[test]
fn a_typed_number_is_set_however_its_row_is_left() {
    let ways_out: [fn(&mut Player); 6] = [
        |player| player.app.run(0, &player.settings().rows[1].command.clone()),
        |player| _ = player.click("Back"),
        |player| _ = player.click("Look"),
        |player| _ = player.keys("Down"),
        |player| player.app.back(0),
        |player| player.app.shut_down(),
    ];
    for leave in ways_out {
        let mut player = player();
        leave(player.go_to("Handling", "Auto-shift").keys("9 0"));
        player.serve();
        assert_eq!(player.relaunch().go_to("Handling", "Auto-shift").value(), "90 ms");
    }
}

#[test]
fn a_number_that_is_refused_keeps_its_row_and_says_why() {
    let mut player = player();
    player.go_to("Handling", "Auto-shift").keys("9 0 0 0 Down").click("Back").app.back(0);
    assert_eq!(player.value(), "9000_");
    assert!(player.settings().help.starts_with("That is not allowed."));
}

#[test]
fn a_tap_on_a_key_cap_asks_before_it_removes_the_key() {
    let mut player = player();
    player.go_to("Keys", "Hold");
    let row = player.settings().rows.into_iter().find(|row| row.focused).unwrap();
    let RowValue::Keys(caps) = row.value else { panic!() };
    for (answer, left) in [("No", "C Shift"), ("Yes", "Shift")] {
        player.app.run(0, &caps[0].command);
        assert_eq!(player.at(), "Remove C?");
        assert_eq!(player.click(answer).value(), left);
    }
}

#[test]
fn a_preset_asks_only_if_it_would_replace_the_players_own_choices() {
    let mut player = player();
    assert_eq!(player.go_to("Keys", "WASD").keys("Enter").at(), "settings");
    assert_eq!(player.relaunch().go_to("Keys", "Default keys").keys("Enter").at(), "settings");
    player.go_to("Handling", "Auto-shift").keys("Right").go_to("Handling", "Fast preset");
    assert_eq!(player.keys("Enter").at(), "Replace your own settings?");
    assert_eq!(player.keys("Y").go_to("Handling", "Auto-shift").value(), "100 ms");
    player.go_to("Keys", "Hold").keys("Enter B").go_to("Keys", "Default keys");
    assert_eq!(player.keys("Enter N").go_to("Keys", "Hold").value(), "I Shift B");
}

#[test]
fn the_conflict_dialog_takes_the_arrows_and_tab() {
    for key in ["Right", "Left", "Tab"] {
        let mut player = player();
        assert_eq!(
            player.go_to("Keys", "Hard drop").keys("Enter X").keys(key).keys("Enter").value(),
            "Space"
        );
    }
}

#[test]
fn binding_w_says_that_ctrl_is_off_and_no_longer_lists_it() {
    let ctrl_is_off = Some("Ctrl is off while W is in use, since Ctrl+W would close the game.");
    let mut player = player();
    assert_eq!(player.go_to("Keys", "Hold").keys("Enter W").app.view().notice, ctrl_is_off);
    assert_eq!(player.keys("7000ms Up Up").value(), "Z");
    assert_eq!(player.keys("Enter ControlLeft").app.view().notice, ctrl_is_off);
    assert_eq!(player.keys("Down Down Delete Up Up").value(), "Z Ctrl");
}

#[test]
fn a_key_that_cannot_be_bound_gets_an_answer() {
    let mut player = player();
    player.go_to("Keys", "Hold").app.unbindable_key(0);
    assert_eq!(player.app.view().notice, None);
    player.keys("Enter").app.unbindable_key(0);
    assert_eq!(player.app.view().notice, Some("That key is left to the system. Press another."));
    assert_eq!(player.keys("B").value(), "C Shift B");
}
