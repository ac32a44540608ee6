//! Writes a GIF in which each frame holds only what has changed.

use std::borrow::Cow;

use gif::{DisposalMethod, Repeat};

use crate::canvas::Canvas;
use crate::palette::{Palette, UNCHANGED};

/// Browsers take a shorter delay for a tenth of a second.
const SHORTEST_DELAY: u16 = 2;
/// Together these keep ten seconds under 3 MB, however much happens in them.
const HEAD_START_BYTES: usize = 400_000;
const BYTES_PER_MS: usize = 220;
const IN_MEMORY: &str = "a vector has room";

pub(crate) struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    palette: Palette,
    width: usize,
    /// The last frame as it was painted, and as it is seen.
    painted: Vec<[u8; 4]>,
    shown: Vec<u8>,
    /// It is written once the next change tells how long it lasts. With its time in milliseconds.
    waiting: Option<(gif::Frame<'static>, u32)>,
}

impl Animation {
    /// Every frame is of this one's size.
    pub(crate) fn new(sample: &Canvas, palette: Palette) -> Self {
        let (width, height) = (sample.pixmap.width() as u16, sample.pixmap.height() as u16);
        let colours = palette.colours.as_flattened();
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, colours).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        let count = sample.pixels().len();
        let (painted, shown) = (vec![[0; 4]; count], vec![UNCHANGED; count]);
        Self { encoder, palette, width: width.into(), painted, shown, waiting: None }
    }

    /// Whether a frame at this time must be left out, for the file to stay small.
    pub(crate) fn is_over_budget(&self, ms: u32) -> bool {
        self.encoder.get_ref().len() > HEAD_START_BYTES + BYTES_PER_MS * ms as usize
    }

    pub(crate) fn add(&mut self, frame: &Canvas, ms: u32) {
        let changes = self.take_changes(frame);
        let (Some(&(first, _)), Some(&(last, _))) = (changes.first(), changes.last()) else {
            return;
        };
        let columns = || changes.iter().map(|&(place, _)| place % self.width);
        let (left, top) = (columns().min().unwrap_or(0), first / self.width);
        let (width, height) =
            (columns().max().unwrap_or(0) - left + 1, last / self.width - top + 1);
        let mut buffer = vec![UNCHANGED; width * height];
        for &(place, index) in &changes {
            buffer[(place / self.width - top) * width + place % self.width - left] = index;
        }
        self.write_waiting(ms);
        let frame = gif::Frame {
            left: left as u16,
            top: top as u16,
            width: width as u16,
            height: height as u16,
            transparent: Some(UNCHANGED),
            dispose: DisposalMethod::Keep,
            buffer: Cow::Owned(buffer),
            ..gif::Frame::default()
        };
        self.waiting = Some((frame, ms));
    }

    pub(crate) fn finish(mut self, ms: u32) -> Vec<u8> {
        self.write_waiting(ms);
        self.encoder.into_inner().expect(IN_MEMORY)
    }

    /// The place and the new index of each pixel that looks different, in order.
    fn take_changes(&mut self, frame: &Canvas) -> Vec<(usize, u8)> {
        let mut changes = Vec::new();
        let rows = frame.pixels().chunks(self.width).zip(self.painted.chunks_mut(self.width));
        for (y, (row, old_row)) in rows.enumerate().filter(|(_, (row, old))| row != old) {
            for (x, (&pixel, old)) in row.iter().zip(old_row).enumerate() {
                if std::mem::replace(old, pixel) != pixel {
                    let (place, index) = (y * self.width + x, self.palette.index_of(pixel));
                    if std::mem::replace(&mut self.shown[place], index) != index {
                        changes.push((place, index));
                    }
                }
            }
        }
        changes
    }

    fn write_waiting(&mut self, until_ms: u32) {
        if let Some((mut frame, since_ms)) = self.waiting.take() {
            let hundredths = until_ms.saturating_sub(since_ms).div_ceil(10);
            frame.delay = u16::try_from(hundredths).unwrap_or(u16::MAX).max(SHORTEST_DELAY);
            self.encoder.write_frame(&frame).expect(IN_MEMORY);
        }
    }
}
