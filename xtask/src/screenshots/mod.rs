//! The manual's pictures, each of the real program after some real play.

mod autoplay;

use std::path::Path;

use anyhow::{Result, ensure};
use autoplay::Autoplay;
use fourfall_engine::{Mode, Setup};

use crate::desktop::{Desktop, Window};
use crate::picture::Picture;
use crate::project;
use crate::wait::sleep_ms;

const SEED: u64 = 12;
const SHORT_COUNTDOWN: &str = "game.countdown = 1";
const NO_COUNTDOWN: &str = "game.countdown = 0";
const FULL_DETAIL: &str = "game.detail = 'full'";
const KEY_DELAY_MS: u32 = 24;
/// Slow enough for the computer to build a stack of its own.
const VERSUS_KEY_DELAY_MS: u32 = 60;
/// Without key releases, the game would take faster taps for a held key.
const TERMINAL_KEY_DELAY_MS: u32 = 200;

/// Takes one picture of the program at this path.
type Shot = fn(&Path) -> Result<Picture>;

/// Each with the name of its file in `docs/pictures`.
const SHOTS: &[(&str, Shot)] = &[
    ("home", home),
    ("lesson", lesson),
    ("clear", clear),
    ("train", train),
    ("opener", opener),
    ("phone", phone),
    ("marathon", marathon),
    ("cascade", |program| classic(program, Mode::CASCADE)),
    ("arcade", |program| classic(program, Mode::ARCADE)),
    ("pastel", |program| classic(program, Mode::PASTEL)),
    ("minimal", |program| classic(program, Mode::MINIMAL)),
    ("mono", |program| classic(program, Mode::MONO)),
    ("versus", versus),
    ("crowd", crowd),
    ("journey", journey),
    ("celebration", celebration),
    ("calm", |program| after_careless_game(program, "game.detail = 'calm'", "Up")),
    ("review", |program| after_careless_game(program, FULL_DETAIL, "Down Up")),
    ("analysis", |program| after_careless_game(program, FULL_DETAIL, "i")),
    ("japanese", |program| after_careless_game(program, "look.language = 'ja'", "i")),
    ("editor", editor),
    ("terminal", terminal),
];

/// Takes the pictures whose names contain `filter`.
pub(crate) fn run(program: &Path, filter: &str) -> Result<()> {
    let shots: Vec<_> = SHOTS.iter().filter(|(name, _)| name.contains(filter)).collect();
    ensure!(!shots.is_empty(), "no picture's name contains {filter:?}");
    for (name, shot) in shots {
        shot(program)?.save(&project::root().join(format!("docs/pictures/{name}.png")))?;
    }
    Ok(())
}

fn seeded(mode: Mode) -> Setup {
    let mut setup = Setup::new(mode);
    setup.seed = SEED;
    setup
}

/// The command line that starts the game of [`seeded`].
fn play_args(mode: Mode) -> [String; 3] {
    ["play".into(), mode.name().into(), format!("--seed={SEED}")]
}

/// The home screen of a first launch, in a window that keeps the picture's file small.
fn open_home<'a>(desktop: &'a Desktop, program: &Path) -> Result<Window<'a>> {
    let window = desktop.open(&mut desktop.command(program))?;
    window.resize(896, 560)?;
    sleep_ms(3_000);
    Ok(window)
}

fn home(program: &Path) -> Result<Picture> {
    let desktop = Desktop::start("", &[])?;
    let window = open_home(&desktop, program)?;
    // Let the demo build a stack.
    sleep_ms(3_000);
    window.picture()
}

/// The lesson's second step, where the piece starts away from its target.
fn lesson(program: &Path) -> Result<Picture> {
    let desktop = Desktop::start("", &[])?;
    let window = open_home(&desktop, program)?;
    desktop.keys("l")?;
    sleep_ms(1_000);
    desktop.keys("space")?;
    sleep_ms(4_000);
    window.picture()
}

/// The well just before and just after a game's first clear.
fn clear(program: &Path) -> Result<Picture> {
    let desktop = Desktop::start(SHORT_COUNTDOWN, &[])?;
    let window = desktop.open(desktop.command(program).args(play_args(Mode::MARATHON)))?;
    window.resize(896, 560)?;
    sleep_ms(3_000);
    let well_and_panels = |picture: Picture| picture.cropped(180..716, 20..524);

    let mut autoplay = Autoplay::new(&desktop, &seeded(Mode::MARATHON), KEY_DELAY_MS)?;
    autoplay.play_until_about_to_clear()?;
    sleep_ms(300);
    let before = well_and_panels(window.picture()?);
    autoplay.drop_piece()?;
    sleep_ms(300);
    let after = well_and_panels(window.picture()?);
    Ok(Picture::side_by_side(&before, &after))
}

/// What these keys lead to from the home screen, after a wait.
fn from_home(program: &Path, keys: &str, wait_ms: u64) -> Result<Picture> {
    let desktop = Desktop::start("", &[])?;
    let window = open_home(&desktop, program)?;
    desktop.keys(keys)?;
    sleep_ms(wait_ms);
    window.picture()
}

/// The home screen's Train section.
fn train(program: &Path) -> Result<Picture> {
    from_home(program, "Tab Tab Tab Tab", 1_500)
}

/// The trainer, at the start of the book's first opener.
fn opener(program: &Path) -> Result<Picture> {
    from_home(program, "Tab Tab Tab Tab Down Down Right Return Return", 1_500)
}

/// The editor's page for the well, which has been made six wide.
fn editor(program: &Path) -> Result<Picture> {
    from_home(program, "Tab Tab Down Down Down Right Return Tab Left Left Left Left", 6_000)
}

/// The home screen in a window of a phone's size. The browser draws the same layout.
fn phone(program: &Path) -> Result<Picture> {
    let desktop = Desktop::start("", &[])?;
    let window = desktop.open(&mut desktop.command(program))?;
    window.resize(360, 680)?;
    sleep_ms(3_000);
    window.picture()
}

fn marathon(program: &Path) -> Result<Picture> {
    let desktop = Desktop::start(SHORT_COUNTDOWN, &[])?;
    let window = desktop.open(desktop.command(program).args(play_args(Mode::MARATHON)))?;
    sleep_ms(1_500);
    Autoplay::new(&desktop, &seeded(Mode::MARATHON), KEY_DELAY_MS)?.play_opening()?;
    window.picture()
}

/// The first chapter, with its first four stages won.
fn journey(program: &Path) -> Result<Picture> {
    const STARS: &str = "stars = { sunrise-1 = true, sunrise-2 = true, sunrise-3 = true, \
        keyholes-1 = true, keyholes-2 = true, pebbles-1 = true, four_at_once-1 = true }";
    let desktop = Desktop::start("", &[])?;
    std::fs::write(desktop.home.path().join("choices.toml"), STARS)?;
    let window = desktop.open(&mut desktop.command(program))?;
    sleep_ms(2_000);
    desktop.keys("j")?;
    sleep_ms(1_000);
    window.picture()
}

/// A moment after a quad at level 9.
fn celebration(program: &Path) -> Result<Picture> {
    const SHEET: &str = "name = 'Marathon'\nbase = 'marathon'\nstart_level = 9\nqueue = 'I'\n\
        board = 'JJ......../JOO....ZZ./JOO.....ZZ/SSSSS.LLLL/JJJJJ.TTTT/ZZZZZ.OOOO/SSSSS.LLLL'";
    let desktop = Desktop::start(NO_COUNTDOWN, &[])?;
    let sheet = desktop.home.path().join("quad.toml");
    std::fs::write(&sheet, SHEET)?;
    let window = desktop.open(desktop.command(program).args(["play", "--rules"]).arg(sheet))?;
    sleep_ms(300);
    desktop.keys("x space")?;
    sleep_ms(150);
    window.picture()
}

fn classic(program: &Path, mode: Mode) -> Result<Picture> {
    let desktop = Desktop::start(SHORT_COUNTDOWN, &[])?;
    let window = desktop.open(desktop.command(program).args(play_args(mode)))?;
    window.resize(800, 600)?;
    sleep_ms(1_500);
    Autoplay::new(&desktop, &seeded(mode), KEY_DELAY_MS)?.play_opening()?;
    window.picture()
}

fn versus(program: &Path) -> Result<Picture> {
    let desktop = Desktop::start(SHORT_COUNTDOWN, &[])?;
    std::fs::write(desktop.home.path().join("choices.toml"), "versus.computer = 4")?;
    let window = desktop.open(desktop.command(program).args(play_args(Mode::VERSUS)))?;
    sleep_ms(3_000);
    Autoplay::new(&desktop, &seeded(Mode::VERSUS), VERSUS_KEY_DELAY_MS)?.play_opening()?;
    window.picture()
}

fn crowd(program: &Path) -> Result<Picture> {
    let desktop = Desktop::start(SHORT_COUNTDOWN, &[])?;
    let choices = "home.activity = 'crowd'\nversus.bots = 15\nversus.computer = 3";
    std::fs::write(desktop.home.path().join("choices.toml"), choices)?;
    let window = desktop.open(&mut desktop.command(program))?;
    sleep_ms(1_000);
    desktop.keys("Return Return")?;
    sleep_ms(20_000);
    window.picture()
}

/// What these keys show, on the results of a game that ends in careless drops.
fn after_careless_game(program: &Path, setting: &str, keys: &str) -> Result<Picture> {
    let desktop = Desktop::start(&format!("{SHORT_COUNTDOWN}\n{setting}"), &[])?;
    let window = desktop.open(desktop.command(program).args(play_args(Mode::ULTRA)))?;
    sleep_ms(3_000);
    Autoplay::new(&desktop, &seeded(Mode::ULTRA), KEY_DELAY_MS)?.play_opening()?;
    desktop.keys(&"space ".repeat(20))?;
    sleep_ms(3_000);
    desktop.keys(keys)?;
    sleep_ms(1_000);
    window.picture()
}

fn terminal(program: &Path) -> Result<Picture> {
    let desktop = Desktop::start(NO_COUNTDOWN, &[])?;
    let mut xterm = desktop.command("xterm");
    xterm.env("LC_ALL", "C.UTF-8");
    xterm.args(["-T", "fourfall", "-geometry", "80x24", "-b", "0"]);
    xterm.args(["-fa", "DejaVu Sans Mono", "-fs", "12"]);
    // The game would pause if it started before xterm had the keyboard.
    xterm.args(["-e", "sh", "-c", "sleep 1; COLORTERM=truecolor exec \"$@\"", "sh"]);
    xterm.arg(program).arg("--terminal").args(play_args(Mode::MARATHON));
    let window = desktop.open(&mut xterm)?;
    sleep_ms(1_500);
    Autoplay::new(&desktop, &seeded(Mode::MARATHON), TERMINAL_KEY_DELAY_MS)?.play_opening()?;
    window.picture()
}
