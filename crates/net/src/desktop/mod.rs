//! Each request and each socket has a thread of its own.

mod http;
mod proxy;
mod socket;

use std::sync::Arc;
use std::time::Duration;

pub use http::{fetch, fetch_blocking};
pub(crate) use socket::Socket;

pub type Wake = Arc<dyn Fn() + Send + Sync>;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

#[expect(deprecated, reason = "it lacks only post-quantum keys, and builds with just a C compiler")]
fn crypto_provider() -> Arc<rustls::crypto::CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// Bytes that nobody can guess, for a token or a seat's key.
pub fn random() -> [u8; 16] {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("every supported system has a source of randomness");
    bytes
}
