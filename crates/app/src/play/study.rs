//! Practice, a drill, a puzzle or the lesson, on the table.

use fourfall_coach::{Attempt, Brush, Drill, Exercise, Lesson, Practice, Standing};
use fourfall_engine::{Game, Input, Piece};

use super::Show;
use crate::input::step_round;
use crate::{Cue, Ms};

/// A hint's share of a frame.
const NODES_A_TICK: u32 = 4_000;

pub(crate) const BRUSHES: [Brush; 8] = [
    Brush::Rubble,
    Brush::Colour(Piece::I),
    Brush::Colour(Piece::O),
    Brush::Colour(Piece::T),
    Brush::Colour(Piece::S),
    Brush::Colour(Piece::Z),
    Brush::Colour(Piece::J),
    Brush::Colour(Piece::L),
];

pub(crate) enum Task {
    Practice(Box<Practice>),
    Drill(Box<Drill>),
    Puzzle(Box<Attempt>),
    Lesson(Box<Lesson>),
}

/// Something to do to the practice board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Undo,
    Redo,
    Hint,
    Restart,
    Edit,
    Brush(usize),
    NextBrush(i8),
    Cursor(i8, i8),
    /// Fills the cell under the cursor, or empties it if it is filled.
    Flip,
    /// The same for this cell, as a stroke begins.
    Touch(i8, i8),
    /// The stroke goes on over this cell.
    Stroke(i8, i8),
    Page(i8),
    Gravity(i8),
    ClearBoard,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Editor {
    pub(crate) brush: usize,
    pub(crate) cursor: (i8, i8),
    is_erasing: bool,
}

pub(crate) struct Study {
    pub(crate) task: Task,
    pub(crate) editor: Option<Editor>,
    /// Whether a puzzle's hint has been asked for.
    pub(crate) shows_hint: bool,
    has_been_edited: bool,
    pub(super) ms: Ms,
    /// The time spent editing, which the game does not see.
    skipped: Ms,
}

impl Study {
    pub(crate) fn new(task: Task) -> Self {
        Self { task, editor: None, shows_hint: false, has_been_edited: false, ms: 0, skipped: 0 }
    }

    pub(crate) fn exercise(&self) -> &dyn Exercise {
        match &self.task {
            Task::Practice(practice) => &**practice,
            Task::Drill(drill) => &**drill,
            Task::Puzzle(attempt) => &**attempt,
            Task::Lesson(lesson) => &**lesson,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.exercise().game()
    }

    pub(crate) fn practice(&self) -> Option<&Practice> {
        if let Task::Practice(practice) = &self.task { Some(practice) } else { None }
    }

    /// Whether a puzzle is solved or failed, or the lesson learnt.
    pub(crate) fn is_settled(&self) -> bool {
        match &self.task {
            Task::Puzzle(attempt) => attempt.standing() != Standing::Going,
            Task::Lesson(lesson) => lesson.step().is_none(),
            Task::Practice(_) | Task::Drill(_) => false,
        }
    }

    /// Whether so much has gone into the practice board that leaving it should ask first.
    pub(crate) fn holds_work(&self) -> bool {
        self.practice().is_some() && (self.has_been_edited || self.game().stats().pieces >= 10)
    }

    /// Whether the keys are for the editor or the buttons, rather than the piece.
    pub(super) fn is_in_a_menu(&self) -> bool {
        self.editor.is_some() || self.is_settled()
    }

    pub(super) fn play(&mut self, ms: Ms, input: Option<Input>, show: &mut Show) {
        let passed = ms - std::mem::replace(&mut self.ms, ms);
        self.skipped += if self.editor.is_some() { passed } else { 0 };
        let (ms, before, was_settled) = (ms - self.skipped, self.game().time(), self.is_settled());
        let events = match &mut self.task {
            Task::Practice(practice) => {
                practice.think(NODES_A_TICK);
                practice.play(ms, input)
            }
            Task::Drill(drill) => drill.play(ms, input),
            Task::Puzzle(attempt) => attempt.play(ms, input),
            Task::Lesson(lesson) => lesson.play(ms, input),
        };
        show.effects.note(events);
        let latest = events.last().map_or(before, |event| event.time);
        if self.game().time() < latest {
            show.effects.forget();
        }
        // A game that has run out of its few pieces has neither won nor lost by that.
        show.effects.cues.retain(|cue| !matches!(cue, Cue::Finished | Cue::GameOver));
        if self.is_settled() && !was_settled {
            let has_failed =
                matches!(&self.task, Task::Puzzle(it) if it.standing() != Standing::Solved);
            show.effects.sound_the_end(!has_failed);
        }
    }

    pub(crate) fn apply(&mut self, tool: Tool) {
        let Task::Practice(practice) = &mut self.task else {
            self.shows_hint |= tool == Tool::Hint;
            return;
        };
        match tool {
            Tool::Undo => practice.undo(),
            Tool::Redo => practice.redo(),
            Tool::Hint => practice.ask_hint(),
            Tool::Restart => practice.restart(),
            Tool::ClearBoard => practice.clear_board(),
            Tool::Gravity(way) => {
                practice.set_gravity(practice.gravity().saturating_add_signed(way.into()));
            }
            Tool::Page(way) => {
                let page =
                    practice.page().and_then(|(index, ..)| index.checked_add_signed(way.into()));
                page.into_iter().for_each(|page| practice.show_page(page));
            }
            Tool::Edit => {
                self.has_been_edited = true;
                practice.input(self.ms - self.skipped, Input::ReleaseAll);
                self.editor = self.editor.xor(Some(Editor::default()));
            }
            _ => self.editor.iter_mut().for_each(|editor| editor.apply(tool, practice)),
        }
    }
}

impl Editor {
    fn apply(&mut self, tool: Tool, practice: &mut Practice) {
        let (rules, (x, y)) = (*practice.game().rules(), self.cursor);
        let within =
            |x: i8, y: i8| (x.clamp(0, rules.width() - 1), y.clamp(0, rules.visible_rows() - 1));
        match tool {
            Tool::Brush(index) => self.brush = index.min(BRUSHES.len() - 1),
            Tool::NextBrush(way) => self.brush = step_round(self.brush, way, BRUSHES.len()),
            Tool::Cursor(dx, dy) => self.cursor = within(x + dx, y + dy),
            Tool::Flip => self.apply(Tool::Touch(x, y), practice),
            Tool::Touch(x, y) => {
                self.cursor = within(x, y);
                self.is_erasing =
                    practice.game().board().get(self.cursor.0, self.cursor.1).is_some();
                practice.paint(self.cursor.0, self.cursor.1, self.loaded());
            }
            Tool::Stroke(x, y) => {
                self.cursor = within(x, y);
                practice.drag(self.cursor.0, self.cursor.1, self.loaded());
            }
            _ => {}
        }
    }

    fn loaded(self) -> Brush {
        if self.is_erasing { Brush::Eraser } else { BRUSHES[self.brush] }
    }
}
