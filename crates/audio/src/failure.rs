/// Why there is no sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// On Linux, there is no PulseAudio or PipeWire server.
    NoServer,
    /// On another desktop, there is no sound device.
    NoDevice,
    /// The browser has no Web Audio.
    NoWebAudio,
    /// There is a device, but it could not be opened.
    WouldNotOpen,
    /// The device went away while in use.
    Lost,
}
