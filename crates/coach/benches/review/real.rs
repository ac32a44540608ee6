//! Real rounds, from match files that stay out of the project.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use fourfall_import::ImportedMatch;
use fourfall_transcript::Turn;

pub(crate) struct RealRound {
    pub(crate) sides: [Vec<Turn>; 2],
    pub(crate) first_won: bool,
}

/// Rounds that cannot be played are left out.
pub(crate) fn rounds(files: &[PathBuf]) -> Result<Vec<RealRound>> {
    let mut rounds = Vec::new();
    for file in files {
        let bytes = std::fs::read(file).with_context(|| format!("cannot read {file:?}"))?;
        for round in
            ImportedMatch::from_ttrm(&bytes).map_err(|why| anyhow!("{file:?}: {why:?}"))?.rounds
        {
            if let Ok(simulations) = round.simulations() {
                let sides = simulations.map(|side| side.transcript().collect());
                rounds.push(RealRound { sides, first_won: round.sides[0].won });
            }
        }
    }
    Ok(rounds)
}
