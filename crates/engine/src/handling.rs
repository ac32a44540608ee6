use std::str::FromStr;

use crate::Error;
use crate::pairs::{self, Pair};

/// How held keys behave. It belongs to the player, not the mode. Times are in milliseconds.
///
/// It parses from changes to the defaults, such as `das=100,arr=0,soft_drop=instant,buffer=off`.
///
/// ```
/// use fourfall_engine::{Action, Game, Handling, Input, Mode, Piece, Setup};
///
/// let mut setup = Setup::new(Mode::MARATHON);
/// setup.queue = vec![Piece::O];
/// setup.handling = "das=100,arr=0".parse::<Handling>()?;
/// let mut game = Game::new(&setup)?;
/// let left_edge = |game: &Game| game.falling().unwrap().cells[0].0;
///
/// // A press shifts once. After `das`, an `arr` of 0 goes straight to the wall.
/// game.input(0, Input::Press(Action::Left));
/// game.advance(99);
/// assert_eq!(left_edge(&game), 3);
/// game.advance(100);
/// assert_eq!(left_edge(&game), 0);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handling {
    /// From a shift's press to its first repeat.
    pub das: u16,
    /// Between repeats. 0 goes straight to the wall.
    pub arr: u16,
    /// How fast a held soft drop is.
    pub soft_drop: SoftDrop,
    /// No repeat comes sooner than this after a spawn or a turn.
    pub das_cut: u16,
    /// A hard drop is ignored for this long after a piece locked by itself.
    pub drop_guard: u16,
    /// A turn or hold that is pressed during a delay, and still held, applies at the spawn.
    pub buffer: bool,
    /// When the newer of left and right is released, the older keeps its charge.
    pub resume_charged: bool,
}

/// The speed of a held soft drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoftDrop {
    /// This many times gravity.
    Times(u8),
    /// Straight to rest.
    Instant,
}

impl Handling {
    /// The most that any of the times may be.
    pub const LONGEST_MS: u16 = 1000;
    /// The most that [`SoftDrop::Times`] may be. The least is 1.
    pub const FASTEST_SOFT_DROP: u8 = 100;

    /// The nearest handling that is in range.
    pub(crate) fn clamped(mut self) -> Self {
        for time in [&mut self.das, &mut self.arr, &mut self.das_cut, &mut self.drop_guard] {
            *time = Self::LONGEST_MS.min(*time);
        }
        if let SoftDrop::Times(factor) = &mut self.soft_drop {
            *factor = (*factor).clamp(1, Self::FASTEST_SOFT_DROP);
        }
        self
    }

    fn with_setting(mut self, pair: &Pair<'_>) -> Result<Self, String> {
        let time = || pair.number(0..=Self::LONGEST_MS.into(), "ms").map(|ms| ms as u16);
        match pair.name.as_str() {
            "das" => self.das = time()?,
            "arr" => self.arr = time()?,
            "das_cut" => self.das_cut = time()?,
            "drop_guard" => self.drop_guard = time()?,
            "buffer" => self.buffer = pair.switch()?,
            "resume_charged" => self.resume_charged = pair.switch()?,
            "soft_drop" if pair.value.eq_ignore_ascii_case("instant") => {
                self.soft_drop = SoftDrop::Instant;
            }
            "soft_drop" => {
                let factor = pair.number(1..=Self::FASTEST_SOFT_DROP.into(), "");
                self.soft_drop = SoftDrop::Times(factor.map_err(|why| why + " or instant")? as u8);
            }
            _ => {
                return Err(pair
                    .unknown("das, arr, soft_drop, das_cut, drop_guard, buffer, resume_charged"));
            }
        }
        Ok(self)
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das: 150,
            arr: 30,
            soft_drop: SoftDrop::Times(20),
            das_cut: 0,
            drop_guard: 100,
            buffer: true,
            resume_charged: true,
        }
    }
}

impl FromStr for Handling {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut handling = Self::default();
        for pair in pairs::split(text) {
            handling =
                pair.and_then(|pair| handling.with_setting(&pair)).map_err(Error::Handling)?;
        }
        Ok(handling)
    }
}
