//! What a terminal makes of a program's output, beyond what `vt100` keeps.

use std::num::NonZeroU16;

use vt100::{Callbacks, MouseProtocolEncoding, MouseProtocolMode, Parser, Screen};

/// The private mode that reports gains and losses of focus.
const FOCUS_REPORTS: u16 = 1004;

/// How a terminal answers questions about itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TerminalKind {
    /// Answers nothing.
    Mute,
    /// Answers, but knows nothing of the kitty keyboard protocol.
    Plain,
    /// Knows the protocol's first flag alone, so reports no releases.
    HalfKitty,
    Kitty,
}

/// All that a program must put back.
#[derive(Debug, PartialEq)]
pub(crate) struct Modes {
    pub(crate) alternate_screen: bool,
    pub(crate) hidden_cursor: bool,
    pub(crate) mouse: (MouseProtocolMode, MouseProtocolEncoding),
    pub(crate) reports_focus: bool,
    pub(crate) keyboard: Vec<u16>,
    pub(crate) pen: String,
}

struct Extras {
    kind: TerminalKind,
    reports_focus: bool,
    /// Each screen has its own stack of keyboard flags.
    main_keyboard: Vec<u16>,
    alternate_keyboard: Vec<u16>,
    answers: String,
}

impl Callbacks for Extras {
    fn unhandled_csi(
        &mut self,
        screen: &mut Screen,
        prefix: Option<u8>,
        _: Option<u8>,
        parameters: &[&[u16]],
        action: char,
    ) {
        let first = parameters.first().map_or(0, |parameter| parameter[0]);
        let stack = if screen.alternate_screen() {
            &mut self.alternate_keyboard
        } else {
            &mut self.main_keyboard
        };
        match (prefix, action, self.kind) {
            (Some(b'?'), 'h' | 'l', _) if first == FOCUS_REPORTS => {
                self.reports_focus = action == 'h';
            }
            (.., TerminalKind::Mute) => {}
            (None, 'c', _) => self.answers += "\x1b[?62;22c",
            (.., TerminalKind::Plain) => {}
            (Some(b'>'), 'u', TerminalKind::HalfKitty) => stack.push(first & 1),
            (Some(b'>'), 'u', _) => stack.push(first),
            (Some(b'<'), 'u', _) => {
                stack.pop();
            }
            (Some(b'?'), 'u', _) => {
                self.answers += &format!("\x1b[?{}u", stack.last().unwrap_or(&0));
            }
            _ => {}
        }
    }
}

pub(crate) struct Emulator(Parser<Extras>);

fn non_zero(number: u16) -> NonZeroU16 {
    NonZeroU16::new(number).expect("a screen has a size")
}

impl Emulator {
    pub(crate) fn new(kind: TerminalKind, (columns, rows): (u16, u16)) -> Self {
        let extras = Extras {
            kind,
            reports_focus: false,
            main_keyboard: Vec::new(),
            alternate_keyboard: Vec::new(),
            answers: String::new(),
        };
        Self(Parser::new_with_callbacks(non_zero(rows), non_zero(columns), 0, extras))
    }

    /// Returns the answers to any questions in the output.
    pub(crate) fn show(&mut self, output: &[u8]) -> String {
        self.0.process(output);
        std::mem::take(&mut self.0.callbacks_mut().answers)
    }

    pub(crate) fn resize(&mut self, (columns, rows): (u16, u16)) {
        self.0.set_size(non_zero(rows), non_zero(columns));
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        let screen = self.0.screen();
        screen.rows(0, screen.size().1.get()).collect()
    }

    pub(crate) fn modes(&self) -> Modes {
        let (screen, extras) = (self.0.screen(), self.0.callbacks());
        Modes {
            alternate_screen: screen.alternate_screen(),
            hidden_cursor: screen.hide_cursor(),
            mouse: (screen.mouse_protocol_mode(), screen.mouse_protocol_encoding()),
            reports_focus: extras.reports_focus,
            keyboard: [&extras.main_keyboard[..], &extras.alternate_keyboard].concat(),
            pen: screen.attributes_formatted(),
        }
    }
}
