//! A room's latest round as it is to be drawn: two wells, or one among many.

use fourfall_engine::Seat;
use fourfall_protocol::round::Round;
use fourfall_protocol::wire::{Exit, RoomState, SideStatus};
use fourfall_protocol::{Client, Phase};
use fourfall_words::tr;

use super::message::names_in_round;
use super::state::Room;
use crate::play::{Contestant, Playable, Session, place_banner};
use crate::services::Services;
use crate::view::{Button, Countdown, DuelView, GroupView, KeyHint, Message, PlayView, ScreenView};

/// It is `None` while the room has no round.
pub(super) fn view<'a>(
    session: &'a Session<Room>,
    message: Option<String>,
    buttons: Vec<Button>,
    services: &Services,
) -> Option<ScreenView<'a>> {
    let room = &session.playable;
    let (state, round) = (room.client.room()?, room.client.round()?);
    let mut main = session.view(services);
    if !room.is_local() {
        main.hints = services.legend().moves(session.game().rules());
        main.hints.push(KeyHint::new(tr!(key_escape), tr!(hint_leave)));
    }
    show_phase(&room.client, &mut main);
    let watched = |heading: &str| match state.spectators {
        0 => heading.into(),
        count => tr!(room_heading_watched, heading = heading, count = count),
    };
    Some(if round.sides.len() == 2 {
        let view = two_wells(session, state, round, main, services);
        let heading = watched(&view.heading);
        ScreenView::Duel(Box::new(DuelView { heading, message, buttons, ..view }))
    } else {
        let view = many_wells(session, state, round, main);
        ScreenView::Group(Box::new(GroupView { message, buttons, ..view }))
    })
}

fn show_phase(client: &Client, play: &mut PlayView<'_>) {
    match client.phase() {
        Phase::Countdown { ms_left } => play.countdown = Some(Countdown::with_ms_left(ms_left)),
        Phase::Paused { .. } | Phase::Reconnecting { .. } => play.scene.hidden = true,
        _ => {}
    }
}

/// After a match, whether a side's player wants another.
fn readiness(client: &Client, state: &RoomState, side: usize) -> Option<Message> {
    if !matches!(client.phase(), Phase::MatchOver(_)) {
        return None;
    }
    match state.players.iter().find(|player| player.side == Some(side as u8)) {
        None => Some(Message::bad(tr!(banner_has_left))),
        Some(player) if player.is_away => Some(Message::bad(tr!(banner_away))),
        Some(player) if player.ready && player.bot.is_none() => {
            Some(Message::good(tr!(banner_ready)))
        }
        Some(_) => None,
    }
}

fn banner(client: &Client, side: usize) -> Option<Message> {
    if let Some(conclusion) = client.conclusion() {
        return Some(place_banner(conclusion.places[side], conclusion.winners.contains(&side)));
    }
    Some(match client.status(side) {
        SideStatus::Playing => return None,
        SideStatus::Frozen => Message::bad(tr!(banner_away)),
        SideStatus::Out(Exit::Finished) => Message::good(tr!(banner_finished)),
        SideStatus::Out(_) => Message::bad(tr!(banner_out)),
    })
}

fn two_wells<'a>(
    session: &'a Session<Room>,
    state: &RoomState,
    round: &Round,
    first: PlayView<'a>,
    services: &Services,
) -> DuelView<'a> {
    let room = &session.playable;
    let client = &room.client;
    let game = room.game(Seat::Second);
    let mut second = room.second_presentation.view(game, &services.settings, first.pause.clone());
    session.show_stage(&mut second, services.now);
    show_phase(client, &mut second);

    let first_seat = if room.main_side == 0 { Seat::First } else { Seat::Second };
    let sides = [first_seat as usize, first_seat.other() as usize];
    let names = names_in_round(&round.players);
    let names = sides.map(|side| names[side].as_str());
    let mut view = DuelView::new(names, &room.second_presentation, [first, second]);
    let wins = sides.map(|side| state.wins_of(round.players[side].seat).into());
    view.set_score(wins, state.settings.first_to.into());
    view.is_even = !room.takes_moves();
    if let Some(verdict) = client.conclusion().and_then(|conclusion| conclusion.verdict) {
        view.show_verdict(verdict, first_seat);
    }
    for (shown, side) in view.sides.iter_mut().zip(sides) {
        if !round.is_duel()
            && let Some(banner) = banner(client, side)
        {
            shown.show_result(banner);
        }
        if let Some(banner) = readiness(client, state, side) {
            shown.banner = Some(banner);
        }
        if let (Some(conclusion), Some(ended_at)) = (client.conclusion(), room.round_ended_at)
            && conclusion.places[side] > 1
            && round.rules.has_attacks()
        {
            shown.show_knock_out(room.now - ended_at);
        }
    }
    view
}

fn many_wells<'a>(
    session: &'a Session<Room>,
    state: &RoomState,
    round: &Round,
    main: PlayView<'a>,
) -> GroupView<'a> {
    let room = &session.playable;
    let client = &room.client;
    let mut sides = Vec::new();
    for (side, name) in names_in_round(&round.players).into_iter().enumerate() {
        sides.push(Contestant {
            name,
            game: client.game(side).expect("each of a round's players has a game"),
            team: round.players[side].team,
            is_out: room.is_out(side),
            banner: readiness(client, state, side).or_else(|| banner(client, side)),
        });
    }
    let hits = room.recent_hits.iter().map(|&(hit, heard_at)| (hit, room.now - heard_at));
    let main_side = room.main_side.min(sides.len() - 1);
    let mut view = GroupView::new(sides, main_side, &session.presentation, main, hits);
    view.first_to = state.settings.first_to.into();
    view.main.wins = state.wins_of(round.players[main_side].seat).into();
    if let (SideStatus::Out(Exit::ToppedOut { .. }), Some(ms)) =
        (client.status(main_side), room.since_main_went_out())
    {
        view.main.show_knock_out(ms);
    }
    if client.is_in_play() {
        for other in &mut view.others {
            other.command = None;
        }
    }
    view
}
