use std::sync::mpsc;

use super::*;
use crate::{Audio, Frame};

const RATE: u32 = 8_000;
const TENTH: usize = RATE as usize / 10;

#[derive(Default)]
struct Tape {
    room: usize,
    running: bool,
    frames: Vec<Frame>,
}

impl Device for Tape {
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

    fn set_running(&mut self, running: bool) -> Result<(), Failure> {
        self.running = running;
        Ok(())
    }
}

/// Lets the device ask for some tenths of a second, and tells whether any of it could be heard.
fn hears(player: &mut Player<Tape>, tenths: usize, now: Instant) -> bool {
    for _ in 0..tenths {
        player.device.room = TENTH;
        player.feed(now).unwrap();
    }
    player.device.frames.drain(..).any(|frame| frame != [0.0; 2])
}

#[test]
fn the_device_runs_only_around_sound() {
    let (mut player, now) = (Player::new(Tape::default()), Instant::now());
    assert!(!hears(&mut player, 2, now) && !player.device.running);
    for _ in 0..2 {
        player.receive(Message::Play(Effect::Lock, now), now).unwrap();
        assert!(hears(&mut player, 5, now) && player.device.running);
        assert!(!hears(&mut player, 20, now) && !player.device.running);
    }
}

#[test]
fn muted_sound_does_not_wake_the_device() {
    let (mut player, now) = (Player::new(Tape::default()), Instant::now());
    player.receive(Message::Volumes { music: 0, effects: 0 }, now).unwrap();
    player.receive(Message::Music(Music::Playing), now).unwrap();
    player.receive(Message::Play(Effect::Go, now), now).unwrap();
    assert!(!hears(&mut player, 2, now) && !player.device.running);
}

#[test]
fn a_slow_start_drops_effects_but_keeps_the_music() {
    let (mut player, asked_at) = (Player::new(Tape::default()), Instant::now());
    let now = asked_at + 2 * STALE;
    player.receive(Message::Play(Effect::Go, asked_at), now).unwrap();
    assert!(!hears(&mut player, 2, now));
    player.receive(Message::Music(Music::Playing), now).unwrap();
    assert!(hears(&mut player, 2, now));
}

#[test]
fn effects_do_not_pile_up_behind_a_stalled_device() {
    let (mut player, now) = (Player::new(Tape::default()), Instant::now());
    player.receive(Message::Play(Effect::Move, now), now).unwrap();
    assert!(hears(&mut player, 3, now));
    let later = now + 2 * STALLED;
    player.receive(Message::Play(Effect::Go, later), later).unwrap();
    assert!(!hears(&mut player, 3, later));
}

#[test]
fn a_lost_device_is_a_failure_and_later_calls_are_harmless() {
    let (player, inbox) = mpsc::channel();
    player.send(Message::DeviceLost).unwrap();
    assert_eq!(run(Tape::default(), inbox), Err(Failure::Lost));

    let audio = Audio { player };
    audio.play(Effect::Move);
    audio.set_music(Music::Playing);
    audio.set_volumes(1, 2);
}

#[test]
fn dropping_audio_on_any_thread_ends_the_player() {
    let (player, inbox) = mpsc::channel();
    let audio = Audio { player: player.clone() };
    std::thread::spawn(|| drop(audio));
    assert_eq!(run(Tape::default(), inbox), Ok(()));
}
