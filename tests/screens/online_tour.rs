//! The tour's stops at the leaderboards and in rooms, which include the offline crowd.

use fourfall_protocol::wire::{Form, RoomSettings};
use fourfall_protocol::{RoomRules, SocketEvent};

use crate::club::Club;
use crate::player::ScreenKind::*;
use crate::player::{Card, Device, Player, Rail};
use crate::tour::{NAMES, NO_COUNTDOWN};

/// The longest names are made of it, and may be cut short.
pub(crate) const LONG_NAME_LETTER: &str = "Ж";

pub(crate) const NEW_ROOM: Card = Card { section: Rail::Online, index: 0 };
const JOIN: Card = Card { section: Rail::Online, index: 1 };
const DAILY_GAME: Card = Card { section: Rail::Online, index: 2 };
const LEADERBOARDS: Card = Card { section: Rail::Online, index: 3 };
const WATCH: Card = Card { section: Rail::Online, index: 4 };
const OPEN_ROOMS: Card = Card { section: Rail::Online, index: 5 };
const SERVER: &str = "127.0.0.1:7070";

pub(crate) fn take(player: &mut Player<'_>) {
    leaderboards(player);
    room_for_two(player);
    room_for_many(player);
    crowd(player);
}

fn sign_in(player: &mut Player<'_>) {
    player.launch(NO_COUNTDOWN).go_to(Rail::Online);
    player.keys("1").fill_in(SERVER).keys("2").fill_in(NAMES[0]);
    player.server_answers(200, r#"{"status": "free"}"#);
}

fn leaderboards(player: &mut Player<'_>) {
    player.launch("").open(NEW_ROOM).see_dialog(Home, "Choose a server");
    player.fill_in("[ ? ").see_dialog(Home, "Choose a server");
    player.fill_in(SERVER).see_dialog(Home, "Your name");
    player.fill_in(NAMES[0]).see_dialog(Home, "Your name");
    player.server_answers(200, r#"{"status": "taken"}"#).see_dialog(Home, "Your name");

    sign_in(player);
    player.open(LEADERBOARDS).see(Records, "Leaderboards: Asking the server");
    player.server_answers(200, "[]").see(Records, "Leaderboards: Nobody");
    player.keys("Right").server_answers(502, "").see(Records, "Leaderboards");
    let entries = serde_json::json!([{
        "id": 1, "name": NAMES[0], "score": 1200, "lines": 40, "pieces": 100, "time_ms": 58_310,
        "grade": null, "start_level": 1, "posted_unix_ms": 0,
    }]);
    player.keys("Right").server_answers(200, &entries.to_string()).see(Records, "Leaderboards: 1.");
    player.keys("Escape").open(DAILY_GAME).see_dialog(Home, "Daily game");
    player.server_answers(502, "").see_dialog(Home, "Daily game").keys("Enter");
    player.server_answers(200, r#"{"day": "2026-12-25", "mode": "ultra", "seed": 1}"#);
    player.see(Play, "Ultra");
}

/// Sixteen players have sixteen names, and one of them is as long as a name can be.
fn guest_name(number: usize) -> String {
    if number == 1 { LONG_NAME_LETTER.repeat(24) } else { format!("{} {number}", NAMES[1]) }
}

fn room_for_two(player: &mut Player<'_>) {
    sign_in(player);
    player.open(WATCH).see_dialog(Home, "Watch a room").keys("Escape");
    player.open(JOIN).fill_in("?").see_dialog(Home, "Join a room").keys("Escape");
    player.open(NEW_ROOM).wait(8_100).see(Lobby, "does not answer").forget_socket();
    let club = &mut Club::new(RoomRules::default().settings(2, 2));
    player
        .keys("Enter")
        .see(Lobby, "Connecting")
        .wait_in(club, 3)
        .see(Lobby, "Share the room's code");
    club.add(NAMES[1]);
    club.add(&guest_name(2));
    player.wait_in(club, 1).see(Lobby, "1 of 2 so far");
    player.click(0).wait_in(club, 2).see(Duel, "1 watching");
    player.wait_in(club, 31).keys("Escape").see_dialog(Duel, "Leave the room?").keys("N");
    club.drop_other(0);
    player.wait_in(club, 2).see(Duel, "Waiting for");
    player.wait_in(club, 110).see(Duel, "did not come back");
    player.socket(SocketEvent::Bytes(vec![u8::MAX])).see(Duel, "protocol version");
}

fn room_for_many(player: &mut Player<'_>) {
    sign_in(player);
    let rooms = format!(
        r#"[{{"code": "234679", "host": "{}", "mode": "league", "sheet": null, "form": "teams",
        "players": 3, "seats": 8, "is_playing": true}}]"#,
        guest_name(1)
    );
    player
        .open(OPEN_ROOMS)
        .wait(20)
        .server_answers(200, &rooms)
        .see(List, "Open rooms")
        .forget_socket();
    let settings = RoomSettings { form: Form::Teams, ..RoomRules::default().settings(16, 1) };
    let club = &mut Club::new(settings);
    player.keys("Enter").wait_in(club, 3);
    for number in 1..16 {
        club.add(&guest_name(number));
    }
    player.wait_in(club, 1).see(Lobby, "15 of 16").click(3).see(List, "Set up");
    player
        .keys("Tab")
        .see(List, "Players")
        .keys("Up Enter Right")
        .wait_in(club, 2)
        .see(List, "Player")
        .keys("Escape Escape");
    player.wait_in(club, 6).click(0).wait_in(club, 2).see(Group, "16 of 16").wait_in(club, 31);
    club.top_out(0);
    player.wait_in(club, 3).see(Group, "15 of 16");
    for other in (2..15).step_by(2) {
        club.top_out(other);
    }
    player
        .wait_in(club, 20)
        .see(Group, "You win the match")
        .keys("H")
        .see_dialog(Group, "How to play");
    player.keys("Escape").wait_in(club, 6).keys("W 5").see(Group, "left").keys("Escape");
    player.wait_in(club, 6).keys("Escape").see(Lobby, "You win the match");
}

fn crowd(player: &mut Player<'_>) {
    // A browser has no Program card before it.
    let index = if player.device == Device::TouchScreen { 3 } else { 4 };
    player
        .launch(NO_COUNTDOWN)
        .open(Card { section: Rail::Versus, index })
        .see(Lobby, "Choose Play")
        .click(0);
    player
        .wait(3_100)
        .see(Group, "6 of 6")
        .keys("Escape")
        .see_dialog(Group, "Paused")
        .keys("Escape");
    for _ in 0..14 {
        player.keys("Space").wait(200);
    }
    player.wait(600).see(Group, "5 of 6");
}
