//! Practice as a task of the study screen.

use fourfall_coach::{Exercise, Fumen, KickTable, Position, Practice};
use fourfall_engine::Piece;
use fourfall_words::{sanitized, tr};

use super::advice::Advice;
use super::commands::PracticeCommand;
use super::editor::Editor;
use super::garbage::GarbageDialog;
use super::share_puzzle::SharePuzzleDialog;
use super::tools::{ToolsDialog, copy_fumen, read_fumen};
use crate::command::{Command, CommandType};
use crate::entry::Activity;
use crate::input::{Control, Nav};
use crate::screen::{KeyPress, Loss, Screen, Transition};
use crate::screens::clip::pictures::position_picture;
use crate::screens::study::{StudyScreen, Task, TaskAnswer};
use crate::services::{Legend, Services};
use crate::settings::Kicks;
use crate::view::{Button, Message, Readout, StudyView};

/// With this many pieces placed, leaving asks first.
const PIECES_WORTH_ASKING: u32 = 10;
/// The most characters shown of a fumen's comment.
const LONGEST_COMMENT: usize = 110;

/// An empty board, or a fumen's.
pub(crate) fn new(fumen: Option<Fumen>, services: &mut Services) -> impl Screen + use<> {
    let kicks = match services.settings.kicks {
        Kicks::Srs => KickTable::Srs,
        Kicks::SrsPlus => KickTable::SrsPlus,
    };
    let mut practice = Practice::new(services.settings.handling, kicks, services.next_seed());
    if let Some(fumen) = fumen {
        practice.load(fumen);
    }
    StudyScreen::new(PracticeTask::new(practice), services)
}

pub(crate) fn from_position(position: &Position, services: &mut Services) -> impl Screen + use<> {
    let practice =
        Practice::from_position(position, services.settings.handling, services.next_seed());
    StudyScreen::new(PracticeTask::new(practice), services)
}

struct PracticeTask {
    practice: Practice,
    advice: Advice,
    /// While the board is being edited.
    editor: Option<Editor>,
    /// Whether the player has drawn on it, chosen its pieces or pasted a fumen.
    has_been_edited: bool,
}

impl PracticeTask {
    fn new(practice: Practice) -> Self {
        Self { practice, advice: Advice::default(), editor: None, has_been_edited: false }
    }

    fn run_shortcut(&mut self, control: Control, services: &mut Services) -> TaskAnswer {
        match control {
            Control::Undo => self.practice.undo(),
            Control::Redo => self.practice.redo(),
            Control::Edit => {
                self.has_been_edited = true;
                self.editor = if self.editor.is_some() { None } else { Some(Editor::default()) };
            }
            Control::Hint => {
                self.advice.ask_for_hint(&self.practice, services);
                return Transition::Stay.into();
            }
            Control::Restart => {
                self.practice.restart();
                return TaskAnswer::BoardReplaced;
            }
            _ => return Transition::Pass.into(),
        }
        TaskAnswer::BoardChanged
    }

    fn run_own(&mut self, command: &PracticeCommand, services: &mut Services) -> TaskAnswer {
        let practice = &mut self.practice;
        match command {
            PracticeCommand::OpenTools => {
                Transition::open(ToolsDialog::new(practice.gravity())).into()
            }
            PracticeCommand::CopyFumen => copy_fumen(&practice.position(), services).into(),
            PracticeCommand::SavePicture => {
                position_picture(tr!(card_practice).into(), practice.game(), services).into()
            }
            PracticeCommand::SharePuzzle => {
                Transition::open(SharePuzzleDialog::new(practice.position())).into()
            }
            PracticeCommand::TurnPage(step) => {
                if let Some((index, ..)) = practice.page()
                    && let Some(next) = index.checked_add_signed((*step).into())
                {
                    practice.show_page(next);
                }
                TaskAnswer::BoardChanged
            }
            PracticeCommand::SetGravity(level) => {
                practice.set_gravity(*level);
                TaskAnswer::BoardChanged
            }
            PracticeCommand::OpenGarbage => {
                Transition::open(GarbageDialog::new(practice.garbage())).into()
            }
            PracticeCommand::SetGarbage(garbage) => {
                practice.set_garbage(*garbage);
                TaskAnswer::BoardChanged
            }
            PracticeCommand::StopEditing => {
                self.editor = None;
                TaskAnswer::BoardChanged
            }
            PracticeCommand::LoadFumen(fumen) => {
                self.has_been_edited = true;
                practice.load(fumen.clone());
                TaskAnswer::BoardReplaced
            }
            PracticeCommand::Deal { hold, queue } => {
                self.has_been_edited = true;
                deal(practice, *hold, queue);
                TaskAnswer::BoardReplaced
            }
        }
    }
}

fn deal(practice: &mut Practice, hold: Option<Piece>, queue: &str) {
    if !queue.is_empty() {
        practice.set_queue(queue).expect("the prompt has checked the letters");
    }
    // Each change is a step of undo, so an unchanged hold is left alone.
    if practice.position().held() != hold {
        practice.set_hold(hold);
    }
}

fn tools_button() -> Button {
    Button::new(tr!(tools_title), PracticeCommand::OpenTools)
}

impl Task for PracticeTask {
    const ACTIVITY: Activity = Activity::Practice;
    const TOOLS: &[Control] = &Control::TOOLS;

    fn exercise(&self) -> &dyn Exercise {
        &self.practice
    }

    fn exercise_mut(&mut self) -> &mut dyn Exercise {
        &mut self.practice
    }

    fn describe(&self, view: &mut StudyView<'_>, legend: &Legend<'_>) {
        let stats = self.practice.game().stats();
        view.play.title = tr!(card_practice).into();
        view.play.left = vec![
            Readout::new(tr!(figure_lines), stats.lines.to_string()),
            Readout {
                short_label: tr!(figure_attack_short),
                ..Readout::new(tr!(figure_attack), stats.attack.to_string())
            },
        ];
        if let Some(editor) = &self.editor {
            return editor.describe(view, legend);
        }
        self.advice.show(view);
        if self.practice.game().ending().is_some() {
            view.feedback = Some(Message::bad(tr!(practice_topped_out)));
        }
        view.text = match self.practice.page() {
            Some((index, pages, page)) => {
                let comment = sanitized(page.comment(), LONGEST_COMMENT);
                tr!(practice_page, page = index + 1, pages = pages, comment = comment)
            }
            None => tr!(practice_text).into(),
        };
    }

    fn buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        if self.is_editing() {
            return Editor::buttons(legend);
        }
        let mut buttons = vec![
            legend.button(tr!(control_undo), Control::Undo),
            legend.button(tr!(control_redo), Control::Redo),
            legend.button(tr!(control_hint), Control::Hint),
            legend.button(tr!(practice_edit), Control::Edit),
            tools_button().key(tr!(key_tab)),
        ];
        if self.practice.page().is_some_and(|(_, pages, _)| pages > 1) {
            buttons.push(
                Button::new(tr!(practice_previous_page), PracticeCommand::TurnPage(-1)).key("−"),
            );
            buttons
                .push(Button::new(tr!(practice_next_page), PracticeCommand::TurnPage(1)).key("+"));
        }
        buttons.push(legend.button(tr!(control_quit), Control::Quit));
        buttons
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> TaskAnswer {
        if let Some(&control) = command.get() {
            return self.run_shortcut(control, services);
        }
        if let Some(own) = command.get() {
            return self.run_own(own, services);
        }
        match (&mut self.editor, command.get(), command.get()) {
            (Some(editor), Some(&edit), _) => editor.run(edit, &mut self.practice),
            (Some(editor), _, Some(&paint)) => editor.paint(paint, &mut self.practice),
            _ => return Transition::Pass.into(),
        }
        TaskAnswer::BoardChanged
    }

    fn key(&self, press: &KeyPress) -> Option<Command> {
        if let Some(editor) = &self.editor {
            return editor.key(press);
        }
        match press.nav()? {
            _ if press.shortcut.is_some() => None,
            nav @ (Nav::Less | Nav::More) if !press.key().is_pad() => {
                Some(PracticeCommand::TurnPage(nav.step()).command())
            }
            Nav::Next => Some(PracticeCommand::OpenTools.command()),
            _ => None,
        }
    }

    fn pasted(&self, text: &str, services: &mut Services) -> Option<Command> {
        match read_fumen(text) {
            Ok(load) => Some(load.command()),
            Err(why) => {
                services.notify(why);
                None
            }
        }
    }

    fn loss(&self) -> Option<Loss> {
        let pieces = self.practice.game().stats().pieces;
        (self.has_been_edited || pieces >= PIECES_WORTH_ASKING).then(|| Loss {
            question: tr!(quit_practice_question),
            consequence: Some(tr!(quit_game_not_kept)),
            is_permanent: true,
            alternative: None,
        })
    }

    fn is_editing(&self) -> bool {
        self.editor.is_some()
    }

    fn has_gravity(&self) -> bool {
        self.practice.gravity() > 0 || self.practice.garbage().rows_per_minute > 0
    }

    fn pause_button(&self) -> Option<Button> {
        Some(tools_button())
    }

    fn tick(&mut self, services: &mut Services) {
        self.advice.follow(&self.practice, services);
    }
}
