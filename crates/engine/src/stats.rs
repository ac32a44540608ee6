use crate::{Clear, Piece, Spin};

/// A game's running totals.
///
/// ```
/// use fourfall_engine::{Action, Game, Input, Mode, Piece, Setup};
///
/// let mut setup = Setup::new(Mode::MARATHON);
/// setup.queue = vec![Piece::I];
/// let mut game = Game::new(&setup)?;
/// game.input(0, Input::Press(Action::HardDrop));
///
/// // A hard drop scores 2 for each of the 19 rows that the I falls.
/// let stats = game.stats();
/// assert_eq!((stats.pieces, stats.lines, stats.score), (1, 0, 38));
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Points. Bumps can make them negative.
    pub score: i64,
    /// Lines cleared.
    pub lines: u32,
    /// The level, or 0 in a mode that has none.
    pub level: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Presses of actions that the mode has.
    pub presses: u32,
    /// Rows of attack, before cancelling.
    pub attack: u32,
    /// Spins, mini or full, with lines or without.
    pub spins: u32,
    /// Spins that cleared a line or more.
    pub spin_clears: u32,
    /// Lines cleared that held garbage.
    pub garbage_lines: u32,
    /// The highest [`Clear::combo`].
    pub best_combo: u32,
    /// Clears that left the field empty.
    pub emptied: u32,
    /// The highest [`Clear::chain`].
    pub best_chain: u32,
    /// Pieces dealt since the last I.
    pub drought: u32,
    /// The longest drought.
    pub worst_drought: u32,
    clears: [u32; 5],
    dealt: [u32; Piece::ALL.len()],
}

impl Stats {
    /// How many clears had this many lines. Those of more than five count as five.
    pub fn clears(&self, lines: u32) -> u32 {
        match lines {
            1..=5 => self.clears[lines as usize - 1],
            _ => 0,
        }
    }

    /// How many of this piece have come from the queue.
    pub fn dealt(&self, piece: Piece) -> u32 {
        self.dealt[piece as usize]
    }

    pub(crate) fn count_deal(&mut self, piece: Piece) {
        self.dealt[piece as usize] += 1;
        self.drought = if piece == Piece::I { 0 } else { self.drought + 1 };
        self.worst_drought = self.worst_drought.max(self.drought);
    }

    /// Counts all of a clear but its lines, which the level needs before it can be scored.
    pub(crate) fn count_clear(&mut self, clear: &Clear) {
        self.score = self.score.saturating_add_unsigned(clear.points);
        self.attack = self.attack.saturating_add(clear.attack);
        self.spins += u32::from(clear.spin != Spin::None);
        self.emptied += u32::from(clear.emptied);
        self.best_chain = self.best_chain.max(clear.chain);
        if clear.lines > 0 {
            self.spin_clears += u32::from(clear.spin != Spin::None);
            self.best_combo = self.best_combo.max(clear.combo);
            self.clears[clear.lines.min(5) as usize - 1] += 1;
        }
    }
}
