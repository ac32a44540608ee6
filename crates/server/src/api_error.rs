//! Saying no over HTTP.

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use fourfall_protocol::api::Problem;

#[derive(Debug)]
pub(crate) struct Refusal {
    status: StatusCode,
    pub(crate) word: &'static str,
    message: String,
}

impl Refusal {
    pub(crate) fn new(status: StatusCode, word: &'static str, message: impl ToString) -> Self {
        Self { status, word, message: message.to_string() }
    }

    pub(crate) fn bad_request(message: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-request", message)
    }

    pub(crate) fn not_found(message: impl ToString) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not-found", message)
    }

    pub(crate) fn unranked(word: &'static str, message: impl ToString) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, word, message)
    }

    pub(crate) fn busy(with: &str) -> Self {
        let message = format!("the server is at its limit of {with}; try again later");
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "busy", message)
    }

    /// The cause goes to the log, and not to the client.
    pub(crate) fn fault(cause: &dyn std::fmt::Display) -> Self {
        tracing::error!(%cause, "request failed");
        let message = "the server failed, and its log says why; try again later";
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "fault", message)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let problem = Problem { error: self.word.into(), message: self.message };
        let mut response = (self.status, Json(problem)).into_response();
        if matches!(self.status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("60"));
        }
        response
    }
}

impl From<QueryRejection> for Refusal {
    fn from(rejection: QueryRejection) -> Self {
        Self::bad_request(rejection.body_text())
    }
}

impl From<PathRejection> for Refusal {
    fn from(rejection: PathRejection) -> Self {
        Self::bad_request(rejection.body_text())
    }
}
