//! Giving commands and events to the screens, and changing the stack as they answer.
//!
//! Every way out of a screen goes through [`App::exit`], which asks before anything is lost.

use fourfall_words::tr;

use super::state::{App, Ask, Exit};
use crate::clock::Ms;
use crate::command::{Close, Command, CommandType};
use crate::input::Control;
use crate::online::Intent;
use crate::screen::{Event, KeyMode, Loss, Transition};
use crate::screens::{Question, pursue};
use crate::screens::{SheetDialog, SheetEditor, TermsScreen};
use crate::terms::Explain;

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
        } else if let Some(&Explain(term)) = command.get() {
            let terms = TermsScreen::new(&self.view().screen, term);
            self.stack.push(Box::new(terms));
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
                self.close_from(index);
                self.stack.push(screen);
            }
            Transition::Start(then_open) => {
                self.exit(Exit { from: 1, then_open }, Ask::IfPermanent);
            }
            Transition::Watch(playback) => self.watch(*playback),
            Transition::OpenSheet(sheet) => {
                let dialog =
                    Box::new(SheetDialog::new(sheet, SheetEditor::replacing, &self.services));
                let is_dialog = self.stack.get_mut(index).is_dialog();
                self.apply(
                    index,
                    if is_dialog { Transition::Replace(dialog) } else { Transition::Open(dialog) },
                );
            }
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
        let unsaved = if exit.from == 0 { self.loss_of_unsaved_games() } else { None };
        match unsaved.or_else(|| self.loss_of_screens(exit.from, ask)) {
            Some(loss) => self.ask_about(loss, exit),
            None => self.carry_out(exit),
        }
    }

    fn loss_of_screens(&self, from: usize, ask: Ask) -> Option<Loss> {
        let closing = self.stack.top_down().take(self.stack.len() - from);
        let mut losses = closing.filter_map(|screen| screen.loss(&self.services));
        losses.find(|loss| loss.is_permanent || ask == Ask::Always)
    }

    fn loss_of_unsaved_games(&self) -> Option<Loss> {
        self.has_unsaved_games().then(|| Loss {
            question: tr!(exit_question),
            consequence: Some(tr!(exit_unsaved)),
            is_permanent: true,
            alternative: None,
        })
    }

    fn ask_about(&mut self, loss: Loss, exit: Exit) {
        let ask = if loss.is_permanent { Ask::IfPermanent } else { Ask::Always };
        self.exit_question = Some((self.stack.len(), ask));
        self.stack.push(Box::new(Question::about_loss(loss, ConfirmExit.command())));
        self.unconfirmed_exit = Some(exit);
    }

    /// The home screen is left out, as it only asks whether Quit was meant.
    fn loss_of_closing(&self) -> Option<Loss> {
        self.loss_of_unsaved_games().or_else(|| self.loss_of_screens(1, Ask::IfPermanent))
    }

    /// Whether a game is only in memory, as storage has refused it so far.
    pub fn has_unsaved_games(&self) -> bool {
        !self.services.unsaved.is_empty()
    }

    /// Whether closing the window or the page now would lose something for good.
    pub fn would_closing_lose_work(&self) -> bool {
        self.loss_of_closing().is_some()
    }

    /// Whether the player is being asked about ending the program.
    pub fn is_asking_to_close(&self) -> bool {
        self.exit_in_question().is_some_and(|(exit, _)| exit.from == 0)
    }

    fn exit_in_question(&self) -> Option<(&Exit, Ask)> {
        let (index, ask) = self.exit_question?;
        let exit = self.unconfirmed_exit.as_ref()?;
        (index == self.stack.top_index()).then_some((exit, ask))
    }

    /// A room's match goes on under the question whether to give it up, and may end there.
    pub(super) fn withdraw_outdated_question(&mut self) {
        if let Some((&Exit { from: from @ 1.., .. }, ask)) = self.exit_in_question()
            && self.loss_of_screens(from, ask).is_none()
        {
            self.close_from(self.stack.top_index());
        }
    }

    /// The window's close button. The app exits, or first asks about what that would lose.
    pub fn close(&mut self, now: Ms) {
        self.catch_up(now);
        let exit = Exit { from: 0, then_open: Vec::new() };
        match self.loss_of_closing() {
            Some(_) if self.is_asking_to_close() => {}
            Some(loss) => self.ask_about(loss, exit),
            None => self.carry_out(exit),
        }
        self.settle();
    }

    fn close_from(&mut self, index: usize) {
        self.exit_question.take_if(|(question, _)| *question >= index);
        self.stack.close_from(index, &mut self.services);
    }

    fn carry_out(&mut self, Exit { from, then_open }: Exit) {
        if from == 0 {
            self.is_exiting = true;
            return;
        }
        self.close_from(from);
        if !then_open.is_empty() {
            self.tell_all(&Event::Started);
        }
        for screen in then_open {
            self.stack.push(screen);
        }
    }
}
