//! An opener in play. Each piece is judged as it locks, and a wrong one is taken back at once.

use fourfall_bot::{Board, Placement};
use fourfall_engine::{Event, Game, Handling, Input, Options, Piece, Spin};

use super::deal::OpenerDeal;
use super::definition::{Finish, Opener};
use super::form::cells_of;
use super::progress::{ALL_CLEAR_PIECES, Hand, Progress, Until};
use crate::exercise::{Exercise, Runner};
use crate::moves::Move;
use crate::position::{Position, start_game};
use crate::standard::empty_board;

/// What was wrong with a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Elsewhere(Piece),
    /// It has a place, but this piece or another must be held or come first.
    OutOfOrder(Piece),
    NoSpin,
    NoAllClear,
}

pub struct Trainer {
    opener: Opener,
    runner: Runner,
    /// The game as the piece in play came, and the pieces then.
    before: Game,
    held: Option<Piece>,
    queue: Vec<Piece>,
    /// The forms that the board fits. There are none in the last all clear.
    candidates: Vec<Progress>,
    /// One way on. It is empty once the opener is built.
    line: Vec<Placement>,
    last_miss: Option<Miss>,
    misses: u32,
}

impl Trainer {
    pub fn new(opener: Opener, deal: &OpenerDeal, handling: Handling) -> Self {
        let mut board = empty_board();
        for (x, y) in cells_of(&opener.start()) {
            board.fill(x, y, None);
        }
        let mut setup = Position::new(board, deal.queue.clone()).setup();
        setup.options.previews = Some(Options::MOST_PREVIEWS);
        let game = start_game(&setup);
        Self {
            runner: Runner::new(game.clone(), handling),
            before: game,
            held: None,
            queue: deal.queue.clone(),
            candidates: Progress::starts(&opener, 0, opener.start()).collect(),
            line: deal.line.clone(),
            last_miss: None,
            misses: 0,
            opener,
        }
    }

    pub fn is_built(&self) -> bool {
        self.line.is_empty()
    }

    pub fn misses(&self) -> u32 {
        self.misses
    }

    /// It is kept until a piece is placed right.
    pub fn last_miss(&self) -> Option<Miss> {
        self.last_miss
    }

    /// Whether the pictures are built, and only the all clear is left.
    pub fn is_at_all_clear(&self) -> bool {
        self.candidates.is_empty() && !self.is_built()
    }

    /// Where the piece in play goes, or the one that hold gives.
    pub fn next_move(&self) -> Option<Move> {
        self.game().falling()?;
        Some(Move::in_game(*self.line.first()?, self.game()))
    }

    /// What is left of the picture at hand.
    pub fn targets(&self) -> Vec<Move> {
        let is_on_line = |it: &Vec<Placement>| {
            self.line
                .first()
                .is_some_and(|next| it.iter().any(|piece| piece.cells() == next.cells()))
                && self
                    .line
                    .iter()
                    .take(it.len())
                    .take_while(|next| next.spin == Spin::None)
                    .all(|next| it.contains(next))
        };
        let mut pictures = self
            .candidates
            .iter()
            .map(|it| it.form(&self.opener).left(it.placed).map(|(_, piece)| piece).collect());
        let picture = pictures.find(is_on_line).filter(|_| self.game().falling().is_some());
        picture.unwrap_or_default().into_iter().map(Move::of).collect()
    }

    fn judge(&mut self, locked: Placement) {
        let (held, queue) = self.pieces_left();
        let hand = Hand { held, queue: &queue, may_hold: true };
        let verdict = if self.candidates.is_empty() {
            self.judge_all_clear(locked, hand)
        } else {
            self.judge_picture(locked, hand)
        };
        self.last_miss = verdict.err();
        if self.last_miss.is_some() {
            self.misses += 1;
            return self.runner.replace_game(self.before.clone());
        }
        (self.held, self.queue) = (held, queue);
        self.before = self.runner.game.clone();
    }

    /// By what the game holds now, since a player may hold one piece for its twin.
    fn pieces_left(&self) -> (Option<Piece>, Vec<Piece>) {
        let held = self.game().held().map(|tile| tile.piece);
        let used = 1 + usize::from(self.held.is_none() && held.is_some());
        (held, self.queue.get(used..).unwrap_or_default().into())
    }

    fn judge_picture(&mut self, locked: Placement, hand: Hand<'_>) -> Result<(), Miss> {
        let opener = &self.opener;
        let is_here = |(_, piece): &(usize, Placement)| {
            piece.piece == locked.piece && piece.cells() == locked.cells()
        };
        let mut miss = Miss::Elsewhere(locked.piece);
        let mut fitting = Vec::new();
        for &progress in &self.candidates {
            let form = progress.form(opener);
            match form.playable(progress.placed).into_iter().find(is_here) {
                Some((index, _)) if form.needs_spin(index) && locked.spin == Spin::None => {
                    miss = Miss::NoSpin;
                }
                Some((index, _)) => fitting.push(progress.with(index)),
                None if form.left(progress.placed).any(|it| is_here(&it)) => {
                    miss = Miss::OutOfOrder(locked.piece);
                }
                None => {}
            }
        }
        let way =
            |candidates: &[Progress], until| Progress::way_on(candidates, opener, hand, until);
        let Some(rest_of_form) = way(&fitting, Until::EndOfForm) else {
            return Err(if fitting.is_empty() { miss } else { Miss::OutOfOrder(locked.piece) });
        };
        // The player cannot see the later bags, so a picture that those cannot follow is no miss.
        let is_on_line = self.line.first().is_some_and(|next| is_here(&(0, *next)));
        self.line = if is_on_line {
            self.line[1..].into()
        } else {
            way(&fitting, Until::EndOfOpener).unwrap_or(rest_of_form)
        };
        let whole: Vec<_> = fitting.extract_if(.., |it| it.is_whole(opener)).collect();
        if let Some(done) = whole.first() {
            fitting.extend(Progress::starts(opener, done.stage + 1, done.form(opener).result()));
        }
        if whole.is_empty()
            || opener.finish != Finish::AllClear
            || fitting.iter().any(|it| it.placed == 0)
        {
            self.candidates = fitting;
        } else {
            self.candidates.clear();
        }
        Ok(())
    }

    fn judge_all_clear(&mut self, locked: Placement, hand: Hand<'_>) -> Result<(), Miss> {
        let board = Board::from(self.game().board());
        if board.is_empty() {
            self.line.clear();
        } else if self.line.first().is_some_and(|next| next.cells() == locked.cells()) {
            self.line.remove(0);
        } else {
            self.line = hand
                .all_clear(board, self.line.len().min(ALL_CLEAR_PIECES))
                .ok_or(Miss::NoAllClear)?;
        }
        Ok(())
    }
}

impl Exercise for Trainer {
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event] {
        let is_a_late_press = self.is_built() && matches!(input, Some(Input::Press(_)));
        self.runner.play(ms, if is_a_late_press { None } else { input });
        if let Some(locked) = self.runner.last_lock() {
            self.judge(locked);
        }
        &self.runner.events
    }

    fn game(&self) -> &Game {
        &self.runner.game
    }
}
