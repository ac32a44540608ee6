//! The room's screen: its pages and keys, and its traffic with the host.

use fourfall_bot::Level;
use fourfall_engine::{Input, Replay, Seat};
use fourfall_protocol::limits::MAX_SEATS;
use fourfall_protocol::wire::HostOrder;
use fourfall_protocol::{
    Client, EndedRound, Identity, Phase, RoomFailure, RoomRules, ServerUrl, Token, Want,
};
use fourfall_words::tr;

use super::buttons::{self, Replays, RoomCommand, can_get_ready, can_try_again};
use super::host_pages::{HostPages, Outcome};
use super::local_room::LocalRoom;
use super::message::{message, missed_round};
use super::seat_memory::SeatMemory;
use super::state::Room;
use super::{lobby, wells};
use crate::clock::Wake;
use crate::command::{Command, CommandType};
use crate::input::{Control, KeyMap, Nav, wrap_index};
use crate::online::Intent;
use crate::play::{Follow, Playable, Presentation, Session, is_knocking_out};
use crate::screen::{Description, Event, Help, KeyMode, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::analysis::{self, Analyse, asks_to_analyse};
use crate::screens::parts::playing::{
    WatchReplay, asks_to_watch, key_in_play, key_mode_after, key_on_buttons, watch,
};
use crate::screens::parts::{Focus, game_help};
use crate::screens::pause::PauseDialog;
use crate::screens::prompt::copy;
use crate::screens::question::Question;
use crate::services::Services;
use crate::sound::Tune;
use crate::view::{Button, ScreenView};

enum Page {
    /// The latest round or, while there is none, the lobby.
    Wells,
    Lobby,
    Host(HostPages),
}

pub(crate) struct RoomScreen {
    session: Session<Room>,
    /// A local room has none.
    memory: Option<SeatMemory>,
    /// What was asked for. It is asked again after a change of name.
    want: Want,
    page: Page,
    /// The rounds of the latest match, each with the seat to open it at.
    replays: Vec<(Replay, Seat)>,
    /// Whether that match is over, so that the next round is of another.
    is_match_over: bool,
    /// How a round ended while the player was away. It stands until the next one.
    missed: Option<String>,
    has_said_server_is_old: bool,
    focus: Focus,
}

impl RoomScreen {
    pub(crate) fn online(
        server: ServerUrl,
        want: Want,
        who: Identity,
        services: &mut Services,
    ) -> Self {
        let handling = services.settings.handling;
        let client = Client::new(server.clone(), want.clone(), who, handling, services.now);
        let room = Room::new(client, None, services.now);
        Self::new(room, Some(SeatMemory::new(server)), want, services)
    }

    /// It needs no server.
    pub(crate) fn with_bots(
        rules: &RoomRules,
        level: Level,
        count: u32,
        services: &mut Services,
    ) -> Self {
        let settings = rules.settings(MAX_SEATS, services.choices.first_to() as u8);
        let want = Want::Create(settings.clone());
        let who = Identity {
            name: tr!(name_you).parse().expect("it is a short word"),
            token: Token::from_random([0; 16]),
            other_tokens: Vec::new(),
        };
        let nowhere = "localhost".parse().expect("it is an address");
        let client = Client::new(nowhere, want.clone(), who, services.settings.handling, 0);
        let mut room = Room::new(client, Some(LocalRoom::new(settings, services)), 0);
        for _ in 0..count {
            let handling = level.handling().into();
            room.client.order(HostOrder::AddBot { level: level.number(), handling });
        }
        Self::new(room, None, want, services)
    }

    fn new(room: Room, memory: Option<SeatMemory>, want: Want, services: &mut Services) -> Self {
        services.store_choices();
        let mut setup = room.rules.setup().clone();
        setup.handling = services.settings.handling;
        Self {
            session: Session::new(room, &setup),
            memory,
            want,
            page: Page::Wells,
            replays: Vec::new(),
            is_match_over: false,
            missed: None,
            has_said_server_is_old: false,
            focus: Focus::default(),
        }
    }

    fn room(&self) -> &Room {
        &self.session.playable
    }

    fn shows_wells(&self) -> bool {
        let client = &self.room().client;
        matches!(self.page, Page::Wells) && client.round().is_some() && client.room().is_some()
    }

    /// No round of the player's can start behind a replay, as long as they are not ready.
    fn replays(&self) -> Replays {
        let room = self.room();
        let is_free = !room.is_in_a_match() && !room.client.is_ready()
            || matches!(room.client.phase(), Phase::Failed(_));
        let can_watch = is_free && !self.replays.is_empty();
        let is_covered = fourfall_coach::unknown_rule(self.session.game().rules()).is_none();
        Replays { can_watch, can_analyse: can_watch && is_covered }
    }

    fn buttons(&self, services: &Services) -> Vec<Button> {
        if self.shows_wells() {
            buttons::under_wells(self.room(), self.replays(), &services.legend())
        } else {
            buttons::in_lobby(self.room(), &services.legend())
        }
    }

    fn message(&self) -> Option<String> {
        let room = self.room();
        match (&self.missed, room.client.phase()) {
            (Some(missed), Phase::Failed(_)) => {
                Some(tr!(room_missed_and, missed = missed, more = message(room)?))
            }
            (Some(missed), _) if !room.takes_moves() => Some(missed.clone()),
            _ => message(room),
        }
    }

    fn show(&mut self, page: Page) {
        (self.page, self.focus) = (page, Focus::default());
    }

    fn set_ready(&mut self, is_ready: bool, services: &Services) {
        self.session.playable.client.set_ready(is_ready, services.settings.handling);
        (self.missed, self.focus) = (None, Focus::default());
    }

    fn run_own(&mut self, command: &RoomCommand, services: &mut Services) -> Transition {
        let client = &mut self.session.playable.client;
        match command {
            RoomCommand::Back => return self.back(services),
            RoomCommand::NotReady => self.set_ready(false, services),
            RoomCommand::TakeSeat => client.take_seat(),
            RoomCommand::CopyLink => {
                return client.link().map_or(Transition::Stay, |link| copy(link, services));
            }
            RoomCommand::ShowLobby => self.show(Page::Lobby),
            RoomCommand::ShowWells => self.show(Page::Wells),
            RoomCommand::OpenSettings => {
                self.show(Page::Host(HostPages::new(self.room(), services)));
            }
            RoomCommand::ChangeName => {
                let want = client.code().cloned().map_or_else(|| self.want.clone(), Want::Join);
                return Transition::CloseAnd(Intent::RoomWithNewName(want).command());
            }
            RoomCommand::Restart => {
                self.session.playable.client.input(self.session.playable.now, Input::Stop);
                for order in [HostOrder::EndMatch, HostOrder::EndRound] {
                    self.session.playable.client.order(order);
                }
                self.set_ready(true, services);
                self.session.playable.exchange_locally();
                self.session.skip_next_countdown();
                return Transition::CloseDialogs;
            }
            RoomCommand::Order(order) => client.order(order.clone()),
        }
        Transition::Stay
    }

    fn run_shortcut(&mut self, control: Control, services: &mut Services) -> Transition {
        let room = &mut self.session.playable;
        let is_playing_locally = room.is_local() && room.client.is_in_play();
        match control {
            Control::Restart if is_playing_locally => {
                let (title, text) = (tr!(restart_question), tr!(room_restart_consequence));
                return Transition::open(Question::new(title, text, RoomCommand::Restart));
            }
            Control::Restart if can_get_ready(room) => self.set_ready(true, services),
            Control::Restart if can_try_again(room) => {
                room.client.try_again(room.now);
                self.show(Page::Wells);
            }
            Control::Pause if is_playing_locally => {
                return Transition::open(PauseDialog::new(&self.session));
            }
            // A room on a server cannot pause, so the pause button offers to leave.
            Control::Pause => return Transition::Quit,
            _ => return Transition::Pass,
        }
        Transition::Stay
    }

    /// Passes on what the client has to send, and keeps the player's rounds as they end.
    fn flush(&mut self, services: &mut Services) {
        let room = &mut self.session.playable;
        room.exchange_locally();
        room.follow_rules(&mut self.session.presentation);
        services.online.send_to_room(room.client.take_orders());
        for EndedRound { replay, side } in room.client.take_ended_rounds() {
            if side.is_some() {
                services.keep_round(&replay);
            }
            if std::mem::take(&mut self.is_match_over) {
                self.replays.clear();
            }
            let is_second = side == Some(1) && replay.round().is_some();
            self.replays.push((replay, if is_second { Seat::Second } else { Seat::First }));
        }
        self.is_match_over |= !room.is_in_a_match();
    }

    /// Gives up the seat, so that nobody is left waiting.
    fn leave(&mut self, services: &mut Services) {
        if let Some(memory) = self.memory.take() {
            memory.forget(&self.room().client, services);
            self.session.playable.client.leave();
            self.flush(services);
        }
    }

    /// Whether a launch went back to a room in which there turns out to be nothing for the player.
    fn has_returned_in_vain(&self) -> bool {
        let client = &self.room().client;
        matches!(self.want, Want::Return(_))
            && client.room().is_none()
            && self.missed.is_none()
            && matches!(client.phase(), Phase::Failed(RoomFailure::Refused(_)))
    }

    /// Nothing may lie over a well that is about to take keys.
    fn make_way_for_round(&mut self) -> Transition {
        let is_playing = self.room().client.is_in_play();
        if is_playing || matches!(self.page, Page::Lobby) {
            self.show(Page::Wells);
        }
        if !is_playing {
            return Transition::Stay;
        }
        self.missed = None;
        Transition::CloseDialogs
    }

    fn loss_of_hosting(&self) -> Option<Loss> {
        let state = self.room().client.room()?;
        let people = state.players.iter().filter(|player| player.bot.is_none()).count();
        let is_connected = !matches!(self.room().client.phase(), Phase::Failed(_));
        (state.is_host() && people > 1 && is_connected).then(|| Loss {
            question: tr!(leave_room_question),
            consequence: Some(tr!(leave_room_as_host_consequence)),
            is_permanent: false,
            alternative: None,
        })
    }
}

impl Screen for RoomScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let room = self.room();
        if let (Page::Host(pages), Some(state)) = (&self.page, room.client.room()) {
            return Description::Screen(ScreenView::List(pages.view(room, state)));
        }
        let mut buttons = self.buttons(services);
        if !room.takes_moves() {
            buttons = self.focus.mark(buttons);
        }
        if self.shows_wells()
            && let Some(view) =
                wells::view(&self.session, self.message(), buttons.clone(), services)
        {
            return Description::Screen(view);
        }
        let is_last = room.client.room().is_some_and(|state| state.is_last_round);
        let in_play = if is_last { tr!(room_last_round_in_play) } else { tr!(room_round_in_play) };
        let message = self.message().unwrap_or_else(|| in_play.into());
        Description::Screen(ScreenView::Lobby(lobby::view(room, message, buttons)))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        let room = self.room();
        if room.takes_moves() {
            return key_in_play(press);
        }
        if press.nav() == Some(Nav::Back) {
            return Some(RoomCommand::Back.command());
        }
        if let Page::Host(pages) = &self.page {
            return pages.key(press, room);
        }
        if self.replays().can_analyse && asks_to_analyse(press, &services.legend()) {
            return Some(Analyse.command());
        }
        if self.replays().can_watch && asks_to_watch(press, &services.legend()) {
            return Some(WatchReplay.command());
        }
        if let Some(nav @ (Nav::Up | Nav::Down)) = press.nav()
            && self.shows_wells()
        {
            return Some(
                Follow(wrap_index(room.main_side, nav.step(), room.side_count())).command(),
            );
        }
        // There is nothing to pause here, and the pause key must not leave the room.
        if press.shortcut == Some(Control::Pause) {
            return None;
        }
        key_on_buttons(press, &self.buttons(services), &mut self.focus, &services.legend())
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Page::Host(pages) = &mut self.page {
            match pages.run(command, &mut self.session.playable) {
                Outcome::Stay => return Transition::Stay,
                Outcome::Close => return self.run_own(&RoomCommand::ShowLobby, services),
                Outcome::Ask(question) => return Transition::open(question),
                Outcome::Pass => {}
            }
        }
        if let Some(own) = command.get() {
            self.run_own(own, services)
        } else if let Some(&control) = command.get() {
            self.run_shortcut(control, services)
        } else if let Some(&Follow(side)) = command.get() {
            self.session.playable.follow(side, &mut self.session.presentation.effects);
            Transition::Stay
        } else if command.get() == Some(&WatchReplay) {
            self.replays.last().map_or(Transition::Stay, |(replay, _)| watch(replay.clone()))
        } else if command.get() == Some(&Analyse) {
            analysis::of_match(&self.replays, self.replays.len(), services)
        } else {
            Transition::Pass
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        if !self.room().is_competing() {
            return self.loss_of_hosting();
        }
        let plays_bots = self.room().client.room().is_some_and(|state| {
            state.bot_driver == state.you && state.players.iter().any(|it| it.bot.is_some())
        });
        let consequence = if self.room().is_local() {
            tr!(leave_crowd_consequence)
        } else if plays_bots {
            tr!(leave_room_with_bots_consequence)
        } else {
            tr!(leave_room_consequence)
        };
        Some(Loss {
            question: tr!(leave_room_question),
            consequence: Some(consequence),
            is_permanent: true,
            alternative: None,
        })
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let rules = self.session.game().rules();
        let mut keys = self.keys(services);
        if !self.room().is_local() {
            // A round on a server can be neither paused nor restarted.
            keys.clear(Control::Pause);
            keys.clear(Control::Restart);
        }
        let mut help = game_help(&self.session.presentation.rules, &keys, rules, services);
        if !self.room().takes_moves() {
            help.paragraphs = vec![tr!(room_help).into()];
        }
        Some(help)
    }

    fn keys(&self, services: &Services) -> KeyMap {
        services.game_keys(self.session.presentation.mode, self.session.game().rules(), &[])
    }

    fn needs(&self, _: &Services) -> Needs {
        let room = self.room();
        let is_moving = room.is_in_a_match()
            || room.round_ended_at.is_some_and(|end| is_knocking_out(room.now - end));
        let wake = match room.client.wake_at() {
            _ if is_moving && self.session.is_live() => Wake::EveryFrame,
            at if !room.is_local() => Wake::by(at),
            _ => Wake::Never,
        };
        let key_mode = match (&self.page, room.stopped_playing_at) {
            (Page::Host(_), _) => KeyMode::Menu,
            (_, Some(end)) if !room.takes_moves() => key_mode_after(end, room.now),
            _ => KeyMode::NoRepeat,
        };
        let tune = match room.client.phase() {
            Phase::Playing => self.session.tune(),
            _ => Tune::Stopped,
        };
        Needs { wake, key_mode, tune: Some(tune), keeps_display_on: is_moving || !room.is_local() }
    }

    /// Its lobby and its lists have the look of the menus.
    fn presentation(&self) -> Option<&Presentation> {
        self.shows_wells().then_some(&self.session.presentation)
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        self.flush(services);
        self.session.tick(services);
        self.flush(services);
        let room = &mut self.session.playable;
        room.send_searches(&mut services.searches);
        if let Some(form) = room.ended_round.take() {
            services.note_round(form);
        }
        if let Some(memory) = &mut self.memory {
            memory.follow(&room.client, services);
        }
        if let Some(missed) = room.client.take_missed() {
            self.missed = Some(missed_round(&missed));
        }
        if std::mem::take(&mut room.has_gone_out) {
            let by_touch = services.input.by_touch;
            services.notify_briefly(if by_touch {
                tr!(room_you_are_out_by_touch)
            } else {
                tr!(room_you_are_out)
            });
        }
        let is_old = room.client.is_server_old() && room.client.room().is_some();
        if is_old && !std::mem::replace(&mut self.has_said_server_is_old, true) {
            services.notify(tr!(room_old_server));
        }
        let is_host = room.client.room().is_some_and(|state| state.is_host());
        let has_failed = matches!(room.client.phase(), Phase::Failed(_));
        let has_new_round = std::mem::take(&mut room.has_new_round);
        if matches!(self.page, Page::Host(_)) && (!is_host || has_failed) {
            self.show(Page::Lobby);
        }
        if self.has_returned_in_vain() {
            Transition::Close
        } else if has_new_round {
            self.make_way_for_round()
        } else {
            Transition::Stay
        }
    }

    fn runs_when_covered(&self) -> bool {
        true
    }

    fn shown(&mut self, services: &mut Services) {
        self.session.resume(services);
    }

    fn covered(&mut self, _: &mut Services) {
        self.session.pause();
    }

    fn closing(&mut self, services: &mut Services) {
        self.leave(services);
    }

    fn on_event(&mut self, event: &Event<'_>, services: &mut Services) -> Transition {
        match *event {
            Event::Socket(event) if !self.room().is_local() => {
                self.session.playable.client.socket(services.now, event.clone());
            }
            Event::ShuttingDown => self.leave(services),
            _ => {}
        }
        PauseDialog::for_event(event, &mut self.session).map_or(Transition::Stay, Transition::open)
    }

    /// It goes back a page at a time, and leaves the room only from its lobby or from play.
    fn back(&mut self, services: &mut Services) -> Transition {
        let has_failed = matches!(self.room().client.phase(), Phase::Failed(_));
        if let Page::Host(pages) = &mut self.page {
            if let Outcome::Close = pages.back() {
                self.show(Page::Lobby);
            }
            Transition::Stay
        } else if self.room().takes_moves() {
            self.run_shortcut(Control::Pause, services)
        } else if self.shows_wells() && !has_failed {
            self.run_own(&RoomCommand::ShowLobby, services)
        } else {
            Transition::Quit
        }
    }
}
