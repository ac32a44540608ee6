//! Turns a storyboard into a file's bytes, in short steps that can be given up.

use crate::animation::Animation;
use crate::canvas::Canvas;
use crate::card;
use crate::painter::Painter;
use crate::palette::{Palette, Samples};
use crate::storyboard::{EventKind, Format, Storyboard};

/// A PNG has two pixels to a unit, so that it is sharp on a phone.
const PNG_SCALE: f32 = 2.0;
/// About ten milliseconds of work.
const FRAMES_PER_STEP: usize = 8;
/// The palette is chosen from this many frames across the clip, and as many with a clear in them.
const SAMPLES: usize = 6;
/// A clear is at its brightest this long after it began.
const BRIGHTEST_MS: i32 = 60;

pub struct Encoder(Box<Stage>);

#[allow(clippy::large_enum_variant, reason = "it is only ever in a box")]
enum Stage {
    Waiting(Storyboard),
    Painting { painter: Painter, animation: Animation, next_frame: usize, length_ms: u32 },
}

pub enum Encoding {
    Going(Encoder),
    Done(Vec<u8>),
}

impl Encoder {
    pub fn new(storyboard: Storyboard) -> Self {
        Self(Box::new(Stage::Waiting(storyboard)))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        match &*self.0 {
            Stage::Waiting(_) => 0.0,
            Stage::Painting { painter, next_frame, .. } => {
                *next_frame as f32 / painter.frame_count() as f32
            }
        }
    }

    pub fn step(self) -> Encoding {
        match *self.0 {
            Stage::Waiting(storyboard) => start(storyboard),
            Stage::Painting { mut painter, mut animation, next_frame, length_ms } => {
                let end = painter.frame_count().min(next_frame + FRAMES_PER_STEP);
                for index in next_frame..end {
                    let ms = index as u32 * Storyboard::FRAME_MS;
                    if !animation.is_over_budget(ms) || index + 1 == painter.frame_count() {
                        animation.add(painter.paint(index), ms);
                    }
                }
                if end == painter.frame_count() {
                    return Encoding::Done(animation.finish(length_ms));
                }
                going(Stage::Painting { painter, animation, next_frame: end, length_ms })
            }
        }
    }

    /// Takes all the steps, and reports the progress after each.
    pub fn run(mut self, mut report: impl FnMut(f32)) -> Vec<u8> {
        loop {
            match self.step() {
                Encoding::Going(rest) => self = rest,
                Encoding::Done(bytes) => return bytes,
            }
            report(self.progress());
        }
    }
}

fn going(stage: Stage) -> Encoding {
    Encoding::Going(Encoder(Box::new(stage)))
}

fn start(storyboard: Storyboard) -> Encoding {
    match &storyboard.format {
        Format::Still => Encoding::Done(png(Painter::new(storyboard, PNG_SCALE).paint(0))),
        Format::Card { headline, figures } => {
            Encoding::Done(png(&card::paint(&storyboard, headline, figures, PNG_SCALE)))
        }
        &Format::Gif { length_ms } => {
            let mut painter = Painter::new(storyboard, 1.0);
            let mut samples = Samples::default();
            for index in sample_frames(&painter) {
                samples.add(painter.paint(index));
            }
            let animation = Animation::new(painter.paint(0), Palette::new(&samples));
            going(Stage::Painting { painter, animation, next_frame: 0, length_ms })
        }
    }
}

fn sample_frames(painter: &Painter) -> Vec<usize> {
    let last = painter.frame_count() - 1;
    let mut clears = Vec::new();
    for event in painter.storyboard().wells.iter().flat_map(|well| &well.events) {
        if let EventKind::Clear { is_big, .. } = event.kind {
            let index = (event.ms + BRIGHTEST_MS).max(0) as usize / Storyboard::FRAME_MS as usize;
            clears.push((is_big, index.min(last)));
        }
    }
    clears.sort_unstable();
    let biggest = clears.into_iter().rev().take(SAMPLES).map(|(_, index)| index);
    (0..SAMPLES).map(|part| last * part / (SAMPLES - 1)).chain(biggest).collect()
}

fn png(picture: &Canvas) -> Vec<u8> {
    let rgb: Vec<u8> = picture.pixels().iter().flat_map(|pixel| &pixel[..3]).copied().collect();
    let mut bytes = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut bytes, picture.pixmap.width(), picture.pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb));
    written.expect("a vector has room");
    bytes
}
