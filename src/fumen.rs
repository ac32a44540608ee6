//! `fourfall fumen`.

use anyhow::{Result, anyhow};
use fourfall_coach::{Fumen, RowsError};
use fourfall_words::coach::fumen_error;
use serde::Serialize;

use crate::{cli, sim};

#[derive(Serialize)]
struct Decoded {
    pages: usize,
    /// The first page's.
    board: Vec<String>,
}

pub(crate) fn run(command: &cli::Fumen) -> Result<String> {
    match command {
        cli::Fumen::Decode { text } => {
            let fumen = decode(&text.join(" "))?;
            let pages = fumen.pages();
            let decoded = Decoded { pages: pages.len(), board: sim::rows(&pages[0].board()) };
            Ok(serde_json::to_string(&decoded)?)
        }
        cli::Fumen::Encode { board } => Ok(Fumen::encode_rows(board).map_err(bad_board)?),
    }
}

pub(crate) fn decode(text: &str) -> Result<Fumen> {
    Fumen::decode(text).map_err(|error| anyhow!(fumen_error(&error)))
}

/// As the engine's error, so that it has the same prefix and exit code as any other bad `--board`.
fn bad_board(error: RowsError) -> fourfall_engine::Error {
    fourfall_engine::Error::Board(match error {
        RowsError::TooManyRows { rows } => {
            format!("it has {rows} rows, and a fumen has {}", Fumen::HEIGHT)
        }
        RowsError::WrongWidth { row, cells } => {
            format!("row {row} has {cells} cells, and a fumen has {}", Fumen::WIDTH)
        }
        RowsError::UnknownLetter { row, letter } => {
            format!("row {row} has {letter:?}; use '.', X or IOTSZJL")
        }
    })
}
