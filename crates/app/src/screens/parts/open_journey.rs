//! The way to the journey's map, for the screens that the map itself leads to.

use crate::command::CommandType;

/// The home screen carries it out.
#[derive(Debug, PartialEq)]
pub(crate) struct OpenJourney;

impl CommandType for OpenJourney {}
