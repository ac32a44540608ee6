//! The menus and dialogs, each described once for every front end.

mod dialog;
mod duel;
mod home;
mod legend;
mod prompt;
mod records;
mod results;
mod settings;
mod settings_view;
mod title;

pub use dialog::Sheet;
pub(crate) use dialog::{Dialog, Topic};
pub use duel::{DuelView, Side};
pub(crate) use home::Home;
pub use home::{Card, HomeView};
pub(crate) use legend::Legend;
pub(crate) use prompt::{Prompt, Question};
pub(crate) use records::{Browse, RecordsScreen};
pub use records::{RecordRow, RecordsView};
pub use results::Results;
pub(crate) use settings::{Edit, SettingsScreen};
pub use settings_view::{Row, SettingsView, Value};
pub use title::{Keycap, TitleView};
