use crate::definition::Definition;
use crate::{Board, Error, Goal, Handling, Mode, Options, Piece, Rules, Sheet};

/// All that a game starts from.
///
/// ```
/// use fourfall_engine::{Game, Mode, Piece, Setup};
///
/// let mut setup = Setup::new(Mode::SPRINT);
/// setup.queue = vec![Piece::T, Piece::I];
/// let game = Game::new(&setup)?;
///
/// assert_eq!(game.falling().unwrap().tile.piece, Piece::T);
/// assert_eq!(game.previews()[0].piece, Piece::I);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The mode or, with a [sheet](Self::sheet), its base.
    pub mode: Mode,
    /// The player's choices within it. A sheet takes none.
    pub options: Options,
    /// The player's handling. Values out of range become the nearest in range.
    pub handling: Handling,
    /// Decides the pieces, the gaps in garbage, and the tints.
    pub seed: u64,
    /// The first pieces, before the seed takes over.
    pub queue: Vec<Piece>,
    /// The start board, from [`Mode::parse_board`]. No row may be full, and garbage in it replaces
    /// the mode's own.
    pub board: Option<Board>,
    /// The piece that starts in hold.
    pub held: Option<Piece>,
    /// Takes hold away from a mode that has it.
    pub bans_hold: bool,
    /// The seed never takes over. After the queue comes the held piece, and then the game is
    /// finished.
    pub queue_ends: bool,
    pub(crate) sheet: Option<Sheet>,
    /// The rules revision of a stored game, if one of its rules has been corrected since.
    pub(crate) old_revision: Option<u32>,
}

impl Setup {
    /// A game of `mode` with every default, and seed 0.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            options: Options::default(),
            handling: Handling::default(),
            seed: 0,
            queue: Vec::new(),
            board: None,
            held: None,
            bans_hold: false,
            queue_ends: false,
            sheet: None,
            old_revision: None,
        }
    }

    /// A game of a sheet, with seed 0. If the sheet's rules are exactly a built-in mode's, at a level
    /// and goal that it offers, this is a game of that mode, whatever the sheet is named.
    ///
    /// ```
    /// use fourfall_engine::{Mode, Setup, Sheet};
    ///
    /// let same: Sheet = "name = 'Mine'\nbase = 'ultra'\ntime_limit = '120s'".parse()?;
    /// assert_eq!(Setup::of_sheet(&same), Setup::new(Mode::ULTRA));
    ///
    /// let other: Sheet = "name = 'ultra'\nbase = 'ultra'\nhold = false".parse()?;
    /// assert_eq!(Setup::of_sheet(&other).sheet(), Some(&other));
    /// # Ok::<(), fourfall_engine::SheetError>(())
    /// ```
    pub fn of_sheet(sheet: &Sheet) -> Self {
        let rules = sheet.rules();
        // Comparing every key takes time, and most modes differ in these already.
        let outline = |rules: &Rules| (rules.width, rules.piece_set, rules.spins, rules.ranking());
        for mode in Mode::every().filter(|mode| outline(mode.rules()) == outline(rules)) {
            let mut options = Options::default();
            if rules.start_level() != mode.rules().start_level() {
                options.level = Some(rules.start_level());
            }
            if let Goal::Lines(rows) | Goal::Rubble(rows) = rules.goal()
                && rules.goal() != mode.rules().goal()
            {
                options.goal = Some(rows);
            }
            if let Ok(rules) = options.apply(mode)
                && sheet.plays_as(&Definition { rules, ..mode.definition().clone() })
            {
                return Self { options, ..Self::new(mode) };
            }
        }
        Self { sheet: Some(sheet.clone()), ..Self::new(sheet.base()) }
    }

    /// The sheet that it is played by, unless it is a game of a built-in mode.
    pub fn sheet(&self) -> Option<&Sheet> {
        self.sheet.as_ref()
    }

    /// The rules that its game has.
    pub fn rules(&self) -> Result<Rules, Error> {
        let mut rules = match &self.sheet {
            Some(sheet) => Rules { custom: true, ..*sheet.rules() },
            None => self.options.apply(self.mode)?,
        };
        rules.hold &= !self.bans_hold;
        rules.revision = self.old_revision.unwrap_or(rules.revision);
        Ok(rules)
    }

    /// Plays by an earlier rules revision. That is noted only where it changes a rule, so that other
    /// set-ups stay equal to today's.
    pub(crate) fn set_revision(&mut self, revision: u32) {
        let differs = revision < self.definition().rules.earliest_revision();
        self.old_revision = differs.then_some(revision);
    }

    /// The earliest rules revision that gives its game.
    pub(crate) fn revision(&self) -> u32 {
        self.old_revision.unwrap_or_else(|| self.definition().rules.earliest_revision())
    }

    pub(crate) fn definition(&self) -> &Definition {
        self.sheet.as_ref().map_or_else(|| self.mode.definition(), Sheet::definition)
    }

    /// Whether anything but the mode and the seed decides the board or the pieces.
    pub(crate) fn is_arranged(&self) -> bool {
        self.board.is_some()
            || !self.queue.is_empty()
            || self.held.is_some()
            || self.bans_hold
            || self.queue_ends
    }
}
