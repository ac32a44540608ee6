use std::time::Duration;

use crate::attack::AttackStyle;
use crate::dealer::Randomizer;
use crate::garbage::GarbageRules;
use crate::goals::Goals;
use crate::kicks::Kicks;
use crate::piece::Turn;
use crate::piece_set::PieceSet;
use crate::scoring::{Scoring, ScoringStyle};
use crate::shapes::Shape;
use crate::speed::Levels;
use crate::time::{Micros, SECOND};
use crate::timing::{Clock, Lock, Timing};
use crate::{Action, Attack, Board, Cells, Error, Goal, Measure, Piece, Ranking, Target};

/// Goes up when a rule is corrected. The old rule then stays, for the games that were played by it.
pub(crate) const REVISION: u32 = 2;
/// From this revision on, the arcade's auto-shift does not charge during a line clear.
const CHARGE_WAITS_FOR_CLEAR: u32 = 2;

/// What a game is played by: a mode with its options applied, or a [`Sheet`](crate::Sheet).
///
/// ```
/// use fourfall_engine::{Action, Mode};
///
/// let rules = Mode::MARATHON.rules();
/// assert_eq!((rules.width(), rules.visible_rows()), (10, 20));
/// assert!(rules.allows(Action::Hold));
/// assert!(!Mode::RETRO.rules().allows(Action::Hold));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) width: i8,
    pub(crate) visible_rows: i8,
    /// The rows of the field above the visible ones.
    pub(crate) hidden_rows: i8,
    /// How many of those are drawn.
    pub(crate) headroom: i8,
    pub(crate) piece_set: PieceSet,
    pub(crate) randomizer: Randomizer,
    pub(crate) previews: u8,
    pub(crate) hold: bool,
    pub(crate) hard_drop: bool,
    pub(crate) turns: Turns,
    pub(crate) half_turn: bool,
    pub(crate) kicks: Kicks,
    pub(crate) clock: Clock,
    /// Used only by [`Clock::Timers`].
    pub(crate) timing: Timing,
    pub(crate) levels: Levels,
    pub(crate) clearing: Clearing,
    pub(crate) lock_test: LockTest,
    /// After a clear, a piece that has no room to spawn is lifted until it fits.
    pub(crate) clutch: bool,
    /// Topping out empties the field.
    pub(crate) endless: bool,
    pub(crate) ghost: bool,
    /// The ghost is shown only below this level, unless that is 0.
    pub(crate) ghost_until_level: u32,
    pub(crate) sight: Sight,
    pub(crate) fade_time: Micros,
    pub(crate) spins: Spins,
    /// A clear that is no spin ends the game.
    pub(crate) only_spins: bool,
    pub(crate) scoring: Scoring,
    pub(crate) attack: Attack,
    /// Attacks go to the other side of a match.
    pub(crate) versus: bool,
    pub(crate) garbage: GarbageRules,
    pub(crate) goals: Goals,
    /// `None` follows from the goals.
    pub(crate) ranked_by: Option<Ranking>,
    pub(crate) revision: u32,
    pub(crate) custom: bool,
}

/// The ways that the two turn keys turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turns {
    Both,
    Clockwise,
    CounterClockwise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clearing {
    /// The rows above shift down.
    Shift,
    /// Pieces are cut, and what is left of each falls on its own.
    Stones,
}

/// How a lock can end the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LockTest {
    None,
    /// The piece is wholly above the visible rows.
    LockOut,
    /// Once full rows are gone, the stack reaches the top visible row.
    TopRow,
    /// The piece overlaps the stack. Such a mode has no block-out.
    Overlap,
}

/// What can be seen of the pieces in the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    Visible,
    Fading,
    Invisible,
}

/// Which pieces can spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spins {
    /// No piece.
    None,
    /// The T, by the corners around it.
    T,
    /// The T likewise, but a far kick makes it full only if it goes down. Failing that, any piece
    /// that was turned into a place where it cannot move at all makes a mini spin.
    All,
}

impl Rules {
    /// Those of `marathon`. Every other mode is a sheet of changes to them.
    pub(crate) const STANDARD: Self = Self {
        width: 10,
        visible_rows: 20,
        hidden_rows: 20,
        headroom: 2,
        piece_set: PieceSet::STANDARD,
        randomizer: Randomizer::Bag,
        previews: 5,
        hold: true,
        hard_drop: true,
        turns: Turns::Both,
        half_turn: true,
        kicks: Kicks::Srs,
        clock: Clock::Timers,
        timing: Timing::STANDARD,
        levels: Levels::STANDARD,
        clearing: Clearing::Shift,
        lock_test: LockTest::LockOut,
        clutch: false,
        endless: false,
        ghost: true,
        ghost_until_level: 0,
        sight: Sight::Visible,
        fade_time: 3 * SECOND,
        spins: Spins::T,
        only_spins: false,
        scoring: Scoring::of_style(ScoringStyle::Standard),
        attack: Attack::STANDARD,
        versus: false,
        garbage: GarbageRules::STANDARD,
        goals: Goals::NONE,
        ranked_by: None,
        revision: REVISION,
        custom: false,
    };

    /// The field's columns.
    pub fn width(&self) -> i8 {
        self.width
    }

    /// The rows inside the well's frame.
    pub fn visible_rows(&self) -> i8 {
        self.visible_rows
    }

    /// The rows that are drawn above the frame.
    pub fn headroom(&self) -> i8 {
        self.headroom
    }

    /// The kinds of piece that a board or a queue may have. Every built-in mode
    /// [deals](Self::deals) all of them.
    pub fn pieces(&self) -> &'static [Piece] {
        self.piece_set.known()
    }

    /// Whether the randomizer deals this kind of piece.
    pub fn deals(&self, piece: Piece) -> bool {
        self.piece_set.deals(piece)
    }

    /// The side of each of a piece's squares, in cells: 1, or 2 for pieces of double size. A shift
    /// moves that many columns, and that many rows make a line.
    pub fn piece_scale(&self) -> i8 {
        self.piece_set.scale()
    }

    /// A piece's cells where it spawns, or `None` if the mode has no such piece.
    pub fn spawn_cells(&self, piece: Piece) -> Option<Cells> {
        let shape = self.shape(piece)?;
        Some(shape.states[0].moved(shape.spawn.0, shape.spawn.1))
    }

    /// Whether the action does anything.
    pub fn allows(&self, action: Action) -> bool {
        match action {
            Action::Left | Action::Right | Action::SoftDrop => true,
            Action::Clockwise | Action::CounterClockwise => true,
            Action::HardDrop => self.hard_drop,
            Action::Hold => self.hold,
            Action::HalfTurn => self.half_turn,
        }
    }

    /// Whether a piece locks the moment that it lands, so that it can never slide or spin.
    pub fn locks_on_touch(&self) -> bool {
        self.uses_handling() && self.timing.lock == Lock::OnTouch
    }

    /// Whether the two turn keys turn opposite ways.
    pub fn turns_both_ways(&self) -> bool {
        self.turns == Turns::Both
    }

    /// Whether the player's [`Handling`](crate::Handling) applies, rather than the mode's own.
    pub fn uses_handling(&self) -> bool {
        self.clock == Clock::Timers
    }

    /// Whether there is a level at all.
    pub fn has_levels(&self) -> bool {
        self.levels.exist()
    }

    /// The level at which a game starts.
    pub fn start_level(&self) -> u32 {
        self.levels.start
    }

    /// How many pieces are shown ahead.
    pub fn previews(&self) -> u8 {
        self.previews
    }

    /// Whether a ghost may be shown at the start.
    pub fn has_ghost(&self) -> bool {
        self.ghost
    }

    /// Whether pieces fade or vanish once they have locked, as [`Game::opacity`](crate::Game::opacity) tells.
    pub fn hides_blocks(&self) -> bool {
        self.sight != Sight::Visible
    }

    /// Whether a T can spin.
    pub fn has_spins(&self) -> bool {
        self.spins != Spins::None
    }

    /// Which pieces can spin.
    pub fn spins(&self) -> Spins {
        self.spins
    }

    /// Whether a clear that is no spin ends the game.
    pub fn clears_only_by_spins(&self) -> bool {
        self.only_spins
    }

    /// How clears attack.
    pub fn attack(&self) -> &Attack {
        &self.attack
    }

    /// Whether garbage rises on a timer, or comes back from the player's own attacks.
    pub fn has_own_attacks(&self) -> bool {
        self.garbage.every > 0 || self.garbage.backfire > 0
    }

    /// What ends the game.
    pub fn goal(&self) -> Goal {
        let goals = &self.goals;
        if self.versus {
            Goal::Outlast
        } else if goals.lines > 0 {
            Goal::Lines(goals.lines)
        } else if goals.garbage > 0 {
            Goal::Rubble(goals.garbage)
        } else if goals.level > 0 {
            Goal::Level(goals.level)
        } else if goals.time_limit > 0 && !goals.has_goal() {
            Goal::Time(Duration::from_micros(goals.time_limit))
        } else if self.endless && !goals.has_goal_or_limit() {
            Goal::Endless
        } else {
            Goal::Survive
        }
    }

    /// Every goal, and then every limit.
    pub fn targets(&self) -> impl Iterator<Item = Target> + use<> {
        self.goals.goals().chain(self.goals.limits())
    }

    /// What games are ranked by.
    pub fn ranking(&self) -> Ranking {
        let is_graded = self.scoring.style == ScoringStyle::Graded;
        match self.ranked_by.unwrap_or_else(|| self.ranking_of_goals(is_graded)) {
            _ if self.versus => Ranking::Wins,
            Ranking::Score if is_graded => Ranking::Grade,
            ranking => ranking,
        }
    }

    /// Whether the player changed a rule, so that the game is ranked apart.
    pub fn is_custom(&self) -> bool {
        self.custom
    }

    /// Reads a start board, written as [`Board`] displays.
    pub fn parse_board(&self, text: &str) -> Result<Board, Error> {
        self.empty_board().filled_from(text, self.pieces())
    }

    /// Reads up to 100,000 piece letters. Spaces and commas between them are ignored.
    pub fn parse_queue(&self, text: &str) -> Result<Vec<Piece>, Error> {
        const LONGEST: usize = 100_000;
        let pieces = self.pieces();
        let letters = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
        if letters.clone().nth(LONGEST).is_some() {
            return Err(Error::Queue(format!("it is longer than the limit of {LONGEST} pieces")));
        }
        let unknown = |letter: char| {
            Error::Queue(format!("{letter:?} is not a piece; use {}", Piece::letters(pieces)))
        };
        letters
            .map(|letter| Piece::from_letter(pieces, letter).ok_or_else(|| unknown(letter)))
            .collect()
    }

    fn ranking_of_goals(&self, is_graded: bool) -> Ranking {
        let has_goal_besides = |measure| self.goals.goals().any(|goal| goal.measure != measure);
        if is_graded && !has_goal_besides(Measure::Level) {
            Ranking::Score
        } else if has_goal_besides(Measure::Time) {
            Ranking::Time
        } else if self.goals.has_goal() {
            Ranking::Survival
        } else if self.goal() == Goal::Endless {
            Ranking::Lines
        } else {
            Ranking::Score
        }
    }

    /// All the rows of the field.
    pub(crate) fn height(&self) -> i8 {
        self.visible_rows + self.hidden_rows
    }

    /// `None` if there is no such piece, or if the field has no room for it.
    pub(crate) fn shape(&self, piece: Piece) -> Option<Shape> {
        self.piece_set.shape(piece, self.width, self.visible_rows, self.height())
    }

    pub(crate) fn turn_for(&self, action: Action) -> Option<Turn> {
        match (action, self.turns) {
            (Action::CounterClockwise, Turns::Clockwise) => Some(Turn::Clockwise),
            (Action::Clockwise, Turns::CounterClockwise) => Some(Turn::CounterClockwise),
            (Action::Clockwise, _) => Some(Turn::Clockwise),
            (Action::CounterClockwise, _) => Some(Turn::CounterClockwise),
            (Action::HalfTurn, _) if self.half_turn => Some(Turn::Half),
            _ => None,
        }
    }

    pub(crate) fn has_attack(&self) -> bool {
        self.attack.style != AttackStyle::None
    }

    pub(crate) fn counts_combos(&self) -> bool {
        matches!(self.scoring.style, ScoringStyle::Standard | ScoringStyle::Graded)
            || self.has_attack()
            || self.goals.combo > 0
    }

    pub(crate) fn counts_back_to_back(&self) -> bool {
        matches!(self.scoring.style, ScoringStyle::Standard | ScoringStyle::WholeRun)
            || self.has_attack()
    }

    pub(crate) fn charge_waits_for_clear(&self) -> bool {
        self.revision >= CHARGE_WAITS_FOR_CLEAR
    }

    /// The earliest revision that plays these rules as their own revision does.
    pub(crate) fn earliest_revision(&self) -> u32 {
        let is_corrected = self.clock == Clock::Cabinet && self.charge_waits_for_clear();
        if is_corrected { CHARGE_WAITS_FOR_CLEAR } else { 1 }
    }

    pub(crate) fn empty_board(&self) -> Board {
        Board::new(self.width, self.height())
    }
}
