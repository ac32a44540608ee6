//! Reading and writing postcard, and the one record that both the header and the tape hold.

use serde::{Deserialize, Serialize};

use crate::error::bad_replay;
use crate::{Error, Handling, SoftDrop};

pub(super) fn write(record: &impl Serialize, bytes: &mut Vec<u8>) {
    *bytes = postcard::to_extend(record, std::mem::take(bytes)).expect("a Vec always has room");
}

/// Takes one record off the front.
#[inline]
pub(super) fn read<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, Error> {
    let (record, rest) =
        postcard::take_from_bytes(bytes).map_err(|_| bad_replay("its contents are malformed"))?;
    *bytes = rest;
    Ok(record)
}

/// As [`read`], but quicker for the one or two bytes that nearly every input takes.
#[inline(always)]
pub(super) fn read_number(bytes: &mut &[u8]) -> Result<u64, Error> {
    let (number, rest) = match **bytes {
        [only @ ..0x80, ref rest @ ..] => (u64::from(only), rest),
        [low, high @ ..0x80, ref rest @ ..] => (u64::from(low & 0x7f) | u64::from(high) << 7, rest),
        _ => return read(bytes),
    };
    *bytes = rest;
    Ok(number)
}

/// Stored games depend on the order of these fields.
#[derive(Serialize, Deserialize)]
pub(super) struct WireHandling {
    das: u16,
    arr: u16,
    das_cut: u16,
    drop_guard: u16,
    /// 0 is instant.
    soft_drop: u8,
    buffer: bool,
    resume_charged: bool,
}

impl From<Handling> for WireHandling {
    fn from(handling: Handling) -> Self {
        let Handling { das, arr, soft_drop, das_cut, drop_guard, buffer, resume_charged } =
            handling.clamped();
        let soft_drop = match soft_drop {
            SoftDrop::Instant => 0,
            SoftDrop::Times(factor) => factor,
        };
        Self { das, arr, das_cut, drop_guard, soft_drop, buffer, resume_charged }
    }
}

impl From<WireHandling> for Handling {
    fn from(wire: WireHandling) -> Self {
        let WireHandling { das, arr, das_cut, drop_guard, soft_drop, buffer, resume_charged } =
            wire;
        let soft_drop = match soft_drop {
            0 => SoftDrop::Instant,
            factor => SoftDrop::Times(factor),
        };
        Self { das, arr, soft_drop, das_cut, drop_guard, buffer, resume_charged }.clamped()
    }
}
