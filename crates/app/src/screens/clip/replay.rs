//! One of our own replays, as footage.

use fourfall_engine::{Ending, EventKind, Playback, Ranking, Seat};
use fourfall_words::figures::exact_time;
use fourfall_words::names::side_names;

use super::footage::Footage;
use crate::clock::Ms;
use crate::command::CommandType;
use crate::play::{Presentation, readout};
use crate::screens::parts::playhead::PlaybackCommand;
use crate::settings::Settings;
use crate::style::Figure;
use crate::view::{DuelView, Readout, ScreenView};

pub(super) struct ReplayFootage {
    playback: Playback,
    /// One for each well, in the order that they are shown.
    sides: Vec<(Seat, Presentation)>,
}

impl ReplayFootage {
    pub(super) fn new(playback: Playback, first: Seat) -> Self {
        let side = |seat| {
            Some((
                seat,
                Presentation::of_recorded(playback.replay().start(), playback.game_of(seat)?),
            ))
        };
        Self { sides: [first, first.other()].into_iter().filter_map(side).collect(), playback }
    }
}

impl Footage for ReplayFootage {
    fn title(&self) -> String {
        self.sides[0].1.title_with_goal(self.playback.game())
    }

    fn end_ms(&self) -> Ms {
        self.playback.end_ms()
    }

    fn copy_at(&self, ms: Ms) -> Box<dyn Footage> {
        let mut playback = self.playback.clone();
        playback.seek(ms);
        Box::new(Self::new(playback, self.sides[0].0))
    }

    fn play_to(&mut self, ms: Ms, see: &mut dyn FnMut(usize, EventKind)) {
        self.playback.play_both_to(ms, |seat, event| {
            let index = usize::from(seat != self.sides[0].0);
            self.sides[index].1.effects.add(&[*event]);
            see(index, event.kind);
        });
        for (seat, presentation) in &mut self.sides {
            presentation.effects.cues.clear();
            if let Some(game) = self.playback.game_of(*seat) {
                presentation.effects.update(game);
            }
        }
    }

    fn view(&self, settings: &Settings) -> ScreenView<'_> {
        let play = |index: usize| {
            let (seat, presentation) = &self.sides[index];
            let game = self.playback.game_of(*seat).expect("each side has a game");
            presentation.view(game, settings, PlaybackCommand::PlayOrPause.command())
        };
        let Some(round) = self.playback.replay().round() else { return ScreenView::Play(play(0)) };
        let (first, presentation) = &self.sides[0];
        let names = side_names([*first, first.other()].map(|seat| round.name(seat)));
        let mut duel = DuelView::new(names, presentation, [play(0), play(1)]);
        if let Some(verdict) = round.verdict().filter(|it| it.ms <= self.playback.ms()) {
            duel.show_verdict(verdict, *first);
        }
        ScreenView::Duel(Box::new(duel))
    }

    fn presentation(&self) -> Option<&Presentation> {
        Some(&self.sides[0].1)
    }

    fn result(&self) -> Option<(Readout, Vec<Readout>)> {
        let (game, [(_, presentation)]) = (self.playback.game(), &self.sides[..]) else {
            return None;
        };
        let main = match game.ending()? {
            Ending::Abandoned => return None,
            // A race that was not finished has no time to be proud of.
            ending if ending != Ending::Finished && game.rules().ranking() == Ranking::Time => {
                Figure::Lines
            }
            _ => presentation.panel(game).main_figure().in_game(game),
        };
        let mut headline = readout(main, game);
        if main == Figure::Time {
            headline.value = exact_time(game.time());
        }
        use Figure::{BestCombo, KeysPerPiece, Lines, Pieces, PiecesPerSecond, Score, Time};
        let others = [Score, Lines, Time, Pieces, PiecesPerSecond, KeysPerPiece, BestCombo];
        let figures = others.into_iter().filter(|&figure| figure != main);
        Some((headline, figures.map(|figure| readout(figure, game)).collect()))
    }
}
