//! The computer's levels, and what went wrong with another bot.

use fourfall_bot::{Fault, Level, Placement, Rotation, Stopped};

use crate::{lookup, sanitized, tr};

/// The most characters of a system's error text that are shown.
const MAX_ERROR_LENGTH: usize = 100;

/// One word.
pub fn level_name(level: Level) -> &'static str {
    level_text(level, "name")
}

/// One line on how it plays.
pub fn level_summary(level: Level) -> &'static str {
    level_text(level, "summary")
}

/// Pieces in 100 seconds, as pieces a second: `1.25` or `2.0`.
pub fn speed(pieces: u32) -> String {
    let places = if pieces.is_multiple_of(10) { 1 } else { 2 };
    format!("{:.places$}", f64::from(pieces) / 100.0)
}

fn level_text(level: Level, part: &str) -> &'static str {
    lookup(&format!("level_{}_{part}", level.id().to_ascii_lowercase())).unwrap_or(level.id())
}

/// What a program did wrong, as one line that is safe in a terminal.
pub fn fault(fault: &Fault) -> String {
    // The protocol's limits are passed as strings, so that their digits are not grouped.
    match fault {
        Fault::Malformed(error) => tr!(bot_malformed, error = error.as_str()),
        Fault::QueueTooLong { max_pieces } => {
            tr!(bot_queue_too_long, pieces = max_pieces.to_string())
        }
        Fault::StartTooLarge { max_rows, max_pieces } => {
            tr!(bot_start_too_large, rows = max_rows.to_string(), pieces = max_pieces.to_string())
        }
        Fault::Refused(reason) => tr!(bot_refused, reason = reason.as_str()),
        Fault::TimedOut(ms) => tr!(bot_timed_out, seconds = ms / 1_000),
        Fault::NoMove => tr!(bot_no_move).into(),
        Fault::Illegal(placement) => illegal_move(*placement),
        Fault::Stopped(why) => stopped(why),
    }
}

fn illegal_move(Placement { piece, rotation, x, y, .. }: Placement) -> String {
    let rotation = match rotation {
        Rotation::North => "north",
        Rotation::East => "east",
        Rotation::South => "south",
        Rotation::West => "west",
    };
    tr!(bot_illegal_move, piece = piece.to_string(), rotation = rotation, x = x, y = y)
}

fn stopped(why: &Stopped) -> String {
    let safe = |text: &str| sanitized(text, MAX_ERROR_LENGTH);
    match why {
        Stopped::BadCommand => tr!(bot_bad_command).into(),
        Stopped::NotStarted(error) => tr!(bot_not_started, error = safe(error)),
        Stopped::Ended(status) => tr!(bot_ended, status = safe(status)),
        Stopped::Closed => tr!(bot_closed).into(),
        Stopped::NotReading => tr!(bot_not_reading).into(),
        Stopped::LineTooLong { max_bytes } => tr!(bot_line_too_long, bytes = max_bytes.to_string()),
        Stopped::Unreadable(error) => tr!(bot_unreadable, error = safe(error)),
    }
}

#[cfg(test)]
mod tests {
    use fourfall_engine::{Piece, Spin};

    use super::*;
    use crate::{Language, set_language};

    #[test]
    fn every_level_has_a_name_and_a_summary() {
        assert_eq!(Level::ALL.map(level_name), Level::ALL.map(Level::id));
        set_language(Language::PSEUDO);
        for level in Level::ALL {
            assert_ne!(level_name(level), level.id());
            assert_ne!(level_summary(level), level.id());
        }
    }

    /// The command line prints these too, so they are part of its output.
    #[test]
    fn each_fault_says_what_the_program_did() {
        let illegal = |piece, rotation, x, y| {
            Fault::Illegal(Placement { piece, rotation, x, y, spin: Spin::None })
        };
        let not_protocol = |why: &str| format!("sent a line that is not the bot protocol: {why}");
        assert_eq!(
            fault(&Fault::Malformed("expected value".into())),
            not_protocol("expected value")
        );
        assert_eq!(
            fault(&Fault::QueueTooLong { max_pieces: 1_000 }),
            not_protocol("a queue has at most 1000 pieces")
        );
        assert_eq!(
            fault(&Fault::StartTooLarge { max_rows: 40, max_pieces: 1_000 }),
            not_protocol("a start has at most 40 rows and 1000 pieces")
        );
        for (value, text) in [
            (Fault::TimedOut(5_000), "gave no answer in 5 seconds"),
            (Fault::NoMove, "found no move"),
            (illegal(Piece::O, Rotation::North, 4, 7), "chose an illegal move: O North at (4, 7)"),
            (
                illegal(Piece::I, Rotation::East, 127, -128),
                "chose an illegal move: I East at (127, -128)",
            ),
            (Fault::Refused("no".into()), "refused the rules: no"),
            (Stopped::Ended("signal: 11".into()).into(), "ended (signal: 11)"),
            (Stopped::Closed.into(), "closed its output"),
            (Stopped::NotReading.into(), "stopped reading its input"),
            (Stopped::Unreadable("a\u{1b}b".into()).into(), "could not be read: a b"),
        ] {
            assert_eq!(fault(&value), text);
        }
    }
}
