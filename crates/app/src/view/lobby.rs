//! A room between its rounds: who is there, and the evening's standings.

use super::widgets::{Button, Message};

pub struct LobbyView {
    /// Such as `Room 4KT9QX`.
    pub title: String,
    /// Its rules, its form and the length of a match.
    pub summary: String,
    /// What the room is waiting for, or what has gone wrong.
    pub message: String,
    /// The headings of each row's figures.
    pub columns: Vec<&'static str>,
    /// There are at most 16.
    pub rows: Vec<LobbyRow>,
    pub buttons: Vec<Button>,
}

pub struct LobbyRow {
    pub name: String,
    /// Such as `host` or `handicap 25%`.
    pub notes: Vec<String>,
    /// 0 or 1.
    pub team: Option<u8>,
    pub is_you: bool,
    pub status: Message,
    pub figures: Vec<String>,
}
