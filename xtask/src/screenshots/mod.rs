//! The manual's pictures, each of the real program after some real play.

use std::path::Path;

use anyhow::Result;
use fourfall_app::sample_moves;
use fourfall_engine::{Action, Game, Input, Mode, Setup};

use crate::desktop::{Desktop, Window, pause};

const SEED: u64 = 12;

pub(crate) fn run(game: &Path) -> Result<()> {
    let save = |window: &Window<'_>, name: &str| {
        window.picture()?.save(&crate::root().join(format!("docs/pictures/{name}.png")))
    };
    for mode in
        [Mode::MARATHON, Mode::CASCADE, Mode::ARCADE, Mode::PASTEL, Mode::MINIMAL, Mode::MONO]
    {
        let desktop = Desktop::start("game.countdown = 1", &[])?;
        let window = desktop.open(desktop.command(game).args([
            "play",
            mode.name(),
            "--seed",
            &SEED.to_string(),
        ]))?;
        if mode != Mode::MARATHON {
            desktop.xdotool(&format!("windowsize {} 800 600", window.id))?;
        }
        pause(1_500);
        play(&desktop, mode, 24)?;
        save(&window, mode.name())?;
    }

    let desktop = Desktop::start("game.countdown = 1", &[])?;
    std::fs::write(desktop.home.path().join("choices.toml"), "versus.computer = 4")?;
    let window = desktop.open(desktop.command(game).args([
        "play",
        "versus",
        "--seed",
        &SEED.to_string(),
    ]))?;
    pause(3_000);
    play(&desktop, Mode::VERSUS, 60)?;
    save(&window, "versus")?;
    drop(window);

    let desktop = Desktop::start("game.countdown = 1", &[])?;
    let window =
        desktop.open(desktop.command(game).args(["play", "ultra", "--seed", &SEED.to_string()]))?;
    pause(3_000);
    play(&desktop, Mode::ULTRA, 24)?;
    desktop.keys(&"space ".repeat(20))?;
    pause(2_000);
    desktop.keys("Down")?;
    pause(500);
    save(&window, "review")?;
    drop(window);

    let desktop = Desktop::start("game.countdown = 0", &[])?;
    let mut xterm = desktop.command("xterm");
    xterm.args([
        "-T",
        "fourfall",
        "-fa",
        "DejaVu Sans Mono",
        "-fs",
        "12",
        "-b",
        "0",
        "-geometry",
        "80x24",
        "-e",
    ]);
    // The game would pause if it started before xterm had the keyboard.
    xterm.args(["sh", "-c", "sleep 1; COLORTERM=truecolor exec \"$@\"", "sh"]).arg(game).args([
        "--terminal",
        "play",
        "marathon",
        "--seed",
        &SEED.to_string(),
    ]);
    let window = desktop.open(xterm.env("LC_ALL", "C.UTF-8"))?;
    pause(1_500);
    play(&desktop, Mode::MARATHON, 200)?;
    save(&window, "terminal")
}

fn tap(game: &mut Game, action: Action) {
    game.input(0, Input::Press(action));
    game.input(0, Input::Release(action));
}

/// Plays by real keys, `gap_ms` apart, what a copy of the game is worked out to need, until a clear
/// leaves a stack that is worth a picture.
fn play(desktop: &Desktop, mode: Mode, gap_ms: u32) -> Result<()> {
    let mut setup = Setup::new(mode);
    setup.seed = SEED;
    let mut game = Game::new(&setup)?;
    let press = |names: &str| desktop.xdotool(&format!("key --delay {gap_ms} {names}"));
    if game.rules().allows(Action::Hold) {
        tap(&mut game, Action::Hold);
        press("c")?;
    }
    for placed in 0..40 {
        let (mut moves, lines) = (sample_moves(&game), game.stats().lines);
        moves.extend((placed == 4).then_some(Action::Right));
        for action in moves {
            tap(&mut game, action);
            press(match action {
                Action::Left => "Left",
                Action::Right => "Right",
                Action::Clockwise => "Up",
                _ => "Down",
            })?;
        }
        land(desktop, &mut game)?;
        if placed >= 11 && game.stats().lines > lines {
            break;
        }
    }
    press("Down Down Up Down Down").map(drop)
}

fn land(desktop: &Desktop, game: &mut Game) -> Result<()> {
    let (locks, started) = (game.stats().pieces, game.time().as_millis() as u64);
    let drops = game.rules().allows(Action::HardDrop);
    let (action, key) =
        if drops { (Action::HardDrop, "space") } else { (Action::SoftDrop, "Down") };
    let run_while = |game: &mut Game, goes_on: &dyn Fn(&Game) -> bool| {
        while goes_on(game) {
            game.advance(game.time().as_millis() as u64 + 1);
        }
        game.time().as_millis() as u64 - started
    };
    game.input(0, Input::Press(action));
    let is_in_the_air = |game: &Game| game.falling().is_some_and(|piece| piece.lock.is_none());
    let held = run_while(game, &|game| game.stats().pieces == locks && is_in_the_air(game));
    game.input(0, Input::Release(action));
    let locked = run_while(game, &|game| game.stats().pieces == locks);
    let delay = run_while(game, &|game| game.delay().is_some()) - locked;
    desktop.xdotool(&format!("keydown {key} sleep {} keyup {key}", (held + 80) as f64 / 1e3))?;
    // The real game's gravity is out of step with the copy's, so it gets a whole beat to lock.
    pause(delay + if drops { 150 } else { 550 });
    Ok(())
}
