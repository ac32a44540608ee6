//! The integer attack against the published formulas, which use floats.

use fourfall_engine::{Attack, Clear, Spin, Streak};

struct Case {
    lines: u32,
    spin: Spin,
    emptied: bool,
    garbage: bool,
    /// The two counters before the clear, which start at -1.
    combo: i32,
    b2b: i32,
    ms: u64,
}

/// The parts, and the two counters after the clear.
fn by_formula(charging: bool, case: &Case) -> (Vec<u32>, i32, i32) {
    let multiplier = 1.0 + 0.008 * (case.ms as f64 / 1000.0 - 180.0).max(0.0);
    let hard = case.spin != Spin::None || case.lines == 4;
    let combo = case.combo + 1;
    let b2b = if hard || (charging && case.emptied) { case.b2b + 1 } else { -1 };
    let table = match case.spin {
        Spin::None => [0.0, 1.0, 2.0, 4.0],
        Spin::Mini => [0.0, 1.0, 2.0, 10.0],
        Spin::Full => [2.0, 4.0, 6.0, 10.0],
    };
    let mut a: f64 = table[case.lines as usize - 1];
    if b2b > 0 && charging {
        a += 1.0;
    } else if b2b > 0 {
        let v = (1.0 + 0.8 * f64::from(b2b)).ln();
        a += (1.0 + v).floor() + if b2b > 1 { (1.0 + v % 1.0) / 3.0 } else { 0.0 };
    }
    a *= 1.0 + 0.25 * f64::from(combo);
    if combo > 1 {
        a = a.max((1.0 + 1.25 * f64::from(combo)).ln());
    }

    let mut parts = Vec::new();
    if charging && b2b == -1 && case.b2b >= 4 {
        let surge = (f64::from(case.b2b) * multiplier).floor();
        let third = (surge / 3.0).round();
        parts.extend([third, third, surge - 2.0 * third]);
    }
    parts.push((a * multiplier).floor() + f64::from(charging && hard && case.garbage));
    if case.emptied {
        parts.push((if charging { 5.0 } else { 10.0 } * multiplier).floor());
    }
    let parts = parts.into_iter().map(|rows| (rows as u32).min(255)).filter(|&rows| rows > 0);
    (parts.collect(), combo, b2b)
}

fn by_engine(attack: &Attack, case: &Case) -> (Vec<u32>, i32, i32) {
    let mut clear = Clear::default();
    clear.lines = case.lines;
    clear.spin = case.spin;
    clear.emptied = case.emptied;
    clear.garbage_lines = case.garbage.into();
    let mut streak = Streak { combo: (case.combo + 1) as u32, difficult: (case.b2b + 1) as u32 };
    let parts = attack.parts(&clear, &mut streak, case.ms).into_iter().filter(|&rows| rows > 0);
    (parts.collect(), streak.combo as i32 - 1, streak.difficult as i32 - 1)
}

#[test]
fn every_clear_combo_and_back_to_back_agrees_with_the_formulas() {
    // The multipliers 1, 1, 1.25, 1.5 and 2 are exact in floats, so the formulas round no tie wrongly.
    for ms in [0, 180_000, 211_250, 242_500, 305_000] {
        for (combo, b2b) in (-1..=70).flat_map(|combo| (-1..=70).map(move |b2b| (combo, b2b))) {
            for spin in [Spin::None, Spin::Mini, Spin::Full] {
                for kind in 0..16 {
                    let (lines, emptied, garbage) = (kind % 4 + 1, kind & 4 != 0, kind & 8 != 0);
                    let case = Case { lines, spin, emptied, garbage, combo, b2b, ms };
                    for (attack, charging) in [(Attack::CHARGING, true), (Attack::CHAINING, false)]
                    {
                        assert_eq!(
                            by_engine(&attack, &case),
                            by_formula(charging, &case),
                            "charging {charging}, kind {kind}, {spin}, combo {combo}, b2b {b2b}, {ms} ms"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_lock_that_clears_nothing_ends_the_combo_and_keeps_back_to_back() {
    let mut streak = Streak { combo: 3, difficult: 7 };
    assert_eq!(Attack::CHARGING.parts(&Clear::default(), &mut streak, 0), [0; 5]);
    assert_eq!(streak, Streak { combo: 0, difficult: 7 });
}

#[test]
fn the_first_fourteen_pieces_cancel_double_while_no_more_was_sent_than_is_pending() {
    let league = Attack::CHARGING;
    assert!(league.cancels_double(14, 4, 4));
    assert!(!league.cancels_double(15, 4, 4));
    assert!(!league.cancels_double(14, 4, 5));
    assert!(!Attack::CHAINING.cancels_double(1, 4, 0));
}
