//! The home screen's description, keys and commands.

use fourfall_words::tr;

use super::cards::{cards, five_classics, verb};
use super::commands::HomeCommand;
use super::demo::Demo;
use super::menu::{PLACES, extras, rail, sections};
use super::navigation::HomeFocus;
use super::open::{ask_for_program_and_play, continue_or_list, open_entry, start_match};
use crate::clock::{Ms, Wake};
use crate::command::{Command, CommandType};
use crate::entry::{Entry, Section};
use crate::front::Front;
use crate::input::{Control, Key};
use crate::records::Opponent;
use crate::screen::{Description, Event, Help, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::journey::JourneyScreen;
use crate::screens::online::{ask_for_name, ask_for_server};
use crate::screens::parts::{
    Focus, OpenJourney, StepOption, entry_help, open_pasted_sheet, option_stepper,
};
use crate::screens::settings::{Players, SettingsScreen};
use crate::screens::unsafe_storage::UnsafeStorageDialog;
use crate::screens::{lesson, missed_chances, rated_puzzle};
use crate::services::Services;
use crate::view::{Button, HomeView, KeyHint, ScreenView};

/// The demo rests once the screen has been left alone for this long.
const DEMO_TIMEOUT: Ms = 45_000;
const DEMO_FRAME: Ms = 33;

pub(crate) struct HomeScreen {
    focus: HomeFocus,
    demo: Demo,
    last_tick: Ms,
    is_covered: bool,
}

impl HomeScreen {
    pub(crate) fn new(services: &Services) -> Self {
        Self {
            focus: HomeFocus::Cards,
            demo: Demo::new(services.choices.shown_rules()),
            last_tick: services.now,
            is_covered: false,
        }
    }

    fn is_demo_playing(&self, services: &Services) -> bool {
        let is_watched =
            services.input.has_focus && services.now < services.input.last_used + DEMO_TIMEOUT;
        let is_shown = !self.is_covered && services.home_layout.has_demo;
        is_watched
            && is_shown
            && !services.settings.appearance.reduced_motion
            && self.demo.can_play()
    }

    fn run_own(&mut self, command: HomeCommand, services: &mut Services) -> Transition {
        match command {
            HomeCommand::Select(entry) => {
                services.choices.select(entry);
                self.focus = HomeFocus::Cards;
                Transition::Stay
            }
            HomeCommand::OpenEntry => open_entry(services.choices.entry(), services),
            HomeCommand::StartForTwo => start_match(Opponent::Friend, services),
            HomeCommand::Continue => continue_or_list(services),
            HomeCommand::Lesson => Transition::open(lesson::new(services)),
            HomeCommand::DailyPuzzle => Transition::open(rated_puzzle::of_the_day(services)),
            HomeCommand::MissedChances => missed_chances::open(services),
            HomeCommand::OpenPlace(index) => (PLACES[index].open)(services),
            HomeCommand::SettingsForTwo => {
                Transition::open(SettingsScreen::new(Players::Two, services))
            }
            HomeCommand::EditProgram => Transition::open(ask_for_program_and_play(services)),
            HomeCommand::EditServer => Transition::open(ask_for_server(None, services)),
            HomeCommand::EditName => match services.online.server() {
                Some(server) => Transition::open(ask_for_name(server.clone(), None, services)),
                None => Transition::Stay,
            },
        }
    }
}

fn continue_button(services: &Services) -> Option<Button> {
    if let Some(code) = &services.online.invitation {
        let label = tr!(home_invitation, code = code.as_str());
        return Some(Button::new(label, HomeCommand::Continue).key("C"));
    }
    let game = services.unfinished.offered(services.choices.mode)?;
    let mode = game.mode_name();
    let time = game.progress();
    let label = match services.unfinished.count() - 1 {
        0 => tr!(home_continue, mode = mode, time = time),
        others => tr!(home_continue_with_others, mode = mode, time = time, others = others),
    };
    Some(Button::new(label, HomeCommand::Continue).key("C"))
}

fn next_step(services: &Services) -> Button {
    if lesson::is_offered(services) {
        return Button::new(tr!(home_lesson), HomeCommand::Lesson).key("L");
    }
    let progress = &services.choices.progress;
    let label = match (progress.star_count(), progress.streak(services.day())) {
        (0, 0) => tr!(journey_start).into(),
        (stars, days) => tr!(home_journey, stars = stars, days = days),
    };
    Button::new(label, OpenJourney).key("J")
}

fn hints(extra_count: usize, services: &Services) -> Vec<KeyHint> {
    let choices = &services.choices;
    let mut hints = vec![
        KeyHint::new("↑ ↓ ← →", tr!(hint_choose)),
        KeyHint::new(tr!(key_enter), verb(choices.entry()).hint).on_click(HomeCommand::OpenEntry),
    ];
    if let Some(option) = choices.main_option() {
        hints.push(KeyHint::new("+ −", option.key_hint(choices.options_mode())));
    }
    // Each extra shows its own digit, so a hint is worth its room only for a long row of them.
    if extra_count > 3 {
        hints.push(KeyHint::new(&format!("1–{extra_count}"), tr!(hint_extras)));
    }
    hints.push(KeyHint::new(tr!(key_tab), tr!(hint_section)));
    hints.extend(services.legend().shortcut(Control::Help, tr!(hint_help)));
    hints
}

impl Screen for HomeScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let choices = &services.choices;
        let (entry, extras) = (choices.entry(), extras(services));
        let (strip, classics) = match entry.section() {
            Section::Play => (Some(tr!(home_strip_classics)), five_classics(services)),
            _ if matches!(entry, Entry::Mode(_)) && !extras.is_empty() => {
                (Some(tr!(home_strip_extras)), Vec::new())
            }
            _ if extras.is_empty() => (None, Vec::new()),
            _ => (Some(tr!(home_strip_options)), Vec::new()),
        };
        let mut sample = self.demo.scene(&services.settings);
        // Its particles would fly over the cards.
        sample.cheers.clear();
        if !self.is_demo_playing(services) {
            // They would stand frozen.
            sample.drop_effects();
        }
        let play = Button::new(verb(entry).button, HomeCommand::OpenEntry);
        Description::Screen(ScreenView::Home(HomeView {
            rail: match self.focus {
                HomeFocus::Rail(index) => Focus::on(index).mark(rail(services)),
                _ => rail(services),
            },
            sections: sections(services).len(),
            cards: cards(entry.section(), services),
            strip,
            classics,
            sample,
            stepper: choices.main_option().map(|option| option_stepper(option, choices)),
            focused_extra: match self.focus {
                HomeFocus::Extra(index) => Some(index),
                _ => None,
            },
            play: Button { focused: self.focus == HomeFocus::Cards, ..play },
            unfinished: continue_button(services),
            next_step: next_step(services),
            hints: hints(extras.len(), services),
            extras,
        }))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        if let Some(nav) = press.nav() {
            return self.focus.navigate(nav, services);
        }
        // By the key's place, since some layouts need Shift to type a digit.
        if let Key::Char(digit @ '1'..='9') | Key::Numpad(digit @ '1'..='9') = press.key() {
            return extras(services).get(digit.to_digit(10)? as usize - 1)?.more.clone();
        }
        let is_pad = press.key().is_pad();
        match (press.shortcut, press.typed()) {
            (Some(Control::Pause), _) if is_pad => Some(HomeCommand::OpenEntry.command()),
            (Some(Control::Restart), _) if is_pad => Some(HomeCommand::Continue.command()),
            (_, Some('c')) => Some(HomeCommand::Continue.command()),
            (_, Some('j')) => Some(OpenJourney.command()),
            (_, Some('l')) if lesson::is_offered(services) => Some(HomeCommand::Lesson.command()),
            (shortcut, _) => shortcut.map(Control::command),
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(&own) = command.get() {
            self.run_own(own, services)
        } else if command.get() == Some(&OpenJourney) {
            Transition::open(JourneyScreen::new(services))
        } else if let Some(step) = command.get::<StepOption>() {
            step.apply(services);
            Transition::Stay
        } else if command.get() == Some(&Control::Quit) && services.front == Front::Browser {
            Transition::Stay
        } else {
            Transition::Pass
        }
    }

    /// Leaving the home screen ends the program.
    fn loss(&self, _: &Services) -> Option<Loss> {
        Some(Loss {
            question: tr!(exit_question),
            consequence: None,
            is_permanent: true,
            alternative: None,
        })
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let played = services.chosen_rules();
        let rules = services.choices.rules(&played, &services.settings);
        let keys = services.game_keys(played.base(), &rules, &[]);
        Some(entry_help(services.choices.entry(), &keys, &rules, services))
    }

    fn needs(&self, services: &Services) -> Needs {
        let wake = if self.is_demo_playing(services) {
            Wake::At(services.now + DEMO_FRAME)
        } else {
            Wake::Never
        };
        Needs { wake, ..Needs::default() }
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        if services.choices.partner().is_none() {
            services.list_matches_once();
        }
        let rules = services.choices.shown_rules();
        if *self.demo.rules() != rules {
            self.demo = Demo::new(rules);
        }
        if self.is_demo_playing(services) && services.now > self.last_tick {
            self.demo.play_for(services.now - self.last_tick, &mut services.searches);
        }
        self.last_tick = services.now;
        UnsafeStorageDialog::if_due(services).map_or(Transition::Stay, Transition::open)
    }

    fn shown(&mut self, services: &mut Services) {
        self.is_covered = false;
        self.last_tick = services.now;
    }

    fn covered(&mut self, _: &mut Services) {
        self.is_covered = true;
    }

    fn on_event(&mut self, event: &Event<'_>, services: &mut Services) -> Transition {
        match event {
            Event::Started => self.focus = HomeFocus::Cards,
            Event::Pasted(text) => return open_pasted_sheet(text, services),
            _ => {}
        }
        Transition::Stay
    }

    fn back(&mut self, _: &mut Services) -> Transition {
        Transition::Stay
    }
}
