//! What the rail and the row of extras hold.

use fourfall_words::{sanitized, tr};

use super::commands::HomeCommand;
use crate::entry::{Activity, Entry, Section};
use crate::front::Front;
use crate::input::Control;
use crate::screen::Transition;
use crate::screens::journey::JourneyScreen;
use crate::screens::parts::option_stepper;
use crate::screens::records::RecordsScreen;
use crate::screens::settings::{Players, SettingsScreen};
use crate::services::Services;
use crate::settings::{DayTask, GameOption};
use crate::view::{Button, Stepper};

/// The most characters of an address or a command that an extra has room for.
const LONGEST_VALUE: usize = 24;

/// A screen that the rail opens.
pub(super) struct Place {
    label: fn() -> &'static str,
    pub(super) open: fn(&mut Services) -> Transition,
}

pub(super) const PLACES: &[Place] = &[
    Place {
        label: || tr!(journey_title),
        open: |services| Transition::open(JourneyScreen::new(services)),
    },
    Place { label: || tr!(records_title), open: |_| Transition::open(RecordsScreen::default()) },
    Place {
        label: || tr!(settings_title),
        open: |services| Transition::open(SettingsScreen::new(Players::One, services)),
    },
];

pub(super) fn sections(services: &Services) -> Vec<Section> {
    let is_usable =
        |section: &Section| *section != Section::Online || !services.online.has_no_server;
    Section::ALL.into_iter().filter(is_usable).collect()
}

/// The rail's buttons after the sections.
pub(super) fn other_places(services: &Services) -> Vec<Button> {
    let mut places = Vec::new();
    for (index, place) in PLACES.iter().enumerate() {
        places.push(Button::new((place.label)(), HomeCommand::OpenPlace(index)));
    }
    places.push(Button::new(tr!(control_help), Control::Help));
    // A page is closed, not quit.
    if services.front != Front::Browser {
        places.push(Button::new(tr!(control_quit), Control::Quit));
    }
    places
}

pub(super) fn rail(services: &Services) -> Vec<Button> {
    let chosen = services.choices.entry();
    let mut rail = Vec::new();
    for section in sections(services) {
        let is_open = section == chosen.section();
        let entry = if is_open { chosen } else { section.entries(services.front)[0] };
        rail.push(Button {
            lit: is_open,
            ..Button::new(section.name(), HomeCommand::Select(entry))
        });
    }
    rail.extend(other_places(services));
    rail
}

/// The chosen entry's options, beside its main one.
pub(super) fn extras(services: &Services) -> Vec<Stepper> {
    let choices = &services.choices;
    let first_to = || option_stepper(GameOption::FirstTo, choices);
    let rules = || option_stepper(GameOption::MatchRules, choices);
    let keys =
        || Stepper::link(tr!(extra_keys), tr!(extra_keys_value), HomeCommand::SettingsForTwo);
    match choices.entry() {
        Entry::Mode(mode) => {
            GameOption::extras(mode).into_iter().map(|it| option_stepper(it, choices)).collect()
        }
        Entry::Activity(Activity::Computer) if choices.partner().is_none() => {
            vec![first_to(), rules()]
        }
        Entry::Activity(Activity::Computer) => {
            vec![first_to(), rules(), option_stepper(GameOption::ComputerSpeed, choices)]
        }
        Entry::Activity(Activity::Crowd) => {
            vec![first_to(), rules(), option_stepper(GameOption::Bots, choices)]
        }
        Entry::Activity(Activity::RatedPuzzles) => {
            vec![daily_puzzle(services), missed_chances(services)]
        }
        Entry::Activity(Activity::Friend) => vec![keys(), rules()],
        Entry::Activity(Activity::Race) => vec![first_to(), keys()],
        Entry::Activity(Activity::Program) => {
            vec![
                Stepper::link(
                    tr!(extra_program),
                    shown_value(&choices.program),
                    HomeCommand::EditProgram,
                ),
                rules(),
            ]
        }
        Entry::Activity(Activity::NewRoom) => [account_extras(services), vec![rules()]].concat(),
        Entry::Activity(activity) if activity.section() == Section::Online => {
            account_extras(services)
        }
        Entry::Activity(_) => Vec::new(),
    }
}

fn daily_puzzle(services: &Services) -> Stepper {
    let is_solved = services.choices.progress.has_done(services.day(), DayTask::Puzzle);
    let value = if is_solved { tr!(daily_puzzle_solved) } else { tr!(button_play) };
    Stepper { lit: !is_solved, ..Stepper::link(tr!(daily_puzzle), value, HomeCommand::DailyPuzzle) }
}

fn missed_chances(services: &Services) -> Stepper {
    let missed = &services.choices.training.missed;
    let due = missed.count_due(services.day());
    let value = match (due, missed.count()) {
        (0, 0) => tr!(missed_none).into(),
        (0, count) => tr!(missed_later, count = count),
        (count, _) => tr!(missed_due, count = count),
    };
    Stepper { lit: due > 0, ..Stepper::link(tr!(missed_title), value, HomeCommand::MissedChances) }
}

fn account_extras(services: &Services) -> Vec<Stepper> {
    let online = &services.online;
    let mut extras = Vec::new();
    if online.page_server.is_none() {
        let url = online.server().map(ToString::to_string).unwrap_or_default();
        let address = url.split_once("://").map_or("", |(_, rest)| rest.trim_end_matches('/'));
        extras.push(Stepper::link(
            tr!(extra_server),
            shown_value(address),
            HomeCommand::EditServer,
        ));
    }
    if online.server().is_some() {
        let name = online.name().map_or(tr!(extra_not_set), |name| name.as_str());
        extras.push(Stepper::link(tr!(extra_name), name, HomeCommand::EditName));
    }
    extras
}

fn shown_value(value: &str) -> String {
    if value.is_empty() { tr!(extra_not_set).into() } else { sanitized(value, LONGEST_VALUE) }
}
