//! How many figures and how much criticism are shown, and the list of terms.

use fourfall_app::{FileContents, ScreenView};
use fourfall_engine::Mode;

use crate::{NO_COUNTDOWN, Player};

fn labels(player: &Player) -> Vec<&'static str> {
    let view = player.view();
    view.left.iter().chain(view.lead_and_right()).map(|figure| figure.label).collect()
}

#[test]
fn a_newcomer_starts_calm_and_stays_so_after_a_first_game() {
    let mut player = Player::with(NO_COUNTDOWN).relaunch().start(Mode::MARATHON, None);
    assert_eq!(labels(&player), ["Level", "Score"]);
    let results = player.keys("Space*30 2000ms").results();
    let calm = results.calm.unwrap();
    assert!(calm.praise[0].starts_with("You placed") && calm.tip.unwrap().starts_with("Spread"));
    assert!(results.review.unwrap().remarks.is_empty());
    assert_eq!(player.keys("I").at(), "analysis");
    assert_eq!(labels(&player.relaunch().start(Mode::MARATHON, None)).len(), 2);
}

#[test]
fn a_player_who_has_games_keeps_every_figure_and_their_file() {
    let mut player = Player::playing(Mode::MARATHON, None);
    let before = labels(&player);
    let again = player.keys("Space*30 2000ms").relaunch().start(Mode::MARATHON, None);
    assert_eq!((labels(&again), before.len()), (before, 5));
    assert_eq!(again.disk.settings, FileContents::Text(NO_COUNTDOWN.into()));
}

#[test]
fn zen_has_no_clock_and_counts_no_faults_unless_it_is_asked_to() {
    let mut player = Player::playing(Mode::ZEN, None);
    assert_eq!(labels(player.keys("Left Right Space")), ["Score", "Lines"]);
    assert_eq!(player.view().lead.note, None);
    let full = Player::with("game.countdown = 0\ngame.zen_detail = 'full'").start(Mode::ZEN, None);
    assert!(labels(&full).contains(&"Time"));
}

#[test]
fn standard_has_two_remarks_and_no_count_of_faults() {
    let mut player =
        Player::with("game.countdown = 0\ngame.detail = 'standard'").start(Mode::SPRINT, None);
    assert_eq!(player.keys("Left Right Space").view().right[0].note, None);
    let remarks =
        |player: &mut Player| player.lose_slowly().results().review.unwrap().remarks.len();
    let mut full = Player::playing(Mode::SPRINT, None);
    assert_eq!(remarks(&mut player), 2);
    assert!(remarks(full.keys("Left Right Space")) > 2);
}

#[test]
fn a_term_is_explained_from_its_figure_and_from_help_without_losing_the_game() {
    let mut player = Player::playing(Mode::MARATHON, None);
    assert_eq!(player.keys("Space 600ms H T").at(), "terms");
    assert_eq!(player.keys("Escape Escape").locks(), 1);

    let figures = player.keys("Space*30 2000ms").results().figures;
    let speed = figures.into_iter().find(|figure| figure.label == "Pieces / s").unwrap();
    player.app.run(player.now, &speed.explain.unwrap());
    let ScreenView::List(list) = player.app.view().screen else { panic!() };
    assert!(list.help.contains("pieces you place in a second"), "{}", list.help);
}
