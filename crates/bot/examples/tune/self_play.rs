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

/// The share of attacks that arrive uncancelled.
const EXPOSURE: f32 = 0.7;

#[derive(Default)]
pub(crate) struct Tally {
    /// The sum of the squared errors, and how many there were.
    pub(crate) errors: (f32, u32),
    pub(crate) pieces: u32,
    pub(crate) attack: u32,
    pub(crate) top_outs: u32,
}

pub(crate) struct Side {
    position: Position,
    turns: u32,
    /// The attacks of the last turn.
    pub(crate) sent: Vec<u8>,
}

impl Side {
    pub(crate) fn new(contested: bool, rng: &mut Rng) -> Self {
        let mut position = Position { bag: Some(Bag::FULL), contested, ..Position::default() };
        deal(&mut position, rng);
        position.held = position.queue.pop();
        Self { position, turns: 0, sent: Vec::new() }
    }

    /// Takes the first of the lists of attacks, and plays a turn. Returns the lesson, as it was and in a mirror.
    pub(crate) fn turn(
        &mut self,
        attacks: &[&[u8]],
        (style, nodes): (&Style, u32),
        tally: &mut Tally,
        rng: &mut Rng,
    ) -> [Sample; 2] {
        let position = &mut self.position;
        let (stack, contested) = (position.stack, position.contested);
        let outlook =
            Outlook { spare: position.held, bag: position.bag.unwrap_or(Bag::FULL), contested };
        // Taking out what these attacks cost, and putting in what attacks usually do, steadies the lesson.
        let worth = |stack: &Stack| in_rows(style.worth(stack, outlook));
        let mut luck = 0.0;
        if contested {
            position.stack = attacked(stack, attacks[0], rng);
            let usual = attacks.iter().map(|it| worth(&attacked(stack, it, rng)));
            luck = worth(&position.stack) - usual.sum::<f32>() / attacks.len() as f32;
        }
        (0..PIECES_A_TURN).for_each(|_| deal(position, rng));
        let mut search = Search::new(position, style.clone()).expecting(nodes);
        let is_deep = |search: &Search| search.line().len() == PIECES_A_TURN;
        while !search.is_done() && !is_deep(&search) {
            search.run(nodes / 2);
        }
        search.run(nodes / 4);
        let best = search.choices().first().filter(|_| is_deep(&search)).map(|best| best.value);
        let target = best.map_or(TOPPING_OUT, in_rows);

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
        [(stack, outlook), mirrored(stack, outlook)]
            .map(|(stack, outlook)| Sample::new(&stack, outlook, target - luck))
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

fn in_rows(value: i32) -> f32 {
    (value as f32 / ROW as f32).max(TOPPING_OUT)
}

fn attacked(mut stack: Stack, attacks: &[u8], rng: &mut Rng) -> Stack {
    for &rows in attacks {
        if rng.f32() < EXPOSURE {
            stack.board.raise(rows.into(), rng.usize(0..10));
        }
    }
    stack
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
