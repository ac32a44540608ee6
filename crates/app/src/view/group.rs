//! One well in full, among the small wells of a round of many.

use fourfall_engine::Game;
use fourfall_words::tr;

use super::duel::Side;
use super::widgets::{Button, Message};
use crate::command::Command;

pub struct GroupView<'a> {
    /// The player's own, or the one that they follow. It has the keys, the touch buttons, the pause
    /// button and the transport.
    pub main: Side<'a>,
    pub main_team: Option<u8>,
    pub others: Vec<OtherWell<'a>>,
    /// Such as `Versus · 1:07 · 5 of 8 left`.
    pub heading: String,
    /// The rounds that win the match. It is 0 where no score is kept.
    pub first_to: u32,
    /// The attacks that are on their way.
    pub flights: Vec<Flight>,
    /// The latest attacks in words, the newest first.
    pub attack_log: Vec<String>,
    /// While the player is not playing, this and the buttons stand in place of the keys.
    pub message: Option<String>,
    pub buttons: Vec<Button>,
}

pub struct OtherWell<'a> {
    pub name: String,
    pub game: &'a Game,
    /// 0 or 1.
    pub team: Option<u8>,
    pub is_out: bool,
    /// A word or a figure across the well, such as its place.
    pub banner: Option<Message>,
    /// In a race, how it stands.
    pub figure: Option<String>,
    pub relation: Option<Relation>,
    /// Makes it the main well, unless the player is playing.
    pub command: Option<Command>,
}

impl OtherWell<'_> {
    /// For a plate too narrow for the name. Cutting `Novice 13` short would lose what tells it from
    /// the others, so that becomes `N 13`.
    pub fn short_name(&self) -> String {
        let number = self.name.rsplit_once(' ').and_then(|(_, last)| last.parse::<u8>().ok());
        match (self.name.chars().next(), number) {
            (Some(initial), Some(number)) => {
                tr!(room_numbered_name, name = initial.to_string(), number = number)
            }
            _ => self.name.clone(),
        }
    }
}

/// What a well has just had to do with the main one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Attacker,
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    /// Places among the other wells. `None` is the main one.
    pub from: Option<usize>,
    pub to: Option<usize>,
    pub rows: u8,
    /// From 0 to 1.
    pub age: f32,
}
