//! Positions of a game, one after another, in which the player places a piece and has it judged.

use fourfall_coach::{Exercise, Judge, Move, OnePiece, Ruling, Verdict};
use fourfall_search::{Answer, Job};
use fourfall_transcript::Snapshot;
use fourfall_words::analysis::verdict_text;
use fourfall_words::coach::finding_text;
use fourfall_words::tr;

use crate::command::Command;
use crate::entry::Activity;
use crate::input::Control;
use crate::screen::{Screen, Transition};
use crate::screens::study::{Next, Outcome, StudyScreen, Task, TaskAnswer};
use crate::services::{Legend, Services, Ticket};
use crate::view::{Button, Message, Overlay, Readout, StudyView};

pub(super) struct Question {
    pub(super) before: Snapshot,
    /// When its piece locked in the game.
    pub(super) ms: u64,
    pub(super) better: Option<Move>,
}

struct RetryTask {
    /// It is never empty.
    questions: Vec<Question>,
    index: usize,
    board: OnePiece,
    search: Option<Ticket>,
    ruling: Option<Box<Ruling>>,
    shows_better: bool,
}

pub(super) fn new(
    questions: Vec<Question>,
    services: &mut Services,
) -> Option<impl Screen + use<>> {
    let board = OnePiece::new(&questions.first()?.before, services.settings.handling);
    let task =
        RetryTask { questions, index: 0, board, search: None, ruling: None, shows_better: false };
    Some(StudyScreen::new(task, services))
}

impl RetryTask {
    fn question(&self) -> &Question {
        &self.questions[self.index]
    }

    fn has_next(&self) -> bool {
        self.index + 1 < self.questions.len()
    }

    fn better(&self) -> Option<Move> {
        let finding = self.ruling.as_ref().and_then(|ruling| ruling.finding.as_ref());
        finding.map(|it| it.better).or(self.question().better)
    }

    fn feedback(&self) -> Option<Message> {
        let Some(ruling) = &self.ruling else {
            let by_hold = self.better().filter(|it| self.shows_better && it.via_hold)?;
            return Some(Message::good(tr!(
                practice_hint_by_hold,
                piece = by_hold.piece.to_string()
            )));
        };
        Some(match &ruling.finding {
            Some(finding) if self.shows_better => Message::bad(finding_text(finding)),
            Some(_) => Message::bad(verdict_text(ruling.verdict, ruling.loss)),
            None if ruling.verdict == Verdict::Best => Message::good(tr!(retry_best)),
            None => Message::good(tr!(retry_good)),
        })
    }
}

impl Task for RetryTask {
    const ACTIVITY: Activity = Activity::Practice;
    const TOOLS: &[Control] = &[Control::Hint];

    fn exercise(&self) -> &dyn Exercise {
        &self.board
    }

    fn exercise_mut(&mut self) -> &mut dyn Exercise {
        &mut self.board
    }

    fn describe(&self, view: &mut StudyView<'_>, _: &Legend<'_>) {
        let before = &self.question().before;
        view.play.title = tr!(review_piece, number = (before.totals.pieces + 1).to_string());
        view.text = match before.pending {
            0 => tr!(retry_text).into(),
            rows => tr!(retry_text_with_garbage, rows = rows),
        };
        if self.questions.len() > 1 {
            let place = tr!(retry_place, number = self.index + 1, of = self.questions.len());
            view.play.left = vec![Readout::new(tr!(verdict_mistake), place)];
        }
        view.feedback = self.feedback();
        let scene = &mut view.play.scene;
        if let Some(placed) = self.board.placed() {
            scene.shows_piece = false;
            scene.overlays.push(Overlay::Played(placed.piece, placed.cells));
        }
        if self.shows_better && self.outcome() != Some(Outcome::Passed) {
            scene.overlays.extend(self.better().map(|it| Overlay::Target(it.piece, it.cells)));
        }
    }

    fn buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        let mut buttons =
            Vec::from_iter(self.has_next().then(|| Next::button(tr!(retry_next), legend)));
        if self.outcome() == Some(Outcome::Failed) {
            buttons.insert(0, legend.button(tr!(puzzle_try_again), Control::Restart));
        }
        if self.better().is_some() && self.outcome() != Some(Outcome::Passed) {
            buttons.push(legend.button(tr!(control_hint), Control::Hint));
        }
        buttons.push(match self.outcome() {
            Some(_) => Button::back(),
            None => legend.button(tr!(control_quit), Control::Quit),
        });
        buttons
    }

    fn run(&mut self, command: &Command, _: &mut Services) -> TaskAnswer {
        match command.get() {
            Some(Control::Hint) => {
                self.shows_better = true;
                return Transition::Stay.into();
            }
            Some(Control::Restart) => {}
            _ if command.get() == Some(&Next) && self.has_next() => {
                self.index += 1;
                self.shows_better = false;
            }
            _ => return Transition::Pass.into(),
        }
        self.board.start_from(&self.questions[self.index].before);
        (self.search, self.ruling) = (None, None);
        TaskAnswer::BoardReplaced
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_good = self.ruling.as_ref()?.finding.is_none();
        Some(if is_good { Outcome::Passed } else { Outcome::Failed })
    }

    fn tick(&mut self, services: &mut Services) {
        if let Some(Answer::Ruling(ruling)) = Ticket::take_answer(&mut self.search) {
            self.ruling = Some(ruling);
        } else if let (Some(placed), None, None) = (self.board.placed(), &self.search, &self.ruling)
        {
            let judge = Judge::of_try(&self.question().before, placed, self.question().ms);
            self.search = judge.map(|judge| services.searches.start(Job::Ruling(Box::new(judge))));
        }
    }
}
