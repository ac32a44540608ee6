//! The list of puzzles, with a tab for each difficulty.

use fourfall_coach::{Difficulty, Puzzle, Solvable};
use fourfall_engine::{Game, Mode};
use fourfall_words::coach::{difficulty, puzzle_goal, puzzle_title};
use fourfall_words::tr;

use super::puzzle::{self, PlayPuzzle};
use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::play::still_scene;
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::services::Services;
use crate::settings::Achievement;
use crate::view::{
    Button, FocusRow, KeyHint, ListRow, ListView, RowValue, Scene, ScreenView, SmallWell,
};

/// Moves the focus to the puzzle with this index in the book.
#[derive(Debug, PartialEq)]
struct Select(usize);

impl CommandType for Select {}

pub(crate) struct PuzzleListScreen {
    index: usize,
    puzzle: &'static Puzzle,
    picture: Game,
}

fn is_solved(puzzle: &Puzzle, services: &Services) -> bool {
    services.choices.has(Achievement::Solved(puzzle.id))
}

fn first_of(difficulty: Difficulty) -> Select {
    Select(Puzzle::all().position(|puzzle| puzzle.difficulty == difficulty).unwrap_or(0))
}

impl PuzzleListScreen {
    /// The focus starts on the first puzzle that is unsolved.
    pub(crate) fn new(services: &Services) -> Self {
        Self::at(Puzzle::all().position(|puzzle| !is_solved(puzzle, services)).unwrap_or(0))
    }

    fn at(index: usize) -> Self {
        let puzzle = Puzzle::all().nth(index).expect("only puzzles in the book are offered");
        Self { index, puzzle, picture: puzzle.game() }
    }

    fn rows(&self, services: &Services) -> Vec<ListRow> {
        let row = |(index, puzzle)| ListRow {
            label: puzzle_title(puzzle).into(),
            value: if is_solved(puzzle, services) {
                RowValue::Accented(tr!(puzzle_list_solved).into())
            } else {
                RowValue::Plain(tr!(hint_play).into())
            },
            focused: index == self.index,
            command: PlayPuzzle(index).command(),
        };
        let all = Puzzle::all().enumerate();
        all.filter(|(_, puzzle)| puzzle.difficulty == self.puzzle.difficulty).map(row).collect()
    }
}

impl Screen for PuzzleListScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let tab = |tab| Button {
            lit: tab == self.puzzle.difficulty,
            ..Button::new(difficulty(tab), first_of(tab))
        };
        let picture = still_scene(&self.picture, Mode::MARATHON, &services.settings);
        Description::Screen(ScreenView::List(ListView {
            tabs: Difficulty::ALL.map(tab).into(),
            help: puzzle_goal(self.puzzle.goal),
            well: Some(SmallWell::new(
                Scene { ghost: false, ..picture },
                PlayPuzzle(self.index).command(),
            )),
            hints: vec![
                KeyHint::new("↑ ↓", tr!(hint_choose)),
                KeyHint::new(tr!(key_enter), tr!(hint_play)),
                KeyHint::new(tr!(key_tab), tr!(hint_difficulty)),
                KeyHint::back(),
            ],
            ..ListView::new(tr!(card_puzzles), self.rows(services))
        }))
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        match press.nav()? {
            Nav::Back => Some(Close.command()),
            Nav::Accept => Some(PlayPuzzle(self.index).command()),
            Nav::Erase => None,
            nav @ (Nav::Up | Nav::Down) => {
                Some(Select(nav.cycle(self.index, Puzzle::all().count())).command())
            }
            nav => {
                let tabs = Difficulty::ALL;
                let open = tabs.iter().position(|&tab| tab == self.puzzle.difficulty)?;
                Some(first_of(tabs[nav.cycle(open, tabs.len())]).command())
            }
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(&Select(index)) = command.get() {
            *self = Self::at(index);
            Transition::Stay
        } else if let Some(&FocusRow(row)) = command.get() {
            let all = Puzzle::all().enumerate();
            let mut in_tab = all.filter(|(_, puzzle)| puzzle.difficulty == self.puzzle.difficulty);
            if let Some((index, _)) = in_tab.nth(row) {
                *self = Self::at(index);
            }
            Transition::Stay
        } else if let Some(&PlayPuzzle(index)) = command.get() {
            *self = Self::at(index);
            Transition::open(puzzle::new(index, self.puzzle, services))
        } else {
            Transition::Pass
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }
}
