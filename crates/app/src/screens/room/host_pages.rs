//! The host's lists: the room's settings, its players, and one player's.

use fourfall_bot::{Computer, Level};
use fourfall_engine::{Goal, Mode, Sheet};
use fourfall_protocol::RoomRules;
use fourfall_protocol::limits::{MAX_HANDICAP, MAX_SEATS};
use fourfall_protocol::wire::{Form, HostOrder, Occupant, RoomSettings, RoomState};
use fourfall_words::bot::level_name;
use fourfall_words::room::{form_help, form_name, team_name};
use fourfall_words::{sanitized, tr};

use super::buttons::RoomCommand;
use super::message::names_in_room;
use super::state::Room;
use crate::command::{Command, CommandType};
use crate::input::{Nav, wrap_index};
use crate::rule_set::{RuleSet, as_versus};
use crate::screen::KeyPress;
use crate::screens::question::Question;
use crate::services::Services;
use crate::view::{Button, FocusRow, KeyHint, ListRow, ListView, RowValue, Stepper};

const MATCH_LENGTHS: [u8; 7] = [1, 2, 3, 5, 7, 10, 15];
const HANDICAP_STEP: usize = 25;
const LONGEST_RULES_NAME: usize = 14;

#[derive(Clone, Debug, PartialEq)]
enum HostCommand {
    Order(HostOrder),
    /// Gives an order that ends what the page is about, and leaves the page.
    OrderAndLeave(HostOrder),
    /// Removing a person is for good, so it asks first.
    AskToRemove(u8),
    BotLevel(Level),
    OpenTab(Tab),
    OpenPlayer(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tab {
    Game,
    Players,
}

impl CommandType for HostCommand {
    fn expects_second_click(&self) -> bool {
        matches!(self, Self::Order(_) | Self::BotLevel(_))
    }
}

/// What the room's screen is to do about a command.
pub(super) enum Outcome {
    Stay,
    Close,
    Ask(Question),
    Pass,
}

pub(super) struct HostPages {
    tab: Tab,
    /// The seat whose page is open, over the tab.
    player: Option<u8>,
    focused: usize,
    bot_level: Level,
    /// What the room can be played by: each one's name, and its text.
    rules: Vec<(String, String)>,
}

struct Row {
    label: String,
    value: RowValue,
    command: Command,
    help: &'static str,
}

impl Row {
    fn action(label: &str, verb: &str, command: HostCommand, help: &'static str) -> Self {
        let value = RowValue::Accented(verb.into());
        Self { label: label.into(), value, command: command.command(), help }
    }

    /// It steps through `choices`, and goes round at their ends.
    fn choice<T: PartialEq>(
        label: &str,
        (present, shown): (&T, String),
        choices: &[T],
        choose: impl Fn(&T) -> HostCommand,
        help: &'static str,
    ) -> Self {
        let index = choices.iter().position(|choice| choice == present).unwrap_or(0);
        let [less, more] =
            [-1, 1].map(|step| choose(&choices[wrap_index(index, step, choices.len())]).command());
        let stepper =
            Stepper { less: Some(less), more: Some(more.clone()), ..Stepper::new(label, shown) };
        Self { label: label.into(), value: RowValue::Stepper(stepper), command: more, help }
    }
}

/// The two modes of attack come first. A sheet without attack is offered both as a race and with it.
fn rules_on_offer(current: &RoomRules, services: &Services) -> Vec<(String, String)> {
    let mut sheets: Vec<Sheet> =
        Mode::TWO_PLAYER.iter().copied().chain(Mode::solo()).map(Sheet::of).collect();
    for (_, sheet) in services.choices.shelf.sheets() {
        sheets.push(sheet.clone());
        if sheet.rules().goal() != Goal::Outlast {
            sheets.push(as_versus(sheet));
        }
    }
    let mut offered: Vec<(String, String)> = Vec::new();
    for rules in sheets.iter().flat_map(RoomRules::new).chain([current.clone()]) {
        let name = sanitized(&RuleSet::of_setup(rules.setup()).name(), LONGEST_RULES_NAME);
        let name = if rules.has_attacks() { name } else { tr!(room_race_in, mode = name) };
        let text = rules.text();
        if offered.iter().all(|(_, other)| *other != text) {
            offered.push((name, text));
        }
    }
    offered
}

impl HostPages {
    pub(super) fn new(room: &Room, services: &Services) -> Self {
        let rules = rules_on_offer(&room.rules, services);
        Self {
            tab: Tab::Game,
            player: None,
            focused: 0,
            bot_level: services.chosen_bot_level(),
            rules,
        }
    }

    fn setting_rows(&self, room: &Room, state: &RoomState) -> Vec<Row> {
        let now = &state.settings;
        let change = |settings| HostCommand::Order(HostOrder::Change(settings));
        let texts: Vec<&String> = self.rules.iter().map(|(_, text)| text).collect();
        let rules_name = self.rules.iter().find(|(_, text)| *text == now.rules);
        let mut rows = vec![
            Row::choice(
                tr!(option_match_rules),
                (&&now.rules, rules_name.map(|(name, _)| name.clone()).unwrap_or_default()),
                &texts,
                |&rules| change(RoomSettings { rules: rules.clone(), ..now.clone() }),
                tr!(room_rules_help),
            ),
            Row::choice(
                tr!(room_form),
                (&now.form, form_name(now.form, room.rules.has_attacks()).into()),
                &Form::ALL,
                |&form| change(RoomSettings { form, ..now.clone() }),
                form_help(now.form, room.rules.has_attacks()),
            ),
            Row::choice(
                tr!(option_first_to),
                (&now.first_to, now.first_to.to_string()),
                &MATCH_LENGTHS,
                |&first_to| change(RoomSettings { first_to, ..now.clone() }),
                tr!(room_first_to_help),
            ),
        ];
        if !room.is_local() {
            let listed = if now.is_listed { tr!(value_on) } else { tr!(value_off) };
            rows.push(Row::choice(
                tr!(room_seats),
                (&now.seats, now.seats.to_string()),
                &Vec::from_iter((state.players.len() as u8).clamp(2, MAX_SEATS)..=MAX_SEATS),
                |&seats| change(RoomSettings { seats, ..now.clone() }),
                tr!(room_seats_help),
            ));
            rows.push(Row::choice(
                tr!(room_listed),
                (&now.is_listed, listed.into()),
                &[false, true],
                |&is_listed| change(RoomSettings { is_listed, ..now.clone() }),
                tr!(room_listed_help),
            ));
        }
        rows
    }

    fn match_rows(room: &Room, state: &RoomState) -> Vec<Row> {
        let end = |label, order, help| {
            Row::action(label, tr!(room_end), HostCommand::OrderAndLeave(order), help)
        };
        let mut rows = Vec::new();
        if state.decision.is_none() && room.client.round().is_some_and(|round| !round.is_duel()) {
            rows.push(end(tr!(room_this_round), HostOrder::EndRound, tr!(room_end_round_help)));
        }
        if state.settings.seats > 2 && !state.is_last_round {
            rows.push(end(tr!(room_this_match), HostOrder::EndMatch, tr!(room_end_match_help)));
        }
        rows
    }

    fn rows_of_tab(&self, room: &Room, state: &RoomState) -> Vec<Row> {
        match self.tab {
            Tab::Game if state.stage.is_in_match() => Self::match_rows(room, state),
            Tab::Game => self.setting_rows(room, state),
            Tab::Players => self.seat_rows(state),
        }
    }

    fn seat_rows(&self, state: &RoomState) -> Vec<Row> {
        let level = self.bot_level;
        let mut rows = vec![Row::choice(
            tr!(room_bot_level),
            (&level, level_name(level).into()),
            &Level::ALL,
            |&level| HostCommand::BotLevel(level),
            tr!(room_bots_help),
        )];
        let add = HostOrder::AddBot { level: level.number(), handling: level.handling().into() };
        let verb = if state.has_free_seat() { tr!(room_add) } else { tr!(room_no_free_seat) };
        rows.push(Row::action(
            tr!(room_add_bot),
            verb,
            HostCommand::Order(add),
            tr!(room_bots_help),
        ));
        for (player, name) in state.players.iter().zip(names_in_room(state)) {
            let open = HostCommand::OpenPlayer(player.seat);
            rows.push(Row::action(&name, tr!(button_open), open, tr!(room_player_help)));
        }
        rows
    }

    fn player_rows(state: &RoomState, player: &Occupant) -> Vec<Row> {
        let seat = player.seat;
        let mut rows = vec![Row::choice(
            tr!(room_handicap),
            (&player.handicap, tr!(room_percent, percent = player.handicap)),
            &Vec::from_iter((0..=MAX_HANDICAP).step_by(HANDICAP_STEP)),
            |&percent| HostCommand::Order(HostOrder::SetHandicap { seat, percent }),
            tr!(room_handicap_help),
        )];
        if state.settings.form == Form::Teams {
            rows.push(Row::choice(
                tr!(room_team),
                (&player.team, team_name(player.team).into()),
                &[0, 1],
                |&team| HostCommand::Order(HostOrder::SetTeam { seat, team }),
                tr!(room_team_help),
            ));
        }
        if state.you != Some(seat) && player.bot.is_none() {
            let hand_over = HostCommand::OrderAndLeave(HostOrder::HandOver { seat });
            rows.push(Row::action(
                tr!(room_host),
                tr!(room_hand_over),
                hand_over,
                tr!(room_hand_over_help),
            ));
        }
        if state.you != Some(seat) {
            let remove = match player.bot {
                Some(_) => HostCommand::OrderAndLeave(HostOrder::Remove { seat }),
                None => HostCommand::AskToRemove(seat),
            };
            rows.push(Row::action(tr!(room_seat), tr!(room_remove), remove, tr!(room_remove_help)));
        }
        rows
    }

    /// The open page's player, with their name. They may have left since it was opened.
    fn open_player<'a>(&self, state: &'a RoomState) -> Option<(&'a Occupant, String)> {
        state.players.iter().zip(names_in_room(state)).find(|(it, _)| Some(it.seat) == self.player)
    }

    pub(super) fn view(&self, room: &Room, state: &RoomState) -> ListView<'static> {
        let (title, mut rows) = match self.open_player(state) {
            Some((player, name)) => {
                let mut rows = Self::player_rows(state, player);
                for row in &mut rows {
                    row.label = tr!(room_row_of_player, name = &name, row = &row.label);
                }
                (tr!(room_player_title), rows)
            }
            None => (tr!(room_set_up), self.rows_of_tab(room, state)),
        };
        let focused = self.focused.min(rows.len().saturating_sub(1));
        let help = rows.get(focused).map_or(tr!(room_nothing_to_change), |row| row.help).into();
        let mut tabs = Vec::new();
        if self.open_player(state).is_none() {
            for (tab, label) in
                [(Tab::Game, tr!(room_tab_game)), (Tab::Players, tr!(room_tab_players))]
            {
                tabs.push(Button {
                    lit: tab == self.tab,
                    ..Button::new(label, HostCommand::OpenTab(tab))
                });
            }
        }
        let list_row = |(index, Row { label, value, command, .. })| ListRow {
            label,
            value,
            focused: index == focused,
            command,
        };
        let has_bots = state.players.iter().any(|player| player.bot.is_some());
        let has_idle_bots = has_bots && !Computer::can_play(room.rules.rules());
        ListView {
            tabs,
            help,
            warning: has_idle_bots.then(|| tr!(room_bots_cannot_play).into()),
            hints: vec![
                KeyHint::new("↑ ↓", tr!(hint_choose)),
                KeyHint::new("← →", tr!(hint_change)),
                KeyHint::new(tr!(key_tab), tr!(hint_page)),
                KeyHint::back().on_click(RoomCommand::Back),
            ],
            back: Button { command: RoomCommand::Back.command(), ..Button::back() },
            ..ListView::new(title, rows.drain(..).enumerate().map(list_row).collect())
        }
    }

    pub(super) fn key(&self, press: &KeyPress, room: &Room) -> Option<Command> {
        let ListView { rows, tabs, .. } = self.view(room, room.client.room()?);
        if let Nav::Next | Nav::Previous = press.nav()? {
            return tabs.into_iter().find(|tab| !tab.lit).map(|tab| tab.command);
        }
        let focused = rows.iter().position(|row| row.focused)?;
        match (press.nav()?, &rows[focused].value) {
            (Nav::Accept, _) => Some(rows[focused].command.clone()),
            (Nav::Left | Nav::Less, RowValue::Stepper(stepper)) => stepper.less.clone(),
            (Nav::Right | Nav::More, RowValue::Stepper(stepper)) => stepper.more.clone(),
            (Nav::Left | Nav::Right | Nav::Less | Nav::More, _) => None,
            (nav, _) => Some(FocusRow(nav.cycle(focused, rows.len())).command()),
        }
    }

    pub(super) fn back(&mut self) -> Outcome {
        self.focused = 0;
        if self.player.take().is_some() { Outcome::Stay } else { Outcome::Close }
    }

    pub(super) fn run(&mut self, command: &Command, room: &mut Room) -> Outcome {
        if let Some(&FocusRow(row)) = command.get() {
            self.focused = row;
            return Outcome::Stay;
        }
        match command.get() {
            Some(HostCommand::Order(order)) => room.client.order(order.clone()),
            Some(HostCommand::OrderAndLeave(order)) => {
                room.client.order(order.clone());
                return self.back();
            }
            Some(&HostCommand::AskToRemove(seat)) => {
                self.back();
                let remove = RoomCommand::Order(HostOrder::Remove { seat });
                let (title, text) = (tr!(room_remove_question), tr!(room_remove_help));
                return Outcome::Ask(Question::new(title, text, remove));
            }
            Some(&HostCommand::BotLevel(level)) => self.bot_level = level,
            Some(&HostCommand::OpenTab(tab)) => (self.tab, self.focused) = (tab, 0),
            Some(&HostCommand::OpenPlayer(seat)) => (self.player, self.focused) = (Some(seat), 0),
            None => return Outcome::Pass,
        }
        Outcome::Stay
    }
}
