//! The computer as a player: it looks, thinks and presses keys.

use std::cmp::Reverse;

use fourfall_engine::{Action, Game, Input, Rules};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::hands::{Inputs, Pace, drop_where_it_is, now_ms, rehearse};
use crate::schedule::Schedule;
use crate::{Hold, Level, Moves, Placement, Position, Search};

/// The most search in one call: a millisecond or two, also where there are no vector instructions.
const NODES_A_CALL: u32 = if cfg!(target_arch = "wasm32") { 1_200 } else { 4_000 };
const REHEARSALS_A_CALL: usize = 3;
/// However fast the pieces fall, it takes this long to see one.
const REACTION_MS: u64 = 100;

/// Plays one game through timed inputs. It sees what a player sees, and no more.
///
/// ```
/// use fourfall_bot::{Level, Player};
/// use fourfall_engine::{Game, Mode, Setup};
///
/// let mut setup = Setup::new(Mode::SPRINT);
/// setup.handling = Level::DEMO.handling();
/// let (mut game, mut player) = (Game::new(&setup)?, Player::new(Level::DEMO, 7));
/// for frame_ms in (0..20_000).step_by(16) {
///     while let Some((ms, input)) = player.next(&game, frame_ms) {
///         game.input(ms, input);
///     }
///     game.advance(frame_ms);
/// }
/// assert!(game.stats().lines > 0);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
pub struct Player {
    level: Level,
    whims: Xoshiro256PlusPlus,
    thought: Option<Thought>,
    schedule: Schedule,
}

/// The work on one piece.
struct Thought {
    /// How many pieces had locked before it.
    piece: u32,
    moves: Moves,
    pace: Pace,
    search: Search,
    nodes_left: u32,
    /// Once the search is over, the choices that have yet to be tried, worst first.
    untried: Option<Vec<Placement>>,
}

impl Player {
    /// The seed varies its timing, and its choice among placements that look alike to it.
    pub fn new(level: Level, seed: u64) -> Self {
        let whims = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { level, whims, thought: None, schedule: Schedule::default() }
    }

    /// Whether the rules have the standard field, pieces and keys. In any others it does nothing.
    pub fn can_play(rules: &Rules) -> bool {
        rules.has_standard_pieces() && rules.uses_handling() && rules.allows(Action::HardDrop)
    }

    /// The next input that is due by `until_ms`, with its time. In each frame, give the game these
    /// until there is none, and then advance it. A call does a bounded amount of work, so at the
    /// top levels a slow frame rate means less thought.
    ///
    /// A `Match` has one clock, so give it both sides' inputs in the order of their times. One that
    /// is given late may miss its place.
    pub fn next(&mut self, game: &Game, until_ms: u64) -> Option<(u64, Input)> {
        if game.ending().is_some() {
            return None;
        }
        if self.schedule.is_empty() {
            self.schedule = Schedule::new(game, self.think(game, until_ms)?);
            self.thought = None;
        }
        self.schedule.next(game, until_ms)
    }

    fn think(&mut self, game: &Game, until_ms: u64) -> Option<Inputs> {
        if self.thought.as_ref().is_none_or(|thought| thought.piece != game.stats().pieces) {
            self.thought = self.look(game);
        }
        let thought = self.thought.as_mut()?;
        let Some(untried) = &mut thought.untried else {
            let nodes = thought.nodes_left.min(NODES_A_CALL);
            thought.search.run(nodes);
            thought.nodes_left -= nodes;
            if thought.nodes_left > 0 && until_ms < thought.pace.start_ms {
                return None;
            }
            let (mut choices, blur) = (thought.search.choices(), self.level.skill().blur as u64);
            for choice in &mut choices {
                choice.value += below(&mut self.whims, blur) as i32;
            }
            choices.sort_by_key(|choice| Reverse((choice.depth, choice.value)));
            thought.untried = Some(choices.iter().rev().map(|choice| choice.placement).collect());
            return self.think(game, until_ms);
        };
        for _ in 0..REHEARSALS_A_CALL {
            let Some(choice) = untried.pop() else {
                return Some(drop_where_it_is(game, thought.pace.start_ms));
            };
            let inputs = rehearse(game, thought.moves, choice, thought.pace);
            if inputs.is_some() {
                return inputs;
            }
        }
        None
    }

    fn look(&mut self, game: &Game) -> Option<Thought> {
        let mut position = Position::of(game).filter(|_| Self::can_play(game.rules()))?;
        let skill = self.level.skill();
        position.shorten(skill.previews);
        if skill.previews == 0 {
            position.hold = Hold::Never;
        }
        let mut about = |ms: u64| ms * 3 / 4 + below(&mut self.whims, ms / 2);
        let (mut pause_ms, tap_ms) = (about(skill.pause_ms), about(skill.tap_ms));
        if let Some(row_ms) = game.fall_interval().map(|interval| interval.as_millis() as u64) {
            // It hurries as the room runs out, and keeps to the ground once it is too slow to fly.
            let room_ms = row_ms * 19u64.saturating_sub(position.stack.board.height().into());
            pause_ms = pause_ms.min((room_ms / 3).max(REACTION_MS).max(tap_ms));
            position.moves.instant_gravity |= row_ms < tap_ms && room_ms < pause_ms + 3 * tap_ms;
        }
        position.moves.half_turns &= skill.blur == 0;
        Some(Thought {
            piece: game.stats().pieces,
            moves: position.moves,
            pace: Pace { start_ms: now_ms(game) + pause_ms, tap_ms, drop_ms: 0 },
            search: Search::new(&position, self.level.style(game.rules())),
            nodes_left: skill.nodes,
            untried: None,
        })
    }
}

fn below(whims: &mut Xoshiro256PlusPlus, count: u64) -> u64 {
    whims.next_u64().checked_rem(count).unwrap_or(0)
}
