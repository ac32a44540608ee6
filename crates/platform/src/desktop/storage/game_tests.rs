//! What only the desktop has: threads, the system's locks, and exports to a folder. The cases that
//! hold for every store are in `tests/library`.

use std::fs;
use std::path::Path;

use fourfall_app::library::{FileKind, GameReply, Notice, StoreKind, Survey};
use fourfall_engine::{Action, Input, Mode, Recording, Setup, Start};

use super::*;
use crate::desktop::commands::{open_replay, survey};
use crate::desktop::disk::{self, Readers};

struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn folders(&self) -> Folders {
        Folders::within(self.0.path().into())
    }

    fn put(&self, path: impl AsRef<Path>, bytes: &[u8]) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn survey(&self) -> Survey {
        survey(&self.folders())
    }

    /// Starts a copy of the game, and waits for its survey.
    fn launch(&self) -> Instance {
        let instance = self.launch_without_waiting();
        instance.wait_for(|reply| matches!(reply, GameReply::Found { .. }));
        instance
    }

    fn launch_without_waiting(&self) -> Instance {
        let replies = Replies::default();
        Instance { storage: Storage::start(self.folders(), &replies), replies }
    }
}

struct Instance {
    storage: Storage,
    replies: Replies,
}

impl Instance {
    fn ask(&self, request: GameRequest) {
        self.storage.games.send(request);
    }

    fn wait_for(&self, is_wanted: impl Fn(&GameReply) -> bool) -> GameReply {
        for _ in 0..6_000 {
            for reply in self.replies.take() {
                if let Reply::Game(reply) = reply
                    && is_wanted(&reply)
                {
                    return reply;
                }
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        panic!("no such reply came");
    }

    fn wait_for_notice(&self) -> Notice {
        match self.wait_for(|reply| matches!(reply, GameReply::Notice(_))) {
            GameReply::Notice(notice) => notice,
            _ => unreachable!(),
        }
    }
}

fn game(drops: usize) -> Recording {
    let mut recording = Recording::new(Start::new(Setup::new(Mode::MARATHON), 0)).unwrap();
    for _ in 0..drops {
        recording.input(0, Input::Press(Action::HardDrop));
    }
    recording
}

#[test]
fn two_copies_at_once_keep_both_sets_of_records() {
    let home = Home::new();
    let copies = [home.launch_without_waiting(), home.launch_without_waiting()];
    for id in 0..20 {
        let copy = &copies[id % 2];
        copy.ask(GameRequest::Begin(id.to_string(), game(0).start_journal()));
        copy.ask(GameRequest::Keep(id.to_string(), game(30).replay().to_bytes()));
    }
    drop(copies);
    let survey = home.survey();
    assert_eq!((survey.finished.len(), survey.unfinished.len(), survey.problems), (20, 0, vec![]));
}

#[test]
fn a_game_in_play_is_offered_to_no_other_copy_until_it_is_left() {
    let home = Home::new();
    home.put("unfinished/a.ffj", &game(2).start_journal());
    let (first, second) = (home.launch(), home.launch());
    first.ask(GameRequest::Claim("a".into()));
    first.wait_for(
        |reply| matches!(reply, GameReply::Claimed(_, game) if game.replay().outcome().pieces == 2),
    );
    assert!(home.survey().unfinished.is_empty());

    second.ask(GameRequest::Claim("a".into()));
    let notice = second.wait_for_notice();
    assert_eq!(notice, Notice::GameUnavailable(StoreKind::Folder));
    assert!(notice.text().contains("another copy"));
    drop(first);
    assert_eq!(home.survey().unfinished[0].outcome.pieces, 2);
}

#[test]
fn where_nothing_can_be_written_the_player_is_told_and_a_later_try_saves_the_game() {
    let home = Home::new();
    let copy = home.launch();
    home.put("unfinished", b"in the way");
    home.put("replays", b"in the way");
    let is_not_saved = |reply: &GameReply| matches!(reply, GameReply::NotSaved(_));
    copy.ask(GameRequest::Begin("a".into(), game(0).start_journal()));
    copy.wait_for(is_not_saved);
    copy.ask(GameRequest::Keep("a".into(), game(30).replay().to_bytes()));
    copy.wait_for(is_not_saved);

    for folder in ["unfinished", "replays"] {
        fs::remove_file(home.0.path().join(folder)).unwrap();
    }
    copy.ask(GameRequest::SaveAgain);
    drop(copy);
    assert_eq!(home.survey().finished.len(), 1);
}

#[test]
fn a_launch_deletes_the_drafts_that_a_kill_left_and_no_other_file() {
    let home = Home::new();
    let abandoned =
        [".fourfall-draft-a1B2c3", "replays/.fourfall-draft-a1B2c3", "unfinished/.tmpa1B2c3"];
    let others = [".tmpa1B2c3", "replays/.tmp-notes"];
    for path in abandoned.iter().chain(&others) {
        home.put(path, b"half");
    }
    let in_use =
        disk::draft(&home.0.path().join("replays/a.ffr"), b"half", Readers::Usual).unwrap();
    home.launch();
    let exists = |path: &&str| home.0.path().join(path).exists();
    assert!(!abandoned.iter().any(exists) && others.iter().all(exists) && in_use.path().exists());
}

#[test]
#[cfg(unix)]
fn only_its_owner_can_read_a_backup_and_an_abandoned_draft_of_one_goes() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    home.put("exports/.fourfall-draft-a1B2c3", b"half");
    let copy = home.launch();
    copy.ask(GameRequest::BackUp("all".into()));
    let Notice::Exported(path) = copy.wait_for_notice() else { panic!("it was not exported") };
    assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0);
    assert_eq!(fs::read_dir(home.folders().exports).unwrap().count(), 1);
}

#[test]
fn an_export_never_replaces_another_file() {
    let home = Home::new();
    home.put("exports/a.ffr", b"mine");
    home.put("replays/a.ffr", &game(30).replay().to_bytes());
    let copy = home.launch();
    copy.ask(GameRequest::Export("a".into(), None));
    let Notice::Exported(path) = copy.wait_for_notice() else { panic!("it was not exported") };
    assert!(path.ends_with("a-2.ffr") && open_replay(&path).is_ok());
    assert_eq!(fs::read(path.with_file_name("a.ffr")).unwrap(), b"mine");
}

#[test]
fn the_game_that_was_written_last_is_offered_last() {
    let home = Home::new();
    for (id, age) in [("a", 1), ("b", 60)] {
        home.put(format!("unfinished/{id}.ffj"), &game(2).start_journal());
        let written = std::time::SystemTime::now() - Duration::from_secs(age);
        let path = home.folders().path_of(FileKind::Journal, id);
        let file = std::fs::File::options().write(true).open(path).unwrap();
        file.set_modified(written).unwrap();
    }
    let ids: Vec<_> = home.survey().unfinished.into_iter().map(|game| game.id).collect();
    assert_eq!(ids, ["b", "a"]);
}
