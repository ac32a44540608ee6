//! An item for each message, written by `build.rs`. Use them through `tr!`.

// The items are spelt as the ids are, so that one search finds a message and all its uses.
#![allow(non_camel_case_types)]

use fluent_bundle::FluentValue;

use crate::catalogue::{fixed_text, format};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
