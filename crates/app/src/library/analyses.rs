//! Finished analyses. Each can be made again, so one that cannot be written or read is passed over.

use fourfall_coach::Analysis;

use super::files::{FileKind, GameFile};
use super::requests::GameReply;
use super::state::Library;
use super::store::Store;
use crate::records::GameId;

const MOST_FILES: usize = 400;

impl<S: Store> Library<S> {
    /// An id starts with its game's time, so those of the oldest games make room for it.
    pub(super) async fn keep_analysis(&self, id: GameId, analysis: &Analysis) {
        let Some(bytes) = analysis.to_bytes() else { return };
        let Ok(mut others) = self.store.list(FileKind::Analysis).await else { return };
        others.sort_unstable();
        others.truncate((others.len() + 1).saturating_sub(MOST_FILES));
        let _ = self.store.delete(FileKind::Analysis, &others).await;
        let file = GameFile { kind: FileKind::Analysis, id, bytes: &bytes };
        let _ = self.store.add_games(&[file]).await;
    }

    pub(super) async fn send_analysis(&self, id: GameId) {
        if let Ok(Some(bytes)) = self.store.read(FileKind::Analysis, &id).await
            && let Some(analysis) = Analysis::from_bytes(&bytes)
        {
            self.reply(GameReply::Analysed(id, analysis));
        }
    }
}
