//! The coach's boards as they are to be drawn, and the keys of their menus.

use fourfall_coach::{Attempt, Brush, Drill, Lesson, Practice, Puzzle, Standing};

use super::{Legend, Question};
use crate::command::Do;
use crate::entry::Activity;
use crate::input::{Control, Nav};
use crate::play::{BRUSHES, Study, Task, Tool};
use crate::text::tamed;
use crate::{Button, Command, Dial, Hint, KeyEvent, Overlay, PlayView, Readout, Rgb, Sheet};

pub struct StudyView<'a> {
    /// Its title is the heading.
    pub play: PlayView<'a>,
    pub text: String,
    /// What came of the last try, and whether that is glad.
    pub remark: Option<(String, bool)>,
    /// The keys that the text calls for.
    pub keys: Vec<Hint>,
    pub buttons: Vec<Button>,
    /// There are some only while the board is being edited.
    pub brushes: Vec<(Rgb, Button)>,
}

impl StudyView<'_> {
    /// The pointer is down on a cell, having come down there or been dragged there.
    pub fn paint(x: i8, y: i8, is_first: bool) -> Command {
        Command(Do::Tool(if is_first { Tool::Touch(x, y) } else { Tool::Stroke(x, y) }))
    }
}

fn figure(label: &'static str, value: impl ToString) -> Readout {
    Readout { label, value: value.to_string(), note: None, bar: None }
}

fn place_of(puzzle: &Puzzle) -> usize {
    Puzzle::all().position(|other| other.id == puzzle.id).unwrap_or(0)
}

impl Study {
    pub(crate) fn buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        let control =
            |label, control| Button::new(label, Do::Control(control)).keyed(legend.key(control));
        let tool =
            |label, tool, key: &str| Button::new(label, Do::Tool(tool)).keyed(Some(key.into()));
        match &self.task {
            Task::Practice(_) if self.editor.is_some() => vec![
                control("Undo", Control::Undo),
                tool("Clear", Tool::ClearBoard, "C"),
                control("Done", Control::Edit),
            ],
            Task::Practice(practice) => {
                let pages =
                    [tool("Previous", Tool::Page(-1), "−"), tool("Next page", Tool::Page(1), "+")];
                let has_pages = practice.page().is_some_and(|(_, pages, _)| pages > 1);
                [
                    control("Undo", Control::Undo),
                    control("Redo", Control::Redo),
                    control("Hint", Control::Hint),
                    control("Edit", Control::Edit),
                    Button::new("Tools", Do::OpenTools).keyed(Some("Tab".into())),
                ]
                .into_iter()
                .chain(pages.into_iter().filter(|_| has_pages))
                .chain([control("Quit", Control::Quit)])
                .collect()
            }
            Task::Drill(_) => {
                vec![control("Restart", Control::Restart), control("Quit", Control::Quit)]
            }
            Task::Lesson(_) if self.is_settled() => {
                vec![Button::new("Choose a game", Do::Control(Control::Quit))]
            }
            Task::Lesson(_) => vec![control("Skip the lesson", Control::Quit)],
            Task::Puzzle(attempt) => {
                let place = place_of(attempt.puzzle());
                let is_won = attempt.standing() == Standing::Solved && !attempt.is_watching();
                let has_next = is_won && place + 1 < Puzzle::all().count();
                // The solution is a second press away, so that a hint is tried first.
                let help = match self.shows_hint {
                    true => Button::new("Solution", Do::Puzzle(place, true))
                        .keyed(legend.key(Control::Hint)),
                    false => control("Hint", Control::Hint),
                };
                [
                    has_next.then(|| Button::new("Next", Do::Puzzle(place + 1, false))),
                    Some(control(
                        if attempt.is_watching() { "Your turn" } else { "Try again" },
                        Control::Restart,
                    )),
                    (!is_won).then_some(help),
                    Some(control("Puzzles", Control::Quit)),
                ]
                .into_iter()
                .flatten()
                .collect()
            }
        }
    }

    pub(crate) fn activity(&self) -> Activity {
        match self.task {
            Task::Practice(_) => Activity::Practice,
            Task::Drill(_) => Activity::Drill,
            Task::Puzzle(_) => Activity::Puzzles,
            Task::Lesson(_) => Activity::Lesson,
        }
    }

    /// What starts it afresh.
    pub(crate) fn restart(&self) -> Do {
        match &self.task {
            Task::Practice(_) => Do::Tool(Tool::Restart),
            Task::Puzzle(attempt) => Do::Puzzle(place_of(attempt.puzzle()), false),
            Task::Drill(_) => Do::Enter,
            Task::Lesson(_) => Do::Lesson,
        }
    }

    pub(crate) fn hint(&self) -> Do {
        match &self.task {
            Task::Puzzle(attempt) if self.shows_hint => {
                Do::Puzzle(place_of(attempt.puzzle()), true)
            }
            _ => Do::Tool(Tool::Hint),
        }
    }

    /// For a key that moves no piece.
    pub(crate) fn command_for(&self, event: &KeyEvent) -> Option<Do> {
        let digit = event.typed().and_then(|typed| typed.to_digit(10));
        Some(Do::Tool(match (self.editor.is_some(), event.nav(), digit) {
            (true, Some(nav @ (Nav::Left | Nav::Right)), _) => Tool::Cursor(nav.step(), 0),
            (true, Some(nav @ (Nav::Up | Nav::Down)), _) => Tool::Cursor(0, -nav.step()),
            (true, Some(Nav::Accept | Nav::Erase), _) => Tool::Flip,
            (true, Some(Nav::Back), _) => Tool::Edit,
            (true, Some(nav), _) => Tool::NextBrush(nav.step()),
            (true, ..) if event.typed() == Some('c') => Tool::ClearBoard,
            (true, _, Some(digit @ 1..)) => Tool::Brush(digit as usize - 1),
            (false, Some(nav @ (Nav::Less | Nav::More)), _) if !event.key.is_pad() => {
                Tool::Page(nav.step())
            }
            (false, Some(Nav::Next), _) => return self.practice().map(|_| Do::OpenTools),
            _ => return None,
        }))
    }

    pub(crate) fn view<'a>(
        &self,
        mut play: PlayView<'a>,
        legend: &Legend<'_>,
        focus: usize,
    ) -> StudyView<'a> {
        let outline = self.exercise().outline().filter(|_| self.editor.is_none());
        play.scene.overlays.extend(outline.map(|it| Overlay::Target(it.piece, it.cells)));
        (play.scene.hidden, play.left, play.right) = (false, Vec::new(), Vec::new());
        let buttons =
            Button::focus(self.buttons(legend), if self.is_settled() { focus } else { usize::MAX });
        let mut view = StudyView {
            play,
            text: String::new(),
            remark: None,
            keys: Vec::new(),
            buttons,
            brushes: Vec::new(),
        };
        match &self.task {
            Task::Practice(practice) => self.of_practice(practice, &mut view),
            Task::Drill(drill) => of_drill(drill, &mut view),
            Task::Puzzle(attempt) => self.of_puzzle(attempt, &mut view),
            Task::Lesson(lesson) => of_lesson(lesson, legend, &mut view),
        }
        view
    }

    fn of_practice(&self, practice: &Practice, view: &mut StudyView<'_>) {
        let game = self.game();
        view.play.title = "Practice".into();
        view.play.left =
            vec![figure("Lines", game.stats().lines), figure("Attack", game.stats().attack)];
        view.text = match practice.page() {
            Some((index, pages, page)) => {
                format!("Page {} of {pages}. {}", index + 1, tamed(page.comment(), 110))
            }
            None => "Take your time. Every move can be taken back.".into(),
        };
        view.remark = match self.exercise().outline() {
            _ if game.ending().is_some() => {
                Some(("Topped out. Undo, or edit the board.".into(), false))
            }
            _ if practice.is_thinking() => Some(("Thinking...".into(), true)),
            Some(hint) if hint.via_hold => {
                Some((format!("Hold, and place the {} on the outline.", hint.piece), true))
            }
            _ => None,
        };
        let Some(editor) = self.editor else { return };
        let style = view.play.scene.style;
        let brush = |(index, brush): (usize, Brush)| {
            let (colour, name) = match brush {
                Brush::Colour(piece) => (style.colour_of(piece), piece.to_string()),
                _ => (style.theme.rubble, "X".into()),
            };
            (
                colour,
                Button {
                    lit: index == editor.brush,
                    ..Button::new(&name, Do::Tool(Tool::Brush(index)))
                },
            )
        };
        view.brushes = BRUSHES.into_iter().enumerate().map(brush).collect();
        view.text = "Press a cell to fill or empty it. Every row keeps one gap.".into();
        view.play.scene.ghost = false;
        view.play.scene.overlays.push(Overlay::Cursor(editor.cursor.0, editor.cursor.1));
        view.play.hints =
            [("↑ ↓ ← →", "move"), ("Space", "fill or empty"), ("1–8", "colour"), ("Esc", "done")]
                .map(|(keys, label)| Hint::new(keys, label))
                .into();
        (view.remark, view.play.touch_pad) = (None, None);
    }

    fn of_puzzle(&self, attempt: &Attempt, view: &mut StudyView<'_>) {
        let puzzle = attempt.puzzle();
        (view.play.title, view.text) = (puzzle.title.into(), puzzle.goal());
        view.play.left = vec![figure("Puzzle", place_of(puzzle) + 1)];
        view.remark = match attempt.standing() {
            _ if attempt.is_watching() => Some((format!("The solution. {}", puzzle.hint), true)),
            Standing::Solved => Some(("Solved!".into(), true)),
            Standing::Failed(why) if self.shows_hint => {
                Some((format!("{why} {}", puzzle.hint), false))
            }
            Standing::Failed(why) => Some((why, false)),
            Standing::Going => self.shows_hint.then(|| (puzzle.hint.into(), true)),
        };
    }

    /// The rest of practice's tools.
    pub(crate) fn tools(&self) -> Sheet {
        let gravity = self.practice().map_or(0, Practice::gravity);
        let step = |way, may: bool| may.then_some(Command(Do::Tool(Tool::Gravity(way))));
        Sheet {
            title: "Tools".into(),
            dial: Some(Dial {
                label: "Gravity".into(),
                value: if gravity == 0 { "none".into() } else { format!("level {gravity}") },
                less: step(-1, gravity > 0),
                more: step(1, gravity < Practice::MOST_GRAVITY),
            }),
            buttons: vec![
                Button::new("Choose the pieces", Do::Ask(Question::Queue)),
                Button::new("Paste a fumen", Do::Ask(Question::Fumen)),
                Button::new("Copy as a fumen", Do::CopyFumen),
                Button::new("Close", Do::Close).keyed(Some("Esc".into())),
            ],
            ..Sheet::default()
        }
    }
}

fn of_drill(drill: &Drill, view: &mut StudyView<'_>) {
    view.play.title = "Finesse".into();
    view.text = format!(
        "Drop the piece on the outline, in the fewest presses. There are {} places.",
        drill.targets()
    );
    view.play.left = vec![
        figure("Clean", drill.clean()),
        figure("Tries", drill.tries()),
        figure("Streak", drill.streak()),
    ];
    view.remark = drill.advice().map(|advice| (advice.into(), false));
}

fn of_lesson(lesson: &Lesson, legend: &Legend<'_>, view: &mut StudyView<'_>) {
    let Some((index, step)) = lesson.step() else {
        view.play.title = "That is all".into();
        view.text = "In a game the pieces fall by themselves, faster as you clear rows. Marathon is a good start.".into();
        return;
    };
    view.play.title = format!("Lesson, {} of {}", index + 1, Lesson::STEPS.len());
    view.text = step.text.into();
    view.keys = step.actions.iter().filter_map(|&action| legend.how_to(action)).collect();
    view.remark = lesson
        .was_right()
        .map(|right| (if right { "Good." } else { "Not there. Once more." }.into(), right));
}
