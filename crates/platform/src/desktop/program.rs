//! A child process that is spoken to in lines, without waiting for it until it is dropped.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, TrySendError, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use fourfall_bot::{Frontend, Stopped};

const MAX_LINE_BYTES: usize = 1 << 18;
/// How many lines may wait in each direction.
const BACKLOG: usize = 64;
/// A process closes its output a moment before its exit status can be had.
const EXIT_STATUS_DELAY: Duration = Duration::from_millis(2);
/// How long a program has to end by itself once it is told to quit.
const QUIT_TIMEOUT: Duration = Duration::from_millis(500);

/// A running bot. What it writes to standard error is thrown away.
///
/// Dropping it sends `quit`, closes its input, and kills it if it has not ended soon after.
pub struct Program {
    child: Child,
    /// `None` once its input is closed.
    to_program: Option<SyncSender<String>>,
    from_program: Receiver<Result<String, Stopped>>,
    stopped: Option<Stopped>,
}

/// On Windows, a game with no console of its own would otherwise open one for the program.
#[cfg(windows)]
fn windowless_command(program: &str) -> Command {
    use std::os::windows::process::CommandExt;
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    let mut command = Command::new(program);
    command.creation_flags(CREATE_NO_WINDOW);
    command
}

#[cfg(not(windows))]
fn windowless_command(program: &str) -> Command {
    Command::new(program)
}

impl Program {
    /// Starts a command that is split into words as a shell would, but run without one. `wake` is
    /// called from another thread whenever [`read`](Self::read) has something new.
    pub fn start(command: &str, wake: impl Fn() + Send + 'static) -> Result<Self, Stopped> {
        // On Windows a backslash is part of a path.
        let command = if cfg!(windows) { &command.replace('\\', r"\\") } else { command };
        let words = shlex::split(command).unwrap_or_default();
        let (program, arguments) = words.split_first().ok_or(Stopped::BadCommand)?;
        let mut child = windowless_command(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|error| Stopped::NotStarted(error.to_string()))?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both piped");
        let (to_program, lines) = sync_channel::<String>(BACKLOG);
        thread::spawn(move || lines.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        let from_program = read_lines(output, wake);
        Ok(Self { child, to_program: Some(to_program), from_program, stopped: None })
    }

    /// Sends a line, and adds its line end. If that cannot be done, a later read says why.
    pub fn send(&mut self, line: &str) {
        let Some(to_program) = &self.to_program else { return };
        // A closed pipe is left for the reader, which can tell how the program ended.
        if let Err(TrySendError::Full(_)) = to_program.try_send(format!("{line}\n")) {
            self.stopped = Some(Stopped::NotReading);
        }
    }

    /// The lines that have come, a limited number at a time, and then why no more will.
    pub fn read(&mut self) -> Result<Vec<String>, Stopped> {
        let mut lines = Vec::new();
        while lines.len() < BACKLOG && self.stopped.is_none() {
            match self.from_program.try_recv() {
                Ok(Ok(line)) => lines.push(line),
                Ok(Err(why)) => self.stopped = Some(why),
                Err(TryRecvError::Disconnected) => self.stopped = Some(Stopped::Closed),
                Err(TryRecvError::Empty) => break,
            }
        }
        if !lines.is_empty() {
            return Ok(lines);
        }
        match self.stopped.take() {
            None => Ok(lines),
            Some(Stopped::Closed) => {
                thread::sleep(EXIT_STATUS_DELAY);
                match self.child.try_wait() {
                    Ok(Some(status)) => Err(Stopped::Ended(status.to_string())),
                    Ok(None) | Err(_) => Err(Stopped::Closed),
                }
            }
            Some(why) => Err(why),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.send(&Frontend::farewell());
        self.to_program = None;
        let deadline = Instant::now() + QUIT_TIMEOUT;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            // A program that is stuck writing would never read on.
            self.from_program.try_iter().take(BACKLOG).for_each(drop);
            thread::sleep(EXIT_STATUS_DELAY);
        }
        if self.child.kill().is_ok() {
            // This only clears the process away, so there is nothing to do if it fails.
            let _ = self.child.wait();
        }
    }
}

/// Drops programs in the background, so that no frame waits for one. Dropping this waits for them.
#[derive(Default)]
pub(super) struct QuittingPrograms(Vec<JoinHandle<()>>);

impl QuittingPrograms {
    pub(super) fn add(&mut self, program: Program) {
        self.0.retain(|thread| !thread.is_finished());
        self.0.push(thread::spawn(move || drop(program)));
    }
}

impl Drop for QuittingPrograms {
    fn drop(&mut self) {
        for thread in self.0.drain(..) {
            let _ = thread.join();
        }
    }
}

/// Reads lines on a thread, and calls `wake` after each. The last item says why there are no more.
pub fn read_lines(
    source: impl Read + Send + 'static,
    wake: impl Fn() + Send + 'static,
) -> Receiver<Result<String, Stopped>> {
    let (sender, receiver) = sync_channel(BACKLOG);
    thread::spawn(move || {
        let mut source = BufReader::new(source);
        loop {
            let line = read_line(&mut source);
            let is_last = line.is_err();
            let sent = sender.send(line);
            wake();
            if is_last || sent.is_err() {
                break;
            }
        }
    });
    receiver
}

fn read_line(source: &mut impl BufRead) -> Result<String, Stopped> {
    let mut line = Vec::new();
    let mut source = source.take(MAX_LINE_BYTES as u64 + 1);
    let read = source.read_until(b'\n', &mut line);
    if read.map_err(|error| Stopped::Unreadable(error.to_string()))? == 0 {
        return Err(Stopped::Closed);
    }
    line.pop_if(|last| *last == b'\n');
    if line.len() > MAX_LINE_BYTES {
        return Err(Stopped::LineTooLong { max_bytes: MAX_LINE_BYTES });
    }
    Ok(String::from_utf8_lossy(&line).into_owned())
}

#[cfg(all(test, unix))]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    /// Reads, each time that it is woken, until something comes.
    fn first_read(command: &str, sent: &str) -> (Program, Result<Vec<String>, Stopped>) {
        let (wake, woken) = channel();
        let mut program = Program::start(command, move || {
            let _ = wake.send(());
        })
        .unwrap();
        program.send(sent);
        woken.recv().unwrap();
        let read = program.read();
        (program, read)
    }

    #[test]
    fn lines_go_both_ways_and_a_drop_ends_the_program() {
        let (program, read) = first_read("sh -c 'read it; echo \"$it\"; exec sleep 60'", "a b");
        assert_eq!(read.unwrap(), ["a b"]);
        let id = program.child.id().to_string();
        let is_alive = || {
            Command::new("sh").args(["-c", "kill -0 $0", &id]).output().unwrap().status.success()
        };
        assert!(is_alive());
        drop(program);
        assert!(!is_alive());
    }

    #[test]
    fn a_program_that_floods_or_never_reads_cannot_stall_us() {
        assert!(matches!(first_read("cat /dev/zero", "").1, Err(Stopped::LineTooLong { .. })));
        assert!(first_read("yes", "").1.unwrap().len() <= BACKLOG);
        let mut not_reading = Program::start("sleep 60", || {}).unwrap();
        for _ in 0..2_000 {
            not_reading.send(&"x".repeat(1_000));
        }
        assert!(matches!(not_reading.read(), Err(Stopped::NotReading)));
    }
}
