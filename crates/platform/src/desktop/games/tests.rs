use std::fs;
use std::time::Duration;

use fourfall_engine::{Action, Input, Mode, Recording, Setup, Start};

use super::*;

struct Copy {
    worker: Worker<GameRequest>,
    replies: Replies,
}

impl Copy {
    fn start(shelf: &Shelf) -> Self {
        let replies = Replies::default();
        Self { worker: serve(shelf.clone(), replies.clone()), replies }
    }

    fn wait_for<T>(&self, wanted: impl Fn(GameReply) -> Option<T>) -> T {
        let game = |reply| if let Reply::Game(reply) = reply { wanted(reply) } else { None };
        let look = |_| {
            self.replies
                .take()
                .into_iter()
                .find_map(game)
                .or_else(|| (std::thread::sleep(Duration::from_millis(5)), None).1)
        };
        (0..6_000).find_map(look).expect("no such reply came")
    }

    fn said(&self) -> String {
        self.wait_for(|reply| if let GameReply::Say(news) = reply { Some(news) } else { None })
    }
}

fn shelf() -> (tempfile::TempDir, Shelf) {
    let home = tempfile::tempdir().unwrap();
    let shelf = Shelf::within(home.path().into());
    (home, shelf)
}

fn game(drops: usize) -> Recording {
    let mut recording = Recording::new(Start::new(Setup::new(Mode::MARATHON), 0)).unwrap();
    (0..drops).for_each(|_| _ = recording.input(0, Input::Press(Action::HardDrop)));
    recording
}

fn put(path: &Path, bytes: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

#[test]
fn two_copies_at_once_keep_both_sets_of_records() {
    let (_home, shelf) = shelf();
    let copies = [Copy::start(&shelf), Copy::start(&shelf)];
    for id in 0..20 {
        let worker = &copies[id % 2].worker;
        worker.give(GameRequest::Begin(id.to_string(), game(0).start_journal()));
        worker.give(GameRequest::Keep(id.to_string(), game(30).replay().to_bytes()));
    }
    drop(copies);
    let contents = shelf.survey();
    assert_eq!(
        (contents.finished.len(), contents.unfinished.len(), contents.troubles),
        (20, 0, vec![])
    );
}

#[test]
fn a_game_in_play_is_offered_to_no_other_copy_until_it_is_left() {
    let (_home, shelf) = shelf();
    put(&shelf.journal_path("a"), &game(2).start_journal());
    let (first, second) = (Copy::start(&shelf), Copy::start(&shelf));
    [&first, &second].iter().for_each(|copy| {
        copy.wait_for(|reply| matches!(reply, GameReply::Found { .. }).then_some(()));
    });
    first.worker.give(GameRequest::Claim("a".into()));
    let claimed =
        first.wait_for(|reply| if let GameReply::Claimed(_, it) = reply { Some(it) } else { None });
    assert_eq!((claimed.game().stats().pieces, shelf.survey().unfinished.len()), (2, 0));
    second.worker.give(GameRequest::Claim("a".into()));
    assert!(second.said().contains("another copy"));
    drop(first);
    assert_eq!(shelf.survey().unfinished[0].outcome.pieces, 2);
}

#[test]
fn a_game_that_ended_before_its_replay_was_written_is_kept_at_the_next_launch() {
    let (_home, shelf) = shelf();
    put(&shelf.journal_path("a"), &game(30).start_journal());
    assert_eq!(shelf.survey().finished[0].outcome, *game(30).replay().outcome());
    assert!(!shelf.journal_path("a").exists());
}

#[test]
fn a_game_that_had_not_begun_is_not_offered() {
    let (_home, shelf) = shelf();
    put(&shelf.journal_path("a"), &game(0).start_journal());
    assert!(shelf.survey().unfinished.is_empty() && !shelf.journal_path("a").exists());
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let (home, shelf) = shelf();
    let good = game(30).replay().to_bytes();
    put(&shelf.replay_path("good"), &good);
    put(&shelf.replay_path("newer"), b"FOURFALL\x07\x00 who knows");
    for (round, kept_as) in ["cut.ffr", "cut.ffr.2"].into_iter().enumerate() {
        put(&shelf.replay_path("cut"), &good[..20 + round]);
        let mut contents = shelf.survey();
        contents.troubles.sort();
        assert_eq!(contents.finished.len(), 1);
        assert!(
            contents.troubles[0].starts_with("cut.ffr was set aside"),
            "{:?}",
            contents.troubles
        );
        assert_eq!(
            contents.troubles[1],
            "newer.ffr was left alone: it needs a newer fourfall, for format 7"
        );
        assert_eq!(
            fs::read(home.path().join("damaged").join(kept_as)).unwrap(),
            good[..20 + round]
        );
    }
    assert!(shelf.replay_path("newer").exists());
}

#[test]
fn where_nothing_can_be_written_the_player_is_told() {
    let (home, shelf) = shelf();
    let copy = Copy::start(&shelf);
    copy.wait_for(|reply| matches!(reply, GameReply::Found { .. }).then_some(()));
    ["unfinished", "replays"]
        .iter()
        .for_each(|folder| put(&home.path().join(folder), b"in the way"));
    copy.worker.give(GameRequest::Begin("a".into(), game(0).start_journal()));
    copy.wait_for(|reply| matches!(reply, GameReply::NotSaved(id, _) if id == "a").then_some(()));
    copy.worker.give(GameRequest::Keep("a".into(), game(30).replay().to_bytes()));
    copy.wait_for(|reply| matches!(reply, GameReply::NotSaved(id, _) if id == "a").then_some(()));
}

#[test]
fn an_export_never_replaces_another_file() {
    let (home, shelf) = shelf();
    put(&home.path().join("exports/a.ffr"), b"mine");
    put(&shelf.replay_path("a"), &game(30).replay().to_bytes());
    let path = shelf.export("a", None).unwrap();
    assert!(path.ends_with("a-2.ffr") && open_replay(&path).is_ok());
    assert_eq!(fs::read(home.path().join("exports/a.ffr")).unwrap(), b"mine");
}
