//! The rooms that their hosts have listed for anyone on the server.

use fourfall_engine::Mode;
use fourfall_protocol::api::{ErrorCode, ListedRoom};
use fourfall_protocol::{Answer, Call, Failure, Reason, Want};
use fourfall_words::engine::mode_name;
use fourfall_words::online::failure;
use fourfall_words::room::form_name;
use fourfall_words::{sanitized, tr};

use crate::clock::{Ms, Wake};
use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::online::{Intent, Purpose};
use crate::screen::{Description, Event, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::parts::plain_list::key_in_list;
use crate::services::Services;
use crate::view::{FocusRow, KeyHint, ListRow, ListView, RowValue, ScreenView};

const REFRESH_MS: Ms = 5_000;
const LONGEST_NAME: usize = 16;

#[derive(Default)]
pub(crate) struct OpenRoomsScreen {
    /// `None` until the server has answered.
    rooms: Option<Result<Vec<ListedRoom>, Failure>>,
    focused: usize,
    /// `None` while a call is on its way.
    refresh_at: Option<Ms>,
}

fn rules_name(room: &ListedRoom) -> String {
    match (&room.sheet, room.mode.parse::<Mode>()) {
        (Some(sheet), _) => tr!(record_custom, record = sanitized(sheet, LONGEST_NAME)),
        (None, Ok(mode)) => mode_name(mode).into(),
        (None, Err(_)) => sanitized(&room.mode, LONGEST_NAME),
    }
}

impl OpenRoomsScreen {
    fn listed(&self) -> &[ListedRoom] {
        match &self.rooms {
            Some(Ok(rooms)) => rooms,
            _ => &[],
        }
    }

    fn rows(&self) -> Vec<ListRow> {
        let row = |(index, room): (usize, &ListedRoom)| ListRow {
            label: tr!(open_room_row, host = room.host.as_str(), rules = rules_name(room)),
            value: RowValue::Accented(tr!(figure_of_goal, done = room.players, total = room.seats)),
            focused: index == self.focused,
            command: Intent::Room(Want::Join(room.code.clone())).command(),
        };
        self.listed().iter().enumerate().map(row).collect()
    }

    fn help_line(&self) -> String {
        match (&self.rooms, self.listed().get(self.focused)) {
            (_, Some(room)) => {
                let next = match (room.players < room.seats, room.is_playing) {
                    (false, _) => tr!(open_room_full),
                    (true, true) => tr!(open_room_playing),
                    (true, false) => tr!(open_room_waiting),
                };
                tr!(open_room_help, form = form_name(room.form, false), next = next)
            }
            (None, _) => tr!(room_connecting).into(),
            (Some(Ok(_)), _) => tr!(open_rooms_none).into(),
            (Some(Err(why)), _) => match why.reason() {
                Reason::Server { code: Some(ErrorCode::NoRoute), .. } => {
                    tr!(room_old_server).into()
                }
                _ => failure(why),
            },
        }
    }
}

impl Screen for OpenRoomsScreen {
    fn describe(&self, _: &Services) -> Description<'_> {
        Description::Screen(ScreenView::List(ListView {
            help: self.help_line(),
            hints: vec![
                KeyHint::new("↑ ↓", tr!(hint_choose)),
                KeyHint::new(tr!(key_enter), tr!(hint_join)),
                KeyHint::back(),
            ],
            ..ListView::new(tr!(card_open_rooms), self.rows())
        }))
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        if press.nav() == Some(Nav::Back) {
            return Some(Close.command());
        }
        key_in_list(press, &self.rows())
    }

    fn run(&mut self, command: &Command, _: &mut Services) -> Transition {
        let Some(&FocusRow(row)) = command.get() else { return Transition::Pass };
        self.focused = row;
        Transition::Stay
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn needs(&self, _: &Services) -> Needs {
        Needs { wake: Wake::by(self.refresh_at), ..Needs::default() }
    }

    fn shown(&mut self, services: &mut Services) {
        self.refresh_at = Some(services.now);
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        if self.refresh_at.take_if(|at| *at <= services.now).is_some() {
            services.online.call(Call::ListRooms, Purpose::ListRooms);
        }
        Transition::Stay
    }

    /// The focus stays with its room as the list changes.
    fn on_event(&mut self, event: &Event<'_>, services: &mut Services) -> Transition {
        if let Event::ServerAnswered(Purpose::ListRooms, answer) = event {
            let code = self.listed().get(self.focused).map(|room| room.code.clone());
            self.rooms = Some(match answer {
                Ok(Answer::Rooms(rooms)) => Ok(rooms.clone()),
                Ok(_) => Ok(Vec::new()),
                Err(why) => Err(why.clone()),
            });
            let is_same = |room: &ListedRoom| Some(&room.code) == code.as_ref();
            self.focused = self.listed().iter().position(is_same).unwrap_or(0);
            self.refresh_at = Some(services.now + REFRESH_MS);
        }
        Transition::Stay
    }
}
