//! Puzzles near the player's rating, one after another, and the puzzle of the day.

use fourfall_coach::{Exercise, MinedPuzzle, Theme};
use fourfall_search::{Answer, Job, PuzzleWanted};
use fourfall_words::figures::signed;
use fourfall_words::tr;
use fourfall_words::training::theme_name;

use super::study::{ChallengeBoard, Next, Outcome, StudyScreen, Task, TaskAnswer};
use crate::command::Command;
use crate::entry::Activity;
use crate::input::Control;
use crate::screen::{Screen, Transition};
use crate::services::{Legend, Services, Ticket};
use crate::settings::{DayTask, GameOption};
use crate::view::{Button, Readout, StudyView};

struct RatedPuzzle {
    board: ChallengeBoard,
    search: Option<Ticket>,
    puzzle: Option<MinedPuzzle>,
    theme: Option<Theme>,
    /// If it is that day's puzzle.
    day: Option<u64>,
    /// Whether the first try is still to be counted.
    is_rated: bool,
    rating: u32,
    /// What the first try did to the rating.
    change: Option<i64>,
}

pub(super) fn next(services: &mut Services) -> impl Screen + use<> {
    let mut task = RatedPuzzle::new(services);
    task.ask_for_next(services);
    StudyScreen::new(task, services)
}

/// It keeps to this theme, whichever the player has chosen.
pub(super) fn of_theme(theme: Theme, services: &mut Services) -> impl Screen + use<> {
    let mut task = RatedPuzzle { theme: Some(theme), ..RatedPuzzle::new(services) };
    task.ask_for_next(services);
    StudyScreen::new(task, services)
}

pub(super) fn of_the_day(services: &mut Services) -> impl Screen + use<> {
    let day = services.day();
    let search = Some(services.searches.start(Job::Puzzle(PuzzleWanted::OfDay(day))));
    StudyScreen::new(RatedPuzzle { search, day: Some(day), ..RatedPuzzle::new(services) }, services)
}

impl RatedPuzzle {
    fn new(services: &Services) -> Self {
        let rating = services.choices.training.puzzles.rating();
        Self {
            board: ChallengeBoard::waiting(),
            search: None,
            puzzle: None,
            theme: GameOption::theme(services.choices.activity_value(GameOption::PuzzleTheme)),
            day: None,
            is_rated: false,
            rating,
            change: None,
        }
    }

    fn ask_for_next(&mut self, services: &mut Services) {
        let wanted = PuzzleWanted::Near {
            rating: self.rating,
            theme: self.theme,
            seen: services.choices.training.puzzles.seen.clone(),
            seed: services.next_seed(),
        };
        self.search = Some(services.searches.start(Job::Puzzle(wanted)));
        (self.puzzle, self.day, self.change) = (None, None, None);
        self.is_rated = false;
        self.board.set(None, services);
    }

    /// For a try that the player leaves, or takes help with. No result says so, and so a notice does.
    fn count_as_missed(&mut self, services: &mut Services) {
        if self.is_rated {
            self.count_result(false, services);
            services.notify(tr!(rated_missed, change = signed(self.change.unwrap_or(0))));
        }
    }

    /// Nothing happens after the first try.
    fn count_result(&mut self, is_solved: bool, services: &mut Services) {
        if let Some(puzzle) = &self.puzzle
            && std::mem::take(&mut self.is_rated)
        {
            let puzzles = &mut services.choices.training.puzzles;
            puzzles.add_result(puzzle.id(), puzzle.rating, is_solved);
            self.change = Some(i64::from(puzzles.rating()) - i64::from(self.rating));
            self.rating = puzzles.rating();
            services.store_choices();
        }
    }
}

impl Task for RatedPuzzle {
    const ACTIVITY: Activity = Activity::RatedPuzzles;
    const TOOLS: &[Control] = &[Control::Hint];

    fn exercise(&self) -> &dyn Exercise {
        &self.board.attempt
    }

    fn exercise_mut(&mut self) -> &mut dyn Exercise {
        &mut self.board.attempt
    }

    fn describe(&self, view: &mut StudyView<'_>, _: &Legend<'_>) {
        view.play.title = match (&self.puzzle, self.day) {
            (_, Some(_)) => tr!(daily_puzzle),
            (Some(puzzle), None) => theme_name(Theme::of(puzzle.challenge.goal)),
            (None, None) => tr!(card_rated),
        }
        .into();
        self.board.describe(view);
        view.play.left.extend(self.puzzle.iter().map(|it| {
            Readout::new(tr!(puzzle_number), tr!(rated_estimate, rating = it.rating.to_string()))
        }));
        view.play.left.push(Readout::new(tr!(name_you), self.rating.to_string()));
        if self.is_rated {
            view.text = tr!(rated_first_try, goal = &view.text);
        }
        if let (Some(change), Some(feedback), Some(_)) =
            (self.change, &mut view.feedback, self.outcome())
        {
            feedback.text = tr!(rated_change, result = &feedback.text, change = signed(change));
        }
    }

    fn buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        self.board.buttons(Next::button(tr!(puzzle_next), legend), legend)
    }

    /// Help, or giving up a try that has begun, counts as a miss.
    fn run(&mut self, command: &Command, services: &mut Services) -> TaskAnswer {
        let is_next = command.get() == Some(&Next);
        // A gamepad's undo button has no other use here.
        let is_again = matches!(command.get(), Some(Control::Restart | Control::Undo));
        if command.get() == Some(&Control::Hint) {
            self.count_as_missed(services);
            self.board.give_more_help(services);
            return TaskAnswer::BoardReplaced;
        }
        if self.board.has_placed() && (is_next || is_again) {
            self.count_as_missed(services);
        }
        if is_next {
            self.ask_for_next(services);
        } else if is_again {
            self.board.try_again(services);
        } else {
            return Transition::Pass.into();
        }
        TaskAnswer::BoardReplaced
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.outcome()
    }

    fn ended(&mut self, services: &mut Services) {
        let is_solved = self.board.is_solved_by_the_player();
        self.count_result(is_solved, services);
        if is_solved && let Some(day) = self.day {
            services.choices.progress.add_day(day, DayTask::Puzzle);
            services.store_choices();
        }
    }

    fn tick(&mut self, services: &mut Services) {
        if let Some(Answer::Puzzle(Some(puzzle))) = Ticket::take_answer(&mut self.search) {
            // The day's puzzle can be opened again and again.
            self.is_rated = self.day.is_none()
                || !services.choices.training.puzzles.seen.contains(&puzzle.id());
            self.board.set(Some(puzzle.challenge.clone()), services);
            self.puzzle = Some(puzzle);
        }
    }

    fn closing(&mut self, services: &mut Services) {
        if self.board.has_placed() {
            self.count_as_missed(services);
        }
    }

    fn is_waiting(&self) -> bool {
        self.board.is_waiting()
    }
}
