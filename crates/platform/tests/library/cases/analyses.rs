//! Stored analyses.

use fourfall_app::library::FileKind::{Analysis, Replay};
use fourfall_app::library::{GameReply, GameRequest};

use crate::faulty::Fault;
use crate::harness::{Storage, replay_at};

pub(crate) async fn an_analysis_is_found_again_and_a_damaged_one_is_passed_over(
    storage: &impl Storage,
) {
    let keep = GameRequest::KeepAnalysis("a".into(), Default::default());
    assert!(storage.launch().await.ask(keep).await.is_empty());
    let (copy, find) = (storage.launch().await, GameRequest::FindAnalysis("a".into()));
    assert!(matches!(&copy.ask(find.clone()).await[..], [GameReply::Analysed(id, _)] if id == "a"));
    assert_eq!(copy.library.backup().await.unwrap().game_count(), 0);

    let bytes = storage.get(Analysis, "a").await.unwrap();
    storage.put(Analysis, "a", &bytes[1..]).await;
    assert!(copy.ask(find).await.is_empty());
}

pub(crate) async fn the_oldest_analyses_make_room_for_a_new_one(storage: &impl Storage) {
    for number in 100..500 {
        storage.put(Analysis, &number.to_string(), b"").await;
    }
    storage.launch().await.ask(GameRequest::KeepAnalysis("099".into(), Default::default())).await;
    let ids = storage.ids(Analysis).await;
    assert_eq!((ids.len(), &*ids[0], &*ids[1]), (400, "099", "101"));
}

pub(crate) async fn a_full_quota_costs_the_analyses_before_any_game(storage: &impl Storage) {
    for time in 1..=3 {
        storage.put(Replay, &time.to_string(), &replay_at(time)).await;
    }
    storage.put(Analysis, "a", b"").await;
    let copy = storage.launch().await;
    copy.library.survey().await;
    copy.set_fault(Some(Fault::QuotaUntilDelete));
    assert!(copy.ask(GameRequest::Keep("4".into(), replay_at(4))).await.is_empty());
    assert_eq!((storage.ids(Replay).await.len(), storage.ids(Analysis).await.len()), (4, 0));
}
