//! What the coach says.
