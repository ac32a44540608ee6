//! Which of a backup's games are new. A game is known by its start and its inputs, never by its name.

use std::collections::BTreeMap;

use fourfall_engine::Replay;

use super::backup::Backup;
use super::files::{FileKind, GameFile};
use super::import_summary::ImportSummary;
use crate::records::SavedGame;

/// The games of a backup that nothing seen so far has made needless.
pub(super) struct NewGames<'a> {
    /// By their bytes. They are not kept decoded, which would double the backup's memory.
    replays: BTreeMap<&'a [u8], GameFile<'a>>,
    /// By the date of their start, which few share.
    journals: BTreeMap<u64, Vec<(GameFile<'a>, Replay)>>,
    readable: usize,
    unreadable: usize,
}

/// The game in a file. A damaged journal is imported as it is, for the survey to set aside.
pub(super) fn readable_game(file: &GameFile<'_>) -> Option<Replay> {
    match file.kind.game_in(file.bytes) {
        None if file.kind == FileKind::Journal => Some(SavedGame::salvage(file.bytes)?.replay()),
        game => game,
    }
}

impl<'a> NewGames<'a> {
    /// Of a game that the backup holds more than once, only the latest state is taken.
    pub(super) fn of(backup: &'a Backup) -> Self {
        let mut new = Self {
            replays: BTreeMap::new(),
            journals: BTreeMap::new(),
            readable: 0,
            unreadable: 0,
        };
        let mut files = backup.files_of(&[FileKind::Replay, FileKind::Journal]);
        // A journal must be listed before the replay that continues it is seen.
        tiny_sort::stable::sort_by_key(&mut files, |file| file.kind == FileKind::Replay);
        for file in files {
            let Some(game) = readable_game(&file) else {
                new.unreadable += 1;
                continue;
            };
            new.readable += 1;
            new.leave_out_journals_within(&game);
            if file.kind == FileKind::Replay {
                new.replays.entry(file.bytes).or_insert(file);
            } else {
                let others = new.journals.entry(game.start().unix_ms).or_default();
                if !others.iter().any(|(_, other)| other.continues(&game)) {
                    others.push((file, game));
                }
            }
        }
        new
    }

    /// Leaves out this replay, and any earlier state of its game.
    pub(super) fn leave_out_replay(&mut self, bytes: &[u8]) {
        self.replays.remove(bytes);
        if !self.journals.is_empty()
            && let Ok(game) = Replay::from_bytes(bytes)
        {
            self.leave_out_journals_within(&game);
        }
    }

    /// Leaves out the journals that hold this game, or an earlier state of it.
    pub(super) fn leave_out_journals_within(&mut self, game: &Replay) {
        if let Some(journals) = self.journals.get_mut(&game.start().unix_ms) {
            journals.retain(|(_, journal)| !game.continues(journal));
        }
    }

    pub(super) fn finish(self) -> (Vec<GameFile<'a>>, ImportSummary) {
        let journals = self.journals.into_values().flatten().map(|(file, _)| file);
        let files: Vec<_> = self.replays.into_values().chain(journals).collect();
        let summary = ImportSummary {
            imported: files.len(),
            already_here: self.readable - files.len(),
            unreadable: self.unreadable,
            ..ImportSummary::default()
        };
        (files, summary)
    }
}
