//! Records, the viewer and resume, against a shelf that is kept in memory.

use fourfall_coach::Analysis;
use std::collections::BTreeMap;

use fourfall_app::{
    GameReply, GameRequest, HomeView, Record, RecordsView, Reply, ResultsView, SavedGame,
    ScreenView, Wake,
};
use fourfall_engine::{Action, Mode, Playback, Replay};

use crate::{NO_COUNTDOWN, Player};

#[derive(Clone, Default)]
pub(crate) struct Shelf {
    pub(crate) journals: BTreeMap<String, Vec<u8>>,
    replays: BTreeMap<String, Vec<u8>>,
    pub(crate) analyses: BTreeMap<String, Analysis>,
    exports: u32,
}

impl Shelf {
    pub(crate) fn playbacks(&self) -> Vec<Playback> {
        self.replays.keys().map(|id| self.playback(id)).collect()
    }

    fn playback(&self, id: &str) -> Playback {
        Playback::new(Replay::from_bytes(&self.replays[id]).unwrap()).unwrap()
    }

    fn saved_game(&self, id: &str) -> SavedGame {
        SavedGame::read(&self.journals[id]).unwrap()
    }

    pub(crate) fn survey(&self) -> GameReply {
        GameReply::Found {
            finished: self
                .replays
                .keys()
                .map(|id| Record::of(id.clone(), self.playback(id).replay()))
                .collect(),
            unfinished: self
                .journals
                .keys()
                .map(|id| self.saved_game(id).record(id.clone()))
                .collect(),
        }
    }

    pub(crate) fn serve(&mut self, request: GameRequest) -> Option<Reply> {
        match request {
            GameRequest::Begin(id, bytes) => _ = self.journals.insert(id, bytes),
            GameRequest::Append(id, bytes) => self.journals.get_mut(&id).unwrap().extend(bytes),
            GameRequest::Discard(id) => _ = self.journals.remove(&id),
            GameRequest::Keep(id, bytes) => {
                self.journals.remove(&id);
                self.replays.insert(id, bytes);
            }
            GameRequest::Delete(id) => _ = self.replays.remove(&id),
            GameRequest::Read(id) => {
                let bytes = self.replays.get(&id).cloned();
                return Some(Reply::Game(GameReply::Read(id, bytes)));
            }
            GameRequest::Export(..) | GameRequest::ExportSheet(..) => self.exports += 1,
            GameRequest::Release(_)
            | GameRequest::ExportPicture { .. }
            | GameRequest::SaveAgain
            | GameRequest::Open(_)
            | GameRequest::Choose
            | GameRequest::ChooseMatches
            | GameRequest::KeepMatch(_)
            | GameRequest::ListMatches
            | GameRequest::WatchMatch(_)
            | GameRequest::DeleteMatch(_)
            | GameRequest::BackUp(_)
            | GameRequest::Import(_) => {}
            GameRequest::KeepAnalysis(id, analysis) => _ = self.analyses.insert(id, analysis),
            GameRequest::FindAnalysis(id) => {
                let analysis = self.analyses.get(&id)?.clone();
                return Some(Reply::Game(GameReply::Analysed(id, analysis)));
            }
            GameRequest::Claim(id) => {
                let game = self.saved_game(&id);
                return Some(Reply::Game(GameReply::Claimed(id, game)));
            }
            GameRequest::Watch(id) => {
                return Some(Reply::Game(GameReply::Opened(Box::new(self.playback(&id)))));
            }
            GameRequest::Measure(id) => {
                return Some(Reply::Game(GameReply::Measured(
                    id.clone(),
                    self.playback(&id).marks().to_vec(),
                )));
            }
        }
        None
    }
}

impl Player {
    pub(crate) fn home(&self) -> HomeView<'_> {
        let ScreenView::Home(view) = self.app.view().screen else { panic!("at {}", self.at()) };
        view
    }

    pub(crate) fn results(&self) -> ResultsView<'_> {
        let ScreenView::Results(view) = self.app.view().screen else { panic!("at {}", self.at()) };
        view
    }

    pub(crate) fn records(&self) -> RecordsView {
        let ScreenView::Records(view) = self.app.view().screen else { panic!("at {}", self.at()) };
        view
    }

    fn rows(&self) -> Vec<String> {
        self.records().rows.iter().map(|row| format!("{} = {}", row.name, row.result)).collect()
    }

    /// Plays the same marathon to its end by drops a second apart, and returns its score. Each
    /// of the soft drops first costs a point, as it pays 1 where the hard drop would pay 2.
    fn marathon(&mut self, soft_drops: usize) -> i64 {
        self.app.play(Mode::MARATHON, Some(0), Some(1)).unwrap();
        self.app.attach(self.front, self.now);
        self.keys(&format!("Down*{soft_drops}"));
        while self.at() != "results" {
            self.keys("1000ms Space");
        }
        self.keys("500ms").results().headline.value.replace(',', "").parse().unwrap()
    }
}

#[test]
fn topping_out_sooner_at_the_same_grade_is_no_new_best() {
    let mut player = Player::with(NO_COUNTDOWN);
    let mut grade = |opening| {
        player.app.play(Mode::GRADE, None, Some(1)).unwrap();
        player.keys(opening);
        while player.at() != "results" {
            player.keys("+Down 500ms -Down");
        }
        let results = player.keys("2000ms").results();
        (results.scene.game.live().unwrap().stats().level, results.comparison)
    };
    let (level, _) = grade("+Down +Left 3000ms -Left +Right 3000ms -Right -Down");
    let (lower_level, comparison) = grade("");
    assert!(lower_level < level);
    assert_eq!(comparison, format!("best 9 at level {level}"));
}

#[test]
fn the_results_compare_with_the_previous_best_and_home_shows_the_best() {
    let mut player = Player::with(NO_COUNTDOWN);
    let first = player.marathon(3);
    assert_eq!(
        (player.results().comparison.as_str(), player.results().plot.lines.len()),
        ("first record", 1)
    );
    player.marathon(5);
    assert_eq!(player.results().comparison, format!("best {first}  −2"));
    player.marathon(0);
    assert_eq!(
        (player.results().comparison.as_str(), player.results().plot.lines.len()),
        ("new best  +3", 2)
    );

    let mut again = player.relaunch();
    assert_eq!(again.home().cards[0].best, None);
    assert_eq!(again.keys("-").home().cards[0].best, Some((first + 3).to_string()));
}

#[test]
fn play_shows_the_pace_against_the_best() {
    let mut player = Player::with(NO_COUNTDOWN);
    let best = player.marathon(4);
    let mut again = player.relaunch().start(Mode::MARATHON, Some(0));
    assert_eq!(again.keys("1000ms").view().lead.note, Some(format!("best {best}")));
    assert_eq!(again.keys("Space").view().lead.note.as_deref(), Some("+4 on best"));
}

#[test]
fn a_sprint_is_paced_and_judged_by_time() {
    let sprint = |player: Player, ms_a_piece: u64| {
        let (mut player, mut pace) = (player.start(Mode::SPRINT, None), None);
        while player.at() == "play" {
            pace = player.view().lead.note.clone();
            for action in fourfall_app::sample_moves(player.game()) {
                player.keys(match action {
                    Action::Left => "Left",
                    Action::Right => "Right",
                    Action::Clockwise => "Up",
                    _ => "Down",
                });
            }
            player.keys(&format!("{ms_a_piece}ms Space"));
        }
        (player, pace)
    };
    let mut player = Player::with(NO_COUNTDOWN);
    player.keys("Right -");
    let (first, _) = sprint(player, 100);
    let pieces = u64::from(first.results().scene.game.live().unwrap().stats().pieces);
    assert_eq!(
        first.results().headline.value,
        format!("{}.{:03} s", pieces / 10, pieces % 10 * 100)
    );
    let (second, pace) = sprint(first.relaunch(), 90);
    assert!(pace.is_some_and(|note| note.starts_with("−0.") && note.ends_with(" s on best")));
    assert_eq!(second.results().comparison, format!("new best  −0.{:03} s", pieces * 10));
}

#[test]
fn records_rank_each_option_apart_keep_a_history_and_totals_and_delete() {
    let mut player = Player::with(NO_COUNTDOWN);
    let top = player.marathon(0);
    player.marathon(2);
    let mut player = player.relaunch().start(Mode::SPRINT, None);
    player.lose().keys("500ms Escape").click("Records");
    assert_eq!(player.rows(), [format!("Marathon, level 0 = {top}")]);
    assert_eq!(player.keys("Tab").rows()[0], "Sprint, 40 lines = topped out");
    assert_eq!((player.rows().len(), player.records().totals[0].value.as_str()), (3, "3"));
    assert_eq!(
        player.keys("Tab Right").rows(),
        [format!("#1 = {top}"), format!("#2 = {}", top - 2)]
    );
    assert!(player.records().plot.is_some());

    assert_eq!(player.keys("E Delete N").rows().len(), 2);
    assert_eq!(player.keys("Delete Y").rows(), [format!("#1 = {}", top - 2)]);
    assert_eq!((player.shelf.replays.len(), player.shelf.exports), (2, 1));
}

#[test]
fn custom_games_are_ranked_apart() {
    let mut player = Player::with(&format!("{NO_COUNTDOWN}lock = 'step'"));
    let score = player.marathon(0);
    assert_eq!(
        player.keys("Escape").click("Records").rows(),
        [format!("Marathon, level 0, custom = {score}")]
    );
}

#[test]
fn the_viewer_plays_at_each_speed_steps_by_piece_and_seeks() {
    let mut player = Player::with(NO_COUNTDOWN);
    let score = player.marathon(0);
    assert_eq!(player.keys("W 400ms").played(), 400);
    assert_eq!(player.keys("-*5 400ms").played(), 500);
    assert_eq!(player.keys("=*9 400ms").played(), 3_700);
    assert_eq!((player.keys("Space 400ms").played(), player.app.wake()), (3_700, Wake::Never));
    assert_eq!((player.keys("Right Right").played(), player.locks()), (5_000, 5));
    assert_eq!((player.keys("Left").played(), player.locks()), (4_000, 4));
    player.app.run(player.now, &fourfall_app::Transport::seek(1.0));
    assert_eq!(player.game().stats().score, score);
    assert_eq!(player.keys("Escape").at(), "results");
}

#[test]
fn playing_from_a_replay_makes_an_unranked_game() {
    let mut player = Player::with(NO_COUNTDOWN);
    let score = player.marathon(0);
    player.keys("Escape").click("Records").keys("Enter Right Right T");
    assert_eq!(
        (player.view().title.as_str(), player.played(), player.locks()),
        ("Marathon (unranked)", 2_000, 2)
    );
    player.keys("Left*4 Space Right*4 Space Space*20");
    assert!(player.results().scene.game.live().unwrap().stats().score > score);
    assert_eq!(player.results().comparison, "unranked");
    assert_eq!(player.relaunch().click("Records").rows(), [format!("Marathon, level 0 = {score}")]);
}

#[test]
fn a_killed_game_continues_paused_at_most_a_second_behind_with_its_keys_up() {
    let mut player = Player::playing(Mode::ZEN, None);
    player.keys("Space X Space +Left");
    (0..50).for_each(|_| player.wait(110));
    let mut again = player.relaunch();
    assert!(again.home().unfinished.unwrap().label.starts_with("Continue Zen at 0:0"));
    assert_eq!(again.keys("C").at(), "Paused");
    assert!((4_400..=5_500).contains(&again.played()) && again.locks() == 2);
    assert!(again.keys("Enter Space 500ms").place().0 >= 3);
    assert_eq!(again.keys("P").relaunch().keys("C").game(), again.game());
}

#[test]
fn quitting_keeps_a_game_and_giving_up_or_restarting_does_not() {
    let left_by = |keys| {
        let mut player = Player::playing(Mode::MARATHON, None);
        player.keys("Space 100ms").keys(keys);
        (player.relaunch().home().unfinished.is_some(), player.shelf.replays.len())
    };
    assert_eq!(
        [left_by("Q Y"), left_by("Q G"), left_by("R Q Y")],
        [(true, 0), (false, 0), (false, 0)]
    );

    let mut player = Player::playing(Mode::MARATHON, None);
    assert_eq!(player.keys("Space 100ms Q Y C").played(), 100);
    assert!(player.keys("Enter").lose().relaunch().home().unfinished.is_none());
}

#[test]
fn among_unfinished_games_the_chosen_modes_has_the_focus() {
    let mut player = Player::with(NO_COUNTDOWN);
    player.keys("Enter Space Q Y Right Enter Space Q Y");
    assert_eq!(player.home().unfinished.unwrap().label, "Continue Sprint at 0:00 (+1)");
    assert_eq!(player.keys("Left C Enter").view().title, "Marathon");
}

#[test]
fn every_unfinished_game_of_a_mode_can_be_continued() {
    let mut player = Player::with(NO_COUNTDOWN);
    player.keys("Enter Space 1000ms Q Y Enter Space*2 2000ms Q Y Enter Space*3 3000ms Q Y");
    let mut later = player.relaunch();
    let ScreenView::List(list) = later.keys("C").app.view().screen else { panic!() };
    let labels = Vec::from_iter(list.rows.into_iter().map(|row| row.label));
    assert_eq!(labels, [3, 2, 1].map(|second| format!("Marathon, level 1 at 0:0{second}")));
    assert_eq!((later.keys("Down Down Enter").at().as_str(), later.locks()), ("Paused", 1));
}

#[test]
fn delete_takes_the_game_that_was_asked_about_though_another_has_come() {
    let mut player = Player::with(NO_COUNTDOWN);
    player.marathon(0);
    let mut other_tab = player.relaunch();
    let newer = other_tab.marathon(2);
    player.keys("Escape").click("Records").keys("Tab Delete");
    player.shelf = other_tab.shelf.clone();
    player.app.reply(player.now, Reply::Game(player.shelf.survey()));
    assert_eq!(player.keys("Y").rows(), [format!("Marathon, level 0 = {newer}")]);
    assert_eq!(player.relaunch().click("Records").rows(), player.rows());
}

#[test]
fn a_race_is_named_with_the_goal_that_was_chosen() {
    let mut player = Player::with(NO_COUNTDOWN);
    assert_eq!(player.keys("Right -").home().cards[1].summary, "20 lines against the clock");
    let help = player.keys("Enter H").app.view().dialog.unwrap().paragraphs;
    assert!(help[0].starts_with("20 lines against the clock."));
    assert_eq!(player.keys("Escape Space*30").results().heading, "Sprint, 20 lines · game over");
}

#[test]
fn a_game_played_on_from_a_replay_adds_nothing_to_the_totals() {
    let mut player = Player::with(NO_COUNTDOWN);
    player.marathon(0);
    let totals = player.keys("Escape").click("Records").records().totals;
    player.keys("Enter Right Right T Space*30 600ms Escape").click("Records");
    assert_eq!(player.keys("Tab").rows().len(), 2);
    assert_eq!(player.records().totals, totals);
}

#[test]
fn a_shift_that_was_only_charged_does_not_stay_held_in_a_continued_game() {
    let mut player = Player::new().start(Mode::ZEN, None);
    player.keys("+Left 3000ms 1100ms");
    assert!(player.relaunch().keys("C Enter 3000ms Space 500ms").place().0 >= 3);
}
