use ebur128::{EbuR128, Mode};

use super::score;
use crate::frame::Frame;
use crate::notation::{Symbol, notes_of_bar, symbols};
use crate::score::Layer;
use crate::song::Song;
use crate::testing::*;
use crate::{Effect, Mood, Track, effects};

/// Each track's scale, spelled out apart from its `Key`.
fn is_in_scale(track: Track, pitch: u8) -> bool {
    const NAMES: [&str; 12] = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "G#", "A", "Bb", "B"];
    let scale = match track {
        Track::Drift => "D E F# G# A B C#",
        Track::Clockwork => "G A Bb C D Eb F F#",
        Track::Lamplight => "F G G# Bb C D Eb",
        Track::Daybreak => "C D E F G A B",
        Track::Gallop => "A B C# D E F# G",
        Track::Overdrive => "E F# G A B C D",
    };
    scale.split(' ').any(|name| name == NAMES[usize::from(pitch % 12)])
}

fn lufs(sound: &[Frame]) -> f64 {
    let mut meter = EbuR128::new(2, RATE, Mode::I).unwrap();
    meter.add_frames_f32(sound.as_flattened()).unwrap();
    meter.loudness_global().unwrap()
}

#[test]
fn every_line_fills_its_bars_and_its_section() {
    for track in Track::ALL {
        let score = score(track);
        for section in score.sections {
            for (_, line) in section.parts.iter().chain(section.groove).chain(score.throughout) {
                let bars: Vec<_> = line.split('|').map(symbols).collect();
                assert!(section.chords.len().is_multiple_of(bars.len()), "{track:?}: {line}");
                for (bar, text) in bars.iter().zip(line.split('|')) {
                    assert!(score.steps_per_bar().is_multiple_of(bar.len()), "{track:?}: {text}");
                }
                for pair in bars.windows(2).filter(|pair| pair[1][0] == Symbol::Sign(b'-')) {
                    assert_eq!(pair[0].len(), pair[1].len(), "a tie in {track:?}: {line}");
                }
            }
        }
    }
}

#[test]
fn every_note_of_the_music_is_in_its_scale() {
    for track in Track::ALL {
        for bar in 0..score(track).bars() {
            for scored in notes_of_bar(score(track), bar) {
                let pitch = scored.note.pitch;
                assert!(is_in_scale(track, pitch), "{pitch} in bar {bar} of {track:?}");
            }
        }
    }
}

#[test]
fn every_note_of_the_effects_is_in_the_scale_of_each_track() {
    for track in Track::ALL {
        for effect in every_effect().into_iter().chain((2..=10).map(Effect::Combo)) {
            for note in effects::notes(effect, score(track)) {
                assert!(is_in_scale(track, note.pitch), "{effect:?} in {track:?}");
            }
        }
    }
}

#[test]
fn every_layer_has_notes_in_every_section() {
    for track in Track::ALL {
        let score = score(track);
        for first in (0..score.bars()).step_by(8) {
            let notes: Vec<_> =
                (first..first + 8).flat_map(|bar| notes_of_bar(score, bar)).collect();
            for layer in (0..=4).map(Layer::Intensity).chain([Layer::Danger]) {
                let is_played = notes.iter().any(|note| note.player.layer == layer);
                assert!(is_played, "{layer:?} from bar {first} of {track:?}");
            }
        }
    }
}

#[test]
fn each_track_is_a_long_loop_with_no_seam_gap_or_need_of_the_limiter() {
    for track in Track::ALL {
        let fullest = in_danger(mood(track, 4));
        let mut song = Song::new(fullest, RATE);
        let length = song.bar_frames() * score(track).bars();
        assert!(length > frames(80_000), "{track:?}");
        let sound: Vec<_> = (0..length + frames(500)).map(|_| song.next_frame(fullest)).collect();
        assert!(!clicks_at(&sound, length), "{track:?}");
        assert!(peak(&sound) < 1.0, "{track:?} peaks at {}", peak(&sound));
        assert!(sound.chunks_exact(frames(100)).all(|moment| peak(moment) > 0.01), "{track:?}");
        assert!(sound.iter().any(|[left, right]| (left - right).abs() > 0.05), "{track:?} is mono");
    }
}

#[test]
fn the_tracks_are_about_equally_loud() {
    for track in Track::ALL {
        for (intensity, band) in [(0, -27.5..-25.0), (4, -25.0..-22.5)] {
            let loudness = lufs(&render(&mut playing(mood(track, intensity)), 12_000));
            assert!(band.contains(&loudness), "{track:?} at {intensity}: {loudness} LUFS");
        }
    }
}

#[test]
fn energy_rises_with_each_intensity_and_with_danger() {
    for track in Track::ALL {
        let energy_of = |mood: Mood| energy(&render(&mut playing(mood), 7_000));
        let ladder = [0, 1, 2, 3, 4].map(|intensity| energy_of(mood(track, intensity)));
        assert!(ladder.is_sorted_by(|low, high| low * 1.03 < *high), "{track:?}: {ladder:?}");
        for intensity in [0, 4] {
            let danger = energy_of(in_danger(mood(track, intensity)));
            assert!(danger > ladder[usize::from(intensity)] * 1.03, "{track:?} at {intensity}");
        }
    }
}
