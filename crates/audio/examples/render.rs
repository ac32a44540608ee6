//! Writes each track and its effects to WAV files in a folder, and prints their loudness and peaks.

use std::error::Error;
use std::path::{Path, PathBuf};

use ebur128::{EbuR128, Mode};
use fourfall_audio::{Effect, Mixer, Mood, Music, Track};
use hound::{SampleFormat, WavSpec, WavWriter};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const RATE: u32 = 48_000;
/// Longer than any track's loop.
const MEASURED_SECONDS: u32 = 120;
const STAGE_SECONDS: u32 = 20;
const EFFECT_SECONDS: u32 = 2;
/// Intensity and danger.
const STAGES: [(u8, bool); 7] =
    [(0, false), (1, false), (2, false), (3, false), (4, false), (4, true), (0, true)];

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: render FOLDER")?);
    std::fs::create_dir_all(&folder)?;
    println!("| LUFS | 0 | 1 | 2 | 3 | 4 | 4, danger | 0, danger | Peak, dBTP | Effects' peak |");
    for track in Track::ALL {
        let moods = STAGES.map(|(intensity, is_in_danger)| Mood { track, intensity, is_in_danger });
        write_wav(&folder.join(format!("{track:?}.wav")), &perform(&moods, STAGE_SECONDS))?;
        let effects = perform_effects(moods[0]);
        write_wav(&folder.join(format!("{track:?}-effects.wav")), &effects)?;

        print!("| {track:?} |");
        let mut peak = f64::MIN;
        for mood in moods {
            let sound = perform(&[mood], MEASURED_SECONDS);
            print!(" {:.1} |", meter(&sound, Mode::I)?.loudness_global()?);
            peak = peak.max(true_peak(&sound)?);
        }
        println!(" {peak:.1} | {:.1} |", true_peak(&effects)?);
    }
    let medley = Track::ALL.map(|track| Mood { track, intensity: 2, is_in_danger: false });
    write_wav(&folder.join("handovers.wav"), &perform(&medley, STAGE_SECONDS))
}

/// Left and right samples in turn, with the moods one after another.
fn perform(moods: &[Mood], seconds_each: u32) -> Vec<f32> {
    let mut mixer = Mixer::new(RATE);
    mixer.set_music(Music::Playing);
    let mut sound = Vec::new();
    for &mood in moods {
        mixer.set_mood(mood);
        sound.extend((0..seconds_each * RATE).flat_map(|_| mixer.next_frame()));
    }
    sound
}

fn perform_effects(mood: Mood) -> Vec<f32> {
    use Effect::*;
    let mut effects = vec![Countdown, Go, Move, Turn, Bump, Hold, Lock, HardDrop, Spin];
    effects.extend((1..=4).map(Clear).chain([1, 5, 10].map(Combo)));
    effects.extend([BackToBack, AllClear, Attack, Garbage, KnockOut, LevelUp, GameOver, Finished]);
    effects.extend([NewBest, Star(1), Star(2), Star(3)]);
    let mut mixer = Mixer::new(RATE);
    mixer.set_mood(mood);
    let mut sound = Vec::new();
    for effect in effects {
        mixer.play(effect);
        sound.extend((0..EFFECT_SECONDS * RATE).flat_map(|_| mixer.next_frame()));
    }
    sound
}

fn meter(sound: &[f32], mode: Mode) -> Result<EbuR128> {
    let mut meter = EbuR128::new(2, RATE, mode)?;
    meter.add_frames_f32(sound)?;
    Ok(meter)
}

/// In decibels from full scale.
fn true_peak(sound: &[f32]) -> Result<f64> {
    let meter = meter(sound, Mode::TRUE_PEAK)?;
    Ok(20.0 * meter.true_peak(0)?.max(meter.true_peak(1)?).log10())
}

fn write_wav(path: &Path, sound: &[f32]) -> Result<()> {
    let sample_format = SampleFormat::Float;
    let spec = WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 32, sample_format };
    let mut writer = WavWriter::create(path, spec)?;
    for &sample in sound {
        writer.write_sample(sample)?;
    }
    Ok(writer.finalize()?)
}
