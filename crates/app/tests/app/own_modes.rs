//! The editor, My modes, sharing, and bests for each set of rules.

use fourfall_app::{Front, ListView, RowValue, RuleSet, ScreenView};
use fourfall_engine::{Ending, Mode, Sheet};

use crate::{NO_COUNTDOWN, Player};

/// Two drops finish it.
const QUICK: &str = "name = 'Quick'\nbase = 'sprint'\nwidth = 4\nqueue = 'II'\ngoal_lines = 2";

impl Player {
    pub(crate) fn open_card(&mut self, section: &str, title: &str) -> &mut Self {
        self.click(section);
        let card = self.home().cards.into_iter().find(|card| card.title == title).unwrap();
        if !card.chosen {
            self.app.run(self.now, &card.command);
        }
        self.keys("Enter")
    }

    fn submit_line(&mut self, text: &str) -> &mut Self {
        self.app.set_text(text);
        self.keys("Enter")
    }

    fn list_view(&self) -> ListView<'_> {
        let ScreenView::List(list) = self.app.view().screen else { panic!("at {}", self.at()) };
        list
    }

    /// Each of the player's own modes, with its best.
    fn shelved(&mut self) -> Vec<String> {
        let mut rows = self.open_card("Variants", "My modes").list_view().rows;
        rows.truncate(rows.len() - 2);
        self.keys("Escape");
        let line = |row: fourfall_app::ListRow| match row.value {
            RowValue::Accented(best) => format!("{} = {best}", row.label),
            _ => row.label,
        };
        rows.into_iter().map(line).collect()
    }

    fn play_sheet(&mut self, text: &str) -> &mut Self {
        self.app.play_rules(RuleSet::Sheet(text.parse().unwrap()), None, Some(1)).unwrap();
        self.app.attach(self.front, self.now);
        self
    }

    fn copied(&self) -> String {
        self.app.view().dialog.unwrap().field.unwrap().text
    }

    /// Makes a mode of this name, six wide.
    fn make_mode(&mut self, name: &str) -> &mut Self {
        self.open_card("Variants", "New mode").keys("Enter").submit_line(name);
        self.click("Well").keys("Enter").submit_line("6")
    }
}

#[test]
fn a_mode_that_is_made_in_the_editor_plays_and_is_there_after_a_relaunch() {
    let mut player = Player::with(NO_COUNTDOWN);
    player.make_mode("Narrow").keys("Left Down Right");
    let rules = *player.list_view().well.unwrap().scene.game.rules();
    assert_eq!((rules.width(), rules.visible_rows()), (5, 21));
    assert_eq!(player.keys("P").game().rules(), &rules);
    assert_eq!(player.relaunch().shelved(), ["Narrow"]);
}

#[test]
fn an_editor_that_is_left_untouched_adds_nothing() {
    let mut player = Player::new();
    assert!(player.open_card("Variants", "New mode").keys("Tab Down Escape").shelved().is_empty());
}

#[test]
fn a_wrong_value_is_refused_with_what_is_allowed() {
    let mut player = Player::new();
    player.make_mode("Narrow").keys("Enter").submit_line("21");
    assert!(player.app.view().dialog.unwrap().error.unwrap().contains("4 to 20"));
    assert_eq!(player.keys("Escape").list_view().well.unwrap().scene.game.rules().width(), 6);
}

#[test]
fn a_code_opens_in_another_copy_and_is_kept_only_when_asked() {
    let mut maker = Player::new();
    maker.make_mode("Narrow").click("Mode").keys("Down*3 Enter").click("Copy a code");

    let mut friend = Player::with(NO_COUNTDOWN);
    friend.app.paste(0, &format!("try {} tonight", maker.copied()));
    assert_eq!(friend.at(), "Narrow");
    assert!(friend.click("Close").shelved().is_empty());
    for _ in 0..2 {
        friend.app.open_link(&maker.copied());
        if friend.buttons().iter().any(|button| button.label == "Keep") {
            friend.click("Keep");
        }
        assert_eq!(friend.click("Close").shelved(), ["Narrow"]);
    }
}

#[test]
fn bests_follow_the_rules_and_not_the_name() {
    let mut player = Player::with(NO_COUNTDOWN);
    player.play_sheet(QUICK).keys("Space 1500ms Space 2000ms Escape");
    let others = [QUICK.replace("Quick", "Renamed"), format!("{QUICK}\nhold = false")];
    for text in others {
        let sheet = text.parse::<Sheet>().unwrap();
        player.app.reply(
            player.now,
            fourfall_app::Reply::Game(fourfall_app::GameReply::OpenedSheet(sheet)),
        );
        player.click("Keep").click("Close");
    }
    assert_eq!(player.shelved(), ["Quick", "Renamed = 1.500 s"]);
}

#[test]
fn a_sheet_counts_as_a_mode_only_if_its_rules_are_that_modes() {
    for (text, is_sprint) in [("name = 'Mine'\nbase = 'sprint'", true), (QUICK, false)] {
        let mut player = Player::with(NO_COUNTDOWN);
        player.play_sheet(&text.replace("Quick", "sprint")).keys("Space*30 2000ms");
        let playback = player.shelf.playbacks().remove(0);
        let setup = &playback.replay().start().setup;
        assert_eq!((setup.mode, setup.sheet().is_none()), (Mode::SPRINT, is_sprint));
    }
}

#[test]
fn a_practice_board_becomes_a_puzzle_that_can_be_won_or_missed() {
    for (keys, ending) in [("Space", Ending::Finished), ("X Space*9", Ending::Missed)] {
        let mut player = Player::with(NO_COUNTDOWN);
        player.app.practise(Some(fourfall_coach::Fumen::decode("v115@bhC8DeC8JeAgH").unwrap()));
        player.keys("Tab").click("Choose the pieces").submit_line("IOOOOO");
        player.keys("Tab").click("Share as a puzzle").click("Next").submit_line("Fill it");
        assert_eq!(player.at(), "Fill it");
        player.click("Play").keys(keys).keys("2000ms");
        assert_eq!(player.shelf.playbacks()[0].replay().outcome().ending, Some(ending));
    }
}

#[test]
fn the_computer_says_that_it_cannot_play_a_narrow_well() {
    let mut player = Player::new();
    player.make_mode("Narrow").keys("Escape").open_card("Variants", "My modes").keys("Enter");
    assert_eq!(player.click("For two").click("Versus a friend").at(), "home");
    assert_eq!(player.open_card("Versus", "Computer").at(), "home");
    assert!(player.app.view().notice.unwrap().contains("cannot play Narrow"));
    let ScreenView::Duel(duel) = player.open_card("Versus", "Friend").app.view().screen else {
        panic!("no match began");
    };
    assert!(duel.sides.iter().all(|side| side.play.scene.game.rules().width() == 6));
}

#[test]
fn a_terminals_move_to_the_wall_is_no_finesse_fault_in_a_later_review() {
    use fourfall_app::{Key, KeyEvent, KeyState};
    let mut player = Player::playing(Mode::SPRINT, None);
    player.front = Front::Terminal { releases: false };
    player.app.attach(player.front, 0);
    while player.at() == "play" {
        let to_the_wall = KeyEvent { shifted: true, ..KeyEvent::new(Key::Right, KeyState::Struck) };
        player.app.key(player.now, to_the_wall);
        player.keys("800ms Space 800ms");
    }
    let playback = player.keys("2000ms").shelf.playbacks().remove(0);
    assert_eq!(fourfall_coach::Finesse::of(&playback).faults(), 0);
}

#[test]
fn the_nearest_limit_is_in_view_and_the_results_name_it_and_the_goals_that_were_missed() {
    let mut player = Player::with(NO_COUNTDOWN);
    let sheet =
        "base = 'sprint'\ngoal_spins = 2\ngoal_combo = 3\ntime_limit = '2m'\npiece_limit = 2";
    player.play_sheet(sheet).keys("Space 500ms");
    let ScreenView::Play(play) = player.app.view().screen else { panic!() };
    assert_eq!((play.left[0].label, play.left[0].value.as_str()), ("Pieces left", "1"));

    player.keys("Space 3000ms");
    let ScreenView::Results(results) = player.app.view().screen else { panic!() };
    assert!(results.heading.ends_with("out of pieces"), "{}", results.heading);
    assert_eq!([0, 1].map(|index| results.figures[index].label), ["Spins", "Combo"]);
}
