//! Every key of a sheet. They apply in this order, whatever the order of the file, so a key can
//! depend only on those before it.

use super::consistency::{levels_rise, most_garbage};
use super::duration::{HOUR, MINUTE};
use super::key::{Key, Section, key};
use super::slot::Slot;
use crate::attack::AttackStyle;
use crate::board::MAX_WIDTH;
use crate::dealer::LOOKAHEAD;
use crate::definition::Definition;
use crate::garbage::SHORTEST_INTERVAL;
use crate::rules::Sight;
use crate::scoring::{Scoring, ScoringStyle};
use crate::speed::{Gravity, LAST_COUNTED_LEVEL, LevelStyle};
use crate::time::{MS, SECOND};
use crate::timing::Lock;
use crate::{Attack, LockPolicy, Piece};

const MOST_POINTS: u32 = 1_000_000;
const MOST_ROWS: u32 = 99;
const MOST_COUNT: u32 = 100_000;

const SECTIONS: [(Section, &[Key]); 10] = [
    (Section::Well, WELL),
    (Section::Pieces, PIECES),
    (Section::Moves, MOVES),
    (Section::Speed, SPEED),
    (Section::Sight, SIGHT),
    (Section::Start, START),
    (Section::Scoring, SCORING),
    (Section::Attack, ATTACK),
    (Section::Garbage, GARBAGE),
    (Section::Goals, GOALS),
];

pub(super) fn all() -> impl Iterator<Item = (Section, &'static Key)> {
    SECTIONS.into_iter().flat_map(|(section, keys)| keys.iter().map(move |key| (section, key)))
}

pub(super) fn named(name: &str) -> Option<&'static Key> {
    all().map(|(_, key)| key).find(|key| key.name == name)
}

const WELL: &[Key] = &[
    key("width", |it| Slot::Size(&mut it.rules.width, 4..=MAX_WIDTH as i8)),
    key("height", |it| Slot::Size(&mut it.rules.visible_rows, 4..=40)),
    key("hidden_rows", |it| Slot::Size(&mut it.rules.hidden_rows, 0..=20)),
    key("headroom", |it| Slot::Size(&mut it.rules.headroom, 0..=it.rules.hidden_rows.min(4))),
    key("clearing", |it| Slot::Word(&mut it.rules.clearing)),
    key("top_out", |it| Slot::Word(&mut it.rules.lock_test)),
    key("clutch", |it| Slot::Switch(&mut it.rules.clutch)),
    key("endless", |it| Slot::Switch(&mut it.rules.endless)),
];

const PIECES: &[Key] = &[
    key("piece_set", |it| Slot::Word(&mut it.rules.piece_set.table)).brings(deal_the_whole_set),
    key("shapes", |it| Slot::Shapes(&mut it.rules.piece_set)).brings(deal_own_shapes),
    key("pieces", |it| Slot::Dealt(&mut it.rules.piece_set)),
    key("piece_size", |it| Slot::Word(&mut it.rules.piece_set.size)),
    key("randomizer", |it| Slot::Word(&mut it.rules.randomizer)),
    key("previews", |it| Slot::Previews(&mut it.rules.previews, LOOKAHEAD as u8)),
];

const MOVES: &[Key] = &[
    key("hold", |it| Slot::Switch(&mut it.rules.hold)),
    key("hard_drop", |it| Slot::Switch(&mut it.rules.hard_drop)),
    key("turns", |it| Slot::Word(&mut it.rules.turns)),
    key("half_turn", |it| Slot::Switch(&mut it.rules.half_turn)),
    key("kicks", |it| Slot::Word(&mut it.rules.kicks)),
];

const SPEED: &[Key] = &[
    key("clock", |it| Slot::Word(&mut it.rules.clock)),
    key("levels", |it| Slot::Word(&mut it.rules.levels.style)).brings(start_where_levels_rise),
    key("start_level", |it| Slot::Number(&mut it.rules.levels.start, 0..=LAST_COUNTED_LEVEL - 1))
        .needs("levels", |it| it.rules.has_levels()),
    key("top_level", |it| {
        let levels = &mut it.rules.levels;
        Slot::Number(&mut levels.top, levels.start.max(1)..=LAST_COUNTED_LEVEL)
    })
    .needs("levels", |it| matches!(it.rules.levels.style, LevelStyle::ByLines | LevelStyle::ByTime)),
    key("level_lines", |it| Slot::Number(&mut it.rules.levels.lines, 1..=1_000))
        .needs("levels", |it| it.rules.levels.style == LevelStyle::ByLines),
    key("first_level_time", |it| Slot::Time(&mut it.rules.levels.first_time, SECOND..=HOUR))
        .needs("levels", has_timed_levels),
    key("level_time", |it| Slot::Time(&mut it.rules.levels.time, SECOND..=HOUR))
        .needs("levels", has_timed_levels),
    key("gravity", |it| Slot::Gravity(&mut it.rules)).needs("clock", has_timers),
    key("gravity_growth", |it| Slot::NumberOrOff(&mut it.rules.timing.gravity_growth, 90))
        .needs("levels", |it| levels_rise(&it.rules))
        .needs("gravity", |it| has_timers(it) && matches!(it.rules.timing.gravity, Gravity::Steady(_))),
    key("spawn_fall", |it| Slot::Switch(&mut it.rules.timing.spawn_fall)).needs("clock", has_timers),
    key("lock", |it| Slot::Word(&mut it.rules.timing.lock)).needs("clock", has_timers),
    key("lock_delay", |it| Slot::Time(&mut it.rules.timing.lock_delay, MS..=MINUTE))
        .needs("clock", has_timers)
        .needs("lock", |it| {
            matches!(it.rules.timing.lock, Lock::Delay(policy) if policy != LockPolicy::Manual)
        }),
    key("lock_resets", |it| Slot::Number(&mut it.rules.timing.lock_resets, 0..=100))
        .needs("clock", has_timers)
        .needs("lock", |it| it.rules.timing.lock == Lock::Delay(LockPolicy::Limited)),
    key("entry_delay", |it| Slot::TimeOrOff(&mut it.rules.timing.entry_delay, MS..=5 * SECOND))
        .needs("clock", has_timers),
    key("clear_delay", |it| Slot::TimeOrOff(&mut it.rules.timing.clear_delay, MS..=5 * SECOND))
        .needs("clock", has_timers),
];

const SIGHT: &[Key] = &[
    key("ghost", |it| Slot::Switch(&mut it.rules.ghost)),
    key("ghost_until_level", |it| {
        Slot::NumberOrOff(&mut it.rules.ghost_until_level, LAST_COUNTED_LEVEL)
    })
    .needs("ghost", |it| it.rules.ghost)
    .needs("levels", |it| it.rules.has_levels()),
    key("blocks", |it| Slot::Word(&mut it.rules.sight)),
    key("fade_time", |it| Slot::Time(&mut it.rules.fade_time, 100 * MS..=25 * SECOND))
        .needs("blocks", |it| it.rules.sight == Sight::Fading),
];

const START: &[Key] = &[
    key("board", |it| Slot::Board(it)),
    key("queue", |it| Slot::Queue(it)),
    key("after_queue", |it| Slot::Word(&mut it.after_queue))
        .needs("queue", |it| !it.queue.is_empty()),
    key("held", |it| Slot::Held(it)).needs("hold", |it| it.rules.hold),
];

const SCORING: &[Key] = &[
    key("spins", |it| Slot::Word(&mut it.rules.spins)),
    key("only_spins", |it| Slot::Switch(&mut it.rules.only_spins)).needs("spins", has_spins),
    key("scoring", |it| Slot::Word(&mut it.rules.scoring.style))
        .brings(|it| it.rules.scoring = Scoring::of_style(it.rules.scoring.style)),
    key("line_points", |it| Slot::Table(&mut it.rules.scoring.lines, MOST_POINTS))
        .needs("scoring", |it| it.rules.scoring.style != ScoringStyle::Graded),
    key("mini_points", |it| Slot::Table(&mut it.rules.scoring.mini, MOST_POINTS))
        .needs("spins", has_spins)
        .needs("scoring", |it| it.rules.scoring.scores_drops_and_spins()),
    key("spin_points", |it| Slot::Table(&mut it.rules.scoring.spin, MOST_POINTS))
        .needs("spins", has_spins)
        .needs("scoring", |it| it.rules.scoring.scores_drops_and_spins()),
    key("all_clear_points", |it| Slot::Table(&mut it.rules.scoring.all_clear, MOST_POINTS))
        .needs("scoring", has_standard_scoring),
    key("combo_points", |it| Slot::Number(&mut it.rules.scoring.combo, 0..=MOST_POINTS))
        .needs("scoring", has_standard_scoring),
    key("lock_points", |it| Slot::Number(&mut it.rules.scoring.lock, 0..=MOST_POINTS))
        .needs("scoring", has_flat_scoring),
    key("bump_cost", |it| Slot::Number(&mut it.rules.scoring.bump, 0..=MOST_POINTS))
        .needs("scoring", has_flat_scoring),
];

const ATTACK: &[Key] = &[
    key("attack", |it| Slot::Word(&mut it.rules.attack.style))
        .brings(|it| it.rules.attack = Attack::of_style(it.rules.attack.style)),
    key("versus", |it| Slot::Switch(&mut it.rules.versus)).needs("attack", has_attack),
    key("line_attack", |it| Slot::Table(&mut it.rules.attack.lines, MOST_ROWS))
        .needs("attack", has_attack),
    key("mini_attack", |it| Slot::Table(&mut it.rules.attack.mini, MOST_ROWS))
        .needs("attack", has_attack)
        .needs("spins", has_spins),
    key("spin_attack", |it| Slot::Table(&mut it.rules.attack.spin, MOST_ROWS))
        .needs("attack", has_attack)
        .needs("spins", has_spins),
    key("combo_attack", |it| Slot::Table(&mut it.rules.attack.combo, MOST_ROWS))
        .needs("attack", |it| it.rules.attack.style == AttackStyle::Standard),
    key("back_to_back_attack", |it| Slot::Number(&mut it.rules.attack.back_to_back, 0..=MOST_ROWS))
        .needs("attack", has_attack),
    key("all_clear_attack", |it| Slot::Number(&mut it.rules.attack.all_clear, 0..=MOST_ROWS))
        .needs("attack", has_attack),
    key("surge_from", |it| Slot::Number(&mut it.rules.attack.surge_from, 1..=MOST_ROWS))
        .needs("attack", |it| it.rules.attack.has_surge()),
    key("surge_rows", |it| Slot::Number(&mut it.rules.attack.surge_rows, 0..=MOST_ROWS))
        .needs("attack", |it| it.rules.attack.has_surge()),
    key("garbage_bonus", |it| Slot::NumberOrOff(&mut it.rules.attack.garbage_bonus, MOST_ROWS))
        .needs("attack", has_attack),
    key("opener_pieces", |it| Slot::NumberOrOff(&mut it.rules.attack.opener_pieces, 100))
        .needs("attack", has_attack),
    key("attack_rise", |it| Slot::NumberOrOff(&mut it.rules.attack.rise, 1_000))
        .needs("attack", has_attack),
    key("attack_rises_after", |it| Slot::Time(&mut it.rules.attack.rises_after, 0..=HOUR))
        .needs("attack", has_attack)
        .needs("attack_rise", |it| it.rules.attack.rise > 0),
];

const GARBAGE: &[Key] = &[
    key("garbage_start", |it| {
        let most = most_garbage(&it.rules);
        Slot::NumberOrOff(&mut it.rules.garbage.start, most)
    }),
    key("garbage_kept", |it| {
        let most = most_garbage(&it.rules);
        Slot::NumberOrOff(&mut it.rules.garbage.kept, most)
    }),
    key("garbage_every", |it| {
        Slot::TimeOrOff(&mut it.rules.garbage.every, SHORTEST_INTERVAL..=10 * MINUTE)
    }),
    key("garbage_speed_up", |it| Slot::NumberOrOff(&mut it.rules.garbage.speed_up, 50))
        .needs("garbage_every", |it| it.rules.garbage.every > 0),
    key("messiness", |it| Slot::Number(&mut it.rules.garbage.messiness, 0..=100)),
    key("backfire", |it| Slot::NumberOrOff(&mut it.rules.garbage.backfire, 400))
        .needs("attack", has_attack),
    key("attack_messiness", |it| Slot::Number(&mut it.rules.garbage.attack_messiness, 0..=100)),
    key("garbage_delay", |it| Slot::TimeOrOff(&mut it.rules.garbage.delay, MS..=MINUTE)),
    key("garbage_cap", |it| Slot::Number(&mut it.rules.garbage.cap, 1..=40)),
];

const GOALS: &[Key] = &[
    key("goal_lines", |it| Slot::NumberOrOff(&mut it.rules.goals.lines, MOST_COUNT)),
    key("goal_garbage", |it| Slot::NumberOrOff(&mut it.rules.goals.garbage, MOST_COUNT)),
    key("goal_score", |it| Slot::NumberOrOff(&mut it.rules.goals.score, 1_000_000_000)),
    key("goal_time", |it| Slot::TimeOrOff(&mut it.rules.goals.time, SECOND..=24 * HOUR)),
    key("goal_pieces", |it| Slot::NumberOrOff(&mut it.rules.goals.pieces, MOST_COUNT)),
    key("goal_spins", |it| Slot::NumberOrOff(&mut it.rules.goals.spins, MOST_COUNT))
        .needs("spins", has_spins),
    key("goal_combo", |it| Slot::NumberOrOff(&mut it.rules.goals.combo, MOST_COUNT)),
    key("goal_all_clears", |it| Slot::NumberOrOff(&mut it.rules.goals.all_clears, MOST_COUNT)),
    key("goal_level", |it| Slot::NumberOrOff(&mut it.rules.goals.level, it.rules.levels.highest()))
        .needs("levels", |it| levels_rise(&it.rules)),
    key("goals_needed", |it| Slot::Word(&mut it.rules.goals.needed)),
    key("time_limit", |it| Slot::TimeOrOff(&mut it.rules.goals.time_limit, SECOND..=24 * HOUR)),
    key("piece_limit", |it| Slot::NumberOrOff(&mut it.rules.goals.piece_limit, MOST_COUNT)),
    key("line_limit", |it| Slot::NumberOrOff(&mut it.rules.goals.line_limit, MOST_COUNT)),
    key("ranked_by", |it| Slot::Word(&mut it.rules.ranked_by))
        .needs("versus", |it| !it.rules.versus),
];

fn has_timers(it: &Definition) -> bool {
    it.rules.uses_handling()
}

fn has_timed_levels(it: &Definition) -> bool {
    it.rules.levels.style == LevelStyle::ByTime
}

fn has_spins(it: &Definition) -> bool {
    it.rules.has_spins()
}

fn has_attack(it: &Definition) -> bool {
    it.rules.has_attack()
}

fn has_standard_scoring(it: &Definition) -> bool {
    it.rules.scoring.style == ScoringStyle::Standard
}

fn has_flat_scoring(it: &Definition) -> bool {
    it.rules.scoring.style == ScoringStyle::Flat
}

fn deal_the_whole_set(it: &mut Definition) {
    it.rules.piece_set.dealt = it.rules.piece_set.table.all();
    deal_own_shapes(it);
}

fn deal_own_shapes(it: &mut Definition) {
    let set = &mut it.rules.piece_set;
    for piece in Piece::ALL.into_iter().filter(|&piece| set.own[piece as usize].is_some()) {
        set.dealt |= 1 << piece as u32;
    }
}

/// Level 0 has no gravity, and never rises by lines.
fn start_where_levels_rise(it: &mut Definition) {
    let levels = &mut it.rules.levels;
    if matches!(levels.style, LevelStyle::ByLines | LevelStyle::ByTime) {
        levels.start = levels.start.max(1);
    }
}
