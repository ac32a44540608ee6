//! The settings files on a real disk.

use std::fs;
use std::path::Path;

use fourfall_app::library::GameReply;
use fourfall_app::{App, Front, Key, KeyEvent, KeyState, Launch, Request};

use super::*;

/// Starts from the folder, presses the keys on the home screen, and returns why any change could
/// not be saved.
fn visit(folder: &Path, keys: &str) -> Vec<String> {
    let replies = Replies::default();
    let storage = Storage::start(Folders::within(folder.into()), &replies);
    let settings = block_on(storage.library.read_settings(SettingsFile::Settings));
    let mut app = App::new(&Launch { settings, ..Launch::default() }, 0);
    app.attach(Front::Window, 0);
    for letter in keys.chars() {
        app.key(0, KeyEvent::new(Key::Char(letter), KeyState::Pressed));
    }
    for request in app.take_requests() {
        if let Request::Store(file, changes) = request {
            storage.change_settings(file, changes);
        }
    }
    drop(storage);

    let mut causes = Vec::new();
    for reply in replies.take() {
        match reply {
            Reply::CannotStore(_, cause) => causes.push(cause.text()),
            Reply::Game(GameReply::Found { .. }) => {}
            other => panic!("unexpected reply: {other:?}"),
        }
    }
    causes
}

fn folder_with(bytes: &[u8]) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

#[test]
fn the_first_launch_makes_the_folder_and_a_commented_file() {
    let parent = tempfile::tempdir().unwrap();
    assert!(visit(&parent.path().join("new/home"), "v").is_empty());
    let text = fs::read_to_string(parent.path().join("new/home/settings.toml")).unwrap();
    assert!(
        text.contains("# Shades every other column.\n# Takes true or false.\nstripes = true\n")
    );
}

#[test]
fn a_byte_order_mark_of_any_kind_reads_as_the_same_text() {
    let text = "[game]\r\nstripes = true # né\r\n";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16] {
        let (folder, path) = folder_with(&bytes);
        assert!(visit(folder.path(), "v").is_empty());
        assert_eq!(fs::read_to_string(path).unwrap(), "[game]\r\nstripes = false # né\r\n");
    }
}

#[test]
fn a_file_that_cannot_be_read_whole_is_never_replaced() {
    let huge = "#".repeat(1 << 20) + "\n";
    for (bytes, cause) in [
        (&b"[game\nstripes = true"[..], "line 1"),
        (b"# caf\xe9\n", "UTF-8"),
        (huge.as_bytes(), "1 MiB"),
    ] {
        let (folder, path) = folder_with(bytes);
        let causes = visit(folder.path(), "m");
        assert!(matches!(&causes[..], [only] if only.contains(cause)), "{causes:?}");
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
}

#[test]
fn two_copies_at_once_keep_each_others_changes() {
    let (folder, path) = folder_with(b"");
    std::thread::scope(|scope| {
        scope.spawn(|| visit(folder.path(), &"v".repeat(9)));
        scope.spawn(|| visit(folder.path(), &"m".repeat(9)));
    });
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains("stripes = true") && text.contains("music = false"), "{text}");
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_a_link() {
    let (_dotfiles, target) = folder_with(b"");
    let home = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(&target, home.path().join("settings.toml")).unwrap();
    visit(home.path(), "v");
    assert!(home.path().join("settings.toml").is_symlink());
    assert!(fs::read_to_string(target).unwrap().contains("stripes = true"));
}
