//! The openers, each with how well it is known, its first picture and its share of bags.

use fourfall_coach::{BookOpener, Share};
use fourfall_search::{Answer, Job};
use fourfall_words::tr;

use super::add::{Added, ask_for_fumen, ask_for_name};
use super::known::{KnownOpener, name_of};
use super::picture::Picture;
use super::trainer::{self, Order};
use crate::clock::DAY;
use crate::command::{Command, CommandType};
use crate::input::Nav;
use crate::screen::{Description, Event, Help, KeyPress, Loss, Screen, Transition};
use crate::screens::parts::plain_list::{key_in_list, list_hints};
use crate::screens::parts::screen_help;
use crate::screens::question::Question;
use crate::services::{Services, Ticket};
use crate::settings::{Mastery, OpenerId};
use crate::view::{FocusRow, ListRow, ListView, RowValue, ScreenView};

/// A row of the list. As a command, it opens that row.
#[derive(Clone, Debug, PartialEq)]
enum Row {
    Due,
    Opener(OpenerId),
    Add,
    /// It stands under the opener of the player's own that has the focus.
    AskToDelete(OpenerId),
}

impl CommandType for Row {}

#[derive(Debug, PartialEq)]
struct Delete(OpenerId);

impl CommandType for Delete {}

pub(crate) struct OpenerListScreen {
    focused: Row,
    /// The one in the picture.
    shown: Option<KnownOpener>,
    picture: Picture,
    search: Option<Ticket>,
    share: Option<Share>,
}

impl OpenerListScreen {
    pub(crate) fn new(services: &mut Services) -> Self {
        let mut screen = Self {
            focused: Row::Due,
            shown: None,
            picture: Picture::of(None),
            search: None,
            share: None,
        };
        screen.focus(Row::Due, services);
        screen
    }

    fn focus(&mut self, row: Row, services: &mut Services) {
        let id = match &row {
            Row::Opener(id) | Row::AskToDelete(id) => id.clone(),
            Row::Due | Row::Add => {
                services.choices.training.openers.next_to_train(services.unix_ms())
            }
        };
        self.focused = row;
        self.shown = KnownOpener::find(&id, services);
        self.picture = Picture::of(self.shown.as_ref().map(|it| &it.opener));
        self.share = None;
        self.search =
            self.shown.as_ref().map(|it| services.searches.start(Job::Share(it.opener.clone())));
    }

    fn row_kinds(&self, services: &Services) -> Vec<Row> {
        let mut own: Vec<_> = services.choices.training.openers.own.iter().collect();
        tiny_sort::stable::sort_by_key(&mut own, |(_, it)| it.name.to_lowercase());
        let mut rows = vec![Row::Due];
        for (id, _) in own {
            rows.push(Row::Opener(id.clone()));
            if matches!(&self.focused, Row::Opener(it) | Row::AskToDelete(it) if it == id) {
                rows.push(Row::AskToDelete(id.clone()));
            }
        }
        rows.extend(BookOpener::ALL.iter().map(|it| Row::Opener(it.id.into())));
        rows.push(Row::Add);
        rows
    }

    fn rows(&self, services: &Services) -> Vec<ListRow> {
        let (openers, now) = (&services.choices.training.openers, services.unix_ms());
        let view = |row: Row| {
            let (label, value) = match &row {
                Row::Due => match openers.count_due(now) {
                    0 => (tr!(openers_learn).into(), RowValue::Accented(tr!(hint_play).into())),
                    count => (
                        tr!(openers_review).into(),
                        RowValue::Accented(tr!(card_openers_due, count = count)),
                    ),
                },
                Row::Opener(id) => (name_of(id, services), standing(openers.mastery(id), now)),
                Row::Add => (tr!(openers_add).into(), RowValue::Accented(tr!(hint_add).into())),
                Row::AskToDelete(id) => (
                    tr!(openers_delete, name = name_of(id, services)),
                    RowValue::Plain(tr!(hint_remove).into()),
                ),
            };
            ListRow { label, value, focused: row == self.focused, command: row.command() }
        };
        self.row_kinds(services).into_iter().map(view).collect()
    }

    fn about(&self) -> String {
        let percent = |bags| (100 * bags + Share::BAGS / 2) / Share::BAGS;
        match (&self.focused, &self.shown, self.share) {
            (Row::Add, ..) => tr!(openers_add_text).into(),
            (_, None, _) => tr!(openers_damaged).into(),
            (Row::Due, Some(next), _) => tr!(openers_review_about, name = &next.name),
            (_, Some(_), Some(Share { either_side: 0, .. })) => tr!(openers_no_bag).into(),
            (_, Some(shown), None) => shown.about.into(),
            (_, Some(shown), Some(share)) => {
                tr!(
                    openers_about,
                    about = shown.about,
                    one_side = percent(share.one_side),
                    either = percent(share.either_side)
                )
            }
        }
    }

    fn open(&mut self, row: &Row, services: &mut Services) -> Transition {
        self.focus(row.clone(), services);
        match (row, self.shown.clone()) {
            (Row::Add, _) => Transition::open(ask_for_fumen()),
            (Row::AskToDelete(id), _) => {
                let text = tr!(openers_delete_text, name = name_of(id, services));
                Transition::open(Question::new(
                    tr!(openers_delete_question),
                    &text,
                    Delete(id.clone()),
                ))
            }
            (Row::Due, Some(opener)) => {
                Transition::open(trainer::new(opener, Order::MostDue, services))
            }
            (_, Some(opener)) => Transition::open(trainer::new(opener, Order::Same, services)),
            (_, None) => Transition::Stay,
        }
    }
}

fn standing(mastery: Option<Mastery>, now: u64) -> RowValue {
    let Some(mastery) = mastery else { return RowValue::Plain(tr!(openers_new).into()) };
    let (level, top) = (mastery.level, Mastery::TOP);
    match mastery.due_at().saturating_sub(now) {
        0 => RowValue::Accented(tr!(openers_due, level = level, top = top)),
        wait if wait < DAY / 2 => RowValue::Plain(tr!(openers_level, level = level, top = top)),
        wait => RowValue::Plain(tr!(
            openers_in_days,
            level = level,
            top = top,
            days = wait.div_ceil(DAY)
        )),
    }
}

impl Screen for OpenerListScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        Description::Screen(ScreenView::List(ListView {
            help: self.about(),
            well: Some(self.picture.well(self.focused.clone().command(), &services.settings)),
            hints: list_hints(),
            ..ListView::new(tr!(card_openers), self.rows(services))
        }))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        match (&self.focused, press.nav()) {
            (Row::Opener(id), Some(Nav::Erase)) if BookOpener::named(id).is_none() => {
                Some(Row::AskToDelete(id.clone()).command())
            }
            _ => key_in_list(press, &self.rows(services)),
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(row) = command.get::<Row>() {
            return self.open(row, services);
        }
        let row = if let Some(&FocusRow(index)) = command.get() {
            self.row_kinds(services).into_iter().nth(index).unwrap_or(Row::Add)
        } else if let Some(Added(id)) = command.get() {
            Row::Opener(id.clone())
        } else if let Some(Delete(id)) = command.get() {
            services.choices.training.openers.remove_own(id);
            services.store_choices();
            Row::Due
        } else {
            return Transition::Pass;
        };
        self.focus(row, services);
        Transition::Stay
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        Some(screen_help(
            tr!(card_openers),
            tr!(card_openers_about),
            Vec::new(),
            list_hints(),
            services,
        ))
    }

    fn tick(&mut self, _: &mut Services) -> Transition {
        if let Some(Answer::Share(share)) = Ticket::take_answer(&mut self.search) {
            self.share = Some(share);
        }
        Transition::Stay
    }

    /// Training may have changed which opener is due.
    fn shown(&mut self, services: &mut Services) {
        if self.focused == Row::Due {
            self.focus(Row::Due, services);
        }
    }

    fn on_event(&mut self, event: &Event<'_>, services: &mut Services) -> Transition {
        let Event::Pasted(text) = event else { return Transition::Stay };
        match ask_for_name(text.trim(), services) {
            Ok(prompt) => Transition::open(prompt),
            Err(why) => {
                services.notify(why);
                Transition::Stay
            }
        }
    }
}
