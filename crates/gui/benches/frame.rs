//! Our CPU time for a frame: the app's update, layout and tessellation, but not the GPU's work.

use std::time::{Duration, Instant};

use egui::{Context, Pos2, RawInput, Rect, Vec2, vec2};
use fourfall_app::{
    App, FileContents, Front, Key, KeyEvent, KeyState, Launch, ScreenView, sample_moves,
};
use fourfall_engine::{Action, Mode};

const FRAMES: u64 = 7_200;
const FRAME_MS: u64 = 8;
const FRAMES_PER_KEY: u64 = 5;

/// The keys for one piece, last first. Every fourth is dropped unsteered, so that the stack grows
/// and games end.
fn keys_for(app: &App) -> Vec<Key> {
    let ScreenView::Play(play) = app.view().screen else { return vec![Key::Char('r')] };
    let game = play.scene.game.live().unwrap();
    let moves = if game.stats().pieces % 4 == 3 { Vec::new() } else { sample_moves(game) };
    let key = |action| match action {
        Action::Left => Key::Left,
        Action::Right => Key::Right,
        Action::Clockwise => Key::Up,
        _ => Key::Down,
    };
    let ending =
        if game.rules().allows(Action::HardDrop) { vec![Key::Space] } else { vec![Key::Down; 22] };
    moves.into_iter().map(key).chain(ending).rev().collect()
}

fn frame_times(mode: Mode, size: Vec2) -> Vec<Duration> {
    let ctx = Context::default();
    fourfall_gui::install_fonts(&ctx);
    let settings = FileContents::Text("game.countdown = 0".into());
    let mut app = App::new(&Launch { settings, ..Launch::default() }, 0);
    app.play(mode, None, Some(1)).expect("the mode's defaults are allowed");
    app.attach(Front::Window, 0);

    let mut keys = Vec::new();
    let mut times = Vec::new();
    for frame in 0..FRAMES {
        if keys.is_empty() {
            keys = keys_for(&app);
        }
        let now = frame * FRAME_MS;
        let started = Instant::now();
        if frame % FRAMES_PER_KEY == 0
            && let Some(key) = keys.pop()
        {
            app.key(now, KeyEvent::new(key, KeyState::Pressed));
            app.key(now, KeyEvent::new(key, KeyState::Released));
        }
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            ..RawInput::default()
        };
        let mut output = ctx.run_ui(input, |ui| {
            fourfall_gui::frame(ui, &mut app, now, Default::default());
        });
        output.textures_delta.clear();
        std::hint::black_box((
            ctx.tessellate(output.shapes, output.pixels_per_point),
            app.take_requests(),
        ));
        times.push(started.elapsed());
    }
    times.sort_unstable();
    times
}

fn main() {
    println!("{FRAMES} frames each, 25 keys a second");
    for (mode, size) in [
        (Mode::MARATHON, vec2(1280.0, 800.0)),
        (Mode::MARATHON, vec2(3840.0, 2160.0)),
        (Mode::PENTOMINO, vec2(3840.0, 2160.0)),
        (Mode::CASCADE, vec2(3840.0, 2160.0)),
    ] {
        let times = frame_times(mode, size);
        let at = |percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1e3;
        println!(
            "{mode:<10} {:>4}x{:<4}  p50 {:.2} ms  p99 {:.2} ms",
            size.x,
            size.y,
            at(50),
            at(99)
        );
    }
}
