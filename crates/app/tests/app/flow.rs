use fourfall_app::{Cue, Request, ScreenView, Tune, Wake};
use fourfall_engine::{Mode, Piece};

use crate::Player;

fn marathon() -> Player {
    let mut player = Player::new().start(Mode::MARATHON, Some(0));
    player.keys("3000ms");
    player
}

fn queue(player: &Player) -> Vec<Piece> {
    player.game().previews().iter().map(|tile| tile.piece).collect()
}

#[test]
fn enter_plays_after_a_countdown_of_three_seconds() {
    let mut player = Player::new();
    assert_eq!(player.keys("Enter").at(), "countdown 3");
    assert_eq!(player.keys("999ms").at(), "countdown 3");
    assert_eq!(player.keys("1ms").at(), "countdown 2");
    assert_eq!(player.keys("1999ms").at(), "countdown 1");
    assert_eq!((player.keys("Space Left").locks(), player.played()), (0, 0));
    assert_eq!((player.keys("251ms").at().as_str(), player.played()), ("play", 250));
}

#[test]
fn plus_and_minus_change_the_level_and_the_last_mode_is_remembered() {
    let mut player = Player::new();
    assert_eq!(player.keys("Down Right =*30 - Enter").game().stats().level, 19);
    let mut again = player.relaunch();
    assert_eq!(again.keys("Enter").view().title, "Challenge");
    assert_eq!(again.game().stats().level, 19);
}

#[test]
fn every_mode_can_be_reached_and_started_by_keys_alone() {
    let mut titles = Vec::new();
    for (section, count) in [8, 7, 6].into_iter().enumerate() {
        for index in 0..count {
            let mut player = Player::new();
            player.keys(&format!("Tab*{section} Down*{} Right*{} Enter", index / 2, index % 2));
            if !player.at().starts_with("countdown") {
                player.keys("S");
            }
            titles.push(player.view().title.to_lowercase().replace(' ', "-"));
        }
    }
    assert_eq!(titles, Mode::solo().map(Mode::name).collect::<Vec<_>>());
}

#[test]
fn passing_along_the_rail_keeps_the_chosen_mode() {
    let mut player = Player::new();
    assert_eq!(player.keys("Right Escape Down*8 Enter").at(), "settings");
    assert_eq!(player.keys("Escape Right Enter").view().title, "Sprint");
    assert_eq!(Player::new().keys("Left Down Down Right Enter").view().title, "Four-wide");
}

#[test]
fn an_input_shows_in_the_next_view_and_counts_at_its_own_time() {
    let mut player = marathon();
    let (x, _) = player.place();
    assert_eq!(player.keys("+Left").place().0, x - 1);
    assert_eq!(player.keys("149ms").place().0, x - 1);
    assert_eq!(player.keys("1ms").place().0, x - 2);
}

#[test]
fn every_dialog_stops_the_clock_hides_the_well_and_is_closed_by_esc() {
    for (key, title) in [
        ("P", "Paused"),
        ("Escape", "Paused"),
        ("H", "How to play Marathon"),
        ("F1", "How to play Marathon"),
        ("Q", "Quit this game?"),
    ] {
        let mut player = marathon();
        assert_eq!(player.keys("100ms").keys(key).keys("5000ms").at(), title);
        assert!(player.view().scene.hidden);
        assert_eq!(player.app.wake(), Wake::Never);
        assert_eq!((player.keys("Escape").at().as_str(), player.played()), ("countdown 3", 100));
        assert_eq!(player.keys("3050ms").played(), 150);
    }
}

#[test]
fn esc_closes_only_the_top_dialog() {
    let mut player = marathon();
    assert_eq!(player.keys("P Q H").at(), "How to play Marathon");
    assert_eq!(player.keys("Escape").at(), "Quit this game?");
    assert_eq!(player.keys("Escape").at(), "Paused");
}

#[test]
fn quitting_asks_from_play_and_from_pause_by_keys_and_by_clicks() {
    assert_eq!(marathon().keys("Q N").at(), "countdown 3");
    assert_eq!(marathon().keys("Q Enter").at(), "countdown 3");
    assert_eq!(marathon().keys("Q Y").at(), "home");
    assert_eq!(marathon().keys("P Q Left Enter").at(), "home");
    assert_eq!(marathon().keys("P").click("Quit").click("No").at(), "Paused");
    assert_eq!(marathon().keys("P").click("Quit").click("Yes").at(), "home");
    assert!(!Player::new().keys("Q").app.is_exiting());
    assert!(Player::new().keys("Q Y").app.is_exiting());
}

#[test]
fn pause_interrupts_a_countdown() {
    for key in ["P", "Escape"] {
        assert_eq!(Player::new().keys("Enter 1500ms").keys(key).keys("5000ms").at(), "Paused");
    }
}

#[test]
fn a_shift_held_through_the_countdown_is_charged_at_the_start() {
    let mut player = Player::new().start(Mode::MARATHON, Some(0));
    let (x, _) = player.place();
    assert_eq!(player.keys("1000ms +Right 2030ms").place().0, x + 2);
    assert_eq!(player.keys("P -Right +Left P 3060ms").place().0, x - 1);
}

#[test]
fn an_action_stays_held_while_any_of_its_keys_is() {
    let mut player =
        Player::with("game.countdown = 0\nkeys.soft_drop = ['Down', 'J']").start(Mode::ZEN, None);
    assert_eq!(player.keys("+Down +J -Down 100ms").place().1, 15);
    assert_eq!(player.keys("-J 500ms").place().1, 15);
}

#[test]
fn r_restarts_at_once_with_a_new_seed_and_a_short_countdown() {
    for before in ["Space", "P"] {
        let mut player = marathon();
        let old = queue(&player);
        assert_eq!(player.keys(before).keys("R").at(), "countdown 1");
        assert!(!player.view().scene.hidden && queue(&player) != old);
        assert_eq!((player.locks(), player.game().stats().level), (0, 0));
        assert_eq!(player.keys("1000ms").at(), "play");
    }
}

#[test]
fn r_asks_first_only_in_a_game_over_two_minutes_old() {
    assert_eq!(marathon().keys("120000ms R").at(), "countdown 1");
    let mut player = marathon();
    assert_eq!(player.keys("120001ms R").at(), "Start again?");
    assert_eq!(player.keys("Y").at(), "countdown 1");
}

#[test]
fn the_results_ignore_keys_for_half_a_second() {
    let over = || {
        let mut player = marathon();
        while player.at() != "results" {
            player.keys("Space");
        }
        player
    };
    assert_eq!(over().keys("499ms Enter R Escape").at(), "results");
    assert_eq!(over().keys("500ms Space").at(), "results");
    assert_eq!(over().keys("500ms Enter").at(), "countdown 1");
    assert_eq!(over().keys("500ms R").at(), "countdown 1");
    assert_eq!(over().keys("500ms Escape").at(), "home");
    assert_eq!(over().keys("500ms H Escape").click("Menu").at(), "home");
    assert_eq!(over().keys("1000ms").app.wake(), Wake::Never, "the review is done");

    let mut unreviewed = Player::playing(Mode::PENTOMINO, None);
    assert_eq!(unreviewed.keys("Space*30 499ms").app.wake(), Wake::EveryFrame);
    assert_eq!(unreviewed.keys("1ms").app.wake(), Wake::Never);
}

#[test]
fn losing_focus_pauses_and_releases_every_key() {
    let mut player = marathon();
    let place = player.keys("+Left +Down").place();
    player.app.set_focus(player.now, false);
    assert_eq!(player.at(), "Paused");
    player.app.set_focus(player.now, true);
    assert_eq!(player.keys("P 4000ms").place(), place);
}

#[test]
fn a_stall_pauses_and_is_never_played_out() {
    let mut player = Player::playing(Mode::MARATHON, Some(15));
    player.keys("50ms");
    player.now += 3_600_000;
    player.app.tick(player.now);
    assert_eq!((player.at().as_str(), player.played(), player.locks()), ("Paused", 50, 0));
}

#[test]
fn a_falling_piece_is_drawn_lower_in_every_frame_until_it_rests() {
    for level in [1, 5, 9, 13] {
        let mut player = Player::playing(Mode::MARATHON, Some(level));
        let mut last = f32::MAX;
        for frame in 0..20 {
            player.keys(["7ms", "+Down 7ms", "7ms", "-Down 7ms"][frame % 4]);
            let height = f32::from(player.place().1) - player.view().scene.glide;
            let rests = player.game().falling().unwrap().lock.is_some();
            assert!(height < last || rests && height == last, "level {level}, frame {frame}");
            last = height;
        }
    }
}

#[test]
fn finishing_zen_shows_its_results() {
    let mut player = Player::playing(Mode::ZEN, None);
    let ScreenView::Results(results) = player.keys("Space Q G").app.view().screen else { panic!() };
    assert_eq!((results.heading.as_str(), results.headline.label), ("Zen · finished", "Lines"));
}

#[test]
fn toggles_say_so_briefly_and_are_kept() {
    let mut player = marathon();
    assert!(player.view().scene.ghost && !player.view().scene.stripes);
    assert_eq!(player.keys("G V M").app.view().notice, Some("Music off"));
    assert_eq!(player.keys("2000ms").app.view().notice, None);
    let again = player.relaunch().start(Mode::MARATHON, None);
    assert!(!again.view().scene.ghost && again.view().scene.stripes);
}

#[test]
fn music_plays_only_in_play_and_effects_follow_the_piece() {
    let mut player = marathon();
    player.keys("100ms Left X C Space P P 3000ms S Left Q Y");
    let tunes = player.requests.iter().filter_map(|request| match request {
        Request::Sound(sound) => Some(sound.tune),
        _ => None,
    });
    let mut tunes: Vec<_> = tunes.collect();
    tunes.dedup();
    use Tune::{Paused, Playing, Stopped};
    assert_eq!(tunes, [Stopped, Playing, Paused, Playing, Paused, Stopped]);

    let cues = player.requests.iter().filter_map(|request| match request {
        Request::Cue(cue) => Some(*cue),
        _ => None,
    });
    let count_in = [Cue::Countdown, Cue::Countdown, Cue::Countdown, Cue::Go];
    let moves = [Cue::Move, Cue::Turn, Cue::Hold, Cue::HardDrop];
    assert_eq!(cues.collect::<Vec<_>>(), [count_in, moves, count_in].concat());
}
