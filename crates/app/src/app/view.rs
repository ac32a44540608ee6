//! What is to be drawn now.

use std::f32::consts::TAU;
use std::time::Duration;

use super::{App, Layer, Place, RESULTS_GUARD};
use crate::command::Do;
use crate::input::Control;
use crate::play::{Session, Wind};
use crate::screens::{Edit, Legend};
use crate::settings::Choice;
use crate::style::Intro;
use crate::text::{capitalised, whole_seconds};
use crate::{
    Arrangement, Button, Command, HomeView, Ms, PlayView, RecordsView, Results, SettingsView,
    Sheet, Style, TitleView,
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
    Results(Results<'a>),
    Settings(SettingsView<'a>),
    Records(RecordsView),
}

impl App {
    pub fn view(&self) -> View<'_> {
        let screen = match (self.cover(), &self.place) {
            (Some(Layer::Records(screen)), _) => {
                Screen::Records(screen.view(&self.records, self.unix_ms()))
            }
            (Some(Layer::Viewer(viewer)), _) => {
                let view = viewer.show.view(
                    viewer.playback.game(),
                    &self.settings,
                    Command(Do::Wind(Wind::PlayOrPause)),
                );
                Screen::Play(PlayView {
                    title: view.title.clone() + " replay",
                    transport: Some(viewer.transport()),
                    ..view
                })
            }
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
                self.pads > 0,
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
            (_, Place::Intro(session) | Place::Play(session)) => match self.over_since() {
                Some(since) => {
                    let entrance = ((self.now - since) as f32 / RESULTS_GUARD as f32).min(1.0);
                    Screen::Results(session.results(
                        &self.settings,
                        &self.legend(),
                        self.focus,
                        entrance,
                    ))
                }
                None => Screen::Play(self.play_view(session)),
            },
        };
        let style = self.style();
        View {
            style,
            screen,
            dialog: self.sheet(),
            notice: self.notice.as_ref().map(|(text, _)| text.as_str()),
            by_touch: self.by_touch,
        }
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
        HomeView {
            unfinished,
            ..self.home.view(&self.choices, &self.settings, &self.records, &self.legend())
        }
    }

    pub(super) fn pulses(&self) -> bool {
        let is_title = matches!(&self.place, Place::Intro(session) if session.show.look.intro == Intro::Keyboard);
        is_title && self.has_focus && !self.settings.reduced_motion
    }

    pub(super) fn legend(&self) -> Legend<'_> {
        let rules = match (self.cover(), &self.place) {
            (Some(Layer::Viewer(viewer)), _) => *viewer.playback.game().rules(),
            (_, Place::Home) => self.choices.rules(self.choices.mode, &self.settings),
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
            (Some(Layer::Settings(screen)), _) => screen.conflict(&self.labels),
            (Some(Layer::Dialog(dialog)), _) => {
                let keys = self.keys_in(mode, &legend.rules);
                Some(dialog.sheet(mode, &Legend { keys: &keys, ..legend }, self.front))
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
                    dial: Some(self.choices.dial(mode, Choice::Level)),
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
