//! Modes, and the engine's errors.
