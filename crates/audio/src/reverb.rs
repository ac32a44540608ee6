//! Stereo space for the music: an echo that crosses from ear to ear, and a reverb.

use crate::frame::Frame;

const ECHO_FEEDBACK: f32 = 0.5;
/// No two share a rhythm, or the reverb would ring at a pitch.
const WALL_SECONDS: [f32; 4] = [0.0371, 0.0479, 0.0593, 0.0733];
const DAMPING_HERTZ: f32 = 2_800.0;

/// The space that a track is played in.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub(crate) echo_steps: usize,
    pub(crate) echo_level: f32,
    /// The share of the sound that each wall gives back; below 1.
    pub(crate) wall_feedback: f32,
    pub(crate) wall_level: f32,
}

pub(crate) struct Reverb {
    room: Room,
    echoes: [Delay; 2],
    walls: [Delay; 4],
}

impl Reverb {
    pub(crate) fn new(rate: u32, room: Room, step_seconds: f32) -> Self {
        let echo_seconds = room.echo_steps as f32 * step_seconds;
        let delay = |seconds| Delay::new(seconds, rate as f32);
        Self { room, echoes: [echo_seconds; 2].map(delay), walls: WALL_SECONDS.map(delay) }
    }

    pub(crate) fn apply(&mut self, [left, right]: Frame) -> Frame {
        let Room { echo_level, wall_feedback, wall_level, .. } = self.room;
        let input = (left + right) / 2.0;

        let [near, far] = self.echoes.each_ref().map(Delay::output);
        self.echoes[0].push(input + far * ECHO_FEEDBACK);
        self.echoes[1].push(near * ECHO_FEEDBACK);

        // A Hadamard matrix: each wall feeds all four, and halving keeps the energy the same.
        let [a, b, c, d] = self.walls.each_ref().map(Delay::output);
        let scattered = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
        for (wall, sound) in self.walls.iter_mut().zip(scattered) {
            wall.push(input + sound / 2.0 * wall_feedback);
        }

        [
            left + near * echo_level + (a - d) * wall_level,
            right + far * echo_level + (b - c) * wall_level,
        ]
    }
}

/// A delay line that dulls what goes through it.
struct Delay {
    samples: Vec<f32>,
    position: usize,
    smoothing: f32,
    smoothed: f32,
}

impl Delay {
    fn new(seconds: f32, rate: f32) -> Self {
        Self {
            samples: vec![0.0; (seconds * rate).ceil() as usize],
            position: 0,
            smoothing: 1.0 - (-std::f32::consts::TAU * DAMPING_HERTZ / rate).exp(),
            smoothed: 0.0,
        }
    }

    fn output(&self) -> f32 {
        self.samples[self.position]
    }

    fn push(&mut self, sample: f32) {
        self.smoothed += (sample - self.smoothed) * self.smoothing;
        self.samples[self.position] = self.smoothed;
        self.position += 1;
        if self.position == self.samples.len() {
            self.position = 0;
        }
    }
}
