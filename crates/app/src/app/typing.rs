//! Lines of text: asking for them, and the clipboard.

use fourfall_coach::{Fumen, Practice};

use super::{App, LONG_NOTICE, Layer};
use crate::entry::Activity;
use crate::screens::{Dialog, Prompt, Question, Topic};
use crate::text::refusal;
use crate::{Clipboard, Ms};

impl App {
    /// Whether a dialog has a line to type in.
    pub fn is_typing(&self) -> bool {
        matches!(self.top_topic(), Some(Topic::Prompt(_)))
    }

    /// Adds to that line. On the practice board, it opens a fumen.
    pub fn paste(&mut self, now: Ms, text: &str) {
        self.catch_up(now);
        if let Some(prompt) = self.prompt() {
            prompt.add(text.trim());
        } else if self.layers.is_empty()
            && let Err(why) = self.arrange(|practice| load(practice, text))
        {
            self.tell(why, LONG_NOTICE);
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

    /// A page or a terminal may be refused the clipboard and never told, so the text is shown too.
    pub(super) fn copy(&mut self, text: String) {
        self.open(Topic::Prompt(Prompt::new(Question::Copied, &text)));
        self.clipboard = Some(Clipboard::Copy(text));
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
            Question::Server => self.online.server().map(ToString::to_string).unwrap_or_default(),
            Question::Name => self.online.name().map(ToString::to_string).unwrap_or_default(),
            _ => String::new(),
        };
        self.open(Topic::Prompt(Prompt::new(question, &text)));
    }

    /// A refused answer stays in its dialog, with the reason.
    pub(super) fn answer(&mut self) {
        let Some(Prompt { question, text, .. }) = self.prompt().cloned() else { return };
        let outcome = match (question, text.trim()) {
            (Question::Copied, _) => return self.perform(crate::command::Do::Close),
            (Question::Server | Question::Name | Question::Room(_), text) => {
                self.answer_online(question, text)
            }
            (Question::Fumen, text) => self.arrange(|practice| load(practice, text)),
            (Question::Queue, text) => self.arrange(|practice| deal(practice, text)),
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

fn load(practice: &mut Practice, text: &str) -> Result<(), String> {
    practice.load(Fumen::decode(text).map_err(refusal)?);
    Ok(())
}

/// Takes `TIOL`, or `[S]TIOL` with a piece for hold.
fn deal(practice: &mut Practice, text: &str) -> Result<(), String> {
    let (hold, queue) =
        text.strip_prefix('[').and_then(|rest| rest.split_once(']')).unwrap_or(("", text));
    let held = fourfall_engine::Mode::MARATHON.parse_queue(hold).map_err(refusal)?;
    if held.len() > 1 {
        return Err("Hold takes one piece.".into());
    }
    practice.set_queue(queue).map_err(refusal)?;
    if practice.position().held() != held.first().copied() {
        practice.set_hold(held.first().copied());
    }
    Ok(())
}
