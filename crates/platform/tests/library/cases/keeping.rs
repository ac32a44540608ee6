//! Keeping games, the settings and the accounts.

use fourfall_app::SavedGame;
use fourfall_app::library::FileKind::{Damaged, Journal, Replay};
use fourfall_app::library::{Backup, GameReply, GameRequest, Notice, Store, TextFile};
use fourfall_app::{FileContents, SettingsFile};
use fourfall_protocol::Accounts;

use crate::faulty::Fault;
use crate::harness::{
    NEWER, Storage, TO_THE_END, contains, game, game_at, ids, notices, replay_at,
};

fn choose_server(accounts: &mut Accounts) {
    accounts.server = Some("http://127.0.0.1:1".parse().unwrap());
}

pub(crate) async fn the_files_of_format_1_open(storage: &impl Storage) {
    let settings = include_str!("../../../../../tests/format1/home/settings.toml");
    let replay = include_bytes!("../../../../../tests/format1/replays/sprint.ffr");
    let journal = include_bytes!(
        "../../../../../tests/format1/home/unfinished/marathon-1798194032344-d2ed86e6.ffj"
    );
    storage.put_text("settings.toml", settings).await;
    storage.put(Replay, "a", replay).await;
    storage.put(Journal, "b", journal).await;

    let library = storage.launch().await.library;
    let survey = library.survey().await;
    assert_eq!((ids(&survey.finished), ids(&survey.unfinished)), (vec!["a"], vec!["b"]));
    assert_eq!((survey.unfinished[0].outcome.pieces, survey.problems), (2, vec![]));
    assert_eq!(
        library.read_settings(SettingsFile::Settings).await,
        FileContents::Text(settings.into())
    );
    assert_eq!(library.read_settings(SettingsFile::Choices).await, FileContents::Missing);
}

pub(crate) async fn a_game_is_journalled_continued_and_kept(storage: &impl Storage) {
    let first = storage.launch().await;
    let mut playing = game(1);
    first.begin("a", &mut playing).await;
    first.play("a", &mut playing).await;
    assert!(first.library.survey().await.unfinished.is_empty());
    first.ask(GameRequest::Release("a".into())).await;

    let second = storage.launch().await;
    assert_eq!(ids(&second.library.survey().await.unfinished), ["a"]);
    let replies = second.ask(GameRequest::Claim("a".into())).await;
    let [GameReply::Claimed(_, SavedGame::Solo(claimed))] = &replies[..] else {
        panic!("{replies:?}")
    };
    assert_eq!(claimed.game().stats().pieces, 2);
    // No host syncs and closes its journal here, and Windows may list a deleted file that is open.
    drop(first);
    second.begin("a", &mut claimed.clone()).await;
    assert!(second.ask(GameRequest::Keep("a".into(), replay_at(1))).await.is_empty());
    assert_eq!(storage.get(Replay, "a").await, Some(replay_at(1)));
    assert!(storage.ids(Journal).await.is_empty() && !second.library.has_unsaved());

    assert!(matches!(second.ask(GameRequest::Watch("a".into())).await[..], [GameReply::Opened(_)]));
    let replies = second.ask(GameRequest::Measure("a".into())).await;
    assert!(matches!(replies[..], [GameReply::Measured(..)]));
    second.ask(GameRequest::Export("a".into(), None)).await;
    assert_eq!(second.library.store().exports.take(), [("a.ffr".into(), replay_at(1))]);
    second.ask(GameRequest::Delete("a".into())).await;
    assert!(storage.ids(Replay).await.is_empty());
}

pub(crate) async fn a_game_that_ended_before_its_replay_was_written_is_kept_at_the_next_launch(
    storage: &impl Storage,
) {
    storage.put(Journal, "a", &game(TO_THE_END).start_journal()).await;
    let survey = storage.launch().await.library.survey().await;
    assert_eq!(ids(&survey.finished), ["a"]);
    assert_eq!(survey.finished[0].outcome, *game(TO_THE_END).replay().outcome());
    assert_eq!(storage.ids(Replay).await, ["a"]);
    assert!(storage.ids(Journal).await.is_empty());
}

pub(crate) async fn a_game_that_had_not_begun_is_never_offered_and_goes_after_a_day(
    storage: &impl Storage,
) {
    let now = storage.open().await.unix_ms();
    for (id, hours) in [("recent", 23), ("old", 25)] {
        storage.put(Journal, id, &game_at(now - hours * 3_600_000, 0).start_journal()).await;
    }
    assert!(storage.launch().await.library.survey().await.unfinished.is_empty());
    assert_eq!(storage.ids(Journal).await, ["recent"]);
}

pub(crate) async fn a_later_survey_finds_only_what_another_copy_changed(storage: &impl Storage) {
    storage.put(Replay, "stays", &replay_at(1)).await;
    storage.put(Replay, "goes", &replay_at(2)).await;
    let (first, second) = (storage.launch().await, storage.launch().await);
    assert_eq!(ids(&first.library.survey().await.finished), ["stays", "goes"]);

    second.ask(GameRequest::Delete("goes".into())).await;
    // Enough for a store to read them in bulk.
    let new_ids: Vec<_> = (10..40).map(|number| number.to_string()).collect();
    for id in &new_ids {
        second.ask(GameRequest::Keep(id.clone(), replay_at(3))).await;
    }
    let survey = first.library.survey().await;
    assert_eq!(ids(&survey.finished), new_ids);
    assert_eq!(survey.gone, ["goes"]);
}

/// A store with locks refuses the second copy, and one without lets it take the game over.
pub(crate) async fn a_game_goes_on_in_one_copy_and_no_ending_is_lost(storage: &impl Storage) {
    let (first, second) = (storage.launch().await, storage.launch().await);
    let mut playing = game(1);
    first.begin("a", &mut playing).await;

    let replies = second.ask(GameRequest::Claim("a".into())).await;
    let [GameReply::Claimed(_, SavedGame::Solo(claimed))] = &replies[..] else {
        assert!(matches!(replies[..], [GameReply::Notice(Notice::GameUnavailable(_))]));
        assert!(first.play("a", &mut playing).await.is_empty());
        assert_eq!(storage.pieces("a").await, 2);
        return;
    };
    second.begin("a", &mut claimed.clone()).await;
    let replies = first.play("a", &mut playing).await;
    assert!(matches!(&replies[0], GameReply::Gone(gone) if gone == &["a"]), "{replies:?}");
    first.ask(GameRequest::Keep("a".into(), replay_at(1))).await;
    assert_eq!(storage.pieces("a").await, 1);
    second.ask(GameRequest::Keep("a".into(), replay_at(2))).await;
    assert_eq!(storage.ids(Replay).await.len(), 2);
}

pub(crate) async fn only_the_copy_that_holds_a_game_can_discard_it(storage: &impl Storage) {
    let (first, second) = (storage.launch().await, storage.launch().await);
    first.begin("a", &mut game(1)).await;
    second.ask(GameRequest::Discard("a".into())).await;
    assert_eq!(storage.ids(Journal).await, ["a"]);
    first.ask(GameRequest::Discard("a".into())).await;
    assert!(storage.ids(Journal).await.is_empty());
}

pub(crate) async fn a_missing_game_is_reported(storage: &impl Storage) {
    let copy = storage.launch().await;
    for request in [GameRequest::Watch("a".into()), GameRequest::Export("a".into(), None)] {
        assert_eq!(notices(&copy.ask(request).await), ["That replay is no longer there"]);
    }
    let replies = copy.ask(GameRequest::Claim("a".into())).await;
    assert!(matches!(replies[..], [GameReply::Notice(Notice::GameUnavailable(_))]));
    let replies = copy.ask(GameRequest::Read("a".into())).await;
    assert!(matches!(replies[..], [GameReply::Read(_, None)]));
}

pub(crate) async fn a_backup_holds_every_file(storage: &impl Storage) {
    storage.put(Replay, "a", &replay_at(1)).await;
    storage.put(Replay, "newer", NEWER).await;
    storage.put(Journal, "b", &game(2).start_journal()).await;
    storage.put(Damaged, "c.ffr", b"what is left of it").await;
    storage.put_text("settings.toml", "handling.das = 77").await;
    let copy = storage.launch().await;
    let accounts = copy.library.change_accounts(choose_server).await.unwrap();

    copy.ask(GameRequest::BackUp("all".into())).await;
    let (name, bytes) = copy.library.store().exports.take().remove(0);
    let backup = Backup::from_bytes(&bytes).unwrap();
    assert_eq!((name.as_str(), backup.game_count()), ("all.fourfall", 3));
    assert_eq!(backup.accounts(), Some(accounts));
    assert_eq!(backup.changes(SettingsFile::Settings, &FileContents::Missing).len(), 1);
    assert!(contains(&bytes, b"damaged/c.ffr") && contains(&bytes, b"what is left of it"));
}

pub(crate) async fn accounts_that_do_not_parse_are_never_written_over(storage: &impl Storage) {
    storage.put_text("online.json", "{ my tokens").await;
    let library = storage.launch().await.library;
    assert!(library.change_accounts(choose_server).await.is_err());
    assert!(contains(library.backup().await.unwrap().as_bytes(), b"{ my tokens"));
}

pub(crate) async fn an_empty_file_of_accounts_is_never_written_over(storage: &impl Storage) {
    storage.put_text("online.json", "").await;
    let library = storage.launch().await.library;
    let refusal = library.change_accounts(choose_server).await.unwrap_err();
    assert!(refusal.text().contains("damaged"), "{refusal}");
    assert_eq!(library.store().read_text(TextFile::Accounts).await, Ok(Some(String::new())));
}

pub(crate) async fn accounts_that_a_quota_refused_are_stored_with_the_next_change(
    storage: &impl Storage,
) {
    let copy = storage.launch().await;
    copy.set_fault(Some(Fault::Quota));
    let accounts = copy.library.change_accounts(choose_server).await.unwrap();
    assert!(accounts.server.is_some() && copy.library.has_unsaved());
    assert_eq!(
        notices(&copy.replies()),
        ["Your name is kept only until the page closes, as this browser's storage is full."]
    );

    copy.set_fault(None);
    copy.library.change_accounts(|_| {}).await.unwrap();
    assert!(!copy.library.has_unsaved());
    assert_eq!(storage.launch().await.library.read_accounts().await, Ok(accounts));
}
