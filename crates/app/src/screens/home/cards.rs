//! A section's cards, and the words on the chosen one's button.

use fourfall_bot::Level;
use fourfall_coach::Puzzle;
use fourfall_engine::{Family, Mode, Piece};
use fourfall_words::bot::{level_name, level_summary, speed};
use fourfall_words::figures::signed;
use fourfall_words::tr;

use super::commands::HomeCommand;
use crate::command::CommandType;
use crate::entry::{Activity, Entry, Section};
use crate::records::Category;
use crate::rule_set::RuleSet;
use crate::services::Services;
use crate::settings::{Achievement, GameOption};
use crate::style::{Colouring, Look, Style};
use crate::view::Card;

/// A section's cards take these in turn.
const EMBLEMS: [Piece; 8] =
    [Piece::T, Piece::I, Piece::S, Piece::J, Piece::L, Piece::Z, Piece::O, Piece::S];

pub(super) fn cards(section: Section, services: &Services) -> Vec<Card> {
    let entries = section.entries(services.front).into_iter();
    entries
        .zip(EMBLEMS.into_iter().cycle())
        .map(|(entry, emblem)| card(entry, emblem, services))
        .collect()
}

/// For the strip under the first page's cards.
pub(super) fn five_classics(services: &Services) -> Vec<Card> {
    let classics = Mode::solo().filter(|mode| mode.family() == Family::Classic);
    classics.zip(EMBLEMS).map(|(mode, emblem)| card(Entry::Mode(mode), emblem, services)).collect()
}

fn card(entry: Entry, emblem: Piece, services: &Services) -> Card {
    let choices = &services.choices;
    let (mode, best, blank) = match entry {
        Entry::Mode(mode) => (mode, best_result(mode, services), Some(tr!(card_no_record))),
        Entry::Activity(activity) => (Mode::VERSUS, progress(activity, services), None),
    };
    let text = entry.text();
    let summary = match entry {
        Entry::Activity(Activity::Computer) => partner_summary(services),
        _ => entry.summary(&choices.rules(&RuleSet::Mode(mode), &services.settings)),
    };
    let chosen = entry == choices.entry();
    Card {
        title: text.title.into(),
        summary,
        about: match choices.partner() {
            Some(partner) if entry == Entry::Activity(Activity::Computer) => {
                level_summary(partner.level)
            }
            None if entry == Entry::Activity(Activity::Computer) => tr!(level_matched_summary),
            _ => text.about,
        },
        best,
        blank,
        style: Style::new(Look::of(mode), services.settings.appearance, Colouring::Usual),
        rules: *mode.rules(),
        emblem,
        chosen,
        command: if chosen { HomeCommand::OpenEntry } else { HomeCommand::Select(entry) }.command(),
    }
}

/// With the options that are chosen now.
fn best_result(mode: Mode, services: &Services) -> Option<String> {
    let category = Category::of(&services.choices.setup(&RuleSet::Mode(mode), &services.settings));
    let result = services.records.best(category)?.result();
    Some(if category.custom { tr!(record_custom, record = result) } else { result })
}

/// The computer's speed and attack, under the chosen rules.
fn partner_summary(services: &Services) -> String {
    let rules = *services.choices.match_rules().rules();
    let partner = services.choices.partner().unwrap_or_else(|| services.matched_partner(&rules));
    tr!(
        card_computer_pace,
        speed = speed(partner.speed),
        attack = partner.attack_per_minute(rules.attack())
    )
}

fn progress(activity: Activity, services: &Services) -> Option<String> {
    let (choices, training) = (&services.choices, &services.choices.training);
    match activity {
        Activity::Computer => {
            let strongest =
                Level::ALL.into_iter().rfind(|&it| choices.has(Achievement::Beaten(it)))?;
            Some(tr!(card_level_beaten, level = level_name(strongest)))
        }
        Activity::Shelf => {
            let count = choices.shelf.sheets().count();
            (count > 0).then(|| tr!(card_shelf_count, count = count))
        }
        Activity::Puzzles => {
            let solved = Puzzle::all().filter(|it| choices.has(Achievement::Solved(it.id))).count();
            let all = Puzzle::all().count();
            (solved > 0).then(|| tr!(card_puzzles_solved, solved = solved, all = all))
        }
        Activity::RatedPuzzles => (training.puzzles.tried > 0)
            .then(|| tr!(card_rated_rating, rating = training.puzzles.rating().to_string())),
        Activity::Openers => {
            let count = training.openers.count_due(services.unix_ms());
            (count > 0).then(|| tr!(card_openers_due, count = count))
        }
        Activity::AllClears => {
            (training.best_run > 0).then(|| tr!(card_all_clears_best, count = training.best_run))
        }
        Activity::DigDrill => {
            let best = training.best_dig(choices.activity_value(GameOption::DigRows))?;
            Some(tr!(card_digging_best, gap = signed(best.into())))
        }
        _ => None,
    }
}

/// What opening an entry is called.
pub(super) struct Verb {
    pub(super) button: &'static str,
    pub(super) hint: &'static str,
}

pub(super) fn verb(entry: Entry) -> Verb {
    let (button, hint) = match entry {
        Entry::Activity(
            Activity::Shelf
            | Activity::Puzzles
            | Activity::Openers
            | Activity::Leaderboards
            | Activity::OpenRooms,
        ) => (tr!(button_open), tr!(hint_open)),
        Entry::Activity(Activity::NewMode | Activity::NewRoom) => {
            (tr!(button_create), tr!(hint_create))
        }
        Entry::Activity(Activity::JoinRoom) => (tr!(button_join), tr!(hint_join)),
        Entry::Activity(Activity::WatchRoom) => (tr!(button_spectate), tr!(hint_watch)),
        _ => (tr!(button_play), tr!(hint_play)),
    };
    Verb { button, hint }
}
