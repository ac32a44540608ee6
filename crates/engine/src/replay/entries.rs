//! A journal's checksummed entries, and telling what a crash left from what was damaged later.

use std::borrow::Cow;

/// An entry's length and checksum.
const HEADING_LENGTH: usize = 8;
const CHECKSUM_BITS: usize = 32;
/// CRC-32's polynomial, with its bits in the order that the checksum uses.
const POLYNOMIAL: u32 = 0xedb8_8320;

pub(super) fn push_entry(payload: &[u8], bytes: &mut Vec<u8>) {
    bytes.extend((payload.len() as u32).to_le_bytes());
    bytes.extend(crc32fast::hash(payload).to_le_bytes());
    bytes.extend(payload);
}

/// Each entry's payload, up to the first that can be neither read nor mended.
pub(super) struct Entries<'a> {
    rest: &'a [u8],
    /// Whether an entry so far was wrong in a way that no crash explains.
    pub(super) is_damaged: bool,
}

impl<'a> Entries<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, is_damaged: false }
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = Cow<'a, [u8]>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = Entry::at_start_of(self.rest)?;
        let payload = if let Some(payload) = entry.intact_payload() {
            Cow::Borrowed(payload)
        } else if self.is_damaged {
            // Mending may read the whole file, so it is done only once.
            return None;
        } else {
            let mended = entry.with_length_mended().or_else(|| entry.with_bit_mended());
            self.is_damaged = mended.is_some() || !entry.could_be_left_by_a_crash();
            Cow::Owned(mended?)
        };
        self.rest = &entry.body[payload.len()..];
        Some(payload)
    }
}

/// An entry as its heading describes it.
struct Entry<'a> {
    length: usize,
    checksum: u32,
    /// All of the file after the heading.
    body: &'a [u8],
}

impl<'a> Entry<'a> {
    fn at_start_of(bytes: &'a [u8]) -> Option<Self> {
        let (&length, rest) = bytes.split_first_chunk()?;
        let (&checksum, body) = rest.split_first_chunk()?;
        let length = u32::from_le_bytes(length) as usize;
        Some(Self { length, checksum: u32::from_le_bytes(checksum), body })
    }

    fn intact_payload(&self) -> Option<&'a [u8]> {
        let payload = self.body.get(..self.length)?;
        (!payload.is_empty() && crc32fast::hash(payload) == self.checksum).then_some(payload)
    }

    /// The checksum does not cover the length, but only the true length makes it right.
    fn with_length_mended(&self) -> Option<Vec<u8>> {
        let mut hasher = crc32fast::Hasher::new();
        let last = self.body.iter().position(|&byte| {
            hasher.update(&[byte]);
            hasher.clone().finalize() == self.checksum
        })?;
        Some(self.body[..=last].to_vec())
    }

    /// One flipped bit changes a CRC by an amount that depends only on how far it is from the end.
    /// This tries each in turn: the checksum's own bits, and then the payload's from the last.
    fn with_bit_mended(&self) -> Option<Vec<u8>> {
        let mut payload = self.body.get(..self.length).filter(|it| !it.is_empty())?.to_vec();
        let difference = crc32fast::hash(&payload) ^ self.checksum;
        let earlier = |change: &u32| Some((change >> 1) ^ ((change & 1) * POLYNOMIAL));
        let distance = std::iter::successors(Some(1 << 31), earlier)
            .take(CHECKSUM_BITS + 8 * self.length)
            .position(|change| change == difference)?;
        if let Some(from_end) = distance.checked_sub(CHECKSUM_BITS) {
            payload[self.length - 1 - from_end / 8] ^= 0x80 >> (from_end % 8);
        }
        Some(payload)
    }

    /// A crash leaves the start of the last entry, and then nothing or zeros.
    fn could_be_left_by_a_crash(&self) -> bool {
        let written = self.body.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        (written == 0 || written < self.length) && !ends_with_an_entry(self.body)
    }
}

fn ends_with_an_entry(bytes: &[u8]) -> bool {
    let starts = (0..bytes.len().saturating_sub(HEADING_LENGTH)).rev();
    let mut entries = starts.filter_map(|start| Entry::at_start_of(&bytes[start..]));
    let last = entries.find(|entry| entry.length == entry.body.len());
    last.is_some_and(|entry| entry.intact_payload().is_some())
}
