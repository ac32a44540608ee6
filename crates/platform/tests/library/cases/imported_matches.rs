//! Another game's matches.

use std::sync::Arc;

use fourfall_app::library::FileKind::{Damaged, Import};
use fourfall_app::library::{GameReply, GameRequest, imported_match};

use crate::harness::Storage;

const MATCH: &[u8] = include_bytes!("../../../../../tests/cases/match.ttrm");

pub(crate) async fn an_imported_match_is_kept_once_backed_up_and_deleted(storage: &impl Storage) {
    let imported = Arc::new(imported_match(MATCH).unwrap());
    let copy = storage.launch().await;
    for expected in [true, false] {
        let replies = copy.ask(GameRequest::KeepMatch(imported.clone())).await;
        let [GameReply::MatchKept { is_new }, GameReply::Matches(all)] = &replies[..] else {
            panic!("{replies:?}");
        };
        assert_eq!((*is_new, all), (expected, &vec![imported.summary()]));
    }
    assert!(copy.library.survey().await.finished.is_empty());

    let backup = copy.library.backup().await.unwrap();
    copy.ask(GameRequest::DeleteMatch(imported.id())).await;
    assert!(storage.ids(Import).await.is_empty());
    assert_eq!(copy.library.import_games(&backup).await.unwrap().imported, 1);
    let replies = storage.launch().await.ask(GameRequest::WatchMatch(imported.id())).await;
    assert!(matches!(&replies[..], [GameReply::OpenedMatch(again)] if *again == imported));
}

pub(crate) async fn a_damaged_imported_match_is_set_aside(storage: &impl Storage) {
    let bytes = imported_match(MATCH).unwrap().to_bytes();
    storage.put(Import, "a", &bytes[..bytes.len() - 1]).await;
    let replies = storage.launch().await.ask(GameRequest::ListMatches).await;
    assert!(
        matches!(&replies[..], [GameReply::Notice(_), GameReply::Matches(all)] if all.is_empty())
    );
    assert_eq!(storage.ids(Damaged).await, ["a.ffi"]);
}

pub(crate) async fn a_good_copy_of_a_match_takes_the_place_of_a_bad_one(storage: &impl Storage) {
    let good = imported_match(MATCH).unwrap();
    let mut bad = good.clone();
    bad.rounds[0].sides[0].stated.pieces += 1;
    let copy = storage.launch().await;
    for (imported, is_kept) in [(&bad, true), (&good, true), (&bad, false)] {
        assert_eq!(copy.library.keep_match(imported).await.unwrap(), is_kept);
    }
    assert_eq!(storage.ids(Import).await.len(), 1);
    let replies = copy.ask(GameRequest::WatchMatch(good.id())).await;
    assert!(matches!(&replies[..], [GameReply::OpenedMatch(kept)] if **kept == good));
}
