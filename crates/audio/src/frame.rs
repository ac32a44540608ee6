/// One sample for the left ear and one for the right, each within ±1.
pub(crate) type Frame = [f32; 2];
