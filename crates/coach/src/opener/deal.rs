//! Real bags that build an opener.

use fourfall_bot::{Bag, Placement};
use fourfall_engine::Piece;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;
use serde::{Deserialize, Serialize};

use super::book::BookOpener;
use super::definition::Opener;
use super::progress::{ALL_CLEAR_PIECES, Hand, Progress, Until};

const BAG_SIZE: usize = 7;
/// After this many shuffles, an opener of the player's own is dealt in an order that is not by bags.
const MOST_SHUFFLES: u32 = 2_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenerDeal {
    pub queue: Vec<Piece>,
    /// One way to build all of it.
    pub line: Vec<Placement>,
    /// The ids of the book's openers whose first picture the first bag can build.
    pub buildable: Vec<String>,
}

impl OpenerDeal {
    /// The first bag is at random, unless one is given.
    pub fn new(opener: &Opener, first_bag: &[Piece], seed: u64) -> Self {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let length = (opener.most_pieces() + ALL_CLEAR_PIECES).next_multiple_of(BAG_SIZE);
        for _ in 0..MOST_SHUFFLES {
            let (mut queue, mut bag) = (first_bag.to_vec(), Bag::FULL);
            queue.resize_with(length, || bag.draw(random));
            if let Some(deal) = Self::of_queue(opener, queue) {
                return deal;
            }
        }
        let queue = pieces_in_order(opener);
        Self::of_queue(opener, queue.clone()).unwrap_or(Self {
            queue,
            line: Vec::new(),
            buildable: Vec::new(),
        })
    }

    pub fn first_bag(&self) -> &[Piece] {
        &self.queue[..BAG_SIZE.min(self.queue.len())]
    }

    fn of_queue(opener: &Opener, queue: Vec<Piece>) -> Option<Self> {
        let line = way(opener, &queue, Until::EndOfOpener)?;
        let mut deal = Self { queue, line, buildable: Vec::new() };
        let can_build =
            |it: &&BookOpener| way(it.opener(), deal.first_bag(), Until::EndOfForm).is_some();
        if opener.start().is_empty() {
            deal.buildable =
                BookOpener::ALL.iter().filter(can_build).map(|it| it.id.into()).collect();
        }
        Some(deal)
    }
}

fn way(opener: &Opener, queue: &[Piece], until: Until) -> Option<Vec<Placement>> {
    let starts: Vec<_> = Progress::starts(opener, 0, opener.start()).collect();
    Progress::way_on(&starts, opener, Hand::new(queue), until)
}

/// Those of one form from each stage.
fn pieces_in_order(opener: &Opener) -> Vec<Piece> {
    let (mut queue, mut stack) = (Vec::new(), opener.start());
    for stage in &opener.stages {
        let Some(form) = stage.iter().find(|form| form.base == stack) else { break };
        queue.extend(form.any_order().unwrap_or_default());
        stack = form.result();
    }
    queue
}
