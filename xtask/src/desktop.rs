//! A private X server, and programs on it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::picture::Picture;
use crate::wait::{sleep_ms, wait_for_value};

/// A child process that is killed when this is dropped.
pub(crate) struct KillOnDrop(pub(crate) Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An X display with a data folder of its own.
pub(crate) struct Desktop {
    /// The value of `DISPLAY`.
    display: String,
    connection: RustConnection,
    pub(crate) home: TempDir,
    _server: KillOnDrop,
}

impl Desktop {
    /// `settings` is the text of `settings.toml`, and `server_args` go to Xvfb.
    pub(crate) fn start(settings: &str, server_args: &[&str]) -> Result<Self> {
        let mut xvfb = Command::new("Xvfb");
        // Xvfb picks a free display, and prints its number on standard output.
        xvfb.args(["-displayfd", "1"]);
        xvfb.args(["-nolisten", "tcp", "-noreset", "-screen", "0", "1400x1000x24"]);
        let child = xvfb.args(server_args).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = KillOnDrop(child.context("cannot start Xvfb; install it")?);
        let stdout = server.0.stdout.take().context("Xvfb has no output")?;
        let mut number = String::new();
        BufReader::new(stdout).read_line(&mut number)?;
        let display = format!(":{}", number.trim());
        let (connection, _) = x11rb::connect(Some(&display))?;
        let home = TempDir::new()?;
        std::fs::write(home.path().join("settings.toml"), settings)?;
        Ok(Self { display, connection, home, _server: server })
    }

    /// A command that sees this display, this data folder and no sound server.
    pub(crate) fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .env("DISPLAY", &self.display)
            .env("FOURFALL_HOME", self.home.path())
            .env("LANGUAGE", "en")
            .stdin(Stdio::null());
        command.env("PULSE_SERVER", format!("unix:{}/silence", self.home.path().display()));
        command.env("XDG_RUNTIME_DIR", self.home.path());
        for name in ["WAYLAND_DISPLAY", "SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY", "NO_COLOR"] {
            command.env_remove(name);
        }
        command
    }

    /// Runs `xdotool` with these space-separated arguments, and returns what it prints.
    pub(crate) fn xdotool(&self, args: &str) -> Result<String> {
        let output = self.command("xdotool").args(args.split_whitespace()).output();
        let output = output.context("cannot run xdotool; install it")?;
        ensure!(output.status.success(), "xdotool {args} failed");
        Ok(String::from_utf8(output.stdout)?)
    }

    /// Taps these space-separated keys, as `xdotool` names them.
    pub(crate) fn keys(&self, names: &str) -> Result<()> {
        self.xdotool(&format!("key --delay 24 {names}"))?;
        Ok(())
    }

    /// Starts a program whose window is called fourfall, and focuses that window.
    pub(crate) fn open(&self, command: &mut Command) -> Result<Window<'_>> {
        let process = KillOnDrop(command.spawn()?);
        let search = || Ok(self.xdotool("search --onlyvisible --name ^fourfall$").ok());
        let id = wait_for_value("a window", search)?.trim().parse()?;
        self.xdotool(&format!("windowfocus --sync {id}"))?;
        Ok(Window { desktop: self, id, process })
    }
}

/// A program and its window. Dropping it kills the program.
pub(crate) struct Window<'a> {
    desktop: &'a Desktop,
    pub(crate) id: u32,
    process: KillOnDrop,
}

impl Window<'_> {
    pub(crate) fn picture(&self) -> Result<Picture> {
        let connection = &self.desktop.connection;
        let size = connection.get_geometry(self.id)?.reply()?;
        let all_planes = u32::MAX;
        let image = connection
            .get_image(ImageFormat::Z_PIXMAP, self.id, 0, 0, size.width, size.height, all_planes)?
            .reply()?;
        let pixels =
            image.data.chunks_exact(4).map(|bgr| u32::from_be_bytes([0, bgr[2], bgr[1], bgr[0]]));
        Ok(Picture { width: size.width.into(), pixels: pixels.collect() })
    }

    /// Returns the first picture that passes the test.
    pub(crate) fn wait_for(&self, what: &str, test: impl Fn(&Picture) -> bool) -> Result<Picture> {
        wait_for_value(what, || {
            let picture = self.picture()?;
            Ok(test(&picture).then_some(picture))
        })
    }

    pub(crate) fn wait_for_exit(&mut self) -> Result<ExitStatus> {
        wait_for_value("the program to exit", || Ok(self.process.0.try_wait()?))
    }

    pub(crate) fn resize(&self, width: u32, height: u32) -> Result<()> {
        self.desktop.xdotool(&format!("windowsize {} {width} {height}", self.id))?;
        Ok(())
    }

    /// Sends the program a signal, such as `STOP`.
    pub(crate) fn signal(&self, name: &str) -> Result<()> {
        let status = Command::new("sh")
            .arg("-c")
            .arg(format!("kill -{name} {}", self.process.0.id()))
            .status()?;
        ensure!(status.success(), "cannot send {name}");
        Ok(())
    }

    pub(crate) fn resident_kb(&self) -> Result<u64> {
        self.proc_status("VmRSS")
    }

    pub(crate) fn peak_resident_kb(&self) -> Result<u64> {
        self.proc_status("VmHWM")
    }

    /// A number from the process's `/proc/PID/status`.
    fn proc_status(&self, field: &str) -> Result<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.0.id()))?;
        let value =
            status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1));
        Ok(value.with_context(|| format!("no {field} in /proc"))?.parse()?)
    }

    /// How often the main thread wakes in this time. Each frame wakes it at least once.
    pub(crate) fn count_wakeups(&self, ms: u64) -> Result<u64> {
        let before = self.context_switches()?;
        sleep_ms(ms);
        Ok(self.context_switches()? - before)
    }

    fn context_switches(&self) -> Result<u64> {
        let voluntary = self.proc_status("voluntary_ctxt_switches")?;
        let involuntary = self.proc_status("nonvoluntary_ctxt_switches")?;
        Ok(voluntary + involuntary)
    }
}
