//! Another game's matches.

use fourfall_app::library::open_file;
use fourfall_app::{GameReply, GameRequest, Reply, Request};
use fourfall_engine::{Mode, SoftDrop};

use crate::Player;

const MATCH: &str = include_str!("../../../../tests/cases/match.ttrm");

impl Player {
    fn drop_file(&mut self, text: &str) -> &mut Self {
        let reply = open_file("a.ttrm", Ok(text.into()));
        let is_match = matches!(reply, GameReply::PickedMatch(_));
        self.app.reply(self.now, Reply::Game(reply));
        if is_match {
            self.app.reply(self.now, Reply::Game(GameReply::MatchKept { is_new: true }));
        }
        self.serve();
        self
    }

    fn names(&self) -> [String; 2] {
        self.duel().sides.map(|side| side.name)
    }

    fn first_board(&self) -> String {
        self.duel().sides[0].play.scene.game.board().to_string()
    }

    fn notice(&self) -> String {
        self.app.view().notice.unwrap_or_default().into()
    }
}

fn watching_as(name: &str) -> Player {
    let mut player = Player::new();
    assert_eq!(player.drop_file(MATCH).at(), "Which player is you?");
    player.click(name);
    player
}

#[test]
fn it_asks_once_who_you_are_and_shows_that_side_first_in_every_round() {
    let mut player = watching_as("Боб");
    assert_eq!(player.names(), ["Боб", "Ада"]);
    assert_eq!(player.keys("N").names(), ["Боб", "Ада"]);
    assert_eq!(player.relaunch().drop_file(MATCH).names(), ["Боб", "Ада"]);
    assert_eq!(watching_as("Neither").relaunch().drop_file(MATCH).at(), "duel");
}

#[test]
fn the_viewer_plays_steps_seeks_and_keeps_the_score() {
    let mut player = watching_as("Ада");
    assert_eq!(player.keys("1100ms").first_board(), "..L......./LLL.......");
    assert_eq!(player.duel().sides[1].play.scene.game.board().stack_height(), 7);
    assert_eq!(player.keys("Right").first_board(), "..LJ....../LLLJJJ....");
    assert_eq!(player.keys("Left Left").first_board(), "");
    assert_eq!(player.keys("1").duel().sides[1].play.scene.game.pending_garbage(), 3);
    assert_eq!(player.keys("End").duel().heading, "Round 1 · 1–0 · 0:04");
    assert_eq!(player.keys("N").duel().heading, "Round 2 · 1–0 · 0:00");
    assert_eq!(player.keys("N").duel().heading, "Round 1 · 0–0 · 0:00");
    assert!(player.notice().contains("garbageentry is continuous"));
}

#[test]
fn any_moment_opens_in_practice_with_the_pieces_that_were_to_come() {
    let mut player = watching_as("Ада");
    player.keys("Right T");
    let game = player.study().play.scene.game.live().unwrap();
    let queue: String = game.previews().iter().map(|tile| tile.piece.letter()).collect();
    assert_eq!((game.board().to_string().as_str(), &queue[..4]), ("..L......./LLL.......", "TIZO"));
    assert_eq!(game.held().unwrap().piece.letter(), 'S');
}

#[test]
fn an_inexact_side_is_marked() {
    let mut player = watching_as("Ада");
    player.keys("2000ms").drop_file(&MATCH.replacen("\"lines\":1", "\"lines\":2", 1));
    assert_eq!(player.names(), ["Ада (inexact)", "Боб"]);
    assert!(player.notice().contains("lines 1, not 2"));
}

#[test]
fn files_that_come_together_are_all_kept_and_shown_as_a_list_with_any_fault() {
    let mut player = Player::new();
    player.drop_file(MATCH).drop_file("{").drop_file(&MATCH.replace("Боб", "Ева"));
    assert_eq!(player.click("Ада").at(), "imported matches");
    assert!(player.notice().starts_with("Imported 2 matches. "));
    let is_keep = |it: &&Request| matches!(it, Request::Game(GameRequest::KeepMatch(_)));
    assert_eq!(player.requests.iter().filter(is_keep).count(), 2);
    assert_eq!(player.keys("Escape").at(), "home");
}

#[test]
fn ones_own_handling_is_offered_and_becomes_the_settings() {
    let mut player = watching_as("Ада");
    assert_eq!(player.keys("Escape Down*4 Enter").at(), "Use this handling?");
    let said = player.app.view().dialog.unwrap().paragraphs.concat();
    assert!(said.contains("DAS 100 ms") && said.contains("Not carried over"), "{said}");
    let mut again = player.click("Use it").relaunch().start(Mode::SPRINT, None);
    let handling =
        again.keys("3100ms Space*30 2000ms").shelf.playbacks()[0].replay().start().setup.handling;
    assert_eq!((handling.das, handling.arr, handling.soft_drop), (100, 0, SoftDrop::Instant));
}

#[test]
fn the_coach_reviews_the_side_that_is_shown_first() {
    let mut player = watching_as("Ада");
    let analysis = player.keys("R 1000ms").analysis();
    assert_eq!(analysis.heading, "Round 1 · Ада");
    assert!(analysis.placement.place.starts_with("Piece 3 of"), "{}", analysis.placement.place);
}

#[test]
fn the_list_of_rounds_opens_at_the_one_that_was_being_watched() {
    let mut player = watching_as("Ада");
    assert!(player.keys("N Escape Enter").duel().heading.starts_with("Round 2"));
}
