//! How one game is shown, whether it is being played or watched.

use fourfall_engine::{Action, Delay, Game, Goal, Mode, Origin, Setup, Start};
use fourfall_words::figures::number;
use fourfall_words::tr;

use super::effects::Effects;
use super::readouts::{fraction, readout};
use crate::command::Command;
use crate::rule_set::RuleSet;
use crate::settings::{Falling, Settings};
use crate::style::{Arrangement, Colouring, Figure, Look, Panel, Style};
use crate::view::{Effect, Hold, PlayView, Scene, ShownGame};

/// A picture of a game in which nothing moves.
pub(crate) fn still_scene<'a>(
    game: impl Into<ShownGame<'a>>,
    mode: Mode,
    settings: &Settings,
) -> Scene<'a> {
    let look = Look::of(mode);
    Scene {
        game: game.into(),
        style: Style::new(look, settings.appearance, Colouring::Usual),
        hidden: false,
        shows_piece: true,
        overlays: Vec::new(),
        ghost: settings.shows_ghost(look.ghost),
        grid: look.grid.is_some_and(|switch| settings.shows_grid(switch)),
        stripes: settings.stripes,
        glide: 0.0,
        lock: 0.0,
        clearing: None,
        effects: Vec::new(),
    }
}

pub(crate) struct Presentation {
    /// The mode whose look and keys it has.
    pub(crate) mode: Mode,
    pub(crate) rules: RuleSet,
    pub(crate) origin: Origin,
    pub(crate) look: &'static Look,
    pub(crate) colouring: Colouring,
    pub(crate) effects: Effects,
}

impl Presentation {
    pub(crate) fn new(setup: &Setup, game: &Game) -> Self {
        Self {
            mode: setup.mode,
            rules: RuleSet::of_setup(setup),
            origin: Origin::Ranked,
            look: Look::of(setup.mode),
            colouring: Colouring::Usual,
            effects: Effects::new(game),
        }
    }

    /// For a game that was recorded from this start.
    pub(crate) fn of_recorded(start: &Start, game: &Game) -> Self {
        Self { origin: start.origin, ..Self::new(&start.setup, game) }
    }

    pub(crate) fn style(&self, settings: &Settings) -> Style {
        Style::new(self.look, settings.appearance, self.colouring)
    }

    pub(crate) fn title(&self, game: &Game) -> String {
        self.qualified(self.rules.name(), game)
    }

    /// The title, with the lines or rows that a race is to.
    pub(crate) fn title_with_goal(&self, game: &Game) -> String {
        let mode = self.rules.name();
        let title = match game.rules().goal() {
            _ if self.is_own_sheet() => mode,
            Goal::Lines(lines) => tr!(category_lines, mode = mode, lines = lines),
            Goal::Rubble(rows) => tr!(category_rows, mode = mode, rows = rows),
            _ => mode,
        };
        self.qualified(title, game)
    }

    /// Adds to a title whatever sets this game apart from the mode's usual ones.
    fn qualified(&self, mut title: String, game: &Game) -> String {
        if game.rules().is_custom() {
            title = tr!(title_custom, title = title);
        }
        match self.origin {
            Origin::Daily => tr!(title_daily, title = title),
            Origin::SetUp => tr!(title_unranked, title = title),
            _ => title,
        }
    }

    pub(crate) fn panel(&self, game: &Game) -> Panel {
        match &self.look.panel {
            Some(panel) if !self.is_own_sheet() => panel.clone(),
            _ => Panel::for_rules(game.rules()),
        }
    }

    /// A sheet has its base's colours and keys. The layout and screens of a classic are made for
    /// that classic's own rules, so it has none of those.
    pub(crate) fn is_own_sheet(&self) -> bool {
        self.rules.sheet().is_some()
    }

    pub(crate) fn arrangement(&self) -> Arrangement {
        if self.is_own_sheet() { Arrangement::Flanked } else { self.look.arrangement }
    }

    pub(crate) fn scene<'a>(&self, game: &'a Game, settings: &Settings) -> Scene<'a> {
        let mut scene = still_scene(game, self.mode, settings);
        scene.style = self.style(settings);
        let mut fall = None;
        match game.delay() {
            Some((Delay::Settling, passed)) => fall = Some(passed),
            Some((Delay::Clearing(rows), passed)) => {
                scene.clearing = Some((rows, fraction(passed)));
            }
            _ => {}
        }
        if let Some(piece) = game.falling() {
            fall = piece.fall.or(fall);
            scene.lock = piece.lock.map_or(0.0, fraction);
        }
        if settings.falling == Falling::Smooth && scene.style.motion && !self.look.stepped {
            scene.glide = fall.map_or(0.0, fraction);
        }
        if game.ending().is_none() {
            // A bump costs points, so it is shown even under reduced motion.
            let has_motion = scene.style.motion;
            let is_shown = |(effect, _): &_| has_motion || matches!(effect, Effect::Bump(_));
            scene.effects = self.effects.running(game.time()).filter(is_shown).collect();
        }
        scene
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
        let read = |&figure: &Figure| {
            let mut readout = readout(figure, game);
            if figure == Figure::Score && counts_up {
                readout.value = number(self.effects.shown_score(game));
            }
            readout
        };
        let panel = self.panel(game);
        let counted_pieces = if self.look.counts_pieces && !self.is_own_sheet() {
            game.rules().pieces()
        } else {
            &[]
        };
        let hold = Hold { tile: game.held(), is_spent: game.is_hold_spent() };
        PlayView {
            title: self.title(game),
            arrangement: self.arrangement(),
            left: panel.left_in(game).iter().map(read).collect(),
            lead: read(&panel.main_figure()),
            right: panel.right.iter().skip(1).map(read).collect(),
            counts: counted_pieces
                .iter()
                .map(|&piece| (piece, game.stats().dealt(piece)))
                .collect(),
            hold: game.rules().allows(Action::Hold).then_some(hold),
            callout: if self.look.names_clears || self.is_own_sheet() {
                self.effects.callout(game.time())
            } else {
                None
            },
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
