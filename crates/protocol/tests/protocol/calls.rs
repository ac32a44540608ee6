//! Which failures are final, and what a server's words can do.

use fourfall_protocol::{Answer, Call, Failure, HttpResponse, Token};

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
fn only_the_server_itself_can_refuse_a_score_for_good() {
    let said = |status, word: &str| {
        answer(status, &format!(r#"{{"error":"{word}","message":"no\u001b[2J"}}"#)).unwrap_err()
    };
    assert_eq!(said(422, "custom"), Failure::Refused("no [2J".into()));
    assert_eq!(said(403, "name-taken"), Failure::NameTaken("no [2J".into()));
    for failure in [
        said(429, "too-fast"),
        said(503, "busy"),
        said(408, "too-slow"),
        said(422, "newer"),
        answer(502, "<html>").unwrap_err(),
        submission().answer(Err("refused".into())).unwrap_err(),
    ] {
        assert!(matches!(failure, Failure::Later(_)), "{failure:?}");
    }
    for (status, body) in [(404, "<html>"), (302, ""), (200, "<html>Sign in to the Wi-Fi")] {
        assert!(matches!(answer(status, body), Err(Failure::Foreign(_))), "{status}");
    }
}
