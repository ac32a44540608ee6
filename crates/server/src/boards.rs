//! The leaderboards' HTTP calls.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::routing::{get, post};
use axum::{Json, Router};
use fourfall_engine::{Mode, Options};
use fourfall_protocol::api::{Daily, Entry, Receipt};
use fourfall_protocol::limits::MOST_REPLAY_BYTES;
use fourfall_protocol::{Name, Token};
use serde::Deserialize;
use tokio::sync::Semaphore;

use crate::checker::{Checker, board_name};
use crate::limits::{BODY_TIME, MOST_UPLOADS};
use crate::refusal::Refusal;
use crate::store::{Rejection, Store, daily_board};

struct Boards {
    store: Store,
    checker: Checker,
    uploads: Semaphore,
}

type Shared = State<Arc<Boards>>;

pub(crate) fn routes(store: Store) -> Router {
    let boards = Boards { store, checker: Checker::start(), uploads: Semaphore::new(MOST_UPLOADS) };
    Router::new()
        .route("/boards/{mode}", get(list))
        .route("/daily", get(daily))
        .route("/entries", post(submit))
        .route("/entries/{id}/replay", get(replay))
        .with_state(Arc::new(boards))
}

/// The disk is never waited for on a thread that relays matches.
async fn stored<T: Send + 'static>(
    boards: &Arc<Boards>,
    work: impl FnOnce(&Store) -> rusqlite::Result<T> + Send + 'static,
) -> Result<T, Refusal> {
    let boards = boards.clone();
    let done = tokio::task::spawn_blocking(move || work(&boards.store)).await;
    done.map_err(|panic| Refusal::fault(&panic))?.map_err(|error| Refusal::fault(&error))
}

#[derive(Deserialize)]
struct Listing {
    goal: Option<u32>,
    day: Option<String>,
    #[serde(default)]
    bests: bool,
}

async fn list(
    State(boards): Shared,
    mode: Result<Path<String>, PathRejection>,
    listing: Result<Query<Listing>, QueryRejection>,
) -> Result<Json<Vec<Entry>>, Refusal> {
    let (Path(mode), Query(Listing { goal, day, bests })) = (mode?, listing?);
    let board = if mode.trim().eq_ignore_ascii_case("daily") {
        let day = stored(&boards, move |store| store.day(day.as_deref())).await?;
        daily_board(&day.ok_or_else(|| Refusal::bad_request("a day is written as 2026-12-25"))?)
    } else {
        let mode: Mode = mode.parse().map_err(Refusal::not_found)?;
        let mut options = Options::default();
        options.goal = goal;
        board_name(mode, &options.apply(mode).map_err(Refusal::bad_request)?)
    };
    stored(&boards, move |store| store.top(&board, bests)).await.map(Json)
}

async fn daily(State(boards): Shared) -> Result<Json<Daily>, Refusal> {
    stored(&boards, Store::today).await.map(Json)
}

async fn replay(
    State(boards): Shared,
    id: Result<Path<i64>, PathRejection>,
) -> Result<Vec<u8>, Refusal> {
    let Path(id) = id?;
    let file = stored(&boards, move |store| store.replay(id)).await?;
    file.ok_or_else(|| Refusal::not_found(format!("there is no entry {id}")))
}

#[derive(Deserialize)]
struct Poster {
    name: String,
}

async fn submit(
    State(boards): Shared,
    poster: Result<Query<Poster>, QueryRejection>,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<Receipt>), Refusal> {
    let _place = boards.uploads.try_acquire().map_err(|_| Refusal::busy("replays to check"))?;
    // The body comes first, since a client that is still sending may never see a refusal.
    let file = receive(body).await?;
    let name: Name = poster?.name.parse().map_err(Refusal::bad_request)?;
    let token = bearer(&headers).ok_or_else(|| {
        let message = "send Authorization: Bearer, with a token of 32 random hexadecimal digits";
        Refusal::new(StatusCode::UNAUTHORIZED, "no-token", message)
    })?;
    let receipt = enter(&boards, name.clone(), token, file).await.inspect_err(|refusal| {
        tracing::info!(%name, reason = refusal.word, "entry refused");
    })?;
    let Receipt { board, entry, .. } = &receipt;
    tracing::info!(name = %entry.name, id = entry.id, board, score = entry.score, "entry added");
    Ok((StatusCode::CREATED, Json(receipt)))
}

async fn enter(
    boards: &Arc<Boards>,
    name: Name,
    token: Token,
    file: Bytes,
) -> Result<Receipt, Refusal> {
    let (game, poster) = (boards.checker.check(file).await?, name.clone());
    let added = stored(boards, move |store| store.add(&game, &poster, &token)).await?;
    added.map_err(|rejection| match rejection {
        Rejection::NameTaken => {
            let message = format!("the name {name} is taken by someone else; choose another");
            Refusal::new(StatusCode::FORBIDDEN, "name-taken", message)
        }
        Rejection::Duplicate => {
            let message = "it is a duplicate: this game has already been sent";
            Refusal::new(StatusCode::CONFLICT, "duplicate", message)
        }
        Rejection::OtherDaily => {
            Refusal::unranked("other-daily", "it is not a daily game of this server")
        }
    })
}

async fn receive(body: Body) -> Result<Bytes, Refusal> {
    let too_big = || {
        Refusal::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            "too-big",
            fourfall_protocol::limits::PAST_REPLAY_BYTES,
        )
    };
    let stated = body.size_hint().exact();
    if stated.is_some_and(|length| length > MOST_REPLAY_BYTES as u64) {
        return Err(too_big());
    }
    match tokio::time::timeout(BODY_TIME, axum::body::to_bytes(body, MOST_REPLAY_BYTES)).await {
        Ok(Ok(file)) => Ok(file),
        Ok(Err(_)) if stated.is_none() => Err(too_big()),
        _ => {
            let message = "the replay did not all arrive; try again";
            Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, "too-slow", message))
        }
    }
}

fn bearer(headers: &HeaderMap) -> Option<Token> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    token.parse().ok().filter(|_| scheme.eq_ignore_ascii_case("bearer"))
}
