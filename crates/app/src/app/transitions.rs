//! Giving commands and events to the screens, and changing the stack as they answer.
//!
//! Every way out of a screen goes through [`App::exit`], which asks before anything is lost.

use super::state::{App, Exit};
use crate::clock::Ms;
use crate::command::{Close, Command, CommandType};
use crate::input::Control;
use crate::online::Intent;
use crate::screen::{Event, KeyMode, Screen, Transition};
use crate::screens::{Question, pursue};

/// Which losses a way out asks about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ask {
    IfPermanent,
    Always,
}

/// The Yes of the question that [`App::exit`] asks.
#[derive(Debug, PartialEq)]
struct ConfirmExit;

impl CommandType for ConfirmExit {}

impl App {
    /// The browser's or the phone's Back.
    pub fn back(&mut self, now: Ms) {
        self.catch_up(now);
        self.devices.hand.act_on_purpose();
        let transition = self.stack.top_mut().back(&mut self.services);
        self.apply_at_top(transition);
        self.settle();
    }

    /// Offers a command to each dialog and then to the screen under them.
    pub(super) fn dispatch(&mut self, command: &Command) {
        let top = self.stack.top_index();
        let screen = self.stack.screen_under(top);
        for index in (screen..=top).rev() {
            match self.stack.get_mut(index).run(command, &mut self.services) {
                Transition::Pass => {}
                transition => return self.apply(index, transition),
            }
        }
        if command.get::<Close>().is_some() {
            self.apply(top, Transition::Close);
        } else if let Some(&control) = command.get::<Control>() {
            let transition = self.use_shortcut(control);
            self.apply(screen, transition);
        } else if let Some(intent) = command.get::<Intent>() {
            let transition = pursue(intent.clone(), &mut self.services);
            self.apply(screen, transition);
        } else if command.get::<ConfirmExit>().is_some()
            && let Some(exit) = self.unconfirmed_exit.take()
        {
            self.carry_out(exit);
        }
    }

    /// Goes on with what was waiting for the accounts to be stored.
    pub(super) fn pursue_pending_intent(&mut self) {
        if self.key_mode() != KeyMode::Text
            && let Some(intent) = self.services.online.pending.take()
        {
            self.dispatch(&intent.command());
        }
    }

    pub(super) fn tell_top(&mut self, event: &Event<'_>) {
        let transition = self.stack.top_mut().on_event(event, &mut self.services);
        self.apply_at_top(transition);
        self.settle();
    }

    pub(super) fn tell_all(&mut self, event: &Event<'_>) {
        for index in (0..self.stack.len()).rev() {
            // An answer from above may have closed this screen.
            if index < self.stack.len() {
                let transition = self.stack.get_mut(index).on_event(event, &mut self.services);
                self.apply(index, transition);
            }
        }
    }

    pub(super) fn apply_at_top(&mut self, transition: Transition) {
        self.apply(self.stack.top_index(), transition);
    }

    /// Carries out the answer of the screen at this index.
    pub(super) fn apply(&mut self, index: usize, transition: Transition) {
        let close_from = |from| Exit { from, then_open: Vec::new() };
        match transition {
            Transition::Stay | Transition::Pass => {}
            Transition::Open(screen) => self.stack.push(screen),
            Transition::Replace(screen) => {
                self.stack.close_from(index, &mut self.services);
                self.stack.push(screen);
            }
            Transition::Start(then_open) => {
                self.exit(Exit { from: 1, then_open }, Ask::IfPermanent);
            }
            Transition::Watch(playback) => self.watch(*playback),
            Transition::Close => self.exit(close_from(index), Ask::IfPermanent),
            Transition::CloseAnd(command) => {
                self.exit(close_from(index), Ask::IfPermanent);
                let has_closed = self.stack.len() == index;
                if has_closed {
                    self.dispatch(&command);
                }
            }
            Transition::CloseDialogs => self.exit(close_from(index + 1), Ask::IfPermanent),
            Transition::CloseScreen => {
                self.exit(close_from(self.stack.screen_under(index)), Ask::IfPermanent);
            }
            Transition::Quit => self.exit(close_from(self.stack.screen_under(index)), Ask::Always),
        }
    }

    /// Closes screens, or first asks about the topmost one that would lose something.
    fn exit(&mut self, exit: Exit, ask: Ask) {
        let closing = self.stack.top_down().take(self.stack.len() - exit.from);
        let mut losses = closing.filter_map(|screen: &dyn Screen| screen.loss(&self.services));
        let loss = losses.find(|loss| loss.is_permanent || ask == Ask::Always);
        drop(losses);
        match loss {
            Some(loss) => {
                self.stack.push(Box::new(Question::about_loss(loss, ConfirmExit.command())));
                self.unconfirmed_exit = Some(exit);
            }
            None => self.carry_out(exit),
        }
    }

    fn carry_out(&mut self, Exit { from, then_open }: Exit) {
        if from == 0 {
            self.is_exiting = true;
            return;
        }
        self.stack.close_from(from, &mut self.services);
        if !then_open.is_empty() {
            self.tell_all(&Event::Started);
        }
        for screen in then_open {
            self.stack.push(screen);
        }
    }
}
