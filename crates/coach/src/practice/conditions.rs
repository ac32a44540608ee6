//! The gravity and the garbage that practice can be given.

use fourfall_engine::{LockPolicy, Setup, Sheet};

use crate::position::Position;

/// Attacks arrive as in versus: they wait in the meter, and a clear can cancel them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GarbageFlow {
    pub rows_per_minute: u32,
    /// The chance, in percent, that the gap moves from one row of an attack to the next.
    pub messiness: u32,
}

impl GarbageFlow {
    pub const RATES: [u32; 10] = [0, 6, 12, 20, 30, 40, 60, 80, 120, 180];
    pub const MESSINESSES: [u32; 4] = [0, 30, 60, 100];
    pub(super) const ATTACK_ROWS: u8 = 4;

    /// How many attacks arrive in the first `ms` of play.
    pub(super) fn attacks_by(self, ms: u64) -> u64 {
        ms * u64::from(self.rows_per_minute) / (60_000 * u64::from(Self::ATTACK_ROWS))
    }
}

/// What is fixed when a game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Conditions {
    /// The level whose gravity and lock timer apply, or 0 for neither.
    pub(super) gravity: u32,
    pub(super) messiness: u32,
}

impl Conditions {
    pub(super) fn setup(self, position: &Position, seed: u64) -> Setup {
        let mut setup = position.setup();
        if self.messiness > 0 {
            // Only a sheet can say how messy an attack is, and a sheet takes no options.
            setup = Setup::of_sheet(&self.sheet(position));
            position.arrange(&mut setup);
        } else if self.gravity > 0 {
            setup.options.level = Some(self.gravity);
            setup.options.lock = LockPolicy::Limited;
        }
        setup.seed = seed;
        setup
    }

    fn sheet(self, position: &Position) -> Sheet {
        let Self { gravity, messiness } = self;
        let lock = if gravity == 0 { "lock = 'manual'" } else { "" };
        let kicks = if position.srs_plus { "srs-plus" } else { "srs" };
        let text = format!(
            "base = 'marathon'\nstart_level = {gravity}\nkicks = '{kicks}'\nattack_messiness = {messiness}\n{lock}"
        );
        text.parse().expect("a test tries every condition")
    }
}
