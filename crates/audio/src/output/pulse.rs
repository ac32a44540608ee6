//! Output on Linux, by the PulseAudio protocol, which PipeWire speaks too.

use std::io::{BufReader, Read};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{env, fs, thread};

use pulseaudio::protocol::stream::{BufferAttr, CorkStreamParams, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, Prop, Props, ProtocolError};

use super::pulse_address::socket_paths;
use crate::Failure;
use crate::device::{BUFFER_MS, Device};
use crate::frame::Frame;
use crate::message::Message;

const RATE: u32 = 48_000;
const FRAME_BYTES: usize = size_of::<Frame>();
const COOKIE_BYTES: usize = 256;
const TIMEOUT: Duration = Duration::from_secs(5);

pub(crate) fn open(feeder: Sender<Message>) -> Result<impl Device, Failure> {
    let paths = socket_paths(|name| env::var(name).ok());
    let socket = paths.iter().find_map(|path| UnixStream::connect(path).ok());
    let socket = socket.ok_or(Failure::NoServer)?;
    Pulse::open(socket, feeder).map_err(|_| Failure::WouldNotOpen)
}

struct Pulse {
    socket: UnixStream,
    version: u16,
    channel: u32,
    wanted_bytes: Arc<AtomicUsize>,
}

impl Pulse {
    fn open(socket: UnixStream, feeder: Sender<Message>) -> Result<Self, ProtocolError> {
        socket.set_read_timeout(Some(TIMEOUT))?;
        socket.set_write_timeout(Some(TIMEOUT))?;
        let mut reader = BufReader::new(socket.try_clone()?);

        let auth: protocol::AuthReply = ask(&mut reader, &greeting(), protocol::MAX_VERSION)?;
        let version = auth.version.min(protocol::MAX_VERSION);
        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"fourfall");
        let _: protocol::SetClientNameReply =
            ask(&mut reader, &Command::SetClientName(props), version)?;
        let stream: protocol::CreatePlaybackStreamReply = ask(&mut reader, &new_stream(), version)?;

        // The server sends nothing while the stream is paused, however long that is.
        socket.set_read_timeout(None)?;
        let wanted_bytes = Arc::new(AtomicUsize::new(stream.requested_bytes as usize));
        let wanted = Arc::clone(&wanted_bytes);
        thread::Builder::new().name("audio-server".into()).spawn(move || {
            while let Some(bytes) = next_request(&mut reader, version) {
                wanted.fetch_add(bytes, Ordering::Relaxed);
                let _ = feeder.send(Message::DeviceHasRoom);
            }
            let _ = feeder.send(Message::DeviceLost);
        })?;
        Ok(Self { socket, version, channel: stream.channel, wanted_bytes })
    }

    /// Corking is PulseAudio's word for pausing.
    fn cork(&mut self, params: CorkStreamParams) -> Result<(), Failure> {
        let command = Command::CorkPlaybackStream(params);
        protocol::write_command_message(&mut self.socket, 0, &command, self.version)
            .map_err(|_| Failure::Lost)
    }
}

impl Device for Pulse {
    fn rate(&self) -> u32 {
        RATE
    }

    fn room(&self) -> usize {
        self.wanted_bytes.load(Ordering::Relaxed).min(protocol::MAX_MEMBLOCKQ_LENGTH) / FRAME_BYTES
    }

    fn write(&mut self, frames: &[Frame]) -> Result<(), Failure> {
        let bytes: Vec<u8> = frames.as_flattened().iter().flat_map(|s| s.to_le_bytes()).collect();
        self.wanted_bytes.fetch_sub(bytes.len(), Ordering::Relaxed);
        protocol::write_memblock(&mut self.socket, self.channel, &bytes, 0)
            .map_err(|_| Failure::Lost)
    }

    fn resume(&mut self) -> Result<(), Failure> {
        self.cork(CorkStreamParams { channel: self.channel, cork: false })
    }

    fn pause(&mut self) -> Result<(), Failure> {
        self.cork(CorkStreamParams { channel: self.channel, cork: true })
    }
}

impl Drop for Pulse {
    fn drop(&mut self) {
        // Ends the reading thread too.
        let _ = self.socket.shutdown(Shutdown::Both);
    }
}

fn greeting() -> Command {
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
    // A server that needs no cookie still insists on its length.
    let mut cookie = cookie.unwrap_or_default();
    cookie.resize(COOKIE_BYTES, 0);
    Command::Auth(protocol::AuthParams {
        version: protocol::MAX_VERSION,
        supports_shm: false,
        supports_memfd: false,
        cookie,
    })
}

fn new_stream() -> Command {
    let buffer_bytes = RATE * BUFFER_MS / 1_000 * FRAME_BYTES as u32;
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Music and effects");
    props.set(Prop::MediaRole, c"game");
    Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 2,
            sample_rate: RATE,
        },
        channel_map: protocol::ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            target_length: buffer_bytes,
            minimum_request_length: buffer_bytes / 5,
            ..BufferAttr::default()
        },
        flags: StreamFlags { start_corked: true, adjust_latency: true, ..StreamFlags::default() },
        props,
        ..Default::default()
    })
}

fn ask<T: CommandReply>(
    server: &mut BufReader<UnixStream>,
    command: &Command,
    version: u16,
) -> Result<T, ProtocolError> {
    protocol::write_command_message(server.get_mut(), 0, command, version)?;
    Ok(protocol::read_reply_message(server, version)?.1)
}

/// Waits until the server asks for more bytes; none once the stream is gone.
fn next_request(server: &mut impl Read, version: u16) -> Option<usize> {
    loop {
        // Read whole, so that a message which the library cannot parse is simply passed over.
        let length = protocol::read_descriptor(server).ok()?.length;
        let mut message = Vec::new();
        server.by_ref().take(length.into()).read_to_end(&mut message).ok()?;
        match Command::read_tag_prefixed(&mut message.as_slice(), version) {
            Ok((_, Command::Request(request))) => return Some(request.length as usize),
            Ok((_, Command::PlaybackStreamKilled(_))) => return None,
            _ => {}
        }
    }
}
