use std::str::FromStr;

use crate::dealer::{LOOKAHEAD, Randomizer};
use crate::kicks::Kicks;
use crate::pairs::{self, Pair};
use crate::scoring::ScoringStyle;
use crate::table::Table;
use crate::timing::Lock;
use crate::{Error, Family, Goal, LockPolicy, Mode, Rules};

/// The player's choices for one game. The default changes nothing.
///
/// A level or goal that the mode does not offer is an error. Any other choice that means nothing
/// in the mode is ignored, so that one set of preferences serves every mode.
///
/// All but the level parse from text such as `goal=20,lock=step,pieces=uniform,srs_plus=on`.
///
/// ```
/// use fourfall_engine::{Goal, Mode, Options};
///
/// let options: Options = "goal=20".parse()?;
/// assert_eq!(options.apply(Mode::SPRINT)?.goal(), Goal::Lines(20));
///
/// // Marathon has no choice of goal.
/// assert!(options.apply(Mode::MARATHON).is_err());
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// One of [`Mode::start_levels`].
    pub level: Option<u32>,
    /// One of [`Mode::goals`].
    pub goal: Option<u32>,
    /// How many pieces are shown ahead.
    pub previews: Option<u8>,
    /// What restarts the lock timer.
    pub lock: LockPolicy,
    /// How pieces are drawn.
    pub pieces: Option<Pieces>,
    /// SRS+ in place of SRS.
    pub srs_plus: bool,
    /// Adds hold to a classic.
    pub hold: bool,
    /// Gives a classic 100, 300, 500 and 800 points for its lines.
    pub standard_scores: bool,
    /// Lets a classic with no kicks try left, right and down.
    pub wall_kicks: bool,
}

/// A way of drawing pieces that a player can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pieces {
    /// Each kind once, in a random order, over and over.
    Bag,
    /// Each piece on its own.
    Uniform,
}

impl Options {
    /// The most pieces that can be shown ahead.
    pub const MOST_PREVIEWS: u8 = LOOKAHEAD as u8;

    /// The rules of `mode` with these choices.
    pub fn apply(&self, mode: Mode) -> Result<Rules, Error> {
        let mut rules = *mode.rules();
        rules.levels.start = self.start_level(mode).map_err(Error::Options)?;
        match self.chosen_goal(mode).map_err(Error::Options)? {
            Goal::Lines(lines) => rules.goals.lines = lines,
            Goal::Rubble(rows) => rules.goals.garbage = rows,
            _ => {}
        }
        if let Some(count) = self.previews
            && count > Self::MOST_PREVIEWS
        {
            let most = Self::MOST_PREVIEWS;
            return Err(Error::Options(format!("previews is {count}; use 0 to {most}")));
        }
        // Previews and SRS+ make a classic custom, but leave a modern mode ranked.
        match mode.family() {
            Family::Vintage => return Ok(rules),
            Family::Modern => self.change_previews_and_kicks(&mut rules),
            Family::Classic => {}
        }
        let ranked = rules;
        self.change_lock_and_pieces(&mut rules);
        if mode.family() == Family::Classic {
            self.change_previews_and_kicks(&mut rules);
            self.add_to_classic(&mut rules);
        }
        rules.custom = rules != ranked;
        Ok(rules)
    }

    fn start_level(&self, mode: Mode) -> Result<u32, String> {
        let usual = mode.rules().start_level();
        match (self.level, mode.start_levels()) {
            (None, _) => Ok(usual),
            (Some(level), Some(levels)) if levels.contains(&level) => Ok(level),
            (Some(level), None) if level == usual && mode.rules().has_levels() => Ok(level),
            (Some(level), Some(levels)) => Err(format!(
                "level is {level}; {mode} starts at {} to {}",
                levels.start(),
                levels.end()
            )),
            (Some(level), None) => {
                Err(format!("level is {level}; {mode} has no choice of level, so leave it out"))
            }
        }
    }

    fn chosen_goal(&self, mode: Mode) -> Result<Goal, String> {
        match (self.goal, mode.rules().goal()) {
            (None, usual) => Ok(usual),
            (Some(count), Goal::Lines(_)) if mode.goals().contains(&count) => {
                Ok(Goal::Lines(count))
            }
            (Some(count), Goal::Rubble(_)) if mode.goals().contains(&count) => {
                Ok(Goal::Rubble(count))
            }
            (Some(count), _) if mode.goals().is_empty() => {
                Err(format!("goal is {count}; {mode} has no choice of goal, so leave it out"))
            }
            (Some(count), _) => {
                let goals: Vec<_> = mode.goals().iter().map(u32::to_string).collect();
                Err(format!("goal is {count}; {mode} offers {}", goals.join(", ")))
            }
        }
    }

    fn change_previews_and_kicks(&self, rules: &mut Rules) {
        rules.previews = self.previews.unwrap_or(rules.previews);
        if self.srs_plus && rules.kicks == Kicks::Srs {
            rules.kicks = Kicks::SrsPlus;
        }
    }

    fn change_lock_and_pieces(&self, rules: &mut Rules) {
        if let Lock::Delay(policy) = &mut rules.timing.lock {
            *policy = self.lock;
        }
        rules.randomizer = match (self.pieces, rules.randomizer) {
            (Some(Pieces::Uniform), _) => Randomizer::Uniform,
            (Some(Pieces::Bag), Randomizer::Uniform) => Randomizer::Bag,
            (_, usual) => usual,
        };
    }

    fn add_to_classic(&self, rules: &mut Rules) {
        rules.hold |= self.hold;
        if self.wall_kicks && rules.kicks == Kicks::None {
            rules.kicks = Kicks::Simple;
        }
        if self.standard_scores && rules.scoring.style == ScoringStyle::Flat {
            rules.scoring.lines = Table::new(&[100, 300, 500, 800]);
        }
    }

    fn with_setting(mut self, pair: &Pair<'_>) -> Result<Self, String> {
        use LockPolicy::{Infinite, Limited, Manual, Step};
        match pair.name.as_str() {
            "goal" => self.goal = Some(pair.number(1..=1000, "")?),
            "previews" => {
                self.previews = Some(pair.number(0..=Self::MOST_PREVIEWS.into(), "")? as u8);
            }
            "lock" => {
                self.lock = pair.choice(&[
                    ("limited", Limited),
                    ("infinite", Infinite),
                    ("step", Step),
                    ("manual", Manual),
                ])?;
            }
            "pieces" => {
                self.pieces =
                    Some(pair.choice(&[("bag", Pieces::Bag), ("uniform", Pieces::Uniform)])?);
            }
            "srs_plus" => self.srs_plus = pair.switch()?,
            "hold" => self.hold = pair.switch()?,
            "standard_scores" => self.standard_scores = pair.switch()?,
            "wall_kicks" => self.wall_kicks = pair.switch()?,
            _ => {
                return Err(pair.unknown(
                    "goal, previews, lock, pieces, srs_plus, hold, standard_scores, wall_kicks",
                ));
            }
        }
        Ok(self)
    }
}

impl FromStr for Options {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut options = Self::default();
        for pair in pairs::split(text) {
            options = pair.and_then(|pair| options.with_setting(&pair)).map_err(Error::Options)?;
        }
        Ok(options)
    }
}
