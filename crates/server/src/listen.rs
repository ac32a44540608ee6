//! Accepting connections, up to a limit and until a signal.

use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use axum::Router;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{sleep, timeout};
use tower_service::Service;

use crate::cli::Serving;
use crate::limits::{BODY_TIME, HEAD_TIME, HTTP_LIFE, MOST_HEAD_BYTES, SHUTDOWN_TIME};
use crate::routes;
use crate::store::Store;

const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\nretry-after: 60\r\n\
    content-type: application/json\r\n\r\n{\"error\":\"busy\",\
    \"message\":\"the server is at its limit of connections; try again later\"}";
/// Past this many at once, a connection is turned away without a word.
const MOST_TURNED_AWAY: usize = 64;

/// The connection that a request came on. It counts against the limit while any clone lives.
#[derive(Clone)]
pub(crate) struct Peer {
    pub(crate) address: IpAddr,
    stopping: watch::Receiver<bool>,
    _place: Arc<OwnedSemaphorePermit>,
}

impl Peer {
    pub(crate) async fn shutdown(&mut self) {
        let _ = self.stopping.wait_for(|&stopping| stopping).await;
    }
}

pub(crate) fn run(serving: Serving, open: impl FnOnce() -> Result<Store>) -> Result<()> {
    if let Some(web) = &serving.web {
        let is_build = web.join("index.html").is_file();
        ensure!(is_build, "{web:?} has no index.html; make the build with cargo xtask web");
    }
    #[cfg(unix)]
    raise_file_limit();
    tokio::runtime::Runtime::new()?.block_on(async {
        let address = serving.listen.trim().trim_start_matches("http://").trim_end_matches('/');
        let listener = TcpListener::bind(address).await.with_context(|| {
            format!("cannot listen on {address:?} (choose another ADDRESS:PORT with --listen)")
        })?;
        let (router, signal) = (routes::router(&serving, open()?), signal()?);

        tracing_subscriber::fmt().json().flatten_event(true).with_writer(io::stderr).init();
        let address = listener.local_addr()?;
        tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), "listening");
        crate::say(&format!("Listening on http://{address}/"));

        let (stop, stopping) = watch::channel(false);
        tokio::select! {
            () = accept(listener, router, serving.max_connections.get(), stopping) => {}
            () = signal => {}
        }
        stop.send_replace(true);
        let is_clean = timeout(SHUTDOWN_TIME, stop.closed()).await.is_ok();
        tracing::info!(requests_finished = is_clean, "stopped");
        Ok(())
    })
}

async fn accept(listener: TcpListener, router: Router, most: u32, stopping: watch::Receiver<bool>) {
    let [places, doorstep] = [most as usize, MOST_TURNED_AWAY].map(|n| Arc::new(Semaphore::new(n)));
    loop {
        let (stream, address) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                // Most likely out of files, until some connection ends.
                tracing::warn!(%error, "cannot accept");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        if let Ok(place) = places.clone().try_acquire_owned() {
            let (address, stopping) = (address.ip(), stopping.clone());
            let peer = Peer { address, stopping, _place: Arc::new(place) };
            tokio::spawn(converse(stream, router.clone(), peer));
        } else if let Ok(place) = doorstep.clone().try_acquire_owned() {
            tokio::spawn(timeout(Duration::from_secs(1), turn_away(stream, place)));
        }
    }
}

async fn converse(stream: TcpStream, router: Router, mut peer: Peer) {
    // Without this, small messages wait for each other.
    let _ = stream.set_nodelay(true);
    let sender = peer.clone();
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(sender.clone());
        router.clone().call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_TIME)
            .max_buf_size(MOST_HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(HTTP_LIFE, peer.shutdown()) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(2 * BODY_TIME, connection).await;
}

async fn turn_away(mut stream: TcpStream, _place: OwnedSemaphorePermit) -> io::Result<u64> {
    stream.write_all(FULL).await?;
    stream.shutdown().await?;
    // Closing with the request unread would reset the connection, and lose the answer.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
}

#[cfg(unix)]
fn signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut term, mut int) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = term.recv() => {}
            _ = int.recv() => {}
        }
    })
}

#[cfg(windows)]
fn signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

/// The usual soft limit, 1,024, is below the limit on connections.
#[cfg(unix)]
fn raise_file_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    // macOS states no maximum, and refuses more than this.
    let wanted = maximum.or(current.map(|current| current.max(10_240)));
    let _ = setrlimit(Resource::Nofile, Rlimit { current: wanted, maximum });
}
