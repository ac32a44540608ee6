//! The 255 colours of a GIF. All its frames share them, so that what stands still never flickers.

use std::cmp::Reverse;
use std::collections::HashMap;

use color_quant::NeuQuant;

use crate::canvas::Canvas;
use crate::storyboard::Rgb;

/// The index of a pixel that is as it was in the frame before.
pub(crate) const UNCHANGED: u8 = 0;
/// The commonest colours are kept exactly: those of blocks, wells and the backdrop.
const EXACT_COLOURS: usize = 80;
/// The rest stand for edges and light.
const BLENDED_COLOURS: usize = 255 - EXACT_COLOURS;
/// The quantizer learns from at least this many pixels.
const FEWEST_LESSONS: usize = 40_000;

/// How often each colour has been seen.
#[derive(Default)]
pub(crate) struct Samples(HashMap<Rgb, u32>);

impl Samples {
    pub(crate) fn add(&mut self, frame: &Canvas) {
        for run in frame.pixels().chunk_by(|pixel, next| pixel == next) {
            let [red, green, blue, _] = run[0];
            *self.0.entry([red, green, blue]).or_default() += run.len() as u32;
        }
    }
}

pub(crate) struct Palette {
    /// The first is only a place for [`UNCHANGED`].
    pub(crate) colours: Vec<Rgb>,
    /// The nearest one to each 24-bit colour, or 0 until that has been asked for.
    nearest: Vec<u8>,
}

impl Palette {
    pub(crate) fn new(samples: &Samples) -> Self {
        let mut seen: Vec<_> = samples.0.iter().map(|(&colour, &count)| (colour, count)).collect();
        seen.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
        let (exact, rest) = seen.split_at(EXACT_COLOURS.min(seen.len()));
        let mut colours = vec![Rgb::default()];
        colours.extend(exact.iter().map(|(colour, _)| colour));
        // A square root lets rare colours have some say.
        let lessons: Vec<u8> = rest
            .iter()
            .flat_map(|&([red, green, blue], count)| {
                [red, green, blue, u8::MAX].repeat(count.isqrt() as usize)
            })
            .collect();
        if !lessons.is_empty() {
            let lessons = lessons.repeat((4 * FEWEST_LESSONS).div_ceil(lessons.len()));
            let skip = (lessons.len() / (4 * FEWEST_LESSONS)).min(30) as i32;
            let blended = NeuQuant::new(skip, BLENDED_COLOURS, &lessons).color_map_rgb();
            colours.extend(blended.as_chunks::<3>().0);
        }
        Self { colours, nearest: vec![0; 1 << 24] }
    }

    pub(crate) fn index_of(&mut self, [red, green, blue, _]: [u8; 4]) -> u8 {
        let known = &mut self.nearest[u32::from_le_bytes([red, green, blue, 0]) as usize];
        if *known == 0 {
            let distance = |index: &usize| {
                let gap = |part: usize, of: u8| u32::from(self.colours[*index][part].abs_diff(of));
                3 * gap(0, red).pow(2) + 4 * gap(1, green).pow(2) + 2 * gap(2, blue).pow(2)
            };
            *known = (1..self.colours.len()).min_by_key(distance).unwrap_or(1) as u8;
        }
        *known
    }
}
