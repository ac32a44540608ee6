//! A side's handling, as near as our own settings can say it.

use fourfall_engine::{Handling, SoftDrop};

use crate::contents::{FRAMES_PER_SECOND, Side};
use crate::error::Refusal;
use crate::options::{Buffering, INSTANT_SOFT_DROP, handling};

/// That game's soft drop never moves less than this many rows a second for each unit of its factor,
/// which is what a player feels until gravity is fast. Ours moves one at level 1.
const ROWS_A_SECOND_PER_FACTOR: f64 = 3.0;
/// How long its safelock lasts.
const SAFELOCK_FRAMES: f64 = 7.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CarriedHandling {
    pub handling: Handling,
    /// What could not be carried over as it is.
    pub notes: Vec<HandlingNote>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandlingNote {
    /// Its factor, which counts differently from ours.
    SoftDropConverted(u32),
    /// It was faster than our fastest, short of instant.
    SoftDropCapped,
    /// There, the DAS cut applies only to a key that is pushing against a wall.
    DasCutAlwaysApplies,
    /// We have no setting by which soft drop comes before a shift.
    PreferSoftDrop,
    /// We have one setting for turns and hold, and it needs the key to stay down.
    Buffering,
}

impl Side {
    pub fn handling(&self) -> Result<CarriedHandling, Refusal> {
        let theirs = handling(self)?;
        let ms = |frames: f64| (frames * 1_000.0 / f64::from(FRAMES_PER_SECOND)).round() as u16;
        let mut notes = Vec::new();
        let mut ours = Handling::default();
        ours.das = ms(theirs.das);
        ours.arr = ms(theirs.arr);
        ours.das_cut = ms(theirs.dcd);
        ours.drop_guard = if theirs.safelock { ms(SAFELOCK_FRAMES) } else { 0 };
        ours.resume_charged = !theirs.cancel;
        ours.buffer = theirs.irs != Buffering::Off || theirs.ihs != Buffering::Off;
        ours.soft_drop = SoftDrop::Instant;
        if theirs.sdf != INSTANT_SOFT_DROP {
            let factor = (theirs.sdf * ROWS_A_SECOND_PER_FACTOR).round() as u8;
            ours.soft_drop = SoftDrop::Times(factor.clamp(1, Handling::FASTEST_SOFT_DROP));
            notes.push(if factor > Handling::FASTEST_SOFT_DROP {
                HandlingNote::SoftDropCapped
            } else {
                HandlingNote::SoftDropConverted(theirs.sdf as u32)
            });
        } else if theirs.may20g {
            notes.push(HandlingNote::PreferSoftDrop);
        }
        if ours.das_cut > 0 {
            notes.push(HandlingNote::DasCutAlwaysApplies);
        }
        if theirs.irs != theirs.ihs || theirs.irs == Buffering::Tap {
            notes.push(HandlingNote::Buffering);
        }
        Ok(CarriedHandling { handling: ours, notes })
    }
}
