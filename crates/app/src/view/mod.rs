//! What a front end draws: plain data, with its words already in the player's language.
//!
//! A screen describes itself with one of these layouts, and several screens may use the same one.

mod analysis;
mod cheer;
mod dialog;
mod duel;
mod frame;
mod group;
mod home;
mod journey;
mod list;
mod lobby;
mod play;
mod plot;
mod records;
mod results;
mod scene;
mod shown_game;
mod study;
mod title;
mod widgets;

pub use analysis::{
    AnalysisPage, AnalysisView, Grade, Graph, HabitRow, LineRow, MomentRow, PlacementView,
};
pub use cheer::{Burst, Cheer, SceneryView, scatter};
pub use dialog::{DialogView, TextField};
pub use duel::{DuelView, Side};
pub use frame::{ScreenView, View};
pub use group::{Flight, GroupView, OtherWell, Relation};
pub use home::{Card, HomeView};
pub use journey::{JourneyView, StageCard, StageNode, StarRow, StarState, TodayCard};
pub(crate) use list::FocusRow;
pub use list::{ListRow, ListView, RowValue, SmallWell};
pub use lobby::{LobbyRow, LobbyView};
pub(crate) use play::Seek;
pub use play::{
    Callout, CalloutNote, CornerButton, Countdown, Hold, PlayView, TouchButton, TouchPad, Transport,
};
pub(crate) use plot::DataSeries;
pub use plot::{Plot, PlotLine};
pub use records::{RecordRow, RecordsView};
pub use results::{CalmView, OutroText, Remark, ResultsView, ReviewView};
pub use scene::{Effect, Overlay, Scene, Surge};
pub use shown_game::ShownGame;
pub(crate) use study::Paint;
pub use study::{BrushButton, StudyView};
pub use title::{Keycap, TitleView};
pub use widgets::{Button, KeyHint, Message, Readout, Stepper, Tone};
