//! The analysis screen, the retrying of mistakes, and the trends.

use fourfall_app::{
    AnalysisView, FileContents, Grade, Overlay, RecordsView, ScreenView, Tone, Transport,
};
use fourfall_engine::Mode;

use crate::{NO_COUNTDOWN, Player};

impl Player {
    pub(crate) fn analysis(&self) -> Box<AnalysisView<'_>> {
        let ScreenView::Analysis(view) = self.app.view().screen else { panic!("at {}", self.at()) };
        view
    }

    fn piece_in_view(&self) -> u32 {
        self.analysis().placement.place.split(' ').nth(1).unwrap().parse().unwrap()
    }

    /// Spreads the pieces with no care for their shapes, until the game is lost.
    fn lose_slowly(&mut self) -> &mut Self {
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
