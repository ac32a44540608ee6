//! Files that cannot be read, or not wholly.

use fourfall_app::SavedGame;
use fourfall_app::library::FileKind::{Damaged, Journal, Replay};
use fourfall_app::library::{GameReply, GameRequest, Notice};

use crate::faulty::Fault;
use crate::harness::{NEWER, Storage, drop_pieces, game, ids, notices, replay_at};

/// 15 seconds of Zen, with a bit flipped in the length of its third entry.
const DAMAGED_JOURNAL: &[u8] = include_bytes!("damaged-journal.ffj");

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

pub(crate) async fn a_journal_with_a_wrong_length_is_set_aside_and_its_game_is_offered(
    storage: &impl Storage,
) {
    storage.put(Journal, "a", DAMAGED_JOURNAL).await;
    let survey = storage.launch().await.library.survey().await;
    assert_eq!(survey.unfinished[0].outcome.time_ms / 1_000, 15);
    assert!(survey.problems[0].text().starts_with("a.ffj is damaged, and was set aside"));
    assert_eq!(storage.get(Damaged, "a.ffj").await.unwrap(), DAMAGED_JOURNAL);

    let next = storage.launch().await.library.survey().await;
    assert_eq!((next.unfinished, next.problems), (survey.unfinished, vec![]));
}

pub(crate) async fn a_journal_damaged_since_the_launch_is_continued_as_far_as_it_can_be_read(
    storage: &impl Storage,
) {
    let copy = storage.launch().await;
    let mut playing = game(2);
    let whole = playing.start_journal();
    drop_pieces(&mut playing, 1);
    let damaged = [&whole[..], &[0x77; 12], &playing.continue_journal()].concat();
    storage.put(Journal, "a", &damaged).await;
    let replies = copy.ask(GameRequest::Claim("a".into())).await;
    let [GameReply::Notice(_), GameReply::Claimed(_, SavedGame::Solo(claimed))] = &replies[..]
    else {
        panic!("{replies:?}")
    };
    assert_eq!(claimed.game().stats().pieces, 2);
    assert_eq!(storage.get(Damaged, "a.ffj").await, Some(damaged));
}

pub(crate) async fn a_damaged_journal_in_a_backup_is_salvaged_once(storage: &impl Storage) {
    let backup = storage.backup_of(&[(Journal, "a", DAMAGED_JOURNAL.into())]).await;
    let copy = storage.launch().await;
    copy.import(&backup).await;
    assert_eq!(copy.import(&backup).await, ["Imported 0 games; 1 here already"]);
    assert_eq!(storage.ids(Damaged).await, ["a.ffj"]);
}
