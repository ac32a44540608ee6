//! Celebration, scenery, the music's mood, and the keys that are shown.

use fourfall_app::{Celebration, Cheer, Mood, Request, RuleSet, Wake};
use fourfall_engine::{Action, Mode};

use crate::Player;

/// Its first piece makes a quad that empties the well.
fn after_all_clear(settings: &str, base: &str) -> Player {
    let sheet = format!("base = '{base}'\nqueue = 'I'\nboard = '{}'", ["XXXXX.XXXX"; 4].join("/"));
    let mut player = Player::with(&format!("game.countdown = 0\n{settings}"));
    player.app.play_rules(RuleSet::Sheet(sheet.parse().unwrap()), None, Some(1)).unwrap();
    player.keys("X Space 100ms");
    player
}

fn mood(player: &Player) -> Mood {
    let sound =
        |request: &Request| if let Request::Sound(it) = request { Some(it.mood) } else { None };
    player.requests.iter().rev().find_map(sound).unwrap()
}

#[test]
fn an_all_clear_is_celebrated_on_its_rows_and_changes_nothing_in_the_game() {
    for base in ["marathon", "sprint"] {
        let (full, off) =
            (after_all_clear("", base), after_all_clear("look.celebration = 'off'", base));
        let cheers = Vec::from_iter(full.view().scene.cheers.into_iter().map(|(cheer, _)| cheer));
        assert!(
            matches!(cheers[..], [Cheer::Impact(..), Cheer::Clear(burst), Cheer::AllClear, ..] if burst.rows.iter().eq(0..4)),
            "{cheers:?}"
        );
        assert_eq!(full.view().callout.unwrap().name, "ALL CLEAR");
        assert!(off.view().scene.cheers.is_empty());
        assert_eq!(full.game().stats(), off.game().stats());
    }
}

#[test]
fn reduced_motion_and_the_classics_have_none() {
    let mut still = after_all_clear("look.reduced_motion = true", "marathon");
    assert!(still.view().scene.cheers.is_empty());
    assert_eq!(still.keys("1000ms").view().scenery.unwrap().seconds, 0.0);
    let classic = after_all_clear("", "minimal");
    assert_eq!(classic.game().stats().emptied, 1);
    assert!(classic.view().scene.cheers.is_empty() && classic.view().scenery.is_none());
}

#[test]
fn the_scenery_and_the_music_follow_the_level_and_the_danger() {
    let scenery = |player: &Player| (player.view().scenery.unwrap().current.name)();
    let mut player = Player::playing(Mode::MARATHON, None);
    assert_eq!((scenery(player.keys("16ms")), mood(&player).intensity), ("First light", 1));
    while player.game().stats().level == 1 {
        player.play_well(1);
    }
    assert_eq!((scenery(&player), mood(&player).intensity), ("Deep woods", 2));
    assert_eq!(scenery(&Player::playing(Mode::MARATHON, Some(9))), "Northern lights");

    assert!(!mood(&player).is_in_danger);
    while player.game().board().stack_height() < 16 {
        player.keys("Space 600ms");
    }
    assert!(player.view().scene.danger > 0.0);
    assert_eq!(mood(&player).is_in_danger, player.view().scene.danger > 0.5);
}

#[test]
fn a_new_best_has_confetti_and_its_results_then_come_to_rest() {
    let mut player = Player::playing(Mode::MARATHON, None);
    assert_eq!(player.keys("Space*30 1000ms").results().confetti, None);
    assert!(
        player.keys("R 1000ms").play_well(12).keys("Space*30 1000ms").results().confetti.is_some()
    );
    assert_eq!((player.keys("3000ms").results().confetti, player.app.wake()), (None, Wake::Never));
}

#[test]
fn a_machine_that_falls_behind_gets_fewer_effects() {
    let after_frames_of = |ms: u64, settings: &str| {
        let mut player =
            Player::with(&format!("game.countdown = 0\n{settings}")).start(Mode::ZEN, None);
        for now in (0..10_000).step_by(ms as usize) {
            player.app.tick(now);
            player.app.count_frame(now);
        }
        (player.app.style().celebration, player.view().scenery.is_some())
    };
    assert_eq!(after_frames_of(17, ""), (Celebration::Full, true));
    assert_eq!(after_frames_of(33, ""), (Celebration::Gentle, true));
    assert_eq!(after_frames_of(60, ""), (Celebration::Off, false));
    let capped = "window.vsync = false\nwindow.frame_cap = 30";
    assert_eq!(after_frames_of(33, capped), (Celebration::Full, true));
}

#[test]
fn a_key_is_shown_while_it_is_held_and_a_tap_for_a_moment() {
    let mut player =
        Player::with("game.countdown = 0\nlook.show_keys = true").start(Mode::ZEN, None);
    let lit = |player: &Player| {
        Vec::from_iter(player.view().presses.iter().filter(|it| it.is_held).map(|it| it.action))
    };
    assert_eq!(lit(player.keys("+Left X 30ms")), [Action::Left, Action::Clockwise]);
    assert_eq!(lit(player.keys("200ms")), [Action::Left]);
    assert!(lit(player.keys("-Left 200ms")).is_empty());
}
