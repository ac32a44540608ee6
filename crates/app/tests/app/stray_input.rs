//! A stray key or tap destroys nothing.

use fourfall_app::{Front, GameRequest, Launch, Mouse, Request, ScreenView, StudyView, TouchPhase};
use fourfall_coach::Puzzle;
use fourfall_engine::{Action, Mode};

use crate::coach::practising;
use crate::touch::on_a_phone;
use crate::versus::against;
use crate::{NO_COUNTDOWN, Player};

/// One row, with a gap at the right.
const FUMEN: &str = "v115@bhI8KeAgH";

impl Player {
    pub(crate) fn stall(&mut self) -> &mut Self {
        self.now += 650;
        self.app.tick(self.now);
        self
    }

    pub(crate) fn has_discarded_a_game(&self) -> bool {
        self.requests.iter().any(|it| matches!(it, Request::Game(GameRequest::Discard(_))))
    }

    fn back(&mut self) -> &mut Self {
        self.app.back(self.now);
        self
    }

    /// Always in the same place, so that two of them in quick succession are a double tap.
    fn tap_button(&mut self, label: &str) -> &mut Self {
        let button = self.button(label);
        self.app.click(self.now, &button.command, [100.0, 100.0]);
        self
    }

    fn focused_button(&self) -> String {
        self.buttons().into_iter().find(|button| button.focused).unwrap().label
    }

    fn pieces_in_view(&self) -> String {
        let game = self.study().play.scene.game.live().unwrap();
        let held = game.held().map_or('-', |tile| tile.piece.letter());
        let to_come = game.previews().iter().map(|tile| tile.piece.letter());
        [held, game.falling().unwrap().tile.piece.letter()].into_iter().chain(to_come).collect()
    }
}

#[test]
fn a_pause_that_appears_under_a_playing_hand_waits_for_it_to_rest() {
    let mut player = Player::playing(Mode::MARATHON, None);
    player.keys("Space").stall();
    assert_eq!(player.keys("Right Space 400ms Right 400ms Space").at(), "Paused");
    assert_eq!(player.focused_button(), "Resume");
    assert_eq!((player.keys("500ms Space").at().as_str(), player.locks()), ("play", 1));
}

#[test]
fn play_keys_reach_no_button_that_discards() {
    for (keys, dialog) in [
        ("P Right Space", "Paused"),
        ("P Left Space", "Paused"),
        ("Q Left Space", "Quit this game?"),
        ("Q Right Space", "Quit this game?"),
    ] {
        let mut player = Player::playing(Mode::MARATHON, None);
        assert_eq!(player.keys("Space").keys(keys).at(), dialog);
        assert_eq!(player.app.view().notice, Some("A game key cannot do that. Use Tab and Enter."));
        assert!(!player.has_discarded_a_game());
    }
    let mut player = Player::playing(Mode::MARATHON, None);
    assert_eq!(player.keys("Space P Right Enter").locks(), 0);
}

#[test]
fn where_space_pauses_it_resumes_wherever_the_focus_is() {
    for mode in [Mode::CASCADE, Mode::MONO] {
        let mut player = Player::playing(mode, None);
        assert_eq!(player.keys("900ms Space Right Space").at(), "play");
        assert_eq!(player.played(), 900);
    }
}

#[test]
fn a_restart_is_instant_and_the_dropped_game_can_be_had_back() {
    let mut player = Player::playing(Mode::SPRINT, None);
    let dropped = player.keys("Space Left Space 700ms").game().board().to_string();
    assert_eq!((player.keys("R").locks(), player.played()), (0, 0));
    assert_eq!(player.app.view().notice, Some("U brings the last game back."));
    assert_eq!((player.keys("R U").at().as_str(), player.played()), ("Paused", 700));
    assert_eq!(player.game().board().to_string(), dropped);
    assert_eq!(player.relaunch().keys("C").locks(), 2);
    assert_eq!(player.keys("Enter Space U").locks(), 3);
    assert_eq!(player.keys("Space*30").results().comparison, "unranked", "it topped out");
    assert_eq!(player.results().heading, "Sprint, 40 lines · game over");
}

#[test]
fn later_only_the_pause_dialog_undoes_a_restart_and_the_newer_game_is_kept() {
    let mut player = Player::playing(Mode::ZEN, None);
    assert_eq!(player.keys("Space R Space*2 10001ms U").at(), "play");
    assert_eq!(player.keys("P").click("Undo restart").locks(), 1);
    player.keys("Q Y");
    assert_eq!(player.home().unfinished.unwrap().label, "Continue Zen at 0:00 (+1)");
}

#[test]
fn taps_that_go_on_after_the_end_press_nothing_until_they_have_stopped() {
    let mut player = on_a_phone("", Mode::MARATHON);
    player.keys("Space*30");
    for _ in 0..5 {
        assert_eq!(player.keys("450ms").tap_button("Play again").at(), "results");
    }
    assert_eq!(player.keys("500ms").tap_button("Play again").at(), "play");
}

#[test]
fn stray_keys_that_leave_a_match_between_rounds_do_not_lose_it() {
    let mut player = against("Right", "");
    assert_eq!(player.keys("W*30 600ms Up Enter").at(), "home");
    assert_eq!(player.keys("600ms C").duel().sides.map(|side| side.wins), [0, 1]);
}

#[test]
fn the_phones_back_keeps_a_match_and_asks_before_it_drops_a_painted_board() {
    let mut in_a_match = against("", "");
    assert_eq!(in_a_match.keys("Space").back().at(), "Paused");
    assert!(in_a_match.back().home().unfinished.is_some());

    let mut painter = practising();
    assert_eq!(painter.keys("E Space").back().at(), "Leave this board?");
    assert_eq!(painter.back().board(), "X.........");
    let mut paster = practising();
    paster.app.paste(0, FUMEN);
    assert_eq!(paster.back().at(), "Leave this board?");
}

#[test]
fn restarting_practice_goes_back_to_the_fumen_and_can_be_undone() {
    let mut player = practising();
    player.app.paste(0, FUMEN);
    let played = player.keys("Space 300ms Space 300ms").board();
    assert_eq!(player.keys("R R").board(), "XXXXXXXXX.");
    assert!(player.study().text.starts_with("Page 1 of 1"));
    assert_eq!(player.keys("U").board(), played);
}

#[test]
fn dealing_nothing_is_refused_and_a_hold_alone_keeps_the_queue() {
    let mut player = practising();
    player.keys("Tab").click("Choose the pieces").typing("[S]TIOLJZ");
    player.keys("Tab").click("Choose the pieces").typing(" , ");
    assert_eq!(player.app.view().dialog.unwrap().error.unwrap(), "Type some pieces first.");
    assert_eq!(player.pieces_in_view(), "STIOLJZ");
    assert_eq!(player.keys("Delete").typing("[I]").pieces_in_view(), "ITIOLJZ");
}

#[test]
fn the_second_half_of_a_double_tap_does_not_press_what_has_appeared() {
    let mut player = practising();
    player
        .keys("Space 300ms")
        .tap_button("Edit")
        .keys("150ms")
        .tap_button("Clear")
        .tap_button("Done");
    assert!(!player.board().is_empty() && !player.study().brushes.is_empty());
    assert_eq!(player.keys("250ms").tap_button("Clear").board(), "");

    let mut puzzler = Player::new();
    puzzler
        .click("Train")
        .keys("Enter Enter")
        .tap_button("Hint")
        .keys("150ms")
        .tap_button("Solution");
    let hint = fourfall_words::coach::puzzle_hint(Puzzle::all().next().unwrap());
    assert_eq!(puzzler.study().feedback.unwrap().text, hint);
}

#[test]
fn a_button_that_stays_takes_every_quick_tap_and_so_does_one_elsewhere() {
    let mut player = practising();
    player.keys("Space 300ms Space 300ms").tap_button("Undo").keys("100ms").tap_button("Undo");
    assert_eq!(player.board(), "");
    let redo = player.button("Redo").command;
    player.app.click(player.now, &redo, [160.0, 100.0]);
    assert_ne!(player.board(), "");

    let mut at_home = Player::new();
    for _ in 0..2 {
        let sprint = at_home.home().cards.remove(1).command;
        at_home.app.click(0, &sprint, [100.0, 100.0]);
    }
    assert_eq!(at_home.view().title, "Sprint");
}

#[test]
fn a_double_tap_on_done_drops_no_piece() {
    let mut player = Player::launch(Launch::default(), Front::Browser);
    player.app.set_touch(true);
    player.click("Train").keys("Right Enter").click("Edit");
    player.app.run(0, &StudyView::start_stroke(0, 0));
    let mut boards = Vec::new();
    player.tap_button("Done");
    for _ in 0..2 {
        player.wait(200);
        for phase in [TouchPhase::Down, TouchPhase::Up] {
            player.finger(0, phase, [0.0; 2], Some(Action::HardDrop));
        }
        boards.push(player.board());
    }
    assert!(boards[0] == "X........." && boards[1] != boards[0], "{boards:?}");
}

#[test]
fn a_double_tap_is_known_though_a_slow_frame_holds_up_its_second_half() {
    let mut player = practising();
    player.keys("E Space Escape 1000ms").tap_button("Edit");
    let (second_tap, clear) = (player.now + 160, player.button("Clear").command);
    player.wait(450);
    player.app.click(second_tap, &clear, [100.0, 100.0]);
    assert_eq!(player.board(), "X.........");
}

#[test]
fn a_double_click_on_resume_does_not_start_mouse_play() {
    let mut player = Player::playing(Mode::MARATHON, None);
    player.keys("P").tap_button("Resume").keys("150ms");
    player.app.mouse(player.now, Mouse::PrimaryDown);
    assert_eq!(player.app.view().notice, None);
    player.wait(250);
    player.app.mouse(player.now, Mouse::PrimaryDown);
    assert!(player.app.view().notice.is_some());
}

#[test]
fn two_players_on_a_touch_screen_are_asked_first() {
    let mut player = Player::with(NO_COUNTDOWN);
    player.app.set_touch(true);
    assert_eq!(
        player.click("Versus").keys("Right").click("Play").at(),
        "Start with controls for one?"
    );
    assert!(matches!(player.click("Yes").app.view().screen, ScreenView::Duel(_)));
}
