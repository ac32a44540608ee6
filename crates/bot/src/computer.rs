//! The computer as a player: it searches, chooses a placement and presses keys.

use std::cmp::Reverse;

use fourfall_engine::{Action, Game, Input, Rules};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::rehearsal::{KeyTiming, TimedInputs, drop_in_place, now_ms, rehearse};
use crate::schedule::Schedule;
use crate::{Hold, Level, Moves, Placement, Position, Search};

/// The most search in one call: a millisecond or two, also where there are no vector instructions.
const NODES_PER_CALL: u32 = if cfg!(target_arch = "wasm32") { 1_200 } else { 4_000 };
const REHEARSALS_PER_CALL: usize = 3;
/// However fast the pieces fall, it takes this long to see one.
const REACTION_MS: u64 = 100;

/// Plays one game through timed inputs. It sees what a player sees, and no more.
///
/// ```
/// use fourfall_bot::{Computer, Level};
/// use fourfall_engine::{Game, Mode, Setup};
///
/// let mut setup = Setup::new(Mode::SPRINT);
/// setup.handling = Level::DEMO.handling();
/// let mut game = Game::new(&setup)?;
/// let mut computer = Computer::new(Level::DEMO, 7);
/// for frame_ms in (0..20_000).step_by(16) {
///     while let Some((ms, input)) = computer.next(&game, frame_ms) {
///         game.input(ms, input);
///     }
///     game.advance(frame_ms);
/// }
/// assert!(game.stats().lines > 0);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
pub struct Computer {
    level: Level,
    noise: Xoshiro256PlusPlus,
    plan: Option<Plan>,
    schedule: Schedule,
}

/// The work on one piece.
struct Plan {
    /// How many pieces had locked before it.
    piece: u32,
    moves: Moves,
    timing: KeyTiming,
    search: Search,
    nodes_left: u32,
    /// Once the search is over, the choices that have yet to be tried, worst first.
    untried: Option<Vec<Placement>>,
}

impl Computer {
    /// The seed varies its timing, and its choice among placements that look alike to it.
    pub fn new(level: Level, seed: u64) -> Self {
        let noise = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { level, noise, plan: None, schedule: Schedule::default() }
    }

    /// Whether the rules have the standard field, pieces and keys. In any others it does nothing.
    pub fn can_play(rules: &Rules) -> bool {
        rules.has_standard_pieces() && rules.uses_handling() && rules.allows(Action::HardDrop)
    }

    /// The next input that is due by `until_ms`, with its time. In each frame, give the game these
    /// until there is none, and then advance it. A call does a bounded amount of work, so at the
    /// top levels a slow frame rate means less search.
    ///
    /// A `Match` has one clock, so give it both sides' inputs in the order of their times. One that
    /// is given late may miss its place.
    pub fn next(&mut self, game: &Game, until_ms: u64) -> Option<(u64, Input)> {
        if game.ending().is_some() {
            return None;
        }
        if self.schedule.is_empty() {
            self.schedule = Schedule::new(game, self.think(game, until_ms)?);
            self.plan = None;
        }
        self.schedule.next(game, until_ms)
    }

    fn think(&mut self, game: &Game, until_ms: u64) -> Option<TimedInputs> {
        if self.plan.as_ref().is_none_or(|plan| plan.piece != game.stats().pieces) {
            self.plan = self.start_plan(game);
        }
        let plan = self.plan.as_mut()?;
        let Some(untried) = &mut plan.untried else {
            let nodes = plan.nodes_left.min(NODES_PER_CALL);
            plan.search.run(nodes);
            plan.nodes_left -= nodes;
            if plan.nodes_left > 0 && until_ms < plan.timing.start_ms {
                return None;
            }
            let mut choices = plan.search.choices();
            let value_noise = self.level.skill().value_noise as u64;
            for choice in &mut choices {
                choice.value += random_below(&mut self.noise, value_noise) as i32;
            }
            choices.sort_by_key(|choice| Reverse((choice.depth, choice.value)));
            plan.untried = Some(choices.iter().rev().map(|choice| choice.placement).collect());
            return self.think(game, until_ms);
        };
        for _ in 0..REHEARSALS_PER_CALL {
            let Some(choice) = untried.pop() else {
                return Some(drop_in_place(game, plan.timing.start_ms));
            };
            let inputs = rehearse(game, plan.moves, choice, plan.timing);
            if inputs.is_some() {
                return inputs;
            }
        }
        None
    }

    fn start_plan(&mut self, game: &Game) -> Option<Plan> {
        if !Self::can_play(game.rules()) {
            return None;
        }
        let mut position = Position::of(game)?;
        let skill = self.level.skill();
        position.shorten(skill.previews);
        if skill.previews == 0 {
            position.hold = Hold::Never;
        }
        // Within a quarter either way.
        let mut vary = |ms: u64| ms * 3 / 4 + random_below(&mut self.noise, ms / 2);
        let mut pause_ms = vary(skill.pause_ms);
        let tap_ms = vary(skill.tap_ms);
        if let Some(row_ms) = game.fall_interval().map(|interval| interval.as_millis() as u64) {
            // Pause less when the piece will land soon. If it will land before it can be steered,
            // plan only moves along the surface.
            let landing_ms = row_ms * 19u64.saturating_sub(position.stack.board.height().into());
            pause_ms = pause_ms.min((landing_ms / 3).max(REACTION_MS).max(tap_ms));
            position.moves.instant_gravity |= row_ms < tap_ms && landing_ms < pause_ms + 3 * tap_ms;
        }
        // Only the levels that make no mistakes use half turns.
        position.moves.half_turns &= skill.value_noise == 0;
        Some(Plan {
            piece: game.stats().pieces,
            moves: position.moves,
            timing: KeyTiming { start_ms: now_ms(game) + pause_ms, tap_ms, drop_ms: 0 },
            search: Search::new(&position, self.level.style(game.rules(), &position)),
            nodes_left: skill.max_nodes,
            untried: None,
        })
    }
}

fn random_below(noise: &mut Xoshiro256PlusPlus, count: u64) -> u64 {
    noise.next_u64().checked_rem(count).unwrap_or(0)
}
