//! A dialog with a line to type or paste in.

use fourfall_words::{safe_chars, tr};

use super::pad_keyboard::{PadKey, PadKeyboard};
use crate::command::{Close, Command, CommandType};
use crate::front::Front;
use crate::input::{Key, Nav, PadButton};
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
    composing: String,
    error: Option<String>,
    keyboard: PadKeyboard,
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
            composing: String::new(),
            error: None,
            keyboard: PadKeyboard::new(),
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

    fn buttons(&self, services: &Services) -> Vec<Button> {
        let mut buttons =
            vec![Button::new(self.words.submit, PromptCommand::Submit).key(tr!(key_enter))];
        // A page and a terminal have their own ways to paste.
        if services.front == Front::Window {
            buttons.push(Button::new(tr!(button_paste), PromptCommand::Paste));
        }
        buttons.push(Button::new(tr!(button_cancel), Close).key(tr!(key_escape)));
        Focus::default().mark(buttons)
    }

    /// The last row of the keyboard on the screen.
    fn gamepad_buttons(&self) -> Vec<Button> {
        vec![
            Button::new(tr!(keyboard_capitals), PadKey::Capitals),
            Button::new(tr!(key_space), PadKey::Type(' ')),
            Button::new(tr!(keyboard_erase), PadKey::Erase),
            Button::new(self.words.submit, PromptCommand::Submit),
            Button::new(tr!(button_cancel), Close),
        ]
    }

    fn gamepad_key(&mut self, press: &KeyPress) -> Option<Command> {
        if press.key() == Key::Pad(PadButton::Start) {
            return Some(PromptCommand::Submit.command());
        }
        match press.nav()? {
            Nav::Back => Some(Close.command()),
            nav => self.keyboard.navigate(self.gamepad_buttons(), nav),
        }
    }

    fn press_pad_key(&mut self, key: PadKey) {
        match key {
            PadKey::Type(letter) => self.add(&String::from(letter)),
            PadKey::Capitals => self.keyboard.has_capitals = !self.keyboard.has_capitals,
            PadKey::Erase => {
                self.line.pop();
            }
        }
    }
}

impl Screen for Prompt {
    fn describe(&self, services: &Services) -> Description<'_> {
        let mut keyboard = Vec::new();
        if services.input.by_gamepad {
            keyboard = self.keyboard.rows(self.gamepad_buttons());
        }
        let buttons = keyboard.pop().unwrap_or_else(|| self.buttons(services));
        Description::Dialog(DialogView {
            title: self.words.title.into(),
            paragraphs: vec![self.words.about.into()],
            field: Some(TextField {
                text: self.line.clone(),
                composing: self.composing.clone(),
                is_read_only: false,
            }),
            error: self.error.clone(),
            keyboard,
            buttons,
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        if press.key().is_pad() {
            return self.gamepad_key(press);
        }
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
        if let Some(&key) = command.get() {
            self.press_pad_key(key);
            return Transition::Stay;
        }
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
            Event::Typed(text) => self.add(text),
            Event::Composing(text) => self.composing = safe_chars(text).collect(),
            Event::TextReplaced(text) => {
                self.line.clear();
                self.add(text);
            }
            _ => {}
        }
        Transition::Stay
    }
}
