//! A player who presses keys at an even pace, and costs little to run.

use std::collections::VecDeque;

use fourfall_bot::{Board, Hold, Placement, Position, Search, Step, Style};
use fourfall_engine::{Action, Game, Input};
use fourfall_protocol::{Client, Ms, Phase};

pub(crate) const PIECE_MS: Ms = 333;

/// Taps out a piece in each `PIECE_MS`, with the keys spread evenly.
#[derive(Default)]
pub(crate) struct Keyboard {
    keys: VecDeque<Input>,
    gap: Ms,
    pub(crate) next_at: Ms,
}

impl Keyboard {
    /// Presses the keys that were due by now, each at its own time.
    pub(crate) fn play(&mut self, client: &mut Client, now: Ms) {
        if client.phase() != Phase::Playing || !client.is_in_play() {
            *self = Self { next_at: now + 100, ..Self::default() };
        }
        while self.next_at <= now {
            if self.keys.is_empty() {
                let game = client.own_side().and_then(|side| client.game(side));
                let taps =
                    game.and_then(taps).unwrap_or_default().into_iter().chain([Action::HardDrop]);
                self.keys = taps.flat_map(|tap| [Input::Press(tap), Input::Release(tap)]).collect();
                self.gap = (PIECE_MS / self.keys.len() as Ms).max(1);
            }
            client.input(self.next_at, self.keys.pop_front().unwrap());
            self.next_at += self.gap;
        }
    }
}

/// The keys to the best placement, found with no look-ahead since all the players share one core.
fn taps(game: &Game) -> Option<Vec<Action>> {
    let mut position = Position::of(game)?;
    position.shorten(0);
    position.hold = Hold::Never;
    let board = Board::from(game.board());
    let moves = position.moves;
    let mut at = Placement::falling(game)?;
    let mut search = Search::new(&position, Style::Tidy);
    search.run(0);
    let best = search.choices().into_iter().max_by_key(|choice| choice.value)?;
    let mut taps = Vec::new();
    for step in moves.route(&board, at, best.placement)? {
        let single = match step {
            Step::SlideLeft => Step::Left,
            Step::SlideRight => Step::Right,
            Step::Sink => Step::Down,
            single => single,
        };
        while let Some(moved) = moves.step(&board, at, single) {
            at = moved;
            taps.push(single.action());
            if !step.is_held() {
                break;
            }
        }
    }
    Some(taps)
}
