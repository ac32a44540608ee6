//! What became of a post, and what went wrong with a name, an address, a room or a server.

use fourfall_protocol::api::{ErrorCode, PlayersBest, Receipt};
use fourfall_protocol::limits::MAX_ROOM_SHEET_BYTES;
use fourfall_protocol::wire::VersionMismatch;
use fourfall_protocol::{
    AccountsError, AddressError, ConnectionError, Failure, Forfeit, NameError, Reason,
    RoomCodeError, RoomFailure, RoomRulesError,
};

use crate::language::{Language, current_language};
use crate::sentence::capitalised;
use crate::tr;

pub fn name_error(error: &NameError) -> String {
    match *error {
        NameError::ControlCharacter => tr!(online_name_control).into(),
        NameError::TooLong { max_chars } => tr!(online_name_too_long, count = max_chars),
        NameError::NoLetterOrDigit => tr!(online_name_blank).into(),
    }
}

pub fn code_error(error: &RoomCodeError) -> String {
    match *error {
        RoomCodeError::WrongLength { expected } => tr!(online_code_length, count = expected),
        RoomCodeError::WrongCharacter(wrong) => {
            tr!(online_code_character, character = wrong.to_string())
        }
    }
}

pub fn address_error(error: &AddressError) -> String {
    let example = AddressError::EXAMPLE;
    match error {
        AddressError::HostOrPort => tr!(online_address_host, example = example),
        AddressError::Scheme => tr!(online_address_scheme, example = example),
        AddressError::Path => tr!(online_address_path, example = example),
    }
}

/// Why no room can be made with the chosen rules.
pub fn room_rules_error(error: RoomRulesError) -> String {
    match error {
        RoomRulesError::Unreadable => tr!(online_room_rules_update_game).into(),
        RoomRulesError::TooLong => tr!(online_room_rules_too_long, bytes = MAX_ROOM_SHEET_BYTES),
    }
}

/// Why `online.json` cannot be read, with no capital, to follow a colon.
pub fn accounts_error(error: &AccountsError) -> String {
    match error {
        AccountsError::Damaged { detail } => tr!(online_accounts_damaged, detail = detail.as_str()),
        AccountsError::Newer { format } => tr!(online_accounts_newer, format = format.to_string()),
    }
}

/// Why a call to the server failed, as a line of its own.
pub fn failure(failure: &Failure) -> String {
    capitalised(&reason_text(failure.reason()))
}

/// The notice that a game was posted. Its place is among players, as a leaderboard first shows it.
pub fn posted(receipt: &Receipt, board: &str) -> String {
    match (receipt.best, receipt.rank) {
        (Some(PlayersBest { id, rank: Some(place) }), _) if id == receipt.entry.id => {
            tr!(posted_in_place, board = board, place = place)
        }
        (Some(PlayersBest { rank: Some(place), .. }), _) => {
            tr!(online_posted_below_best, board = board, place = place)
        }
        (None, Some(place)) => tr!(online_posted_among_games, board = board, place = place),
        _ => tr!(posted, board = board),
    }
}

/// The notice that the server did not take a game, and what becomes of it.
pub fn post_failure(failure: &Failure) -> String {
    let reason = reason_text(failure.reason());
    match failure {
        _ if failure.is_game_too_new() => tr!(online_post_needs_update).into(),
        Failure::Later(_) | Failure::Foreign(_) => tr!(online_post_later, reason = reason),
        Failure::NameTaken(_) => tr!(online_post_name_taken, reason = capitalised(&reason)),
        Failure::Refused(_) if failure.is_duplicate() => tr!(online_posted_already).into(),
        Failure::Refused(_) => tr!(online_post_refused, reason = reason),
    }
}

/// Why a room's client has stopped, as a line of its own.
pub fn room_failure(failure: &RoomFailure) -> String {
    let text = match failure {
        RoomFailure::Left => tr!(online_room_left).into(),
        RoomFailure::Unreachable(error) => unreachable_text(error),
        RoomFailure::VersionMismatch(mismatch) => mismatch_text(*mismatch),
        RoomFailure::RulesTooNewForServer => tr!(online_room_rules_update_server).into(),
        RoomFailure::RulesTooNewForGame => tr!(online_room_rules_update_game).into(),
        RoomFailure::NotFourfall => tr!(online_room_not_fourfall).into(),
        RoomFailure::OutOfSync => tr!(online_room_out_of_sync).into(),
        RoomFailure::Refused(refusal) => crate::room::refusal(refusal),
    };
    capitalised(&text)
}

/// Why another player has forfeited, to follow a colon.
pub fn forfeit(loser: &str, why: Forfeit) -> String {
    match why {
        Forfeit::Left => tr!(online_forfeit_left, loser = loser),
        Forfeit::StayedAway => tr!(online_forfeit_stayed_away, loser = loser),
        Forfeit::DroppedTooOften => tr!(online_forfeit_dropped, loser = loser),
        Forfeit::Lagged => tr!(online_forfeit_lagged, loser = loser),
        Forfeit::BrokeRules => tr!(online_forfeit_broke_rules, loser = loser),
    }
}

fn reason_text(reason: &Reason) -> String {
    match reason {
        Reason::Unreachable(error) => unreachable_text(error),
        Reason::NotFourfall => tr!(online_not_fourfall).into(),
        Reason::ServerDown { status } => tr!(online_server_down, status = *status),
        Reason::WrongAddress { status } => tr!(online_wrong_address, status = *status),
        Reason::BadReplay(error) => crate::engine::error(error),
        Reason::UnknownBoard => tr!(online_unknown_board).into(),
        Reason::NameTaken { name, .. } => tr!(online_refused_name_taken, name = name.as_str()),
        // The server's English names the very limit, which the code does not.
        Reason::Server { code: Some(code), .. }
            if current_language() != Language::ENGLISH
                && let Some(text) = rough_refusal_text(*code) =>
        {
            text.into()
        }
        Reason::Server { code, message } => code.and_then(refusal_text).unwrap_or(message).into(),
    }
}

/// The game's own words for a server's refusal, or `None` to show the server's message, which may
/// say more than its code does.
fn refusal_text(code: ErrorCode) -> Option<&'static str> {
    match code {
        ErrorCode::NoRoute => Some(tr!(online_refused_no_route)),
        ErrorCode::TooBig => Some(tr!(online_refused_too_big)),
        ErrorCode::TooLong => Some(tr!(online_refused_too_long)),
        ErrorCode::TooSlow => Some(tr!(online_refused_too_slow)),
        ErrorCode::Custom => Some(tr!(online_refused_custom)),
        ErrorCode::SetUp => Some(tr!(online_refused_set_up)),
        ErrorCode::Versus => Some(tr!(online_refused_versus)),
        ErrorCode::OtherDaily => Some(tr!(online_refused_other_daily)),
        ErrorCode::Fault => Some(tr!(online_refused_fault)),
        ErrorCode::BadRequest
        | ErrorCode::NoToken
        | ErrorCode::NotFound
        | ErrorCode::NameTaken
        | ErrorCode::Duplicate
        | ErrorCode::Unfinished
        | ErrorCode::BadReplay
        | ErrorCode::Newer
        | ErrorCode::TooFast
        | ErrorCode::Busy => None,
    }
}

fn rough_refusal_text(code: ErrorCode) -> Option<&'static str> {
    match code {
        ErrorCode::NotFound => Some(tr!(online_refused_not_found)),
        ErrorCode::Newer => Some(tr!(online_refused_newer)),
        ErrorCode::TooFast => Some(tr!(online_refused_too_fast)),
        ErrorCode::Busy => Some(tr!(online_refused_busy)),
        _ => None,
    }
}

fn unreachable_text(error: &ConnectionError) -> String {
    match error {
        ConnectionError::TimedOut => tr!(online_unreachable_timeout).into(),
        ConnectionError::ClosedByServer => tr!(online_unreachable_closed).into(),
        ConnectionError::Busy => tr!(online_unreachable_busy).into(),
        ConnectionError::NoRooms { status } => tr!(online_unreachable_no_rooms, status = *status),
        ConnectionError::UnusableProxy { variable } => {
            tr!(online_unreachable_proxy, variable = *variable)
        }
        ConnectionError::Unexplained => tr!(online_unreachable_unexplained).into(),
        ConnectionError::System(text) => tr!(online_unreachable_system, error = text.as_str()),
    }
}

fn mismatch_text(mismatch: VersionMismatch) -> String {
    let VersionMismatch { game, server } = mismatch;
    if mismatch.game_is_older() {
        tr!(online_room_update_game, game = game, server = server)
    } else {
        tr!(online_room_update_server, game = game, server = server)
    }
}

#[cfg(test)]
mod tests {
    use fourfall_protocol::api::Unranked;

    use super::*;

    fn command_line_text(error: &dyn std::error::Error) -> String {
        capitalised(&error.to_string())
    }

    #[test]
    fn bad_input_reads_as_it_does_on_the_command_line() {
        for error in [
            NameError::ControlCharacter,
            NameError::TooLong { max_chars: 24 },
            NameError::NoLetterOrDigit,
        ] {
            assert_eq!(name_error(&error), command_line_text(&error));
        }
        for error in
            [RoomCodeError::WrongLength { expected: 6 }, RoomCodeError::WrongCharacter('O')]
        {
            assert_eq!(code_error(&error), command_line_text(&error));
        }
        for error in [AddressError::HostOrPort, AddressError::Scheme, AddressError::Path] {
            assert_eq!(address_error(&error), command_line_text(&error));
        }
        for error in [
            AccountsError::Damaged { detail: "EOF".into() },
            AccountsError::Newer { format: 2_000 },
        ] {
            assert_eq!(accounts_error(&error), error.to_string());
        }
    }

    #[test]
    fn a_failed_call_reads_as_it_does_on_the_command_line() {
        for reason in [
            Reason::Unreachable(ConnectionError::TimedOut),
            Reason::Unreachable(ConnectionError::ClosedByServer),
            Reason::Unreachable(ConnectionError::Busy),
            Reason::Unreachable(ConnectionError::NoRooms { status: 404 }),
            Reason::Unreachable(ConnectionError::UnusableProxy { variable: "ALL_PROXY" }),
            Reason::Unreachable(ConnectionError::Unexplained),
            Reason::Unreachable(ConnectionError::System("no route".into())),
            Reason::NotFourfall,
            Reason::UnknownBoard,
            Reason::ServerDown { status: 502 },
            Reason::WrongAddress { status: 404 },
        ] {
            assert_eq!(failure(&Failure::Later(reason.clone())), command_line_text(&reason));
        }
    }

    #[test]
    fn a_refusal_is_worded_from_its_code_or_else_shown_as_it_came() {
        let refusal = |code| reason_text(&Reason::Server { code, message: "as it came".into() });
        for why in [
            Unranked::Versus,
            Unranked::SetUp,
            Unranked::Custom,
            Unranked::TooLong,
            Unranked::TooBig,
        ] {
            assert_eq!(refusal(Some(why.code())), why.to_string());
        }
        assert_eq!(refusal(Some(ErrorCode::Unfinished)), "as it came");
        assert_eq!(refusal(None), "as it came");
    }

    #[test]
    fn a_notice_says_what_becomes_of_the_game() {
        let timeout = Reason::Unreachable(ConnectionError::TimedOut);
        assert_eq!(
            post_failure(&Failure::Later(timeout)),
            "Your game will be posted later, as the server cannot be reached: it does not answer"
        );
        let taken = Reason::NameTaken { name: "Ada".parse().unwrap(), message: String::new() };
        assert_eq!(
            post_failure(&Failure::NameTaken(taken)),
            "The name Ada is taken by someone else; choose another. \
            Your game waits for another name, under Online."
        );
    }

    #[test]
    fn a_room_names_the_side_to_update_and_the_player_who_forfeited() {
        let mismatch = |game, server| {
            room_failure(&RoomFailure::VersionMismatch(VersionMismatch { game, server }))
        };
        assert!(mismatch(1, 2).ends_with("version 1 and the server 2; update the game"));
        assert!(mismatch(2, 1).ends_with("version 2 and the server 1; update the server"));
        assert!(room_failure(&RoomFailure::NotFourfall).contains("not a fourfall server"));
        assert_eq!(forfeit("Ben", Forfeit::Left), "Ben has left");
    }
}
