//! The main loop: draw, wait for a message, and hand it to the app.

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEventKind};
use fourfall_app::{App, Clipboard, Front, Host, Interruption, Key, KeyEvent, KeyState, Ms, Wake};
use ratatui::layout::Position;

use crate::canvas::ClickTarget;
use crate::frame;
use crate::keys::{Keyboard, Stroke};
use crate::message::{Input, Message};
use crate::terminal::Terminal;

/// Between frames in play. A key is drawn at once, without waiting for this.
const FRAME_TIME: Duration = Duration::from_millis(16);
/// How many messages may wait, and the most that are handled between two frames. A flood of input
/// then neither fills the memory nor keeps the game from drawing or ending.
const BACKLOG: usize = 256;
/// In points, for telling a double click. Each line has buttons of its own, so a line counts as far.
const CELL_SIZE: [f32; 2] = [10.0, 25.0];

/// Plays in the terminal until the player leaves, a signal asks it to, or the terminal goes away.
pub fn run(app: &mut App, host: &mut dyn Host) -> io::Result<()> {
    let (sender, messages) = mpsc::sync_channel(BACKLOG);
    let terminal = Terminal::open(&sender)?;
    host.on_reply(Box::new(move || {
        // With a full queue, the game is awake already.
        let _ = sender.try_send(Message::Wake);
    }));
    app.attach(Front::Terminal { releases: terminal.releases }, host.now());
    let mut session = Session {
        app,
        host,
        terminal,
        messages: &messages,
        keyboard: Keyboard::default(),
        click_targets: Vec::new(),
    };
    loop {
        session.draw()?;
        if session.app.is_exiting() {
            return Ok(());
        }
        let wait = match session.app.wake() {
            Wake::EveryFrame => FRAME_TIME,
            Wake::At(time) => Duration::from_millis(time.saturating_sub(session.host.now())),
            Wake::Never => Duration::MAX,
        };
        let first = match messages.recv_timeout(wait) {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
        for message in first.into_iter().chain(messages.try_iter()).take(BACKLOG) {
            if session.handle(message)?.is_break() {
                return Ok(());
            }
        }
    }
}

struct Session<'a> {
    app: &'a mut App,
    host: &'a mut dyn Host,
    terminal: Terminal,
    messages: &'a Receiver<Message>,
    keyboard: Keyboard,
    /// Those of the last frame.
    click_targets: Vec<ClickTarget>,
}

impl Session<'_> {
    fn draw(&mut self) -> io::Result<()> {
        self.app.tick(self.host.now());
        self.host.serve(self.app);
        if let Some(Clipboard::Copy(text)) = self.app.take_clipboard() {
            self.terminal.copy(&text)?;
        }
        let frame = self.terminal.draw(|buffer| frame::draw(self.app, buffer))?;
        self.click_targets = frame.click_targets;
        if !frame.fits {
            self.app.interrupt(Interruption::TerminalTooSmall);
        }
        Ok(())
    }

    fn handle(&mut self, message: Message) -> io::Result<ControlFlow<()>> {
        match message {
            Message::Input(input, read_at) => {
                let waited = read_at.elapsed().as_millis() as Ms;
                let then = self.host.now().saturating_sub(waited);
                return self.input(input, then);
            }
            Message::PastedKeys(text) => self.paste_keys(&text),
            // The terminal may have cropped the screen, even if it is back at its old size.
            Message::Resized => self.terminal.forget_screen(),
            Message::Wake => {}
            Message::End => return Ok(Break(())),
            Message::Suspend => return self.suspend(),
            Message::Continued => {
                self.app.interrupt(Interruption::Suspended);
                self.terminal.reclaim()?;
            }
        }
        Ok(Continue(()))
    }

    fn paste_keys(&mut self, text: &str) {
        let now = self.host.now();
        self.app.paste(now, text);
        if !self.app.is_typing() {
            // These may have been the player's own keys, held up by a slow link.
            self.app.interrupt(Interruption::Pasted);
        } else if text.ends_with('\n') && text.trim_end().lines().count() == 1 {
            // One line and its Enter may come from a program that types for the player.
            self.app.key(now, KeyEvent::new(Key::Enter, KeyState::Struck));
        }
    }

    fn suspend(&mut self) -> io::Result<ControlFlow<()>> {
        self.app.tick(self.host.now());
        self.app.interrupt(Interruption::Suspended);
        // Release the keys and stop the music now, since neither can happen while the process is
        // stopped.
        self.keyboard.forget_held_keys();
        self.app.set_focus(self.host.now(), false);
        self.host.serve(self.app);
        let flow = self.terminal.suspend(self.messages)?;
        self.app.set_focus(self.host.now(), true);
        Ok(flow)
    }

    fn input(&mut self, input: Input, now: Ms) -> io::Result<ControlFlow<()>> {
        match input.event {
            Event::Key(key) => {
                // A slow link can miss the query at the start, so a release also counts as the
                // answer.
                if key.kind == KeyEventKind::Release && !self.terminal.releases {
                    self.terminal.releases = true;
                    let now = self.host.now();
                    self.app.tick(now);
                    self.app.attach(Front::Terminal { releases: true }, now);
                }
                for stroke in self.keyboard.strokes(&input, self.terminal.releases) {
                    match stroke {
                        Stroke::Key(event) => self.app.key(now, event),
                        // A second Ctrl+C quits in any case.
                        Stroke::Interrupt
                            if self.app.has_unsaved_games() && !self.app.is_asking_to_close() =>
                        {
                            self.app.close(now);
                        }
                        Stroke::Unbindable => self.app.unbindable_key(now),
                        Stroke::Interrupt => return Ok(Break(())),
                        Stroke::Suspend => return self.suspend(),
                        Stroke::Redraw => self.terminal.reclaim()?,
                    }
                }
            }
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                let at = Position::new(mouse.column, mouse.row);
                if let Some(target) = self.click_targets.iter().rfind(|it| it.area.contains(at)) {
                    let place = [f32::from(at.x) * CELL_SIZE[0], f32::from(at.y) * CELL_SIZE[1]];
                    self.app.click(now, &target.command, place);
                    // The screen may have changed, so ignore clicks until it is drawn again.
                    self.click_targets.clear();
                }
            }
            Event::Paste(text) => self.app.paste(now, &text),
            Event::FocusGained => self.app.set_focus(now, true),
            Event::FocusLost => {
                self.keyboard.forget_held_keys();
                self.app.set_focus(now, false);
            }
            Event::Resize(..) => return self.handle(Message::Resized),
            _ => {}
        }
        Ok(Continue(()))
    }
}
