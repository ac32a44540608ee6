//! A WebSocket on its own thread, with `tokio-tungstenite`.

use std::error::Error;
use std::sync::Arc;

use async_http_proxy::{http_connect_tokio, http_connect_tokio_with_basic_auth};
use fourfall_protocol::limits::MAX_RESPONSE_BYTES;
use fourfall_protocol::{ConnectionError, SocketEvent};
use futures_util::{SinkExt, StreamExt};
use rustls::ClientConfig;
use rustls_platform_verifier::BuilderVerifierExt;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::http::{StatusCode, Uri};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{Connector, MaybeTlsStream, WebSocketStream, client_async_tls_with_config};
use ureq::Proxy;

use super::proxy::{bare_host, is_encrypted, parse_url, proxy_for};
use super::{CONNECT_TIMEOUT, Wake, crypto_provider};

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
    let mut socket = timeout(CONNECT_TIMEOUT, connect(&parse_url(url)?)).await??;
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

async fn connect(url: &Uri) -> Result<WebSocketStream<MaybeTlsStream<TcpStream>>, Box<dyn Error>> {
    let config = WebSocketConfig::default()
        .read_buffer_size(8 << 10)
        .max_message_size(Some(MAX_RESPONSE_BYTES))
        .max_frame_size(Some(MAX_RESPONSE_BYTES));
    let tls = if is_encrypted(url) { Some(tls_connector()?) } else { None };
    let stream = open_stream(url, proxy_for(url)?).await?;
    stream.set_nodelay(true)?;
    let (socket, _) = client_async_tls_with_config(url, stream, Some(config), tls).await?;
    Ok(socket)
}

/// A connection to the server, which is a tunnel if there is a proxy.
async fn open_stream(url: &Uri, proxy: Option<Proxy>) -> Result<TcpStream, Box<dyn Error>> {
    let host = url.host().unwrap_or_default();
    let port = url.port_u16().unwrap_or(if is_encrypted(url) { 443 } else { 80 });
    let Some(proxy) = proxy else {
        return Ok(TcpStream::connect((bare_host(host), port)).await?);
    };
    let mut stream = TcpStream::connect((bare_host(proxy.host()), proxy.port())).await?;
    match proxy.username() {
        Some(name) => {
            let password = proxy.password().unwrap_or_default();
            http_connect_tokio_with_basic_auth(&mut stream, host, port, name, password).await?;
        }
        None => http_connect_tokio(&mut stream, host, port).await?,
    }
    Ok(stream)
}

fn tls_connector() -> Result<Connector, rustls::Error> {
    let config = ClientConfig::builder_with_provider(crypto_provider())
        .with_safe_default_protocol_versions()?
        .with_platform_verifier()?
        .with_no_client_auth();
    Ok(Connector::Rustls(Arc::new(config)))
}

fn connection_error(error: &(dyn Error + 'static)) -> ConnectionError {
    if error.is::<tokio::time::error::Elapsed>() {
        return ConnectionError::TimedOut;
    }
    if let Some(error) = error.downcast_ref::<ConnectionError>() {
        return error.clone();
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

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;

    use super::*;

    #[tokio::test]
    async fn a_proxy_is_asked_for_a_tunnel_with_its_password() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy =
            Proxy::new(&format!("http://ada:x@{}", listener.local_addr().unwrap())).unwrap();
        let request = std::thread::spawn(move || {
            let stream = listener.accept().unwrap().0;
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            write!(&stream, "HTTP/1.1 200 OK\r\n\r\n").unwrap();
            head
        });
        open_stream(&"wss://club.invalid/rooms".parse().unwrap(), Some(proxy)).await.unwrap();
        let head = request.join().unwrap();
        assert_eq!(head[0], "CONNECT club.invalid:443 HTTP/1.1");
        assert!(head.contains(&"Proxy-Authorization: Basic YWRhOng=".into()), "{head:?}");
    }
}
