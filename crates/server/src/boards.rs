//! The leaderboards' HTTP calls.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use fourfall_engine::{Mode, Options};
use fourfall_protocol::api::{Daily, Entry, ErrorCode, NameStatus, Receipt};
use fourfall_protocol::{Name, Token};
use serde::Deserialize;

use crate::address_limit::ClientAddress;
use crate::api_error::ApiError;
use crate::checker::{Checker, board_name};
use crate::metrics::METRICS;
use crate::store::{Rejection, Store, daily_board};
use crate::uploads::Uploads;

struct Boards {
    store: Arc<Store>,
    checker: Checker,
    uploads: Arc<Uploads>,
}

type BoardsState = State<Arc<Boards>>;

pub(crate) fn routes(store: Arc<Store>, uploads: Arc<Uploads>) -> Router {
    let boards = Boards { store, checker: Checker::start(), uploads };
    Router::new()
        .route("/boards/{mode}", get(list))
        .route("/daily", get(daily))
        .route("/entries", post(submit))
        .route("/entries/{id}/replay", get(replay))
        .route("/names", get(name_status))
        .with_state(Arc::new(boards))
}

/// Runs `work` on a blocking thread, so that no thread that relays matches waits for the disk.
async fn with_store<T: Send + 'static>(
    boards: &Arc<Boards>,
    work: impl FnOnce(&Store) -> rusqlite::Result<T> + Send + 'static,
) -> Result<T, ApiError> {
    let boards = boards.clone();
    let done = tokio::task::spawn_blocking(move || work(&boards.store)).await;
    done.map_err(|panic| ApiError::internal(&panic))?.map_err(|error| ApiError::internal(&error))
}

#[derive(Deserialize)]
struct ListQuery {
    goal: Option<u32>,
    day: Option<String>,
    #[serde(default)]
    bests: bool,
}

async fn list(
    State(boards): BoardsState,
    mode: Result<Path<String>, PathRejection>,
    query: Result<Query<ListQuery>, QueryRejection>,
) -> Result<Json<Vec<Entry>>, ApiError> {
    let (Path(mode), Query(ListQuery { goal, day, bests })) = (mode?, query?);
    let board = if mode.trim().eq_ignore_ascii_case("daily") {
        let day = with_store(&boards, move |store| store.day(day.as_deref())).await?;
        daily_board(&day.ok_or_else(|| ApiError::bad_request("a day is written as 2026-12-25"))?)
    } else {
        let mode: Mode = mode.parse().map_err(ApiError::not_found)?;
        let mut options = Options::default();
        options.goal = goal;
        board_name(mode, &options.apply(mode).map_err(ApiError::bad_request)?)
    };
    with_store(&boards, move |store| store.top(&board, bests)).await.map(Json)
}

async fn daily(State(boards): BoardsState) -> Result<Json<Daily>, ApiError> {
    with_store(&boards, Store::today).await.map(Json)
}

async fn replay(
    State(boards): BoardsState,
    id: Result<Path<i64>, PathRejection>,
) -> Result<Vec<u8>, ApiError> {
    let Path(id) = id?;
    let file = with_store(&boards, move |store| store.replay(id)).await?;
    file.ok_or_else(|| ApiError::not_found(format!("there is no entry {id}")))
}

#[derive(Deserialize)]
struct NameQuery {
    name: String,
}

async fn name_status(
    State(boards): BoardsState,
    query: Result<Query<NameQuery>, QueryRejection>,
    headers: HeaderMap,
) -> Result<Json<NameStatus>, ApiError> {
    let name: Name = query?.name.parse().map_err(ApiError::bad_request)?;
    let list = bearer(&headers).unwrap_or_default();
    let tokens: Vec<Token> = list.split(',').filter_map(|token| token.parse().ok()).collect();
    with_store(&boards, move |store| store.name_status(&name, &tokens)).await.map(Json)
}

async fn submit(
    State(boards): BoardsState,
    query: Result<Query<NameQuery>, QueryRejection>,
    Extension(address): Extension<ClientAddress>,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<Receipt>), ApiError> {
    // Read the body first, since a client that is still sending may never see a refusal.
    let upload = boards.uploads.receive(address, body).await?;
    let name: Name = query?.name.parse().map_err(ApiError::bad_request)?;
    let token = bearer(&headers).and_then(|token| token.parse().ok()).ok_or_else(|| {
        let message = "send Authorization: Bearer, with a token of 32 random hexadecimal digits";
        ApiError::new(StatusCode::UNAUTHORIZED, ErrorCode::NoToken, message)
    })?;
    let file = upload.file.clone();
    let receipt = add_entry(&boards, name.clone(), token, file).await.inspect_err(|error| {
        tracing::info!(%name, reason = error.code.as_str(), "entry refused");
    })?;
    METRICS.entries.inc();
    let Receipt { board, entry, .. } = &receipt;
    tracing::info!(name = %entry.name, id = entry.id, board, score = entry.score, "entry added");
    Ok((StatusCode::CREATED, Json(receipt)))
}

async fn add_entry(
    boards: &Arc<Boards>,
    name: Name,
    token: Token,
    file: Bytes,
) -> Result<Receipt, ApiError> {
    let game = boards.checker.check(file).await?;
    let poster = name.clone();
    let added = with_store(boards, move |store| store.add(&game, &poster, &token)).await?;
    added.map_err(|rejection| match rejection {
        Rejection::NameTaken => {
            let message = format!("the name {name} is taken by someone else; choose another");
            ApiError::new(StatusCode::FORBIDDEN, ErrorCode::NameTaken, message)
        }
        Rejection::Duplicate => {
            let message = "it is a duplicate: this game has already been sent";
            ApiError::new(StatusCode::CONFLICT, ErrorCode::Duplicate, message)
        }
        Rejection::OtherDaily => {
            ApiError::unprocessable(ErrorCode::OtherDaily, "it is not a daily game of this server")
        }
    })
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    if scheme.eq_ignore_ascii_case("bearer") { Some(token) } else { None }
}
