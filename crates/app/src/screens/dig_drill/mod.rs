//! Digging for the fewest pieces, against the bot's par on the same pieces and garbage.

use std::cmp::Ordering;

use fourfall_coach::{DigCourse, DigDrill, Exercise};
use fourfall_engine::Ending;
use fourfall_search::{Answer, Job};
use fourfall_words::tr;

use super::study::{Hint, Next, Outcome, StudyScreen, Task, TaskAnswer};
use crate::command::Command;
use crate::entry::Activity;
use crate::input::Control;
use crate::screen::{Loss, Screen, Transition};
use crate::services::{Legend, Services, Ticket};
use crate::settings::GameOption;
use crate::view::{Button, Message, Readout, StudyView};

/// With this many pieces placed, leaving asks first.
const PIECES_WORTH_ASKING: u32 = 25;

struct DigTask {
    course: DigCourse,
    drill: DigDrill,
    search: Option<Ticket>,
    par: Option<u32>,
    hint: Hint,
    /// How many pieces had locked when the hint was last cleared.
    hinted_piece: u32,
    /// Only a first try with no hint can be a best.
    is_fair: bool,
}

pub(super) fn new(services: &mut Services) -> impl Screen + use<> {
    let rows = services.choices.activity_value(GameOption::DigRows);
    screen(DigCourse { rows, seed: services.next_seed() }, true, services)
}

fn screen(course: DigCourse, is_fair: bool, services: &mut Services) -> StudyScreen<DigTask> {
    let task = DigTask {
        course,
        drill: DigDrill::new(course, services.settings.handling),
        search: Some(services.searches.start(Job::Par(course))),
        par: None,
        hint: Hint::default(),
        hinted_piece: 0,
        is_fair,
    };
    StudyScreen::new(task, services)
}

impl DigTask {
    fn pieces(&self) -> u32 {
        self.drill.game().stats().pieces
    }

    /// Once it is dug, and the par is known.
    fn over_par(&self) -> Option<i32> {
        let par = self.par.filter(|_| self.outcome() == Some(Outcome::Passed))?;
        Some(self.pieces() as i32 - par as i32)
    }

    fn result(&self) -> Option<Message> {
        if self.outcome()? == Outcome::Failed {
            return Some(Message::bad(tr!(coach_failure_topped_out)));
        }
        let (pieces, over_par) = (self.pieces(), self.over_par()?);
        let count = over_par.unsigned_abs();
        Some(Message::good(match over_par.cmp(&0) {
            Ordering::Less => tr!(digging_under_par, pieces = pieces, count = count),
            Ordering::Equal => tr!(digging_on_par, pieces = pieces),
            Ordering::Greater => tr!(digging_over_par, pieces = pieces, count = count),
        }))
    }
}

impl Task for DigTask {
    const ACTIVITY: Activity = Activity::DigDrill;
    const TOOLS: &[Control] = &[Control::Hint];

    fn exercise(&self) -> &dyn Exercise {
        &self.drill
    }

    fn exercise_mut(&mut self) -> &mut dyn Exercise {
        &mut self.drill
    }

    fn describe(&self, view: &mut StudyView<'_>, _: &Legend<'_>) {
        view.play.title = tr!(card_digging).into();
        view.text = tr!(digging_text, rows = self.course.rows);
        view.play.left = vec![
            Readout::new(tr!(digging_left), self.drill.game().rows_left().unwrap_or(0).to_string()),
            Readout::new(tr!(figure_pieces), self.pieces().to_string()),
            Readout::new(tr!(digging_par), self.par.map_or("…".into(), |par| par.to_string())),
        ];
        view.feedback = self.result();
        self.hint.show(view);
    }

    fn buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        let mut buttons = vec![
            Next::button(tr!(digging_next), legend),
            legend.button(tr!(puzzle_try_again), Control::Restart),
        ];
        if self.outcome().is_none() {
            buttons.push(legend.button(tr!(control_hint), Control::Hint));
        }
        buttons.push(legend.button(tr!(control_quit), Control::Quit));
        buttons
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> TaskAnswer {
        let transition = match command.get() {
            Some(Control::Restart) => Transition::replace(screen(
                self.course,
                self.is_fair && self.pieces() == 0,
                services,
            )),
            Some(Control::Hint) => {
                self.is_fair &= self.outcome().is_some();
                self.hint.ask(self.drill.hint_search(), services);
                Transition::Stay
            }
            _ if command.get() == Some(&Next) => Transition::replace(new(services)),
            _ => Transition::Pass,
        };
        transition.into()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.drill
            .game()
            .ending()
            .map(|it| if it == Ending::Finished { Outcome::Passed } else { Outcome::Failed })
    }

    fn loss(&self) -> Option<Loss> {
        (self.outcome().is_none() && self.pieces() >= PIECES_WORTH_ASKING).then(|| Loss {
            question: tr!(quit_practice_question),
            consequence: Some(tr!(quit_game_not_kept)),
            is_permanent: true,
            alternative: None,
        })
    }

    fn tick(&mut self, services: &mut Services) {
        if let Some(Answer::Par(par)) = Ticket::take_answer(&mut self.search) {
            self.par = Some(par);
        }
        if self.hinted_piece != self.pieces() {
            (self.hint, self.hinted_piece) = (Hint::default(), self.pieces());
        }
        self.hint.tick();
        if let Some(over_par) = self.over_par()
            && std::mem::take(&mut self.is_fair)
        {
            services.choices.training.add_dig(self.course.rows, over_par);
            services.store_choices();
        }
    }
}
