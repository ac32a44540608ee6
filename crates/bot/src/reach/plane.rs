//! A set of cells in one vector: a lane for each column, and a bit for each row.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u32x16};

use crate::Board;
use crate::board::WIDTH;

/// The six lanes past the field are its walls, on both sides, since a sideways move wraps round.
pub(crate) trait Plane:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    const ROWS: u32;

    /// The lowest rows of a board, with the instructions of `self`.
    fn load(self, board: &Board) -> Self;
    /// Every cell of the field.
    fn field(self) -> Self;
    /// No cell at all.
    #[inline(always)]
    fn empty(self) -> Self {
        self & !self
    }
    /// Every column moved `LANES` to the left, wrapping round.
    fn rotated<const LANES: usize>(self) -> Self;
    fn up(self, rows: u32) -> Self;
    fn down(self, rows: u32) -> Self;
    /// Lets a function that is not inlined use the same instructions.
    fn vectorised<R>(self, work: impl FnOnce() -> R) -> R;
    /// The cells of `self` that have nothing but cells of `self` above them.
    fn open_to_the_sky(self) -> Self;
    /// `self`, and every cell that it can fall to through `room`, which contains it.
    fn fallen(self, room: Self) -> Self;
    fn is_empty(self) -> bool;
    fn count(self) -> u32;
    fn visit_cells(self, visit: impl FnMut(i8, i8));
}

/// A plane moved by a constant `(dx, dy)`. Only the arms that apply are compiled.
macro_rules! moved {
    ($plane:expr, $dx:expr, $dy:expr) => {{
        let plane = $plane;
        let plane = match const { $dx } {
            0 => plane,
            1 => plane.rotated::<15>(),
            2 => plane.rotated::<14>(),
            3 => plane.rotated::<13>(),
            -1 => plane.rotated::<1>(),
            -2 => plane.rotated::<2>(),
            -3 => plane.rotated::<3>(),
            _ => unreachable!("no kick is wider"),
        };
        match const { i8::signum($dy) } {
            0 => plane,
            1 => plane.up(const { i8::unsigned_abs($dy) as u32 }),
            _ => plane.down(const { i8::unsigned_abs($dy) as u32 }),
        }
    }};
}
pub(super) use moved;

macro_rules! plane {
    ($vector:ident, $lane:ty, $words:ident) => {
        impl<S: Simd> Plane for $vector<S> {
            const ROWS: u32 = <$lane>::BITS;

            #[inline(always)]
            fn load(self, board: &Board) -> Self {
                let mut lanes = [0; 16];
                for x in 0..WIDTH {
                    lanes[x] = (board.columns[x] >> (64 - Self::ROWS)) as $lane;
                }
                Self::load_array(self.simd, lanes)
            }

            #[inline(always)]
            fn field(self) -> Self {
                Self::load_array(
                    self.simd,
                    [!0, !0, !0, !0, !0, !0, !0, !0, !0, !0, 0, 0, 0, 0, 0, 0],
                )
            }

            #[inline(always)]
            fn rotated<const LANES: usize>(self) -> Self {
                self.slide::<LANES>(self)
            }

            #[inline(always)]
            fn up(self, rows: u32) -> Self {
                self >> rows
            }

            #[inline(always)]
            fn down(self, rows: u32) -> Self {
                self << rows
            }

            #[inline(always)]
            fn vectorised<R>(self, work: impl FnOnce() -> R) -> R {
                self.simd.vectorize(work)
            }

            #[inline(always)]
            fn open_to_the_sky(self) -> Self {
                self & !(self + 1)
            }

            #[inline(always)]
            fn fallen(self, room: Self) -> Self {
                (room & !(room + self)) | self
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                self.simd_eq(0).all_true()
            }

            #[inline(always)]
            fn count(self) -> u32 {
                let words = self.bitcast::<fearless_simd::$words<S>>();
                let mut count = 0;
                for i in 0..(WIDTH * Self::ROWS as usize).div_ceil(64) {
                    count += words[i].count_ones();
                }
                count
            }

            #[inline(always)]
            fn visit_cells(self, mut visit: impl FnMut(i8, i8)) {
                let words = self.bitcast::<fearless_simd::$words<S>>();
                for i in 0..(WIDTH as u32 * Self::ROWS).div_ceil(64) {
                    let mut word = words[i as usize];
                    while word != 0 {
                        let bit = 64 * i + word.trailing_zeros();
                        visit((bit / Self::ROWS) as i8, (Self::ROWS - 1 - bit % Self::ROWS) as i8);
                        word &= word - 1;
                    }
                }
            }
        }
    };
}

plane!(u16x16, u16, u64x4);
plane!(u32x16, u32, u64x8);
