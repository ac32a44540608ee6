//! Internal to fourfall: draws the app with ratatui, and feeds it a terminal's input.

mod canvas;
mod colours;
mod keys;
mod screens;
mod terminal;
mod well;
mod widgets;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEventKind};
use fourfall_app::{App, Clipboard, Command, Front, Host, Ms, Wake};
use keys::Stroke;
use ratatui::layout::{Position, Rect};
use terminal::{News, Terminal};

/// Between frames in play. A key is drawn at once, without waiting for this.
const FRAME: Duration = Duration::from_millis(16);
const SUSPENDED: &str = "The game was suspended, so it waited for you.";

/// Plays in the terminal until the player leaves, a signal asks it to, or the terminal goes away.
pub fn run(app: &mut App, host: &mut dyn Host) -> io::Result<()> {
    let (sender, news) = mpsc::channel();
    let terminal = Terminal::open(&sender)?;
    host.on_reply(Box::new(move || _ = sender.send(News::Reply)));
    app.attach(Front::Terminal { releases: terminal.releases }, host.now());
    let mut game = Game { app, host, terminal, news: &news, clickable: Vec::new() };
    loop {
        game.draw()?;
        let wait = match game.app.wake() {
            _ if game.app.is_exiting() => return Ok(()),
            Wake::EveryFrame => FRAME,
            Wake::At(time) => Duration::from_millis(time.saturating_sub(game.host.now())),
            Wake::Never => Duration::MAX,
        };
        let first = match news.recv_timeout(wait) {
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            first => first.ok(),
        };
        for item in first.into_iter().chain(news.try_iter()) {
            if !game.take(item)? {
                return Ok(());
            }
        }
    }
}

struct Game<'a> {
    app: &'a mut App,
    host: &'a mut dyn Host,
    terminal: Terminal,
    news: &'a Receiver<News>,
    /// What was drawn last, the topmost last.
    clickable: Vec<(Rect, Command)>,
}

impl Game<'_> {
    fn draw(&mut self) -> io::Result<()> {
        self.app.tick(self.host.now());
        self.host.serve(self.app);
        if let Some(Clipboard::Copy(text)) = self.app.take_clipboard() {
            self.terminal.copy(&text)?;
        }
        let (view, display, mut fits) = (self.app.view(), self.app.display(), true);
        self.terminal.draw(|buffer| {
            let mut canvas = canvas::Canvas::new(buffer, view.style, display);
            fits = screens::draw(&mut canvas, &view);
            self.clickable = canvas.finish();
        })?;
        if !fits {
            self.app.interrupt("The terminal was too small, so the game waited for you.");
        }
        Ok(())
    }

    /// Returns whether to go on.
    fn take(&mut self, news: News) -> io::Result<bool> {
        match news {
            News::Input(event, came) => {
                let waited = came.elapsed().as_millis() as Ms;
                let then = self.host.now().saturating_sub(waited);
                return self.input(event, then);
            }
            News::Reply => {}
            News::End => return Ok(false),
            News::Suspend => return self.suspend(),
            News::Continued => {
                self.app.interrupt(SUSPENDED);
                self.terminal.reclaim()?;
            }
        }
        Ok(true)
    }

    fn suspend(&mut self) -> io::Result<bool> {
        self.app.tick(self.host.now());
        self.app.interrupt(SUSPENDED);
        // Keys that are down now will be let go of unseen, and the music must stop first.
        self.app.set_focus(self.host.now(), false);
        self.host.serve(self.app);
        let goes_on = self.terminal.suspend(self.news)?;
        self.app.set_focus(self.host.now(), true);
        Ok(goes_on)
    }

    fn input(&mut self, event: Event, now: Ms) -> io::Result<bool> {
        match event {
            Event::Key(key) => {
                // A terminal too far away to answer in time still shows what it can do.
                if key.kind == KeyEventKind::Release && !self.terminal.releases {
                    self.terminal.releases = true;
                    let now = self.host.now();
                    self.app.tick(now);
                    self.app.attach(Front::Terminal { releases: true }, now);
                }
                match keys::stroke(key, self.terminal.releases) {
                    Some(Stroke::Key(event)) => self.app.key(now, event),
                    Some(Stroke::Interrupt) => return Ok(false),
                    Some(Stroke::Suspend) => return self.suspend(),
                    Some(Stroke::Redraw) => self.terminal.reclaim()?,
                    None => {}
                }
            }
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                let at = Position::new(mouse.column, mouse.row);
                if let Some(&(_, command)) =
                    self.clickable.iter().rfind(|(area, _)| area.contains(at))
                {
                    self.app.run(now, command);
                    self.clickable.clear();
                }
            }
            Event::Paste(text) => self.app.paste(now, &text),
            Event::FocusGained => self.app.set_focus(now, true),
            Event::FocusLost => self.app.set_focus(now, false),
            // The terminal may have cropped the screen, even if it is back at its old size.
            Event::Resize(..) => self.terminal.forget_screen(),
            _ => {}
        }
        Ok(true)
    }
}
