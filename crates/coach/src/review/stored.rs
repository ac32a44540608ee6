//! An analysis as the bytes of a file.

use super::analysis::Analysis;

/// The last byte goes up when the coach would judge differently, or a judgement's fields change.
/// Stored analyses are then made again.
const HEADER: &[u8] = b"FOURANLS\x01";
/// About 15,000 pieces.
const MOST_BYTES: usize = 1 << 20;

impl Analysis {
    /// `None` if it is too long to be worth storing.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        let mut bytes = postcard::to_extend(self, HEADER.to_vec()).ok()?;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        (bytes.len() <= MOST_BYTES).then_some(bytes)
    }

    /// `None` if they are damaged, or of another version of the coach.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (body, checksum) = bytes.split_last_chunk()?;
        if crc32fast::hash(body).to_le_bytes() != *checksum {
            return None;
        }
        postcard::from_bytes(body.strip_prefix(HEADER)?).ok()
    }
}
