//! Limits that the desktop and the browser share.

use std::time::Duration;

/// For a whole request and its response.
pub(crate) const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);
