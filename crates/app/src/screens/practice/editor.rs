//! Drawing on the practice board, by keys or by pointer.

use fourfall_coach::{Brush, Exercise, Practice};
use fourfall_engine::Piece;
use fourfall_words::tr;

use super::commands::PracticeCommand;
use crate::command::{Command, CommandType};
use crate::input::{Control, Nav, wrap_index};
use crate::screen::KeyPress;
use crate::services::Legend;
use crate::view::{BrushButton, Button, KeyHint, Overlay, Paint, StudyView};

/// The digits from 1 choose them.
const BRUSHES: [Brush; 8] = [
    Brush::Garbage,
    Brush::Colour(Piece::I),
    Brush::Colour(Piece::O),
    Brush::Colour(Piece::T),
    Brush::Colour(Piece::S),
    Brush::Colour(Piece::Z),
    Brush::Colour(Piece::J),
    Brush::Colour(Piece::L),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EditorCommand {
    /// With an index into [`BRUSHES`].
    ChooseBrush(usize),
    MoveCursor {
        dx: i8,
        dy: i8,
    },
    ClearBoard,
}

impl CommandType for EditorCommand {}

/// The cells of a straight line, after its first. A quick pointer is seen in only some of them.
fn cells_along(from: (i8, i8), to: (i8, i8)) -> impl Iterator<Item = (i8, i8)> {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let steps = dx.abs().max(dy.abs());
    (1..=steps).map(move |step| {
        let part =
            |whole: i8| (f32::from(whole) * f32::from(step) / f32::from(steps)).round() as i8;
        (from.0 + part(dx), from.1 + part(dy))
    })
}

#[derive(Default)]
pub(super) struct Editor {
    brush: usize,
    cursor: (i8, i8),
    /// A stroke that begins on a filled cell erases.
    is_erasing: bool,
}

impl Editor {
    pub(super) fn key(&self, press: &KeyPress) -> Option<Command> {
        let command = match press.nav() {
            Some(Nav::Accept | Nav::Erase) => {
                return Some(Paint::Start(self.cursor.0, self.cursor.1).command());
            }
            Some(Nav::Back) => return Some(Control::Edit.command()),
            Some(nav @ (Nav::Left | Nav::Right)) => {
                EditorCommand::MoveCursor { dx: nav.step(), dy: 0 }
            }
            Some(nav @ (Nav::Up | Nav::Down)) => {
                EditorCommand::MoveCursor { dx: 0, dy: -nav.step() }
            }
            Some(nav) => {
                EditorCommand::ChooseBrush(wrap_index(self.brush, nav.step(), BRUSHES.len()))
            }
            None if press.typed() == Some('c') => EditorCommand::ClearBoard,
            None => EditorCommand::ChooseBrush(press.digit()?.checked_sub(1)? as usize),
        };
        Some(command.command())
    }

    pub(super) fn run(&mut self, command: EditorCommand, practice: &mut Practice) {
        match command {
            EditorCommand::ChooseBrush(index) => self.brush = index.min(BRUSHES.len() - 1),
            EditorCommand::MoveCursor { dx, dy } => {
                self.move_cursor(self.cursor.0 + dx, self.cursor.1 + dy, practice);
            }
            EditorCommand::ClearBoard => practice.clear_board(),
        }
    }

    pub(super) fn paint(&mut self, paint: Paint, practice: &mut Practice) {
        match paint {
            Paint::Start(x, y) => {
                let (x, y) = self.move_cursor(x, y, practice);
                self.is_erasing = practice.game().board().get(x, y).is_some();
                practice.paint(x, y, self.stroke_brush());
            }
            Paint::Continue(x, y) => {
                let from = self.cursor;
                for (x, y) in cells_along(from, self.move_cursor(x, y, practice)) {
                    practice.drag(x, y, self.stroke_brush());
                }
            }
        }
    }

    /// To the nearest visible cell, which it returns.
    fn move_cursor(&mut self, x: i8, y: i8, practice: &Practice) -> (i8, i8) {
        let rules = practice.game().rules();
        self.cursor = (x.clamp(0, rules.width() - 1), y.clamp(0, rules.visible_rows() - 1));
        self.cursor
    }

    fn stroke_brush(&self) -> Brush {
        if self.is_erasing { Brush::Eraser } else { BRUSHES[self.brush] }
    }

    pub(super) fn buttons(legend: &Legend<'_>) -> Vec<Button> {
        vec![
            legend.button(tr!(control_undo), Control::Undo),
            Button::new(tr!(editor_clear), EditorCommand::ClearBoard).key("C"),
            // Not `Control::Edit`, or a double click on Edit could be taken for two clicks on it.
            Button {
                key: legend.key(Control::Edit),
                ..Button::new(tr!(editor_done), PracticeCommand::StopEditing)
            },
        ]
    }

    pub(super) fn describe(&self, view: &mut StudyView<'_>, legend: &Legend<'_>) {
        let style = view.play.scene.style;
        for (index, brush) in BRUSHES.into_iter().enumerate() {
            let (colour, letter) = match brush {
                Brush::Colour(piece) => (style.colour_of(piece), piece.letter()),
                _ => (style.theme.garbage, 'X'),
            };
            let button = Button::new(letter, EditorCommand::ChooseBrush(index));
            view.brushes.push(BrushButton {
                colour,
                button: Button { lit: index == self.brush, ..button },
            });
        }
        view.text = tr!(editor_text).into();
        view.play.scene.ghost = false;
        if !legend.is_for_touch() {
            view.play.scene.overlays.push(Overlay::Cursor(self.cursor.0, self.cursor.1));
        }
        view.play.touch_pad = None;
        view.play.hints = vec![
            KeyHint::new("↑ ↓ ← →", tr!(hint_move)),
            KeyHint::new(tr!(key_space), tr!(hint_fill)),
            KeyHint::new(&format!("1–{}", BRUSHES.len()), tr!(hint_colour)),
            KeyHint::new(tr!(key_escape), tr!(hint_done)),
        ];
    }
}
