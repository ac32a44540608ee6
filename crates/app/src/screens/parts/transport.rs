//! The buttons and keys that every viewer has.

use std::time::Duration;

use fourfall_words::figures::clock;
use fourfall_words::tr;

use super::playhead::{PlaybackCommand, Playhead};
use crate::clock::Ms;
use crate::command::{Close, Command, CommandType};
use crate::input::{Key, Nav};
use crate::screen::KeyPress;
use crate::view::{Button, KeyHint, Seek, Transport};

/// A command of the transport, as a button and as a hint.
pub(crate) struct TransportControl {
    button: Button,
    hint: KeyHint,
    is_secondary: bool,
}

impl TransportControl {
    pub(crate) fn new(label: &str, hint: &str, key: &str, command: impl CommandType) -> Self {
        let button = Button::new(label, command).key(key);
        let hint = KeyHint { command: Some(button.command.clone()), ..KeyHint::new(key, hint) };
        Self { button, hint, is_secondary: false }
    }

    pub(crate) fn swap() -> Self {
        Self::new(tr!(replay_swap), tr!(hint_swap), tr!(key_tab), PlaybackCommand::SwapSides)
    }

    /// Its hint is left out of the main line of keys.
    pub(crate) fn secondary(self) -> Self {
        Self { is_secondary: true, ..self }
    }
}

/// `own` are the viewer's own controls, and `times` the present and the length that it shows.
pub(crate) fn transport(
    playhead: &Playhead,
    times: [Duration; 2],
    own: Vec<TransportControl>,
) -> Transport {
    use PlaybackCommand::{NextPiece, PlayOrPause, PreviousPiece, Speed};
    let mut controls = vec![
        if playhead.is_playing() {
            TransportControl::new(tr!(replay_pause), tr!(hint_pause), tr!(key_space), PlayOrPause)
        } else {
            TransportControl::new(
                tr!(replay_play),
                tr!(hint_play_replay),
                tr!(key_space),
                PlayOrPause,
            )
        },
        TransportControl::new(tr!(replay_previous), tr!(hint_previous), "←", PreviousPiece),
        TransportControl::new(tr!(replay_next), tr!(hint_next), "→", NextPiece),
        TransportControl::new(tr!(replay_slow), tr!(hint_slow), "−", Speed(-1)),
        TransportControl::new(tr!(replay_fast), tr!(hint_fast), "+", Speed(1)),
    ];
    controls.extend(own);
    let progress = playhead.ms as f32 / playhead.end_ms.max(1) as f32;
    let position = format!("{} / {}", clock(times[0]), clock(times[1]));
    transport_of(controls, progress, position, format!("{}×", playhead.speed()))
}

/// These controls, and the way back.
pub(crate) fn transport_of(
    mut controls: Vec<TransportControl>,
    progress: f32,
    position: String,
    speed: String,
) -> Transport {
    controls.push(TransportControl::new(tr!(button_back), tr!(hint_back), tr!(key_escape), Close));
    let mut transport = Transport {
        progress,
        position,
        speed,
        buttons: Vec::new(),
        hints: Vec::new(),
        secondary_hints: Vec::new(),
    };
    for TransportControl { button, hint, is_secondary } in controls {
        transport.buttons.push(button);
        if is_secondary {
            transport.secondary_hints.push(hint);
        } else {
            transport.hints.push(hint);
        }
    }
    transport
}

pub(crate) fn transport_key(press: &KeyPress) -> Option<Command> {
    Some(match (press.key(), press.typed()) {
        (_, Some('p')) => PlaybackCommand::PlayOrPause.command(),
        (_, Some('s')) => PlaybackCommand::SwapSides.command(),
        (Key::Home, _) => Transport::seek(0.0),
        (Key::End, _) => Transport::seek(1.0),
        _ if let Some(digit) = press.digit() => Transport::seek(digit as f32 / 10.0),
        _ => match press.nav()? {
            Nav::Back => Close.command(),
            Nav::Accept => PlaybackCommand::PlayOrPause.command(),
            Nav::Next | Nav::Previous => PlaybackCommand::SwapSides.command(),
            Nav::Left => PlaybackCommand::PreviousPiece.command(),
            Nav::Right => PlaybackCommand::NextPiece.command(),
            nav @ (Nav::Less | Nav::More) => PlaybackCommand::Speed(nav.step()).command(),
            nav @ (Nav::Up | Nav::Down) => PlaybackCommand::Jump(nav.step()).command(),
            Nav::Erase => return None,
        },
    })
}

/// Returns whether the command was one for the playhead.
pub(crate) fn move_playhead(playhead: &mut Playhead, command: &Command, now: Ms) -> bool {
    if let Some(&command) = command.get() {
        playhead.run(command, now);
    } else if let Some(&Seek { thousandths }) = command.get() {
        playhead.seek(playhead.end_ms * Ms::from(thousandths) / 1_000, now);
    } else {
        return false;
    }
    true
}

/// For help: the keys that have no button.
pub(crate) fn keys_without_buttons() -> Vec<KeyHint> {
    vec![
        KeyHint::with_keycaps(vec!["↑".into(), "↓".into()], tr!(help_key_jump)),
        KeyHint::new("0–9", tr!(help_key_tenth)),
        KeyHint::with_keycaps(vec![tr!(key_home).into(), tr!(key_end).into()], tr!(help_key_ends)),
    ]
}
