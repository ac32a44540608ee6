//! Where a key goes.

use fourfall_engine::{Action, Input, Seat};

use super::{App, Layer, Place};
use crate::command::Do;
use crate::input::{Control, Nav, Strike};
use crate::play::{Study, Viewer, can_shift};
use crate::screens::{Edit, Topic};
use crate::settings::Choice;
use crate::style::{Intro, Outro};
use crate::{Button, Key, KeyEvent, KeyState, Ms, Sheet};

impl App {
    pub fn key(&mut self, now: Ms, event: KeyEvent) {
        self.catch_up(now);
        self.route(event);
    }

    /// Learns what the player's layout prints on a key.
    pub fn label_key(&mut self, key: Key, letter: char) {
        self.labels.learn(key, letter);
    }

    pub(super) fn route(&mut self, event: KeyEvent) {
        self.last_input = self.now;
        match event.state {
            KeyState::Pressed => {
                self.held.push((event.key, self.now));
                self.press(event);
            }
            KeyState::Repeated => self.repeat(event),
            KeyState::Released => self.release(event.key),
            KeyState::Struck => self.strike(event),
        }
    }

    pub(super) fn press_what_waited(&mut self) {
        if let Some(event) = self.strikes.take_due(self.now) {
            self.press(event);
        }
        for index in 0..self.pads.len() {
            if let Some(button) = self.pads[index].1.take_due(self.now) {
                self.pad_button(index, button, KeyState::Pressed);
            }
        }
    }

    /// The action that this key would send to a game now.
    pub(super) fn live_action(&mut self, key: Key) -> Option<Action> {
        self.live_session()?;
        self.control(key)?.action()
    }

    fn seat(&self, key: Key) -> Seat {
        self.control(key).map_or(Seat::First, Control::seat)
    }

    fn release(&mut self, key: Key) {
        if let Some(index) = self.held.iter().position(|&(held, _)| held == key) {
            self.held.remove(index);
        }
        let control = self.control(key);
        let is_still_held = self.held.iter().any(|&(held, _)| self.control(held) == control);
        if let (Some(action), false) = (self.live_action(key), is_still_held) {
            let seat = self.seat(key);
            self.live_session()
                .into_iter()
                .for_each(|session| session.send_as(seat, Input::Release(action)));
        }
    }

    /// The engine does its own repeating, so the keyboard's is only for menus.
    fn repeat(&mut self, event: KeyEvent) {
        if self.is_typing() && !matches!(event.key, Key::Enter | Key::Escape) {
            return self.press(event);
        }
        let is_listening =
            matches!(self.layers.last(), Some(Layer::Settings(s)) if s.wants_every_key());
        let repeats =
            event.nav().is_some_and(|nav| nav.repeats() && (nav == Nav::Erase) == is_listening);
        // A key held as the game ended must not run about in its results.
        let is_settled =
            self.session().and_then(|session| session.study()).is_some_and(Study::is_settled);
        let has_ended = (self.over_since().is_some() || is_settled || self.room().is_some())
            && self.layers.is_empty();
        let winds = matches!(self.control(event.key), Some(Control::Undo | Control::Redo));
        if winds || repeats && self.live_session().is_none() && !has_ended {
            self.press(event);
        }
    }

    fn strike(&mut self, event: KeyEvent) {
        if self.is_typing() {
            return self.press(event);
        }
        let (strike, earlier) = self.strikes.judge(event.key, self.now);
        earlier.into_iter().for_each(|earlier| self.press(earlier));
        let action = self.live_action(event.key);
        let is_move = matches!(action, Some(Action::Left | Action::Right | Action::SoftDrop));
        let (bumped, locks, seat) = (self.strikes.bumped, self.strikes.locks, self.seat(event.key));
        // A hold does no more once it has met a wall, or once the piece that it pushed has locked.
        let is_spent = self.live_session().is_some_and(|session| match action {
            Some(Action::SoftDrop) => session.table.game(seat).stats().pieces != locks,
            Some(side @ (Action::Left | Action::Right)) => {
                bumped && !can_shift(session.table.game(seat), side)
            }
            _ => false,
        });
        let is_toggle = event.nav().is_none()
            && self.control(event.key).is_some_and(|control| control.action().is_none());
        match strike {
            Strike::Repeat if action.is_none() => self.repeat(event),
            Strike::Repeat if !is_move || is_spent => {}
            Strike::Doubtful if is_spent || action == Some(Action::HardDrop) || is_toggle => {
                self.strikes.wait_with(event, self.now);
            }
            Strike::Fresh | Strike::Doubtful | Strike::Repeat => self.press(event),
        }
    }

    fn press(&mut self, event: KeyEvent) {
        if let Some(action) = self.live_action(event.key) {
            self.mouse.steers = false;
            self.act(action, event);
        } else if let Some(command) = self.command_for(&event) {
            self.perform(command);
        }
    }

    fn act(&mut self, action: Action, event: KeyEvent) {
        let (is_shift, seat) =
            (matches!(action, Action::Left | Action::Right), self.seat(event.key));
        let Some(session) = self.live_session().filter(|session| session.is_running()) else {
            return;
        };
        session.steer.follow(None);
        let game = session.table.game(seat);
        if event.state != KeyState::Struck {
            session.send_as(seat, Input::Press(action));
        } else if is_shift && event.shifted && seat == Seat::First {
            session.steer.go_to_wall(action, game);
            session.follow_steer();
        } else {
            let bumps = is_shift && game.falling().is_some() && !can_shift(game, action);
            let locks = game.stats().pieces;
            session.tap_as(seat, action);
            self.strikes.bumped |= bumps;
            self.strikes.locks = locks;
        }
    }

    fn command_for(&mut self, event: &KeyEvent) -> Option<Do> {
        let control = self.control(event.key).filter(|control| control.action().is_none());
        match (self.layers.last(), &self.place) {
            (None, _) if self.results_are_guarded() => None,
            (Some(Layer::Settings(_)), _) => self.settings_key(event, control),
            (Some(Layer::Dialog(_)), _) if self.is_typing() => self.prompt()?.key(event),
            (Some(Layer::Dialog(_)), _) => self.dialog_key(event, control),
            (Some(Layer::Records(screen)), _) => {
                screen.pager.command_for(event).or(anywhere(control))
            }
            (Some(Layer::Boards(screen)), _) => {
                screen.pager.command_for(event).or(anywhere(control))
            }
            (None, Place::Play(session)) if let Some(room) = session.room() => {
                let buttons = (!room.is_competing()).then(|| room.buttons(&self.legend()));
                self.key_beside_a_well(event, control, buttons)
            }
            (Some(Layer::Viewer(_)), _) => Viewer::command_for(event).or(anywhere(control)),
            (Some(Layer::Puzzles(screen)), _) => {
                event.nav().and_then(|nav| screen.command_for(nav)).or(anywhere(control))
            }
            (Some(Layer::Review(_)), _) if event.nav() == Some(Nav::Back) => Some(Do::Close),
            (Some(Layer::Review(_)), _) => {
                self.results_key(event, control.filter(|_| anywhere(control).is_some()))
            }
            (None, Place::Play(session)) if let Some(study) = session.study() => {
                let own = study
                    .command_for(event)
                    .filter(|_| control.is_none() || study.editor.is_some());
                let buttons = study.is_settled().then(|| study.buttons(&self.legend()));
                own.or_else(|| self.key_beside_a_well(event, control, buttons))
            }
            (None, Place::Home) => self.home_key(event, control),
            (None, Place::Intro(session)) if session.show.look.intro == Intro::Keyboard => {
                Some(if event.key == Key::F(1) { Do::Control(Control::Help) } else { Do::Start })
            }
            (None, Place::Intro(_)) => self.start_dialog_key(event, control),
            (None, Place::Play(session)) if session.is_live() => {
                // With no key bound to pause, Esc still does it.
                control.or((event.key == Key::Escape).then_some(Control::Pause)).map(Do::Control)
            }

            (None, Place::Play(_)) => self.results_key(event, control),
        }
    }

    fn settings_key(&mut self, event: &KeyEvent, control: Option<Control>) -> Option<Do> {
        let Some(Layer::Settings(screen)) = self.layers.last() else { return None };
        match control {
            Some(Control::Pause) if screen.is_trying() => Some(Do::Edit(Edit::Cancel)),
            Some(control @ (Control::Help | Control::Music | Control::Effects))
                if !screen.wants_every_key() && !screen.is_trying() && event.nav().is_none() =>
            {
                Some(Do::Control(control))
            }
            _ => self.edit_settings(|screen, settings, now| screen.key(event, settings, now))?,
        }
    }

    fn dialog_key(&mut self, event: &KeyEvent, control: Option<Control>) -> Option<Do> {
        let Sheet { buttons, dial, .. } = self.sheet()?;
        let Some(Layer::Dialog(dialog)) = self.layers.last_mut() else { return None };
        match (dialog.topic.yes(), event.typed(), event.nav()) {
            (Some(yes), Some('y'), _) => Some(yes),
            (Some(_), Some('n'), _) | (.., Some(Nav::Back)) => Some(Do::Close),
            (.., Some(Nav::Less | Nav::Left)) if let Some(dial) = &dial => Some(dial.less?.0),
            (.., Some(Nav::More | Nav::Right)) if let Some(dial) = &dial => Some(dial.more?.0),
            (.., Some(nav)) => among(&buttons, &mut dialog.focus, nav),
            (_, Some('g'), _) if matches!(dialog.topic, Topic::AskQuit(_)) => Some(Do::GiveUp),
            _ if matches!(dialog.topic, Topic::Pause(_)) => control.map(Do::Control),
            _ => anywhere(control),
        }
    }

    fn home_key(&mut self, event: &KeyEvent, control: Option<Control>) -> Option<Do> {
        // The digit row, whatever the layout makes it type.
        let digit = KeyEvent::new(event.key, event.state).text.and_then(|text| text.to_digit(10));
        match (event.nav(), digit, control) {
            (Some(nav), ..) => self.home.navigate(nav, &self.choices, &self.extras()),
            (_, Some(digit @ 1..), _) => Some(self.extras().get(digit as usize - 1)?.more?.0),
            (.., Some(Control::Pause)) if event.key.is_pad() => Some(Do::Enter),
            (.., Some(Control::Restart)) if event.key.is_pad() => Some(Do::Continue),
            _ if event.typed() == Some('c') => Some(Do::Continue),
            _ if event.typed() == Some('l') && self.offers_lesson() => Some(Do::Lesson),
            _ => control.map(Do::Control),
        }
    }

    /// There are `buttons` while the keys are theirs and not the piece's.
    fn key_beside_a_well(
        &mut self,
        event: &KeyEvent,
        control: Option<Control>,
        buttons: Option<Vec<Button>>,
    ) -> Option<Do> {
        match (buttons, event.nav()) {
            (Some(_), Some(Nav::Back)) => Some(Do::Home),
            // A player who is still dropping has chosen nothing.
            (Some(_), _) if event.key == Key::Space || control == Some(Control::Pause) => None,
            (Some(buttons), Some(nav)) => among(&buttons, &mut self.focus, nav),
            (Some(buttons), None) if let Some(command) = lettered(&buttons, event) => Some(command),
            _ => control.or((event.key == Key::Escape).then_some(Control::Pause)).map(Do::Control),
        }
    }

    fn start_dialog_key(&mut self, event: &KeyEvent, control: Option<Control>) -> Option<Do> {
        match (event.typed(), event.nav()) {
            (Some('s'), _) => Some(Do::Start),
            (_, Some(Nav::Back)) => Some(if event.key.is_pad() { Do::Home } else { Do::Start }),
            (_, Some(nav @ (Nav::More | Nav::Less))) => Some(Do::Choose(Choice::Level, nav.step())),
            (_, Some(nav @ (Nav::Up | Nav::Down))) => Some(Do::Choose(Choice::Level, -nav.step())),
            (_, Some(nav)) => among(&self.sheet()?.buttons, &mut self.focus, nav),
            _ => control.map(Do::Control),
        }
    }

    fn results_key(&mut self, event: &KeyEvent, control: Option<Control>) -> Option<Do> {
        let (ended, legend) = (self.ended(), self.legend());
        let outro = ended.as_ref().map_or(Outro::None, |ended| ended.outro());
        let remark = |nav: Nav| ended.as_ref()?.coach?.neighbour(nav.step());
        let buttons = match &ended {
            Some(ended) => ended.buttons(&legend),
            None => self.session()?.duel()?.buttons(&legend),
        };
        let is_yes =
            event.typed() == Some('y') || event.key.is_pad() && event.nav() == Some(Nav::Accept);
        let has_own_keys = self.settings.classic_keys && !event.key.is_pad();
        match (outro, control, event.nav()) {
            (Outro::AskForY, ..) if is_yes => Some(Do::Leave),
            (Outro::AskForY, ..) => anywhere(control),
            (Outro::PauseKeys, Some(Control::Pause), _) if has_own_keys => Some(Do::Again),
            (.., Some(Nav::Back)) => Some(Do::Home),
            _ if let Some(command) = lettered(&buttons, event) => Some(command),
            (.., Some(nav @ (Nav::Up | Nav::Down))) if let Some(remark) = remark(nav) => {
                Some(remark)
            }
            // A player who is still dropping has not asked to play again.
            (.., Some(Nav::Accept)) if event.key == Key::Space && control.is_none() => None,
            (.., Some(nav)) => among(&buttons, &mut self.focus, nav),
            _ => control.map(Do::Control),
        }
    }
}

/// The controls that work on every screen.
fn anywhere(control: Option<Control>) -> Option<Do> {
    control
        .filter(|control| matches!(control, Control::Help | Control::Music | Control::Effects))
        .map(Do::Control)
}

/// Moves the focus along a list of buttons, or presses the one that has it.
fn among(buttons: &[Button], focus: &mut usize, nav: Nav) -> Option<Do> {
    *focus = nav.cycle((*focus).min(buttons.len() - 1), buttons.len());
    (nav == Nav::Accept).then(|| buttons[*focus].command.0)
}

/// The button that has this key for itself, rather than through a control.
fn lettered(buttons: &[Button], event: &KeyEvent) -> Option<Do> {
    let typed = event.typed()?.to_ascii_uppercase().to_string();
    let own = buttons.iter().filter(|button| matches!(button.command.0, Do::Watch | Do::Retry));
    own.filter(|button| button.key.as_ref() == Some(&typed)).map(|button| button.command.0).next()
}
