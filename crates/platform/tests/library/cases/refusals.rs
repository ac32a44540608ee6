//! Writes that fail, and the later tries.

use std::sync::Arc;

use fourfall_app::library::FileKind::{Journal, Replay};
use fourfall_app::library::{GameReply, GameRequest};

use crate::faulty::Fault;
use crate::harness::{Storage, TO_THE_END, contains, drop_pieces, game, ids, notices, replay_at};

const SAVED: &str = "Saving works again, and every game is saved.";

pub(crate) async fn a_full_quota_costs_the_ten_oldest_games_and_never_the_best(
    storage: &impl Storage,
) {
    for time in 1..=12 {
        storage.put(Replay, &format!("{time:02}"), &replay_at(time)).await;
    }
    let copy = storage.launch().await;
    copy.library.survey().await;
    copy.set_fault(Some(Fault::QuotaUntilDelete));
    let replies = copy.ask(GameRequest::Keep("13".into(), replay_at(13))).await;
    assert_eq!(
        notices(&replies),
        ["This browser's storage is full, so the oldest games went (10). Your bests stay."]
    );
    assert!(matches!(replies.last(), Some(GameReply::Gone(gone)) if gone.len() == 10));
    assert_eq!(storage.ids(Replay).await, ["01", "12", "13"]);

    copy.set_fault(Some(Fault::Quota));
    let replies = copy.ask(GameRequest::Keep("14".into(), replay_at(14))).await;
    assert!(matches!(replies.last(), Some(GameReply::NotSaved(_))));
    assert_eq!(storage.ids(Replay).await, ["01"]);
}

pub(crate) async fn a_full_disk_costs_no_game_and_the_new_one_stays_in_memory(
    storage: &impl Storage,
) {
    storage.put(Replay, "best", &replay_at(1)).await;
    storage.put(Replay, "other", &replay_at(2)).await;
    let copy = storage.launch().await;
    copy.library.survey().await;
    copy.begin("new", &mut game(1)).await;
    copy.set_fault(Some(Fault::FullDisk));
    let replies = copy.ask(GameRequest::Keep("new".into(), replay_at(3))).await;
    assert!(matches!(&replies[..], [GameReply::NotSaved(_)]));
    assert_eq!(storage.ids(Replay).await, ["best", "other"]);
    assert_eq!(storage.ids(Journal).await, ["new"]);

    assert_eq!(copy.unsaved(), ["new"]);
    assert!(matches!(copy.ask(GameRequest::Watch("new".into())).await[..], [GameReply::Opened(_)]));
    assert!(contains(copy.library.backup().await.unwrap().as_bytes(), &replay_at(3)));
}

pub(crate) async fn a_journal_that_was_refused_has_no_gap_and_is_whole_in_a_backup(
    storage: &impl Storage,
) {
    let copy = storage.launch().await;
    let mut playing = game(1);
    copy.begin("a", &mut playing).await;
    copy.set_fault(Some(Fault::FullDisk));
    assert!(matches!(copy.play("a", &mut playing).await[..], [GameReply::NotSaved(..)]));
    copy.set_fault(None);
    assert!(copy.play("a", &mut playing).await.is_empty());
    copy.ask(GameRequest::Release("a".into())).await;
    assert_eq!(storage.pieces("a").await, 1);

    let backup = copy.library.backup().await.unwrap();
    let next = storage.launch().await;
    let replies = next.ask(GameRequest::Import(Arc::new(backup))).await;
    let GameReply::Found { unfinished, .. } = &replies[1] else { panic!("{replies:?}") };
    assert_eq!(unfinished[0].outcome.pieces, 3);
}

pub(crate) async fn neither_another_abort_nor_a_later_try_costs_a_game(storage: &impl Storage) {
    storage.put(Replay, "best", &replay_at(1)).await;
    storage.put(Replay, "other", &replay_at(2)).await;
    let copy = storage.launch().await;
    copy.library.survey().await;
    copy.set_fault(Some(Fault::AbortUntilDelete));
    copy.ask(GameRequest::Keep("new".into(), replay_at(3))).await;
    copy.set_fault(Some(Fault::QuotaUntilDelete));
    assert!(copy.ask(GameRequest::SaveAgain).await.is_empty());
    assert_eq!(storage.ids(Replay).await, ["best", "other"]);
    assert_eq!(copy.unsaved(), ["new"]);
}

pub(crate) async fn a_game_that_ended_on_a_full_disk_is_saved_once_there_is_room(
    storage: &impl Storage,
) {
    let copy = storage.launch().await;
    copy.begin("a", &mut game(1)).await;
    copy.set_fault(Some(Fault::FullDisk));
    copy.ask(GameRequest::Keep("a".into(), replay_at(0))).await;
    assert!(copy.ask(GameRequest::SaveAgain).await.is_empty());
    assert!(copy.library.survey().await.unfinished.is_empty());
    assert_eq!(storage.pieces("a").await, 1);

    copy.set_fault(None);
    assert_eq!(notices(&copy.ask(GameRequest::SaveAgain).await), [SAVED]);
    assert_eq!(storage.get(Replay, "a").await, Some(replay_at(0)));
    assert!(storage.ids(Journal).await.is_empty() && copy.unsaved().is_empty());
}

pub(crate) async fn a_journal_that_failed_starts_again_once_there_is_room(storage: &impl Storage) {
    let copy = storage.launch().await;
    let (mut begun, mut never_begun) = (game(1), game(1));
    copy.begin("begun", &mut begun).await;
    copy.set_fault(Some(Fault::FullDisk));
    copy.begin("never-begun", &mut never_begun).await;
    copy.play("begun", &mut begun).await;
    copy.play("never-begun", &mut never_begun).await;
    copy.ask(GameRequest::Release("never-begun".into())).await;
    assert_eq!(copy.unsaved(), ["begun", "never-begun"]);

    copy.set_fault(None);
    assert_eq!(notices(&copy.ask(GameRequest::SaveAgain).await), [SAVED]);
    assert!(copy.play("begun", &mut begun).await.is_empty() && copy.unsaved().is_empty());
    assert_eq!((storage.pieces("begun").await, storage.pieces("never-begun").await), (3, 2));
    assert_eq!(ids(&copy.library.survey().await.unfinished), ["never-begun"]);
}

pub(crate) async fn a_later_try_replaces_nothing_that_another_copy_has_played_since(
    storage: &impl Storage,
) {
    let (first, second) = (storage.launch().await, storage.launch().await);
    let mut playing = game(1);
    first.begin("a", &mut playing).await;
    first.set_fault(Some(Fault::FullDisk));
    first.play("a", &mut playing).await;
    first.ask(GameRequest::Release("a".into())).await;
    second.begin("a", &mut game(4)).await;

    first.set_fault(None);
    first.ask(GameRequest::SaveAgain).await;
    let [own_id, new_id] = &storage.ids(Journal).await[..] else { panic!("one was lost") };
    assert_eq!((storage.pieces(own_id).await, storage.pieces(new_id).await), (4, 2));
    assert!(first.unsaved().is_empty());
}

pub(crate) async fn a_journal_that_outlived_its_replay_is_not_offered(storage: &impl Storage) {
    let mut playing = game(1);
    storage.put(Journal, "a", &playing.start_journal()).await;
    drop_pieces(&mut playing, TO_THE_END);
    storage.put(Replay, "a", &playing.replay().to_bytes()).await;
    let survey = storage.launch().await.library.survey().await;
    assert_eq!((ids(&survey.finished), survey.unfinished.len()), (vec!["a"], 0));
    assert!(storage.ids(Journal).await.is_empty());
}

pub(crate) async fn a_journal_whose_storage_was_wiped_is_written_afresh(storage: &impl Storage) {
    let copy = storage.launch().await;
    let mut playing = game(1);
    copy.begin("a", &mut playing).await;
    storage.wipe().await;
    assert!(copy.play("a", &mut playing).await.is_empty());
    assert_eq!(storage.pieces("a").await, 2);

    // While a game is paused, nothing is appended. The app asks for one more try as it exits.
    for request in [GameRequest::SaveAgain, GameRequest::Release("a".into())] {
        storage.wipe().await;
        assert!(copy.ask(request).await.is_empty());
        assert_eq!(storage.pieces("a").await, 2);
    }
}
