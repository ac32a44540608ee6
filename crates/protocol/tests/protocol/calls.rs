//! Which failures are final, and that a server's text is made safe to show.

use fourfall_protocol::api::ErrorCode;
use fourfall_protocol::{Answer, Call, ConnectionError, Failure, HttpResponse, Reason, Token};

fn submission() -> Call {
    let token = Token::from_random([0xab; 16]);
    Call::Submit { replay: vec![1, 2], name: "A&b=ü #".parse().unwrap(), token }
}

fn answer(status: u16, body: &str) -> Result<Answer, Failure> {
    submission().answer(Ok(HttpResponse { status, body: body.into() }))
}

#[test]
fn a_name_stays_text_in_the_url_and_the_token_stays_out_of_it() {
    let request = submission().request(&"example.org/games".parse().unwrap());
    assert_eq!(request.url, "https://example.org/games/api/v1/entries?name=A%26b%3D%C3%BC%20%23");
    assert!(request.headers.contains(&("authorization", format!("Bearer {}", "ab".repeat(16)))));
}

#[test]
fn a_player_waits_under_ten_seconds_for_a_short_answer() {
    let board = fourfall_protocol::Board::Daily { day: None };
    let name = Call::CheckName { name: "Ada".parse().unwrap(), tokens: Vec::new() };
    for call in [Call::Daily, Call::List { board, bests: true }, name] {
        assert!(call.request(&"example.org".parse().unwrap()).timeout.as_secs() < 10);
    }
}

#[test]
fn every_error_code_of_the_manual_is_read_and_written_the_same() {
    let codes = "bad-request no-token not-found no-route name-taken duplicate too-big unfinished \
        custom set-up versus other-daily too-long bad-replay newer too-slow too-fast fault busy";
    for code in codes.split(' ') {
        assert_eq!(ErrorCode::parse(code).map(ErrorCode::as_str), Some(code));
    }
}

#[test]
fn a_server_that_lacks_a_modes_board_needs_updating() {
    let board = fourfall_protocol::Board::Mode { mode: fourfall_engine::Mode::BIG, goal: None };
    let body = r#"{"error":"not-found","message":"unknown mode"}"#.into();
    let answer = Call::List { board, bests: true }.answer(Ok(HttpResponse { status: 404, body }));
    assert_eq!(answer.unwrap_err(), Failure::Later(Reason::UnknownBoard));
}

#[test]
fn only_the_server_itself_can_refuse_a_score_for_good() {
    let refusal = |status, code: &str| {
        answer(status, &format!(r#"{{"error":"{code}","message":"no\u001b[2J"}}"#)).unwrap_err()
    };
    let message = String::from("no [2J");
    let custom = Reason::Server { code: Some(ErrorCode::Custom), message: message.clone() };
    assert_eq!(refusal(422, "custom"), Failure::Refused(custom));
    let unknown = Reason::Server { code: None, message: message.clone() };
    assert_eq!(refusal(422, "from-the-future"), Failure::Refused(unknown));
    let taken = Reason::NameTaken { name: "A&b=ü #".parse().unwrap(), message };
    assert_eq!(refusal(403, "name-taken"), Failure::NameTaken(taken));
    for failure in [
        refusal(429, "too-fast"),
        refusal(503, "busy"),
        refusal(408, "too-slow"),
        refusal(422, "newer"),
        answer(502, "<html>").unwrap_err(),
        submission().answer(Err(ConnectionError::System("refused".into()))).unwrap_err(),
    ] {
        assert!(matches!(failure, Failure::Later(_)), "{failure:?}");
    }
    for (status, body) in [(404, "<html>"), (302, ""), (200, "<html>Sign in to the Wi-Fi")] {
        assert!(matches!(answer(status, body), Err(Failure::Foreign(_))), "{status}");
    }
}
