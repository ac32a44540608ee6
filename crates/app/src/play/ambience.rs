//! How the scenery and the music follow a game.

use std::time::Duration;

use fourfall_engine::{Game, Goal, Rules};

use super::celebration::danger;
use crate::sound::{Mood, Track};
use crate::style::{Celebration, SCENERY, Style};
use crate::view::SceneryView;

const FADE: Duration = Duration::from_millis(1_400);
/// Where there are no levels, or hundreds of them, these take the place of one.
const LINES_IN_A_STEP: u32 = 40;
const MOST_LEVELS: u32 = 40;
/// The music gains a layer with each of these, or with each level.
const LINES_IN_A_LAYER: u32 = 10;
const STEPS_IN_A_TRACK: usize = 5;

/// The scenery and the track that a game starts with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Opening {
    /// Its place in [`SCENERY`].
    pub(crate) scenery: usize,
    track: Track,
    /// Whether the levels leave them as they are.
    is_fixed: bool,
}

impl Opening {
    /// `chapter` counts from 0.
    pub(crate) fn of_chapter(chapter: usize) -> Self {
        use Track::{Clockwork, Daybreak, Drift, Gallop, Lamplight, Overdrive};
        const CHAPTERS: [(usize, Track); 8] = [
            (0, Daybreak),
            (1, Clockwork),
            (2, Drift),
            (3, Gallop),
            (4, Lamplight),
            (5, Clockwork),
            (8, Drift),
            (9, Overdrive),
        ];
        let (scenery, track) = CHAPTERS[chapter];
        Self { scenery, track, is_fixed: true }
    }

    /// A game that climbs through levels always takes the same way. The seed chooses the rest.
    pub(super) fn of_game(seed: u64, rules: &Rules) -> Self {
        let (calm, driving) = Track::ALL.split_at(Track::ALL.len() / 2);
        let tracks = match rules.goal() {
            Goal::Endless => calm,
            Goal::Outlast => driving,
            _ => &Track::ALL,
        };
        let climbs = rules.has_levels() && rules.goal() != Goal::Outlast;
        Self {
            scenery: if climbs { 0 } else { (seed % SCENERY.len() as u64) as usize },
            track: tracks[(seed % tracks.len() as u64) as usize],
            is_fixed: false,
        }
    }

    fn steps_taken(self, steps: u32) -> usize {
        if self.is_fixed { 0 } else { steps as usize }
    }
}

#[derive(Debug, Default)]
pub(super) struct Ambience {
    /// How many levels the game had risen when it was last seen.
    steps: Option<u32>,
    /// The steps that it had before, and when that changed.
    change: Option<(u32, Duration)>,
    layers: u32,
    is_in_danger: bool,
}

fn steps(game: &Game) -> u32 {
    let (rules, stats) = (game.rules(), game.stats());
    if rules.has_levels() && stats.level <= MOST_LEVELS {
        stats.level.saturating_sub(1)
    } else {
        stats.lines / LINES_IN_A_STEP
    }
}

impl Ambience {
    pub(super) fn follow(&mut self, game: &Game) {
        let steps = steps(game);
        if let Some(before) = self.steps.replace(steps).filter(|&before| before != steps) {
            self.change = Some((before, game.time()));
        }
        self.layers = steps.max(game.stats().lines / LINES_IN_A_LAYER);
        // It ends lower than it begins, so that one clear does not turn it off and on.
        let threshold = if self.is_in_danger { 0.0 } else { 0.5 };
        self.is_in_danger = danger(game.into()) > threshold;
    }

    pub(super) fn mood(&self, opening: Opening) -> Mood {
        let place = opening.track as usize
            + opening.steps_taken(self.steps.unwrap_or(0)) / STEPS_IN_A_TRACK;
        Mood {
            track: Track::ALL[place % Track::ALL.len()],
            intensity: (1 + self.layers).min(Mood::MOST_INTENSITY.into()) as u8,
            is_in_danger: self.is_in_danger,
        }
    }

    pub(super) fn scenery(
        &self,
        opening: Opening,
        game: &Game,
        style: &Style,
    ) -> Option<SceneryView> {
        let after = |steps: u32| {
            SCENERY[(opening.scenery + opening.steps_taken(steps)) % SCENERY.len()]
                .under(&style.theme)
        };
        let moves = style.motion && style.celebration == Celebration::Full;
        let fading = self.change.map(|(before, since)| {
            (after(before), game.time().saturating_sub(since).div_duration_f32(FADE))
        });
        style.has_scenery.then(|| SceneryView {
            current: after(steps(game)),
            fading: fading.filter(|&(_, share)| share < 1.0 && game.ending().is_none()),
            seconds: if moves { game.time().as_secs_f32() } else { 0.0 },
        })
    }
}
