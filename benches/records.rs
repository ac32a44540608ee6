//! Launch and the records screen, with 10,000 kept games in the page cache.

use std::time::Instant;

use fourfall_app::{App, GameReply, Key, KeyEvent, KeyState, Launch, Reply, Screen};
use fourfall_engine::{Action, Input, Mode, Recording, Setup, Start};
use fourfall_platform::Shelf;

const GAMES: u64 = 10_000;

/// A finished game whose file is about as long as a sprint's.
fn game(seed: u64) -> Vec<u8> {
    let mut setup = Setup::new(Mode::ALL[seed as usize % Mode::ALL.len()]);
    setup.seed = seed;
    let mut recording =
        Recording::new(Start::new(setup, 1 + seed * 60_000)).expect("the defaults are allowed");
    for key in 0..700 {
        recording.input(key * 5, Input::Press([Action::Left, Action::Right][key as usize % 2]));
    }
    recording.input(3_500, Input::Stop);
    recording.replay().to_bytes()
}

fn main() -> std::io::Result<()> {
    let home = tempfile::tempdir()?;
    let shelf = Shelf::within(home.path().into());
    std::fs::create_dir(home.path().join("replays"))?;
    (0..GAMES)
        .try_for_each(|seed| std::fs::write(shelf.replay_path(&seed.to_string()), game(seed)))?;

    let started = Instant::now();
    let mut app = App::new(&Launch::default(), 0);
    std::hint::black_box(app.view().style);
    println!("home screen, before the games are read: {:.1?}", started.elapsed());
    let contents = shelf.survey();
    let count = contents.finished.len();
    app.reply(
        0,
        Reply::Game(GameReply::Found {
            finished: contents.finished,
            unfinished: contents.unfinished,
        }),
    );
    println!("home screen with the bests of {count} games: {:.1?}", started.elapsed());

    let open = [Key::Escape, Key::Up, Key::Up, Key::Up, Key::Up, Key::Enter];
    for (name, keys) in [
        ("records", &open[..]),
        ("history", &[Key::Tab]),
        ("one mode's best", &[Key::Tab, Key::Right]),
    ] {
        let started = Instant::now();
        keys.iter().for_each(|&key| app.key(0, KeyEvent::new(key, KeyState::Pressed)));
        assert!(matches!(app.view().screen, Screen::Records(_)));
        println!("{name}: {:.1?}", started.elapsed());
    }
    Ok(())
}
