//! The two kinds of help.

use fourfall_engine::Rules;
use fourfall_journey::Stage;
use fourfall_words::journey::{stage_hint, star_goal};
use fourfall_words::tr;

use super::sheet_text::about_sheet;
use crate::entry::{CardText, Entry};
use crate::input::KeyMap;
use crate::rule_set::RuleSet;
use crate::screen::Help;
use crate::services::Services;
use crate::view::{Button, KeyHint};

/// For a mode or an activity, with the keys that play it.
pub(crate) fn entry_help(entry: Entry, keys: &KeyMap, rules: &Rules, services: &Services) -> Help {
    let CardText { title, about, .. } = entry.text();
    let summary = entry.summary(rules);
    let legend = services.legend_of(keys);
    let mut paragraphs = vec![if legend.is_for_two_players() {
        tr!(help_about_for_two, summary = summary, about = about)
    } else {
        tr!(help_about, summary = summary, about = about)
    }];
    if !services.front.reports_releases() {
        paragraphs.push(tr!(help_no_releases).into());
    }
    let title = match entry {
        Entry::Mode(_) => tr!(help_title_mode, mode = title),
        Entry::Activity(_) => tr!(help_title, subject = title),
    };
    Help { title, paragraphs, keys: legend.table(rules) }
}

/// For a game, by a built-in mode or by a sheet.
pub(crate) fn game_help(
    played: &RuleSet,
    keys: &KeyMap,
    rules: &Rules,
    services: &Services,
) -> Help {
    let mut help = entry_help(Entry::Mode(played.base()), keys, rules, services);
    if let Some(sheet) = played.sheet() {
        help.title = tr!(help_title_mode, mode = played.name());
        help.paragraphs[0] = match Stage::of_sheet(sheet) {
            Some(stage) => {
                let [first, second, third] = [0, 1, 2].map(|index| star_goal(stage, index));
                tr!(
                    stage_help,
                    hint = stage_hint(stage),
                    first = first,
                    second = second,
                    third = third
                )
            }
            None => about_sheet(sheet).join(" "),
        };
    }
    help
}

/// For a screen whose keys are not a game's: those of its buttons, and then the others.
pub(crate) fn screen_help(
    title: &str,
    about: &str,
    buttons: Vec<Button>,
    others: Vec<KeyHint>,
    services: &Services,
) -> Help {
    let mut keys = Vec::new();
    if !services.input.by_touch {
        for button in buttons {
            if let Some(key) = &button.key {
                keys.push(KeyHint::new(key, &button.label));
            }
        }
        keys.extend(others);
    }
    Help { title: tr!(help_title, subject = title), paragraphs: vec![about.into()], keys }
}
