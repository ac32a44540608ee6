//! Names, codes and addresses as people type them, and the file of tokens.

use fourfall_protocol::{Accounts, Name, RoomCode, ServerUrl, Token};

#[test]
fn a_name_loses_stray_spaces_and_invisible_marks() {
    for typed in ["Ada L", "  Ada   L\n", "Ada\u{a0}L", "\u{feff}Ada\tL\u{200b}", "Ada\u{3000}L"] {
        assert_eq!(typed.parse::<Name>().unwrap().as_str(), "Ada L", "{typed:?}");
    }
    for kept in ["Zoë", "山田", "<b>O'Neil</b>", "مريم", &"é".repeat(24)] {
        assert_eq!(kept.parse::<Name>().unwrap().as_str(), kept);
    }
}

#[test]
fn a_name_that_is_blank_long_or_has_control_characters_is_refused() {
    let long = "x".repeat(25);
    let cases = [
        ("", "letter"),
        ("\u{3164}", "letter"),
        ("...", "letter"),
        (&long, "24"),
        ("a\x1b[2J", "control"),
        ("a\u{9b}2J", "control"),
        ("a\u{202e}b", "control"),
        ("a\0", "control"),
    ];
    for (typed, expected) in cases {
        assert!(typed.parse::<Name>().unwrap_err().to_string().contains(expected), "{typed:?}");
    }
}

#[test]
fn a_code_is_read_in_any_case_and_from_its_link() {
    for typed in [
        "CD47XW",
        " cd4 7xw\n",
        "cd4-7xw",
        "“CD4–7XW”",
        "ＣＤ４７ｘｗ",
        "#room=cd47xw",
        "https://example.org/room=1/#room=CD47XW",
        "come to <http://127.0.0.1:7070/#room=CD47XW>. Now!",
        "https://example.org/%23room%3DCD47XW&from=chat",
    ] {
        assert_eq!(typed.parse::<RoomCode>().unwrap().as_str(), "CD47XW", "{typed:?}");
    }
    for (typed, expected) in [("CD47X", "6"), ("https://example.org/", "6"), ("CD47XO", " O ")] {
        assert!(typed.parse::<RoomCode>().unwrap_err().to_string().contains(expected), "{typed:?}");
    }
}

#[test]
fn every_made_code_is_read_back_from_its_link() {
    let mut random = fastrand::Rng::with_seed(1);
    let server: ServerUrl = "a.org/x".parse().unwrap();
    for _ in 0..500 {
        let code = RoomCode::from_random(random.u64(..));
        assert_eq!(server.room_link(&code).parse(), Ok(code.clone()));
        assert_eq!(server.room_link(&code).parse(), Ok(server.clone()));
    }
}

#[test]
fn an_address_has_one_spelling() {
    for (typed, url) in [
        ("example.org", "https://example.org/"),
        (" HTTPS://Example.ORG:443/Games//index.html?x=1\n", "https://example.org/Games/"),
        ("<wss://example.org/a/>", "https://example.org/a/"),
        ("http://example.org:80", "http://example.org/"),
        ("example.org:7070", "http://example.org:7070/"),
        ("localhost", "http://localhost/"),
        ("127.0.0.1:7070/", "http://127.0.0.1:7070/"),
        ("[::1]:7070", "http://[::1]:7070/"),
        ("http://[::1]", "http://[::1]/"),
    ] {
        assert_eq!(typed.parse::<ServerUrl>().unwrap().as_str(), url);
    }
    for typed in ["", "ftp://a.org", "a.org:99999", "http://", "me@a.org", "a b", "a.org/\x1b"] {
        assert!(typed.parse::<ServerUrl>().is_err(), "{typed:?}");
    }
    let server: ServerUrl = "example.org/http".parse().unwrap();
    assert_eq!(server.rooms(), "wss://example.org/http/api/v1/rooms");
}

#[test]
fn each_server_keeps_its_own_first_token() {
    let [home, club] = ["localhost", "example.org"].map(|url| url.parse::<ServerUrl>().unwrap());
    let [one, two] = [1, 2].map(|byte| Token::from_random([byte; 16]));
    let mut accounts = Accounts::default();
    accounts.on(&home, one.clone()).waiting.push("sprint-1".into());
    assert_eq!(accounts.on(&club, two.clone()).token, two);

    let edited = format!("\u{feff}{}", accounts.to_text().replace('\n', "\r\n"));
    let mut read = Accounts::from_text(&edited).unwrap();
    assert_eq!(read, accounts);
    assert_eq!(read.on(&home, two).token, one);
    assert!(!format!("{read:?}").contains(one.as_str()));
}

#[test]
fn the_file_of_format_1_is_read_and_a_newer_or_damaged_one_is_refused() {
    let text = r#"{"format": 1, "server": "https://example.org/", "servers": {"https://example.org/":
        {"name": "Ada", "token": "0123456789abcdef0123456789abcdef", "waiting": ["dig-7"]}}}"#;
    let accounts = Accounts::from_text(text).unwrap();
    assert_eq!(accounts.servers[accounts.server.as_ref().unwrap()].waiting, ["dig-7"]);
    for (text, expected) in [(r#"{"format": 2, "servers": 7}"#, "newer"), (&text[..90], "damaged")]
    {
        assert!(Accounts::from_text(text).unwrap_err().to_string().contains(expected));
    }
}
