//! Internal to fourfall: everything that a player reads, and how figures and dates are written.
//!
//! Each language is a file of `languages`, in [Fluent](https://projectfluent.org)'s syntax. [`tr!`]
//! gives a message in the current [`Language`]. The modules put the lower crates' values into words.

pub mod analysis;
pub mod bot;
mod catalogue;
pub mod coach;
pub mod engine;
pub mod figures;
pub mod import;
pub mod journey;
mod language;
#[doc(hidden)]
pub mod messages;
pub mod names;
pub mod online;
mod pseudo;
pub mod room;
mod sentence;
pub mod sheet;
pub mod training;
mod untrusted;

pub use catalogue::{is_loaded, load_language, lookup};
pub use language::{Language, current_language, in_language, set_language};
pub use sentence::{capitalised, is_unspaced};
pub use untrusted::{safe_chars, sanitized};

/// A message of the catalogue. A wrong id, or a missing or unknown variable, does not compile.
///
/// With no variables it gives a `&'static str`, and with some a `String`. A number chooses the
/// plural form and is written with its thousands grouped. Pass a string to avoid that.
///
/// ```
/// use fourfall_words::tr;
///
/// assert_eq!(tr!(age_now), "just now");
/// assert_eq!(tr!(age_days, days = 1_200), "1,200 days ago");
/// ```
#[macro_export]
macro_rules! tr {
    ($id:ident) => {
        $crate::messages::$id()
    };
    ($id:ident, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::messages::$id { $($name: ($value).into()),+ }.text()
    };
}
