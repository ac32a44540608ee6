//! Where things are kept: all in `FOURFALL_HOME`, or in the platform's usual folders.

use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

use crate::desktop::Shelf;

fn chosen() -> Option<PathBuf> {
    crate::desktop::variable("FOURFALL_HOME").map(PathBuf::from)
}

/// A user with no home folder gets one here.
fn usual(which: fn(&ProjectDirs) -> &Path) -> PathBuf {
    ProjectDirs::from("", "", "fourfall")
        .map_or(".fourfall".into(), |folders| which(&folders).into())
}

pub(crate) fn settings() -> PathBuf {
    chosen().unwrap_or_else(|| usual(ProjectDirs::config_dir))
}

/// The folder of the games and the accounts.
pub fn data() -> PathBuf {
    chosen().unwrap_or_else(|| usual(ProjectDirs::data_dir))
}

/// The player's kept games.
pub fn shelf() -> Shelf {
    chosen().map(Shelf::within).unwrap_or_else(|| {
        let shelf = Shelf::within(usual(ProjectDirs::data_dir));
        let downloads = UserDirs::new().and_then(|user| Some(user.download_dir()?.into()));
        Shelf { exports: downloads.unwrap_or(shelf.exports), ..shelf }
    })
}
