use super::*;
use crate::frame::Frame;
use crate::testing::mood;
use crate::{Effect, Music, Track};

const RATE: u32 = 8_000;
const TENTH: usize = RATE as usize / 10;

#[derive(Default)]
struct FakeDevice {
    room: usize,
    running: bool,
    frames: Vec<Frame>,
}

impl Device for FakeDevice {
    fn rate(&self) -> u32 {
        RATE
    }

    fn room(&self) -> usize {
        self.room
    }

    fn write(&mut self, frames: &[Frame]) -> Result<(), Failure> {
        self.room -= frames.len();
        self.frames.extend(frames);
        Ok(())
    }

    fn resume(&mut self) -> Result<(), Failure> {
        self.running = true;
        Ok(())
    }

    fn pause(&mut self) -> Result<(), Failure> {
        self.running = false;
        Ok(())
    }
}

/// Lets the device ask for some tenths of a second, and tells whether any of it could be heard.
fn hears(feeder: &mut Feeder<FakeDevice>, tenths: usize, now: Instant) -> bool {
    for _ in 0..tenths {
        feeder.device.room = TENTH;
        feeder.feed(now).unwrap();
    }
    feeder.device.frames.drain(..).any(|frame| frame != [0.0; 2])
}

#[test]
fn the_device_runs_only_around_sound() {
    let mut feeder = Feeder::new(FakeDevice::default());
    let now = Instant::now();
    assert!(!hears(&mut feeder, 2, now) && !feeder.device.running);
    for _ in 0..2 {
        feeder.receive(Message::Play(Effect::Lock, now), now).unwrap();
        assert!(hears(&mut feeder, 5, now) && feeder.device.running);
        assert!(!hears(&mut feeder, 20, now) && !feeder.device.running);
    }
}

#[test]
fn a_mood_chooses_the_music_but_does_not_wake_the_device() {
    let now = Instant::now();
    let [first, second] = [Track::Drift, Track::Gallop].map(|track| {
        let mut feeder = Feeder::new(FakeDevice::default());
        feeder.receive(Message::Mood(mood(track, 0)), now).unwrap();
        assert!(!hears(&mut feeder, 2, now) && !feeder.device.running);
        feeder.receive(Message::Music(Music::Playing), now).unwrap();
        (0..TENTH).map(|_| feeder.mixer.next_frame()).collect::<Vec<_>>()
    });
    assert_ne!(first, second);
}

#[test]
fn muted_sound_does_not_wake_the_device() {
    let mut feeder = Feeder::new(FakeDevice::default());
    let now = Instant::now();
    feeder.receive(Message::Volumes { music: 0, effects: 0 }, now).unwrap();
    feeder.receive(Message::Music(Music::Playing), now).unwrap();
    feeder.receive(Message::Play(Effect::Go, now), now).unwrap();
    assert!(!hears(&mut feeder, 2, now) && !feeder.device.running);
}

#[test]
fn a_slow_start_drops_effects_but_keeps_the_music() {
    let mut feeder = Feeder::new(FakeDevice::default());
    let asked_at = Instant::now();
    let now = asked_at + 2 * STALE;
    feeder.receive(Message::Play(Effect::Go, asked_at), now).unwrap();
    assert!(!hears(&mut feeder, 2, now));
    feeder.receive(Message::Music(Music::Playing), now).unwrap();
    assert!(hears(&mut feeder, 2, now));
}

#[test]
fn effects_do_not_pile_up_behind_a_stalled_device() {
    let mut feeder = Feeder::new(FakeDevice::default());
    let now = Instant::now();
    feeder.receive(Message::Play(Effect::Move, now), now).unwrap();
    assert!(hears(&mut feeder, 3, now));
    let later = now + 2 * STALLED;
    feeder.receive(Message::Play(Effect::Go, later), later).unwrap();
    assert!(!hears(&mut feeder, 3, later));
}
