//! A room as it is to be drawn, but for its buttons.

use fourfall_engine::{Seat, Verdict};
use fourfall_protocol::Phase;
use fourfall_words::online::{forfeit, room_failure};
use fourfall_words::tr;

use super::state::Room;
use crate::play::{Playable, Session, Winner};
use crate::services::Services;
use crate::view::{Countdown, DuelView, KeyHint, Message, Side};

pub(super) fn view<'a>(session: &'a Session<Room>, services: &Services) -> DuelView<'a> {
    let room = &session.playable;
    let client = &room.client;
    let mut first = session.view(services);
    first.hints = services.legend().moves(session.game().rules());
    first.hints.push(KeyHint::new(tr!(key_escape), tr!(hint_leave)));
    let second = room.second_presentation.view(
        room.game(Seat::Second),
        &services.settings,
        first.pause.clone(),
    );

    let seats = Seat::BOTH.map(|shown| room.convert_seat(shown));
    let names = seats.map(|seat| name(room, seat));
    let mut view = DuelView::new(names, &room.second_presentation, [first, second]);
    view.set_score(
        seats.map(|seat| client.wins(seat).into()),
        client.first_to().map_or(0, u32::from),
    );
    view.is_even = !room.is_competing();
    if let count @ 1.. = client.spectators() {
        view.heading = tr!(room_heading_watched, heading = &view.heading, count = count);
    }
    let verdict = client.verdict().map(|mut verdict| {
        verdict.winner = verdict.winner.map(|seat| room.convert_seat(seat));
        verdict
    });
    if let Some(verdict) = verdict {
        view.show_verdict(verdict, Seat::First);
    }
    view.message = message(room, &view, verdict);
    for (side, seat) in view.sides.iter_mut().zip(seats) {
        show_phase(room, seat, side);
    }
    view
}

fn name(room: &Room, seat: Seat) -> &str {
    room.client.name(seat).map_or("", |name| name.as_str())
}

fn message(room: &Room, view: &DuelView<'_>, verdict: Option<Verdict>) -> Option<String> {
    let code = || room.client.code().map(ToString::to_string).unwrap_or_default();
    Some(match room.client.phase() {
        Phase::Connecting => tr!(room_connecting).into(),
        Phase::Waiting if room.is_full() => tr!(room_full, code = code()),
        Phase::Waiting => tr!(room_open, code = code()),
        Phase::Countdown { .. } | Phase::Playing => return None,
        Phase::Paused { dropped, seconds_left } if Some(dropped) == room.client.seat() => {
            tr!(room_reconnecting, seconds = seconds_left)
        }
        Phase::Paused { dropped, seconds_left } => {
            tr!(room_waiting_for, name = name(room, dropped), seconds = seconds_left)
        }
        Phase::MatchOver { winner, forfeit: Some(why) } => {
            forfeit(name(room, winner), name(room, winner.other()), why)
        }
        Phase::RoundOver(_) | Phase::MatchOver { .. } => view.outcome(verdict?, Winner::Named),
        Phase::Failed(why) => room_failure(&why),
    })
}

fn show_phase(room: &Room, seat: Seat, side: &mut Side<'_>) {
    let phase = room.client.phase();
    side.play.scene.hidden = matches!(phase, Phase::Waiting | Phase::Paused { .. })
        || room.client.round_number().is_none();
    // A seat that is empty is neither ready nor not ready.
    let banner = match (phase, room.client.is_ready(seat)) {
        (Phase::Countdown { ms_left }, _) => {
            side.play.countdown = Some(Countdown::with_ms_left(ms_left));
            return;
        }
        (Phase::Waiting | Phase::MatchOver { .. }, Some(true)) => Message::good(tr!(banner_ready)),
        (Phase::Waiting, Some(false)) => Message::bad(tr!(banner_not_ready)),
        (Phase::Waiting, None) => Message::bad(tr!(banner_free_seat)),
        (Phase::MatchOver { .. }, None) => Message::bad(tr!(banner_has_left)),
        _ => return,
    };
    side.banner = Some(banner);
}
