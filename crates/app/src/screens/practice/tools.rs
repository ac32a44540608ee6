//! The dialog with the rest of practice's tools, and the two prompts that it opens.

use fourfall_coach::{Fumen, Position, Practice};
use fourfall_engine::{Mode, Piece};
use fourfall_words::coach::fumen_error;
use fourfall_words::{capitalised, tr};

use super::commands::PracticeCommand;
use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::screens::clip::pictures::picture_button;
use crate::screens::parts::Focus;
use crate::screens::prompt::{Prompt, PromptText, copy};
use crate::services::Services;
use crate::view::{Button, DialogView, Stepper};

/// In bytes.
const LONGEST_FUMEN: usize = 100_000;

#[derive(Debug, PartialEq)]
enum AskFor {
    Pieces,
    Fumen,
}

impl CommandType for AskFor {}

pub(super) struct ToolsDialog {
    gravity: u32,
    focus: Focus,
}

impl ToolsDialog {
    pub(super) fn new(gravity: u32) -> Self {
        Self { gravity, focus: Focus::default() }
    }

    fn gravity_stepper(&self) -> Stepper {
        let value = match self.gravity {
            0 => tr!(tools_no_gravity).into(),
            level => tr!(tools_gravity_level, level = level),
        };
        let set = |level| PracticeCommand::SetGravity(level).command();
        Stepper {
            less: self.gravity.checked_sub(1).map(set),
            more: (self.gravity < Practice::MOST_GRAVITY).then(|| set(self.gravity + 1)),
            ..Stepper::new(tr!(tools_gravity), value)
        }
    }
}

fn buttons() -> Vec<Button> {
    vec![
        Button::new(tr!(pieces_title), AskFor::Pieces),
        Button::new(tr!(paste_fumen_title), AskFor::Fumen),
        Button::new(tr!(tools_copy_fumen), PracticeCommand::CopyFumen),
        Button::new(tr!(share_puzzle_title), PracticeCommand::SharePuzzle),
        Button::new(tr!(garbage_title), PracticeCommand::OpenGarbage),
        picture_button(PracticeCommand::SavePicture),
        Button::close(),
    ]
}

impl Screen for ToolsDialog {
    fn describe(&self, _: &Services) -> Description<'_> {
        Description::Dialog(DialogView {
            title: tr!(tools_title).into(),
            stepper: Some(self.gravity_stepper()),
            buttons: self.focus.mark(buttons()),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        match press.nav()? {
            Nav::Back => Some(Close.command()),
            Nav::Less | Nav::Left => self.gravity_stepper().less,
            Nav::More | Nav::Right => self.gravity_stepper().more,
            nav => self.focus.navigate(&buttons(), nav),
        }
    }

    fn run(&mut self, command: &Command, _: &mut Services) -> Transition {
        // The board takes this command too.
        if let Some(&PracticeCommand::SetGravity(level)) = command.get() {
            self.gravity = level;
        }
        match command.get() {
            Some(AskFor::Pieces) => Transition::open(ask_for_pieces()),
            Some(AskFor::Fumen) => Transition::open(ask_for_fumen()),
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

fn ask_for_pieces() -> Prompt {
    let words =
        PromptText { title: tr!(pieces_title), about: tr!(pieces_text), submit: tr!(pieces_deal) };
    Prompt::new(words, |line, _| Ok(Transition::CloseAnd(read_pieces(line)?.command())))
}

fn ask_for_fumen() -> Prompt {
    let (title, about) = (tr!(paste_fumen_title), tr!(paste_fumen_text));
    let words = PromptText { title, about, submit: tr!(button_open) };
    Prompt::new(words, |line, _| Ok(Transition::CloseAnd(read_fumen(line)?.command())))
        .with_limit(LONGEST_FUMEN)
}

/// Takes `TIOL`, or `[S]TIOL` with a piece for hold.
fn read_pieces(line: &str) -> Result<PracticeCommand, String> {
    let bracketed = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let (hold, queue) = bracketed.unwrap_or(("", line));
    let hold = match read_letters(hold)?[..] {
        [] => None,
        [piece] => Some(piece),
        _ => return Err(tr!(pieces_hold_takes_one).into()),
    };
    let queue: String = read_letters(queue)?.into_iter().map(Piece::letter).collect();
    if queue.is_empty() && bracketed.is_none() {
        return Err(tr!(pieces_missing).into());
    }
    Ok(PracticeCommand::Deal { hold, queue })
}

/// Spaces and commas between the letters are skipped.
fn read_letters(letters: &str) -> Result<Vec<Piece>, String> {
    let mut pieces = Vec::new();
    for letter in letters.chars() {
        let Ok(piece) = Mode::MARATHON.parse_queue(&letter.to_string()) else {
            return Err(tr!(pieces_unknown_letter, letter = letter.to_string()));
        };
        pieces.extend(piece);
    }
    Ok(pieces)
}

pub(super) fn read_fumen(text: &str) -> Result<PracticeCommand, String> {
    Fumen::decode(text)
        .map(PracticeCommand::LoadFumen)
        .map_err(|why| capitalised(&fumen_error(&why)))
}

pub(crate) fn copy_fumen(position: &Position, services: &mut Services) -> Transition {
    match position.fumen() {
        Ok(fumen) => copy(fumen, services),
        Err(why) => {
            services.notify(tr!(cannot_copy_fumen, cause = fumen_error(&why)));
            Transition::Stay
        }
    }
}
