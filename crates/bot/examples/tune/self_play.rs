//! Games in which the network meets its own attacks, and learns what a search makes of each position.
//!
//! A turn deals fresh pieces, searches them, and plays the whole line. So each position was chosen
//! without knowing the pieces after it, just like those at the edge of a real search.

use fastrand::Rng;
use fourfall_bot::{Bag, Board, Outlook, Position, ROW, Search, Stack, Style};
use fourfall_engine::Piece;

use crate::learner::Sample;

const PIECES_A_TURN: usize = 6;
const TURNS_A_GAME: u32 = 50;
/// What a top-out is worth, in rows.
const TOPPING_OUT: f32 = -30.0;
/// The share of turns that end on a placement that is not the best, to learn what is wrong with it.
const STRAYING: f32 = 0.15;

#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) pieces: u32,
    pub(crate) attack: u32,
    pub(crate) top_outs: u32,
}

pub(crate) struct Side {
    position: Position,
    turns: u32,
    /// The share of the other side's attacks that arrive uncancelled.
    exposure: f32,
    /// The attacks of the last turn.
    pub(crate) sent: Vec<u8>,
}

impl Side {
    pub(crate) fn new(contested: bool, rng: &mut Rng) -> Self {
        let mut position = Position { bag: Some(Bag::FULL), contested, ..Position::default() };
        deal(&mut position, rng);
        position.held = position.queue.pop();
        let exposure = if contested { 0.5 + 0.5 * rng.f32() } else { 0.0 };
        Self { position, turns: 0, exposure, sent: Vec::new() }
    }

    /// Takes the attacks and plays a turn. Returns the lesson, as it was and in a mirror.
    pub(crate) fn turn(
        &mut self,
        attacks: &[u8],
        (style, nodes): (&Style, u32),
        tally: &mut Tally,
        rng: &mut Rng,
    ) -> [Sample; 2] {
        let position = &mut self.position;
        let (stack, contested) = (position.stack, position.contested);
        let outlook =
            Outlook { spare: position.held, bag: position.bag.unwrap_or(Bag::FULL), contested };
        for &rows in attacks {
            if rng.f32() < self.exposure {
                position.stack.board.raise(rows.into(), rng.usize(0..10));
            }
        }
        (0..PIECES_A_TURN).for_each(|_| deal(position, rng));
        let mut search = Search::new(position, style.clone()).expecting(nodes);
        let is_deep = |search: &Search| search.line().len() == PIECES_A_TURN;
        while !search.is_done() && !is_deep(&search) {
            search.run(nodes / 2);
        }
        search.run(nodes / 4);
        let best = search.choices().first().filter(|_| is_deep(&search)).map(|best| best.value);
        let target = best.map_or(TOPPING_OUT, |best| (best as f32 / ROW as f32).max(TOPPING_OUT));

        self.turns += 1;
        if target > TOPPING_OUT {
            self.play(&search, style, rng);
            tally.pieces += PIECES_A_TURN as u32;
            tally.attack += self.sent.iter().map(|&rows| u32::from(rows)).sum::<u32>();
        }
        tally.top_outs += u32::from(target <= TOPPING_OUT);
        if target <= TOPPING_OUT || self.turns == TURNS_A_GAME {
            *self = Self::new(contested, rng);
        }
        let (mirrored_stack, mirrored_outlook) = mirrored(stack, outlook);
        [
            Sample::new(&stack, outlook, target),
            Sample::new(&mirrored_stack, mirrored_outlook, target),
        ]
    }

    fn play(&mut self, search: &Search, style: &Style, rng: &mut Rng) {
        self.sent.clear();
        for mut placement in search.line() {
            if self.position.queue.len() == 1 && rng.f32() < STRAYING {
                let choices = Search::new(&self.position, style.clone()).choices();
                let rank = rng.f32().powi(3) * choices.len() as f32;
                placement = choices[rank as usize].placement;
            }
            let lock = self.position.play(placement).expect("a search's line can be played");
            self.sent.extend(Some(lock.attack).filter(|&rows| rows > 0));
        }
    }
}

fn deal(position: &mut Position, rng: &mut Rng) {
    let left: Vec<_> = position.bag.unwrap_or(Bag::FULL).pieces().collect();
    position.reveal(left[rng.usize(..left.len())]);
}

fn mirrored(stack: Stack, outlook: Outlook) -> (Stack, Outlook) {
    let mut board = Board::default();
    for y in 0..stack.board.height() as i8 {
        (0..10).filter(|&x| stack.board.blocks(x, y)).for_each(|x| board.fill(9 - x, y));
    }
    let twin = |piece| match piece {
        Piece::S => Piece::Z,
        Piece::Z => Piece::S,
        Piece::J => Piece::L,
        Piece::L => Piece::J,
        other => other,
    };
    let (spare, bag) = (outlook.spare.map(twin), outlook.bag.pieces().map(twin).collect());
    (Stack { board, ..stack }, Outlook { spare, bag, ..outlook })
}
