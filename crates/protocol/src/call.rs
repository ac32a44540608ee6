//! Leaderboard calls as plain data: a [`Call`] gives a request, and reads what came of it.

use fourfall_engine::{Mode, Playback, Replay};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::DeserializeOwned;

use crate::api::{Daily, Entry, Problem, Receipt};
use crate::name::plain;
use crate::{Name, ServerUrl, Token};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// With no goal, the mode's usual one.
    Mode { mode: Mode, goal: Option<u32> },
    /// With no day, today's.
    Daily { day: Option<String> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    /// The top 100, with only each name's best game if `bests`.
    List { board: Board, bests: bool },
    /// Today's game.
    Daily,
    /// `replay` is a file's bytes.
    Submit { replay: Vec<u8>, name: Name, token: Token },
    /// An entry's replay.
    Watch { id: i64 },
}

#[derive(Clone, Debug)]
pub enum Answer {
    /// Best first.
    List(Vec<Entry>),
    Daily(Daily),
    Submitted(Receipt),
    Watch(Box<Playback>),
}

/// Why a call came to nothing. It displays as a line for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// Asking again would change nothing.
    #[error("{0}")]
    Refused(String),
    /// The game may be sent again under another name.
    #[error("{0}")]
    NameTaken(String),
    /// The same call may work later.
    #[error("{0}")]
    Later(String),
    /// Something answered that is no fourfall server. The same call may work later.
    #[error("{0}")]
    Foreign(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HttpRequest {
    pub method: &'static str,
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HttpResponse {
    pub status: u16,
    pub body: Vec<u8>,
}

impl HttpRequest {
    pub fn get(url: String) -> Self {
        Self { method: "GET", url, headers: Vec::new(), body: Vec::new() }
    }
}

impl Call {
    pub fn request(&self, server: &ServerUrl) -> HttpRequest {
        let get = |route: &str| HttpRequest::get(server.api(route));
        let escaped = |text| utf8_percent_encode(text, NON_ALPHANUMERIC);
        match self {
            Self::List { board: Board::Mode { mode, goal }, bests } => {
                let goal = goal.map(|goal| format!("&goal={goal}")).unwrap_or_default();
                get(&format!("boards/{mode}?bests={bests}{goal}"))
            }
            Self::List { board: Board::Daily { day }, bests } => {
                let day = day.as_ref().map(|day| format!("&day={}", escaped(day)));
                get(&format!("boards/daily?bests={bests}{}", day.unwrap_or_default()))
            }
            Self::Daily => get("daily"),
            Self::Watch { id } => get(&format!("entries/{id}/replay")),
            Self::Submit { replay, name, token } => HttpRequest {
                method: "POST",
                url: server.api(&format!("entries?name={}", escaped(name.as_str()))),
                headers: vec![
                    ("authorization", format!("Bearer {token}")),
                    ("content-type", "application/octet-stream".into()),
                ],
                body: replay.clone(),
            },
        }
    }

    /// Reads the response, or the reason why there was none.
    pub fn answer(&self, response: Result<HttpResponse, String>) -> Result<Answer, Failure> {
        let HttpResponse { status, body } = response.map_err(|why| {
            Failure::Later(format!("the server cannot be reached: {}", plain(&why)))
        })?;
        if !(200..300).contains(&status) {
            return Err(refusal(status, &body));
        }
        Ok(match self {
            Self::List { .. } => {
                let mut entries: Vec<Entry> = json(&body)?;
                entries.iter_mut().for_each(make_plain);
                Answer::List(entries)
            }
            Self::Daily => {
                let Daily { day, mode, seed } = json(&body)?;
                Answer::Daily(Daily { day: plain(&day), mode: plain(&mode), seed })
            }
            Self::Submit { .. } => {
                let mut receipt: Receipt = json(&body)?;
                receipt.board = plain(&receipt.board);
                make_plain(&mut receipt.entry);
                Answer::Submitted(receipt)
            }
            Self::Watch { .. } => Replay::from_bytes(&body)
                .and_then(Playback::new)
                .map(|playback| Answer::Watch(Box::new(playback)))
                .map_err(|error| Failure::Refused(error.to_string()))?,
        })
    }
}

fn make_plain(entry: &mut Entry) {
    entry.grade = entry.grade.as_deref().map(plain);
}

fn json<T: DeserializeOwned>(body: &[u8]) -> Result<T, Failure> {
    serde_json::from_slice(body).map_err(|_| {
        Failure::Foreign("the answer is not a fourfall server's; check the address".into())
    })
}

/// Only the server's own word is final, so that no proxy or sign-in page can cost a score.
fn refusal(status: u16, body: &[u8]) -> Failure {
    let Ok(Problem { error, message }) = serde_json::from_slice(body) else {
        let why = format!("no fourfall server answered (HTTP {status})");
        return match status {
            500.. => Failure::Later(why + "; try again later"),
            _ => Failure::Foreign(why + "; check the address"),
        };
    };
    let message = plain(&message);
    match (status, error.as_str()) {
        (_, "name-taken") => Failure::NameTaken(message),
        (408 | 429 | 500.., _) | (_, "no-route" | "newer") => Failure::Later(message),
        _ => Failure::Refused(message),
    }
}
