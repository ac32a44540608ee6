//! The name of a clear, as it is shown beside the well.

use fourfall_engine::{Clear, Piece, Spin};
use fourfall_words::figures::number;
use fourfall_words::tr;

use super::celebration::power_of;
use crate::view::{Callout, CalloutNote};

/// `piece` is the one that locked last.
pub(super) fn of_clear(clear: &Clear, piece: Piece) -> Callout {
    let spin = match piece {
        Piece::T => tr!(callout_t_spin).into(),
        other => tr!(callout_piece_spin, piece = other.to_string()),
    };
    let kicker = match (clear.spin, clear.lines) {
        (Spin::None, _) | (Spin::Full, 0) => None,
        // Every spin of another piece is a mini, so that is left unsaid.
        (Spin::Mini, 0) if piece != Piece::T => None,
        (Spin::Mini, 0) => Some(tr!(callout_mini).into()),
        (Spin::Mini, _) if piece == Piece::T => Some(tr!(callout_mini_t_spin).into()),
        _ => Some(spin.clone()),
    };
    let name = match clear.lines {
        0 => spin,
        1 => tr!(callout_single).into(),
        2 => tr!(callout_double).into(),
        3 => tr!(callout_triple).into(),
        4 => tr!(callout_quad).into(),
        5 => tr!(callout_quint).into(),
        lines => tr!(callout_lines, lines = lines),
    };
    let mut notes = Vec::new();
    if let rows @ 1.. = clear.surge {
        let short_text = tr!(callout_surge_short, rows = rows);
        notes.push(CalloutNote { text: tr!(callout_surge, rows = rows), short_text });
    }
    if let count @ 1.. = clear.back_to_back {
        let short_text = tr!(callout_back_to_back_short, count = count);
        notes.push(CalloutNote { text: tr!(callout_back_to_back, count = count), short_text });
    }
    if let count @ 1.. = clear.combo {
        let short_text = tr!(callout_combo_short, count = count);
        notes.push(CalloutNote { text: tr!(callout_combo, count = count), short_text });
    }
    if let count @ 1.. = clear.chain {
        let short_text = tr!(callout_chain_short, count = count);
        notes.push(CalloutNote { text: tr!(callout_chain, count = count), short_text });
    }
    let points = (clear.points > 0)
        .then(|| tr!(callout_points, points = number(clear.points.min(i64::MAX as u64) as i64)));
    let power = power_of(clear);
    if clear.emptied {
        let (kicker, name) = (kicker.or(Some(name)), tr!(callout_all_clear).into());
        return Callout { kicker, name, notes, points, power, age: 0.0 };
    }
    Callout { kicker, name, notes, points, power, age: 0.0 }
}

/// For a mode that empties a full well and goes on.
pub(super) fn of_wipe() -> Callout {
    Callout { name: tr!(callout_fresh_well).into(), ..Callout::default() }
}

pub(super) fn level_note(level: u32) -> CalloutNote {
    note(tr!(callout_level, level = level))
}

fn note(text: String) -> CalloutNote {
    CalloutNote { short_text: text.clone(), text }
}
