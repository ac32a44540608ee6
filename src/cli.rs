//! The command line's arguments. Clap prints the doc comments here as the help.

use std::path::{Path, PathBuf};

use clap::error::ContextKind;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use fourfall_bot::TurnGame;
use fourfall_engine::Mode;
use fourfall_protocol::{Name, ServerUrl};
use fourfall_words::Language;

const AFTER_HELP: &str = "In the game, H or F1 lists the keys.

FOURFALL_HOME names one folder for all saved data, with settings.toml at its top.
Without it, they go in the system's usual folders.";

/// A falling-block puzzle game
///
/// With no command it opens a window, or plays in the terminal if no window can open.
#[derive(Parser)]
#[command(name = "fourfall", version, after_help = AFTER_HELP)]
pub(crate) struct Cli {
    #[command(flatten)]
    pub(crate) front: Front,
    /// The language of the game, or of a command's report, such as ja
    #[arg(long, global = true, value_name = "CODE", value_parser = parse_language)]
    pub(crate) language: Option<Language>,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

fn parse_language(tag: &str) -> Result<Language, String> {
    let codes = Language::ALL.map(Language::code);
    Language::of_tag(tag).ok_or_else(|| format!("use one of {}", codes.join(", ")))
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Front {
    /// Play in the terminal even if a window could open
    #[arg(long)]
    pub(crate) terminal: bool,
}

// A part of a TETR.IO match.
#[derive(Args)]
pub(crate) struct MatchPart {
    /// In a match, the round, from 1
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(u32).range(1..))]
    pub(crate) round: Option<u32>,
    /// In a match, the player
    #[arg(long, value_name = "NAME")]
    pub(crate) player: Option<String>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Go straight into a game, after the countdown
    Play(Play),
    /// List the modes
    Modes,
    /// Print a mode's whole rule sheet, to change and play with --rules
    Rules {
        /// A name from `fourfall modes`
        mode: String,
    },
    /// Play a script with no screen, and print the state as JSON
    Sim(Sim),
    /// Play a replay with no screen, check it, and print its last state as JSON
    Verify {
        /// A replay, or a TETR.IO match (.ttrm)
        file: PathBuf,
        #[command(flatten)]
        within: MatchPart,
    },
    /// Watch a replay
    Replay {
        /// A replay, or a TETR.IO match (.ttrm)
        file: PathBuf,
        #[command(flatten)]
        within: MatchPart,
        #[command(flatten)]
        front: Front,
    },
    /// Open the practice board
    Practice {
        /// A board to start from: a fumen string, or a link that has one
        #[arg(long, value_name = "TEXT")]
        fumen: Option<String>,
        #[command(flatten)]
        front: Front,
    },
    /// List the finished games, newest first
    Records {
        /// Print an array of objects
        #[arg(long)]
        json: bool,
    },
    /// Back up all settings, records, replays and unfinished games as one file
    Export {
        /// The backup to write, such as games.fourfall
        file: PathBuf,
    },
    /// Add the games of a backup to yours, and take its settings; or keep TETR.IO matches
    Import {
        /// Backups from any copy of the game, or matches (.ttrm)
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Your name in the matches
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
        /// Leave the settings as they are
        #[arg(long)]
        games_only: bool,
    },
    /// Print the placements of a replay that cost the most
    Review(Review),
    /// Judge every placement of a replay, and name its moments and habits
    #[command(alias = "analyze")]
    Analyse(Review),
    /// Save a stretch of a replay as an animated GIF, or one moment as a PNG
    Clip(Clip),
    /// Read or write a fumen, the community's format for sharing boards
    #[command(subcommand, arg_required_else_help = false)]
    Fumen(Fumen),
    /// Send a replay to a server's leaderboard
    Submit(Submit),
    /// Find a perfect clear for a queue, or the chance of one for a pattern of queues
    Pc(Pc),
    /// Count the ways to place a queue of pieces
    Perft(Perft),
    /// Speak the Tetris Bot Protocol on standard input and output
    Bot {
        /// The rules to play by, which the protocol cannot tell
        #[arg(long, value_enum, default_value_t)]
        mode: BotMode,
    },
    /// Play two bot protocol programs against each other, or one alone
    Arena(Arena),
}

#[derive(Args)]
pub(crate) struct Play {
    /// A name from `fourfall modes`
    #[arg(required_unless_present = "rules")]
    mode: Option<String>,
    /// A rule sheet to play in place of a mode, or the code or link of a shared one
    #[arg(long, value_name = "FILE", conflicts_with = "mode")]
    rules: Option<PathBuf>,
    /// The start level
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_level)]
    pub(crate) level: Option<u32>,
    /// Decides the pieces of the first game [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) front: Front,
}

#[derive(Args)]
pub(crate) struct Sim {
    /// A name from `fourfall modes`
    #[arg(long, required_unless_present = "rules")]
    mode: Option<String>,
    /// A rule sheet to play in place of a mode, or the code or link of a shared one
    #[arg(long, value_name = "FILE", conflicts_with = "mode")]
    rules: Option<PathBuf>,
    /// Taps (left right down drop cw ccw flip hold), +left to press, -left to release, 250ms to
    /// wait, WORD*N to repeat. At most 1,000,000 bytes, 1,000,000 words and repeats, and 30 days
    #[arg(long, value_name = "SCRIPT", allow_hyphen_values = true)]
    pub(crate) inputs: String,
    /// Decides the pieces that follow the queue
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    pub(crate) seed: u64,
    /// The first pieces, such as TOI
    #[arg(long, value_name = "LETTERS")]
    pub(crate) queue: Option<String>,
    /// Rows, top first, joined by '/': '.' is empty, a piece letter its colour, X rubble
    #[arg(long, value_name = "ROWS")]
    pub(crate) board: Option<String>,
    /// The start level
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_level)]
    pub(crate) level: Option<u32>,
    /// Changes to the default handling, such as das=100,arr=0,soft_drop=instant,buffer=off
    #[arg(long, value_name = "PAIRS")]
    pub(crate) handling: Option<String>,
    /// Changes to the mode's rules, such as goal=20,lock=step,pieces=uniform,srs_plus=on
    #[arg(long, value_name = "PAIRS")]
    pub(crate) options: Option<String>,
    /// Also save the game as a replay
    #[arg(long, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Review {
    /// A replay, or a TETR.IO match (.ttrm)
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) within: MatchPart,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// Review the second player of a two-player replay
    #[arg(long, conflicts_with = "player")]
    pub(crate) second: bool,
}

#[derive(Args)]
pub(crate) struct Clip {
    /// A replay, or a TETR.IO match (.ttrm)
    pub(crate) file: PathBuf,
    /// The picture to write: a .gif of at most 5 minutes, or a .png of the moment --to or --from
    pub(crate) out: PathBuf,
    /// The start, in seconds, such as 12.5 or 1:05 [default: the game's start]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = parse_moment)]
    pub(crate) from: Option<u64>,
    /// The end [default: the game's end]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = parse_moment)]
    pub(crate) to: Option<u64>,
    #[command(flatten)]
    pub(crate) within: MatchPart,
}

#[derive(Subcommand)]
pub(crate) enum Fumen {
    /// Print the number of pages and the first page's board as JSON
    Decode {
        /// A fumen, or a link that has one
        #[arg(required = true)]
        text: Vec<String>,
    },
    /// Print a board as a fumen
    Encode {
        /// Rows, top first, joined by '/': '.' is empty, a piece letter its colour, X rubble
        #[arg(long, value_name = "ROWS")]
        board: String,
    },
}

#[derive(Args)]
pub(crate) struct Pc {
    /// Rows, top first, joined by '/': '.' is empty, X or a piece letter filled. Or a fumen
    #[arg(long, value_name = "ROWS", default_value = "", hide_default_value = true)]
    pub(crate) board: String,
    /// The rows to clear [default: the fewest that one queue clears, or the most that a pattern can fill]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) height: Option<u32>,
    /// One queue, such as TILJ, or a pattern, such as *p4, I,*p4 or [SZO]p2
    #[arg(long, value_name = "PATTERN")]
    pub(crate) queue: String,
    /// Play the pieces in their order
    #[arg(long)]
    pub(crate) no_hold: bool,
    /// For one queue, the most solutions to print
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=100_000))]
    pub(crate) solutions: u32,
    /// Print {"solvable": N, "of": N}
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Perft {
    /// The pieces in order, such as IOLJSZT
    #[arg(long, value_name = "LETTERS")]
    pub(crate) queue: String,
    /// Rows, top first, joined by '/': '.' is empty, X or a piece letter filled
    #[arg(long, value_name = "ROWS")]
    pub(crate) board: Option<String>,
}

#[derive(ValueEnum, Clone, Copy, Default)]
pub(crate) enum BotMode {
    #[default]
    Versus,
    League,
}

#[derive(Args)]
pub(crate) struct Arena {
    /// The command that starts a bot, such as 'fourfall bot'
    #[arg(value_name = "COMMAND A")]
    pub(crate) first: String,
    /// Its opponent's. Without one, it plays alone
    #[arg(value_name = "COMMAND B")]
    pub(crate) second: Option<String>,
    /// The rules of the games. The programs are not told
    #[arg(long, value_enum, default_value_t)]
    pub(crate) mode: BotMode,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(crate) games: u32,
    /// The time to think for each move
    #[arg(long, value_name = "T", default_value_t = 20, value_parser = value_parser!(u32).range(..=60_000))]
    pub(crate) ms: u32,
    /// A game is a draw after this many pieces each
    #[arg(long, value_name = "N", default_value_t = TurnGame::MAX_PIECES)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(TurnGame::MAX_PIECES)))]
    pub(crate) pieces: u32,
    /// The first game's seed. Each game after it takes the next
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) seed: u64,
}

#[derive(Args)]
pub(crate) struct Submit {
    /// A replay of a finished game
    pub(crate) file: PathBuf,
    /// The server's address, such as https://example.org/fourfall
    #[arg(long, value_name = "URL")]
    pub(crate) server: ServerUrl,
    /// Your name there. The first use makes it yours, by a token kept in the data folder
    #[arg(long)]
    pub(crate) name: Name,
}

/// A command has one or the other.
pub(crate) enum ModeOrSheet<'a> {
    Mode(&'a str),
    Sheet(&'a Path),
}

impl<'a> ModeOrSheet<'a> {
    fn new(mode: Option<&'a str>, rules: Option<&'a Path>) -> Self {
        rules.map_or(Self::Mode(mode.unwrap_or_default()), Self::Sheet)
    }
}

impl Play {
    pub(crate) fn mode_or_sheet(&self) -> ModeOrSheet<'_> {
        ModeOrSheet::new(self.mode.as_deref(), self.rules.as_deref())
    }
}

impl Sim {
    pub(crate) fn mode_or_sheet(&self) -> ModeOrSheet<'_> {
        ModeOrSheet::new(self.mode.as_deref(), self.rules.as_deref())
    }
}

fn parse_level(text: &str) -> Result<u32, &'static str> {
    text.parse().map_err(|_| "a level is a whole number, from 0")
}

/// In milliseconds.
fn parse_moment(text: &str) -> Result<u64, &'static str> {
    let (minutes, seconds) = text.split_once(':').unwrap_or(("0", text));
    match (minutes.parse::<u32>(), seconds.parse::<f64>()) {
        (Ok(minutes), Ok(seconds)) if seconds.is_finite() && seconds >= 0.0 => {
            Ok(((60.0 * f64::from(minutes) + seconds) * 1e3).round() as u64)
        }
        _ => Err("a moment is in seconds from 0, such as 12.5 or 1:05"),
    }
}

/// Clap's message as one line, with no control characters from the player's own text.
pub(crate) fn one_line(error: &clap::Error) -> String {
    if let Some(word) = error.get(ContextKind::InvalidSubcommand)
        && let Ok(mode) = word.to_string().parse::<Mode>()
    {
        return format!("{mode} is a mode; to play it, run: fourfall play {mode}");
    }
    let text = error.to_string();
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let cause: Vec<_> = lines
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"))
        .collect();
    let cause = cause.join(" ").replace(" tip:", ";").replace(char::is_control, " ");
    format!("{}; see fourfall --help", cause.trim_start_matches("error: "))
}
