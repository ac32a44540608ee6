//! Which buttons a room offers, under its wells and in its lobby.

use fourfall_protocol::wire::HostOrder;
use fourfall_protocol::{Phase, Refusal, RoomFailure};
use fourfall_words::tr;

use super::state::Room;
use crate::command::CommandType;
use crate::input::Control;
use crate::play::Playable;
use crate::screens::analysis::analyse_button;
use crate::screens::parts::playing::watch_button;
use crate::services::Legend;
use crate::view::Button;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum RoomCommand {
    /// One page back. `Close` would not do, since a dialog over the room passes that down too.
    Back,
    NotReady,
    TakeSeat,
    CopyLink,
    ShowLobby,
    ShowWells,
    OpenSettings,
    ChangeName,
    /// Of a local room: gives up the match and starts another, without asking.
    Restart,
    Order(HostOrder),
}

impl CommandType for RoomCommand {}

/// What can be done with the rounds that have ended.
#[derive(Clone, Copy)]
pub(super) struct Replays {
    pub(super) can_watch: bool,
    pub(super) can_analyse: bool,
}

fn leave() -> Button {
    Button::new(tr!(room_leave), Control::Quit).key(tr!(key_escape))
}

/// Whether the player could say now that they want to play.
pub(super) fn can_get_ready(room: &Room) -> bool {
    let is_connected = !matches!(
        room.client.phase(),
        Phase::Connecting | Phase::Reconnecting { .. } | Phase::Failed(_)
    );
    is_connected && room.client.seat().is_some() && !room.client.is_ready() && !room.takes_moves()
}

pub(super) fn can_try_again(room: &Room) -> bool {
    matches!(room.client.phase(), Phase::Failed(why) if why.is_temporary())
}

/// The way into the game, for whoever is not in it.
fn way_in(room: &Room, legend: &Legend<'_>) -> Option<Button> {
    let phase = room.client.phase();
    if phase == Phase::Failed(RoomFailure::Refused(Refusal::NameTaken)) {
        return Some(Button::new(tr!(room_change_name), RoomCommand::ChangeName));
    }
    if let Phase::Failed(_) = phase {
        return can_try_again(room).then(|| legend.button(tr!(online_try_again), Control::Restart));
    }
    let state = room.client.room()?;
    if state.you.is_none() {
        return state
            .has_free_seat()
            .then(|| Button::new(tr!(room_take_seat), RoomCommand::TakeSeat));
    }
    let label = match phase {
        Phase::MatchOver(_) if state.players.len() > 1 => tr!(button_rematch),
        _ if room.is_in_a_match() => tr!(room_play_next),
        _ if room.is_local() => tr!(button_play),
        _ => tr!(room_ready),
    };
    can_get_ready(room).then(|| legend.button(label, Control::Restart))
}

fn wait_for_me(room: &Room) -> Option<Button> {
    let is_waiting = matches!(room.client.phase(), Phase::Waiting | Phase::MatchOver(_));
    (is_waiting && room.client.is_ready())
        .then(|| Button::new(tr!(room_not_ready), RoomCommand::NotReady))
}

/// Bots can go on for minutes, and nobody loses a game if such a round is ended.
fn has_only_bots_left(room: &Room) -> bool {
    room.client.round().is_some_and(|round| {
        let mut sides = round.players.iter().enumerate();
        !round.is_duel() && sides.all(|(side, player)| player.bot.is_some() || room.is_out(side))
    })
}

pub(super) fn under_wells(room: &Room, replays: Replays, legend: &Legend<'_>) -> Vec<Button> {
    let phase = room.client.phase();
    if room.takes_moves() {
        let is_playing = matches!(phase, Phase::Playing | Phase::Countdown { .. });
        return Vec::from_iter((!is_playing).then(leave));
    }
    let mut buttons = Vec::from_iter(way_in(room, legend).or_else(|| wait_for_me(room)));
    if replays.can_watch {
        buttons.push(watch_button(legend));
    }
    if replays.can_analyse {
        buttons.push(analyse_button(legend));
    }
    if let Phase::Failed(_) = phase {
        buttons.push(leave());
        return buttons;
    }
    buttons.push(Button::new(tr!(room_standings), RoomCommand::ShowLobby).key(tr!(key_escape)));
    let is_host = room.client.room().is_some_and(|state| state.is_host());
    if is_host && phase == Phase::Playing && has_only_bots_left(room) {
        buttons.push(Button::new(tr!(room_end_round), RoomCommand::Order(HostOrder::EndRound)));
    }
    buttons
}

pub(super) fn in_lobby(room: &Room, legend: &Legend<'_>) -> Vec<Button> {
    let mut buttons = Vec::from_iter(way_in(room, legend).or_else(|| wait_for_me(room)));
    let state = room.client.room().filter(|_| !matches!(room.client.phase(), Phase::Failed(_)));
    if let Some(state) = state {
        let ready = || state.players.iter().filter(|player| player.ready);
        let has_enough = ready().count() >= 2 && ready().any(|player| player.bot.is_none());
        let can_start = state.is_host() && has_enough && !room.is_in_a_match() && !room.is_local();
        if can_start {
            buttons.push(Button::new(tr!(room_start_now), RoomCommand::Order(HostOrder::Start)));
        } else if room.client.round().is_some() {
            let label =
                if room.is_in_a_match() { tr!(button_spectate) } else { tr!(room_last_round) };
            buttons.push(Button::new(label, RoomCommand::ShowWells));
        }
        if room.is_in_a_match() && room.client.is_ready() && !room.is_local() {
            buttons.push(Button::new(tr!(room_sit_out), RoomCommand::NotReady));
        }
        if !room.is_local() {
            buttons.push(Button::new(tr!(room_copy_link), RoomCommand::CopyLink));
        }
        if state.is_host() {
            buttons.push(Button::new(tr!(room_set_up), RoomCommand::OpenSettings));
        }
    }
    buttons.push(leave());
    buttons
}
