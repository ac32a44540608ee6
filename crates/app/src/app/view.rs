//! What is to be drawn now.

use std::f32::consts::TAU;
use std::time::Duration;

use fourfall_engine::Seat;

use super::{App, Layer, Place, RESULTS_GUARD};
use crate::command::Do;
use crate::entry::{Entry, Section};
use crate::input::Control;
use crate::play::{Duel, Session, Table, Viewer, Wind};
use crate::screens::{Edit, Legend, Topic};
use crate::settings::Choice;
use crate::style::Intro;
use crate::text::{capitalised, counted, whole_seconds};
use crate::{
    Arrangement, Button, Command, Dial, DuelView, Hint, HomeView, ListView, Ms, PlayView,
    RecordsView, Results, Sheet, StudyView, Style, TitleView,
};

const PULSE: Ms = 2_400;

pub struct View<'a> {
    pub style: Style,
    pub screen: Screen<'a>,
    /// It lies over the screen, and takes every click.
    pub dialog: Option<Sheet>,
    pub notice: Option<&'a str>,
    /// Whether the player uses fingers, so that keys are not worth showing.
    pub by_touch: bool,
}

pub enum Screen<'a> {
    Home(HomeView<'a>),
    Title(TitleView),
    Play(PlayView<'a>),
    Duel(Box<DuelView<'a>>),
    Study(Box<StudyView<'a>>),
    Puzzles(ListView<'a>),
    Results(Results<'a>),
    Settings(ListView<'a>),
    Records(RecordsView),
}

impl App {
    pub fn view(&self) -> View<'_> {
        View {
            style: self.style(),
            screen: self.screen(),
            dialog: self.sheet(),
            notice: self.notice.as_ref().map(|(text, _)| text.as_str()),
            by_touch: self.by_touch,
        }
    }

    pub(super) fn screen(&self) -> Screen<'_> {
        match (self.cover(), &self.place) {
            _ if let Some(ended) = self.ended() => {
                let since = self.over_since().filter(|_| ended.played.is_some());
                let entrance = since.map_or(1.0, |since| {
                    ((self.now - since) as f32 / RESULTS_GUARD as f32).min(1.0)
                });
                Screen::Results(ended.results(&self.settings, &self.legend(), self.focus, entrance))
            }
            (Some(Layer::Boards(screen)), _) => {
                Screen::Records(screen.view(self.online.name(), self.online.daily, self.unix_ms()))
            }
            (Some(Layer::Puzzles(screen)), _) => {
                Screen::Puzzles(screen.view(&self.choices, &self.settings))
            }
            (Some(Layer::Records(screen)), _) => {
                Screen::Records(screen.view(&self.records, self.unix_ms(), self.can_post()))
            }
            (Some(Layer::Viewer(viewer)), _) => self.replay_screen(viewer),
            // Thumbs need the whole screen.
            (Some(Layer::Settings(screen)), _) if screen.is_trying() && self.by_touch => {
                let stop = Command(Do::Edit(Edit::Cancel));
                Screen::Play(PlayView {
                    title: "Trying it".into(),
                    touch_pad: self.touch_pad(screen.trial.game().rules()),
                    ..screen.trial.view(&self.settings, self.now, stop)
                })
            }
            (Some(Layer::Settings(screen)), _) => Screen::Settings(screen.view(
                &self.settings,
                &self.labels,
                self.no_sound.as_deref(),
                !self.pads.is_empty(),
            )),
            (_, Place::Home) => Screen::Home(self.home_view()),
            (_, Place::Intro(session)) if session.show.look.intro == Intro::Keyboard => {
                let phase =
                    if self.pulses() { (self.now % PULSE) as f32 / PULSE as f32 } else { 0.0 };
                Screen::Title(TitleView::new(
                    session.show.title(session.game()),
                    &self.legend(),
                    0.5 + 0.5 * (phase * TAU).cos(),
                ))
            }
            (_, Place::Intro(session) | Place::Play(session)) => self.table_screen(session),
        }
    }

    fn replay_screen<'a>(&self, viewer: &'a Viewer) -> Screen<'a> {
        let (playback, pause) = (&viewer.playback, Command(Do::Wind(Wind::PlayOrPause)));
        let first = || {
            let view = viewer.show.view(viewer.game(), &self.settings, pause);
            PlayView {
                title: view.title.clone() + " replay",
                transport: Some(viewer.transport()),
                ..view
            }
        };
        let second = viewer.second.as_ref().zip(playback.game_of(viewer.seat.other()));
        let round = second.and_then(|(show, game)| {
            viewer.round_view([first(), show.view(game, &self.settings, pause)])
        });
        round.map_or_else(|| Screen::Play(first()), |round| Screen::Duel(Box::new(round)))
    }

    fn table_screen<'a>(&self, session: &'a Session) -> Screen<'a> {
        match &session.table {
            Table::Solo(solo) => {
                let mut view = self.play_view(session);
                let counts_faults =
                    self.settings.finesse && self.judges_presses() && solo.finesse.judged() > 0;
                if let Some(pace) =
                    view.right.get_mut(1).filter(|pace| counts_faults && pace.note.is_none())
                {
                    pace.note = Some(counted(solo.finesse.faults() as usize, "fault"));
                }
                Screen::Play(view)
            }
            Table::Study(study) => Screen::Study(Box::new(study.view(
                self.play_view(session),
                &self.legend(),
                self.focus,
            ))),
            Table::Room(room) => {
                let mut first = self.play_view(session);
                first.hints =
                    self.legend().moves().into_iter().chain([Hint::new("Esc", "leave")]).collect();
                let second = room.second.view(room.game(Seat::Second), &self.settings, first.pause);
                Screen::Duel(Box::new(room.view([first, second], &self.legend(), self.focus)))
            }
            Table::Duel(duel) => Screen::Duel(Box::new(self.duel_view(session, duel))),
        }
    }

    fn duel_view<'a>(&self, session: &'a Session, duel: &'a Duel) -> DuelView<'a> {
        let (first, legend) = (self.play_view(session), self.legend());
        let mut second =
            duel.second.view(duel.round.game(Seat::Second), &self.settings, first.pause);
        second.follow(session.stage, self.now);
        let mut plays = [first, second];
        if duel.is_shared() {
            for (play, seat) in plays.iter_mut().zip(Seat::BOTH) {
                let keys = self.keys.moves_of(seat, Seat::First);
                play.own_keys = Legend { keys: &keys, ..legend }.moves();
            }
            plays[0].hints = Vec::from_iter(legend.hint(&[Control::Pause], "pause"));
        }
        duel.view(plays, Button::focus(duel.buttons(&legend), self.focus))
    }

    pub fn style(&self) -> Style {
        match (self.cover(), &self.place) {
            (Some(Layer::Viewer(viewer)), _) => viewer.show.style(&self.settings),
            (None, Place::Intro(session) | Place::Play(session)) => {
                session.show.style(&self.settings)
            }
            _ => Style::of_menus(&self.settings),
        }
    }

    fn home_view(&self) -> HomeView<'_> {
        let unfinished = self.offered().map(|index| {
            let (game, others) = (&self.unfinished[index], self.unfinished.len() - 1);
            let more = if others > 0 { format!(" (+{others})") } else { String::new() };
            let time = whole_seconds(Duration::from_millis(game.outcome.time_ms));
            let label =
                format!("Continue {} at {time}{more}", capitalised(game.category.mode.name()));
            Button::new(&label, Do::Continue).keyed(Some("C".into()))
        });
        let lesson = Button::new("New here? Learn in a minute", Do::Lesson).keyed(Some("L".into()));
        HomeView {
            unfinished,
            lesson: self.offers_lesson().then_some(lesson),
            ..self.home.view(
                &self.choices,
                &self.settings,
                &self.records,
                &self.legend(),
                self.extras(),
                self.demo_is_playing(),
            )
        }
    }

    /// The chosen entry's other options.
    pub(super) fn extras(&self) -> Vec<Dial> {
        if self.choices.entry().section() == Section::Online {
            self.online.doors()
        } else {
            self.choices.extras()
        }
    }

    pub(super) fn pulses(&self) -> bool {
        let is_title = matches!(&self.place, Place::Intro(session) if session.show.look.intro == Intro::Keyboard);
        is_title && self.has_focus && !self.settings.reduced_motion
    }

    pub(super) fn legend(&self) -> Legend<'_> {
        let rules = match (self.cover(), &self.place) {
            (Some(Layer::Viewer(viewer)), _) => *viewer.playback.game().rules(),
            (Some(Layer::Review(reviewed)), _) => *reviewed.game().rules(),
            (_, Place::Home) => self.choices.rules(self.choices.played_mode(), &self.settings),
            (_, Place::Intro(session) | Place::Play(session)) => *session.game().rules(),
        };
        Legend {
            keys: &self.keys,
            labels: &self.labels,
            rules,
            touch: self.by_touch.then_some(self.settings.touch),
        }
    }

    /// The top dialog.
    pub(super) fn sheet(&self) -> Option<Sheet> {
        let (mode, legend) = (self.shown_mode(), self.legend());
        match (self.layers.last(), &self.place) {
            (Some(Layer::Settings(screen)), _) => screen.conflict(&self.settings, &self.labels),
            (Some(Layer::Dialog(dialog)), Place::Play(session)) if dialog.topic == Topic::Tools => {
                let tools = session.study()?.tools();
                Some(Sheet { buttons: Button::focus(tools.buttons, dialog.focus), ..tools })
            }
            (Some(Layer::Dialog(dialog)), _)
                if dialog.topic == Topic::Help
                    && let Some(help) = self.help_for_the_cover() =>
            {
                Some(help)
            }
            (Some(Layer::Dialog(dialog)), _) => {
                let is_of_the_entry = matches!(self.place, Place::Home);
                let about = match self.session().and_then(Session::study) {
                    Some(study) => Entry::Activity(study.activity()),
                    None if is_of_the_entry => self.choices.entry(),
                    None => Entry::Mode(mode),
                };
                let keys = self.keys_in(mode, &legend.rules);
                Some(dialog.sheet(mode, about, &Legend { keys: &keys, ..legend }, self.front))
            }
            (None, Place::Intro(session)) if session.show.look.intro == Intro::Dialog => {
                let start = Button::new("Start", Do::Start).keyed(Some("S".into()));
                let menu = Button::new("Menu", Do::Home).keyed(legend.key(Control::Quit));
                Some(Sheet {
                    title: session.show.title(session.game()),
                    paragraphs: Vec::from_iter(
                        (!self.by_touch)
                            .then(|| "+ and − choose the level. S or Esc starts.".into()),
                    ),
                    dial: Some(self.choices.dial(Choice::Level)),
                    buttons: Button::focus(vec![start, menu], self.focus),
                    ..Sheet::default()
                })
            }
            _ => None,
        }
    }

    fn play_view<'a>(&self, session: &'a Session) -> PlayView<'a> {
        let legend = self.legend();
        let mut view = session.view(&self.settings, self.now, Command(Do::Control(Control::Pause)));
        view.hints = legend.strip();
        view.touch_pad = self.touch_pad(session.game().rules());
        let has_own_keys = self.settings.classic_keys && !session.show.look.keys.is_empty();
        if view.countdown.is_some() && self.by_touch && view.touch_pad.is_none() {
            view.own_keys = legend.table();
        } else if view.countdown.is_some() && !self.by_touch && has_own_keys {
            view.own_keys =
                view.hints.iter().filter(|hint| hint.label != "help").cloned().collect();
        }
        if view.arrangement == Arrangement::Corners && !self.by_touch {
            let button = |(label, control, lit)| Button {
                lit,
                ..Button::new(label, Do::Control(control)).keyed(legend.key(control))
            };
            view.hints.retain(|hint| hint.label != "pause");
            view.corner = Vec::from(
                [
                    ("exit", Control::Quit, true),
                    ("music", Control::Music, self.settings.music),
                    ("sound", Control::Effects, self.settings.effects),
                    ("pause", Control::Pause, true),
                ]
                .map(button),
            );
        }
        view
    }
}
