//! How waves die away.

/// A wave that has decayed to this is no longer made.
pub(super) const INAUDIBLE: f32 = 1e-4;

/// What a level is multiplied by in each frame to give this decay.
pub(super) fn fade(decay: f32, rate: f32) -> f32 {
    (-1.0 / (decay * rate)).exp()
}
