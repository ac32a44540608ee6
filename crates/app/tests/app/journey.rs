//! The journey's map, its stars, and Today.

use fourfall_app::{
    FileContents, Front, JourneyView, Launch, RowValue, ScreenView, StarState, sample_moves,
};
use fourfall_engine::Action;
use fourfall_journey::Stage;

use crate::{NO_COUNTDOWN, Player};

const DAY: u64 = 86_400_000;

impl Player {
    pub(crate) fn map(&self) -> Box<JourneyView<'_>> {
        let ScreenView::Journey(view) = self.app.view().screen else { panic!("at {}", self.at()) };
        view
    }

    /// Plays plainly well, until the results take keys.
    pub(crate) fn play_well(&mut self, most_pieces: usize) -> &mut Self {
        for _ in 0..most_pieces {
            if self.at() != "play" {
                break;
            }
            for action in sample_moves(self.game()) {
                self.keys(match action {
                    Action::Left => "Left",
                    Action::Right => "Right",
                    Action::SoftDrop => "Down",
                    _ => "X",
                });
            }
            self.keys("Space 600ms");
        }
        self
    }
}

fn with_choices(settings: &str, choices: &str) -> Player {
    let [settings, choices] = [settings, choices].map(|text| FileContents::Text(text.into()));
    Player::launch(Launch { settings, choices, ..Launch::default() }, Front::Window)
}

fn open_stages(player: &Player) -> usize {
    player.map().stages.iter().filter(|stage| stage.is_open).count()
}

#[test]
fn a_stage_that_is_won_gives_stars_that_last_and_opens_the_next() {
    let mut player = Player::with(NO_COUNTDOWN);
    assert_eq!((open_stages(player.keys("J")), &*player.map().stars), (1, "0 / 144"));
    assert_eq!(player.keys("Right Enter").at(), "journey");
    assert_eq!(player.keys("Left Enter").view().stars.len(), 3);

    let results = player.play_well(60).results();
    let stars = results.calm.unwrap().stars;
    assert_eq!((&*results.headline.value, stars[0].note.as_deref()), ("Well done!", Some("new")));
    let won = stars.iter().filter(|row| row.state == StarState::Won).count();
    assert_eq!(player.keys("1000ms Enter").map().card.caption, "Stage 2");
    assert_eq!(open_stages(&player), 3);
    assert_eq!(player.relaunch().keys("J").map().stars, format!("{won} / 144"));
}

#[test]
fn a_stage_that_is_lost_gives_nothing_and_repeats_its_hint() {
    let mut player = Player::with(NO_COUNTDOWN);
    let hint = player.keys("J").map().card.hint;
    player.keys("Enter");
    while player.at() == "play" {
        player.keys("Left*5 Space 600ms");
    }
    assert_eq!(player.results().calm.unwrap().tip, Some(hint));
    assert_eq!(player.keys("1000ms H Escape").at(), "results");
    assert_eq!(player.keys("1000ms Escape").map().stars, "0 / 144");
}

#[test]
fn a_stage_that_is_continued_after_a_launch_still_counts() {
    let mut player = Player::with(NO_COUNTDOWN);
    player.keys("J Enter").play_well(3).keys("Q Y");
    let mut again = player.relaunch();
    assert_eq!(again.keys("J").map().card.play.label, "Continue");
    assert_eq!(again.keys("Enter 600ms Escape").game().stats().pieces, 3);
    again.play_well(60).keys("1000ms Enter");
    assert_eq!(again.map().card.caption, "Stage 2");
}

#[test]
fn a_rival_is_played_for_one_round() {
    let mut player = Player::with("game.countdown = 0\ngame.open_all = true");
    player.keys("J Right*5 Enter");
    while player.at() == "duel" {
        player.keys("Space 300ms");
    }
    let results = player.keys("2000ms").results();
    assert_eq!(results.headline.value, "Not this time");
    assert_eq!(results.calm.unwrap().stars[0].note.as_deref(), Some("0/10"));
    assert_eq!(player.keys("1000ms R").at(), "duel");
    while player.at() != "results" {
        player.keys("Space 300ms");
    }
    assert_eq!(player.keys("1000ms").click("Map").map().stars, "0 / 144");
}

#[test]
fn two_copies_add_up_their_stars_and_days() {
    let mut player = Player::with(NO_COUNTDOWN);
    player.keys("J Enter");
    // The other copy writes while this one is playing.
    let other = format!("[stars]\n{}-1 = true\n[days]\n0-puzzle = true\n", Stage::all()[1].id);
    player.disk.choices = FileContents::Text(other);
    player.play_well(60);
    let mut again = player.relaunch();
    let map = again.keys("J").map();
    assert_eq!((map.stages[0].stars[0], map.stages[1].stars[0]), (true, true));
    assert_eq!(map.today.button.label, "Today · day 1");
}

fn skins_on_offer(mut player: Player) -> Vec<String> {
    let skin = |player: &Player| {
        let ScreenView::List(list) = player.app.view().screen else { panic!() };
        match list.rows.into_iter().find(|row| row.label == "Skin").unwrap().value {
            RowValue::Stepper(stepper) => stepper,
            other => panic!("{other:?}"),
        }
    };
    player.click("Settings").click("Look");
    let mut skins = Vec::new();
    while !skins.contains(&skin(&player).value) {
        skins.push(skin(&player).value);
        player.app.run(player.now, &skin(&player).more.unwrap());
    }
    skins
}

#[test]
fn stars_open_skins_and_so_does_one_setting() {
    assert_eq!(skins_on_offer(Player::new()), ["Studs", "Smooth"]);
    let stars = Stage::all()[..8].iter().map(|stage| format!("stars.{}-1 = true\n", stage.id));
    assert_eq!(
        skins_on_offer(with_choices("", &String::from_iter(stars))),
        ["Studs", "Smooth", "Glass"]
    );
    assert_eq!(skins_on_offer(Player::with("game.open_all = true")).len(), 6);
}

#[test]
fn the_game_of_the_day_is_the_same_for_everyone_and_starts_a_streak() {
    let today = |entropy, day| {
        let settings = FileContents::Text(NO_COUNTDOWN.into());
        let launch = Launch { settings, entropy, epoch: day * DAY, ..Launch::default() };
        let mut player = Player::launch(launch, Front::Window);
        player.keys("J D Enter");
        player
    };
    let deal = |player: &Player| {
        (player.view().title, player.game().previews().to_vec(), player.game().board().to_string())
    };
    let mut player = today(1, 0);
    assert_eq!(deal(&player), deal(&today(2, 0)));
    assert_ne!(deal(&player), deal(&today(1, 1)));
    assert_eq!(deal(player.keys("Space 600ms R 1100ms")).0, deal(&today(2, 0)).0);

    player.play_well(20);
    while player.at() == "play" {
        player.keys("Space 600ms");
    }
    let map = player.keys("1000ms Escape").map();
    assert_eq!(
        (&*map.today.button.label, map.today.detail),
        ("Today · day 1", "The puzzle is still to solve")
    );
}

#[test]
fn a_stage_of_a_classic_keeps_the_players_own_keys() {
    let mut player = Player::with("game.countdown = 0\ngame.open_all = true");
    assert_eq!(player.keys("J Down Right*3").map().card.title, "Falling stones");
    // Space would pause the classic itself.
    assert_eq!(player.keys("Enter Space").at(), "play");
}
