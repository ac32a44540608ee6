//! Lines of text: asking for them, and the clipboard.

use super::{App, Layer};
use crate::entry::Activity;
use crate::screens::{Dialog, Prompt, Question, Topic};
use crate::{Clipboard, Ms};

impl App {
    /// Whether a dialog has a line to type in.
    pub fn is_typing(&self) -> bool {
        matches!(self.top_topic(), Some(Topic::Prompt(_)))
    }

    /// Adds to that line.
    pub fn paste(&mut self, now: Ms, text: &str) {
        self.tick(now);
        if let Some(prompt) = self.prompt() {
            prompt.add(text.trim());
        }
    }

    /// Replaces that line, for a front end that has a text field of its own.
    pub fn set_text(&mut self, text: &str) {
        if let Some(prompt) = self.prompt() {
            *prompt = Prompt::new(prompt.question, text);
        }
    }

    pub fn ask_to_paste(&mut self) {
        self.clipboard = Some(Clipboard::Paste);
    }

    pub fn take_clipboard(&mut self) -> Option<Clipboard> {
        self.clipboard.take()
    }

    pub(super) fn prompt(&mut self) -> Option<&mut Prompt> {
        match self.layers.last_mut()? {
            Layer::Dialog(Dialog { topic: Topic::Prompt(prompt), .. }) => Some(prompt),
            _ => None,
        }
    }

    pub(super) fn open_prompt(&mut self, question: Question) {
        let text = match question {
            Question::Program => self.choices.program.clone(),
        };
        self.open(Topic::Prompt(Prompt::new(question, &text)));
    }

    /// A refused answer stays in its dialog, with the reason.
    pub(super) fn answer(&mut self) {
        let Some(Prompt { question, text, .. }) = self.prompt().cloned() else { return };
        let outcome = match (question, text.trim()) {
            (Question::Program, "") => Err("Type a command first.".to_owned()),
            (Question::Program, command) => {
                self.choices.program = command.into();
                self.start_match(Activity::Program);
                Ok(())
            }
        };
        if let (Err(why), Some(prompt)) = (outcome, self.prompt()) {
            prompt.trouble = Some(why);
        }
    }
}
