//! A classic's empty well under a dialog for the level. It stays beneath the mode's games, so that
//! each of them comes back to it.

use fourfall_engine::{Game, Mode};
use fourfall_words::tr;

use super::game::GameScreen;
use super::parts::{Focus, StepOption, entry_help, option_stepper};
use crate::command::{Close, Command, CommandType};
use crate::entry::Entry;
use crate::input::{Control, KeyMap, Nav};
use crate::play::{Presentation, Session};
use crate::rule_set::RuleSet;
use crate::screen::{Description, Help, KeyPress, Loss, Screen, Transition};
use crate::services::Services;
use crate::settings::GameOption;
use crate::style::Intro;
use crate::view::{Button, DialogView, ScreenView};

/// The screens to open for a game that was not begun from its mode's card.
pub(crate) fn start_game(game: GameScreen, services: &mut Services) -> Vec<Box<dyn Screen>> {
    let mut screens: Vec<Box<dyn Screen>> = Vec::new();
    if let Some(presentation) = game.presentation()
        && presentation.look.intro == Intro::Dialog
        && !presentation.is_own_sheet()
    {
        screens.push(Box::new(StartDialogScreen::new(presentation.mode, services)));
    }
    screens.push(Box::new(game));
    screens
}

#[derive(Debug, PartialEq)]
struct StartGame;

impl CommandType for StartGame {}

pub(crate) struct StartDialogScreen {
    /// It stays paused, and is there only for its picture.
    backdrop: Session<Game>,
    focus: Focus,
}

impl StartDialogScreen {
    pub(crate) fn new(mode: Mode, services: &mut Services) -> Self {
        let setup = services.new_setup(&RuleSet::Mode(mode));
        let game = Game::new(&setup).expect("the menus offer only what a mode allows");
        Self { backdrop: Session::new(game, &setup), focus: Focus::default() }
    }

    fn mode(&self) -> Mode {
        self.backdrop.presentation.mode
    }
}

fn buttons(services: &Services) -> Vec<Button> {
    vec![
        Button::new(tr!(start_button), StartGame).key("S"),
        services.legend().button(tr!(button_menu), Control::Quit),
    ]
}

impl Screen for StartDialogScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let play = self.backdrop.view(services);
        let dialog = DialogView {
            title: play.title.clone(),
            paragraphs: if services.input.by_touch {
                Vec::new()
            } else {
                vec![tr!(start_text).into()]
            },
            stepper: Some(option_stepper(GameOption::StartLevel, &services.choices)),
            buttons: self.focus.mark(buttons(services)),
            ..DialogView::default()
        };
        Description::ScreenWithDialog(ScreenView::Play(play), dialog)
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        let change_level =
            |step| Some(StepOption { option: GameOption::StartLevel, step }.command());
        match press.nav() {
            _ if press.typed() == Some('s') => Some(StartGame.command()),
            Some(Nav::Back) if press.key().is_pad() => Some(Close.command()),
            // Esc starts the game, as it does in the original.
            Some(Nav::Back) => Some(StartGame.command()),
            Some(Nav::More | Nav::Up) => change_level(1),
            Some(Nav::Less | Nav::Down) => change_level(-1),
            Some(nav) => self.focus.navigate(&buttons(services), nav),
            None => press.shortcut.map(Control::command),
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(step) = command.get::<StepOption>() {
            step.apply(services);
            Transition::replace(Self::new(self.mode(), services))
        } else if command.get() == Some(&StartGame) {
            let setup = services.new_setup(&RuleSet::Mode(self.mode()));
            Transition::open(GameScreen::from_setup(setup, services))
        } else {
            Transition::Pass
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let rules = self.backdrop.game().rules();
        Some(entry_help(Entry::Mode(self.mode()), &self.keys(services), rules, services))
    }

    fn keys(&self, services: &Services) -> KeyMap {
        services.game_keys(self.mode(), self.backdrop.game().rules(), &[])
    }

    fn presentation(&self) -> Option<&Presentation> {
        Some(&self.backdrop.presentation)
    }
}
