//! A game as it is to be drawn.

use fourfall_engine::{Delay, Game, Mode, Rows, Tile};

use super::figures::fraction;
use super::{Callout, Effect, Figure, Readout, Session, Stage};
use crate::settings::Settings;
use crate::style::Look;
use crate::text::{capitalised, number};
use crate::{Arrangement, Button, Command, Hint, Ms, Rgb, Style};

/// A well and what is in it.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub game: &'a Game,
    pub style: Style,
    /// While paused, the stack, piece, hold and queue are not shown.
    pub hidden: bool,
    pub ghost: bool,
    pub grid: bool,
    pub stripes: bool,
    /// How far below its cells, from 0 to 1, the piece or the loose stones are drawn.
    pub glide: f32,
    /// How near the piece is to locking, from 0 to 1.
    pub lock: f32,
    /// Full rows that still stand, and how much of their delay has passed.
    pub clearing: Option<(Rows, f32)>,
    /// Each with its age, from 0 to 1.
    pub effects: Vec<(Effect, f32)>,
}

impl<'a> Scene<'a> {
    /// The falling piece's colour, which changes as it comes near to locking.
    pub fn piece(&self, tile: Tile) -> Rgb {
        let (style, warning) = (&self.style, 0.6 * self.lock * self.lock);
        let toward = if style.monochrome { style.theme.rubble } else { style.theme.text };
        style.piece(tile).mix(toward, warning)
    }

    /// A still picture.
    pub(crate) fn still(game: &'a Game, mode: Mode, settings: &Settings) -> Self {
        let look = Look::of(mode);
        Self {
            game,
            style: Style::of(mode, settings, false),
            hidden: false,
            ghost: if look.ghostless { settings.classic_ghost } else { settings.ghost },
            grid: look
                .classic_grid
                .is_some_and(|own| if own { settings.classic_grid } else { settings.grid }),
            stripes: settings.stripes,
            glide: 0.0,
            lock: 0.0,
            clearing: None,
            effects: Vec::new(),
        }
    }
}

pub struct PlayView<'a> {
    pub title: String,
    pub scene: Scene<'a>,
    pub arrangement: Arrangement,
    pub left: Vec<Readout>,
    /// The first one leads.
    pub right: Vec<Readout>,
    /// How many of each piece have come.
    pub counts: Vec<(fourfall_engine::Piece, u32)>,
    /// `None` if the mode has no hold. The flag says that it is spent.
    pub hold: Option<(Option<Tile>, bool)>,
    pub callout: Option<Callout>,
    /// The second that is counting, and how much of it has passed.
    pub countdown: Option<(Ms, f32)>,
    /// The keys to show under the countdown, where a mode has its own.
    pub own_keys: Vec<Hint>,
    pub hints: Vec<Hint>,
    /// The buttons of [`Arrangement::Corners`].
    pub corner: Vec<Button>,
    pub pause: Command,
}

impl Session {
    pub(crate) fn title(&self) -> String {
        let custom = if self.game.rules().is_custom() { " (custom)" } else { "" };
        capitalised(self.setup.mode.name()) + custom
    }

    pub(crate) fn scene(&self, settings: &Settings) -> Scene<'_> {
        let game = &self.game;
        let style = Style::of(self.setup.mode, settings, self.colour_toggled);
        let (falling, delay) = (game.falling(), game.delay());
        let settling =
            delay.filter(|&(delay, _)| delay == Delay::Settling).map(|(_, passed)| passed);
        let glides = settings.smooth && style.motion && !self.look.stepped;
        let glide = falling.and_then(|falling| falling.fall).or(settling).filter(|_| glides);
        let is_shown = |&(effect, _): &(Effect, f32)| {
            game.ending().is_none() && (style.motion || matches!(effect, Effect::Bump(_)))
        };
        Scene {
            style,
            hidden: self.stage == Stage::Paused,
            glide: glide.map_or(0.0, fraction),
            lock: falling.and_then(|falling| falling.lock).map_or(0.0, fraction),
            clearing: match delay {
                Some((Delay::Clearing(rows), passed)) => Some((rows, fraction(passed))),
                _ => None,
            },
            effects: self.effects.running(game).filter(is_shown).collect(),
            ..Scene::still(game, self.setup.mode, settings)
        }
    }

    pub(crate) fn figures(&self) -> (&'static [Figure], &'static [Figure]) {
        self.look.figures.unwrap_or_else(|| Figure::for_goal(self.game.rules().goal()))
    }

    /// All of the view but its keys and buttons.
    pub(crate) fn view(&self, settings: &Settings, now: Ms, pause: Command) -> PlayView<'_> {
        let (game, scene) = (&self.game, self.scene(settings));
        let counts_up = self.look.score_counts_up && scene.style.motion && self.is_live();
        let read = |&figure: &Figure| match figure {
            Figure::Score if counts_up => {
                Readout { value: number(self.effects.counted_score(game)), ..figure.read(game) }
            }
            _ => figure.read(game),
        };
        let (left, right) = self.figures();
        let pieces = game.rules().pieces().iter().filter(|_| self.look.counts_pieces);
        let has_hold = game.rules().allows(fourfall_engine::Action::Hold);
        PlayView {
            title: self.title(),
            arrangement: self.look.arrangement,
            left: left.iter().map(read).collect(),
            right: right.iter().map(read).collect(),
            counts: pieces.map(|&piece| (piece, game.stats().dealt(piece))).collect(),
            hold: has_hold.then(|| (game.held(), game.is_hold_spent())),
            callout: self.effects.callout(game).filter(|_| self.look.names_clears && !scene.hidden),
            countdown: match self.stage {
                Stage::Countdown { until, shown: second @ 1.. } => {
                    Some((second, (now + 1_000 * second - until) as f32 / 1_000.0))
                }
                _ => None,
            },
            own_keys: Vec::new(),
            hints: Vec::new(),
            corner: Vec::new(),
            pause,
            scene,
        }
    }
}
