//! Launch and the records screen, with 10,000 kept games in the page cache.

use std::fs;
use std::time::Instant;

use fourfall_app::library::{GameReply, Survey};
use fourfall_app::{App, Key, KeyEvent, KeyState, Launch, Reply, ScreenView};
use fourfall_engine::{Action, Input, Mode, Recording, Setup, Start};
use fourfall_platform::Folders;

const GAMES: u64 = 10_000;

/// A finished game whose file is about as long as a sprint's.
fn game(seed: u64) -> Vec<u8> {
    let mut setup = Setup::new(Mode::ALL[seed as usize % Mode::ALL.len()]);
    setup.seed = seed;
    let mut recording =
        Recording::new(Start::new(setup, 1 + seed * 60_000)).expect("the defaults are allowed");
    for press in 0..700 {
        let action = if press % 2 == 0 { Action::Left } else { Action::Right };
        recording.input(press * 5, Input::Press(action));
    }
    recording.input(3_500, Input::Stop);
    recording.replay().to_bytes()
}

fn main() -> std::io::Result<()> {
    let home = tempfile::tempdir()?;
    fs::create_dir(home.path().join("replays"))?;
    for seed in 0..GAMES {
        fs::write(home.path().join(format!("replays/{seed}.ffr")), game(seed))?;
    }

    let started = Instant::now();
    let mut app = App::new(&Launch::default(), 0);
    std::hint::black_box(app.view().style);
    println!("home screen, before the games are read: {:.1?}", started.elapsed());
    let Survey { finished, unfinished, .. } =
        fourfall_platform::survey(&Folders::within(home.path().into()));
    let count = finished.len();
    app.reply(0, Reply::Game(GameReply::Found { finished, unfinished }));
    println!("home screen with the bests of {count} games: {:.1?}", started.elapsed());

    let open_records = [Key::Escape, Key::Up, Key::Up, Key::Up, Key::Up, Key::Enter];
    for (name, keys) in [
        ("records", &open_records[..]),
        ("history", &[Key::Tab]),
        ("one mode's best", &[Key::Tab, Key::Right]),
    ] {
        let started = Instant::now();
        for &key in keys {
            app.key(0, KeyEvent::new(key, KeyState::Pressed));
        }
        assert!(matches!(app.view().screen, ScreenView::Records(_)));
        println!("{name}: {:.1?}", started.elapsed());
    }
    Ok(())
}
