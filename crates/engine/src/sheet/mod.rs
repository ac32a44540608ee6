//! Rule sheets: rules as a document that a player can write. `docs/sheets.md` lists the keys.

mod allowed;
mod choices;
mod consistency;
mod document;
mod duration;
mod error;
mod key;
mod keys;
pub(crate) mod reading;
mod slot;
mod syntax;

pub use allowed::{Allowed, ValueKind};
pub use document::{Setting, Sheet};
pub use error::{SheetError, SheetFault};
pub use key::Section;
