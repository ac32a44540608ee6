//! The game's jargon, with what each term means and where it is met.

use fourfall_words::tr;

use crate::command::CommandType;

/// A kind of screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Play,
    Duel,
    Results,
    Analysis,
}

/// Opens the list of terms, at this one if there is one.
#[derive(Debug, PartialEq)]
pub(crate) struct Explain(pub(crate) Option<Term>);

impl CommandType for Explain {}

/// Each row is `Term = name's id, meaning's id, [places];`.
macro_rules! terms {
    ($($term:ident = $name:ident, $meaning:ident, [$($place:ident),*];)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Term {
            $($term),*
        }

        impl Term {
            pub(crate) const ALL: &[Self] = &[$(Self::$term),*];

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$term => tr!($name)),*
                }
            }

            pub(crate) fn meaning(self) -> &'static str {
                match self {
                    $(Self::$term => tr!($meaning)),*
                }
            }

            pub(crate) fn places(self) -> &'static [Place] {
                match self {
                    $(Self::$term => &[$(Place::$place),*]),*
                }
            }
        }
    };
}

terms! {
    Hold = term_hold, term_hold_meaning, [Play, Duel, Results, Analysis];
    Next = term_next, term_next_meaning, [Play, Duel];
    Ghost = term_ghost, term_ghost_meaning, [Play, Duel];
    Drops = term_drops, term_drops_meaning, [Play, Duel];
    Lines = term_lines, term_lines_meaning, [Play, Results];
    Level = term_level, term_level_meaning, [Play, Results];
    Quad = term_quad, term_quad_meaning, [Play, Duel, Results, Analysis];
    Spin = term_spin, term_spin_meaning, [Play, Duel, Results, Analysis];
    Combo = term_combo, term_combo_meaning, [Play, Duel, Results];
    BackToBack = term_back_to_back, term_back_to_back_meaning, [Play, Duel, Analysis];
    AllClear = term_all_clear, term_all_clear_meaning, [Play, Duel, Results, Analysis];
    Chain = term_chain, term_chain_meaning, [Play];
    Garbage = term_garbage, term_garbage_meaning, [Play, Duel, Analysis];
    Attack = term_attack, term_attack_meaning, [Duel, Results, Analysis];
    AttackRate = term_attack_rate, term_attack_rate_meaning, [Duel, Analysis];
    Surge = term_surge, term_surge_meaning, [Duel];
    TopOut = term_top_out, term_top_out_meaning, [Duel, Results];
    Speed = term_speed, term_speed_meaning, [Play, Duel, Results, Analysis];
    Keys = term_keys, term_keys_meaning, [Results];
    Finesse = term_finesse, term_finesse_meaning, [Play, Results, Analysis];
    Pace = term_pace, term_pace_meaning, [Play];
    QuadRate = term_quad_rate, term_quad_rate_meaning, [Results];
    Drought = term_drought, term_drought_meaning, [Play];
    Grade = term_grade, term_grade_meaning, [Play];
    Hole = term_hole, term_hole_meaning, [Results, Analysis];
    Well = term_well, term_well_meaning, [Results, Analysis];
    Burn = term_burn, term_burn_meaning, [Results, Analysis];
    Opener = term_opener, term_opener_meaning, [Results, Analysis];
    Accuracy = term_accuracy, term_accuracy_meaning, [Analysis];
    Verdicts = term_verdicts, term_verdicts_meaning, [Analysis];
    Chance = term_chance, term_chance_meaning, [Analysis];
    Bag = term_bag, term_bag_meaning, [];
    Kick = term_kick, term_kick_meaning, [];
    Das = term_das, term_das_meaning, [];
    Fumen = term_fumen, term_fumen_meaning, [];
    Streak = term_streak, term_streak_meaning, [];
}
