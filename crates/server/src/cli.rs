//! The command line's shape.

use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use fourfall_protocol::{Name, RoomCode};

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
    /// Connections at once from one address. With --behind-proxy, only those to rooms count
    #[arg(long, value_name = "N", default_value_t = 300)]
    pub(crate) connections_per_address: u32,
    /// Open rooms that one address has made
    #[arg(long, value_name = "N", default_value_t = 40)]
    pub(crate) rooms_per_address: u32,
    /// Replays being sent or checked at once, from one address
    #[arg(long, value_name = "N", default_value_t = 32)]
    pub(crate) uploads_per_address: u32,
    /// The replays that one address may send in an hour
    #[arg(long, value_name = "MIB", default_value = "64")]
    pub(crate) upload_mib_per_hour: NonZeroU32,
    /// With less free space than this on the database's disk, healthz fails
    #[arg(long, value_name = "MIB", default_value_t = 64)]
    pub(crate) least_free_mib: u64,
    /// How long rounds in play may go on after SIGTERM or Ctrl+C
    #[arg(long, value_name = "SECONDS", default_value_t = 180)]
    pub(crate) shutdown_seconds: u32,
    /// Serve /metrics, in Prometheus's format
    #[arg(long)]
    pub(crate) metrics: bool,
    /// Start every room's code with this character, so that a proxy can tell servers apart
    #[arg(long, value_name = "CHARACTER", value_parser = code_start)]
    pub(crate) code_start: Option<char>,
}

fn code_start(text: &str) -> Result<char, &'static str> {
    let is_in_codes = |&first: &char| RoomCode::from_random(0).starting_with(first).is_some();
    let first = text.trim().parse().ok().filter(is_in_codes);
    first.ok_or("it must be one of 234679CDFGHJKMNPQRTVWX")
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
