//! The records screen: best games and history, of all games or of one category.

use std::time::Duration;

use crate::command::Do;
use crate::input::{Nav, step_round};
use crate::records::{Category, Records};
use crate::text::{number, whole_seconds};
use crate::{Button, Command, Dial, Hint, Key, KeyEvent, Plot, Readout, Record};

/// A list of games: the player's own, or a leaderboard.
pub struct RecordsView {
    pub title: String,
    pub category: Dial,
    pub tabs: Vec<Button>,
    /// At most [`RecordsView::PAGE`].
    pub rows: Vec<RecordRow>,
    /// Why there are none.
    pub blank: String,
    pub page: Dial,
    pub totals: Vec<Readout>,
    pub plot: Option<Plot>,
    /// For the focused row, and then the way back.
    pub buttons: Vec<Button>,
    pub hints: Vec<Hint>,
}

impl RecordsView {
    pub const PAGE: usize = 10;
}

pub struct RecordRow {
    /// Its rank, or its category.
    pub name: String,
    pub result: String,
    pub when: String,
    pub is_best: bool,
    pub focused: bool,
    /// Focuses it or, if it has the focus, watches it.
    pub command: Command,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Browse {
    Category(i8),
    History(bool),
    Row(usize),
}

#[derive(Debug, Default)]
pub(crate) struct RecordsScreen {
    category: Option<Category>,
    pub(crate) pager: Pager,
}

/// A place in a list that has two tabs.
#[derive(Debug, Default)]
pub(crate) struct Pager {
    pub(super) history: bool,
    pub(super) row: usize,
}

impl RecordsScreen {
    fn list<'a>(&self, records: &'a Records) -> Vec<&'a Record> {
        if self.pager.history {
            records.history(self.category).rev().collect()
        } else {
            records.ranking(self.category)
        }
    }

    pub(crate) fn focused<'a>(&self, records: &'a Records) -> Option<&'a Record> {
        let list = self.list(records);
        list.get(self.pager.row).or(list.last()).copied()
    }

    pub(crate) fn browse(&mut self, browse: Browse, records: &Records) {
        if let Browse::Category(way) = browse {
            let all: Vec<_> =
                [None].into_iter().chain(records.categories().into_iter().map(Some)).collect();
            let index = all.iter().position(|&category| category == self.category).unwrap_or(0);
            self.category = all[step_round(index, way, all.len())];
        }
        self.pager.browse(browse, self.list(records).len());
    }

    pub(crate) fn view(&self, records: &Records, unix_ms: u64, can_post: bool) -> RecordsView {
        let list = self.list(records);
        let row = |index: usize| {
            let record = list[index];
            let name = match (self.category, self.pager.history) {
                (Some(_), false) => format!("#{}", index + 1),
                (_, true) => record.title(),
                _ => record.category.title(),
            };
            (
                name,
                record.result(),
                record.age(unix_ms),
                records.best(record.category) == Some(record),
            )
        };
        let buttons = [
            Some(("Export", "E", Do::Export)),
            can_post.then_some(("Post", "P", Do::Post)),
            Some(("Delete", "Del", Do::AskDelete)),
        ];
        let plotted = self.category.or(self.focused(records).map(|record| record.category));
        let ranked: Vec<_> = records
            .history(plotted)
            .filter(|record| plotted.is_some() && record.is_ranked())
            .collect();
        let category = self.category.map_or("All games".into(), |category| category.title());
        RecordsView {
            totals: totals(&records.history(self.category).collect::<Vec<_>>()),
            plot: Plot::of_progress(&ranked, unix_ms),
            blank: match records.history(self.category).next() {
                Some(_) => "None of these games is ranked. They are under History.".into(),
                None => "Games that you finish will be here.".into(),
            },
            ..self.pager.view(
                ["Records", &category, "Best", "History"],
                list.len(),
                row,
                buttons.into_iter().flatten().collect(),
            )
        }
    }
}

impl Pager {
    pub(super) fn browse(&mut self, browse: Browse, rows: usize) {
        match browse {
            Browse::Category(_) => self.row = 0,
            Browse::History(history) => (self.history, self.row) = (history, 0),
            Browse::Row(row) => self.row = row.min(rows.saturating_sub(1)),
        }
    }

    pub(crate) fn command_for(&self, event: &KeyEvent) -> Option<Do> {
        let by = |rows: isize| Browse::Row(self.row.saturating_add_signed(rows));
        Some(Do::Browse(match (event.nav(), event.typed()) {
            (Some(Nav::Back), _) => return Some(Do::Close),
            (Some(Nav::Accept), _) => return Some(Do::Watch),
            (Some(Nav::Erase), _) => return Some(Do::AskDelete),
            (_, Some('e')) => return Some(Do::Export),
            (_, Some('p')) => return Some(Do::Post),
            (Some(nav @ (Nav::Up | Nav::Down)), _) => by(nav.step().into()),
            (Some(nav), _)
                if matches!(nav, Nav::Less | Nav::More)
                    || matches!(event.key, Key::PageUp | Key::PageDown) =>
            {
                by(isize::from(nav.step()) * RecordsView::PAGE as isize)
            }
            (Some(nav @ (Nav::Left | Nav::Right)), _) => Browse::Category(nav.step()),
            (Some(_), _) => Browse::History(!self.history),
            (None, _) => return None,
        }))
    }

    /// `row` gives a row's name, result and date, and whether it stands out. `buttons` go between
    /// those that watch a row and go back.
    pub(super) fn view(
        &self,
        [title, category, first_tab, second_tab]: [&str; 4],
        count: usize,
        row: impl Fn(usize) -> (String, String, String, bool),
        buttons: Vec<(&str, &str, Do)>,
    ) -> RecordsView {
        const PAGE: usize = RecordsView::PAGE;
        let focus = self.row.min(count.saturating_sub(1));
        let (page, pages) = (focus / PAGE, count.div_ceil(PAGE).max(1));
        let browse = |browse| Command(Do::Browse(browse));
        let row = |index| {
            let (name, result, when, is_best) = row(index);
            let command =
                if index == focus { Command(Do::Watch) } else { browse(Browse::Row(index)) };
            RecordRow { name, result, when, is_best, focused: index == focus, command }
        };
        let tab = |(label, history)| Button {
            lit: history == self.history,
            ..Button::new(label, Do::Browse(Browse::History(history)))
        };
        let buttons =
            [("Watch", "Enter", Do::Watch)].into_iter().chain(buttons).filter(|_| count > 0);
        let buttons = buttons
            .chain([("Back", "Esc", Do::Close)])
            .map(|(label, key, command)| Button::new(label, command).keyed(Some(key.into())));
        let tabs = format!("{first_tab} or {second_tab}").to_lowercase();
        RecordsView {
            title: title.into(),
            category: Dial {
                label: "Games of".into(),
                value: category.into(),
                less: Some(browse(Browse::Category(-1))),
                more: Some(browse(Browse::Category(1))),
            },
            tabs: [(first_tab, false), (second_tab, true)].map(tab).into(),
            rows: (page * PAGE..count).take(PAGE).map(row).collect(),
            blank: String::new(),
            page: Dial {
                label: "Page".into(),
                value: format!("{} of {pages}", page + 1),
                less: page.checked_sub(1).map(|page| browse(Browse::Row(page * PAGE))),
                more: (page + 1 < pages).then(|| browse(Browse::Row((page + 1) * PAGE))),
            },
            totals: Vec::new(),
            plot: None,
            buttons: Button::focus(buttons.collect(), 0),
            hints: [("↑ ↓", "choose"), ("← →", "mode"), ("Tab", &tabs), ("+ −", "page")]
                .map(|(keys, label)| Hint::new(keys, label))
                .into(),
        }
    }
}

fn totals(games: &[&Record]) -> Vec<Readout> {
    let sum = |part: fn(&Record) -> u64| games.iter().map(|game| part(game)).sum::<u64>();
    let totals = [
        ("Games", number(games.len() as i64)),
        ("Played", whole_seconds(Duration::from_millis(sum(|game| game.outcome.time_ms)))),
        ("Pieces", number(sum(|game| game.outcome.pieces.into()) as i64)),
        ("Lines", number(sum(|game| game.outcome.lines.into()) as i64)),
        ("Quads", number(sum(|game| game.outcome.quads.into()) as i64)),
    ];
    totals.map(|(label, value)| Readout { label, value, note: None, bar: None }).into()
}
