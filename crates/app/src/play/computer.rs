//! The computer as a player, with its searches on another thread.

use fourfall_bot::{Computer, Partner};
use fourfall_engine::{Game, Input};
use fourfall_search::{Answer, Job};

use crate::clock::Ms;
use crate::services::{Searches, Ticket};

pub(crate) struct ComputerPlayer {
    computer: Computer,
    search: Option<Ticket>,
}

impl ComputerPlayer {
    pub(crate) fn new(partner: Partner, seed: u64) -> Self {
        Self { computer: Computer::new(partner, seed), search: None }
    }

    /// As [`Computer::next`]. Call [`Self::send_search`] after a frame's inputs.
    pub(crate) fn next(&mut self, game: &Game, until: Ms) -> Option<(Ms, Input)> {
        if let Some(Answer::Move(choices)) = Ticket::take_answer(&mut self.search) {
            self.computer.choose_from(choices);
        }
        self.computer.next_without_search(game, until)
    }

    pub(crate) fn send_search(&mut self, searches: &mut Searches) {
        if let Some(search) = self.computer.take_search() {
            self.search = Some(searches.start(Job::Move(Box::new(search))));
        }
    }
}
