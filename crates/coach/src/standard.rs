//! The standard field and its seven pieces, which are all that the coach knows.

use fourfall_engine::{Board, Measure, Mode, Piece, Rules, Setup};

pub(crate) const WIDTH: usize = 10;

/// A kind of rule under which the coach's judgement would be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnknownRule {
    /// Another well, other pieces, other kicks or a cascade.
    Field,
    Clock,
    Garbage,
    Goal,
}

/// Why the coach is not offered for these rules, if it is not.
pub fn unknown_rule(rules: &Rules) -> Option<UnknownRule> {
    let is_strange =
        |measure| matches!(measure, Measure::Spins | Measure::Combo | Measure::AllClears);
    if !rules.has_standard_pieces() {
        Some(UnknownRule::Field)
    } else if !rules.uses_handling() {
        Some(UnknownRule::Clock)
    } else if rules.has_own_attacks() {
        Some(UnknownRule::Garbage)
    } else if rules.clears_only_by_spins() || rules.targets().any(|it| is_strange(it.measure)) {
        Some(UnknownRule::Goal)
    } else {
        None
    }
}

/// Whether the coach is offered for a game.
pub fn covers(setup: &Setup) -> bool {
    setup.rules().is_ok_and(|rules| unknown_rule(&rules).is_none())
}

pub(crate) fn empty_board() -> Board {
    Mode::MARATHON.parse_board("").expect("an empty board is well formed")
}

pub(crate) fn is_standard(piece: &Piece) -> bool {
    Mode::MARATHON.rules().pieces().contains(piece)
}
