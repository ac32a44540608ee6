//! Two simulated days of the bot at the keys: one in a single game, and one going round the app.
//! It fails if the heap grows by more than the replays that were made, and the journal in play.

mod machine;

use std::alloc::System;
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::Result;
use cap::Cap;
use fourfall_app::library::FileKind;
use fourfall_app::{Ms, ScreenView};
use fourfall_engine::Mode;
use fourfall_platform::Folders;
use fourfall_words::Language;
use machine::Machine;

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, 1 << 30);

const MINUTE: Ms = 60_000;
const HOUR: Ms = 60 * MINUTE;
const DAY: Ms = 24 * HOUR;
/// Set in the child process, which runs the days with a data folder of its own.
const IS_CHILD: &str = "FOURFALL_SOAK";

/// An entry of the rail, a card of it, and the keys that are pressed there.
const VISITS: [(&str, Option<&str>, &str); 9] = [
    ("Records", None, "Tab Right T Right Escape I"),
    // The stage is given up, since continuing it would wait for the real disk.
    ("Journey", None, "D Escape Enter Space Space Space Q G"),
    ("Variants", Some("Four-wide"), "Space Space"),
    ("Variants", Some("My modes"), "Down"),
    ("Versus", Some("Crowd"), "Space Left Space Right Space"),
    ("Train", Some("Rated puzzles"), "Space T T"),
    ("Train", Some("Openers"), "Down Enter Space"),
    ("Train", Some("All clears"), "Space T"),
    ("Train", Some("Digging"), "Space T Space"),
];

/// In bytes.
struct Memory {
    heap: usize,
    /// egui's font atlas. It has a limit, at which egui starts it afresh.
    glyphs: usize,
}

impl Memory {
    fn of(machine: &Machine) -> Self {
        let glyphs = machine.glyph_bytes();
        Self { heap: HEAP.allocated() - glyphs, glyphs }
    }
}

fn main() -> Result<ExitCode> {
    if env::var_os(IS_CHILD).is_some() {
        let one_game_passed = one_game()?;
        let tour_passed = tour_the_app()?;
        return Ok(if one_game_passed && tour_passed {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        });
    }
    // No disk keeps up with a day's syncs in a minute.
    let home = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir())?;
    fs::write(home.path().join("settings.toml"), Machine::settings())?;
    let mut child = Command::new(env::current_exe()?);
    child.env(IS_CHILD, "1").env("FOURFALL_HOME", home.path());
    child.env("PULSE_SERVER", format!("unix:{}/silence", home.path().display()));
    Ok(if child.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn one_game() -> Result<bool> {
    let mut machine = Machine::start();
    machine.play(Mode::ZEN, HOUR)?;
    let early = Memory::of(&machine);
    machine.play_on(DAY - HOUR);
    let late = Memory::of(&machine);
    // The library keeps a copy of it, to write it afresh if its file is lost.
    let mut journal = 0;
    for file in fs::read_dir(Folders::of_player().data.join(FileKind::Journal.folder()))? {
        journal += file?.metadata()?.len() as i64;
    }
    machine.keys("Q G");
    drop(machine);
    report("zen", early, late, 0, journal)
}

fn tour_the_app() -> Result<bool> {
    let mut machine = Machine::start();
    let games_before = replay_sizes()?.len();
    let mut laps_until = |end| -> Result<Memory> {
        while machine.now < end {
            lap(&mut machine)?;
        }
        Ok(Memory::of(&machine))
    };
    let early = laps_until(HOUR)?;
    let late = laps_until(DAY)?;
    drop(machine);
    report("round the app", early, late, games_before, 0)
}

fn lap(machine: &mut Machine) -> Result<()> {
    for mode in [Mode::SPRINT, Mode::MARATHON, Mode::DIG, Mode::ULTRA, Mode::VERSUS, Mode::CASCADE]
    {
        machine.play(mode, 4 * MINUTE)?;
        machine.top_out();
        // Watch it and choose a clip. Then analyse it, try a move and practise.
        machine.keys("W 5 + + C Right Escape");
        if mode != Mode::CASCADE {
            machine.keys("R I Down L Tab Tab M Space Q T Space U");
        }
        machine.go_home();
    }
    for (entry, card, keys) in VISITS {
        machine.open(entry, card);
        machine.keys(keys);
        machine.go_home();
    }
    // Through every language, and back to the system's.
    machine.open("Settings", None);
    while !matches!(machine.app.view().screen, ScreenView::List(list) if list.rows[0].label == "Language")
    {
        machine.keys("Tab");
    }
    machine.keys(&"Right ".repeat(Language::ALL.len() + 1));
    machine.go_home();
    // The home screen's demo has the last minute.
    machine.play_on(MINUTE);
    Ok(())
}

/// The length of each kept game's file, oldest first.
fn replay_sizes() -> Result<Vec<u64>> {
    let folders = Folders::of_player();
    let mut sizes = Vec::new();
    for game in fourfall_platform::survey(&folders).finished {
        sizes.push(fs::metadata(folders.path_of(FileKind::Replay, &game.id))?.len());
    }
    Ok(sizes)
}

/// Prints the figures, and returns whether the heap stayed within its bound.
fn report(
    name: &str,
    early: Memory,
    late: Memory,
    games_before: usize,
    journal: i64,
) -> Result<bool> {
    let sizes = replay_sizes()?.split_off(games_before);
    let replays = sizes.iter().sum::<u64>() as i64;
    let growth = late.heap as i64 - early.heap as i64;
    // Each keeps up to a sixteenth of its length spare.
    let is_met = growth <= (replays + journal) * 17 / 16;
    println!("{name}, in KB after an hour and after 24:");
    println!("  heap {} and {}, so {:+}", early.heap / 1_000, late.heap / 1_000, growth / 1_000);
    println!("  glyphs {} and {}", early.glyphs / 1_000, late.glyphs / 1_000);
    println!("  journal {}", journal / 1_000);
    println!(
        "  replays {}, of {} games: {}",
        replays / 1_000,
        sizes.len(),
        if is_met { "met" } else { "MISSED" }
    );
    Ok(is_met)
}
