//! The library's rules, as cases that every store must pass.

use std::sync::Arc;

use fourfall_app::library::FileKind::{Damaged, Journal, Replay};
use fourfall_app::library::{Backup, GameReply, GameRequest, Notice, Store};
use fourfall_app::{FileContents, SettingsFile};
use fourfall_engine::Recording;
use fourfall_protocol::Accounts;

use crate::faulty::Fault;
use crate::harness::{Storage, TO_THE_END, game, game_at, ids, notices, replay_at};

/// Calls a macro with the name of every case. One that is left out is a dead-code warning.
macro_rules! with_all_cases {
    ($callback:ident) => {
        $callback! {
            the_files_of_format_1_open,
            a_game_is_journalled_continued_and_kept,
            a_game_that_ended_before_its_replay_was_written_is_kept_at_the_next_launch,
            a_game_that_had_not_begun_is_never_offered_and_goes_after_a_day,
            a_later_survey_finds_only_what_another_copy_changed,
            a_game_goes_on_in_one_copy_and_no_ending_is_lost,
            only_the_copy_that_holds_a_game_can_discard_it,
            a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone,
            a_damaged_journal_is_set_aside,
            a_file_damaged_since_the_launch_is_set_aside_when_it_is_opened,
            a_damaged_file_that_cannot_be_moved_stays_and_is_reported_once,
            a_missing_game_is_reported,
            a_full_quota_costs_the_ten_oldest_games_and_never_the_best,
            a_full_disk_costs_no_game_and_the_new_one_stays_in_memory,
            a_journal_that_was_refused_has_no_gap_and_is_whole_in_a_backup,
            a_backup_holds_every_file,
            an_import_adds_each_game_once_and_replaces_none,
            an_import_gives_up_no_game,
            accounts_that_do_not_parse_are_never_written_over,
            accounts_that_a_quota_refused_are_stored_with_the_next_change,
        }
    };
}

const NEWER: &[u8] = b"FOURFALL\x07\x00 who knows";

fn pieces_in(journal: &[u8]) -> u32 {
    Recording::from_journal(journal).unwrap().game().stats().pieces
}

fn contains(whole: &[u8], part: &[u8]) -> bool {
    whole.windows(part.len()).any(|window| window == part)
}

fn choose_server(accounts: &mut Accounts) {
    accounts.server = Some("http://127.0.0.1:1".parse().unwrap());
}

pub(crate) async fn the_files_of_format_1_open(storage: &impl Storage) {
    let settings = include_str!("../../../../tests/format1/home/settings.toml");
    let replay = include_bytes!("../../../../tests/format1/replays/sprint.ffr");
    let journal = include_bytes!(
        "../../../../tests/format1/home/unfinished/marathon-1798194032344-d2ed86e6.ffj"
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
    let [GameReply::Claimed(_, claimed)] = &replies[..] else { panic!("{replies:?}") };
    assert_eq!(claimed.game().stats().pieces, 2);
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
    let [GameReply::Claimed(_, claimed)] = &replies[..] else {
        assert!(matches!(replies[..], [GameReply::Notice(Notice::GameUnavailable(_))]));
        assert!(first.play("a", &mut playing).await.is_empty());
        assert_eq!(pieces_in(&storage.get(Journal, "a").await.unwrap()), 2);
        return;
    };
    second.begin("a", &mut claimed.clone()).await;
    let replies = first.play("a", &mut playing).await;
    assert!(matches!(&replies[0], GameReply::Gone(gone) if gone == &["a"]), "{replies:?}");
    first.ask(GameRequest::Keep("a".into(), replay_at(1))).await;
    assert_eq!(pieces_in(&storage.get(Journal, "a").await.unwrap()), 1);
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

pub(crate) async fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone(
    storage: &impl Storage,
) {
    let good = replay_at(1);
    storage.put(Replay, "good", &good).await;
    storage.put(Replay, "newer", NEWER).await;
    for (length, kept_as) in [(20, "cut.ffr"), (21, "cut.ffr.2")] {
        storage.put(Replay, "cut", &good[..length]).await;
        let survey = storage.launch().await.library.survey().await;
        assert_eq!(ids(&survey.finished), ["good"]);
        let [cut, newer] = &survey.problems[..] else { panic!("{:?}", survey.problems) };
        assert!(cut.text().starts_with(
            "cut.ffr was set aside in the damaged folder, as it is not a usable replay: it"
        ));
        assert_eq!(
            newer.text(),
            "newer.ffr was left alone: it needs a newer fourfall, for format 7"
        );
        assert_eq!(
            Notice::Problems(survey.problems.clone()).text(),
            format!("2 files could not be used. {}. {}", cut.text(), newer.text())
        );
        assert_eq!(storage.get(Damaged, kept_as).await.unwrap(), good[..length]);
    }
    assert_eq!(storage.ids(Replay).await, ["good", "newer"]);
}

pub(crate) async fn a_damaged_journal_is_set_aside(storage: &impl Storage) {
    storage.put(Journal, "a", b"not a journal").await;
    let copy = storage.launch().await;
    copy.library.refresh().await;
    assert!(notices(&copy.replies())[0].starts_with("a.ffj was set aside"));
    assert_eq!(storage.get(Damaged, "a.ffj").await.unwrap(), b"not a journal");
    assert!(storage.ids(Journal).await.is_empty());
}

pub(crate) async fn a_file_damaged_since_the_launch_is_set_aside_when_it_is_opened(
    storage: &impl Storage,
) {
    let copy = storage.launch().await;
    storage.put(Replay, "a", b"not a replay").await;
    storage.put(Journal, "b", b"not a journal").await;
    for request in [GameRequest::Watch("a".into()), GameRequest::Claim("b".into())] {
        assert!(notices(&copy.ask(request).await)[0].contains("was set aside"));
    }
    assert_eq!(storage.ids(Damaged).await, ["a.ffr", "b.ffj"]);
}

pub(crate) async fn a_damaged_file_that_cannot_be_moved_stays_and_is_reported_once(
    storage: &impl Storage,
) {
    storage.put(Replay, "a", b"not a replay").await;
    let copy = storage.launch().await;
    copy.set_fault(Some(Fault::Quota));
    assert!(copy.library.survey().await.problems[0].text().starts_with("a.ffr was left alone"));
    assert_eq!(copy.library.survey().await.problems, []);
    assert_eq!(storage.ids(Replay).await, ["a"]);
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
    assert_eq!(
        notices(&replies)[1],
        "This game is kept only until the page closes, as this browser's storage is full."
    );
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
    assert!(matches!(&replies[..], [GameReply::NotSaved(id, _)] if id == "new"));
    assert_eq!(storage.ids(Replay).await, ["best", "other"]);
    assert_eq!(storage.ids(Journal).await, ["new"]);

    assert!(copy.library.has_unsaved());
    assert!(matches!(copy.ask(GameRequest::Watch("new".into())).await[..], [GameReply::Opened(_)]));
    assert!(contains(&copy.library.backup().await.unwrap().to_bytes().unwrap(), &replay_at(3)));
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
    assert_eq!(pieces_in(&storage.get(Journal, "a").await.unwrap()), 1);

    let backup = copy.library.backup().await.unwrap();
    let next = storage.launch().await;
    let replies = next.ask(GameRequest::Import(Arc::new(backup))).await;
    let GameReply::Found { unfinished, .. } = &replies[0] else { panic!("{replies:?}") };
    assert_eq!(unfinished[0].outcome.pieces, 3);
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

pub(crate) async fn an_import_adds_each_game_once_and_replaces_none(storage: &impl Storage) {
    for (id, bytes) in [("same", replay_at(1)), ("clash", replay_at(2)), ("new", replay_at(3))] {
        storage.put(Replay, id, &bytes).await;
    }
    storage.put(Replay, "newer", NEWER).await;
    storage.put(Journal, "left", &game(2).start_journal()).await;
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

pub(crate) async fn accounts_that_do_not_parse_are_never_written_over(storage: &impl Storage) {
    storage.put_text("online.json", "{ my tokens").await;
    let library = storage.launch().await.library;
    assert!(library.change_accounts(choose_server).await.is_err());
    assert!(contains(&library.backup().await.unwrap().to_bytes().unwrap(), b"{ my tokens"));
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
