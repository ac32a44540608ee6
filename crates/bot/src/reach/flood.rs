//! Every place that a piece can reach, found for the whole board at once.
//!
//! For each rotation, one plane holds the centres where the piece fits and another those that it
//! has reached. The second grows by shifts, falls and kicks until no resting place is missing or
//! nothing changes.

use fourfall_engine::{Piece, Spin};

use super::plane::{Plane, moved};
use crate::kicks::{self, COMMON, FARTHEST_KICK, FOR_I, FOR_I_PLUS};
use crate::placement::{Offset, SHAPES};
use crate::simd::unrolled;
use crate::{Moves, Placement, Rotation};

pub(crate) struct Flood<P> {
    piece: Piece,
    moves: Moves,
    stack: P,
    /// Where the piece is without a move.
    start: Option<P>,
    fits: [P; 4],
    resting: [P; 4],
    reached: [P; 4],
    /// Where a turn has ended: by the farthest kick, and in any other way.
    kicked_far: [P; 4],
    turned: [P; 4],
}

/// When the flood stops.
#[derive(Clone, Copy, PartialEq)]
enum Until {
    /// Every resting place has been reached, or nothing changes.
    AllFound,
    /// Nothing changes, so every way into each place has been tried.
    Unchanged,
}

const fn kick(table: u8, from: usize, quarters: usize, index: usize) -> Offset {
    match kicks::kick(table, from, quarters, index) {
        Some(offset) => offset,
        None => (0, 0),
    }
}

/// The centres whose neighbour at a constant offset is free. Above the plane, all is.
macro_rules! free_at {
    ($stack:expr, $dx:expr, $dy:expr) => {{
        let stack = $stack;
        let free = if const { $dy > 0 } {
            stack.field() & !moved!(stack, 0, -$dy)
        } else {
            moved!(stack.field() & !stack, 0, -$dy)
        };
        moved!(free, -$dx, 0)
    }};
}

#[inline(always)]
fn fits<P: Plane, const PIECE: usize>(stack: P) -> [P; 4] {
    let mut fits = [stack.field() & !stack; 4];
    unrolled!(for R in [0, 1, 2, 3] {
        unrolled!(for CELL in [1, 2, 3] {
            let free = free_at!(stack, SHAPES[PIECE][R][CELL].0, SHAPES[PIECE][R][CELL].1);
            fits[R] = fits[R] & free;
        });
    });
    fits
}

impl<P: Plane> Flood<P> {
    /// A piece that has fallen from `start`, or with none from every column above the stack.
    #[inline(always)]
    pub(crate) fn new(stack: P, piece: Piece, moves: Moves, start: Option<P>) -> Self {
        let fits = match piece {
            Piece::I => fits::<P, 0>(stack),
            Piece::O => fits::<P, 1>(stack),
            Piece::T => fits::<P, 2>(stack),
            Piece::S => fits::<P, 3>(stack),
            Piece::Z => fits::<P, 4>(stack),
            Piece::J => fits::<P, 5>(stack),
            _ => fits::<P, 6>(stack),
        };
        let none = [stack.empty(); 4];
        let (mut resting, mut reached) = (none, none);
        for r in 0..4 {
            resting[r] = fits[r] & !fits[r].up(1);
            if start.is_none() {
                reached[r] = fits[r].open_to_the_sky();
            }
        }
        if let Some(start) = start {
            reached[0] = start.fallen(fits[0]);
        }
        Self { piece, moves, stack, start, fits, resting, reached, kicked_far: none, turned: none }
    }

    /// How many sets of cells the piece can rest in.
    #[inline(always)]
    pub(crate) fn count(&mut self) -> u32 {
        self.spread(Until::AllFound);
        let mut count = 0;
        for found in self.found() {
            count += found.count();
        }
        count
    }

    #[inline(always)]
    pub(crate) fn list(&mut self, places: &mut Vec<Placement>) {
        let (piece, stack) = (self.piece, self.stack);
        let corners = [
            !free_at!(stack, -1, 1),
            !free_at!(stack, 1, 1),
            !free_at!(stack, 1, -1),
            !free_at!(stack, -1, -1),
        ];
        let [a, b, c, d] = corners;
        let three_corners = (a & b & (c | d)) | (c & d & (a | b));
        // Where a spin could be, every way in must be found, and not only the first.
        let may_spin = piece == Piece::T && !(three_corners & union(self.resting)).is_empty();
        self.spread(if may_spin { Until::Unchanged } else { Until::AllFound });
        for (r, found) in self.found().into_iter().enumerate() {
            let rotation = Rotation::ALL[r];
            // Only a turn can have brought the piece to a place that it cannot move from.
            let snug = if self.moves.all_spins { found & self.snug(r) } else { stack.empty() };
            let mut plain = found & !snug;
            let mut snug_minis = snug;
            if may_spin {
                let start = match self.start {
                    Some(start) if r == 0 => start,
                    _ => stack.empty(),
                };
                plain = plain & (!three_corners | self.beside(r) | self.reached[r].down(1) | start);
                snug_minis = snug & !three_corners;
                let (mut turned, mut kicked_far) = (self.turned[r], self.kicked_far[r]);
                if self.moves.all_spins && r % 2 == 0 {
                    // These kicks went up, which makes no spin full under this rule.
                    (turned, kicked_far) = (turned | kicked_far, stack.empty());
                }
                let front_corners = corners[r] & corners[(r + 1) % 4];
                let mini = turned & !front_corners;
                let full = kicked_far | (turned & front_corners);
                for (spun, spin) in [(mini, Spin::Mini), (full, Spin::Full)] {
                    (spun & found & three_corners)
                        .visit_cells(|x, y| places.push(Placement { piece, rotation, x, y, spin }));
                }
            }
            if self.moves.all_spins {
                snug_minis.visit_cells(|x, y| {
                    places.push(Placement { piece, rotation, x, y, spin: Spin::Mini });
                });
            }
            plain.visit_cells(|x, y| {
                places.push(Placement { piece, rotation, x, y, spin: Spin::None });
            });
        }
    }

    /// The places from which the piece could not move left, right, up or down.
    #[inline(always)]
    fn snug(&self, r: usize) -> P {
        let fits = self.fits[r];
        self.resting[r] & !(fits.down(1) | moved!(fits, 1, 0) | moved!(fits, -1, 0))
    }

    #[inline(always)]
    fn spread(&mut self, until: Until) {
        let stops_early = until == Until::AllFound;
        // A shift costs less than the test that could save it, whose outcome is hard to predict.
        self.shift();
        loop {
            self.shift();
            if stops_early && self.is_complete() {
                return;
            }
            let mut new = self.reached;
            self.turn_every_way();
            self.shift();
            for (new, reached) in new.iter_mut().zip(self.reached) {
                *new = *new ^ reached;
            }
            if union(new).is_empty() {
                return;
            }
        }
    }

    /// The reached places from which a key can act.
    #[inline(always)]
    fn movable(&self, r: usize) -> P {
        if self.moves.instant_gravity { self.reached[r] & self.resting[r] } else { self.reached[r] }
    }

    #[inline(always)]
    fn beside(&self, r: usize) -> P {
        let movable = self.movable(r);
        moved!(movable, 1, 0) | moved!(movable, -1, 0)
    }

    #[inline(always)]
    fn shift(&mut self) {
        for r in 0..4 {
            let shifted = self.beside(r) & self.fits[r];
            self.reached[r] = (self.reached[r] | shifted).fallen(self.fits[r]);
        }
    }

    /// One copy serves every caller, since the written-out kicks are slow to compile.
    #[inline(never)]
    fn turn_every_way(&mut self) {
        self.stack.vectorised(
            #[inline(always)]
            || match kicks::table(self.piece, self.moves.srs_plus) {
                _ if self.piece == Piece::O => {}
                COMMON => self.turn_by::<COMMON>(),
                FOR_I => self.turn_by::<FOR_I>(),
                _ => self.turn_by::<FOR_I_PLUS>(),
            },
        );
    }

    #[inline(always)]
    fn turn_by<const TABLE: u8>(&mut self) {
        unrolled!(for FROM in [0, 2, 1, 3] {
            self.turn::<TABLE, FROM, 1>();
            self.turn::<TABLE, FROM, 3>();
        });
        if self.moves.half_turns {
            unrolled!(for FROM in [0, 1, 2, 3] {
                self.turn::<TABLE, FROM, 2>();
            });
        }
    }

    #[inline(always)]
    #[expect(unused_assignments, reason = "what is left to try after the last kick")]
    fn turn<const TABLE: u8, const FROM: usize, const QUARTERS: usize>(&mut self) {
        let to = (FROM + QUARTERS) % 4;
        let mut trying = self.movable(FROM);
        let fits = self.fits[to];
        let (mut turned, mut kicked_far) = (self.turned[to], self.kicked_far[to]);
        unrolled!(for I in [0, 1, 2, 3, 4, 5] {
            if const { kicks::kick(TABLE, FROM, QUARTERS, I).is_some() } {
                let landed = moved!(
                    trying,
                    kick(TABLE, FROM, QUARTERS, I).0,
                    kick(TABLE, FROM, QUARTERS, I).1
                );
                let fitting = moved!(
                    fits,
                    -kick(TABLE, FROM, QUARTERS, I).0,
                    -kick(TABLE, FROM, QUARTERS, I).1
                );
                trying = trying & !fitting;
                if const { I == FARTHEST_KICK && QUARTERS != 2 } {
                    kicked_far = kicked_far | landed;
                } else {
                    turned = turned | landed;
                }
            }
        });
        self.turned[to] = turned;
        self.kicked_far[to] = kicked_far;
        self.reached[to] = (self.reached[to] | ((turned | kicked_far) & fits)).fallen(fits);
    }

    /// The resting places reached, with rotations that cover the same cells merged into the first.
    #[inline(always)]
    fn found(&self) -> [P; 4] {
        let [north, east, south, west] = self.reached;
        let none = north.empty();
        let mut found = match self.piece {
            Piece::O => [north, none, none, none],
            Piece::I => [north | moved!(south, -1, 0), east | west.up(1), none, none],
            Piece::S | Piece::Z => [north | south.down(1), east | moved!(west, -1, 0), none, none],
            _ => self.reached,
        };
        for (found, resting) in found.iter_mut().zip(self.resting) {
            *found = *found & resting;
        }
        found
    }

    #[inline(always)]
    fn is_complete(&self) -> bool {
        let (found, resting) = (self.found(), self.resting);
        let (north, east) = (found[0] ^ resting[0], found[1] ^ resting[1]);
        let missing = match self.piece {
            Piece::O => north,
            Piece::I | Piece::S | Piece::Z => north | east,
            _ => north | east | (found[2] ^ resting[2]) | (found[3] ^ resting[3]),
        };
        missing.is_empty()
    }
}

#[inline(always)]
fn union<P: Plane>([north, east, south, west]: [P; 4]) -> P {
    north | east | south | west
}
