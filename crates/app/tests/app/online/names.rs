//! Choosing a name, and bringing one from a backup.

use std::sync::Arc;

use fourfall_app::{Backup, GameReply, Reply, ScreenView};
use fourfall_engine::Mode;
use fourfall_protocol::{Accounts, Call, Token};

use super::{NAME_TAKEN, NO_POSTS, RECEIPT, signed_in, with_a_server};
use crate::Player;

const TAKEN: &str = r#"{"status": "taken"}"#;
const NO_ROUTE: &str = r#"{"error": "no-route", "message": "update it"}"#;

impl Player {
    /// Offers a backup that holds only a name and a token, and returns what is said about them.
    fn offer_backup(&mut self, server: &str, name: &str) -> String {
        let mut accounts = Accounts::default();
        accounts.on(&server.parse().unwrap(), backup_token()).name = name.parse().ok();
        let files = vec![(Accounts::FILE, accounts.to_text().into_bytes())];
        let mut bytes = postcard::to_extend(&files, b"FOURSAVE\x01\0".to_vec()).unwrap();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let backup = Arc::new(Backup::from_bytes(&bytes).unwrap());
        self.app.reply(self.now, Reply::Game(GameReply::Offered(backup)));
        self.app.view().dialog.unwrap().paragraphs.join(" ")
    }

    /// The next post, and its token.
    fn take_post(&mut self) -> ((u32, Call), Token) {
        let call = self.keys("16ms 16ms").take_calls().pop().expect("a post");
        let Call::Submit { token, .. } = call.1.clone() else { panic!("{call:?}") };
        (call, token)
    }

    fn stored_name(&self) -> Option<&str> {
        Some(self.disk.accounts.servers.values().next()?.name.as_ref()?.as_str())
    }
}

fn backup_token() -> Token {
    Token::from_random([1; 16])
}

#[test]
fn a_taken_name_is_refused_at_the_prompt_and_what_it_was_for_goes_on_with_another() {
    let mut player = with_a_server();
    player.keys("Enter").fill_in("Your name", "Ada").keys("Enter").answer(200, TAKEN);
    let dialog = player.app.view().dialog.unwrap();
    assert!(dialog.error.unwrap().contains("Ada is taken") && dialog.field.unwrap().text == "Ada");
    assert_eq!(player.stored_name(), None);
    assert_eq!(player.choose_name("Ben").at(), "Connecting...");
}

#[test]
fn a_name_that_cannot_be_checked_is_accepted_but_lights_no_row_until_it_is_posted_under() {
    for (status, body) in [(0, ""), (404, NO_ROUTE)] {
        let mut player = with_a_server();
        player.keys("2").fill_in("Your name", "Ada").answer(status, body);
        assert_eq!(player.stored_name(), Some("Ada"));
        let is_lit = |player: &mut Player| {
            player.keys("Enter").answer(200, "[ENTRY]");
            let ScreenView::Records(board) = player.app.view().screen else { panic!() };
            board.rows[0].highlighted
        };
        assert!(!is_lit(player.keys("Down Right")));
        player.play_and_leave(Mode::MARATHON, None, 0);
        player.accept_posts();
        assert!(is_lit(player.click("Online").keys("Down Right")));
    }
}

#[test]
fn a_backup_brings_its_token_although_its_name_was_typed_first() {
    let mut player = signed_in();
    player.play_and_leave(Mode::MARATHON, None, 0);
    player.answer(403, NAME_TAKEN);
    assert!(player.offer_backup("localhost:7070", "ada").contains("\"Games only\" leaves"));
    assert_eq!(player.click("Games only").accept_posts(), NO_POSTS);
    player.offer_backup("localhost:7070", "ada");
    assert_eq!(player.click("Games and name").take_post().1, backup_token());
}

#[test]
fn an_import_never_loses_the_token_that_owns_the_name() {
    let mut player = signed_in();
    let own = player.disk.accounts.servers.values().next().unwrap().token.clone();
    player.offer_backup("localhost:7070", "Ada");
    player.click("Games and name").play_and_leave(Mode::MARATHON, None, 3);
    let (call, token) = player.answer(403, NAME_TAKEN).take_post();
    assert_eq!((&token, player.app.view().notice), (&own, None));
    player.answer_call(call, 201, RECEIPT).play_and_leave(Mode::MARATHON, None, 0);
    assert_eq!(player.take_post().1, own);
}

#[test]
fn an_import_says_why_its_name_does_not_become_the_players() {
    let mut player = signed_in();
    assert!(player.offer_backup("localhost:8080", "Ben").contains("only on the server"));
    player.keys("Escape");
    assert!(player.offer_backup("localhost:7070", "Ben").contains("yours stays Ada"));
    assert_eq!(player.click("Games and name").stored_name(), Some("Ada"));
    let calls = player.keys("2").fill_in("Your name", "Ben").take_calls();
    let [(_, Call::CheckName { tokens, .. })] = &calls[..] else { panic!("{calls:?}") };
    assert!(tokens.contains(&backup_token()));
}
