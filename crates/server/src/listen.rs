//! Accepting connections, up to a limit and until a signal.

use std::io;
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

use crate::cli::ServeOptions;
use crate::limits::{
    BODY_TIMEOUT, HEAD_TIMEOUT, MAX_HEAD_BYTES, MAX_HTTP_CONNECTION_AGE, SHUTDOWN_TIMEOUT,
};
use crate::peer::Peer;
use crate::routes;
use crate::store::Store;
use crate::system::print_line;

const BUSY_RESPONSE: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\nretry-after: 60\r\n\
    content-type: application/json\r\n\r\n{\"error\":\"busy\",\
    \"message\":\"the server is at its limit of connections; try again later\"}";
/// Past this many at once, an excess connection is closed with no response.
const MAX_BUSY_RESPONSES: usize = 64;

pub(crate) fn run(options: ServeOptions, open: impl FnOnce() -> Result<Store>) -> Result<()> {
    if let Some(web) = &options.web {
        let is_build = web.join("index.html").is_file();
        ensure!(is_build, "{web:?} has no index.html; make the build with cargo xtask web");
    }
    #[cfg(unix)]
    raise_file_limit();
    tokio::runtime::Runtime::new()?.block_on(async {
        let address = options.listen.trim().trim_start_matches("http://").trim_end_matches('/');
        let listener = TcpListener::bind(address).await.with_context(|| {
            format!("cannot listen on {address:?} (choose another ADDRESS:PORT with --listen)")
        })?;
        let router = routes::router(&options, open()?);
        let signal = shutdown_signal()?;

        tracing_subscriber::fmt().json().flatten_event(true).with_writer(io::stderr).init();
        let address = listener.local_addr()?;
        tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), "listening");
        print_line(&format!("Listening on http://{address}/"));

        let (stop, stopping) = watch::channel(false);
        tokio::select! {
            () = accept(listener, router, options.max_connections.get(), stopping) => {}
            () = signal => {}
        }
        stop.send_replace(true);
        let is_clean = timeout(SHUTDOWN_TIMEOUT, stop.closed()).await.is_ok();
        tracing::info!(requests_finished = is_clean, "stopped");
        Ok(())
    })
}

async fn accept(
    listener: TcpListener,
    router: Router,
    max_connections: u32,
    stopping: watch::Receiver<bool>,
) {
    let connections = Arc::new(Semaphore::new(max_connections as usize));
    let busy_responses = Arc::new(Semaphore::new(MAX_BUSY_RESPONSES));
    loop {
        let (stream, address) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                // The process is probably out of file descriptors, so wait for some to be freed.
                tracing::warn!(%error, "cannot accept");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        if let Ok(permit) = connections.clone().try_acquire_owned() {
            let peer = Peer::new(address.ip(), stopping.clone(), permit);
            tokio::spawn(serve_connection(stream, router.clone(), peer));
        } else if let Ok(permit) = busy_responses.clone().try_acquire_owned() {
            tokio::spawn(timeout(Duration::from_secs(1), respond_busy(stream, permit)));
        }
    }
}

async fn serve_connection(stream: TcpStream, router: Router, mut peer: Peer) {
    // Nagle's algorithm would delay a match's small messages.
    let _ = stream.set_nodelay(true);
    let request_peer = peer.clone();
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(request_peer.clone());
        router.clone().call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_TIMEOUT)
            .max_buf_size(MAX_HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(MAX_HTTP_CONNECTION_AGE, peer.wait_for_shutdown()) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(2 * BODY_TIMEOUT, connection).await;
}

async fn respond_busy(mut stream: TcpStream, _permit: OwnedSemaphorePermit) -> io::Result<u64> {
    stream.write_all(BUSY_RESPONSE).await?;
    stream.shutdown().await?;
    // Closing with the request unread would reset the connection, and lose the answer.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
}

#[cfg(unix)]
fn shutdown_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn shutdown_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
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
