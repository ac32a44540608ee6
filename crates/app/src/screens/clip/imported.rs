//! A round of an imported match, as footage.

use std::time::Duration;

use fourfall_engine::EventKind;
use fourfall_import::{Refusal, Round, Simulation};
use fourfall_transcript::Snapshot;
use fourfall_words::import::player_name;
use fourfall_words::tr;

use super::footage::Footage;
use crate::clock::Ms;
use crate::command::CommandType;
use crate::play::{Effects, snapshot_side};
use crate::screens::parts::playhead::PlaybackCommand;
use crate::settings::Settings;
use crate::view::{DuelView, Message, ScreenView};

pub(super) struct ImportedFootage {
    /// From 1.
    number: usize,
    ms: Ms,
    end_ms: Ms,
    sides: [ImportedSide; 2],
}

struct ImportedSide {
    name: String,
    has_won: bool,
    start: Simulation,
    present: Simulation,
    snapshot: Snapshot,
    effects: Effects,
}

impl ImportedSide {
    fn at(ms: Ms, name: String, has_won: bool, start: &Simulation) -> Self {
        let mut present = start.clone();
        present.play_to(ms, |_, _| {});
        let (snapshot, effects) = (present.snapshot(), Effects::default());
        Self { name, has_won, start: start.clone(), present, snapshot, effects }
    }
}

impl ImportedFootage {
    /// `first` is the place, among the round's sides, of the one to show first.
    pub(super) fn new(round: &Round, number: usize, first: usize) -> Result<Self, Refusal> {
        let starts = round.simulations()?;
        let sides = [first, 1 - first].map(|place| {
            let side = &round.sides[place];
            ImportedSide::at(0, player_name(&side.name), side.won, &starts[place])
        });
        Ok(Self { number, ms: 0, end_ms: round.end_ms(), sides })
    }
}

impl Footage for ImportedFootage {
    fn title(&self) -> String {
        let [first, second] = self.sides.each_ref().map(|side| side.name.as_str());
        tr!(clip_round_title, first = first, second = second, round = self.number)
    }

    fn end_ms(&self) -> Ms {
        self.end_ms
    }

    fn copy_at(&self, ms: Ms) -> Box<dyn Footage> {
        let copy = |it: &ImportedSide| ImportedSide::at(ms, it.name.clone(), it.has_won, &it.start);
        Box::new(Self { ms, sides: self.sides.each_ref().map(copy), ..*self })
    }

    fn play_to(&mut self, ms: Ms, see: &mut dyn FnMut(usize, EventKind)) {
        self.ms = ms;
        for (index, side) in self.sides.iter_mut().enumerate() {
            side.present.play_to(ms, |at, event| {
                side.effects.add_one(event, Duration::from_millis(at));
                see(index, event);
            });
            side.effects.cues.clear();
            side.effects.drop_finished(Duration::from_millis(ms));
            side.snapshot = side.present.snapshot();
        }
    }

    fn view(&self, settings: &Settings) -> ScreenView<'_> {
        let sides = self.sides.each_ref().map(|it| {
            let pause = PlaybackCommand::PlayOrPause.command();
            let mut side =
                snapshot_side(it.name.clone(), &it.snapshot, &it.effects, settings, pause);
            if self.ms >= self.end_ms {
                let won = Message::good(tr!(banner_winner));
                side.banner = Some(if it.has_won { won } else { Message::bad(tr!(banner_beaten)) });
                side.play.callout = None;
            }
            side
        });
        let (heading, buttons) = (String::new(), Vec::new());
        let duel = DuelView { sides, heading, first_to: 0, is_even: false, message: None, buttons };
        ScreenView::Duel(Box::new(duel))
    }
}
