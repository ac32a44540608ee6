//! The choice of the rules to play by.

use anyhow::Result;
use fourfall_engine::{Mode, Setup, Sheet};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum RulesName {
    Versus,
    League,
    /// The league, with the chaining attack
    Chaining,
}

impl RulesName {
    pub(crate) fn setup(self, seed: u64) -> Result<Setup> {
        let mut setup = match self {
            Self::Versus => Setup::new(Mode::VERSUS),
            Self::League => Setup::new(Mode::LEAGUE),
            Self::Chaining => {
                Setup::of_sheet(&"base = 'league'\nattack = 'chaining'".parse::<Sheet>()?)
            }
        };
        setup.seed = seed;
        Ok(setup)
    }
}
