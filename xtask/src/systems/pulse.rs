//! Sound through a real PulseAudio, recorded from a null sink.

use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result};

use crate::desktop::{Desktop, KillOnDrop};
use crate::wait::wait_until;

/// Half a second of 16-bit stereo.
const RECORDED_BYTES: u64 = 48_000 * 2;
/// Of 32,767. Silence from a null sink is exactly 0.
const AUDIBLE: u16 = 300;

fn start_server(desktop: &Desktop, socket: &Path) -> Result<KillOnDrop> {
    let mut server = desktop.command("pulseaudio");
    server.env("HOME", desktop.home.path()).stderr(Stdio::null());
    server.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"]);
    // Without `norewinds`, the sink takes two seconds of sound at a time.
    server.arg("--load=module-null-sink norewinds=1");
    server.arg(format!("--load=module-native-protocol-unix auth-anonymous=1 socket={socket:?}"));
    Ok(KillOnDrop(server.spawn().context("cannot start pulseaudio; install it")?))
}

/// Records for a moment, and returns the loudest sample.
fn peak(desktop: &Desktop, socket: &Path) -> Result<u16> {
    let mut parec = desktop.command("parec");
    parec.env("PULSE_SERVER", socket).stdout(Stdio::piped()).stderr(Stdio::null());
    parec.args(["--device=null.monitor", "--format=s16le", "--latency-msec=50"]);
    let mut recorder = KillOnDrop(parec.spawn().context("cannot start parec; install it")?);
    let mut bytes = Vec::new();
    let output = recorder.0.stdout.take().context("parec has no output")?;
    output.take(RECORDED_BYTES).read_to_end(&mut bytes)?;
    let samples = bytes.chunks_exact(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
    Ok(samples.map(i16::unsigned_abs).max().unwrap_or(0))
}

/// The server starts after the game does, and is then killed and started again.
pub(super) fn sound_comes_back_with_its_server(program: &Path) -> Result<()> {
    for variable in ["PULSE_SERVER", "PULSE_RUNTIME_PATH"] {
        let desktop = Desktop::start("game.countdown = 0", &[])?;
        let socket = desktop.home.path().join("native");
        let value = if variable == "PULSE_SERVER" { &socket } else { desktop.home.path() };
        let mut game = desktop.command(program);
        game.env_remove("PULSE_SERVER").env(variable, value).args(["play", "zen"]);
        let _window = desktop.open(&mut game)?;
        for time in ["first", "second"] {
            let _server = start_server(&desktop, &socket)?;
            let what = format!("music from the {time} server, found by {variable}");
            wait_until(&what, || Ok(peak(&desktop, &socket)? > AUDIBLE))?;
        }
    }
    Ok(())
}
