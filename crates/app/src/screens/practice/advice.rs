//! What practice says of the board as it stands: whether an all clear is in reach, and a hint.

use fourfall_bot::{Placement, Position};
use fourfall_coach::{Exercise, Move, Practice};
use fourfall_search::{Answer, Job};
use fourfall_words::tr;

use crate::screens::study::Hint;
use crate::services::{Services, Ticket};
use crate::view::{Message, StudyView};

#[derive(Default)]
pub(super) struct Advice {
    /// The practice's moment that all this is about.
    moment: Option<u32>,
    search: Option<Ticket>,
    all_clear: Option<Vec<Placement>>,
    /// The player has asked to be shown the all clear, and has not strayed from every way to it.
    is_showing_the_way: bool,
    /// A hint was asked for before it was known whether there is an all clear.
    is_hint_wanted: bool,
    hint: Hint,
}

impl Advice {
    pub(super) fn follow(&mut self, practice: &Practice, services: &mut Services) {
        if self.moment != Some(practice.moment()) {
            let job = Position::of(practice.game()).map(|mut position| {
                position.moves.half_turns = false;
                Job::AllClear(Box::new(position))
            });
            *self = Self {
                moment: Some(practice.moment()),
                search: job.map(|job| services.searches.start(job)),
                is_showing_the_way: self.is_showing_the_way
                    && practice.game().board().stack_height() > 0,
                ..Self::default()
            };
        }
        if let Some(Answer::AllClear(line)) = Ticket::take_answer(&mut self.search) {
            self.is_showing_the_way &= line.is_some();
            self.all_clear = line;
            if self.is_showing_the_way || self.is_hint_wanted {
                self.ask_for_hint(practice, services);
            }
        }
        self.hint.tick();
    }

    pub(super) fn ask_for_hint(&mut self, practice: &Practice, services: &mut Services) {
        self.is_hint_wanted = self.search.is_some();
        if let Some(&next) = self.all_clear.iter().flatten().next() {
            self.is_showing_the_way = true;
            self.hint = Hint::of(Move::in_game(next, practice.game()));
        } else if !self.is_hint_wanted {
            self.hint.ask(practice.hint_search(), services);
        }
    }

    pub(super) fn show(&self, view: &mut StudyView<'_>) {
        if let Some(line) = &self.all_clear {
            view.feedback = Some(Message::good(if self.is_showing_the_way {
                tr!(practice_all_clear_shown, count = line.len())
            } else {
                tr!(practice_all_clear, count = line.len())
            }));
        }
        self.hint.show(view);
    }
}
