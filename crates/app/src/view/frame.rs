//! All that is to be drawn now.

use super::analysis::AnalysisView;
use super::dialog::DialogView;
use super::duel::DuelView;
use super::group::GroupView;
use super::home::HomeView;
use super::journey::JourneyView;
use super::list::ListView;
use super::lobby::LobbyView;
use super::play::PlayView;
use super::records::RecordsView;
use super::results::ResultsView;
use super::study::StudyView;
use super::title::TitleView;
use crate::style::Style;

pub struct View<'a> {
    pub style: Style,
    pub screen: ScreenView<'a>,
    /// It lies over the screen, and takes every click.
    pub dialog: Option<DialogView>,
    pub notice: Option<&'a str>,
    /// Whether the player uses fingers, so that keys are not worth showing.
    pub by_touch: bool,
}

/// The layouts. Each front end has a drawing of every one.
pub enum ScreenView<'a> {
    Home(HomeView<'a>),
    Journey(Box<JourneyView<'a>>),
    Title(TitleView),
    Play(PlayView<'a>),
    Duel(Box<DuelView<'a>>),
    Group(Box<GroupView<'a>>),
    Lobby(LobbyView),
    Study(Box<StudyView<'a>>),
    Results(ResultsView<'a>),
    Analysis(Box<AnalysisView<'a>>),
    List(ListView<'a>),
    Records(RecordsView),
}
