//! The command line's shape.

use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use fourfall_protocol::Name;

/// Leaderboards, online versus and the web build of fourfall
///
/// With no command it serves them.
#[derive(Parser)]
#[command(name = "fourfall-server", version)]
pub(crate) struct Cli {
    /// The SQLite file, which serving makes if it is missing
    #[arg(long, value_name = "FILE", default_value = "fourfall.db", global = true)]
    pub(crate) db: PathBuf,
    #[command(flatten)]
    pub(crate) options: ServeOptions,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Args)]
pub(crate) struct ServeOptions {
    /// The address and port. Use 0.0.0.0:7070 to be reached from other machines
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7070")]
    pub(crate) listen: String,
    /// The folder of the web build, to serve at /
    #[arg(long, value_name = "DIR")]
    pub(crate) web: Option<PathBuf>,
    /// Take each client's address from the end of X-Forwarded-For
    #[arg(long)]
    pub(crate) behind_proxy: bool,
    /// API requests and joins, from each client's address
    #[arg(long, value_name = "N", default_value = "600")]
    pub(crate) requests_per_minute: NonZeroU32,
    /// Rooms at once
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub(crate) max_rooms: u32,
    /// Connections at once, of every kind
    #[arg(long, value_name = "N", default_value = "4000")]
    pub(crate) max_connections: NonZeroU32,
}

/// Each is safe while the server runs.
#[derive(Subcommand)]
pub(crate) enum Command {
    /// Take an entry off its board. Its game cannot be sent again
    RemoveEntry { id: i64 },
    /// Remove all of a name's entries, and free the name
    RemoveName { name: Name },
    /// Copy the database to a new file
    Backup { file: PathBuf },
}

/// What clap says before the usage, on one line.
pub(crate) fn one_line_error(error: &clap::Error) -> String {
    let text = error.to_string();
    // The first word is clap's own "error:".
    let words =
        text.split_whitespace().skip(1).take_while(|&word| !matches!(word, "Usage:" | "For"));
    let cause = words.collect::<Vec<_>>().join(" ").replace(" tip:", ";");
    format!("{cause}; see fourfall-server --help")
}
