/// One sample for the left ear and one for the right, each within ±1.
pub(crate) type Frame = [f32; 2];

/// Notes start, and their envelopes and pitches move, in blocks of this many frames.
pub(crate) const BLOCK_FRAMES: usize = 32;

/// One voice's samples for one block.
pub(crate) type Block = [f32; BLOCK_FRAMES];

/// The share of the sample rate above which nothing is made.
pub(crate) const MAX_CYCLES_PER_FRAME: f32 = 0.45;
