//! The review, practice, puzzles, the drill and the lesson, as a player meets them.

use std::sync::Arc;

use fourfall_app::{
    Clipboard, GameReply, Message, Overlay, Reply, ResultsView, ScreenView, StudyView, Tone, Wake,
};
use fourfall_app::{Key, KeyEvent, KeyState, Request};
use fourfall_coach::{Fumen, Puzzle, Solvable};
use fourfall_engine::{Action, Input, Mode};
use fourfall_search::{Job, SearchRequest, Searcher};

use crate::Player;

impl Player {
    pub(crate) fn study(&self) -> Box<StudyView<'_>> {
        let ScreenView::Study(view) = self.app.view().screen else { panic!("at {}", self.at()) };
        view
    }

    pub(crate) fn board(&self) -> String {
        self.study().play.scene.game.board().to_string()
    }

    fn reviewed(&mut self) -> ResultsView<'_> {
        while self.app.wake() == Wake::EveryFrame {
            self.wait(16);
        }
        let ScreenView::Results(view) = self.app.view().screen else { panic!("at {}", self.at()) };
        view
    }

    pub(crate) fn typing(&mut self, text: &str) -> &mut Self {
        self.app.paste(self.now, text);
        self.keys("Enter")
    }

    /// Plays a puzzle's own solution, by the keys.
    fn solve(&mut self, puzzle: &Puzzle) -> &mut Self {
        let start = self.now;
        for (ms, input) in puzzle.solution() {
            self.wait(start + ms - self.now);
            let Input::Press(action) = input else { continue };
            let index = Action::ALL.iter().position(|&other| other == action).unwrap();
            self.keys(["Left", "Right", "Down", "Space", "X", "Z", "A", "C"][index]);
        }
        self.keys("400ms")
    }
}

pub(crate) fn practising() -> Player {
    let mut player = Player::new();
    player.click("Train").keys("Right Enter");
    player
}

#[test]
fn a_lost_game_is_reviewed_and_a_remark_is_retried_from_its_board() {
    let mut player = Player::playing(Mode::SPRINT, None);
    // The second remark is on these presses.
    player.keys("Left Right Left Right Space*30");
    assert!(player.reviewed().review.unwrap().remarks.len() > 1);
    assert!(matches!(
        player.reviewed().scene.overlays[..],
        [.., Overlay::Played(..), Overlay::Target(..)]
    ));
    let results = player.keys("Down").reviewed();
    assert!(results.review.as_ref().unwrap().remarks[1].chosen);
    let (board, piece) =
        (results.scene.game.board().to_string(), results.scene.game.falling().unwrap().tile.piece);

    assert_eq!(player.keys("T").board(), board);
    assert_eq!(player.study().play.scene.game.falling().unwrap().tile.piece, piece);
    assert!(player.keys("Space Q").reviewed().review.unwrap().remarks[1].chosen);
}

#[test]
fn the_review_is_searched_by_the_host_and_cancelled_when_the_results_close() {
    let mut player = Player::playing(Mode::SPRINT, None);
    let searches = |player: &mut Player| {
        let requests = player.app.take_requests().into_iter();
        Vec::from_iter(
            requests.filter_map(|it| if let Request::Search(it) = it { Some(it) } else { None }),
        )
    };
    while player.at() != "results" {
        for state in [KeyState::Pressed, KeyState::Released] {
            player.app.key(0, KeyEvent::new(Key::Space, state));
        }
    }
    let Some(SearchRequest::Start(id, job @ Job::Review(_))) = searches(&mut player).pop() else {
        panic!()
    };
    assert_eq!(player.keys("1000ms").reviewed().review.unwrap().progress, Some(0.0));
    let mut searcher = Searcher::default();
    searcher.receive(SearchRequest::Start(id, job));
    player.app.reply(player.now, Reply::Search(searcher.step().unwrap()));
    let results = player.reviewed();
    let pieces = results.scene.game.live().unwrap().stats().pieces;
    assert_eq!(results.review.unwrap().progress, Some(1.0 / pieces as f32));

    player.app.run(player.now, &player.button("Menu").command);
    assert!(searches(&mut player).contains(&SearchRequest::Cancel(id)));
}

#[test]
fn a_replay_has_the_same_review_and_a_classic_has_none() {
    let mut player = Player::playing(Mode::SPRINT, None);
    let texts = |results: ResultsView<'_>| {
        Vec::from_iter(results.review.unwrap().remarks.into_iter().map(|it| it.text))
    };
    let at_first = texts(player.keys("Space*30").reviewed());
    assert_eq!(texts(player.keys("W R").reviewed()), at_first);
    assert_eq!(player.keys("T").at(), "Practice");
    assert_eq!(player.keys("Q Escape").at(), "play");

    let mut classic = Player::playing(Mode::PASTEL, None);
    assert!(classic.lose().reviewed().review.is_none());
    let buttons = classic.keys("W").view().transport.unwrap().buttons;
    assert!(buttons.iter().all(|button| !["Results", "Fumen"].contains(&&*button.label)));
}

#[test]
fn faults_are_counted_in_play_and_across_a_resume() {
    let faults = |player: &Player| player.view().right[0].note.clone();
    let mut player = Player::playing(Mode::SPRINT, None);
    assert_eq!(faults(player.keys("Space")).as_deref(), Some("0 faults"));
    assert_eq!(faults(player.keys("Left Right Down Space")).as_deref(), Some("1 fault"));
    let mut later = player.keys("P").relaunch();
    assert_eq!(faults(later.keys("C")).as_deref(), Some("1 fault"));

    let mut plain = Player::playing(Mode::SPRINT, None).in_plain_terminal();
    assert_eq!(faults(plain.keys("Left Right Space")), None);
}

#[test]
fn practice_waits_undoes_redoes_and_is_never_kept() {
    let mut player = practising();
    assert_eq!(player.keys("5000ms").board(), "");
    let one = player.keys("Space 300ms").board();
    let two = player.keys("Space 300ms").board();
    assert_eq!([player.keys("U").board(), player.keys("U").board()], [one, String::new()]);
    assert_eq!(player.keys("Y Y").board(), two);
    player.keys("T 2000ms");
    assert!(matches!(player.study().play.scene.overlays[..], [Overlay::Target(..)]));
    assert_eq!(player.keys("Q").at(), "home");
    assert!(
        player.requests.iter().all(|request| !matches!(request, fourfall_app::Request::Game(_)))
    );
}

#[test]
fn a_board_is_drawn_given_pieces_and_copied_out() {
    let mut player = practising();
    player.keys("E Space Right Space Right 4 Space");
    player.app.run(player.now, &StudyView::start_stroke(7, 0));
    (8..=9).for_each(|x| player.app.run(player.now, &StudyView::continue_stroke(x, 0)));
    assert_eq!(player.keys("Escape Q").at(), "Leave this board?");
    assert_eq!(player.keys("N").board(), "XXT....TTT");

    player.keys("Tab").click("Choose the pieces").typing("[s]i?");
    assert!(player.app.view().dialog.unwrap().error.is_some());
    player.keys("Backspace Enter Tab").click("Copy as a fumen");
    let Some(Clipboard::Copy(text)) = player.app.take_clipboard() else { panic!() };
    assert_eq!(Fumen::decode(&text).unwrap().pages()[0].board().to_string(), "XXT....TTT");
    assert_eq!(player.keys("Escape Escape Space 500ms").board(), "");

    let mut other = practising();
    other.app.paste(0, &format!("https://example.org/?{text}&lng=en"));
    assert_eq!(other.board(), "XXT....TTT");
    assert_eq!(other.study().play.scene.game.live().unwrap().held().unwrap().piece.letter(), 'S');
}

#[test]
fn a_bad_fumen_stays_in_its_dialog_with_the_reason() {
    let mut player = practising();
    player.keys("Space 300ms Tab").click("Paste a fumen").typing("v115@!");
    let sheet = player.app.view().dialog.unwrap();
    assert_eq!(
        (sheet.field.map(|field| field.text).as_deref(), sheet.error.is_some()),
        (Some("v115@!"), true)
    );
    assert_ne!(player.keys("Escape Escape").board(), "");
}

#[test]
fn every_puzzle_is_solved_by_the_keys_and_progress_is_kept() {
    let mut player = Player::new();
    player.click("Train").keys("Enter Enter");
    for puzzle in Puzzle::all() {
        assert_eq!(player.at(), fourfall_words::coach::puzzle_title(puzzle));
        assert_eq!(
            player.solve(puzzle).study().feedback,
            Some(Message { text: "Solved!".into(), tone: Tone::Good }),
            "{}",
            puzzle.id
        );
        player.keys("Enter");
    }
    let later = player.relaunch();
    let ScreenView::Home(home) = later.app.view().screen else { panic!() };
    assert_eq!(home.cards[0].best, Some(format!("{0} of {0} solved", Puzzle::all().count())));
}

#[test]
fn watching_a_solution_does_not_solve_the_puzzle() {
    let mut player = Player::new();
    player.click("Train").keys("Enter Enter T");
    assert_eq!(
        player.study().feedback.unwrap().text,
        fourfall_words::coach::puzzle_hint(Puzzle::all().next().unwrap())
    );
    player.keys("400ms T 15000ms");
    assert!(player.study().play.scene.game.live().unwrap().stats().lines > 0);
    assert_eq!(player.keys("Q").at(), "puzzles");
    let ScreenView::Home(home) = player.keys("Escape").app.view().screen else { panic!() };
    assert_eq!(home.cards[0].best, None);
}

#[test]
fn a_first_launch_offers_the_lesson_once_with_the_players_own_keys() {
    let offers = |player: &Player| matches!(player.app.view().screen, ScreenView::Home(home) if home.next_step.key.as_deref() == Some("L"));
    let mut player = Player::with("keys.hard_drop = 'B'");
    assert!(offers(&player));
    assert_eq!(player.keys("L").study().keys[0].keys_text(), "B");
    assert!(player.keys("B 900ms").at().starts_with("Lesson, 2 of"));
    player.click("Skip the lesson");
    assert!(player.at() == "home" && !offers(&player) && !offers(&player.relaunch()));
}

#[test]
fn the_drill_repeats_a_target_that_took_a_press_too_many() {
    let mut player = Player::new();
    player.click("Train").keys("Down Enter");
    let target = player.study().play.scene.overlays.clone();
    player.keys("Left Right Space 300ms");
    assert_eq!(player.study().play.scene.overlays, target);
    assert!(player.study().feedback.is_some());
}

#[test]
fn the_whole_lesson_is_passed_by_the_keys_that_it_shows() {
    let mut player = Player::new();
    player.keys("L");
    for keys in ["", "Left Left", "+Right 400ms -Right", "X", "Z", "+Down 1500ms -Down Left Left"] {
        player.keys(keys).keys("Space 1000ms");
    }
    assert_eq!(player.study().keys[0].keys_text(), "C");
    assert_eq!(player.keys("C X Space 1000ms").at(), "That is all");
}

#[test]
fn the_lesson_goes_on_after_a_backup_is_imported() {
    let mut player = Player::new();
    player.keys("L");
    player.app.reply(0, Reply::Game(GameReply::Offered(Arc::default())));
    player.click("Games only");
    assert!(player.keys("Space 900ms").at().starts_with("Lesson, 2 of"));
}
