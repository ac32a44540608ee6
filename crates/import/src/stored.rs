//! A kept match as a file. `docs/formats.md` defines its bytes.

use crate::contents::ImportedMatch;
use crate::error::ImportError;

const SIGNATURE: &[u8; 8] = b"FOURIMPT";
const VERSION: u16 = 1;

impl ImportedMatch {
    /// Whether a file that starts with these bytes is meant to be a kept match.
    pub fn has_signature(start: &[u8]) -> bool {
        start.starts_with(SIGNATURE)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let header = [&SIGNATURE[..], &VERSION.to_le_bytes()].concat();
        let mut bytes = postcard::to_extend(self, header).expect("a Vec takes any bytes");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(ImportError::TooLong);
        }
        let (body, &checksum) = bytes.split_last_chunk().ok_or(ImportError::Damaged)?;
        let rest = body.strip_prefix(SIGNATURE).ok_or(ImportError::Damaged)?;
        let (&version, contents) = rest.split_first_chunk().ok_or(ImportError::Damaged)?;
        if u16::from_le_bytes(version) > VERSION {
            return Err(ImportError::KeptByNewerRelease);
        }
        if crc32fast::hash(body) != u32::from_le_bytes(checksum) {
            return Err(ImportError::Damaged);
        }
        // It may have come in someone else's backup, so it is held to the limits again.
        postcard::from_bytes::<Self>(contents).map_err(|_| ImportError::Damaged)?.within_limits()
    }
}
