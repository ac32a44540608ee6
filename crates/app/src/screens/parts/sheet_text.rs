//! A sheet's rules in a few sentences.

use fourfall_bot::Computer;
use fourfall_coach::unknown_rule;
use fourfall_engine::{Mode, Section, Setting, Sheet};
use fourfall_words::coach::unknown_rule_text;
use fourfall_words::engine::mode_name;
use fourfall_words::sheet::settings_text;
use fourfall_words::tr;

use crate::rule_set::RuleSet;

/// A dialog has room for no more.
const MOST_CHANGES: usize = 8;

/// Its goals and limits, and then what else it changes of its base.
pub(crate) fn about_sheet(sheet: &Sheet) -> Vec<String> {
    let is_target = |it: &Setting| it.key.starts_with("goal_") || it.key.ends_with("_limit");
    let settings = sheet.settings();
    let targets = settings.iter().filter(|it| is_target(it) && it.value != "off");
    let mut paragraphs =
        Vec::from_iter(settings_text(targets).map(|it| tr!(sheet_about_goals, settings = it)));

    // The well shows the start better than words can.
    let changes = sheet.changed_settings();
    let changes: Vec<_> =
        changes.iter().filter(|it| !is_target(it) && it.section != Section::Start).collect();
    let (base, more) = (mode_name(sheet.base()), changes.len().saturating_sub(MOST_CHANGES));
    paragraphs.push(match settings_text(changes.into_iter().take(MOST_CHANGES)) {
        Some(list) if more > 0 => {
            tr!(sheet_about_many_changes, base = base, settings = list, more = more)
        }
        Some(list) => tr!(sheet_about_changes, base = base, settings = list),
        None => tr!(sheet_about_same, base = base),
    });
    paragraphs
}

/// Says which of the coach and the computer do not know these rules, if either does not.
pub(crate) fn beyond_coach_or_computer(sheet: &Sheet) -> Option<String> {
    let rules = sheet.rules();
    match (unknown_rule(rules), Computer::can_play(rules)) {
        (None, true) => None,
        (None, false) => Some(tr!(sheet_beyond_computer).into()),
        (Some(rule), true) => Some(unknown_rule_text(rule).into()),
        (Some(_), false) => Some(tr!(sheet_beyond_both).into()),
    }
}

/// Said where a player might expect the coach: for a sheet or a variant, but not for a classic.
pub(crate) fn why_no_review(played: &RuleSet) -> Option<&'static str> {
    let is_expected = played.sheet().is_some() || Mode::VARIANTS.contains(&played.base());
    unknown_rule(played.rules()).filter(|_| is_expected).map(unknown_rule_text)
}
