//! One side of an imported round, as it is drawn.

use std::time::Duration;

use fourfall_engine::Mode;
use fourfall_transcript::Snapshot;

use super::effects::Effects;
use super::presentation::{celebrate, still_scene};
use super::readouts::{attack, attack_per_minute, pieces_per_second, surge};
use crate::command::Command;
use crate::settings::Settings;
use crate::style::Arrangement;
use crate::view::{Callout, Hold, PlayView, Side};

pub(crate) fn snapshot_side<'a>(
    name: String,
    snapshot: &'a Snapshot,
    effects: &Effects,
    settings: &Settings,
    pause: Command,
) -> Side<'a> {
    let (time, totals) = (Duration::from_millis(snapshot.ms), snapshot.totals);
    let mut scene = still_scene(snapshot, Mode::LEAGUE, settings);
    if scene.style.motion {
        scene.effects = effects.running(time).collect();
    }
    celebrate(&mut scene, effects);
    let mut figures =
        Vec::from_iter(snapshot.rules.attack().has_surge().then(|| surge(scene.game)));
    if figures.is_empty() {
        figures.push(attack(totals.attack));
    }
    figures
        .extend([attack_per_minute(totals.attack, time), pieces_per_second(totals.pieces, time)]);
    let play = PlayView {
        title: name.clone(),
        scene,
        arrangement: Arrangement::Flanked,
        scenery: None,
        is_calm: false,
        stars: Vec::new(),
        presses: Vec::new(),
        left: Vec::new(),
        lead: attack(totals.attack),
        right: Vec::new(),
        counts: Vec::new(),
        hold: Some(Hold { tile: snapshot.held, is_spent: snapshot.is_hold_spent }),
        callout: effects.callout(time).map(|callout| Callout { points: None, ..callout }),
        countdown: None,
        own_keys: Vec::new(),
        hints: Vec::new(),
        corner: Vec::new(),
        pause,
        touch_pad: None,
        transport: None,
    };
    Side { name, play, figures, wins: 0, banner: None }
}
