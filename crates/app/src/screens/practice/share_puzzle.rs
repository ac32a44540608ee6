//! Making the practice board a puzzle for someone else: a sheet with a title and a goal.

use fourfall_coach::Position;
use fourfall_engine::{Mode, Sheet, SheetError};
use fourfall_words::sheet::error;
use fourfall_words::{capitalised, tr};

use crate::command::{Close, Command, CommandType};
use crate::input::{Nav, wrap_index};
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::screens::parts::Focus;
use crate::screens::prompt::{Prompt, PromptText};
use crate::services::Services;
use crate::view::{Button, DialogView, Stepper};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Goal {
    Lines(u32),
    Spins(u32),
    Combo(u32),
    AllClear,
}

impl Goal {
    fn all() -> Vec<Self> {
        let mut goals: Vec<_> = (1..=8).map(Self::Lines).collect();
        goals.push(Self::AllClear);
        goals.extend((1..=3).map(Self::Spins).chain((1..=7).map(Self::Combo)));
        goals
    }

    fn text(self) -> String {
        match self {
            Self::Lines(count) => tr!(share_puzzle_lines, count = count),
            Self::Spins(count) => tr!(share_puzzle_spins, count = count),
            Self::Combo(count) => tr!(share_puzzle_combo, count = count),
            Self::AllClear => tr!(share_puzzle_all_clear).into(),
        }
    }

    fn key_and_count(self) -> (&'static str, u32) {
        match self {
            Self::Lines(count) => ("goal_lines", count),
            Self::Spins(count) => ("goal_spins", count),
            Self::Combo(count) => ("goal_combo", count),
            Self::AllClear => ("goal_all_clears", 1),
        }
    }
}

#[derive(Debug, PartialEq)]
enum PuzzleCommand {
    StepGoal(i8),
    AskForTitle,
    Made(Sheet),
}

impl CommandType for PuzzleCommand {
    fn expects_second_click(&self) -> bool {
        matches!(self, Self::StepGoal(_))
    }
}

pub(super) struct SharePuzzleDialog {
    position: Position,
    /// An index into [`Goal::all`].
    goal: usize,
    focus: Focus,
}

impl SharePuzzleDialog {
    pub(super) fn new(position: Position) -> Self {
        Self { position, goal: 0, focus: Focus::default() }
    }

    fn ask_for_title(&self) -> Prompt {
        let (title, about) = (tr!(share_puzzle_name), tr!(share_puzzle_name_text));
        let words = PromptText { title, about, submit: tr!(button_create) };
        let (position, goal) = (self.position.clone(), Goal::all()[self.goal]);
        Prompt::new(words, move |line, _| {
            let title = if line.is_empty() { goal.text() } else { line.into() };
            let sheet = puzzle(&position, goal, &title).map_err(|why| capitalised(&error(&why)))?;
            Ok(Transition::CloseAnd(PuzzleCommand::Made(sheet).command()))
        })
    }
}

/// Only the pieces that the player can see are part of it. As in practice, nothing falls or locks.
fn puzzle(position: &Position, goal: Goal, title: &str) -> Result<Sheet, SheetError> {
    let (goal, count) = goal.key_and_count();
    let queue: String = position.known_queue().iter().map(|piece| piece.letter()).collect();
    let changes = [
        ("name", title),
        ("endless", "false"),
        ("kicks", if position.has_srs_plus() { "srs-plus" } else { "srs" }),
        ("lock", "manual"),
        ("board", &position.board().to_string()),
        ("queue", &queue),
        ("after_queue", "end"),
        ("held", &position.held().map(|piece| piece.to_string()).unwrap_or_default()),
        (goal, &count.to_string()),
    ];
    changes.into_iter().try_fold(Sheet::of(Mode::ZEN), |sheet, (key, value)| sheet.with(key, value))
}

fn buttons() -> Vec<Button> {
    vec![Button::new(tr!(button_next_step), PuzzleCommand::AskForTitle), Button::close()]
}

impl Screen for SharePuzzleDialog {
    fn describe(&self, _: &Services) -> Description<'_> {
        let step = |step| Some(PuzzleCommand::StepGoal(step).command());
        Description::Dialog(DialogView {
            title: tr!(share_puzzle_title).into(),
            paragraphs: vec![tr!(share_puzzle_text, pieces = self.position.known_queue().len())],
            stepper: Some(Stepper {
                less: step(-1),
                more: step(1),
                ..Stepper::new(tr!(share_puzzle_goal), Goal::all()[self.goal].text())
            }),
            buttons: self.focus.mark(buttons()),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        match press.nav()? {
            Nav::Back => Some(Close.command()),
            nav @ (Nav::Less | Nav::Left | Nav::More | Nav::Right) => {
                Some(PuzzleCommand::StepGoal(nav.step()).command())
            }
            nav => self.focus.navigate(&buttons(), nav),
        }
    }

    fn run(&mut self, command: &Command, _: &mut Services) -> Transition {
        match command.get() {
            Some(&PuzzleCommand::StepGoal(step)) => {
                self.goal = wrap_index(self.goal, step, Goal::all().len());
                Transition::Stay
            }
            Some(PuzzleCommand::AskForTitle) => Transition::open(self.ask_for_title()),
            Some(PuzzleCommand::Made(sheet)) => Transition::OpenSheet(sheet.clone()),
            None => Transition::Pass,
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
