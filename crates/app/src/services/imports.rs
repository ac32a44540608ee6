//! The imported matches that are kept, and the files that are arriving just now.

use fourfall_import::Summary;
use fourfall_words::tr;

use crate::clock::Ms;

/// Files that are dropped together arrive one by one, with less than this between them.
const LONGEST_GAP: Ms = 1_500;

#[derive(Default)]
pub(crate) struct Imports {
    /// The newest first. It is read only once a screen asks for it.
    pub(crate) matches: Vec<Summary>,
    pub(crate) is_list_open: bool,
    pub(super) has_been_listed: bool,
    /// The round that a viewer last opened, until the match's list has moved its focus there.
    pub(crate) watched_round: Option<usize>,
    batch: Batch,
}

/// Files that arrive together.
#[derive(Default)]
pub(crate) struct Batch {
    open_until: Ms,
    picked: usize,
    imported: usize,
    already_here: usize,
    /// The first, which must not be lost under the news of the other files.
    problem: Option<String>,
}

impl Imports {
    pub(crate) fn batch(&mut self, now: Ms) -> &mut Batch {
        if now >= self.batch.open_until {
            self.batch = Batch::default();
        }
        self.batch.open_until = now + LONGEST_GAP;
        &mut self.batch
    }
}

impl Batch {
    /// Returns how many matches have now arrived.
    pub(crate) fn add_picked(&mut self) -> usize {
        self.picked += 1;
        self.picked
    }

    /// Returns the notice to show.
    pub(crate) fn add_kept(&mut self, is_new: bool) -> String {
        self.imported += usize::from(is_new);
        self.already_here += usize::from(!is_new);
        self.text()
    }

    /// Returns the notice to show.
    pub(crate) fn add_problem(&mut self, text: String) -> String {
        // A file that is tried on its own, just after another bad one, gets its own message.
        if self.picked == 0 || self.problem.is_none() {
            self.problem = Some(text);
        }
        self.text()
    }

    fn text(&self) -> String {
        let news = match (self.imported, self.already_here) {
            (0, 0) => return self.problem.clone().unwrap_or_default(),
            (0, known) => tr!(imports_known, count = known),
            (count, 0) => tr!(imports_kept, count = count),
            (count, known) => tr!(
                library_statements,
                first = tr!(imports_kept, count = count),
                second = tr!(library_import_known, count = known)
            ),
        };
        match &self.problem {
            Some(problem) => tr!(library_sentences, first = news, second = problem),
            None => news,
        }
    }
}
