//! A server's leaderboards.

use std::time::Duration;

use fourfall_engine::{Mode, Ranking};
use fourfall_protocol::api::Entry;
use fourfall_protocol::{Board, Call, Name};

use super::Browse;
use super::records::Pager;
use crate::RecordsView;
use crate::input::step_round;
use crate::records::Category;
use crate::text::{ago, exact_time, number};

#[derive(Default)]
pub(crate) struct BoardsScreen {
    /// A place among [`boards`].
    index: usize,
    pub(crate) pager: Pager,
    /// There is none while the server is being asked.
    pub(crate) entries: Option<Result<Vec<Entry>, String>>,
}

fn boards() -> Vec<Board> {
    let of_mode = |&mode: &Mode| {
        let goals = mode.goals().iter().copied().map(Some);
        let only = mode.goals().is_empty().then_some(None);
        goals.chain(only).map(move |goal| Board::Mode { mode, goal })
    };
    [Board::Daily { day: None }].into_iter().chain(Mode::ALL.iter().flat_map(of_mode)).collect()
}

fn result(entry: &Entry, ranking: Ranking) -> String {
    let time = exact_time(Duration::from_millis(entry.time_ms));
    match (ranking, &entry.grade) {
        (Ranking::Time, _) => time,
        (Ranking::Lines, _) => format!("{} lines", number(entry.lines)),
        (_, Some(grade)) => format!("{grade} in {time}"),
        _ => number(entry.score),
    }
}

impl BoardsScreen {
    pub(crate) fn call(&self) -> Call {
        Call::List { board: boards().swap_remove(self.index), bests: !self.pager.history }
    }

    fn list(&self) -> &[Entry] {
        self.entries.as_ref().and_then(|entries| entries.as_deref().ok()).unwrap_or_default()
    }

    pub(crate) fn focused(&self) -> Option<&Entry> {
        self.list().get(self.pager.row)
    }

    /// Another board or tab has to be asked for again.
    pub(crate) fn browse(&mut self, browse: Browse) {
        if let Browse::Category(way) = browse {
            self.index = step_round(self.index, way, boards().len());
        }
        self.pager.browse(browse, self.list().len());
        self.entries.take_if(|_| !matches!(browse, Browse::Row(_)));
    }

    /// `daily` is the mode of today's game, once that is known.
    pub(crate) fn view(
        &self,
        own: Option<&Name>,
        daily: Option<Mode>,
        unix_ms: u64,
    ) -> RecordsView {
        let (title, mode) = match boards().swap_remove(self.index) {
            Board::Mode { mode, goal } => {
                (Category { mode, option: goal, custom: false }.title(), Some(mode))
            }
            Board::Daily { .. } => ("Daily game".into(), daily),
        };
        let row = |index: usize| {
            let entry = &self.list()[index];
            let result = result(entry, mode.map_or(Ranking::Score, Mode::ranking));
            (
                format!("{}. {}", index + 1, entry.name),
                result,
                ago(entry.posted_unix_ms, unix_ms),
                own == Some(&entry.name),
            )
        };
        let blank = match &self.entries {
            None => "Asking the server...".into(),
            Some(Ok(_)) => "Nobody is on this board yet.".into(),
            Some(Err(why)) => why.clone(),
        };
        let words = ["Leaderboards", &title, "Players", "Games"];
        RecordsView { blank, ..self.pager.view(words, self.list().len(), row, Vec::new()) }
    }
}
