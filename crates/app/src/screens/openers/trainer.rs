//! Building an opener from real bags, with outlines that fade as it is learnt.

use fourfall_coach::{BookOpener, Exercise, OpenerDeal, Trainer};
use fourfall_engine::Piece;
use fourfall_search::{Answer, Job};
use fourfall_words::tr;
use fourfall_words::training::{miss_text, opener_list};

use super::known::KnownOpener;
use super::others::{BuildInstead, OthersScreen};
use crate::command::{Command, CommandType};
use crate::entry::Activity;
use crate::input::{Control, Nav};
use crate::screen::{KeyPress, Screen, Transition};
use crate::screens::study::{Dealt, Hint, Next, Outcome, StudyScreen, Task, TaskAnswer};
use crate::services::{Legend, Services, Ticket};
use crate::settings::Mastery;
use crate::view::{Button, Message, Overlay, Readout, StudyView};

/// By level, how strongly the picture shows. At the higher ones it does not.
const GUIDE_STRENGTHS: [f32; 3] = [0.6, 0.45, 0.2];

/// Which opener comes after one that is built.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    Same,
    MostDue,
}

/// Lists the other openers that this bag can build.
#[derive(Debug, PartialEq)]
struct OtherOpener;

impl CommandType for OtherOpener {}

struct OpenerTask {
    opener: KnownOpener,
    order: Order,
    level: usize,
    search: Option<Ticket>,
    deal: Option<OpenerDeal>,
    trainer: Dealt<Trainer>,
    /// How many pieces had locked when a hint was last asked for.
    hinted_piece: Option<u32>,
    /// Whether this deal has had a miss or a hint, in any try.
    is_spoiled: bool,
    is_counted: bool,
}

pub(super) fn new(
    opener: KnownOpener,
    order: Order,
    services: &mut Services,
) -> impl Screen + use<> {
    let mut task = OpenerTask {
        opener,
        order,
        level: 0,
        search: None,
        deal: None,
        trainer: Dealt::none(),
        hinted_piece: None,
        is_spoiled: false,
        is_counted: false,
    };
    task.ask_for_deal(Vec::new(), services);
    StudyScreen::new(task, services)
}

impl OpenerTask {
    fn ask_for_deal(&mut self, first_bag: Vec<Piece>, services: &mut Services) {
        let job = Job::OpenerDeal {
            opener: self.opener.opener.clone(),
            first_bag,
            seed: services.next_seed(),
        };
        self.search = Some(services.searches.start(job));
        self.read_level(services);
        (self.deal, self.is_spoiled, self.is_counted) = (None, false, false);
        self.start(services);
    }

    fn read_level(&mut self, services: &Services) {
        self.level =
            services.choices.training.openers.mastery(&self.opener.id).map_or(0, |it| it.level);
    }

    fn start(&mut self, services: &Services) {
        self.hinted_piece = None;
        match &self.deal {
            Some(deal) => self.trainer.start(Trainer::new(
                self.opener.opener.clone(),
                deal,
                services.settings.handling,
            )),
            None => self.trainer.clear(),
        }
    }

    /// The book's others that this bag can build.
    fn others(&self) -> Vec<&'static BookOpener> {
        let ids =
            self.deal.iter().flat_map(|deal| &deal.buildable).filter(|&id| *id != self.opener.id);
        ids.filter_map(|id| BookOpener::named(id)).collect()
    }

    fn pieces(&self) -> u32 {
        self.trainer.game().stats().pieces
    }

    /// Each deal counts once: as a miss at its first miss or hint, or as clean when it is built.
    fn count_result(&mut self, is_clean: bool, services: &mut Services) {
        if !std::mem::replace(&mut self.is_counted, true) {
            let unix_ms = services.unix_ms();
            services.choices.training.openers.add_result(&self.opener.id, is_clean, unix_ms);
            services.store_choices();
        }
    }

    fn show_outlines(&self, trainer: &Trainer, view: &mut StudyView<'_>) {
        let needs_help = trainer.last_miss().is_some() || self.hinted_piece == Some(self.pieces());
        let level = if needs_help { 0 } else { self.level };
        if let Some(&strength) = GUIDE_STRENGTHS.get(level) {
            let guides = trainer
                .targets()
                .into_iter()
                .map(|it| Overlay::Guide(it.piece, it.cells, strength));
            view.play.scene.overlays.extend(guides);
        }
        if level == 0
            && let Some(next) = trainer.next_move()
        {
            Hint::of(next).show(view);
        }
    }
}

impl Task for OpenerTask {
    const ACTIVITY: Activity = Activity::Openers;
    const TOOLS: &[Control] = &[Control::Hint];

    fn exercise(&self) -> &dyn Exercise {
        &self.trainer
    }

    fn exercise_mut(&mut self) -> &mut dyn Exercise {
        &mut self.trainer
    }

    fn describe(&self, view: &mut StudyView<'_>, _: &Legend<'_>) {
        view.play.title.clone_from(&self.opener.name);
        let Some(trainer) = self.trainer.get() else {
            view.text = tr!(study_dealing).into();
            return;
        };
        view.play.left = vec![
            Readout::new(
                tr!(figure_level),
                tr!(openers_level, level = self.level, top = Mastery::TOP),
            ),
            Readout::new(tr!(openers_misses), trainer.misses().to_string()),
        ];
        view.text = match self.others() {
            _ if trainer.is_at_all_clear() => tr!(openers_now_all_clear).into(),
            others if self.pieces() == 0 && !others.is_empty() => {
                tr!(openers_also, names = opener_list(&others))
            }
            _ => self.opener.about.into(),
        };
        if trainer.is_built() {
            let words = if self.is_spoiled {
                tr!(openers_built_with_help).into()
            } else {
                tr!(openers_built, level = self.level)
            };
            view.feedback = Some(Message::good(words));
            return;
        }
        self.show_outlines(trainer, view);
        if let Some(miss) = trainer.last_miss() {
            view.feedback = Some(Message::bad(miss_text(miss)));
        }
    }

    fn buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        let mut buttons = vec![
            Next::button(tr!(puzzle_next), legend),
            legend.button(tr!(puzzle_try_again), Control::Restart),
        ];
        if self.outcome().is_none() {
            buttons.push(legend.button(tr!(control_hint), Control::Hint));
            buttons.push(Button::new(tr!(openers_other), OtherOpener).key(tr!(key_tab)));
        }
        buttons.push(legend.button(tr!(card_openers), Control::Quit));
        buttons
    }

    fn key(&self, press: &KeyPress) -> Option<Command> {
        (press.shortcut.is_none() && press.nav() == Some(Nav::Next)).then(|| OtherOpener.command())
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> TaskAnswer {
        match command.get() {
            // A gamepad's undo button has no other use here.
            Some(Control::Restart | Control::Undo) => self.start(services),
            Some(Control::Hint) => {
                self.hinted_piece = Some(self.pieces());
                // At the first level, the hint shows nothing more.
                self.is_spoiled |= self.level > 0 && self.outcome().is_none();
                return Transition::Stay.into();
            }
            _ if command.get() == Some(&OtherOpener) => {
                let Some(others) = OthersScreen::new(self.others()) else {
                    services.notify_briefly(tr!(openers_no_other));
                    return Transition::Stay.into();
                };
                return Transition::open(others).into();
            }
            _ if command.get() == Some(&Next) => {
                if self.order == Order::MostDue {
                    let id = services.choices.training.openers.next_to_train(services.unix_ms());
                    self.opener =
                        KnownOpener::find(&id, services).unwrap_or_else(|| self.opener.clone());
                }
                self.ask_for_deal(Vec::new(), services);
            }
            _ => {
                let other =
                    command.get().and_then(|BuildInstead(it)| KnownOpener::find(it.id, services));
                let (Some(other), Some(deal)) = (other, &self.deal) else {
                    return Transition::Pass.into();
                };
                self.opener = other;
                self.ask_for_deal(deal.first_bag().into(), services);
            }
        }
        TaskAnswer::BoardReplaced
    }

    fn outcome(&self) -> Option<Outcome> {
        self.trainer.get()?.is_built().then_some(Outcome::Passed)
    }

    fn ended(&mut self, services: &mut Services) {
        self.count_result(!self.is_spoiled, services);
        self.read_level(services);
    }

    fn tick(&mut self, services: &mut Services) {
        if let Some(Answer::OpenerDeal(deal)) = Ticket::take_answer(&mut self.search) {
            self.deal = Some(deal);
            self.start(services);
        }
        self.is_spoiled |= self.trainer.get().is_some_and(|trainer| trainer.misses() > 0);
        if self.is_spoiled {
            self.count_result(false, services);
        }
    }

    fn is_waiting(&self) -> bool {
        self.deal.is_none()
    }
}
