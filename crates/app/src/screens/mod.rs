//! The menus and dialogs, each described once for every front end.

mod boards;
mod dialog;
mod duel;
mod home;
mod legend;
mod prompt;
mod puzzles;
mod records;
mod results;
mod review;
mod room;
mod settings;
mod settings_view;
mod study;
mod title;

pub(crate) use boards::BoardsScreen;
pub use dialog::Sheet;
pub(crate) use dialog::{Dialog, Topic};
pub use duel::{DuelView, Side};
pub(crate) use home::Home;
pub use home::{Card, HomeView};
pub(crate) use legend::Legend;
pub(crate) use prompt::{Prompt, Question};
pub(crate) use puzzles::{Pick, PuzzlesScreen};
pub(crate) use records::{Browse, RecordsScreen};
pub use records::{RecordRow, RecordsView};
pub(crate) use results::Ended;
pub use results::Results;
pub(crate) use review::Coach;
pub use review::{Remark, ReviewView};
pub(crate) use settings::{Edit, SettingsScreen};
pub use settings_view::{ListView, Row, Value};
pub use study::StudyView;
pub use title::{Keycap, TitleView};
