//! What a request's handler knows about its connection.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, watch};

/// The connection that a request came on. While any clone lives, it counts against the limit on
/// connections, and a shutdown waits for it.
#[derive(Clone)]
pub(crate) struct Peer {
    pub(crate) address: IpAddr,
    stopping: watch::Receiver<bool>,
    _permit: Arc<OwnedSemaphorePermit>,
}

impl Peer {
    pub(crate) fn new(
        address: IpAddr,
        stopping: watch::Receiver<bool>,
        permit: OwnedSemaphorePermit,
    ) -> Self {
        Self { address, stopping, _permit: Arc::new(permit) }
    }

    pub(crate) async fn wait_for_shutdown(&mut self) {
        let _ = self.stopping.wait_for(|&stopping| stopping).await;
    }
}
