//! The dialogs that lie over a screen.

use std::sync::Arc;

use fourfall_engine::{Goal, Mode};

use super::{Legend, Prompt};
use crate::command::Do;
use crate::entry::Entry;
use crate::input::Control;
use crate::style::Look;
use crate::text::counted;
use crate::{Backup, Button, Dial, Front, Hint};

/// A dialog as it is to be drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub title: String,
    pub keys: Vec<Hint>,
    pub paragraphs: Vec<String>,
    pub dial: Option<Dial>,
    /// A line that is being typed.
    pub field: Option<String>,
    /// Whether that line is only there to be read.
    pub is_fixed: bool,
    /// Why that was refused.
    pub trouble: Option<String>,
    /// Unless the dialog is wide, more than two go one above the other.
    pub buttons: Vec<Button>,
}

impl Sheet {
    pub fn is_wide(&self) -> bool {
        !self.keys.is_empty() || self.paragraphs.len() > 1 || self.field.is_some()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Topic {
    /// With the reason, if the player did not ask for it.
    Pause(Option<&'static str>),
    Help,
    /// With whether the game could be continued.
    AskQuit(bool),
    AskRestart,
    AskExit,
    /// With the game, in words.
    AskDelete(String),
    /// A room, in the middle of a match.
    AskLeave,
    /// What is wrong in the settings file.
    Problems(Vec<String>),
    /// With whether it has settings that could be taken.
    AskImport(Arc<Backup>, bool),
    Prompt(Prompt),
    /// Those of the practice board.
    Tools,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dialog {
    pub(crate) topic: Topic,
    pub(crate) focus: usize,
}

const MOST_PROBLEMS: usize = 4;

const STRIKES_NOTE: &str = "This terminal does not report key releases, so a held key moves at \
    its own repeat rate. Shift+← and Shift+→ go to the wall.";

impl Topic {
    /// What Y does, if this is a question.
    pub(crate) fn yes(&self) -> Option<Do> {
        match self {
            Self::AskQuit(_) => Some(Do::Leave),
            Self::AskDelete(_) => Some(Do::Delete),
            Self::AskRestart => Some(Do::Again),
            Self::AskExit => Some(Do::Exit),
            Self::AskLeave => Some(Do::Home),
            _ => None,
        }
    }
}

impl Dialog {
    /// A question starts on "No", so that a stray Enter or Space costs nothing.
    pub(crate) fn new(topic: Topic) -> Self {
        Self { focus: usize::from(topic.yes().is_some()), topic }
    }

    pub(crate) fn sheet(
        &self,
        mode: Mode,
        about: Entry,
        legend: &Legend<'_>,
        front: Front,
    ) -> Sheet {
        let sheet = |title: &str, paragraphs: &[&str]| Sheet {
            title: title.into(),
            paragraphs: paragraphs.iter().map(|&text| text.into()).collect(),
            ..Sheet::default()
        };
        let sheet = match &self.topic {
            Topic::Prompt(prompt) => return prompt.sheet(front),
            Topic::Tools => Sheet::default(),
            Topic::Pause(reason) => sheet("Paused", reason.as_slice()),
            Topic::AskDelete(game) => {
                sheet("Delete this game?", &[&format!("{game}. Its replay goes for good.")])
            }
            Topic::AskQuit(true) => sheet("Quit this game?", &["You can continue it later."]),
            Topic::AskQuit(false) => sheet("Quit this game?", &["It will not be kept."]),
            Topic::AskRestart => sheet("Start again?", &["This game will be given up."]),
            Topic::AskLeave => {
                sheet("Leave the room?", &["The match goes on meanwhile, and leaving gives it up."])
            }
            Topic::AskExit => sheet("Quit fourfall?", &[]),
            Topic::AskImport(backup, _) => {
                let games = counted(backup.game_count(), "game");
                sheet("Import this backup?", &[&format!("It has {games}. Yours all stay.")])
            }
            Topic::Help => {
                let words = about.words();
                let title = match about {
                    Entry::Mode(_) => format!("How to play {}", words.title),
                    Entry::Activity(_) => format!("Help: {}", words.title),
                };
                let order = if legend.is_for_two() {
                    " Player 1 has the first key of each pair."
                } else {
                    ""
                };
                let about = format!("{}. {}{order}", words.summary, words.about);
                let note = (front == Front::Terminal { releases: false }).then_some(STRIKES_NOTE);
                let paragraphs: Vec<_> = [about.as_str()].into_iter().chain(note).collect();

                Sheet { keys: legend.table(), ..sheet(&title, &paragraphs) }
            }
            Topic::Problems(problems) => {
                let mut paragraphs: Vec<_> = problems.iter().take(MOST_PROBLEMS).cloned().collect();
                if problems.len() > MOST_PROBLEMS {
                    paragraphs.push(format!("And {} more.", problems.len() - MOST_PROBLEMS));
                }
                paragraphs.push(
                    "Defaults stand in for what is wrong. The file is as you left it.".into(),
                );
                Sheet { paragraphs, ..sheet("Check settings.toml", &[]) }
            }
        };
        Sheet { buttons: Button::focus(self.buttons(mode, legend), self.focus), ..sheet }
    }

    fn buttons(&self, mode: Mode, legend: &Legend<'_>) -> Vec<Button> {
        let keyed = |label, command, key: &str| Button::new(label, command).keyed(Some(key.into()));
        let control =
            |label, control| Button::new(label, Do::Control(control)).keyed(legend.key(control));
        match (&self.topic, self.topic.yes()) {
            (&Topic::AskQuit(can_go_on), Some(yes))
                if can_go_on || legend.rules.goal() == Goal::Endless =>
            {
                let for_good =
                    if legend.rules.goal() == Goal::Endless { "Finish it" } else { "Give it up" };
                vec![
                    keyed("Yes", yes, "Y"),
                    keyed("No", Do::Close, "N"),
                    keyed(for_good, Do::GiveUp, "G"),
                ]
            }
            (_, Some(yes)) => vec![keyed("Yes", yes, "Y"), keyed("No", Do::Close, "N")],
            (Topic::Pause(_), _) => {
                let has_colour = Look::of(mode).keys.iter().any(|key| key.1 == Control::Colour);
                let buttons = [
                    Some(control("Resume", Control::Pause)),
                    Some(control("Restart", Control::Restart)),
                    legend.key(Control::Edit).map(|_| Button::new("Tools", Do::OpenTools)),
                    Some(Button::new("Settings", Do::OpenSettings)),
                    (has_colour && legend.touch.is_some())
                        .then(|| control("Colour", Control::Colour)),
                    Some(control("Help", Control::Help)),
                    Some(control("Quit", Control::Quit)),
                ];
                buttons.into_iter().flatten().collect()
            }
            (Topic::AskImport(_, has_settings), _) => {
                let all = has_settings.then(|| Button::new("Games and settings", Do::Import(true)));
                let rest =
                    [Button::new("Games only", Do::Import(false)), keyed("No", Do::Close, "Esc")];
                all.into_iter().chain(rest).collect()
            }
            _ => vec![keyed("Close", Do::Close, "Esc")],
        }
    }
}
