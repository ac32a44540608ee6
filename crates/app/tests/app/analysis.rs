//! The analysis screen, the retrying of mistakes, and the trends.

use fourfall_app::{
    AnalysisView, FileContents, Front, GameRequest, Grade, KeyEvent, KeyState, Launch, Overlay,
    RecordsView, Request, ScreenView, Tone, Transport,
};
use fourfall_coach::Challenge;
use fourfall_engine::Mode;

use crate::{NO_COUNTDOWN, Player, key};

impl Player {
    pub(crate) fn analysis(&self) -> Box<AnalysisView<'_>> {
        let ScreenView::Analysis(view) = self.app.view().screen else { panic!("at {}", self.at()) };
        view
    }

    fn piece_in_view(&self) -> u32 {
        self.analysis().placement.place.split(' ').nth(1).unwrap().parse().unwrap()
    }

    /// Spreads the pieces with no care for their shapes, until the game is lost.
    pub(crate) fn lose_slowly(&mut self) -> &mut Self {
        for keys in ["Left*4", "Right*4", "", "Left*2", "Right*2"].iter().cycle() {
            if !matches!(self.app.view().screen, ScreenView::Play(_)) {
                break;
            }
            self.keys(keys).keys("Space 300ms");
        }
        self.keys("2000ms")
    }

    fn trends(&mut self) -> RecordsView {
        let ScreenView::Records(view) = self.click("Records").keys("T").app.view().screen else {
            panic!()
        };
        view
    }
}

fn analysing() -> Player {
    let mut player = Player::playing(Mode::SPRINT, None);
    player.lose_slowly().keys("I 100ms");
    player
}

#[test]
fn it_opens_at_the_worst_mistake_and_moves_by_piece_by_moment_and_along_the_graph() {
    let mut player = analysing();
    let worst = player.piece_in_view();
    assert_eq!(player.analysis().placement.grade, Grade::Bad);
    assert_eq!(player.analysis().moments.iter().filter(|it| it.chosen).count(), 1);
    assert_eq!(player.keys("Right").piece_in_view(), worst + 1);
    assert_eq!(player.keys("Up").piece_in_view(), worst);
    assert_eq!(player.keys("Home Left").piece_in_view(), 1);

    player.app.run(player.now, &Transport::seek(1.0));
    let last = player.keys("Right").piece_in_view();
    assert_eq!(player.analysis().placement.place, format!("Piece {last} of {last}"));
    assert_eq!(player.keys("Escape").at(), "results");
}

#[test]
fn a_line_is_played_out_and_the_board_then_comes_back() {
    let mut player = analysing();
    let blocks = |player: &Player| player.analysis().placement.scene.game.board().blocks().count();
    let at_first = blocks(player.keys("Home 100ms"));
    assert!(matches!(
        player.keys("L").analysis().placement.scene.overlays[..],
        [Overlay::Target(..)]
    ));
    assert_eq!(blocks(player.keys("1000ms")), at_first + 4);
    assert_eq!(blocks(player.keys("10000ms")), at_first);
    assert!(player.analysis().placement.lines.iter().all(|line| !line.chosen));
}

#[test]
fn a_mistake_is_retried_until_the_move_is_good() {
    let mut player = analysing();
    let mistakes = player.analysis().moments.iter().filter(|it| it.grade == Grade::Bad).count();
    let piece = player.keys("Home Up Down").piece_in_view();
    assert_eq!(player.keys("Enter").at(), format!("Piece {piece}"));
    assert_eq!(
        player.study().play.left.first().map_or("1 of 1", |it| &it.value),
        format!("1 of {mistakes}")
    );

    let board = player.board();
    player
        .keys(["Left*4", "Right*4", "", "Left*2", "Right*2"][(piece as usize - 1) % 5])
        .keys("Space 100ms");
    assert_eq!((player.study().feedback.unwrap().tone, player.board()), (Tone::Bad, board));
    player.keys("600ms R T").play_target().keys("100ms");
    assert_eq!(player.study().feedback.unwrap().tone, Tone::Good);
    assert_eq!(player.keys("600ms Escape").at(), "analysis");
}

#[test]
fn a_game_is_analysed_once_and_its_summary_outlasts_a_launch() {
    let mut player = analysing();
    let accuracy = player.analysis().figures[0].1[0].clone();
    player.keys("Escape W R 100ms I");
    assert!(player.analysis().progress.is_none());
    let FileContents::Text(choices) = &player.disk.choices else { panic!() };
    let games =
        choices.split("[analysed]").nth(1).unwrap().lines().filter(|line| line.contains('='));
    assert_eq!(games.count(), 1);
    assert_eq!(player.relaunch().trends().totals[0].value, accuracy);
}

#[test]
fn habits_are_of_this_game_and_of_the_last_weeks_and_each_has_a_drill() {
    let mut player = analysing();
    assert_eq!(player.analysis().habits.last().unwrap().caption, "This game");
    player.keys("Escape R").lose_slowly().keys("I 100ms");
    let habits = player.analysis().habits;
    assert_eq!(habits.last().unwrap().caption, "Your last four weeks, 2 games");
    assert_eq!(habits[0].title, "Stack without holes");
    assert_eq!(player.keys("1").at(), "Practice");
}

#[test]
fn a_lost_round_opens_from_its_results_for_either_side_and_counts_against_its_opponent() {
    let mut player = Player::with(NO_COUNTDOWN);
    player.click("Versus").keys("Enter 5000ms Space*30 1000ms").click("Analyse").keys("100ms");
    let analysis = player.analysis();
    assert!(analysis.headline.starts_with("Lost at 0:05"), "{}", analysis.headline);
    assert_eq!(
        (analysis.graph.title, analysis.graph.points.last().unwrap()[1]),
        ("Chance to win", 0.0)
    );
    let [own, rival] = &analysis.names.clone()[..] else { panic!() };
    assert_eq!(own, "You");
    drop(analysis);
    assert!(player.keys("S").analysis().headline.starts_with("Won at"));

    let trends = player.relaunch().trends();
    assert_eq!((&trends.rows[0].name, &*trends.rows[0].result), (rival, "0–1"));
}

#[test]
fn a_stored_analysis_is_shown_after_a_launch_with_no_search() {
    let player = analysing();
    let figures = player.analysis().figures;
    let mut again = player.relaunch();
    assert_eq!(again.click("Records").keys("Tab Enter").at(), "play");
    // Only the library is served here, and no search is run.
    for letter in ["R", "I"] {
        again.app.key(again.now, KeyEvent::new(key(letter), KeyState::Pressed));
        for request in again.app.take_requests() {
            if let Request::Game(request @ GameRequest::FindAnalysis(_)) = request {
                again.app.reply(again.now, again.shelf.serve(request).unwrap());
            }
        }
    }
    assert_eq!((again.analysis().progress, again.analysis().figures), (None, figures));
}

#[test]
fn the_page_of_a_match_has_each_round_with_what_ended_it_and_the_figures_of_them_all() {
    let mut player = Player::with(NO_COUNTDOWN);
    player.click("Versus").keys("Enter 3000ms Space*30 1000ms R 4000ms Space*30 1000ms I 100ms");
    let ending = player.analysis().moments.pop().unwrap();
    assert_eq!((&*ending.title, &*ending.time), ("Topped out with little garbage", "0:04"));
    let blunders =
        |player: &Player| -> u32 { player.analysis().figures.pop().unwrap().1[0].parse().unwrap() };
    let second = blunders(&player);

    let analysis = player.click("Match").keys("100ms").analysis();
    assert_eq!((&*analysis.headline, analysis.progress), ("0–2", None));
    let rows: Vec<_> =
        analysis.moments.iter().map(|it| (&*it.time, &*it.title, it.chosen)).collect();
    let lost = "Lost: topped out with little garbage";
    assert_eq!(rows, [("1", lost, false), ("2", lost, true)]);
    drop(analysis);
    let both = blunders(&player);
    assert!(player.keys("Up Tab 100ms").analysis().headline.starts_with("Lost at 0:03"));
    assert_eq!(blunders(&player) + second, both);
    assert_eq!(player.click("Match").keys("S 100ms").analysis().headline, "2–0");
}

/// A quad is ready, and the I is in play.
fn with_missed_quad(more: &str) -> Player {
    let challenge = Challenge::read("quad 9/9/9/9 - I I192").unwrap();
    let line = format!("[missed_chances]\n{:08x} = '0 {challenge}'\n{more}", challenge.id());
    let launch = Launch { choices: FileContents::Text(line), ..Launch::default() };
    let mut player = Player::launch(launch, Front::Window);
    player.click("Train").keys("Down Down");
    player
}

#[test]
fn a_missed_chance_comes_back_until_it_is_solved_at_the_first_try() {
    let count = |player: &Player| player.relaunch().home().extras[1].value.clone();
    let mut player = with_missed_quad("");
    assert_eq!(player.home().extras[1].value, "1 due");
    assert_eq!(player.keys("2").at(), "Missed chances");
    player.keys("Space 700ms R X Right*5 Space 700ms");
    assert_eq!(
        (player.study().feedback.unwrap().tone, &*count(&player)),
        (Tone::Good, "1 waiting")
    );

    player.keys("N 700ms 2 X Right*5 Space 700ms");
    assert_eq!(count(&player), "none yet");
}

#[test]
fn a_missed_chance_that_an_edit_has_spoiled_is_left_out() {
    let spoiled =
        "a = '0 quad XXXXXXXXXX - I I192'\nb = '0 quad 9/9 - I I0999'\nc = '0 quad é - T'\nd = 7";
    let mut player = with_missed_quad(spoiled);
    assert_eq!(player.keys("2").study().play.left[0].value, "1 of 1");
}
