//! The app with its real host and window layout, on a made-up clock.

use anyhow::Result;
use egui::{Context, Pos2, RawInput, Rect, vec2};
use fourfall_app::{
    App, Card, Command, Front, HomeView, Host, Key, KeyEvent, KeyState, Ms, ScreenView,
};
use fourfall_bot::{Computer, Level};
use fourfall_engine::{Action, Game, Input, Mode, SoftDrop};
use fourfall_platform::Desktop;

/// This level of the bot builds for quads, at over a piece a second.
const LEVEL: Level = Level::ALL[3];
const FRAME: Ms = 50;
/// Drawing every frame would take an hour.
const DRAW_INTERVAL: Ms = 1_000;

pub(crate) struct Machine {
    pub(crate) app: App,
    pub(crate) now: Ms,
    host: Desktop,
    window: Context,
    bot: Computer,
}

/// The game that the keys go to, while it runs.
fn running_game(app: &App) -> Option<&Game> {
    match app.view().screen {
        ScreenView::Play(play) if play.transport.is_none() => play.scene.game.live(),
        ScreenView::Duel(duel) if duel.buttons.is_empty() => duel.sides[0].play.scene.game.live(),
        _ => None,
    }
}

fn key_for(action: Action) -> Key {
    match action {
        Action::Left => Key::Left,
        Action::Right => Key::Right,
        Action::SoftDrop => Key::Down,
        Action::Clockwise => Key::Char('x'),
        Action::CounterClockwise => Key::Char('z'),
        Action::HalfTurn => Key::Char('a'),
        Action::Hold => Key::Char('c'),
        _ => Key::Space,
    }
}

impl Machine {
    /// A settings file with the handling that the bot expects.
    pub(crate) fn settings() -> String {
        let handling = LEVEL.handling();
        let soft_drop = match handling.soft_drop {
            SoftDrop::Times(factor) => factor.to_string(),
            SoftDrop::Instant => "'instant'".into(),
        };
        format!(
            "game.countdown = 0\ngame.detail = 'full'\n[handling]\ndas = {}\narr = {}\nsoft_drop = {soft_drop}\ndrop_guard = {}",
            handling.das, handling.arr, handling.drop_guard
        )
    }

    pub(crate) fn start() -> Self {
        let (host, mut launch) = Desktop::start();
        let window = Context::default();
        fourfall_gui::install_fonts(&window);
        launch.entropy = 1;
        launch.system_language = None;
        Self { app: App::new(&launch, 0), now: 0, host, window, bot: Computer::new(LEVEL, 0) }
    }

    pub(crate) fn glyph_bytes(&self) -> usize {
        4 * self.window.fonts(|fonts| fonts.font_image_resolution()).iter().product::<usize>()
    }

    /// Starts a game, and plays until it ends or for this long.
    pub(crate) fn play(&mut self, mode: Mode, length: Ms) -> Result<()> {
        self.app.play(mode, None, None)?;
        self.app.attach(Front::Window, self.now);
        let end = self.now + length;
        self.bot = Computer::new(LEVEL, end);
        while self.now < end && running_game(&self.app).is_some() {
            self.play_frame();
        }
        Ok(())
    }

    pub(crate) fn play_on(&mut self, length: Ms) {
        for _ in 0..length / FRAME {
            self.play_frame();
        }
    }

    pub(crate) fn top_out(&mut self) {
        // The bot may have been stopped with a key down.
        for &action in Action::ALL {
            self.app.key(self.now, KeyEvent::new(key_for(action), KeyState::Released));
        }
        while running_game(&self.app).is_some() {
            self.tap(Key::Down);
            self.wait(FRAME);
        }
        self.wait(5_000);
    }

    /// Taps keys by name, and waits after each.
    pub(crate) fn keys(&mut self, names: &str) {
        for name in names.split_whitespace() {
            self.tap(Key::from_code(name).expect("a key's name"));
            self.wait(2_000);
        }
    }

    /// From the home screen, opens an entry of the rail, or one of its cards.
    pub(crate) fn open(&mut self, entry: &str, card: Option<&str>) {
        let button = self.home().rail.into_iter().find(|button| button.label == entry);
        self.run(&button.expect("it is on the rail").command);
        if let Some(title) = card {
            let card = self.home().cards.into_iter().find(|card| card.title == title);
            let Card { chosen, command, .. } = card.expect("it is a card");
            if !chosen {
                self.run(&command);
            }
            self.keys("Enter");
        }
        assert!(!self.app.is_home(), "{entry} {card:?} did not open");
    }

    /// Leaves every screen, and answers yes to any question.
    pub(crate) fn go_home(&mut self) {
        for keys in ["Escape", "Q", "Y"].iter().cycle().take(30) {
            if !self.app.is_home() {
                self.keys(keys);
            }
        }
        assert!(self.app.is_home());
    }

    fn home(&self) -> HomeView<'_> {
        let ScreenView::Home(home) = self.app.view().screen else { panic!("not at home") };
        home
    }

    fn run(&mut self, command: &Command) {
        self.app.run(self.now, command);
        self.wait(2_000);
    }

    fn tap(&mut self, key: Key) {
        for state in [KeyState::Pressed, KeyState::Released] {
            self.app.key(self.now, KeyEvent::new(key, state));
        }
    }

    fn wait(&mut self, length: Ms) {
        for _ in 0..length / FRAME {
            self.advance_to(self.now + FRAME);
        }
    }

    fn play_frame(&mut self) {
        let start = running_game(&self.app).map_or(0, |game| game.time().as_millis() as Ms);
        while let Some((at, input)) =
            running_game(&self.app).and_then(|game| self.bot.next(game, start + FRAME))
        {
            let event = match input {
                Input::Press(action) => KeyEvent::new(key_for(action), KeyState::Pressed),
                Input::Release(action) => KeyEvent::new(key_for(action), KeyState::Released),
                _ => continue,
            };
            self.app.key(self.now + at.saturating_sub(start), event);
        }
        self.advance_to(self.now + FRAME);
    }

    fn advance_to(&mut self, now: Ms) {
        self.now = now;
        if now.is_multiple_of(DRAW_INTERVAL) {
            let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
            let input = RawInput { screen_rect, ..RawInput::default() };
            let draw = |ui: &mut egui::Ui| {
                _ = fourfall_gui::frame(ui, &mut self.app, now, Default::default());
            };
            let mut output = self.window.run_ui(input, draw);
            output.textures_delta.clear();
            self.window.tessellate(output.shapes, output.pixels_per_point);
        } else {
            self.app.tick(now);
        }
        self.host.serve(&mut self.app);
    }
}
