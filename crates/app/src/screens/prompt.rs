//! A dialog with a line to type or paste in.

use crate::command::Do;
use crate::input::Nav;
use crate::{Button, Front, Key, KeyEvent, Sheet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Program,
    Queue,
    Fumen,
    Server,
    Name,
    /// With whether only to watch there.
    Room(bool),
    /// Not a question: this line has been copied, or is there to be.
    Copied,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Prompt {
    pub(crate) question: Question,
    pub(crate) text: String,
    /// Why the last answer was refused.
    pub(crate) trouble: Option<String>,
}

impl Question {
    /// Its title, its text and its button.
    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Program => [
                "Play against a program",
                "Type the command that starts it, such as: fourfall bot. Put quotes round a path \
                 with spaces.",
                "Play",
            ],
            Self::Server => [
                "Choose a server",
                "Type its address, or paste any link to it. The game contacts no other, and with none it contacts nothing.",
                "Use it",
            ],
            Self::Name => [
                "Your name",
                "Others on the server see it. Your new bests and daily games are posted under it. With no name, nothing is posted.",
                "Use it",
            ],
            Self::Room(false) => ["Join a room", "Type its code, or paste its link.", "Join"],
            Self::Room(true) => ["Watch a room", "Type its code, or paste its link.", "Watch"],
            Self::Queue => [
                "Choose the pieces",
                "Type their letters, such as TIOL. One in brackets goes in hold: [S]TIOL.",
                "Deal",
            ],
            Self::Fumen => {
                ["Paste a fumen", "Paste the string, or a whole link that has one.", "Open"]
            }
            Self::Copied => {
                ["Copied", "If it has not reached your clipboard, take it from here.", "Close"]
            }
        }
    }

    /// In bytes.
    fn longest(self) -> usize {
        if matches!(self, Self::Fumen | Self::Copied) { 100_000 } else { 1_000 }
    }
}

impl Prompt {
    pub(crate) fn new(question: Question, text: &str) -> Self {
        let mut prompt = Self { question, text: String::new(), trouble: None };
        prompt.add(text);
        prompt
    }

    /// A line break, as a paste may bring, is a space.
    pub(crate) fn add(&mut self, text: &str) {
        let longest = self.question.longest();
        self.trouble = (self.text.len() + text.len() > longest).then(|| {
            format!("That is past the limit of {} characters.", crate::text::number(longest as i64))
        });
        if self.trouble.is_none() {
            self.text.extend(crate::text::harmless(text));
        }
    }

    pub(crate) fn key(&mut self, event: &KeyEvent) -> Option<Do> {
        match (event.key, event.nav()) {
            (_, nav) if self.question == Question::Copied => {
                return nav.filter(|nav| !nav.repeats()).map(|_| Do::Close);
            }
            (Key::Space, _) => self.add(" "),
            (_, Some(Nav::Accept)) => return Some(Do::Answer),
            (_, Some(Nav::Back)) => return Some(Do::Close),
            (Key::Delete, _) => self.text.clear(),
            (_, Some(Nav::Erase)) => _ = self.text.pop(),
            _ => self.add(&String::from_iter(event.text)),
        }
        None
    }

    pub(super) fn sheet(&self, front: Front) -> Sheet {
        let [title, about, verb] = self.question.words();
        // A page and a terminal paste by themselves.
        let paste = (front == Front::Window).then(|| Button::new("Paste", Do::Paste));
        let is_fixed = self.question == Question::Copied;
        let buttons = [Button::new(verb, Do::Answer)
            .keyed(Some(if is_fixed { "Esc" } else { "Enter" }.into()))]
        .into_iter()
        .chain(paste)
        .chain([Button::new("Cancel", Do::Close).keyed(Some("Esc".into()))])
        .take(if is_fixed { 1 } else { 3 });
        Sheet {
            title: title.into(),
            paragraphs: vec![about.into()],
            field: Some(self.text.clone()),
            is_fixed,
            trouble: self.trouble.clone(),
            buttons: Button::focus(buttons.collect(), 0),
            ..Sheet::default()
        }
    }
}
