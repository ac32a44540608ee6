//! Opening another game's matches, one or many.

use std::sync::Arc;

use fourfall_import::ImportedMatch;

use super::state::App;
use crate::library::GameRequest;
use crate::screens::{ImportsScreen, MatchScreen, RoundScreen, WhoDialog};

/// Where in a match to begin.
#[derive(Clone, Copy, Debug, Default)]
pub struct MatchPlace<'a> {
    /// From 0. With none, the first round that can be played.
    pub round: Option<usize>,
    /// Who is shown first. With none, the player's own side.
    pub player: Option<&'a str>,
}

impl App {
    /// Keeps a match from a file, and shows it. Several that come together are shown as a list.
    pub fn import_match(&mut self, imported: &Arc<ImportedMatch>, place: MatchPlace<'_>) {
        self.services.ask_library(GameRequest::KeepMatch(imported.clone()));
        self.close_viewers();
        let rounds = MatchScreen::new(imported.clone());
        let problem = rounds.problem();
        if self.services.imports.batch(self.services.now).add_picked() == 1 {
            self.stack.push(Box::new(rounds));
            self.open_round(imported, place);
        } else if !self.services.imports.is_list_open {
            self.stack.push(Box::new(ImportsScreen::new(&mut self.services)));
        }
        if let Some(problem) = problem {
            let text = self.services.imports.batch(self.services.now).add_problem(problem);
            self.services.notify(text);
        }
        if place.player.is_none() {
            self.ask_who_once(imported);
        }
        self.settle();
    }

    pub(super) fn show_kept_match(&mut self, imported: &Arc<ImportedMatch>) {
        self.close_viewers();
        self.stack.push(Box::new(MatchScreen::new(imported.clone())));
        self.ask_who_once(imported);
    }

    fn open_round(&mut self, imported: &Arc<ImportedMatch>, place: MatchPlace<'_>) {
        let mut rounds = place.round.unwrap_or(0)..imported.rounds.len();
        let open = |round| RoundScreen::new(imported, round, place.player, &mut self.services).ok();
        if let Some(screen) = rounds.find_map(open) {
            self.stack.push(Box::new(screen));
        }
    }

    fn ask_who_once(&mut self, imported: &ImportedMatch) {
        if self.services.choices.imported_name.is_none() && imported.names() != [""; 2] {
            self.stack.push(Box::new(WhoDialog::new(imported.names())));
        }
    }
}
