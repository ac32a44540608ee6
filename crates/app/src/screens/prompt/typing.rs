//! A dialog with a line to type or paste in.

use fourfall_words::{safe_chars, tr};

use crate::command::{Close, Command, CommandType};
use crate::front::Front;
use crate::input::{Key, Nav};
use crate::request::Clipboard;
use crate::screen::{Description, Event, KeyMode, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::parts::Focus;
use crate::services::Services;
use crate::view::{Button, DialogView, TextField};

const DEFAULT_LIMIT: usize = 1_000;

pub(crate) struct PromptText {
    pub(crate) title: &'static str,
    pub(crate) about: &'static str,
    /// The label of the button that takes the line.
    pub(crate) submit: &'static str,
}

/// Acts on the trimmed line, or says why it is refused. A refused line stays in the dialog.
type Submit = dyn Fn(&str, &mut Services) -> Result<Transition, String>;

#[derive(Debug, PartialEq)]
enum PromptCommand {
    Submit,
    Paste,
}

impl CommandType for PromptCommand {}

pub(crate) struct Prompt {
    words: PromptText,
    submit: Box<Submit>,
    /// In bytes.
    limit: usize,
    line: String,
    error: Option<String>,
}

impl Prompt {
    pub(crate) fn new(
        words: PromptText,
        submit: impl Fn(&str, &mut Services) -> Result<Transition, String> + 'static,
    ) -> Self {
        Self {
            words,
            submit: Box::new(submit),
            limit: DEFAULT_LIMIT,
            line: String::new(),
            error: None,
        }
    }

    pub(crate) fn with_limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    pub(crate) fn with_line(mut self, line: &str) -> Self {
        self.add(line);
        self
    }

    /// For a line that was refused only after the dialog had closed.
    pub(crate) fn with_error(self, error: String) -> Self {
        Self { error: Some(error), ..self }
    }

    /// A line break, as a paste may bring, becomes a space.
    fn add(&mut self, text: &str) {
        if self.line.len() + text.len() > self.limit {
            self.error = Some(tr!(prompt_too_long, limit = self.limit));
        } else {
            self.error = None;
            self.line.extend(safe_chars(text));
        }
    }
}

impl Screen for Prompt {
    fn describe(&self, services: &Services) -> Description<'_> {
        let mut buttons =
            vec![Button::new(self.words.submit, PromptCommand::Submit).key(tr!(key_enter))];
        // A page and a terminal have their own ways to paste.
        if services.front == Front::Window {
            buttons.push(Button::new(tr!(button_paste), PromptCommand::Paste));
        }
        buttons.push(Button::new(tr!(button_cancel), Close).key(tr!(key_escape)));
        Description::Dialog(DialogView {
            title: self.words.title.into(),
            paragraphs: vec![self.words.about.into()],
            field: Some(TextField { text: self.line.clone(), is_read_only: false }),
            error: self.error.clone(),
            buttons: Focus::default().mark(buttons),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        match (press.key(), press.nav()) {
            (Key::Space, _) => self.add(" "),
            (_, Some(Nav::Accept)) => return Some(PromptCommand::Submit.command()),
            (_, Some(Nav::Back)) => return Some(Close.command()),
            (Key::Delete, _) => self.line.clear(),
            (_, Some(Nav::Erase)) => {
                self.line.pop();
            }
            _ => self.add(&String::from_iter(press.event.text)),
        }
        None
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        match command.get() {
            Some(PromptCommand::Submit) => match (self.submit)(self.line.trim(), services) {
                Ok(transition) => return transition,
                Err(why) => self.error = Some(why),
            },
            Some(PromptCommand::Paste) => services.clipboard = Some(Clipboard::Paste),
            None => return Transition::Pass,
        }
        Transition::Stay
    }

    /// Cancel is the way to drop the line.
    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn needs(&self, _: &Services) -> Needs {
        Needs { key_mode: KeyMode::Text, ..Needs::default() }
    }

    fn on_event(&mut self, event: &Event<'_>, _: &mut Services) -> Transition {
        match event {
            Event::Pasted(text) => self.add(text.trim()),
            Event::TextReplaced(text) => {
                self.line.clear();
                self.add(text);
            }
            _ => {}
        }
        Transition::Stay
    }
}
