//! Matches that are cut short, and continued.

use fourfall_app::{Front, GameReply, Launch, Opponent, ProgramRequest, Reply, ScreenView, Series};
use fourfall_engine::{Handling, Match, Mode, Setup};

use crate::Player;
use crate::keeping::Shelf;
use crate::versus::against;

const FRIEND: &str = "Right";
const RACE: &str = "Down =*4";
const PROGRAM: &str = "Down Right";
/// Against a friend, player 2 wins the round.
const LOSE_ROUND: &str = "W*30 600ms";

impl Player {
    fn score(&self) -> ([u32; 2], u32) {
        (self.duel().sides.map(|side| side.wins), self.duel().first_to)
    }

    fn continue_label(&self) -> Option<String> {
        self.home().unfinished.map(|button| button.label)
    }

    fn pause_reason(&self) -> String {
        self.app.view().dialog.unwrap().paragraphs.concat()
    }
}

/// A player who has imported someone else's match, which stands at 1–0 in a first to 5.
fn with_imported(setup: &Setup, opponent: Opponent, front: Front) -> Player {
    let players =
        ["Ada", "Ben"].map(|name| fourfall_engine::Player::new(name, Handling::default()));
    let note = Series { wins: [1, 0], ..Series::new(opponent, 5) }.note();
    let mut shelf = Shelf::default();
    shelf.journals.insert("a".into(), Match::new(setup, players, 0).unwrap().start_journal(&note));
    Player::with_shelf(Launch::default(), front, shelf).relaunch()
}

#[test]
fn a_killed_match_continues_paused_with_its_score_and_both_games() {
    let mut player = against(FRIEND, "");
    player.keys(LOSE_ROUND).click("Next round").keys("W Up Up +Left 1100ms");
    let mut again = player.relaunch();
    assert_eq!(again.continue_label().unwrap(), "Continue Versus at 0–1");
    assert_eq!((again.keys("C").at(), again.score()), ("Paused".into(), ([0, 1], 2)));
    assert_eq!(again.both(|game| game.board().clone()), player.both(|game| game.board().clone()));

    // The key that was down as it was killed does not move the next piece.
    again.keys("Enter Up 500ms");
    assert!(again.both(|game| game.falling().unwrap().cells.iter().all(|cell| cell.0 >= 3))[1]);
    assert_eq!(again.keys(LOSE_ROUND).at(), "Player 2 wins the match 2–0");
    assert_eq!(again.click("Watch replay").keys("End").both(|game| game.stats().pieces)[1], 3);
    assert_eq!(again.relaunch().continue_label(), None);
}

#[test]
fn a_match_that_is_left_or_killed_between_rounds_goes_on_with_the_next_round() {
    for (ending, score) in [(LOSE_ROUND, [0, 1]), ("W*30 Up*30 600ms", [0, 0])] {
        let mut player = against(FRIEND, "");
        let killed = player.keys(ending).relaunch();
        assert_eq!(player.keys("Escape").at(), "home");
        for mut player in [killed, player] {
            assert_eq!((player.keys("C").at(), player.score()), ("Paused".into(), (score, 2)));
            assert_eq!(player.keys("Enter W").both(|game| game.stats().pieces), [1, 0]);
            assert_eq!(player.shelf.journals.len(), 1);
        }
    }
}

#[test]
fn quitting_keeps_a_match_that_has_begun_and_giving_up_or_restarting_does_not() {
    let is_kept_after = |keys| against("", "").keys(keys).relaunch().continue_label().is_some();
    assert!(is_kept_after("Space 100ms Q Y"));
    for keys in ["100ms Q Y", "Space Q G", "Space R Y Q Y", "Space*30 600ms Q G"] {
        assert!(!is_kept_after(keys), "{keys}");
    }
}

#[test]
fn the_list_names_each_opponent_and_the_computer_plays_on_at_its_level() {
    let mut player = against("=*7", "");
    player
        .keys("Space 1500ms Q Y 1000ms")
        .keys(RACE)
        .keys("Enter S*20 100ms P")
        .click("Quit")
        .keys("Y");
    let mut later = player.relaunch();
    let ScreenView::List(list) = later.keys("C").app.view().screen else { panic!() };
    let labels = Vec::from_iter(list.rows.into_iter().map(|row| row.label));
    assert_eq!(labels, ["Versus against Machine at 0–0", "Mono for two at 0–0"]);

    let before = later.keys("Enter").both(|game| game.stats().pieces);
    let after = later.keys("Enter 3000ms").both(|game| game.stats().pieces);
    assert!(after[1] > before[1] + 3, "{before:?} {after:?}");
    assert_eq!(later.duel().sides[1].name, "Machine");
}

#[test]
fn every_later_round_has_the_rules_and_length_that_the_match_began_with() {
    let narrow = Setup::of_sheet(&"name = 'Narrow'\nbase = 'league'\nwidth = 6".parse().unwrap());
    let mut player = with_imported(&narrow, Opponent::Friend, Front::Window);
    player.keys("C Enter 3000ms").keys(LOSE_ROUND).click("Next round");
    assert_eq!((player.score(), player.both(|game| game.rules().width())), (([1, 1], 5), [6, 6]));
    assert!(player.duel().heading.starts_with("Narrow"));
}

#[test]
fn a_program_is_started_on_resuming_and_has_its_usual_time_to_answer() {
    let mut player = against(PROGRAM, "");
    player.keys("X Enter Space 4000ms P");
    let mut again = player.relaunch();
    assert_eq!(again.keys("C").told_the_program(), []);
    assert_eq!(again.keys("Enter 4000ms").at(), "duel");
    assert_eq!(again.told_the_program(), [ProgramRequest::Start("x".into())]);
}

#[test]
fn an_imported_match_starts_no_program_but_the_one_that_is_typed_here() {
    let mut player = with_imported(&Setup::new(Mode::VERSUS), Opponent::Program, Front::Window);
    assert!(player.keys("C Enter 5000ms").pause_reason().contains("not typed the command"));
    assert_eq!(player.told_the_program(), []);
    player.click("Type it").app.set_text("my-bot");
    assert_eq!(player.keys("Enter").at(), "duel");
    assert_eq!(player.told_the_program(), [ProgramRequest::Start("my-bot".into())]);
}

#[test]
fn a_browser_keeps_a_match_against_a_program_paused_and_can_give_it_up() {
    let mut player = with_imported(&Setup::new(Mode::VERSUS), Opponent::Program, Front::Browser);
    assert!(player.keys("C Enter 5000ms").pause_reason().contains("a browser cannot run"));
    assert_eq!(player.click("Quit").keys("G").relaunch().continue_label(), None);
}

#[test]
fn a_match_that_goes_on_in_another_tab_closes_here_and_keeps_its_journal() {
    for keys in ["W 100ms", LOSE_ROUND] {
        let mut player = against(FRIEND, "");
        let journals = player.keys(keys).shelf.journals.clone();
        let gone = GameReply::Gone(journals.keys().cloned().collect());
        player.app.reply(player.now, Reply::Game(gone));
        assert_eq!(player.keys("2000ms").continue_label(), None);
        assert_eq!(player.shelf.journals, journals);
    }
}
