//! Accepting connections, up to the limits and until a signal.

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

use crate::address_limit::AddressLimit;
use crate::cli::ServeOptions;
use crate::limits::{
    BODY_TIMEOUT, HEAD_TIMEOUT, MAX_HEAD_BYTES, MAX_HTTP_CONNECTION_AGE, SHUTDOWN_TIMEOUT,
};
use crate::metrics::{Limit, limit_reached};
use crate::peer::Peer;
use crate::rooms::Registry;
use crate::routes;
use crate::store::Store;
use crate::system::print_line;

const SERVER_BUSY: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\nretry-after: 60\r\n\
    content-type: application/json\r\n\r\n{\"error\":\"busy\",\
    \"message\":\"the server is at its limit of connections; try again later\"}";
const ADDRESS_BUSY: &[u8] =
    b"HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\nretry-after: 60\r\n\
    content-type: application/json\r\n\r\n{\"error\":\"too-fast\",\
    \"message\":\"your address is at its limit of connections; try again later\"}";
/// Past this many at once, an excess connection is closed with no response.
const MAX_BUSY_RESPONSES: usize = 64;

pub(crate) fn run(options: ServeOptions, open: impl FnOnce() -> Result<Store>) -> Result<()> {
    if let Some(web) = &options.web {
        let is_build = web.join("index.html").is_file();
        ensure!(is_build, "{web:?} has no index.html; make the build with cargo xtask web");
    }
    #[cfg(unix)]
    raise_file_limit();
    // On one thread a message is relayed with no other thread to wake. The disk has threads of its own.
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let address = options.listen.trim().trim_start_matches("http://").trim_end_matches('/');
        let listener = TcpListener::bind(address).await.with_context(|| {
            format!("cannot listen on {address:?} (choose another ADDRESS:PORT with --listen)")
        })?;
        let store = Arc::new(open()?);
        let rooms = Registry::start(&options, store.clone());
        let router = routes::router(&options, store, rooms.clone());
        let signal = shutdown_signal()?;

        tracing_subscriber::fmt().json().flatten_event(true).with_writer(io::stderr).init();
        let address = listener.local_addr()?;
        tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), "listening");
        print_line(&format!("Listening on http://{address}/"));

        let (stop, stopping) = watch::channel(false);
        tokio::select! {
            () = accept(listener, router, &options, stopping) => {}
            () = wind_down(signal, &rooms, options.shutdown_seconds) => {}
        }
        rooms.close_all();
        stop.send_replace(true);
        let is_clean = timeout(SHUTDOWN_TIMEOUT, stop.closed()).await.is_ok();
        tracing::info!(requests_finished = is_clean, "stopped");
        Ok(())
    })
}

/// Waits for a signal, and then for the rounds in play. Connections are still accepted, so that a
/// player who drops can come back. A second signal ends the wait.
async fn wind_down(signal: impl Future<Output = ()>, rooms: &Registry, seconds: u32) {
    signal.await;
    let Ok(second_signal) = shutdown_signal() else { return };
    tracing::info!(seconds, "stopping once the rounds in play are over");
    tokio::select! {
        _ = timeout(Duration::from_secs(seconds.into()), rooms.wind_down()) => {}
        () = second_signal => {}
    }
}

async fn accept(
    listener: TcpListener,
    router: Router,
    options: &ServeOptions,
    stopping: watch::Receiver<bool>,
) {
    let connections = Arc::new(Semaphore::new(options.max_connections.get() as usize));
    let per_address =
        AddressLimit::new(Limit::ConnectionsPerAddress, options.connections_per_address);
    let admit = |address: IpAddr| {
        let mut of_address = None;
        if !options.behind_proxy {
            of_address = Some(per_address.try_acquire(address.into()).ok_or(ADDRESS_BUSY)?);
        }
        let Ok(of_server) = connections.clone().try_acquire_owned() else {
            limit_reached(Limit::Connections);
            return Err(SERVER_BUSY);
        };
        Ok(Peer::new(address, stopping.clone(), of_server, of_address))
    };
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
        match admit(address.ip()) {
            Ok(peer) => drop(tokio::spawn(serve_connection(stream, router.clone(), peer))),
            Err(response) => {
                if let Ok(permit) = busy_responses.clone().try_acquire_owned() {
                    let responding = respond_busy(stream, response, permit);
                    tokio::spawn(timeout(Duration::from_secs(1), responding));
                }
            }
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

async fn respond_busy(
    mut stream: TcpStream,
    response: &[u8],
    _permit: OwnedSemaphorePermit,
) -> io::Result<u64> {
    stream.write_all(response).await?;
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
