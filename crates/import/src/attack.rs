//! The rows that a clear sends, in that game's own floats. The engine's integer attack agrees with
//! it under the usual options, but a file can set any.

use fourfall_engine::{Clear, Spin, Streak};

use crate::options::Options;

/// No real attack comes near this. It keeps the totals of a made-up file in range.
const LARGEST_PART: f64 = 1_000.0;

/// Brings the streak and the clear's counts up to date with a lock that cleared, and returns its
/// attacks in order: three thirds of a surge, the clear's own, and an all clear's.
pub(crate) fn parts(clear: &mut Clear, streak: &mut Streak, options: &Options) -> [u32; 5] {
    let whole_rows = |rows: f64| (rows * options.multiplier.value).min(LARGEST_PART) as u32;
    let is_difficult = clear.spin != Spin::None || clear.lines >= 4;
    let run_before = streak.difficult.saturating_sub(1);
    streak.difficult = match options.all_clear_back_to_back {
        added @ 1.. if clear.emptied => streak.difficult + added,
        _ if is_difficult => streak.difficult + 1,
        _ => 0,
    };
    clear.back_to_back = streak.difficult.saturating_sub(1);
    clear.combo = streak.combo;
    streak.combo += 1;

    if options.is_charging && streak.difficult == 0 && run_before >= options.surge_from.max(1) {
        clear.surge =
            whole_rows(f64::from(run_before - options.surge_from + 1 + options.surge_base));
    }
    let has_bonus = options.has_garbage_bonus && is_difficult && clear.garbage_lines > 0;
    let main = whole_rows(unrounded_rows(clear, options)) + u32::from(has_bonus);
    let all_clear = if clear.emptied { whole_rows(options.all_clear_rows.into()) } else { 0 };
    clear.attack = clear.surge + main + all_clear;
    let third = (clear.surge + 1) / 3;
    [third, third, clear.surge - 2 * third, main, all_clear]
}

fn unrounded_rows(clear: &Clear, options: &Options) -> f64 {
    let by_lines = match clear.spin {
        Spin::None => [0.0, 1.0, 2.0, 4.0],
        Spin::Mini => [0.0, 1.0, 2.0, 10.0],
        Spin::Full => [2.0, 4.0, 6.0, 10.0],
    };
    let for_run = match clear.back_to_back {
        0 => 0.0,
        run @ 2.. if options.is_chaining => {
            let level = libm::log1p(0.8 * f64::from(run));
            (1.0 + level).floor() + (1.0 + level.fract()) / 3.0
        }
        _ => 1.0,
    };
    let combo = f64::from(clear.combo);
    let rows = (by_lines[clear.lines as usize - 1] + for_run) * (1.0 + 0.25 * combo);
    if clear.combo > 1 { rows.max(libm::log1p(1.25 * combo)) } else { rows }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contents::{Figures, Side};

    fn options(pairs: &str) -> Options {
        let always = r#"seed=1 handling={"das":1,"arr":1,"sdf":1}"#;
        let pairs = always.split(' ').chain(pairs.split(' ')).filter_map(|it| it.split_once('='));
        let side = Side {
            name: String::new(),
            won: false,
            stated: Figures::default(),
            stated_board: None,
            options: pairs.map(|(name, value)| (name.into(), value.into())).collect(),
            events: Vec::new(),
            last_frame: 0,
        };
        Options::of(&side).unwrap()
    }

    /// The engine's attack is written apart from this one, in integers.
    #[test]
    fn under_the_usual_options_it_agrees_with_the_nearest_rules_of_ours() {
        let league = "b2bcharging=true b2bcharge_base=3 allclear_garbage=5 allclear_b2b=1 \
                      allclear_b2b_sends=true allclear_b2b_dupes=false garbagespecialbonus=true";
        for options in [league, "b2bchaining=true"].map(options) {
            let attack = *options.nearest_rules().attack();
            for case in 0..4 * 3 * 4 * 12 * 30 {
                let mut clear = Clear::default();
                clear.lines = 1 + case % 4;
                clear.spin = [Spin::None, Spin::Mini, Spin::Full][case as usize / 4 % 3];
                clear.garbage_lines = case / 12 % 2;
                clear.emptied = case / 24 % 2 == 1;
                let mut theirs = Streak { combo: case / 48 % 12, difficult: case / 576 };
                let mut ours = theirs;
                let expected = attack.parts(&clear, &mut ours, 0);
                assert_eq!((parts(&mut clear, &mut theirs, &options), theirs), (expected, ours));
            }
        }
    }
}
