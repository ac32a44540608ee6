//! A room on a server, as it is to be drawn.

use fourfall_engine::Seat;
use fourfall_protocol::Phase;

use crate::command::Do;
use crate::input::Control;
use crate::play::Room;
use crate::text::capitalised;
use crate::{Button, DuelView, PlayView};

impl Room {
    pub(crate) fn buttons(&self) -> Vec<Button> {
        let (client, phase) = (&self.client, self.client.phase());
        let is_over = matches!(phase, Phase::MatchOver { .. });
        let is_open = is_over || phase == Phase::Waiting;
        let ready = client.seat().filter(|_| is_open).map(|seat| match client.is_ready(seat) {
            Some(true) => Button::new("Not ready", Do::Ready(false)),
            _ => Button::new(if is_over { "Rematch" } else { "Ready" }, Do::Ready(true)),
        });
        let link = is_open.then(|| Button::new("Copy the link", Do::CopyLink));
        let is_playing =
            self.is_competing() && matches!(phase, Phase::Playing | Phase::Countdown { .. });
        let leave = Button::new("Leave", Do::Control(Control::Quit)).keyed(Some("Esc".into()));
        [ready, link, (!is_playing).then_some(leave)].into_iter().flatten().collect()
    }

    fn name(&self, seat: Seat) -> &str {
        self.client.name(seat).map_or("", |name| name.as_str())
    }

    /// `plays` are both sides as one-player games would show them.
    pub(crate) fn view<'a>(&self, plays: [PlayView<'a>; 2], focus: usize) -> DuelView<'a> {
        let (client, seats) = (&self.client, Seat::BOTH.map(|shown| self.seat(shown)));
        let mut view = DuelView::new(seats.map(|seat| self.name(seat)), &self.second, plays);
        view.score(
            seats.map(|seat| client.wins(seat).into()),
            client.first_to().map_or(0, u32::from),
        );
        view.is_even = !self.is_competing();
        let buttons = self.buttons();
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
        verdict.into_iter().for_each(|verdict| view.judge(verdict));
        view.message = match &phase {
            Phase::Connecting => Some("Connecting...".into()),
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
                (Phase::Waiting, None) => side.banner = Some(("Free seat".into(), false)),
                _ => {}
            }
        }
        view
    }
}
