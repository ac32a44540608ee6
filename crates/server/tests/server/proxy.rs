//! A bad network, between one client and the server.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};

/// Each way. The jitter comes on top.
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
    let (address, mut cuts) = (listener.local_addr()?, cuts.into_iter());
    tokio::spawn(async move {
        while let Ok((near, _)) = listener.accept().await {
            tokio::spawn(connect(near, server, cuts.next()));
        }
    });
    Ok(address)
}

async fn connect(mut near: TcpStream, server: SocketAddr, cut: Option<Cut>) -> io::Result<()> {
    let mut far = TcpStream::connect(server).await?;
    near.set_nodelay(true)?;
    far.set_nodelay(true)?;
    let ((from_near, to_near), (from_far, to_far)) = (near.split(), far.split());
    let both_ways = async { tokio::join!(delay(from_near, to_far), delay(from_far, to_near)) };
    let was_cut = timeout(cut.map_or(Duration::MAX, |cut| cut.after), both_ways).await.is_err();
    if was_cut && cut.is_some_and(|cut| cut.is_silent) {
        let swallow =
            async |mut end| tokio::io::copy(&mut end, &mut tokio::io::sink()).await.map(|_| end);
        let _both_kept_open = tokio::join!(swallow(near), swallow(far));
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
