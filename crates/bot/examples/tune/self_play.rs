//! Games in which the network meets its own attacks, and learns what a search makes of each position.
//!
//! A turn deals fresh pieces, searches them, and plays the whole line. So each position was chosen
//! without knowing the pieces after it, just like those at the edge of a real search.

use fastrand::Rng;
use fourfall_bot::learning::FeatureSet;
use fourfall_bot::{Bag, Board, Lock, Outlook, Position, ROW, Search, Stack, Style};
use fourfall_engine::Piece;

use crate::learner::Sample;

pub(crate) const PIECES_PER_TURN: usize = 6;
const TURNS_PER_GAME: u32 = 50;
/// What a top-out is worth, in rows.
pub(crate) const TOP_OUT_VALUE: f32 = -30.0;
/// The share of turns that end on a placement that is not the best, to learn what is wrong with it.
const EXPLORATION_RATE: f32 = 0.15;

/// The share of attacks that arrive uncancelled.
const UNCANCELLED_SHARE: f32 = 0.7;

#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) squared_error: f32,
    pub(crate) samples: u32,
    pub(crate) pieces: u32,
    pub(crate) attack: u32,
    pub(crate) top_outs: u32,
}

pub(crate) struct Side {
    set: FeatureSet,
    /// The rules, on an empty field with no pieces.
    start: Position,
    position: Position,
    turns: u32,
    /// The attacks of the last turn.
    pub(crate) sent: Vec<u8>,
}

impl Side {
    pub(crate) fn new(set: FeatureSet, start: Position, rng: &mut Rng) -> Self {
        let mut position = Position { bag: Some(Bag::FULL), ..start.clone() };
        deal(&mut position, rng);
        position.held = position.queue.pop();
        Self { set, start, position, turns: 0, sent: Vec::new() }
    }

    /// Takes the first of the lists of attacks, and plays a turn. Returns the training
    /// sample, and its mirror image.
    pub(crate) fn turn(
        &mut self,
        attacks: &[&[u8]],
        style: &Style,
        nodes: u32,
        tally: &mut Tally,
        rng: &mut Rng,
    ) -> [Sample; 2] {
        let position = &mut self.position;
        let Position { stack, held, contested, top_out, .. } = *position;
        let surge = position.attack.surge(stack.streak, position.ms);
        let outlook = Outlook { held, bag: position.bag.unwrap_or(Bag::FULL), contested, surge };
        // Replacing these attacks' cost with that of average ones makes the target less noisy.
        let worth = |stack: &Stack| {
            if top_out.may_block_out(stack) {
                TOP_OUT_VALUE
            } else {
                in_rows(style.worth(stack, outlook))
            }
        };
        let mut luck = 0.0;
        if contested {
            position.stack = attacked(stack, attacks[0], rng);
            let usual = attacks.iter().map(|it| worth(&attacked(stack, it, rng)));
            luck = worth(&position.stack) - usual.sum::<f32>() / attacks.len() as f32;
        }
        for _ in 0..PIECES_PER_TURN {
            deal(position, rng);
        }
        let (search, target) = search_turn(position, style, nodes);

        self.turns += 1;
        if target > TOP_OUT_VALUE {
            let locks = play_turn(&mut self.position, &search, style, rng);
            self.sent = locks.iter().flat_map(|lock| lock.parts).filter(|&rows| rows > 0).collect();
            tally.pieces += PIECES_PER_TURN as u32;
            tally.attack += self.sent.iter().map(|&rows| u32::from(rows)).sum::<u32>();
        }
        tally.top_outs += u32::from(target <= TOP_OUT_VALUE);
        if target <= TOP_OUT_VALUE || self.turns == TURNS_PER_GAME {
            *self = Self::new(self.set, self.start.clone(), rng);
        }
        [(stack, outlook), mirrored(stack, outlook)]
            .map(|(stack, outlook)| Sample::new(self.set, &stack, outlook, target - luck))
    }
}

/// Searches a turn's pieces to their end, and returns what the position is worth by that.
pub(crate) fn search_turn(position: &Position, style: &Style, nodes: u32) -> (Search, f32) {
    let mut search = Search::new(position, style.clone()).expecting(nodes);
    let is_deep = |search: &Search| search.line().len() == PIECES_PER_TURN;
    while !search.is_done() && !is_deep(&search) {
        search.run(nodes / 2);
    }
    search.run(nodes / 4);
    let worth = match search.choices().first() {
        Some(best) if is_deep(&search) => in_rows(best.value),
        _ => TOP_OUT_VALUE,
    };
    (search, worth)
}

/// Plays the search's line, now and then with a worse last placement.
pub(crate) fn play_turn(
    position: &mut Position,
    search: &Search,
    style: &Style,
    rng: &mut Rng,
) -> Vec<Lock> {
    let mut locks = Vec::new();
    for mut placement in search.line() {
        if position.queue.len() == 1 && rng.f32() < EXPLORATION_RATE {
            let choices = Search::new(position, style.clone()).choices();
            let rank = rng.f32().powi(3) * choices.len() as f32;
            placement = choices[rank as usize].placement;
        }
        locks.push(position.play(placement).expect("a search's line can be played"));
    }
    locks
}

fn in_rows(value: i32) -> f32 {
    (value as f32 / ROW as f32).max(TOP_OUT_VALUE)
}

fn attacked(mut stack: Stack, attacks: &[u8], rng: &mut Rng) -> Stack {
    for &rows in attacks {
        if rng.f32() < UNCANCELLED_SHARE {
            stack.raise(rows.into(), rng.usize(0..10));
        }
    }
    stack
}

pub(crate) fn deal(position: &mut Position, rng: &mut Rng) {
    let left: Vec<_> = position.bag.unwrap_or(Bag::FULL).pieces().collect();
    position.reveal(left[rng.usize(..left.len())]);
}

pub(crate) fn mirrored(stack: Stack, outlook: Outlook) -> (Stack, Outlook) {
    let mut board = Board::default();
    for y in 0..stack.board.height() as i8 {
        for x in 0..10 {
            if stack.board.blocks(x, y) {
                board.fill(9 - x, y);
            }
        }
    }
    let mirror_piece = |piece| match piece {
        Piece::S => Piece::Z,
        Piece::Z => Piece::S,
        Piece::J => Piece::L,
        Piece::L => Piece::J,
        other => other,
    };
    let held = outlook.held.map(mirror_piece);
    let bag = outlook.bag.pieces().map(mirror_piece).collect();
    (Stack { board, ..stack }, Outlook { held, bag, ..outlook })
}
