//! The room's screen: its buttons and keys, and its traffic with the host.

use fourfall_engine::Replay;
use fourfall_protocol::{Client, Name, Phase, ServerUrl, Want};
use fourfall_words::tr;

use super::state::Room;
use super::view::view;
use crate::clock::Wake;
use crate::command::{Command, CommandType};
use crate::input::{Control, Key, KeyMap};
use crate::play::{Presentation, Session};
use crate::screen::{Description, Event, Help, KeyMode, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::parts::playing::{
    WatchReplay, key_in_play, key_mode_after, key_on_buttons, watch, watch_button,
};
use crate::screens::parts::{Focus, game_help};
use crate::screens::prompt::copy;
use crate::services::Services;
use crate::sound::Tune;
use crate::view::{Button, ScreenView};

#[derive(Debug, PartialEq)]
enum RoomCommand {
    Ready,
    NotReady,
    CopyLink,
}

impl CommandType for RoomCommand {}

pub(crate) struct RoomScreen {
    session: Session<Room>,
    last_replay: Option<Replay>,
    focus: Focus,
}

impl RoomScreen {
    pub(crate) fn new(server: ServerUrl, want: Want, name: Name, services: &mut Services) -> Self {
        services.store_choices();
        let seed = services.next_seed();
        let client = Client::new(server, want, name, services.online.seat_key(seed), services.now);
        let room = Room::new(client, services.now);
        let mut setup = room.rules.setup().clone();
        setup.handling = services.settings.handling;
        let session = Session::new(room, &setup);
        Self { session, last_replay: None, focus: Focus::default() }
    }

    fn room(&self) -> &Room {
        &self.session.playable
    }

    fn buttons(&self, services: &Services) -> Vec<Button> {
        let (room, legend) = (self.room(), services.legend());
        let phase = room.client.phase();
        let mut buttons = Vec::new();
        if room.can_get_ready() {
            let is_rematch = matches!(phase, Phase::MatchOver { .. }) && room.is_full();
            let label = if is_rematch { tr!(button_rematch) } else { tr!(room_ready) };
            buttons.push(legend.button(label, Control::Restart));
            // No match can start behind the replay, as long as the player is not ready.
            if self.last_replay.is_some() {
                buttons.push(watch_button(&legend));
            }
        } else if room.is_between_matches() && room.client.seat().is_some() {
            buttons.push(Button::new(tr!(room_not_ready), RoomCommand::NotReady));
        }
        if room.can_try_again() {
            buttons.push(legend.button(tr!(online_try_again), Control::Restart));
        }
        if room.is_between_matches() {
            buttons.push(Button::new(tr!(room_copy_link), RoomCommand::CopyLink));
        }
        let is_playing =
            room.is_competing() && matches!(phase, Phase::Playing | Phase::Countdown { .. });
        if !is_playing {
            buttons.push(Button::new(tr!(room_leave), Control::Quit).key(tr!(key_escape)));
        }
        buttons
    }

    fn run_own(&mut self, command: &RoomCommand, services: &mut Services) -> Transition {
        let client = &mut self.session.playable.client;
        if *command == RoomCommand::CopyLink {
            return client.link().map_or(Transition::Stay, |link| copy(link, services));
        }
        client.set_ready(*command == RoomCommand::Ready, services.settings.handling);
        self.focus = Focus::default();
        Transition::Stay
    }

    /// Passes on what the client has to send, and keeps the player's rounds as they end.
    fn flush(&mut self, services: &mut Services) {
        let client = &mut self.session.playable.client;
        services.online.send_to_room(client.take_orders());
        for replay in client.take_replays() {
            if client.seat().is_some() {
                services.keep_round(&replay);
            }
            self.last_replay = Some(replay);
        }
    }

    /// Gives up the seat, so that nobody is left waiting.
    fn leave(&mut self, services: &mut Services) {
        self.session.playable.client.leave();
        self.flush(services);
    }
}

impl Screen for RoomScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let mut view = view(&self.session, services);
        view.buttons = self.buttons(services);
        if !self.room().is_competing() {
            view.buttons = self.focus.mark(view.buttons);
        }
        Description::Screen(ScreenView::Duel(Box::new(view)))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        if self.room().is_competing() {
            return key_in_play(press);
        }
        // There is nothing to pause between matches, and the pause key must not leave the room.
        if press.shortcut == Some(Control::Pause) && press.key() != Key::Escape {
            return None;
        }
        key_on_buttons(press, &self.buttons(services), &mut self.focus, &services.legend())
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(own) = command.get() {
            return self.run_own(own, services);
        }
        match command.get() {
            Some(Control::Restart) if self.room().can_get_ready() => {
                self.run_own(&RoomCommand::Ready, services)
            }
            Some(Control::Restart) if self.room().can_try_again() => {
                self.session.playable.client.try_again(services.now);
                self.focus = Focus::default();
                Transition::Stay
            }
            // A room cannot pause, so the pause button offers to leave.
            Some(Control::Pause) => Transition::Quit,
            _ if command.get() == Some(&WatchReplay) => {
                self.last_replay.clone().map_or(Transition::Stay, watch)
            }
            _ => Transition::Pass,
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        self.room().is_competing().then(|| Loss {
            question: tr!(leave_room_question),
            consequence: Some(tr!(leave_room_consequence)),
            is_permanent: true,
            alternative: None,
        })
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let rules = self.session.game().rules();
        Some(game_help(&self.session.presentation.rules, &self.keys(services), rules, services))
    }

    fn keys(&self, services: &Services) -> KeyMap {
        services.game_keys(self.session.presentation.mode, self.session.game().rules(), &[])
    }

    fn needs(&self, services: &Services) -> Needs {
        let room = self.room();
        Needs {
            wake: if room.is_in_a_match() {
                Wake::EveryFrame
            } else {
                Wake::by(room.client.wake_at())
            },
            key_mode: room
                .over_since
                .map_or(KeyMode::NoRepeat, |end| key_mode_after(end, services.now)),
            tune: Some(if room.client.phase() == Phase::Playing {
                Tune::Playing
            } else {
                Tune::Stopped
            }),
            keeps_display_on: true,
        }
    }

    fn presentation(&self) -> Option<&Presentation> {
        Some(&self.session.presentation)
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        self.session.tick(services);
        if let Some(form) = self.session.playable.ended_round.take() {
            services.note_round(form);
        }
        self.flush(services);
        Transition::Stay
    }

    fn runs_when_covered(&self) -> bool {
        true
    }

    fn covered(&mut self, _: &mut Services) {
        self.session.pause();
    }

    fn closing(&mut self, services: &mut Services) {
        self.leave(services);
    }

    fn on_event(&mut self, event: &Event<'_>, services: &mut Services) -> Transition {
        match *event {
            Event::Socket(event) => {
                self.session.playable.client.socket(services.now, event.clone());
                self.session.playable.follow_rules(&mut self.session.presentation);
            }
            Event::Interrupted(_) => self.session.pause(),
            Event::ShuttingDown => self.leave(services),
            _ => {}
        }
        Transition::Stay
    }
}
