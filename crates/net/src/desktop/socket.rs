//! A WebSocket on its own thread, with `tokio-tungstenite`.

use std::error::Error;
use std::sync::Arc;

use fourfall_protocol::limits::MAX_RESPONSE_BYTES;
use fourfall_protocol::{ConnectionError, SocketEvent};
use futures_util::{SinkExt, StreamExt};
use rustls::{ClientConfig, RootCertStore};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::http::StatusCode;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{Connector, connect_async_tls_with_config};

use super::{CONNECT_TIMEOUT, ROOT_CERTIFICATES, Wake, crypto_provider};

/// With this many events not yet taken, the socket is no longer read.
const MAX_QUEUED_EVENTS: usize = 256;

/// Dropping it closes it, after what was sent.
pub(crate) struct Socket {
    outgoing: mpsc::UnboundedSender<Vec<u8>>,
    events: mpsc::Receiver<SocketEvent>,
}

struct EventSender {
    events: mpsc::Sender<SocketEvent>,
    wake: Wake,
}

impl EventSender {
    async fn send(&self, event: SocketEvent) {
        if self.events.send(event).await.is_ok() {
            (self.wake)();
        }
    }
}

impl Socket {
    pub(crate) fn open(url: String, wake: Wake) -> Self {
        let (outgoing, to_send) = mpsc::unbounded_channel();
        let (queue, events) = mpsc::channel(MAX_QUEUED_EVENTS);
        let sender = EventSender { events: queue, wake };
        std::thread::spawn(move || {
            let result = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime.block_on(run_socket(&url, to_send, &sender)),
                Err(error) => Err(error.into()),
            };
            let error = match result {
                Ok(()) => ConnectionError::ClosedByServer,
                Err(error) => connection_error(&*error),
            };
            let _ = sender.events.blocking_send(SocketEvent::Closed(error));
            (sender.wake)();
        });
        Self { outgoing, events }
    }

    pub(crate) fn send(&self, bytes: Vec<u8>) {
        // If the thread has ended, its last event says why.
        let _ = self.outgoing.send(bytes);
    }

    pub(crate) fn next_event(&mut self) -> Option<SocketEvent> {
        self.events.try_recv().ok()
    }
}

async fn run_socket(
    url: &str,
    mut to_send: mpsc::UnboundedReceiver<Vec<u8>>,
    sender: &EventSender,
) -> Result<(), Box<dyn Error>> {
    let config = WebSocketConfig::default()
        .read_buffer_size(8 << 10)
        .max_message_size(Some(MAX_RESPONSE_BYTES))
        .max_frame_size(Some(MAX_RESPONSE_BYTES));
    let tls = if url.starts_with("wss:") { Some(tls_connector()?) } else { None };
    let disable_nagle = true;
    let connecting = connect_async_tls_with_config(url, Some(config), disable_nagle, tls);
    let (mut socket, _) = timeout(CONNECT_TIMEOUT, connecting).await??;
    sender.send(SocketEvent::Opened).await;
    loop {
        tokio::select! {
            // Read first, so that a failed send does not lose the server's last message.
            biased;
            received = socket.next(), if !sender.events.is_closed() => match received.transpose()? {
                Some(Message::Binary(bytes)) => sender.send(SocketEvent::Bytes(bytes.into())).await,
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => {}
            },
            bytes = to_send.recv() => match bytes {
                Some(bytes) => {
                    timeout(CONNECT_TIMEOUT, socket.send(Message::binary(bytes))).await??;
                }
                None => break,
            },
        }
    }
    // Closing with unread data would reset the connection, and could lose the last message.
    let closing = async {
        socket.close(None).await?;
        while socket.next().await.transpose()?.is_some() {}
        Ok(())
    };
    timeout(CONNECT_TIMEOUT, closing).await?
}

fn tls_connector() -> Result<Connector, rustls::Error> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(ROOT_CERTIFICATES.iter().cloned());
    let config = ClientConfig::builder_with_provider(crypto_provider())
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth();
    Ok(Connector::Rustls(Arc::new(config)))
}

fn connection_error(error: &(dyn Error + 'static)) -> ConnectionError {
    if error.is::<tokio::time::error::Elapsed>() {
        return ConnectionError::TimedOut;
    }
    match error.downcast_ref() {
        Some(tungstenite::Error::Io(error)) => ConnectionError::System(error.to_string()),
        Some(tungstenite::Error::Http(response)) => match response.status() {
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                ConnectionError::Busy
            }
            status => ConnectionError::NoRooms { status: status.as_u16() },
        },
        _ => ConnectionError::System(error.to_string()),
    }
}
