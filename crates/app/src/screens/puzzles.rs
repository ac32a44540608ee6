//! The list of puzzles.

use fourfall_coach::{Grade, Puzzle};
use fourfall_engine::{Game, Mode};

use crate::command::Do;
use crate::input::Nav;
use crate::settings::{Choices, Settings};
use crate::{Button, Command, Hint, ListView, Row, Scene, Value};

/// Chooses the puzzle with this place in the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pick(pub(crate) usize);

pub(crate) struct PuzzlesScreen {
    index: usize,
    puzzle: &'static Puzzle,
    picture: Game,
}

fn of_grade(grade: Grade) -> impl Iterator<Item = (usize, &'static Puzzle)> {
    Puzzle::all().enumerate().filter(move |(_, puzzle)| puzzle.grade == grade)
}

fn first_of(grade: Grade) -> Do {
    Do::Pick(Pick(of_grade(grade).next().map_or(0, |(index, _)| index)))
}

impl PuzzlesScreen {
    pub(crate) fn new(Pick(index): Pick) -> Self {
        let puzzle = Puzzle::all().nth(index).expect("only puzzles in the book are offered");
        Self { index, puzzle, picture: puzzle.game() }
    }

    pub(crate) fn command_for(&self, nav: Nav) -> Option<Do> {
        Some(match nav {
            Nav::Back => Do::Close,
            Nav::Accept => Do::Puzzle(self.index, false),
            Nav::Up | Nav::Down => Do::Pick(Pick(nav.cycle(self.index, Puzzle::all().count()))),
            Nav::Erase => return None,
            _ => first_of(Grade::ALL[nav.cycle(self.puzzle.grade as usize, Grade::ALL.len())]),
        })
    }

    pub(crate) fn view(&self, choices: &Choices, settings: &Settings) -> ListView<'_> {
        let tab = |grade: Grade| Button {
            lit: grade == self.puzzle.grade,
            ..Button::new(grade.name(), first_of(grade))
        };
        let row = |(index, puzzle): (usize, &'static Puzzle)| Row {
            label: puzzle.title,
            value: if choices.has_solved(puzzle) {
                Value::Action("solved")
            } else {
                Value::Quiet("play")
            },
            focused: index == self.index,
            command: Command(Do::Puzzle(index, false)),
        };
        let picture =
            Scene { ghost: false, ..Scene::still(&self.picture, Mode::MARATHON, settings) };
        let hints = [("↑ ↓", "choose"), ("Enter", "play"), ("Tab", "grade")]
            .map(|(keys, label)| Hint::new(keys, label));
        ListView {
            title: "Puzzles",
            tabs: Grade::ALL.map(tab).into(),
            rows: of_grade(self.puzzle.grade).map(row).collect(),
            help: self.puzzle.goal(),
            warning: None,
            trial: Some((picture, Command(Do::Puzzle(self.index, false)))),
            trying: false,
            back: Button::new("Back", Do::Close).keyed(Some("Esc".into())),
            hints: hints.into_iter().chain([Hint::new("Esc", "back").doing(Do::Close)]).collect(),
        }
    }
}
