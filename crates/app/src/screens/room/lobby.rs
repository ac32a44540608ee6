//! A room's players and standings, as they are to be drawn.

use std::cmp::Reverse;

use fourfall_protocol::wire::{Form, Occupant, RoomState, Standing};
use fourfall_words::room::{form_name, team_name};
use fourfall_words::{sanitized, tr};

use super::message::names_in_room;
use super::state::Room;
use crate::rule_set::RuleSet;
use crate::view::{Button, LobbyRow, LobbyView, Message};

const LONGEST_RULES_NAME: usize = 20;

pub(super) fn view(room: &Room, message: String, buttons: Vec<Button>) -> LobbyView {
    let title = match room.client.code() {
        _ if room.is_local() => tr!(card_crowd).into(),
        Some(code) => tr!(room_title, code = code.as_str()),
        None => tr!(card_new_room).into(),
    };
    let (summary, columns, rows) = (String::new(), Vec::new(), Vec::new());
    let mut view = LobbyView { title, summary, message, columns, rows, buttons };
    let Some(state) = room.client.room() else { return view };
    view.summary = summary_of(room, state);
    view.columns.push(tr!(room_column_match));
    // An older server keeps no standings.
    if !room.client.is_server_old() {
        view.columns.extend([tr!(room_column_won), tr!(room_column_outs), tr!(room_column_points)]);
    }
    let mut players: Vec<_> = state.players.iter().zip(names_in_room(state)).collect();
    if state.settings.form != Form::WinnerStays {
        let order = |(it, _): &(&Occupant, _)| Reverse((it.standing.wins, it.standing.points));
        tiny_sort::stable::sort_by_key(&mut players, order);
    }
    for (player, name) in players {
        let mut row = row(room, state, player, name);
        row.figures.truncate(view.columns.len());
        view.rows.push(row);
    }
    view
}

fn summary_of(room: &Room, state: &RoomState) -> String {
    let rules = sanitized(&RuleSet::of_setup(room.rules.setup()).name(), LONGEST_RULES_NAME);
    let summary = tr!(
        room_summary,
        rules = rules,
        form = form_name(state.settings.form, room.rules.has_attacks()),
        first_to = state.settings.first_to
    );
    match state.spectators {
        0 => summary,
        count => tr!(room_heading_watched, heading = summary, count = count),
    }
}

fn row(room: &Room, state: &RoomState, player: &Occupant, name: String) -> LobbyRow {
    let team = (state.settings.form == Form::Teams).then_some(player.team);
    let mut notes = Vec::from_iter(team.map(|team| team_name(team).into()));
    if state.host == Some(player.seat) && !room.is_local() {
        notes.push(tr!(room_note_host).into());
    }
    if player.handicap > 0 {
        notes.push(tr!(room_note_handicap, percent = player.handicap));
    }
    let side = player.side.filter(|_| state.decision.is_none());
    let status = match (state.stage.is_in_match(), player.ready) {
        _ if player.is_away => Message::bad(tr!(banner_away)),
        (true, true) if side.is_some_and(|it| room.is_out(it.into())) => {
            Message::bad(tr!(banner_out))
        }
        (true, _) if side.is_some_and(|it| !room.is_out(it.into())) => {
            Message::good(tr!(room_status_playing))
        }
        (true, true) => Message::good(tr!(room_status_next)),
        (true, false) => Message::bad(tr!(room_status_sitting_out)),
        (false, true) => Message::good(tr!(banner_ready)),
        (false, false) => Message::bad(tr!(banner_not_ready)),
    };
    let Standing { rounds, wins, knock_outs, points } = player.standing;
    let figures = vec![
        state.wins_of(player.seat).to_string(),
        tr!(figure_of_goal, done = wins, total = rounds),
        knock_outs.to_string(),
        points.to_string(),
    ];
    LobbyRow { name, notes, team, is_you: state.you == Some(player.seat), status, figures }
}
