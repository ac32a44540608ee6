//! A game as it is to be drawn.

use fourfall_engine::{Action, Cells, Delay, Game, Mode, Piece, Rows, Tile};

use super::effects::Effects;
use super::figures::fraction;
use super::{Callout, Effect, Figure, Readout, Session, Solo, Stage, Transport};

use crate::settings::Settings;
use crate::style::Look;
use crate::text::{capitalised, number};
use crate::{Arrangement, Button, Command, Hint, Ms, Rgb, Style, TouchPad};

/// Something that the coach draws in a well.
#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    /// Where a piece went.
    Played(Piece, Cells),
    /// Where one should go.
    Target(Piece, Cells),
    /// An empty cell that a remark is about.
    Flag(i8, i8),
    /// The editor's.
    Cursor(i8, i8),
}

/// A well and what is in it.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub game: &'a Game,
    pub style: Style,
    /// While paused, the stack, piece, hold and queue are not shown.
    pub hidden: bool,
    pub shows_piece: bool,
    pub overlays: Vec<Overlay>,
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
            shows_piece: true,
            overlays: Vec::new(),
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
    pub counts: Vec<(Piece, u32)>,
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
    pub touch_pad: Option<TouchPad>,
    /// A replay has this in place of its keys.
    pub transport: Option<Transport>,
}

impl PlayView<'_> {
    /// Hides a paused game, and counts down to one that is about to run.
    pub(crate) fn follow(&mut self, stage: Stage, now: Ms) {
        match stage {
            Stage::Paused => (self.scene.hidden, self.callout) = (true, None),
            Stage::Countdown { until, shown: second @ 1.. } => {
                self.countdown = Some((second, (now + 1_000 * second - until) as f32 / 1_000.0));
            }
            _ => {}
        }
    }
}

/// How a game is shown, whether it is being played or watched.
pub(crate) struct Show {
    pub(crate) mode: Mode,
    pub(crate) look: &'static Look,
    pub(crate) colour_toggled: bool,
    pub(crate) effects: Effects,
}

impl Show {
    pub(crate) fn new(mode: Mode, game: &Game) -> Self {
        Self { mode, look: Look::of(mode), colour_toggled: false, effects: Effects::new(game) }
    }

    pub(crate) fn style(&self, settings: &Settings) -> Style {
        Style::of(self.mode, settings, self.colour_toggled)
    }

    pub(crate) fn title(&self, game: &Game) -> String {
        capitalised(self.mode.name()) + if game.rules().is_custom() { " (custom)" } else { "" }
    }

    pub(crate) fn scene<'a>(&self, game: &'a Game, settings: &Settings) -> Scene<'a> {
        let (style, falling, delay) = (self.style(settings), game.falling(), game.delay());
        let settling =
            delay.filter(|&(delay, _)| delay == Delay::Settling).map(|(_, passed)| passed);
        let glides = settings.smooth && style.motion && !self.look.stepped;
        let glide = falling.and_then(|falling| falling.fall).or(settling).filter(|_| glides);
        let is_shown = |&(effect, _): &(Effect, f32)| {
            game.ending().is_none() && (style.motion || matches!(effect, Effect::Bump(_)))
        };
        Scene {
            style,
            glide: glide.map_or(0.0, fraction),
            lock: falling.and_then(|falling| falling.lock).map_or(0.0, fraction),
            clearing: match delay {
                Some((Delay::Clearing(rows), passed)) => Some((rows, fraction(passed))),
                _ => None,
            },
            effects: self.effects.running(game).filter(is_shown).collect(),
            ..Scene::still(game, self.mode, settings)
        }
    }

    pub(crate) fn figures(&self, game: &Game) -> (&'static [Figure], &'static [Figure]) {
        self.look.figures.unwrap_or_else(|| Figure::for_goal(game.rules().goal()))
    }

    /// The well and its panel, with no keys or buttons but `pause`.
    pub(crate) fn view<'a>(
        &self,
        game: &'a Game,
        settings: &Settings,
        pause: Command,
    ) -> PlayView<'a> {
        let scene = self.scene(game, settings);
        let counts_up = self.look.score_counts_up && scene.style.motion && game.ending().is_none();
        let read = |&figure: &Figure| match figure {
            Figure::Score if counts_up => {
                Readout { value: number(self.effects.counted_score(game)), ..figure.read(game) }
            }
            _ => figure.read(game),
        };
        let (left, right) = self.figures(game);
        let pieces = game.rules().pieces().iter().filter(|_| self.look.counts_pieces);
        PlayView {
            title: self.title(game),
            arrangement: self.look.arrangement,
            left: left.iter().map(read).collect(),
            right: right.iter().map(read).collect(),
            counts: pieces.map(|&piece| (piece, game.stats().dealt(piece))).collect(),
            hold: game.rules().allows(Action::Hold).then(|| (game.held(), game.is_hold_spent())),
            callout: self.effects.callout(game).filter(|_| self.look.names_clears),
            countdown: None,
            own_keys: Vec::new(),
            hints: Vec::new(),
            corner: Vec::new(),
            touch_pad: None,
            transport: None,
            pause,
            scene,
        }
    }
}

impl Session {
    pub(crate) fn view(&self, settings: &Settings, now: Ms, pause: Command) -> PlayView<'_> {
        let mut view = self.show.view(self.game(), settings, pause);
        if self.solo().is_some_and(|solo| !solo.is_ranked()) {
            view.title += " (unranked)";
        }
        view.follow(self.stage, now);
        // The lead figure takes the pace, unless it has a note of its own.
        if let Some(readout) = view.right.iter_mut().find(|readout| readout.note.is_none()) {
            readout.note = self.solo().and_then(Solo::pace);
        }
        view
    }
}
