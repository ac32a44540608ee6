//! What a puzzle asks for.

use fourfall_engine::{Clear, Spin};

use crate::words::{a_clear, counted, number};

/// A clear's lines and spin.
type Kind = (u32, Spin);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// This many lines in all.
    Lines(u32),
    /// Each of these clears, in any order.
    Clears(&'static [Kind]),
    /// This many pieces in a row that clear.
    Combo(u32),
    PerfectClear,
}

fn lines(clears: &[Clear]) -> u32 {
    clears.iter().map(|clear| clear.lines).sum()
}

fn longest_run(clears: &[Clear]) -> u32 {
    clears.iter().filter(|clear| clear.lines > 0).map(|clear| clear.combo + 1).max().unwrap_or(0)
}

/// The first wanted clear that was not made, and those that were made but not wanted.
fn shortfall(wanted: &[Kind], clears: &[Clear]) -> Option<(Kind, Vec<Kind>)> {
    let mut spare: Vec<_> = clears.iter().map(|clear| (clear.lines, clear.spin)).collect();
    let mut missing = wanted.to_vec();
    missing
        .retain(|clear| spare.iter().position(|it| it == clear).map(|i| spare.remove(i)).is_none());
    Some((*missing.first()?, spare))
}

impl Goal {
    pub(super) fn text(self) -> String {
        match self {
            Self::Lines(lines) => format!("Clear {}.", counted(lines, "line")),
            Self::Clears(clears) => {
                let names: Vec<_> =
                    clears.iter().map(|&(lines, spin)| a_clear(lines, spin)).collect();
                match &names[..] {
                    [one, other] if one == other => format!("Clear {one}, twice."),
                    _ => format!("Clear {}.", names.join(" and ")),
                }
            }
            Self::Combo(pieces) => {
                format!("Clear lines with {} in a row.", counted(pieces, "piece"))
            }
            Self::PerfectClear => "Empty the well: a perfect clear.".into(),
        }
    }

    /// What these clears lack, as a sentence, or `None` if they meet the goal.
    pub(super) fn lack(self, clears: &[Clear]) -> Option<String> {
        match self {
            Self::Lines(_) | Self::Combo(_) if lines(clears) == 0 => {
                Some("That cleared no lines.".into())
            }
            Self::Lines(wanted) => (lines(clears) < wanted).then(|| {
                format!("That cleared {}, not {}.", counted(lines(clears), "line"), number(wanted))
            }),
            Self::Combo(wanted) => (longest_run(clears) < wanted).then(|| {
                let run = counted(longest_run(clears), "piece");
                format!("That cleared with {run} in a row, not {}.", number(wanted))
            }),
            Self::PerfectClear => (!clears.iter().any(|clear| clear.emptied))
                .then(|| "The pieces ran out before the well was empty.".into()),
            Self::Clears(wanted) => {
                let ((lines, spin), spare) = shortfall(wanted, clears)?;
                let missing = a_clear(lines, spin);
                Some(match spare.last() {
                    Some(&(lines, spin)) => {
                        format!("That was {}, not {missing}.", a_clear(lines, spin))
                    }
                    None => format!("The pieces ran out before {missing}."),
                })
            }
        }
    }
}
