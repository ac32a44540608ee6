//! All clears from real bags: the last few pieces of one, or one after another from an empty well.

use fourfall_bot::{Bag, Position};
use fourfall_coach::{AllClearDeal, Exercise};
use fourfall_engine::Piece;
use fourfall_search::{Answer, Job};
use fourfall_words::tr;

use super::study::{ChallengeBoard, Next, Outcome, StudyScreen, Task, TaskAnswer};
use crate::command::Command;
use crate::entry::Activity;
use crate::input::Control;
use crate::screen::{Screen, Transition};
use crate::services::{Legend, Services, Ticket};
use crate::settings::GameOption;
use crate::view::{Button, Message, Readout, StudyView};

struct AllClears {
    board: ChallengeBoard,
    /// Past [`AllClearDeal::WHOLE`], it is a run.
    pieces: usize,
    deal: Option<Ticket>,
    /// What is left in the last bag that was dealt from.
    bag: Bag,
    /// Whether the well can still be emptied, after this many pieces.
    check: Option<Ticket>,
    checked_pieces: usize,
    /// Whether this board has had a failed try or help.
    is_spoiled: bool,
    /// The all clears in a row at the first try.
    streak: u32,
}

pub(super) fn new(services: &mut Services) -> impl Screen + use<> {
    let mut task = AllClears {
        board: ChallengeBoard::waiting(),
        pieces: services.choices.activity_value(GameOption::AllClearPieces) as usize,
        deal: None,
        bag: Bag::FULL,
        check: None,
        checked_pieces: 0,
        is_spoiled: false,
        streak: 0,
    };
    task.ask_for(AllClearDeal::new(task.pieces, services.next_seed()), services);
    StudyScreen::new(task, services)
}

impl AllClears {
    fn is_a_run(&self) -> bool {
        self.pieces > AllClearDeal::WHOLE
    }

    fn ask_for(&mut self, deal: AllClearDeal, services: &mut Services) {
        self.deal = Some(services.searches.start(Job::AllClearDeal(deal)));
        self.board.set(None, services);
        self.is_spoiled = false;
    }

    fn spoil(&mut self) {
        (self.is_spoiled, self.streak) = (true, 0);
    }

    /// The piece in play, if there is one, and all that the deal has left.
    fn pieces_left(&self) -> Vec<Piece> {
        let game = self.board.attempt.game();
        game.falling()
            .map(|falling| falling.tile.piece)
            .into_iter()
            .chain(game.pieces_to_come())
            .collect()
    }

    /// A run goes on as soon as the next piece would come.
    fn count_all_clear(&mut self, services: &mut Services) {
        self.streak += u32::from(!self.is_spoiled);
        if self.is_a_run() {
            let training = &mut services.choices.training;
            training.best_run = training.best_run.max(self.streak);
            services.store_choices();
            let (mut held, mut queue) =
                (self.board.attempt.game().held().map(|tile| tile.piece), self.pieces_left());
            // The engine has put the last piece in play, but in a real game it would stay in hold.
            if held.is_none() && queue.len() == 1 {
                held = queue.pop();
            }
            self.ask_for(
                AllClearDeal::after(held, queue, self.bag, services.next_seed()),
                services,
            );
        }
    }

    /// After each piece, a search says at once if the all clear has been lost.
    fn check_if_lost(&mut self, services: &mut Services) {
        let Some(attempt) = self.board.attempt.get() else { return };
        let placed = attempt.placed().len();
        if placed != self.checked_pieces {
            self.check = None;
            let Some(position) = Position::of(attempt.game()) else { return };
            self.checked_pieces = placed;
            if placed > 0 && !attempt.is_watching() {
                let position = Position { queue: self.pieces_left(), ..position };
                self.check = Some(services.searches.start(Job::AllClear(Box::new(position))));
            }
        }
        if let Some(Answer::AllClear(None)) = Ticket::take_answer(&mut self.check)
            && let Some(attempt) = self.board.attempt.get_mut()
        {
            attempt.lose_perfect_clear();
        }
    }
}

impl Task for AllClears {
    const ACTIVITY: Activity = Activity::AllClears;
    const TOOLS: &[Control] = &[Control::Hint, Control::Undo];

    fn exercise(&self) -> &dyn Exercise {
        &self.board.attempt
    }

    fn exercise_mut(&mut self) -> &mut dyn Exercise {
        &mut self.board.attempt
    }

    fn describe(&self, view: &mut StudyView<'_>, _: &Legend<'_>) {
        view.play.title =
            if self.is_a_run() { tr!(all_clears_run_title) } else { tr!(card_all_clears) }.into();
        self.board.describe(view);
        view.play.left.push(Readout::new(tr!(drill_streak), self.streak.to_string()));
        if !self.board.is_waiting() {
            view.text = tr!(all_clears_text).into();
        }
        if self.is_a_run() && self.streak > 0 && view.feedback.is_none() {
            view.feedback = Some(Message::good(tr!(all_clears_in_a_row, count = self.streak)));
        }
    }

    fn buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        let mut buttons = self.board.buttons(Next::button(tr!(puzzle_next), legend), legend);
        if !self.board.is_solved_by_the_player() {
            buttons.insert(1, legend.button(tr!(control_undo), Control::Undo));
        }
        buttons
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> TaskAnswer {
        match command.get() {
            Some(Control::Undo)
                if self.board.has_placed() && !self.board.is_solved_by_the_player() =>
            {
                self.spoil();
                if let Some(attempt) = self.board.attempt.get_mut() {
                    attempt.undo();
                }
            }
            Some(Control::Restart) => {
                if self.board.is_solved_by_the_player() {
                    // It has been counted, and counts only once.
                    self.is_spoiled = true;
                } else if self.board.has_placed() {
                    self.spoil();
                }
                self.board.try_again(services);
            }
            Some(Control::Hint) => {
                self.spoil();
                self.board.give_more_help(services);
            }
            _ if command.get() == Some(&Next) => {
                if !self.board.is_solved_by_the_player() {
                    self.spoil();
                }
                self.ask_for(AllClearDeal::new(self.pieces, services.next_seed()), services);
            }
            _ => return Transition::Pass.into(),
        }
        (self.check, self.checked_pieces) = (None, 0);
        TaskAnswer::BoardReplaced
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.outcome().filter(|_| !(self.is_a_run() && self.board.is_solved_by_the_player()))
    }

    fn ended(&mut self, services: &mut Services) {
        if self.board.is_solved_by_the_player() {
            self.count_all_clear(services);
        } else {
            self.spoil();
        }
    }

    fn tick(&mut self, services: &mut Services) {
        if let Some(Answer::AllClearDeal(challenge, bag)) = Ticket::take_answer(&mut self.deal) {
            self.bag = bag;
            self.board.set(Some(challenge), services);
        }
        if self.is_a_run()
            && self.board.is_solved_by_the_player()
            && self.board.attempt.game().delay().is_none()
        {
            self.count_all_clear(services);
        }
        self.check_if_lost(services);
    }

    fn is_waiting(&self) -> bool {
        self.board.is_waiting()
    }
}
