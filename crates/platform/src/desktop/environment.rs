//! What the process's environment decides: where files are kept, and whether the player is remote.

use std::ffi::OsString;
use std::path::PathBuf;

use directories::{ProjectDirs, UserDirs};
use fourfall_app::library::FileKind;

#[derive(Clone, Debug)]
pub struct Folders {
    pub settings: PathBuf,
    /// The games and the accounts.
    pub data: PathBuf,
    pub exports: PathBuf,
}

impl Folders {
    /// Everything in one folder.
    pub fn within(home: PathBuf) -> Self {
        Self { settings: home.clone(), exports: home.join("exports"), data: home }
    }

    /// `FOURFALL_HOME`, or else the system's usual folders.
    pub fn of_player() -> Self {
        if let Some(home) = variable("FOURFALL_HOME") {
            return Self::within(home.into());
        }
        let mut folders = match ProjectDirs::from("", "", "fourfall") {
            Some(usual) => Self {
                settings: usual.config_dir().into(),
                ..Self::within(usual.data_dir().into())
            },
            // This user has no home folder.
            None => Self::within(".fourfall".into()),
        };
        if let Some(downloads) = UserDirs::new().as_ref().and_then(UserDirs::download_dir) {
            folders.exports = downloads.into();
        }
        folders
    }

    pub fn path_of(&self, kind: FileKind, id: &str) -> PathBuf {
        self.data.join(kind.folder()).join(kind.file_name(id))
    }
}

/// The folder of the games and the accounts.
pub fn data_folder() -> PathBuf {
    Folders::of_player().data
}

/// Whether this is an SSH session, whose display is slow and whose speakers are far away.
pub fn is_remote() -> bool {
    ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"].into_iter().any(|name| variable(name).is_some())
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}
