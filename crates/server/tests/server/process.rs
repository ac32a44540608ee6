//! A server in a process of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use fourfall_protocol::ServerUrl;
use serde_json::Value;
use tempfile::TempDir;

/// The process is killed when this is dropped.
pub(crate) struct Server {
    pub(crate) process: Child,
    pub(crate) address: SocketAddr,
    pub(crate) url: ServerUrl,
    pub(crate) folder: Arc<TempDir>,
}

/// The server's command, run in `folder` so that its database is there.
pub(crate) fn command(folder: &TempDir, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall-server"));
    command.current_dir(folder).args(args).stdin(Stdio::null());
    command
}

impl Server {
    pub(crate) fn start(args: &[&str]) -> Self {
        Self::start_in(Arc::new(TempDir::new().unwrap()), args)
    }

    pub(crate) fn start_in(folder: Arc<TempDir>, args: &[&str]) -> Self {
        let log = File::create(folder.path().join("log")).unwrap();
        let mut command = command(&folder, &[&["--listen", "127.0.0.1:0"], args].concat());
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let url = line.strip_prefix("Listening on http://").expect("it should start");
        let address = url.trim_end().trim_end_matches('/').parse().unwrap();
        Self { process, address, url: url.parse().unwrap(), folder }
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The whole lines of the log that have this message.
    pub(crate) fn logged(&self, message: &str) -> Vec<Value> {
        let log = fs::read_to_string(self.file("log")).unwrap();
        let lines = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        let lines = lines.map(|line| serde_json::from_str::<Value>(line).expect(line));
        lines.filter(|line| line["message"] == message).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
