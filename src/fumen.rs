//! `fourfall fumen`.

use anyhow::Result;
use fourfall_coach::Fumen;
use serde::Serialize;

use crate::{cli, sim};

#[derive(Serialize)]
struct Decoded {
    pages: usize,
    board: Vec<String>,
}

pub(crate) fn run(command: &cli::Fumen) -> Result<String> {
    match command {
        cli::Fumen::Decode { text } => {
            let fumen = Fumen::decode(&text.concat())?;
            let (pages, board) = (fumen.pages().len(), sim::rows(&fumen.pages()[0].board()));
            Ok(serde_json::to_string(&Decoded { pages, board })?)
        }
        cli::Fumen::Encode { board } => Ok(Fumen::encode_rows(board)?),
    }
}
