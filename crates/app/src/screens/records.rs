//! The records screen: best games and history, of all games or of one category.

use std::time::Duration;

use crate::command::Do;
use crate::input::{Nav, step_round};
use crate::records::{Category, Records};
use crate::text::{ago, number, whole_seconds};
use crate::{Button, Command, Dial, Hint, Key, KeyEvent, Plot, Readout, Record};

pub struct RecordsView {
    pub category: Dial,
    pub tabs: Vec<Button>,
    /// At most [`RecordsView::PAGE`]. With none, there is no game to list.
    pub rows: Vec<RecordRow>,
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
    history: bool,
    row: usize,
}

impl RecordsScreen {
    fn list<'a>(&self, records: &'a Records) -> Vec<&'a Record> {
        if self.history {
            records.history(self.category).rev().collect()
        } else {
            records.ranking(self.category)
        }
    }

    pub(crate) fn focused<'a>(&self, records: &'a Records) -> Option<&'a Record> {
        let list = self.list(records);
        list.get(self.row).or(list.last()).copied()
    }

    pub(crate) fn browse(&mut self, browse: Browse, records: &Records) {
        match browse {
            Browse::Category(way) => {
                let all: Vec<_> =
                    [None].into_iter().chain(records.categories().into_iter().map(Some)).collect();
                let index = all.iter().position(|&category| category == self.category).unwrap_or(0);
                (self.category, self.row) = (all[step_round(index, way, all.len())], 0);
            }
            Browse::History(history) => (self.history, self.row) = (history, 0),
            Browse::Row(row) => self.row = row.min(self.list(records).len().saturating_sub(1)),
        }
    }

    pub(crate) fn command_for(&self, event: &KeyEvent) -> Option<Do> {
        let by = |rows: isize| Browse::Row(self.row.saturating_add_signed(rows));
        Some(Do::Browse(match (event.nav(), event.typed()) {
            (Some(Nav::Back), _) => return Some(Do::Close),
            (Some(Nav::Accept), _) => return Some(Do::Watch),
            (Some(Nav::Erase), _) => return Some(Do::AskDelete),
            (_, Some('e')) => return Some(Do::Export),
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

    pub(crate) fn view(&self, records: &Records, unix_ms: u64) -> RecordsView {
        const PAGE: usize = RecordsView::PAGE;
        let list = self.list(records);
        let focus = self.row.min(list.len().saturating_sub(1));
        let (page, pages) = (focus / PAGE, list.len().div_ceil(PAGE).max(1));
        let browse = |browse| Command(Do::Browse(browse));
        let row = |(index, record): (usize, &&Record)| RecordRow {
            name: match (self.category, self.history) {
                (Some(_), false) => format!("#{}", index + 1),
                (_, true) if record.origin == fourfall_engine::Origin::SetUp => {
                    record.category.title() + ", set up"
                }
                _ => record.category.title(),
            },
            result: record.result(),
            when: ago(record.unix_ms, unix_ms),
            is_best: records.best(record.category) == Some(*record),
            focused: index == focus,
            command: if index == focus { Command(Do::Watch) } else { browse(Browse::Row(index)) },
        };
        let tab = |(label, history)| Button {
            lit: history == self.history,
            ..Button::new(label, Do::Browse(Browse::History(history)))
        };
        let buttons = [
            ("Watch", "Enter", Do::Watch),
            ("Export", "E", Do::Export),
            ("Delete", "Del", Do::AskDelete),
            ("Back", "Esc", Do::Close),
        ];
        let buttons = buttons.into_iter().skip(if list.is_empty() { 3 } else { 0 });
        let plotted = self.category.or(list.get(focus).map(|record| record.category));
        let ranked: Vec<_> = records
            .history(plotted)
            .filter(|record| plotted.is_some() && record.is_ranked())
            .collect();
        RecordsView {
            category: Dial {
                label: "Games of".into(),
                value: self.category.map_or("All games".into(), |category| category.title()),
                less: Some(browse(Browse::Category(-1))),
                more: Some(browse(Browse::Category(1))),
            },
            tabs: [("Best", false), ("History", true)].map(tab).into(),
            rows: list.iter().enumerate().skip(page * PAGE).take(PAGE).map(row).collect(),
            page: Dial {
                label: "Page".into(),
                value: format!("{} of {pages}", page + 1),
                less: page.checked_sub(1).map(|page| browse(Browse::Row(page * PAGE))),
                more: (page + 1 < pages).then(|| browse(Browse::Row((page + 1) * PAGE))),
            },
            totals: totals(&records.history(self.category).collect::<Vec<_>>()),
            plot: Plot::of_progress(&ranked, unix_ms),
            buttons: Button::focus(
                buttons
                    .map(|(label, key, command)| {
                        Button::new(label, command).keyed(Some(key.into()))
                    })
                    .collect(),
                0,
            ),
            hints: [
                ("↑ ↓", "choose"),
                ("← →", "mode"),
                ("Tab", "best or history"),
                ("+ −", "page"),
            ]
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
