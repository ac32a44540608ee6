//! A walk through every screen and dialog. A new one needs a `see` or a `see_dialog` here.
//!
//! What the tour types has no Latin word in it, so that `language` can tell it from the game's own.
//! The names of settings are the one exception.

use std::sync::Arc;

use fourfall_app::library::{BrowserRefusal, FileProblem, Notice, StorageError, open_file};
use fourfall_app::{Backup, Front, GameReply, Reply, Wake};
use fourfall_app::{Interruption, NoSound, PadButton, PadEvent, SettingsFile};
use fourfall_bot::Stopped;
use fourfall_coach::{Difficulty, Fumen};
use fourfall_engine::Mode;
use fourfall_words::Language;
use fourfall_words::engine::mode_name;

use crate::online_tour::{self, NEW_ROOM};
use crate::player::ScreenKind::*;
use crate::player::{Card, Device, Player, Rail, Stop};

const ARCADE: Card = Card { section: Rail::Classics, index: 1 };
const MINIMAL: Card = Card { section: Rail::Classics, index: 3 };
const SHELF: Card = Card { section: Rail::Variants, index: 6 };
pub(crate) const NEW_MODE: Card = Card { section: Rail::Variants, index: 7 };
const COMPUTER: Card = Card { section: Rail::Versus, index: 0 };
const FRIEND: Card = Card { section: Rail::Versus, index: 1 };
const RACE: Card = Card { section: Rail::Versus, index: 2 };
const PROGRAM: Card = Card { section: Rail::Versus, index: 3 };
pub(crate) const PUZZLES: Card = Card { section: Rail::Train, index: 0 };
const PRACTICE: Card = Card { section: Rail::Train, index: 1 };
const DRILL: Card = Card { section: Rail::Train, index: 2 };
const RATED_PUZZLES: Card = Card { section: Rail::Train, index: 4 };
pub(crate) const OPENERS: Card = Card { section: Rail::Train, index: 5 };
const ALL_CLEARS: Card = Card { section: Rail::Train, index: 6 };
const DIGGING: Card = Card { section: Rail::Train, index: 7 };

/// The place of "Watch replay" among the buttons of a game's results, and of a round's.
const WATCH_BUTTON: usize = 1;
pub(crate) const NO_COUNTDOWN: &str = "game.countdown = 0";
/// The tour gives these a wrong value in `settings.toml`. The dialog with this title quotes them.
pub(crate) const FAULTY_SETTINGS: [&str; 5] = ["left", "right", "hold", "pause", "quit"];
pub(crate) const FAULTS_TITLE: &str = "Check settings.toml";
pub(crate) const NAMES: [&str; 2] = ["Ада", "さくら"];

/// Calls `check` at every screen and dialog that this device has.
pub(crate) fn take(device: Device, language: Language, check: &mut dyn FnMut(Stop<'_>)) {
    let player = &mut Player::new(device, language, check);
    home(player);
    settings(player);
    warnings(player);
    gamepad(player);
    storage(player);
    for mode in Mode::solo() {
        game(player, mode);
    }
    journey(player);
    calm(player);
    own_modes(player);
    review(player);
    in_play(player);
    records(player);
    versus(player);
    imported(player);
    puzzles(player);
    practice(player);
    lesson_and_drill(player);
    openers(player);
    drills(player);
    online_tour::take(player);
}

fn home(player: &mut Player<'_>) {
    player.launch("").go_to(Rail::Play).see(Home, "Marathon");
    player.keys("H").see_dialog(Home, "How to play Marathon").keys("Escape");
    match player.device {
        // A page is closed, not quit.
        Device::TouchScreen => {}
        Device::Window | Device::Terminal => {
            player.keys("Q").see_dialog(Home, "Quit fourfall?").keys("N");
            player.reply(Reply::Game(GameReply::Unsaved(vec!["zen".into()])));
            player.keys("Q").see_dialog(Home, "Quit fourfall?").keys("N");
            player.reply(Reply::Game(GameReply::Unsaved(Vec::new())));
        }
    }
    player.go_to(Rail::Classics).see(Home, "Cascade");
    player.go_to(Rail::Variants).see(Home, "Four-wide");
    player.go_to(Rail::Versus).see(Home, "Computer");
    player.go_to(Rail::Train).see(Home, "Puzzles");
    player.go_to(Rail::Online).see(Home, "New room");
    player.launch("").open(ARCADE).see(Title, "Arcade");
    player.launch("").open(MINIMAL).see_dialog(Play, "Minimal");

    if player.device == Device::Terminal {
        player.launch("").attach(Front::Terminal { releases: false });
        player.keys("H").see_dialog(Home, "How to play Marathon");
    }
}

fn settings(player: &mut Player<'_>) {
    let pages: &[&str] = match player.device {
        Device::Window => {
            &["Keys", "Shortcuts", "Gamepad", "Handling", "Game", "Look", "Sound", "Data"]
        }
        Device::TouchScreen => {
            &["Keys", "Shortcuts", "Gamepad", "Touch", "Handling", "Game", "Look", "Sound", "Data"]
        }
        Device::Terminal => &["Keys", "Shortcuts", "Handling", "Game", "Look", "Sound", "Data"],
    };
    player.launch("").go_to(Rail::Settings).open_tab(0);
    for page in pages {
        player.see(List, &format!("Settings: {page}")).keys("Tab");
    }
    // The first row waits for a key, and is given one that turns the piece.
    player.keys("Enter").see(List, "Settings: Keys");
    player.keys("X").see_dialog(List, "X is in use").keys("N");

    let handling = pages.iter().position(|&page| page == "Handling").unwrap();
    player.open_tab(handling).keys("Enter").see(List, "Settings: Handling");
    player.keys("9 9 9 9 9 Enter").see_words("That is not allowed");
    player.launch("").go_to(Rail::Settings).open_tab(handling);
    let try_it = player.list().well.unwrap().command;
    player.run(try_it);
    match player.device {
        Device::TouchScreen => player.see(Play, "Trying it"),
        Device::Window | Device::Terminal => player.see(List, "Settings: Handling"),
    };

    player.launch("").choose(FRIEND).keys("1").see(List, "Settings: 1: keys");
    player.keys("Enter Left").see_dialog(List, "← is in use").see_words("the other player's");
    let faults = FAULTY_SETTINGS.map(|name| format!("{name} = '??'\n")).concat();
    player.launch(&format!("[keys]\n{faults}"));
    player.see_dialog(Home, FAULTS_TITLE);
}

fn warnings(player: &mut Player<'_>) {
    use NoSound::*;
    for why in [NoServer, NoDevice, NoWebAudio, WouldNotOpen, Lost] {
        // Sound is the page before the last.
        player.launch("").reply(Reply::NoSound(Some(why))).go_to(Rail::Settings);
        let sound = player.list().tabs.len() - 2;
        assert!(player.open_tab(sound).list().warning.is_some());
        player.see(List, "Settings: Sound");
    }
    if player.device == Device::Terminal {
        player.launch("").attach(Front::Terminal { releases: false }).go_to(Rail::Settings);
        player.open_tab(0).keys("Tab Tab").see_words("reports no key releases");
    }
}

fn gamepad(player: &mut Player<'_>) {
    // A terminal reads no gamepad.
    if player.device == Device::Terminal {
        return;
    }
    let pad = |event| Reply::Pad(0, event);
    player.launch("").reply(pad(PadEvent::Connected)).see_words("Gamepad connected");
    player.wait(5_000).go_to(Rail::Settings).open_tab(0).keys("Tab Tab");
    player.see(List, "Settings: Gamepad").keys("Enter").see_words("press a button");
    for depth in [1.0, 0.0] {
        player.reply(pad(PadEvent::Moved(PadButton::South, depth)));
    }
    player.see_dialog(List, "South is in use");

    player.launch("").open(NEW_ROOM).fill_in("[ ? ");
    player.reply(pad(PadEvent::Moved(PadButton::Down, 1.0))).wait(100).see_words("Capitals");
}

fn storage(player: &mut Player<'_>) {
    let backup = Backup::from_bytes(include_bytes!("../format1/backup.fourfall")).unwrap();
    player.launch("").reply(Reply::Game(GameReply::Offered(Arc::new(backup))));
    player.see_dialog(Home, "Import this backup?");

    player.launch("").reply(Reply::StorageIsUnsafe).see_dialog(Home, "Keep your games safe");

    player.launch("").reply(Reply::CannotStore(SettingsFile::Settings, StorageError::ReadOnly));
    player.see_words("Cannot save settings.toml");
    let set_aside = FileProblem::SetAside { name: "файл".into(), cause: StorageError::NotUtf8 };
    for notice in [
        Notice::StorageBlocked,
        Notice::GamesGivenUp(3),
        Notice::NameOnlyInMemory(BrowserRefusal::Full),
        Notice::Problems(vec![set_aside; 2]),
    ] {
        player.launch("").reply(Reply::Game(GameReply::Notice(notice)));
        assert!(player.app.view().notice.is_some());
        player.see(Home, "Marathon");
    }
}

/// What comes up in the course of a game.
fn in_play(player: &mut Player<'_>) {
    player.launch(NO_COUNTDOWN).play(Mode::ZEN);
    player.until_callout(|player| player.keys("Space")).see_words("FRESH WELL");
    player.app.interrupt(Interruption::GraphicsLost);
    player.see_dialog(Play, "Paused").see_words("took the screen away");
    player.keys("Q Y").see_words("Continue Zen");
    player.play(Mode::ZEN).keys("Space Q Y C").see(List, "Unfinished games");

    player.launch("game.countdown = 0\nsound.music = false\nsound.effects = false");
    player.play(Mode::ARCADE).see(Play, "Arcade");
}

fn game(player: &mut Player<'_>, mode: Mode) {
    let name = mode_name(mode);
    player.launch("game.countdown = 1\ngame.previews = 6").play(mode).see(Countdown, name);
    player.wait(1_100).pause().see_dialog(Play, "Paused");
    player.keys("H").see_dialog(Play, &format!("How to play {name}"));
    player.keys("Escape Escape").wait(1_000).see(Play, name);
    // Zen has no end but the one that the player gives it.
    if mode == Mode::ZEN {
        player.keys("Q").see_dialog(Play, "Quit this game?").keys("G");
    }
    while !player.is_at(Results) {
        player.keys("Down Down Down").wait(50);
    }
    player.wait(500).see(Results, name);
    // Minimal's results have no button for the replay.
    if mode != Mode::MINIMAL {
        player.click(WATCH_BUTTON).keys("5").see(Replay, name);
        player.keys("C").see(Replay, "Clip");
    }
}

fn journey(player: &mut Player<'_>) {
    player.launch(NO_COUNTDOWN).go_to(Rail::Journey).see(Journey, "Stage 1");
    player.keys("H").see_dialog(Journey, "Help: Journey").keys("Escape");
    player.keys("D").see_dialog(Journey, "Today").keys("Enter").see(Play, "").keys("Q Y");
    // A terminal has the two pairs of arrows the other way round.
    let [to_stage_44, to_stage_1] =
        if player.is_in_terminal() { ["Left Down", "Right"] } else { ["Up Right", "Down"] };
    player.keys(to_stage_44).see(Journey, "Stage 44").keys("Enter").see_words("not open yet");
    player.wait(6_000).keys(to_stage_1).keys("Enter").see(Play, "");
    player.keys("H").see_dialog(Play, "How to play").keys("Escape");
    while !player.is_at(Results) {
        player.keys("Left Left Left Left Space").wait(50);
    }
    player.wait(500).see(Results, "");
}

fn calm(player: &mut Player<'_>) {
    player.launch("game.countdown = 0\ngame.detail = 'calm'\nlook.show_keys = true");
    player.play(Mode::MARATHON).see(Play, "Marathon").keys(&"Space ".repeat(30));
    finish_review(player);
    player.wait(50).see(Results, "game over").keys("H T").see(List, "Terms");
    player.launch("game.countdown = 0\ngame.detail = 'standard'").play(Mode::ULTRA);
    finish_review(player.keys(&"Space ".repeat(30)));
    player.wait(50).see(Results, "game over");
}

fn own_modes(player: &mut Player<'_>) {
    player.launch(NO_COUNTDOWN).open(SHELF).see(List, "My modes");
    player.keys("Down Enter").fill_in("?").see_dialog(List, "Open a shared mode");

    player.launch(NO_COUNTDOWN).open(NEW_MODE).keys("Enter").fill_in(NAMES[0]);
    for page in ["Mode", "Well", "Pieces", "Speed", "Goals", "Garbage", "Scoring", "Start"] {
        player.see(List, &format!("Editor: {page}")).keys("Tab");
    }
    player.keys("Tab Enter").fill_in("99").see_dialog(List, "Width").fill_in("20");
    player.keys("P").see(Play, NAMES[0]).keys("Q Y");
    player.open_tab(0).see_words("do not know these rules");
    player.keys("Up Enter").see_dialog(List, "Undo your changes?").keys("N Escape");

    player.open(SHELF).see(List, "My modes").keys("Enter").see_dialog(List, NAMES[0]);
    player.click(4).see_dialog(List, "Delete this mode?").keys("N");
    player.click(3).see_dialog(List, "Share").keys("Escape");
    player.click(1).see_dialog(List, "For two").click(0).see(Home, "Race");
    start_for_two(player).see(Duel, NAMES[0]);

    player.launch("").open(PRACTICE).keys("Tab").click(3).see_dialog(Study, "Share as a puzzle");
    player.click(0).see_dialog(Study, "title").fill_in(NAMES[1]).see_dialog(Study, NAMES[1]);
    player.launch(NO_COUNTDOWN).play(Mode::LEAGUE).see(Duel, "League");
}

fn finish_review(player: &mut Player<'_>) {
    while player.app.wake() == Wake::EveryFrame {
        player.wait(50);
    }
}

fn review(player: &mut Player<'_>) {
    player.launch(NO_COUNTDOWN).play(Mode::SPRINT).keys(&"Space ".repeat(30));
    finish_review(player);
    player.see(Results, "game over");
    player.keys("H").see_dialog(Results, "How to play Sprint").keys("Escape");
    player.click(WATCH_BUTTON).keys("H").see_dialog(Replay, "Help: Replay").keys("Escape R");
    finish_review(player);
    player.see(Results, "Sprint");
    player.keys("H").see_dialog(Results, "Help: Review");
    player.keys("Escape I").wait(50).see(Analysis, "Analysis: Game");
    player
        .keys("H")
        .see_dialog(Analysis, "Help: Analysis")
        .keys("Escape L")
        .wait(1_000)
        .see(Analysis, "Game");
    player.keys("Tab").see(Analysis, "Figures").keys("Tab").see(Analysis, "Habits");
    player.keys("Enter").see(Study, "Piece").keys("Space").wait(700).see(Study, "Piece");
}

fn records(player: &mut Player<'_>) {
    player.launch(NO_COUNTDOWN).go_to(Rail::Records).see(Records, "Records").keys("Escape");
    for _ in 0..12 {
        player.keys("Enter").keys(&"Space ".repeat(20)).wait(500);
    }
    // This game has a best to be paced against.
    player.keys("Enter Space").see(Play, "Marathon");
    player.keys("Q").see_dialog(Play, "Quit this game?");
    player.keys("Y").see(Home, "Marathon");
    player.go_to(Rail::Records).see(Records, "Records");
    player.keys("T").see(Records, "Trends").keys("Escape");
    player.keys("Right").see(Records, "Records");
    player.keys("H").see_dialog(Records, "Help: Records").keys("Escape");
    player.keys("Delete").see_dialog(Records, "Delete this game?");
}

/// Starts the chosen card's game for two, which a touch screen first asks about.
fn start_for_two<'a, 'b>(player: &'a mut Player<'b>) -> &'a mut Player<'b> {
    player.keys("Enter");
    if player.device == Device::TouchScreen {
        player.see_dialog(Home, "Start with controls for one?").keys("Y");
    }
    player
}

fn versus(player: &mut Player<'_>) {
    player.launch("").open(COMPUTER).see(Duel, "Versus");
    player.keys("R").see_dialog(Duel, "Start again?");
    start_for_two(player.launch("").choose(FRIEND)).see(Duel, "Versus");
    start_for_two(player.launch("").choose(RACE)).see(Duel, "Cascade");
    player.launch(NO_COUNTDOWN).choose(RACE).step_option_to(mode_name(Mode::PASTEL));
    start_for_two(player).see(Duel, "Pastel");
    player.launch(NO_COUNTDOWN).open(COMPUTER);
    player.until_callout(|player| player.wait(100)).see(Duel, "Versus");

    player.launch(NO_COUNTDOWN).open(COMPUTER).keys(&"Space ".repeat(20)).wait(600);
    player.see(Duel, "wins the round");
    player.click(WATCH_BUTTON).keys("End").see(DuelReplay, "Versus");
    player.keys("H").see_dialog(DuelReplay, "Help: Replay");
    player.keys("Escape C").see(DuelReplay, "Clip");
    player.keys("H").see_dialog(DuelReplay, "Help: Clip").keys("Escape");
    player
        .keys_without_searching("S")
        .see_dialog(DuelReplay, "Saving")
        .keys_without_searching("Escape");
    player.keys("Escape R").wait(1_000).see(Analysis, "Versus");

    player
        .launch(NO_COUNTDOWN)
        .open(COMPUTER)
        .keys("Space Q")
        .see_dialog(Duel, "Leave this match?");

    // A page can start no program.
    if player.device != Device::TouchScreen {
        player.launch(NO_COUNTDOWN).open(PROGRAM).see_dialog(Home, "Play against a program");
        player.fill_in("бот").see(Duel, "Versus");
        player.reply(Reply::Program(Err(Stopped::Closed))).wait(600).see_words("Forfeit");
    }
}

fn imported(player: &mut Player<'_>) {
    // The last round's option would be quoted in Latin letters.
    let text = include_str!("../cases/match.ttrm").replace("continuous", "instant");
    let reply = open_file("матч.ttrm", Ok(text.into()));
    let GameReply::PickedMatch(imported) = &reply else { panic!("it is no match") };
    let summaries = vec![imported.summary(); 12];

    player.launch("").go_to(Rail::Records).keys("I").see(List, "Imported matches");
    player.reply(Reply::Game(GameReply::Matches(summaries))).see(List, "Imported matches");
    player.reply(Reply::Game(reply)).see_dialog(DuelReplay, "Which player is you?");
    player.click(1).wait(2_300).see(DuelReplay, "Round 1");
    player.keys("End").see(DuelReplay, "Round 1");
    player.keys("C").see(DuelReplay, "Clip").keys("Escape");
    player.keys("H").see_dialog(DuelReplay, "Help: Replay").keys("Escape Tab R");
    finish_review(player);
    player
        .see(Analysis, "Round 1")
        .keys("Tab")
        .see(Analysis, "Figures")
        .keys("Tab Tab")
        .wait(200)
        .see(Analysis, "Match")
        .keys("Escape Escape")
        .see(List, "Match");
    player.keys("Down Down Down Down Enter").see_dialog(List, "Use this handling?").keys("Escape");
    player.keys("Down Down Enter").see_dialog(List, "Delete this match?");
}

fn puzzles(player: &mut Player<'_>) {
    player.launch("").open(PUZZLES);
    for _ in Difficulty::ALL {
        player.see(List, "Puzzles").keys("Tab");
    }
    player.keys("Enter").see(Study, "");
    player.keys("Space").wait(500).see(Study, "");
    player.keys("Q Tab Tab Enter T").see(Study, "");
    player.wait(400).keys("T").wait(1_000).see(Study, "The solution.");
}

fn practice(player: &mut Player<'_>) {
    player.launch("").open(PRACTICE).see(Study, "Practice");
    player.keys("H").see_dialog(Study, "Help: Practice").keys("Escape");
    player.keys("E").see(Editor, "Practice").keys("Space Escape");
    player.keys("Q").see_dialog(Study, "Leave this board?").keys("N");
    player.keys("Tab").see_dialog(Study, "Tools");
    player.click(0).see_dialog(Study, "Choose the pieces");
    player.fill_in("?").see_dialog(Study, "Choose the pieces").keys("Escape");
    player.click(1).fill_in("?").see_dialog(Study, "Paste a fumen").keys("Escape");
    player.click(2).see_dialog(Study, "Copied");

    player.launch("").open(PRACTICE).keys("Tab").click(1).fill_in("v115@vhBAgHAgH");
    player.see_words("Page 1 of 2");
    player.launch("").open(PRACTICE).keys("Tab").click(0).fill_in("OOOOO");
    for shifts in ["Left Left Left Left", "Left Left", "", "Right Right", "Right Right Right Right"]
    {
        player.keys(shifts).keys("Space");
    }
    player.wait(200).see_words("ALL CLEAR");
}

fn lesson_and_drill(player: &mut Player<'_>) {
    player.launch("").keys("L").see(Study, "Lesson, 1 of");
    player.keys("Space").see(Study, "Good.");
    player.wait(1_000).keys("Space").see(Study, "Not there.");
    let to_the_wall = "Right ".repeat(9);
    let under_the_ledge = "Down ".repeat(20) + "Left Left";
    for keys in ["Left Left", &to_the_wall, "X", "Z", &under_the_ledge, "C X"] {
        player.wait(1_000).see(Study, "Lesson").keys(keys).keys("Space");
    }
    player.wait(1_000).see(Study, "That is all");

    player.launch("").open(DRILL).keys("Space").see(Study, "Finesse");
}

fn openers(player: &mut Player<'_>) {
    player.launch("").open(OPENERS).see(List, "Openers").keys("Down").see_words("first bags");
    player.keys("Enter").wait(50).see(Study, "TKI");
    player.keys("X Left Left Space").wait(300).see(Study, "does not go there");
    player.keys("Tab").see(List, "This bag").keys("Escape");
    player.keys("H").see_dialog(Study, "Help: Openers").keys("Escape Q Up Up Enter");
    player.fill_in("v115@vhAAgH").see_dialog(List, "Add a fumen");
    player.fill_in(&Fumen::encode_rows("IIII......").unwrap()).see_dialog(List, "Name the opener");
    player
        .fill_in(NAMES[0])
        .see(List, "Openers")
        .keys("Down Enter")
        .see_dialog(List, "Delete this opener?");
}

fn drills(player: &mut Player<'_>) {
    player.launch("").choose(RATED_PUZZLES).see(Home, "Rated puzzles");
    player.keys("1").wait(50).see(Study, "Daily puzzle").keys("Q Enter").wait(50).see(Study, "");
    for _ in 0..8 {
        player.keys("Space").wait(400);
    }
    player
        .see(Study, "Rating")
        .keys("T")
        .wait(500)
        .see(Study, "")
        .keys("T")
        .wait(500)
        .see(Study, "One solution");
    player.launch("").open(ALL_CLEARS).wait(50).see(Study, "All clears");
    player.launch("").open(DIGGING).keys("T").wait(50).see(Study, "Digging");
    player
        .launch("")
        .open(PRACTICE)
        .keys("Tab")
        .click(4)
        .keys("Right")
        .see_dialog(Study, "Garbage");
    player
        .launch("")
        .choose(COMPUTER)
        .step_option_to(fourfall_words::lookup("level_matched").unwrap());
    player.see(Home, "Computer").reply(Reply::CannotSearch).see_words("could not be loaded");
}
