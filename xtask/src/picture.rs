//! The pixels of a window.

use std::fs::File;
use std::io::BufWriter;
use std::ops::Range;
use std::path::Path;

use anyhow::Result;

#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub(crate) x: usize,
    /// Counted down from the top.
    pub(crate) y: usize,
}

pub(crate) struct Picture {
    pub(crate) width: usize,
    /// Row by row from the top. Each is `0xRRGGBB`.
    pub(crate) pixels: Vec<u32>,
}

impl Picture {
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.pixels.chunks_exact(self.width)
    }

    /// Every pixel of exactly this colour.
    pub(crate) fn find(&self, colour: u32) -> impl Iterator<Item = Point> {
        let matching = self.pixels.iter().enumerate().filter(move |&(_, &pixel)| pixel == colour);
        matching.map(|(index, _)| Point { x: index % self.width, y: index / self.width })
    }

    pub(crate) fn cropped(&self, columns: Range<usize>, rows: Range<usize>) -> Self {
        let mut pixels = Vec::new();
        for row in self.rows().take(rows.end).skip(rows.start) {
            pixels.extend_from_slice(&row[columns.clone()]);
        }
        Self { width: columns.len(), pixels }
    }

    /// Joins two pictures of the same height.
    pub(crate) fn side_by_side(left: &Self, right: &Self) -> Self {
        let mut pixels = Vec::new();
        for (left_row, right_row) in left.rows().zip(right.rows()) {
            pixels.extend_from_slice(left_row);
            pixels.extend_from_slice(right_row);
        }
        Self { width: left.width + right.width, pixels }
    }

    /// Writes a PNG file.
    pub(crate) fn save(&self, path: &Path) -> Result<()> {
        let mut bytes = Vec::new();
        for pixel in &self.pixels {
            let [_, red, green, blue] = pixel.to_be_bytes();
            bytes.extend([red, green, blue]);
        }
        let file = BufWriter::new(File::create(path)?);
        let mut encoder = png::Encoder::new(file, self.width as u32, self.rows().count() as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        Ok(encoder.write_header()?.write_image_data(&bytes)?)
    }
}
