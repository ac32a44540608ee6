//! Openers, all clears, digging, rated puzzles and the sparring partner, as a player meets them.

use fourfall_app::{Card, FileContents, Front, Launch, Overlay, RowValue, ScreenView, Tone};
use fourfall_bot::{Board, Moves, Placement, Step};
use fourfall_coach::Fumen;

use crate::coach::practising;
use crate::{NO_COUNTDOWN, Player};

const DAY: u64 = 24 * 60 * 60 * 1_000;
const BUILT: &str = "Built! It is at level 1, and the outlines fade as that rises.";
const TKI: &str = "L..ZZ.S.../LTTTZZSSOO/LLTIIIISOO";

impl Player {
    fn choose_card(&mut self, section: &str, title: &str) -> &mut Self {
        let card = self.click(section).card(title);
        if !card.chosen {
            self.app.run(self.now, &card.command);
        }
        self
    }

    fn card(&self, title: &str) -> Card {
        self.home().cards.into_iter().find(|card| card.title == title).unwrap()
    }

    fn train(&mut self, title: &str) -> &mut Self {
        self.choose_card("Train", title).keys("Enter 16ms")
    }

    fn feedback(&self) -> String {
        self.study().feedback.map(|it| it.text).unwrap_or_default()
    }

    fn figure(&self, label: &str) -> String {
        self.study().play.left.iter().find(|it| it.label == label).unwrap().value.clone()
    }

    fn target(&self) -> Option<Placement> {
        self.study().play.scene.overlays.iter().find_map(|overlay| match overlay {
            Overlay::Target(piece, cells) => Placement::covering(*piece, cells),
            _ => None,
        })
    }

    fn guides(&self) -> usize {
        self.study()
            .play
            .scene
            .overlays
            .iter()
            .filter(|it| matches!(it, Overlay::Guide(..)))
            .count()
    }

    /// Puts a piece on the outline, by the keys, and by a spin if there is one.
    pub(crate) fn play_target(&mut self) -> &mut Self {
        self.play_placement(self.target().expect("there is an outline"))
    }

    fn play_placement(&mut self, target: Placement) -> &mut Self {
        if self.study().play.scene.game.falling().unwrap().tile.piece != target.piece {
            self.keys("C");
        }
        let (board, moves) = (Board::from(self.study().play.scene.game.board()), Moves::default());
        let ways = moves
            .placements(&board, target.piece)
            .into_iter()
            .filter(|it| it.cells() == target.cells());
        let way = ways.max_by_key(|it| it.spin as u8).unwrap();
        let from = Placement::falling(self.study().play.scene.game.live().unwrap()).unwrap();
        for step in moves.route(&board, from, way).unwrap() {
            self.keys(match step {
                Step::Clockwise => "X",
                Step::CounterClockwise => "Z",
                Step::HalfTurn => "A",
                Step::Left => "Left",
                Step::Right => "Right",
                Step::SlideLeft => "Left*9",
                Step::SlideRight => "Right*9",
                Step::Sink => "Down*22",
                Step::Down => "Down",
            });
        }
        self.keys("Space 500ms")
    }

    fn follow_outlines(&mut self) -> &mut Self {
        while self.target().is_some() {
            self.play_target();
        }
        self
    }

    fn days_later(&self, days: u64) -> Self {
        Self::launch(
            Launch { epoch: self.disk.epoch + self.now + days * DAY, ..self.disk.clone() },
            Front::Window,
        )
    }

    fn row_values(&self) -> Vec<String> {
        let ScreenView::List(list) = self.app.view().screen else { panic!("at {}", self.at()) };
        let text = |row: fourfall_app::ListRow| match row.value {
            RowValue::Plain(value) | RowValue::Accented(value) => format!("{}: {value}", row.label),
            _ => row.label,
        };
        list.rows.into_iter().map(text).collect()
    }
}

#[test]
fn an_opener_is_built_on_its_outlines_which_then_fade_and_it_comes_back_on_a_later_day() {
    let mut player = Player::new();
    assert_eq!(player.train("Openers").keys("Down Enter 16ms").at(), "TKI");
    assert!(player.study().text.starts_with("This bag also builds") && player.guides() == 7);
    assert_eq!(player.follow_outlines().feedback(), BUILT);

    assert_eq!(player.keys("Enter 16ms").figure("Level"), "1/6");
    assert_eq!((player.guides(), player.target()), (7, None));
    assert_eq!(
        player.keys("Q").row_values()[..3],
        ["Repeat: 1 due", "TKI: 1/6, due", "PC opener: new"]
    );
    assert_eq!(player.days_later(1).card("Openers").best.as_deref(), Some("1 due"));
}

#[test]
fn a_wrong_piece_of_an_opener_comes_back_at_once_and_the_build_is_not_clean() {
    let mut player = Player::new();
    player.train("Openers").keys("Down Enter 16ms").play_target();
    let mut board = String::new();
    while player.figure("Misses") == "0" {
        board = player.board();
        player.keys("X Left*2 Space 300ms");
    }
    assert_eq!((player.study().feedback.unwrap().tone, player.board()), (Tone::Bad, board));
    assert_eq!(player.follow_outlines().feedback(), "Built. It will come back soon.");
    assert_eq!(player.figure("Level"), "0/6");
}

#[test]
fn every_opener_of_the_book_is_built_by_the_keys_and_another_can_take_its_bag() {
    let mut player = Player::new();
    player.train("Openers");
    for _ in fourfall_coach::BookOpener::ALL {
        assert_eq!(
            player.keys("Down Enter 16ms").follow_outlines().feedback(),
            BUILT,
            "{}",
            player.at()
        );
        player.keys("Q");
    }
    let previews = |player: &Player| {
        Vec::from_iter(player.study().play.scene.game.previews().iter().map(|it| it.piece))
    };
    let bag = previews(player.keys("Enter 16ms"));
    assert_ne!(player.keys("Tab Enter 16ms").at(), "Mechanical");
    assert_eq!(previews(&player), bag);
}

#[test]
fn a_fumen_becomes_an_opener_that_is_kept_until_it_is_deleted() {
    let mut player = Player::new();
    player.train("Openers").keys("Up Enter").typing("v115@vhAAgH");
    assert!(player.app.view().dialog.unwrap().error.unwrap().contains("places no piece"));
    player.keys("Delete").typing(&Fumen::encode_rows(TKI).unwrap()).typing("Mine\u{1b}[31m");
    assert_eq!(player.keys("Enter 16ms").follow_outlines().feedback(), BUILT);

    let mut later = player.relaunch();
    assert_eq!(later.train("Openers").row_values()[1], "Mine [31m: 1/6, due");
    later.keys("Down Delete Y");
    assert_eq!(later.relaunch().train("Openers").row_values()[1], "TKI: new");
}

#[test]
fn practice_says_when_an_all_clear_is_in_reach_and_shows_the_way() {
    let mut player = practising();
    player
        .app
        .paste(0, &Fumen::encode_rows("XXXX....XX/XXXX...XXX/XXXX..XXXX/XXXX...XXX").unwrap());
    player.keys("Tab").click("Choose the pieces").typing("OOOOOOOO");
    assert_eq!(player.keys("16ms").feedback(), "");
    player.keys("Tab").click("Choose the pieces").typing("OJITOOOO");
    assert_eq!(player.keys("16ms").feedback(), "An all clear is 3 pieces away. Hint shows how.");
    assert_eq!(player.keys("T").follow_outlines().board(), "");
}

#[test]
fn practice_sends_garbage_at_the_chosen_rate() {
    let mut player = practising();
    player.keys("Tab").click("Garbage").keys("Right*6 Enter Escape");
    // It resumes after a countdown, and then sends 60 rows a minute.
    assert_eq!(player.keys("11500ms").study().play.scene.game.pending_garbage(), 8);
}

#[test]
fn an_all_clear_that_is_lost_says_so_at_once_and_its_solution_can_be_watched() {
    let mut player = Player::new();
    player.choose_card("Train", "All clears").keys("+*4 Enter 16ms");
    let board = player.board();
    player.keys("Space 300ms Space 300ms");
    assert_eq!(player.feedback(), "No all clear is left with the pieces to come.");
    assert_eq!(
        (player.keys("U U 16ms").board(), player.feedback()),
        (board.clone(), String::new())
    );
    assert_eq!(player.keys("T 16ms").board(), board);
    assert_eq!(player.keys("500ms T 40000ms").board(), "");
    assert_eq!(player.figure("In a row"), "0");
}

#[test]
fn the_digging_drill_is_scored_against_par_and_a_hinted_try_is_no_best() {
    let mut player = Player::new();
    player.choose_card("Train", "Digging").keys("- Enter 16ms");
    let par: u32 = player.figure("Par").parse().unwrap();
    while player.figure("Left") != "0" {
        player.keys("T 16ms").play_target();
    }
    let pieces: u32 = player.figure("Pieces").parse().unwrap();
    assert!(pieces <= par + 4 && player.feedback().starts_with(&format!("Dug in {pieces} pieces")));
    assert_eq!(player.keys("Q").card("Digging").best, None);
}

#[test]
fn only_the_first_try_at_a_puzzle_moves_the_rating_which_is_kept() {
    let mut player = Player::new();
    assert_eq!(player.train("Rated puzzles").figure("You"), "1000");
    assert!(player.figure("Puzzle")[1..].parse::<u32>().unwrap().abs_diff(1_000) < 50);
    let rating = player.keys("Space 500ms R").figure("You");
    assert!(rating.parse::<u32>().unwrap() < 1_000);
    assert_eq!(player.keys("T 500ms T 30000ms").figure("You"), rating);

    let board = player.keys("R").board();
    assert_ne!(player.keys("N 16ms").board(), board);
    assert_eq!(player.relaunch().card("Rated puzzles").best, Some(format!("rated {rating}")));

    // Leaving a try that has begun is no way to keep one's rating.
    assert!(
        player
            .keys("Space 500ms Q")
            .app
            .view()
            .notice
            .unwrap()
            .starts_with("That counts as a miss")
    );
    assert_ne!(player.card("Rated puzzles").best, Some(format!("rated {rating}")));
}

#[test]
fn the_days_puzzle_is_the_same_all_day_and_solving_it_makes_a_streak() {
    let mut player = Player::new();
    for day in 0..2 {
        let puzzle = fourfall_coach::MinedPuzzle::of_day(day).unwrap().challenge;
        assert_eq!(
            player.choose_card("Train", "Rated puzzles").keys("1 16ms").board(),
            puzzle.rows
        );
        for &placement in &puzzle.line {
            player.play_placement(placement);
        }
        assert!(player.feedback().starts_with("Solved! Rating +"), "{}", player.feedback());
        assert_eq!(player.keys("Q").home().extras[0].value, "solved");
        let streak = ["Today · day 1", "Today · 2 days in a row"][day as usize];
        assert_eq!(player.keys("J").map().today.button.label, streak);
        player = player.days_later(1);
    }
}

#[test]
fn the_computers_speed_is_set_apart_from_its_level_and_the_card_shows_both() {
    let mut player = Player::with(NO_COUNTDOWN);
    player.choose_card("Versus", "Computer").keys("+*4");
    assert!(player.card("Computer").summary.starts_with("1.6 pieces/s"));
    assert!(player.keys("3*3").card("Computer").summary.starts_with("1.0 pieces/s"));
    let duel = player.keys("Enter 10300ms").duel();
    assert_eq!(
        (duel.sides[1].name.as_str(), duel.sides[1].play.scene.game.live().unwrap().stats().pieces),
        ("Skilled", 10)
    );
}

#[test]
fn match_me_follows_the_players_rounds_and_eases_after_a_loss() {
    let choices = "[versus]\ncomputer = 8\n[training]\nrounds = '1 130 70 100000'";
    let launch = Launch {
        settings: FileContents::Text(NO_COUNTDOWN.into()),
        choices: FileContents::Text(choices.into()),
        ..Launch::default()
    };
    let mut player = Player::launch(launch, Front::Window);
    assert_eq!(
        player.choose_card("Versus", "Computer").card("Computer").summary,
        "1.3 pieces/s, 41 attack/min"
    );
    assert_eq!(player.keys("Enter Space*20 1000ms").at(), "Partner wins the round");
    let summary = player.relaunch().card("Computer").summary;
    assert!(summary.ends_with("36 attack/min") || summary.ends_with("37 attack/min"), "{summary}");
}
