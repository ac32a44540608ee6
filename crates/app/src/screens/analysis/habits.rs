//! The habits of this game and of the last weeks, each with its drill.

use fourfall_coach::{Habit, HabitKind, Theme};
use fourfall_words::analysis::{habit_text, habit_title};
use fourfall_words::tr;

use super::sides::Side;
use crate::command::CommandType;
use crate::screen::Transition;
use crate::screens::{dig_drill, drill, practice, rated_puzzle};
use crate::services::Services;
use crate::view::{Button, HabitRow};

const MOST_OF_EACH: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum OpenDrill {
    Finesse,
    Digging,
    TSpins,
    Stacking,
}

impl CommandType for OpenDrill {}

impl OpenDrill {
    fn of(kind: HabitKind) -> Self {
        match kind {
            // Presses that are known by heart leave the eyes free for the next piece.
            HabitKind::Finesse | HabitKind::Pauses => Self::Finesse,
            HabitKind::StackingOverGap => Self::Digging,
            HabitKind::UnspunTs | HabitKind::BrokenBackToBacks => Self::TSpins,
            HabitKind::BurnedLines | HabitKind::CoveredHoles => Self::Stacking,
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Finesse => tr!(analysis_drill_finesse),
            Self::Digging => tr!(analysis_drill_digging),
            Self::TSpins => tr!(analysis_drill_spins),
            Self::Stacking => tr!(analysis_drill_stacking),
        }
    }

    pub(super) fn open(self, services: &mut Services) -> Transition {
        match self {
            Self::Finesse => Transition::open(drill::new(services)),
            Self::Digging => Transition::open(dig_drill::new(services)),
            Self::TSpins => Transition::open(rated_puzzle::of_theme(Theme::TSpin, services)),
            Self::Stacking => Transition::open(practice::new(None, services)),
        }
    }
}

/// `own` are this game's. The last weeks' are shown only beside a game of the player's.
pub(super) fn rows(side: &Side, own: &[Habit], services: &Services) -> Vec<HabitRow> {
    let row = |habit: Habit, caption: String, loss| {
        let drill = OpenDrill::of(habit.kind);
        HabitRow {
            caption,
            title: habit_title(habit.kind),
            text: habit_text(habit, loss),
            drill: Button::new(drill.label(), drill),
        }
    };
    let analysis = &side.work.get().analysis;
    let of_game =
        |&habit: &Habit| row(habit, tr!(analysis_this_game).into(), analysis.loss(habit.cost));
    let mut rows: Vec<_> = own.iter().take(MOST_OF_EACH).map(of_game).collect();
    let (recent, games) = services.choices.training.history.recent_habits(services.unix_ms());
    if side.game.is_own && games > 1 {
        let of_weeks = |habit| row(habit, tr!(analysis_recent_games, count = games), None);
        rows.extend(recent.into_iter().take(MOST_OF_EACH).map(of_weeks));
    }
    for (number, row) in (1..).zip(&mut rows) {
        row.drill.key = Some(format!("{number}"));
    }
    rows
}
