//! What a position is worth: a reward for each lock on the way, and an estimate of all that follows.

mod dig_features;
mod features;
mod heuristic;
mod indices;
mod network;
mod outlook;
mod slots;
mod snug_slots;
mod style;
mod value;

pub use features::{FeatureSet, Features};
pub use network::{Network, UNITS};
pub use outlook::Outlook;
pub use style::Style;
pub(crate) use value::discounted;
pub use value::{LOST, ROW};
