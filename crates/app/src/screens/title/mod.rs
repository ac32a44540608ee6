//! A classic's title screen, with a keyboard that lights the keys that work. Esc goes back, and
//! any other key starts.

use std::f32::consts::TAU;

use fourfall_engine::{Game, Mode};
use fourfall_words::tr;

use super::game::GameScreen;
use super::parts::entry_help;
use crate::clock::{Ms, Wake};
use crate::command::{Close, Command, CommandType};
use crate::entry::Entry;
use crate::input::{Control, Key, KeyMap, Nav};
use crate::play::Presentation;
use crate::rule_set::RuleSet;
use crate::screen::{Description, Help, KeyPress, Loss, Needs, Screen, Transition};
use crate::services::Services;
use crate::view::{Button, Keycap, ScreenView, TitleView};

const PULSE_PERIOD: Ms = 2_400;

#[derive(Debug, PartialEq)]
struct StartGame;

impl CommandType for StartGame {}

pub(crate) struct TitleScreen {
    /// It is never played. Its rules say which keys work.
    game: Game,
    presentation: Presentation,
}

impl TitleScreen {
    pub(crate) fn new(mode: Mode, services: &mut Services) -> Self {
        let setup = services.new_setup(&RuleSet::Mode(mode));
        let game = Game::new(&setup).expect("the menus offer only what a mode allows");
        Self { presentation: Presentation::new(&setup, &game), game }
    }
}

fn pulses(services: &Services) -> bool {
    services.input.has_focus && !services.settings.appearance.reduced_motion
}

fn keyboard(services: &Services) -> Vec<Vec<Keycap>> {
    let cap = |key, x, width| Keycap {
        label: services.input.labels.of(key),
        x,
        width,
        lit: services.input.keys.control(key).is_some(),
    };
    let letters = |start: f32, row: &str| -> Vec<Keycap> {
        let place =
            |(letter, index): (char, u8)| cap(Key::Char(letter), start + f32::from(index), 1.0);
        row.chars().zip(0..).map(place).collect()
    };
    let mut top = vec![cap(Key::Escape, 0.0, 1.5)];
    top.extend((1..=12).map(|number| cap(Key::F(number), 2.0 + f32::from(number), 1.0)));
    let mut digits = letters(0.0, "`1234567890-=");
    digits.push(cap(Key::Backspace, 13.0, 2.0));
    let mut upper = letters(2.0, "qwertyuiop[]\\");
    upper.push(cap(Key::Tab, 0.0, 2.0));
    let mut middle = letters(2.0, "asdfghjkl;'");
    middle.push(cap(Key::Enter, 13.0, 2.0));
    let mut lower = letters(2.5, "zxcvbnm,./");
    lower.extend([cap(Key::Shift, 0.0, 2.5), cap(Key::Up, 13.0, 1.0)]);
    let bottom = vec![
        cap(Key::Ctrl, 0.0, 2.0),
        cap(Key::Space, 3.5, 7.0),
        cap(Key::Left, 12.0, 1.0),
        cap(Key::Down, 13.0, 1.0),
        cap(Key::Right, 14.0, 1.0),
    ];
    vec![top, digits, upper, middle, lower, bottom]
}

impl Screen for TitleScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let by_touch = services.input.by_touch;
        let phase = if pulses(services) {
            (services.now % PULSE_PERIOD) as f32 / PULSE_PERIOD as f32
        } else {
            0.0
        };
        Description::Screen(ScreenView::Title(TitleView {
            name: self.presentation.title(&self.game),
            prompt: if by_touch { tr!(title_tap) } else { tr!(title_press) },
            keyboard: if by_touch { Vec::new() } else { keyboard(services) },
            pulse: 0.5 + 0.5 * (phase * TAU).cos(),
            hints: services.legend().table(self.game.rules()),
            start: StartGame.command(),
            back: Button::new(tr!(button_menu), Close).key(tr!(key_escape)),
        }))
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        Some(match (press.key(), press.nav()) {
            (Key::F(1), _) => Control::Help.command(),
            (_, Some(Nav::Back)) => Close.command(),
            _ => StartGame.command(),
        })
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if command.get() != Some(&StartGame) {
            return Transition::Pass;
        }
        let setup = services.new_setup(&self.presentation.rules);
        Transition::replace(GameScreen::from_setup(setup, services))
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let entry = Entry::Mode(self.presentation.mode);
        Some(entry_help(entry, &self.keys(services), self.game.rules(), services))
    }

    fn keys(&self, services: &Services) -> KeyMap {
        services.game_keys(self.presentation.mode, self.game.rules(), &[])
    }

    fn needs(&self, services: &Services) -> Needs {
        let wake = if pulses(services) { Wake::EveryFrame } else { Wake::Never };
        Needs { wake, ..Needs::default() }
    }

    fn presentation(&self) -> Option<&Presentation> {
        Some(&self.presentation)
    }
}
