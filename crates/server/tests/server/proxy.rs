//! A bad network, between one client and the server.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};

/// In each direction. The jitter is added to it.
pub(crate) const DELAY_MS: u64 = 150;
pub(crate) const JITTER_MS: u64 = 100;

/// How one connection ends. All that was on its way is lost.
#[derive(Clone, Copy)]
pub(crate) struct Cut {
    pub(crate) after: Duration,
    /// Neither end is told.
    pub(crate) is_silent: bool,
}

/// The first connections suffer a cut each, and the rest only the delay.
pub(crate) async fn start(server: SocketAddr, cuts: Vec<Cut>) -> io::Result<SocketAddr> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let address = listener.local_addr()?;
    let mut cuts = cuts.into_iter();
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            tokio::spawn(connect(client, server, cuts.next()));
        }
    });
    Ok(address)
}

async fn connect(mut client: TcpStream, server: SocketAddr, cut: Option<Cut>) -> io::Result<()> {
    let mut server = TcpStream::connect(server).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let (from_client, to_client) = client.split();
    let (from_server, to_server) = server.split();
    let both_ways =
        async { tokio::join!(delay(from_client, to_server), delay(from_server, to_client)) };
    let was_cut = timeout(cut.map_or(Duration::MAX, |cut| cut.after), both_ways).await.is_err();
    if was_cut && cut.is_some_and(|cut| cut.is_silent) {
        // Keep both ends open and discard what they send, so that neither notices the cut.
        let discard =
            async |mut end| tokio::io::copy(&mut end, &mut tokio::io::sink()).await.map(|_| end);
        let _both_kept_open = tokio::join!(discard(client), discard(server));
    }
    Ok(())
}

async fn delay(mut from: ReadHalf<'_>, mut to: WriteHalf<'_>) {
    let (sender, mut chunks) = mpsc::unbounded_channel();
    let reading = async move {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut buffer).await {
            let wait = Duration::from_millis(DELAY_MS + fastrand::u64(..=JITTER_MS));
            let _ = sender.send((Instant::now() + wait, buffer[..length].to_vec()));
        }
    };
    let writing = async {
        while let Some((due, chunk)) = chunks.recv().await {
            sleep_until(due).await;
            to.write_all(&chunk).await?;
        }
        to.shutdown().await
    };
    let _ = tokio::join!(reading, writing);
}
