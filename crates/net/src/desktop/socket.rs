use std::error::Error;
use std::sync::Arc;

use fourfall_protocol::SocketEvent;
use fourfall_protocol::limits::MOST_ANSWER_BYTES;
use futures_util::{SinkExt, StreamExt};
use rustls::{ClientConfig, RootCertStore};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{Connector, connect_async_tls_with_config};

use super::{CONNECT_TIME, ROOTS, Wake, ciphers};

/// Past this many events that were not taken, the server is made to wait.
const MOST_WAITING: usize = 256;

/// Dropping it closes it, after what was sent.
pub(crate) struct Socket {
    outgoing: mpsc::UnboundedSender<Vec<u8>>,
    events: mpsc::Receiver<SocketEvent>,
}

struct Reporter {
    events: mpsc::Sender<SocketEvent>,
    wake: Wake,
}

impl Reporter {
    async fn report(&self, event: SocketEvent) {
        if self.events.send(event).await.is_ok() {
            (self.wake)();
        }
    }
}

impl Socket {
    pub(crate) fn open(url: String, wake: Wake) -> Self {
        let (outgoing, to_send) = mpsc::unbounded_channel();
        let (sender, events) = mpsc::channel(MOST_WAITING);
        let reporter = Reporter { events: sender, wake };
        std::thread::spawn(move || {
            let ending = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()
                .map_err(Box::from)
                .and_then(|runtime| runtime.block_on(converse(&url, to_send, &reporter)));
            let why = ending.map_or_else(|error| explain(&*error), |()| "it hung up".into());
            let _ = reporter.events.blocking_send(SocketEvent::Closed(why));
            (reporter.wake)();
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

async fn converse(
    url: &str,
    mut to_send: mpsc::UnboundedReceiver<Vec<u8>>,
    reporter: &Reporter,
) -> Result<(), Box<dyn Error>> {
    let config = WebSocketConfig::default()
        .read_buffer_size(8 << 10)
        .max_message_size(Some(MOST_ANSWER_BYTES))
        .max_frame_size(Some(MOST_ANSWER_BYTES));
    let tls = url.starts_with("wss:").then(tls).transpose()?;
    let connecting = connect_async_tls_with_config(url, Some(config), true, tls);
    let (mut socket, _) = timeout(CONNECT_TIME, connecting).await??;
    reporter.report(SocketEvent::Opened).await;
    loop {
        tokio::select! {
            // What the server said before it hung up is heard before a send can fail.
            biased;
            heard = socket.next(), if !reporter.events.is_closed() => match heard.transpose()? {
                Some(Message::Binary(bytes)) => reporter.report(SocketEvent::Bytes(bytes.into())).await,
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => {}
            },
            bytes = to_send.recv() => match bytes {
                Some(bytes) => timeout(CONNECT_TIME, socket.send(Message::binary(bytes))).await??,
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
    timeout(CONNECT_TIME, closing).await?
}

fn tls() -> Result<Connector, rustls::Error> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(ROOTS.iter().cloned());
    let config = ClientConfig::builder_with_provider(ciphers())
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth();
    Ok(Connector::Rustls(Arc::new(config)))
}

fn explain(error: &(dyn Error + 'static)) -> String {
    match error.downcast_ref() {
        Some(tungstenite::Error::Io(error)) => error.to_string(),
        Some(tungstenite::Error::Http(response)) => match response.status().as_u16() {
            429 | 503 => "it is too busy; try again later".into(),
            status => format!("it has no rooms at this address (HTTP {status})"),
        },
        _ if error.is::<tokio::time::error::Elapsed>() => "it does not answer".into(),
        _ => error.to_string(),
    }
}
