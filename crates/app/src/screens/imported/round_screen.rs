//! The viewer of an imported round.

use std::sync::Arc;
use std::time::Duration;

use fourfall_coach::Position;
use fourfall_import::{ImportedMatch, Refusal, Round};
use fourfall_words::figures::whole_seconds;
use fourfall_words::import::{differences, refusal};
use fourfall_words::tr;

use super::analysed::played_rounds;
use super::round::WatchedSide;
use super::who::YouAre;
use crate::command::{Command, CommandType};
use crate::input::{Key, PadButton, wrap_index};
use crate::play::snapshot_side;
use crate::screen::{Description, Event, Help, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::analysis::AnalysisScreen;
use crate::screens::clip::{self, ClipSource, OpenClip, is_clip_key};
use crate::screens::parts::playhead::{PlaybackCommand, Playhead};
use crate::screens::parts::screen_help;
use crate::screens::parts::transport::{
    TransportControl, keys_without_buttons, move_playhead, transport, transport_key,
};
use crate::screens::practice::{self, copy_fumen};
use crate::services::Services;
use crate::view::{DuelView, KeyHint, Message, ScreenView, Transport};

/// A longer match has its score only in the heading.
const MOST_PIPS: u32 = 7;

#[derive(Debug, PartialEq)]
enum RoundCommand {
    /// To the previous or the next round that can be played.
    Round(i8),
    Practise,
    Analyse,
    CopyFumen,
}

impl CommandType for RoundCommand {
    fn expects_second_click(&self) -> bool {
        matches!(self, Self::Round(_))
    }
}

pub(crate) struct RoundScreen {
    imported: Arc<ImportedMatch>,
    index: usize,
    /// The first is the one that is heard, stepped, practised and reviewed.
    sides: [WatchedSide; 2],
    playhead: Playhead,
    /// Whether it starts to play when it next comes into view.
    is_waiting: bool,
}

impl RoundScreen {
    /// `player` is shown first or, with none, the player's own side. It says so if a side is inexact.
    pub(crate) fn new(
        imported: &Arc<ImportedMatch>,
        index: usize,
        player: Option<&str>,
        services: &mut Services,
    ) -> Result<Self, Refusal> {
        let round = &imported.rounds[index];
        let ([first, second], [first_check, second_check]) = (round.simulations()?, round.check()?);
        let sides = [
            WatchedSide::new(0, &round.sides[0].name, first, first_check),
            WatchedSide::new(1, &round.sides[1].name, second, second_check),
        ];
        let problem = |side: &WatchedSide| {
            differences(index + 1, &round.sides[side.index].name, &side.checked.differences)
        };
        if let Some(problem) = sides.iter().find_map(problem) {
            services.notify(problem);
        }
        services.imports.watched_round = Some(index);
        let playhead = Playhead::new(round.end_ms(), sides[0].lock_times());
        let mut screen =
            Self { imported: imported.clone(), index, sides, playhead, is_waiting: true };
        let names = imported.names();
        screen.show_first(player.unwrap_or(names[services.own_side(names).unwrap_or(0)]));
        Ok(screen)
    }

    fn round(&self) -> &Round {
        &self.imported.rounds[self.index]
    }

    fn name_in_file(&self, side: &WatchedSide) -> &str {
        &self.round().sides[side.index].name
    }

    fn show_first(&mut self, player: &str) {
        if self.round().side_of(player) == Some(self.sides[1].index) {
            self.swap_sides();
        }
    }

    fn swap_sides(&mut self) {
        self.sides.reverse();
        self.playhead.lock_times = self.sides[0].lock_times();
    }

    /// It goes round, and says why it passed a round over.
    fn other_round(&self, step: i8, services: &mut Services) -> Transition {
        let player = self.name_in_file(&self.sides[0]);
        let mut index = self.index;
        // At worst it comes back to this round, which can be played.
        loop {
            index = wrap_index(index, step, self.imported.rounds.len());
            match Self::new(&self.imported, index, Some(player), services) {
                Ok(screen) => return Transition::replace(screen),
                Err(why) => services.notify(refusal(index + 1, &why)),
            }
        }
    }

    fn analysis(&self, services: &mut Services) -> Option<AnalysisScreen> {
        let rounds = played_rounds(&self.imported, self.name_in_file(&self.sides[0]), services);
        let index = rounds.iter().position(|round| round.number == self.index + 1)?;
        AnalysisScreen::new(rounds, index, None, services)
    }

    fn transport(&self) -> Transport {
        use RoundCommand::{Analyse, CopyFumen, Practise};
        let own = vec![
            TransportControl::swap(),
            TransportControl::new(
                tr!(imports_next_round),
                tr!(hint_round),
                "N",
                RoundCommand::Round(1),
            ),
            TransportControl::new(tr!(imports_practise), tr!(hint_practise), "T", Practise)
                .secondary(),
            TransportControl::new(tr!(analysis_open), tr!(hint_analyse), "I", Analyse).secondary(),
            TransportControl::new(tr!(replay_fumen), tr!(hint_fumen), "F", CopyFumen).secondary(),
            OpenClip::control(),
        ];
        let times = [self.playhead.ms, self.playhead.end_ms].map(Duration::from_millis);
        transport(&self.playhead, times, own)
    }
}

impl Screen for RoundScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let is_over = self.playhead.ms == self.playhead.end_ms;
        let rounds_done = self.index + usize::from(is_over);
        let mut sides = self.sides.each_ref().map(|watched| {
            let WatchedSide { name, snapshot, effects, .. } = watched;
            let pause = PlaybackCommand::PlayOrPause.command();
            let mut side =
                snapshot_side(name.clone(), snapshot, effects, &services.settings, pause);
            side.wins = self.imported.wins(self.name_in_file(watched), rounds_done);
            if is_over {
                side.play.callout = None;
                side.play.scene.drop_effects();
                side.banner = Some(if self.round().sides[watched.index].won {
                    Message::good(tr!(banner_winner))
                } else {
                    Message::bad(tr!(banner_beaten))
                });
            }
            side
        });
        sides[0].play.transport = Some(self.transport());
        let all_wins =
            |side| self.imported.wins(self.name_in_file(side), self.imported.rounds.len());
        let first_to = self.sides.iter().map(all_wins).max().unwrap_or(0);
        let heading = tr!(
            imports_heading,
            round = self.index + 1,
            score = tr!(imports_score, first = sides[0].wins, second = sides[1].wins),
            time = whole_seconds(Duration::from_millis(self.playhead.ms))
        );
        Description::Screen(ScreenView::Duel(Box::new(DuelView {
            sides,
            heading,
            first_to: if first_to <= MOST_PIPS { first_to } else { 0 },
            is_even: false,
            message: None,
            buttons: Vec::new(),
        })))
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        let command = match (press.key(), press.typed()) {
            (Key::Pad(PadButton::North), _) | (_, Some('t')) => RoundCommand::Practise,
            (Key::Pad(PadButton::West), _) | (_, Some('i' | 'r')) => RoundCommand::Analyse,
            (_, Some('f')) => RoundCommand::CopyFumen,
            (Key::PageDown, _) | (_, Some('n')) => RoundCommand::Round(1),
            (Key::PageUp, _) | (_, Some('b')) => RoundCommand::Round(-1),
            _ if is_clip_key(press) => return Some(OpenClip.command()),
            _ => return transport_key(press),
        };
        Some(command.command())
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if command.get() == Some(&PlaybackCommand::SwapSides) {
            self.swap_sides();
        }
        if move_playhead(&mut self.playhead, command, services.now) {
            for side in &mut self.sides {
                side.seek(self.playhead.ms);
            }
            return Transition::Stay;
        }
        if command.get::<YouAre>().is_some() {
            self.show_first(&services.choices.imported_name.clone().unwrap_or_default());
            self.playhead.play(services.now);
            return Transition::Stay;
        }
        let position = || Position::of_snapshot(&self.sides[0].snapshot);
        match command.get() {
            Some(&RoundCommand::Round(step)) => self.other_round(step, services),
            Some(RoundCommand::Practise) => {
                Transition::open(practice::from_position(&position(), services))
            }
            Some(RoundCommand::CopyFumen) => copy_fumen(&position(), services),
            Some(RoundCommand::Analyse) => {
                self.analysis(services).map_or(Transition::Stay, Transition::open)
            }
            None if command.get() == Some(&OpenClip) => {
                let source =
                    ClipSource::of_round(self.round(), self.index + 1, self.sides[0].index);
                source.map_or(Transition::Stay, |source| clip::open(&source, self.playhead.ms))
            }
            None => Transition::Pass,
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let mut keys = keys_without_buttons();
        keys.push(KeyHint::new("B N", tr!(help_key_round)));
        Some(screen_help(
            tr!(replay_title),
            tr!(imports_help),
            self.transport().buttons,
            keys,
            services,
        ))
    }

    fn needs(&self, _: &Services) -> Needs {
        self.playhead.needs()
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        if self.playhead.tick(services.now) {
            for side in &mut self.sides {
                side.play_to(self.playhead.ms);
                if self.playhead.is_fast() {
                    side.effects.mute();
                }
            }
            services.cues.append(&mut self.sides[0].effects.cues);
            self.sides[1].effects.cues.clear();
        }
        Transition::Stay
    }

    fn shown(&mut self, services: &mut Services) {
        if std::mem::take(&mut self.is_waiting) {
            self.playhead.play(services.now);
        }
    }

    fn covered(&mut self, _: &mut Services) {
        self.playhead.pause();
    }

    fn on_event(&mut self, event: &Event<'_>, _: &mut Services) -> Transition {
        match event {
            Event::Interrupted(_) => self.playhead.pause(),
            Event::ReplayOpening => return Transition::Close,
            _ => {}
        }
        Transition::Stay
    }
}
