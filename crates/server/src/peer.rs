//! What a request's handler knows about its connection.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, watch};

use crate::address_limit::AddressPermit;
use crate::metrics::METRICS;

/// The connection that a request came on. While any clone lives, it counts against the limits on
/// connections, and a shutdown waits for it.
#[derive(Clone)]
pub(crate) struct Peer {
    pub(crate) address: IpAddr,
    stopping: watch::Receiver<bool>,
    _permits: Arc<Permits>,
}

struct Permits {
    _of_server: OwnedSemaphorePermit,
    /// Behind a proxy there is none, since every connection is the proxy's.
    _of_address: Option<AddressPermit>,
}

impl Drop for Permits {
    fn drop(&mut self) {
        METRICS.connections.dec();
    }
}

impl Peer {
    pub(crate) fn new(
        address: IpAddr,
        stopping: watch::Receiver<bool>,
        of_server: OwnedSemaphorePermit,
        of_address: Option<AddressPermit>,
    ) -> Self {
        METRICS.connections.inc();
        let permits = Permits { _of_server: of_server, _of_address: of_address };
        Self { address, stopping, _permits: Arc::new(permits) }
    }

    pub(crate) async fn wait_for_shutdown(&mut self) {
        let _ = self.stopping.wait_for(|&stopping| stopping).await;
    }
}
