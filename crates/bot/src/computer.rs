//! The computer as a player: it searches, chooses a placement and presses keys.

use fourfall_engine::{Action, Game, Input, Rules};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::rehearsal::{KeyTiming, TimedInputs, drop_in_place, now_ms, rehearse};
use crate::schedule::Schedule;
use crate::{Choice, MoveSearch, Moves, Partner, Placement, Position};

const REHEARSALS_PER_CALL: usize = 3;
/// However fast the pieces fall, it takes this long to see one.
const REACTION_MS: u64 = 100;
/// It hurries to make up for at most this many pieces' time.
const MOST_PIECES_BEHIND: u64 = 4;
/// Before a piece's hard drop.
const USUAL_TAPS: u64 = 3;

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
    partner: Partner,
    noise: Xoshiro256PlusPlus,
    plan: Option<Plan>,
    /// It waits for [`Computer::take_search`].
    search: Option<MoveSearch>,
    schedule: Schedule,
    /// When the last piece should have locked, to keep the speed.
    due_ms: Option<u64>,
}

/// The work on one piece.
struct Plan {
    /// How many pieces had locked before it.
    piece: u32,
    moves: Moves,
    timing: KeyTiming,
    /// Once the search is over, the choices that have yet to be tried, worst first.
    untried: Option<Vec<Placement>>,
}

impl Computer {
    /// The seed varies its timing, and its choice among placements that look alike to it.
    pub fn new(partner: impl Into<Partner>, seed: u64) -> Self {
        Self {
            partner: partner.into(),
            noise: Xoshiro256PlusPlus::seed_from_u64(seed),
            plan: None,
            search: None,
            schedule: Schedule::default(),
            due_ms: None,
        }
    }

    /// Whether the rules have the standard field, pieces and keys. In any others it does nothing.
    pub fn can_play(rules: &Rules) -> bool {
        rules.has_standard_pieces() && rules.uses_handling() && rules.allows(Action::HardDrop)
    }

    /// The next input that is due by `until_ms`, with its time. In each frame, give the game these
    /// until there is none, and then advance it. It searches on the caller's thread.
    ///
    /// A `Match` has one clock, so give it both sides' inputs in the order of their times. One that
    /// is given late may miss its place.
    pub fn next(&mut self, game: &Game, until_ms: u64) -> Option<(u64, Input)> {
        let input = self.next_without_search(game, until_ms);
        let Some(search) = self.take_search() else { return input };
        self.choose_from(search.run());
        self.next_without_search(game, until_ms)
    }

    /// The search that it waits for, once. It outdates any earlier one.
    pub fn take_search(&mut self) -> Option<MoveSearch> {
        self.search.take()
    }

    /// Takes the result of the last search.
    pub fn choose_from(&mut self, mut choices: Vec<Choice>) {
        let Some(plan) = &mut self.plan else { return };
        self.partner.level.rank(&mut choices, &mut self.noise);
        plan.untried = Some(choices.iter().rev().map(|choice| choice.placement).collect());
    }

    /// As [`Self::next`], but the caller runs the [searches](Self::take_search).
    pub fn next_without_search(&mut self, game: &Game, until_ms: u64) -> Option<(u64, Input)> {
        if game.ending().is_some() {
            return None;
        }
        if self.schedule.is_empty() {
            self.schedule = Schedule::new(game, self.think(game)?);
            self.plan = None;
        }
        self.schedule.next(game, until_ms)
    }

    fn think(&mut self, game: &Game) -> Option<TimedInputs> {
        if self.plan.as_ref().is_none_or(|plan| plan.piece != game.stats().pieces) {
            self.plan = self.start_plan(game);
        }
        let plan = self.plan.as_mut()?;
        let untried = plan.untried.as_mut()?;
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
        let skill = self.partner.level.skill();
        self.partner.level.narrow(&mut position);
        let (now, timing) = (now_ms(game), self.timing_from(now_ms(game)));
        let (mut pause_ms, tap_ms) = (timing.start_ms - now, timing.tap_ms);
        if let Some(row_ms) = game.fall_interval().map(|interval| interval.as_millis() as u64) {
            // Pause less when the piece will land soon. If it will land before it can be steered,
            // plan only moves along the surface.
            let landing_ms = row_ms * 19u64.saturating_sub(position.stack.board.height().into());
            pause_ms = pause_ms.min((landing_ms / 3).max(REACTION_MS).max(tap_ms));
            position.moves.instant_gravity |= row_ms < tap_ms && landing_ms < pause_ms + 3 * tap_ms;
        }
        let moves = position.moves;
        let technique = self.partner.level.technique(game.rules());
        self.search = Some(MoveSearch { position, technique, nodes: skill.max_nodes });
        let timing = KeyTiming { start_ms: now + pause_ms, ..timing };
        Some(Plan { piece: game.stats().pieces, moves, timing, untried: None })
    }

    /// Each piece has its own time on an even beat. So a slow one is made up for, and the speed
    /// holds over even a short round.
    fn timing_from(&mut self, now: u64) -> KeyTiming {
        let piece_ms = self.partner.piece_ms();
        let earliest = now.saturating_sub(MOST_PIECES_BEHIND * piece_ms);
        let due_ms = self.due_ms.unwrap_or(now).clamp(earliest, now + piece_ms / 4) + piece_ms;
        self.due_ms = Some(due_ms);
        // People are not even, so it is up to an eighth of a piece early or late.
        let drop_ms = due_ms - piece_ms / 8 + random_below(&mut self.noise, piece_ms / 4);
        let usual_tap_ms = self.partner.tap_ms();
        let tap_ms = usual_tap_ms * 3 / 4 + random_below(&mut self.noise, usual_tap_ms / 2);
        let pause_ms = drop_ms.saturating_sub(now + USUAL_TAPS * tap_ms).max(piece_ms * 3 / 8);
        KeyTiming { start_ms: now + pause_ms, tap_ms, drop_ms }
    }
}

fn random_below(noise: &mut Xoshiro256PlusPlus, count: u64) -> u64 {
    noise.next_u64().checked_rem(count).unwrap_or(0)
}
