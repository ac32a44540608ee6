//! Starting a sheet's game, alone or for two.

use fourfall_bot::Computer;
use fourfall_engine::{Goal, Sheet};
use fourfall_words::tr;

use crate::command::{Command, CommandType};
use crate::entry::{Activity, Entry};
use crate::rule_set::RuleSet;
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::screens::game::GameScreen;
use crate::screens::parts::{Focus, key_in_dialog};
use crate::screens::versus::{VersusScreen, opponent_for};
use crate::services::Services;
use crate::settings::SheetId;
use crate::view::{Button, DialogView};

/// A sheet for two is played against the computer, or against a friend if the computer cannot.
pub(crate) fn play_sheet(sheet: &Sheet, services: &mut Services) -> Box<dyn Screen> {
    let rules = RuleSet::Sheet(sheet.clone());
    if sheet.rules().goal() != Goal::Outlast {
        return Box::new(GameScreen::from_setup(services.new_setup(&rules), services));
    }
    let opponent = opponent_for(sheet.rules(), services);
    Box::new(VersusScreen::with_rules(opponent, &rules, None, services))
}

/// Goes to this card of the home screen, with the sheet chosen as its rules.
#[derive(Debug, PartialEq)]
struct ChooseCard(Activity);

impl CommandType for ChooseCard {}

pub(super) struct TwoPlayersDialog {
    id: SheetId,
    focus: Focus,
}

impl TwoPlayersDialog {
    pub(super) fn new(id: SheetId) -> Self {
        Self { id, focus: Focus::default() }
    }

    fn computer_can_play(&self, services: &Services) -> bool {
        services.choices.shelf.get(self.id).is_some_and(|sheet| Computer::can_play(sheet.rules()))
    }

    fn buttons(&self, services: &Services) -> Vec<Button> {
        let mut buttons = vec![
            Button::new(tr!(sheet_race), ChooseCard(Activity::Race)),
            Button::new(tr!(sheet_versus_friend), ChooseCard(Activity::Friend)),
        ];
        if self.computer_can_play(services) {
            buttons.push(Button::new(tr!(sheet_versus_computer), ChooseCard(Activity::Computer)));
        }
        if !services.online.has_no_server {
            buttons.push(Button::new(tr!(sheet_versus_online), ChooseCard(Activity::NewRoom)));
        }
        buttons.push(Button::close());
        buttons
    }
}

impl Screen for TwoPlayersDialog {
    fn describe(&self, services: &Services) -> Description<'_> {
        let text = if self.computer_can_play(services) {
            tr!(sheet_two_players_text)
        } else {
            tr!(sheet_two_players_text_no_computer)
        };
        Description::Dialog(DialogView {
            title: tr!(sheet_two_players).into(),
            paragraphs: vec![text.into()],
            buttons: self.focus.mark(self.buttons(services)),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        key_in_dialog(press, &self.buttons(services), &mut self.focus)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        let Some(&ChooseCard(activity)) = command.get() else { return Transition::Pass };
        services.choices.select(Entry::Activity(activity));
        services.choices.choose_sheet(self.id);
        services.store_choices();
        Transition::Start(Vec::new())
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
