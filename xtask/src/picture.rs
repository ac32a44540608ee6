//! What a window shows.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use anyhow::Result;

#[derive(PartialEq, Eq)]
pub(crate) struct Picture {
    pub(crate) width: usize,
    /// Each is `0xRRGGBB`.
    pub(crate) pixels: Vec<u32>,
}

impl Picture {
    /// The `(x, y)` of every pixel of exactly this colour.
    pub(crate) fn find(&self, colour: u32) -> impl Iterator<Item = (usize, usize)> {
        let matching = self.pixels.iter().enumerate().filter(move |&(_, &pixel)| pixel == colour);
        matching.map(|(index, _)| (index % self.width, index / self.width))
    }

    pub(crate) fn save(&self, path: &Path) -> Result<()> {
        let (width, height) = (self.width as u32, (self.pixels.len() / self.width) as u32);
        let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        let bytes: Vec<u8> =
            self.pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).collect();
        Ok(encoder.write_header()?.write_image_data(&bytes)?)
    }
}
