//! How one game is shown, whether it is being played or watched.

use fourfall_engine::{Action, Delay, Game, Goal, Mode, Origin, Ranking, Setup, Start};
use fourfall_journey::{DailyGame, Stage};
use fourfall_words::figures::number;
use fourfall_words::tr;

use super::ambience::Opening;
use super::celebration::danger;
use super::effects::Effects;
use super::readouts::{calm_readout, fraction, readout};
use super::stars::stars_in_play;
use crate::command::Command;
use crate::rule_set::RuleSet;
use crate::settings::{Detail, Falling, Settings};
use crate::sound::Mood;
use crate::style::{Arrangement, Celebration, Colouring, Figure, Look, Panel, Style};
use crate::view::{Callout, Effect, Hold, PlayView, Scene, SceneryView, ShownGame};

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
        cheers: Vec::new(),
        danger: 0.0,
    }
}

/// Adds what is being celebrated, if the player wants that.
pub(super) fn celebrate(scene: &mut Scene<'_>, effects: &Effects) {
    if scene.style.celebration == Celebration::Off {
        return;
    }
    scene.danger = danger(scene.game);
    if scene.style.motion {
        scene.cheers = effects.cheers.at(scene.game.time());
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
    /// If the game is one of the journey's, or a day's game that needs no server.
    pub(crate) stage: Option<&'static Stage>,
    pub(crate) is_daily_sheet: bool,
    opening: Opening,
}

impl Presentation {
    pub(crate) fn new(setup: &Setup, game: &Game) -> Self {
        let stage = setup.sheet().and_then(Stage::of_sheet);
        Self {
            mode: setup.mode,
            rules: RuleSet::of_setup(setup),
            origin: Origin::Ranked,
            look: Look::of(setup.mode),
            colouring: Colouring::Usual,
            effects: Effects::new(game),
            stage,
            is_daily_sheet: setup.sheet().and_then(DailyGame::of_sheet).is_some(),
            opening: match stage {
                Some(stage) => Opening::of_chapter(stage.index() / Stage::PER_CHAPTER),
                None => Opening::of_game(setup.seed, game.rules()),
            },
        }
    }

    /// For a game that was recorded from this start.
    pub(crate) fn of_recorded(start: &Start, game: &Game) -> Self {
        Self { origin: start.origin, ..Self::new(&start.setup, game) }
    }

    pub(crate) fn style(&self, settings: &Settings) -> Style {
        Style::new(self.look, settings.appearance, self.colouring).over_scenery()
    }

    pub(crate) fn scenery(&self, game: &Game, settings: &Settings) -> Option<SceneryView> {
        self.effects.ambience.scenery(self.opening, game, &self.style(settings))
    }

    pub(crate) fn mood(&self, settings: &Settings) -> Mood {
        let mood = self.effects.ambience.mood(self.opening);
        Mood { track: settings.track.unwrap_or(mood.track), ..mood }
    }

    /// A stage keeps the player's own keys, even where it visits a classic.
    pub(crate) fn mode_of_keys(&self) -> Mode {
        if self.stage.is_some() { Mode::MARATHON } else { self.mode }
    }

    /// A stage has its stars to show, and so is always calm.
    pub(crate) fn detail(&self, game: &Game, settings: &Settings) -> Detail {
        if self.stage.is_some() { Detail::Calm } else { settings.detail_in(game.rules()) }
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
        if game.rules().is_custom() && self.stage.is_none() && !self.is_daily_sheet {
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
            celebrate(&mut scene, &self.effects);
        }
        scene
    }

    fn callout(&self, game: &Game, style: &Style) -> Option<Callout> {
        if !self.look.names_clears && !self.is_own_sheet() {
            return None;
        }
        let mut callout = self.effects.callout(game.time())?;
        if style.celebration == Celebration::Off {
            (callout.points, callout.power) = (None, 0);
        } else if game.rules().ranking() != Ranking::Score {
            callout.points = None;
        }
        Some(callout)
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
        let is_calm = self.detail(game, settings) == Detail::Calm;
        let read = |&figure: &Figure| {
            let mut readout =
                if is_calm { calm_readout(figure, game) } else { readout(figure, game) };
            if figure == Figure::Score && counts_up {
                readout.value = number(self.effects.shown_score(game));
            }
            readout
        };
        let panel = self.panel(game);
        // A classic's own figures are a part of its look.
        let (left, right) = if is_calm && (self.look.panel.is_none() || self.is_own_sheet()) {
            (panel.calm_left_in(game), &[][..])
        } else {
            (panel.left_in(game), &panel.right[1..])
        };
        let counted_pieces = if self.look.counts_pieces && !self.is_own_sheet() {
            game.rules().pieces()
        } else {
            &[]
        };
        let hold = Hold { tile: game.held(), is_spent: game.is_hold_spent() };
        PlayView {
            title: self.title(game),
            arrangement: self.arrangement(),
            scenery: self.scenery(game, settings),
            is_calm,
            stars: self.stage.map(|stage| stars_in_play(stage, game)).unwrap_or_default(),
            left: left.iter().map(read).collect(),
            lead: read(&panel.main_figure()),
            right: right.iter().map(read).collect(),
            counts: counted_pieces
                .iter()
                .map(|&piece| (piece, game.stats().dealt(piece)))
                .collect(),
            hold: game.rules().allows(Action::Hold).then_some(hold),
            callout: self.callout(game, &scene.style),
            countdown: None,
            own_keys: Vec::new(),
            hints: Vec::new(),
            presses: Vec::new(),
            corner: Vec::new(),
            touch_pad: None,
            transport: None,
            pause,
            scene,
        }
    }
}
