//! Passes each of the app's requests to the code that serves it.

use super::notice::{Notice, Operation};
use super::requests::{GameReply, GameRequest};
use super::state::Library;
use super::store::Store;

impl<S: Store> Library<S> {
    pub async fn serve(&self, request: GameRequest) {
        let report = |operation, outcome| {
            if let Err(cause) = outcome {
                self.notify(Notice::Failed(operation, cause));
            }
        };
        match request {
            GameRequest::Begin(id, bytes) => self.begin(id, bytes).await,
            GameRequest::Append(id, bytes) => self.append(id, &bytes).await,
            GameRequest::Release(id) => self.release(id).await,
            GameRequest::Discard(id) => report(Operation::Discard, self.discard(id).await),
            GameRequest::Claim(id) => self.claim(id).await,
            GameRequest::Keep(id, bytes) => self.keep(id, bytes).await,
            GameRequest::Watch(id) => self.watch(&id).await,
            GameRequest::Measure(id) => self.measure(id).await,
            GameRequest::Read(id) => self.send_replay(id).await,
            GameRequest::Delete(id) => report(Operation::Delete, self.delete_replay(id).await),
            GameRequest::Export(id, bytes) => {
                report(Operation::Export, self.export_replay(&id, bytes).await);
            }
            GameRequest::ExportSheet(name, text) => {
                report(Operation::Export, self.export_sheet(&name, &text));
            }
            GameRequest::ExportPicture { name, suffix, bytes } => {
                report(Operation::Export, self.export(&name, suffix, &bytes));
            }
            GameRequest::BackUp(name) => report(Operation::BackUp, self.export_backup(&name).await),
            GameRequest::Import(backup) => report(Operation::Import, self.import(&backup).await),
            GameRequest::KeepMatch(imported) => {
                let kept = self.keep_match(&imported).await;
                report(
                    Operation::Import,
                    kept.map(|is_new| self.reply(GameReply::MatchKept { is_new })),
                );
                self.send_matches().await;
            }
            GameRequest::ListMatches => self.send_matches().await,
            GameRequest::WatchMatch(id) => self.watch_match(&id).await,
            GameRequest::DeleteMatch(id) => {
                report(Operation::Delete, self.delete_match(id).await);
                self.send_matches().await;
            }
            GameRequest::KeepAnalysis(id, analysis) => self.keep_analysis(id, &analysis).await,
            GameRequest::FindAnalysis(id) => self.send_analysis(id).await,
            GameRequest::SaveAgain => self.save_again().await,
            // These files lie outside the store. The host reads them, and calls `open_file`.
            GameRequest::Open(_) | GameRequest::Choose | GameRequest::ChooseMatches => {}
        }
        self.report_unsaved();
    }
}
