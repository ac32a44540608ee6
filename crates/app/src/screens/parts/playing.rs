//! The keys and needs of a screen that has a game in play, or one that has just ended.

use fourfall_engine::{Playback, Replay};
use fourfall_words::tr;

use super::focus::Focus;
use crate::clock::{Ms, Wake};
use crate::command::{Close, Command, CommandType};
use crate::input::{Control, Key, Nav};
use crate::play::Session;
use crate::screen::{KeyMode, KeyPress, Needs, Transition};
use crate::services::Legend;
use crate::view::Button;

/// How long input is ignored after a game ends.
pub(crate) const END_GUARD: Ms = 500;

const WATCH_LETTER: char = 'w';

/// Opens the replay of the game that has just ended.
#[derive(Debug, PartialEq)]
pub(crate) struct WatchReplay;

impl CommandType for WatchReplay {}

pub(crate) fn watch_button(legend: &Legend<'_>) -> Button {
    legend.letter_button(tr!(button_watch_replay), WATCH_LETTER, WatchReplay)
}

pub(crate) fn asks_to_watch(press: &KeyPress, legend: &Legend<'_>) -> bool {
    press.nav().is_none() && press.typed() == Some(WATCH_LETTER) && legend.is_free(WATCH_LETTER)
}

pub(crate) fn watch(replay: Replay) -> Transition {
    match Playback::new(replay) {
        Ok(playback) => Transition::Watch(Box::new(playback)),
        Err(_) => Transition::Stay,
    }
}

pub(crate) fn needs_in_play(session: &Session) -> Needs {
    Needs {
        wake: if session.is_live() { Wake::EveryFrame } else { Wake::Never },
        key_mode: KeyMode::Menu,
        tune: Some(session.tune()),
        keeps_display_on: session.is_live(),
    }
}

/// For the buttons that appeared when a game ended at this time.
pub(crate) fn key_mode_after(end: Ms, now: Ms) -> KeyMode {
    if now < end + END_GUARD { KeyMode::Ignored } else { KeyMode::NoRepeat }
}

/// Esc pauses even if no key is bound to pause.
pub(crate) fn key_in_play(press: &KeyPress) -> Option<Command> {
    match press.shortcut {
        Some(shortcut) => Some(shortcut.command()),
        None if press.key() == Key::Escape => Some(Control::Pause.command()),
        None => None,
    }
}

/// For the buttons that stand beside or under a well once it takes no more moves.
pub(crate) fn key_on_buttons(
    press: &KeyPress,
    buttons: &[Button],
    focus: &mut Focus,
    legend: &Legend<'_>,
) -> Option<Command> {
    match press.nav() {
        Some(Nav::Back) => Some(Close.command()),
        // Space is the usual hard drop, and a player who is still dropping has chosen nothing.
        Some(_) if press.key() == Key::Space && press.shortcut.is_none() => None,
        Some(nav) => focus.navigate(buttons, nav),
        None if asks_to_watch(press, legend) && buttons.contains(&watch_button(legend)) => {
            Some(WatchReplay.command())
        }
        None => press.shortcut.map(Control::command),
    }
}
