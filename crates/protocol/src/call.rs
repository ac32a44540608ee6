//! Leaderboard calls as plain data: a [`Call`] gives a request, and reads its response.

use std::time::Duration;

use fourfall_engine::{Mode, Playback, Replay};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::DeserializeOwned;

use crate::api::{Daily, Entry, ErrorBody, ErrorCode, ListedRoom, NameStatus, Receipt};
use crate::text::safe_line;
use crate::{ConnectionError, Failure, Name, Reason, ServerUrl, Token};

/// For a short answer that a player is waiting for.
const QUERY_TIMEOUT: Duration = Duration::from_secs(8);
/// A name is accepted if the server does not answer, so the wait is brief.
const NAME_TIMEOUT: Duration = Duration::from_secs(4);
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(15);
/// The server may have other replays to check first.
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(30);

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
    /// Whether a name is free, or belongs to one of these tokens. It claims nothing.
    CheckName { name: Name, tokens: Vec<Token> },
    /// The rooms that anyone may join.
    ListRooms,
}

#[derive(Clone, Debug)]
pub enum Answer {
    /// Best first.
    List(Vec<Entry>),
    Daily(Daily),
    Submitted(Receipt),
    Watch(Box<Playback>),
    Name(NameStatus),
    Rooms(Vec<ListedRoom>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HttpRequest {
    pub method: &'static str,
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
    /// For the whole request and its response.
    pub timeout: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HttpResponse {
    pub status: u16,
    pub body: Vec<u8>,
}

impl HttpRequest {
    pub fn get(url: String) -> Self {
        Self { method: "GET", url, headers: Vec::new(), body: Vec::new(), timeout: QUERY_TIMEOUT }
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
            Self::ListRooms => get("listed-rooms"),
            Self::Watch { id } => {
                HttpRequest { timeout: DOWNLOAD_TIMEOUT, ..get(&format!("entries/{id}/replay")) }
            }
            Self::CheckName { name, tokens } => {
                let mut request = get(&format!("names?name={}", escaped(name.as_str())));
                request.timeout = NAME_TIMEOUT;
                if !tokens.is_empty() {
                    let tokens: Vec<_> = tokens.iter().map(Token::as_str).collect();
                    request.headers.push(("authorization", format!("Bearer {}", tokens.join(","))));
                }
                request
            }
            Self::Submit { replay, name, token } => HttpRequest {
                method: "POST",
                url: server.api(&format!("entries?name={}", escaped(name.as_str()))),
                headers: vec![
                    ("authorization", format!("Bearer {token}")),
                    ("content-type", "application/octet-stream".into()),
                ],
                body: replay.clone(),
                timeout: UPLOAD_TIMEOUT,
            },
        }
    }

    /// Reads the response, or the reason why there was none.
    pub fn answer(
        &self,
        response: Result<HttpResponse, ConnectionError>,
    ) -> Result<Answer, Failure> {
        let HttpResponse { status, body } =
            response.map_err(|error| Failure::Later(Reason::Unreachable(error.sanitized())))?;
        if !(200..300).contains(&status) {
            return Err(self.failure(status, &body));
        }
        match self {
            Self::List { .. } => {
                let mut entries: Vec<Entry> = parse_json(&body)?;
                for entry in &mut entries {
                    sanitize_entry(entry);
                }
                Ok(Answer::List(entries))
            }
            Self::Daily => {
                let Daily { day, mode, seed } = parse_json(&body)?;
                Ok(Answer::Daily(Daily { day: safe_line(&day), mode: safe_line(&mode), seed }))
            }
            Self::Submit { .. } => {
                let mut receipt: Receipt = parse_json(&body)?;
                receipt.board = safe_line(&receipt.board);
                sanitize_entry(&mut receipt.entry);
                Ok(Answer::Submitted(receipt))
            }
            Self::ListRooms => {
                let mut rooms: Vec<ListedRoom> = parse_json(&body)?;
                for room in &mut rooms {
                    room.mode = safe_line(&room.mode);
                    room.sheet = room.sheet.as_deref().map(safe_line);
                }
                Ok(Answer::Rooms(rooms))
            }
            Self::CheckName { .. } => parse_json(&body).map(Answer::Name),
            Self::Watch { .. } => match Replay::from_bytes(&body).and_then(Playback::new) {
                Ok(playback) => Ok(Answer::Watch(Box::new(playback))),
                Err(error) => Err(Failure::Refused(Reason::BadReplay(error))),
            },
        }
    }

    /// Only a fourfall server's own refusal is final, so that an error from a proxy or a Wi-Fi
    /// sign-in page never makes the game discard a score.
    fn failure(&self, status: u16, body: &[u8]) -> Failure {
        const REQUEST_TIMEOUT: u16 = 408;
        const TOO_MANY_REQUESTS: u16 = 429;

        let Ok(ErrorBody { error, message }) = serde_json::from_slice(body) else {
            return match status {
                500.. => Failure::Later(Reason::ServerDown { status }),
                _ => Failure::Foreign(Reason::WrongAddress { status }),
            };
        };
        let code = ErrorCode::parse(&error);
        let message = safe_line(&message);
        let reason = match (self, code) {
            (Self::Submit { name, .. }, Some(ErrorCode::NameTaken)) => {
                Reason::NameTaken { name: name.clone(), message }
            }
            (Self::List { .. }, Some(ErrorCode::NotFound)) => Reason::UnknownBoard,
            _ => Reason::Server { code, message },
        };
        let is_temporary = matches!(status, REQUEST_TIMEOUT | TOO_MANY_REQUESTS | 500..);
        let needs_newer_server = matches!(code, Some(ErrorCode::NoRoute | ErrorCode::Newer))
            || reason == Reason::UnknownBoard;
        if code == Some(ErrorCode::NameTaken) {
            Failure::NameTaken(reason)
        } else if is_temporary || needs_newer_server {
            Failure::Later(reason)
        } else {
            Failure::Refused(reason)
        }
    }
}

/// The name needs no cleaning, as it was validated when it was parsed.
fn sanitize_entry(entry: &mut Entry) {
    entry.grade = entry.grade.as_deref().map(safe_line);
}

fn parse_json<T: DeserializeOwned>(body: &[u8]) -> Result<T, Failure> {
    serde_json::from_slice(body).map_err(|_| Failure::Foreign(Reason::NotFourfall))
}
