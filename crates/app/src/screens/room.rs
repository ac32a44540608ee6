//! A room on a server, as it is to be drawn.

use fourfall_engine::Seat;
use fourfall_protocol::Phase;

use super::Legend;
use crate::command::Do;
use crate::input::Control;
use crate::play::Room;
use crate::text::capitalised;
use crate::{Button, DuelView, PlayView};

impl Room {
    /// Whether the player could say now that they are ready.
    pub(crate) fn can_get_ready(&self) -> bool {
        let is_open = matches!(self.client.phase(), Phase::Waiting | Phase::MatchOver { .. });
        is_open && self.client.seat().is_some_and(|seat| self.client.is_ready(seat) == Some(false))
    }

    pub(crate) fn buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        let (client, phase) = (&self.client, self.client.phase());
        let is_over = matches!(phase, Phase::MatchOver { .. });
        let is_open = is_over || phase == Phase::Waiting;
        let verb = if is_over && self.is_full() { "Rematch" } else { "Ready" };
        let ready = client.seat().filter(|_| is_open).map(|_| match self.can_get_ready() {
            true => Button::new(verb, Do::Ready(true)).keyed(legend.key(Control::Restart)),
            false => Button::new("Wait for me", Do::Ready(false)),
        });
        // No match can start behind the replay, as long as the player is not ready.
        let watch = (self.replay.is_some() && self.can_get_ready()).then(|| legend.watch_button());
        let link = is_open.then(|| Button::new("Copy link", Do::CopyLink));
        let is_playing =
            self.is_competing() && matches!(phase, Phase::Playing | Phase::Countdown { .. });
        let leave = Button::new("Leave", Do::Control(Control::Quit)).keyed(Some("Esc".into()));
        [ready, watch, link, (!is_playing).then_some(leave)].into_iter().flatten().collect()
    }

    fn is_full(&self) -> bool {
        Seat::BOTH.into_iter().all(|seat| self.client.is_ready(seat).is_some())
    }

    fn name(&self, seat: Seat) -> &str {
        self.client.name(seat).map_or("", |name| name.as_str())
    }

    /// `plays` are both sides as one-player games would show them.
    pub(crate) fn view<'a>(
        &self,
        plays: [PlayView<'a>; 2],
        legend: &Legend<'_>,
        focus: usize,
    ) -> DuelView<'a> {
        let (client, seats) = (&self.client, Seat::BOTH.map(|shown| self.seat(shown)));
        let mut view = DuelView::new(seats.map(|seat| self.name(seat)), &self.second, plays);
        view.score(
            seats.map(|seat| client.wins(seat).into()),
            client.first_to().map_or(0, u32::from),
        );
        view.is_even = !self.is_competing();
        let buttons = self.buttons(legend);
        let focus = if self.is_competing() { usize::MAX } else { focus.min(buttons.len() - 1) };
        view.buttons = Button::focus(buttons, focus);
        let code = client.code().map(ToString::to_string).unwrap_or_default();
        let verdict = client.verdict().map(|mut verdict| {
            verdict.winner = verdict.winner.map(|seat| self.seat(seat));
            verdict
        });
        if let guests @ 1.. = client.spectators() {
            view.heading += &format!(" · {guests} watching");
        }
        let phase = client.phase();
        verdict.into_iter().for_each(|verdict| view.judge(verdict, Seat::First));
        view.message = match &phase {
            Phase::Connecting => Some("Connecting...".into()),
            Phase::Waiting if self.is_full() => {
                Some(format!("Room {code}. It starts when both are ready."))
            }
            Phase::Waiting => Some(format!("Room {code}. Share its code or its link.")),
            Phase::Countdown { .. } | Phase::Playing => None,
            &Phase::Paused { dropped, seconds_left } if Some(dropped) == client.seat() => {
                Some(format!("Connecting again: {seconds_left} s"))
            }
            &Phase::Paused { dropped, seconds_left } => {
                Some(format!("Waiting for {}: {seconds_left} s", self.name(dropped)))
            }
            &Phase::MatchOver { winner, forfeit: Some(why) } => {
                Some(format!("{} wins: {} {why}", self.name(winner), self.name(winner.other())))
            }
            Phase::RoundOver(_) | Phase::MatchOver { .. } => {
                verdict.map(|verdict| view.outcome(verdict))
            }
            Phase::Failed(why) => Some(capitalised(why)),
        };
        for (side, seat) in view.sides.iter_mut().zip(seats) {
            let is_stopped = matches!(phase, Phase::Waiting | Phase::Paused { .. });
            side.play.scene.hidden = is_stopped || client.round_number().is_none();
            match (&phase, client.is_ready(seat)) {
                (&Phase::Countdown { ms_left }, _) => {
                    let second = ms_left.div_ceil(1_000);
                    side.play.countdown =
                        Some((second, (1_000 * second - ms_left) as f32 / 1_000.0));
                }
                (Phase::Waiting | Phase::MatchOver { .. }, Some(true)) => {
                    side.banner = Some(("Ready".into(), true));
                }
                (Phase::Waiting, Some(false)) => side.banner = Some(("Not ready".into(), false)),
                (Phase::MatchOver { .. }, None) => side.banner = Some(("Has left".into(), false)),
                (Phase::Waiting, None) => side.banner = Some(("Free seat".into(), false)),
                _ => {}
            }
        }
        view
    }
}
