//! The one line that says how a room stands, and the names in it.

use fourfall_protocol::wire::{Form, MatchResult, RoomState, RoundPlayer};
use fourfall_protocol::{Client, Missed, Phase};
use fourfall_words::online::{forfeit, room_failure};
use fourfall_words::room::{own_forfeit, player_names, team_name};
use fourfall_words::tr;

use super::state::Room;

/// By side.
pub(super) fn names_in_round(players: &[RoundPlayer]) -> Vec<String> {
    player_names(players.iter().map(|player| (&player.name, player.bot, player.seat)))
}

/// In the order of the room's players.
pub(super) fn names_in_room(room: &RoomState) -> Vec<String> {
    player_names(room.players.iter().map(|player| (&player.name, player.bot, player.seat)))
}

/// Who has a seat, or had it in the latest round.
fn name_of_seat(client: &Client, seat: u8) -> String {
    let seated = client.room().and_then(|room| {
        let index = room.players.iter().position(|player| player.seat == seat)?;
        Some(names_in_room(room).swap_remove(index))
    });
    let in_round = || {
        let players = &client.round()?.players;
        let side = players.iter().position(|player| player.seat == seat)?;
        Some(names_in_round(players).swap_remove(side))
    };
    seated.or_else(in_round).unwrap_or_default()
}

/// A team's name, or else the one winner's.
fn name_of_winners(winners: &[RoundPlayer]) -> Option<String> {
    match winners.first()?.team {
        Some(team) => Some(team_name(team).into()),
        None => names_in_round(winners).pop(),
    }
}

/// For a player who has come back too late.
pub(super) fn missed_round(missed: &Missed) -> String {
    let cause = missed.forfeit.map_or(tr!(room_missed_end), own_forfeit);
    match name_of_winners(&missed.winners) {
        _ if missed.has_won => tr!(room_missed_won).into(),
        Some(winner) => tr!(room_missed_lost, cause = cause, winner = winner),
        None => tr!(room_missed_draw, cause = cause),
    }
}

/// There is none while a round is in play.
pub(super) fn message(room: &Room) -> Option<String> {
    let client = &room.client;
    Some(match (client.phase(), client.room()) {
        (Phase::Failed(why), _) => room_failure(&why),
        (Phase::Connecting, _) | (_, None) => tr!(room_connecting).into(),
        (Phase::Reconnecting { seconds_left: Some(seconds) }, _) => {
            tr!(room_reconnecting, seconds = seconds)
        }
        (Phase::Reconnecting { seconds_left: None }, _) => tr!(room_reconnecting_untimed).into(),
        (Phase::Waiting, Some(state)) => waiting(room, state),
        (Phase::Countdown { .. } | Phase::Playing, _) => return None,
        (Phase::Paused { dropped, seconds_left }, _) => {
            tr!(room_waiting_for, name = name_of_seat(client, dropped), seconds = seconds_left)
        }
        (Phase::RoundOver, _) => round_result(client)?,
        (Phase::MatchOver(_), Some(state)) if client.is_ready() => waiting(room, state),
        (Phase::MatchOver(result), Some(state)) => match_result(client, state, &result),
    })
}

fn waiting(room: &Room, state: &RoomState) -> String {
    let people = || state.players.iter().filter(|player| player.bot.is_none() && !player.is_away);
    if state.players.len() < 2 {
        if room.is_local() { tr!(room_needs_bots) } else { tr!(room_share) }.into()
    } else if room.is_local() {
        tr!(room_starts_when_you_are_ready).into()
    } else {
        let ready = people().filter(|player| player.ready).count();
        tr!(room_starts_when_ready, ready = ready, all = people().count())
    }
}

// A player may be called "You", so no sentence here starts with another player's name.
fn round_result(client: &Client) -> Option<String> {
    let (round, conclusion) = (client.round()?, client.conclusion()?);
    let Some(&first) = conclusion.winners.first() else { return Some(tr!(round_drawn).into()) };
    let has_won = client.own_side().is_some_and(|side| conclusion.winners.contains(&side));
    Some(match round.players[first].team {
        Some(_) if has_won => tr!(room_round_won_by_your_team).into(),
        None if has_won => tr!(round_won_by_you).into(),
        Some(team) => tr!(room_round_to, winner = team_name(team)),
        None => tr!(room_round_to, winner = names_in_round(&round.players).swap_remove(first)),
    })
}

fn match_result(client: &Client, state: &RoomState, result: &MatchResult) -> String {
    let Some(&first) = result.winners.first() else { return tr!(room_match_over).into() };
    let has_won = state.you.is_some_and(|seat| result.winners.contains(&seat));
    let team = state.player(first).filter(|_| state.settings.form == Form::Teams);
    let winner = team.map_or_else(|| name_of_seat(client, first), |it| team_name(it.team).into());
    let rivals = (0..state.settings.seats).filter(|seat| !result.winners.contains(seat));
    let (wins, losses) = (state.wins_of(first), rivals.map(|seat| state.wins_of(seat)).max());
    let losses = losses.unwrap_or(0);
    let has_lost = !has_won && client.own_side().is_some();
    match result.forfeit {
        Some((seat, why)) if Some(seat) == state.you => {
            tr!(room_match_forfeited_by_you, winner = winner, cause = own_forfeit(why))
        }
        Some((seat, why)) => {
            let cause = forfeit(&name_of_seat(client, seat), why);
            if has_won {
                tr!(room_match_won_by_forfeit, cause = cause)
            } else {
                tr!(room_match_to_by_forfeit, winner = winner, cause = cause)
            }
        }
        None if has_won => tr!(match_won_by_you, wins = wins, losses = losses),
        None if has_lost => tr!(room_match_lost, winner = winner, wins = wins, losses = losses),
        None => tr!(room_match_to, winner = winner, wins = wins, losses = losses),
    }
}
