//! Importing a backup.

use std::sync::Arc;

use fourfall_app::library::FileKind::{Journal, Replay};
use fourfall_app::library::{GameReply, GameRequest, Store};
use fourfall_engine::{Action, Input};

use crate::faulty::Fault;
use crate::harness::{NEWER, Storage, game, game_at, ids, notices, replay_at};

const ONE_NEW: [&str; 1] = ["Imported 1 game"];
const ONE_KNOWN: [&str; 1] = ["Imported 0 games; 1 here already"];

pub(crate) async fn an_import_adds_each_game_once_and_replaces_none(storage: &impl Storage) {
    for (id, bytes) in [("same", replay_at(1)), ("clash", replay_at(2)), ("new", replay_at(3))] {
        storage.put(Replay, id, &bytes).await;
    }
    storage.put(Replay, "newer", NEWER).await;
    storage.put(Journal, "left", &game_at(9, 2).start_journal()).await;
    let copy = storage.launch().await;
    let backup = Arc::new(copy.library.backup().await.unwrap());
    let store = storage.open().await;
    store.delete(Replay, &["new".into(), "newer".into()]).await.unwrap();
    store.delete(Journal, &["left".into()]).await.unwrap();
    storage.put(Replay, "clash", &replay_at(4)).await;

    let replies = copy.ask(GameRequest::Import(backup.clone())).await;
    let GameReply::Found { finished, unfinished } = &replies[0] else { panic!("{replies:?}") };
    assert_eq!((finished.len(), unfinished.len()), (2, 1));
    assert_eq!(
        notices(&replies),
        ["Imported 3 games; 1 here already; 1 damaged or from a later version"]
    );
    assert_eq!(storage.get(Replay, "clash").await, Some(replay_at(4)));
    assert_eq!(
        notices(&copy.ask(GameRequest::Import(backup)).await),
        ["Imported 0 games; 4 here already; 1 damaged or from a later version"]
    );
    assert_eq!((storage.ids(Replay).await.len(), storage.ids(Journal).await.len()), (4, 1));
}

pub(crate) async fn an_import_gives_up_no_game(storage: &impl Storage) {
    for (id, time) in [("a", 1), ("b", 2), ("c", 3)] {
        storage.put(Replay, id, &replay_at(time)).await;
    }
    let copy = storage.launch().await;
    copy.library.survey().await;
    let backup = Arc::new(copy.library.backup().await.unwrap());
    copy.ask(GameRequest::Delete("c".into())).await;
    copy.set_fault(Some(Fault::QuotaUntilDelete));
    assert_eq!(
        notices(&copy.ask(GameRequest::Import(backup)).await),
        ["That did not work, as this browser's storage is full."]
    );
    assert_eq!(storage.ids(Replay).await, ["a", "b"]);
}

pub(crate) async fn an_unfinished_game_keeps_its_id_and_stays_one_game(storage: &impl Storage) {
    let backup = storage.backup_of(&[(Journal, "a", game(2).start_journal())]).await;
    let copy = storage.launch().await;
    assert_eq!(copy.import(&backup).await, ONE_NEW);
    assert_eq!(copy.import(&copy.library.backup().await.unwrap()).await, ONE_KNOWN);
    assert_eq!(storage.ids(Journal).await, ["a"]);
}

pub(crate) async fn a_game_is_known_under_any_name(storage: &impl Storage) {
    let backup = storage
        .backup_of(&[
            (Replay, "finished", replay_at(1)),
            (Replay, "finished-copy", replay_at(1)),
            (Journal, "earlier", game(1).start_journal()),
            (Journal, "later", game(3).start_journal()),
            (Journal, "middle", game(2).start_journal()),
            (Journal, "since-finished", game_at(1, 2).start_journal()),
            (Replay, "there", replay_at(2)),
        ])
        .await;
    storage.put(Replay, "here", &replay_at(2)).await;
    assert_eq!(storage.launch().await.import(&backup).await, ["Imported 2 games; 5 here already"]);
    assert_eq!(storage.ids(Replay).await, ["finished", "here"]);
    assert_eq!(storage.ids(Journal).await, ["later"]);
}

pub(crate) async fn an_old_backup_brings_back_no_game_that_has_gone_on_or_ended(
    storage: &impl Storage,
) {
    let backup = storage.backup_of(&[(Journal, "a", game(2).start_journal())]).await;
    let copy = storage.launch().await;
    copy.begin("b", &mut game(3)).await;
    assert_eq!(copy.import(&backup).await, ONE_KNOWN);
    copy.ask(GameRequest::Keep("b".into(), replay_at(0))).await;
    assert_eq!(copy.import(&backup).await, ONE_KNOWN);
    assert!(storage.ids(Journal).await.is_empty());
}

pub(crate) async fn a_game_that_has_gone_on_or_ended_elsewhere_replaces_its_earlier_state(
    storage: &impl Storage,
) {
    let further = storage.backup_of(&[(Journal, "b", game(3).start_journal())]).await;
    let ended = storage.backup_of(&[(Replay, "c", replay_at(0))]).await;
    storage.put(Journal, "a", &game(2).start_journal()).await;
    let copy = storage.launch().await;
    assert_eq!(copy.import(&further).await, ONE_NEW);
    assert_eq!((storage.ids(Journal).await.len(), storage.pieces("a").await), (1, 3));

    let replies = copy.ask(GameRequest::Import(Arc::new(ended))).await;
    let [GameReply::Gone(gone), GameReply::Found { finished, .. }, _] = &replies[..] else {
        panic!("{replies:?}")
    };
    assert_eq!((ids(finished), &gone[..]), (vec!["a"], &["a".to_owned()][..]));
    assert!(storage.ids(Journal).await.is_empty());
    assert!(copy.library.survey().await.gone.is_empty());
}

pub(crate) async fn an_import_replaces_no_game_that_is_in_play_or_has_gone_another_way(
    storage: &impl Storage,
) {
    let further = |time| game_at(time, 3).start_journal();
    let backup = storage.backup_of(&[(Journal, "a", further(1)), (Journal, "b", further(2))]).await;
    let copy = storage.launch().await;
    copy.begin("a", &mut game_at(1, 2)).await;
    let mut other_way = game_at(2, 2);
    other_way.input(0, Input::Press(Action::Hold));
    storage.put(Journal, "b", &other_way.start_journal()).await;
    assert_eq!(copy.import(&backup).await, ["Imported 2 games"]);
    assert_eq!((storage.pieces("a").await, storage.pieces("b").await), (2, 2));
    assert_eq!(copy.import(&backup).await, ["Imported 0 games; 2 here already"]);
}
