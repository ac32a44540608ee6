//! A private X server, and programs on it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::picture::Picture;

const PATIENCE: Duration = Duration::from_secs(30);

/// A process that ends with its owner.
pub(crate) struct Process(pub(crate) Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(crate) fn pause(ms: u64) {
    sleep(Duration::from_millis(ms));
}

/// Asks until there is an answer.
pub(crate) fn until<T>(what: &str, mut ask: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(answer) = ask()? {
            return Ok(answer);
        }
        pause(20);
    }
    bail!("waited in vain for {what}")
}

pub(crate) struct Desktop {
    name: String,
    connection: RustConnection,
    pub(crate) home: TempDir,
    _server: Process,
}

impl Desktop {
    /// A fresh display and data folder. `server_args` go to Xvfb.
    pub(crate) fn start(settings: &str, server_args: &[&str]) -> Result<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            "1400x1000x24",
        ]);
        let child = xvfb.args(server_args).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(child.context("cannot start Xvfb; install it")?);
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().context("Xvfb has no output")?)
            .read_line(&mut number)?;
        let name = format!(":{}", number.trim());
        let (connection, _) = x11rb::connect(Some(&name))?;
        let home = TempDir::new()?;
        std::fs::write(home.path().join("settings.toml"), settings)?;
        Ok(Self { name, connection, home, _server: server })
    }

    /// A command that sees this display, this data folder and no sound server.
    pub(crate) fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .env("DISPLAY", &self.name)
            .env("FOURFALL_HOME", self.home.path())
            .stdin(Stdio::null());
        command.env("PULSE_SERVER", format!("unix:{}/silence", self.home.path().display()));
        command.env("XDG_RUNTIME_DIR", self.home.path());
        for name in ["WAYLAND_DISPLAY", "SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY", "NO_COLOR"] {
            command.env_remove(name);
        }
        command
    }

    /// Runs `xdotool` with these words.
    pub(crate) fn xdotool(&self, words: &str) -> Result<String> {
        let output = self.command("xdotool").args(words.split_whitespace()).output();
        let output = output.context("cannot run xdotool; install it")?;
        ensure!(output.status.success(), "xdotool {words} failed");
        Ok(String::from_utf8(output.stdout)?)
    }

    pub(crate) fn keys(&self, names: &str) -> Result<()> {
        self.xdotool(&format!("key --delay 24 {names}")).map(drop)
    }

    /// Starts a program whose window is called fourfall, and gives that the keyboard.
    pub(crate) fn open(&self, command: &mut Command) -> Result<Window<'_>> {
        let process = Process(command.spawn()?);
        let found = || Ok(self.xdotool("search --onlyvisible --name ^fourfall$").ok());
        let id = until("a window", found)?.trim().parse()?;
        self.xdotool(&format!("windowfocus --sync {id}"))?;
        Ok(Window { desktop: self, id, process })
    }
}

pub(crate) struct Window<'a> {
    desktop: &'a Desktop,
    pub(crate) id: u32,
    pub(crate) process: Process,
}

impl Window<'_> {
    pub(crate) fn picture(&self) -> Result<Picture> {
        let connection = &self.desktop.connection;
        let size = connection.get_geometry(self.id)?.reply()?;
        let image = connection
            .get_image(ImageFormat::Z_PIXMAP, self.id, 0, 0, size.width, size.height, !0)?
            .reply()?;
        let pixels =
            image.data.chunks_exact(4).map(|bgr| u32::from_be_bytes([0, bgr[2], bgr[1], bgr[0]]));
        Ok(Picture { width: size.width.into(), pixels: pixels.collect() })
    }

    pub(crate) fn wait_for(&self, what: &str, shows: impl Fn(&Picture) -> bool) -> Result<Picture> {
        until(what, || Ok(Some(self.picture()?).filter(&shows)))
    }

    pub(crate) fn signal(&self, name: &str) -> Result<()> {
        let status = Command::new("sh")
            .arg("-c")
            .arg(format!("kill -{name} {}", self.process.0.id()))
            .status()?;
        ensure!(status.success(), "cannot send {name}");
        Ok(())
    }

    /// A number from the process's `/proc` status.
    pub(crate) fn status(&self, field: &str) -> Result<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.0.id()))?;
        let value =
            status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1));
        Ok(value.with_context(|| format!("no {field} in /proc"))?.parse()?)
    }

    /// How often the main thread wakes in this time. Each frame wakes it at least once.
    pub(crate) fn wakings(&self, ms: u64) -> Result<u64> {
        let count = || {
            Ok::<_, anyhow::Error>(
                self.status("voluntary_ctxt_switches")?
                    + self.status("nonvoluntary_ctxt_switches")?,
            )
        };
        let before = count()?;
        pause(ms);
        Ok(count()? - before)
    }
}
