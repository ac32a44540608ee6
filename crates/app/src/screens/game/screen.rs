//! The screen of a one-player game.

use fourfall_engine::{Goal, Origin, Recording, Setup, Start};
use fourfall_journey::DailyGame;
use fourfall_words::tr;

use super::pace::pace_note;
use super::solo::Solo;
use crate::clock::Ms;
use crate::command::{Command, CommandType};
use crate::entry::Entry;
use crate::input::{Control, KeyMap};
use crate::library::GameRequest;
use crate::online::Intent;
use crate::play::{Playable, Presentation, Session};
use crate::records::{BestGame, GameId};
use crate::rule_set::RuleSet;
use crate::screen::{Description, Event, Help, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::parts::game_help;
use crate::screens::parts::playing::{key_in_play, needs_in_play};
use crate::screens::parts::saving::{Saveable, Saver};
use crate::screens::pause::PauseDialog;
use crate::screens::question::Question;
use crate::screens::results::{PlayedGame, ResultsScreen, StageResultsScreen};
use crate::services::Services;
use crate::settings::Detail;
use crate::style::Colouring;
use crate::view::{Button, ScreenView};

/// Restarting a game older than this asks first.
const WORTH_ASKING: Ms = 120_000;
/// In a game older than this, only the pause dialog can undo the restart that began it.
const UNDO_BY_KEY: Ms = 10_000;
/// The most that a restart counts down.
const SHORT_COUNTDOWN: Ms = 1_000;

#[derive(Debug, PartialEq)]
enum GameCommand {
    /// Restarts without asking.
    Restart,
    GiveUp,
    /// Ends a game that has no end of its own, and keeps it.
    Finish,
}

impl CommandType for GameCommand {}

pub(crate) struct GameScreen {
    session: Session<Solo>,
    saver: Saver,
    best: Option<BestGame>,
    opens_paused: bool,
}

impl GameScreen {
    pub(crate) fn from_setup(setup: Setup, services: &mut Services) -> Self {
        let recording = Recording::new(Start::new(setup, services.unix_ms()));
        Self::new(recording.expect("the menus offer only what a mode allows"), services)
    }

    /// For a game that has no files yet.
    pub(crate) fn new(recording: Recording, services: &mut Services) -> Self {
        let id = services.new_game_id(recording.start().setup.mode);
        Self::with_id(id, recording, services)
    }

    pub(crate) fn with_id(id: GameId, recording: Recording, services: &mut Services) -> Self {
        let Start { setup, origin, .. } = recording.start().clone();
        if origin != Origin::Daily && setup.sheet().is_none() {
            services.choices.select(Entry::Mode(setup.mode));
        }
        services.store_choices();
        let mut session = Session::new(Solo::new(id, recording), &setup);
        session.presentation.origin = origin;
        let mut screen = Self { session, saver: Saver::default(), best: None, opens_paused: false };
        screen.find_best(services);
        screen
    }

    fn pause_dialog(&self, services: &Services) -> PauseDialog {
        PauseDialog::new(&self.session).with_extra(self.undo_restart_button(services))
    }

    fn can_undo_restart(&self, services: &Services) -> bool {
        services.dropped.has(&self.session.presentation.rules)
    }

    fn undo_restart_button(&self, services: &Services) -> Option<Button> {
        let keys = self.keys(services);
        let button = services.legend_of(&keys).button(tr!(pause_undo_restart), Control::Undo);
        self.can_undo_restart(services).then_some(button)
    }

    /// Goes back to the game that Restart dropped last. This one is left to be continued.
    fn undo_restart(&mut self, services: &mut Services) -> Transition {
        let Some(dropped) = services.dropped.take_newest(&self.session.presentation.rules) else {
            return Transition::Stay;
        };
        services.notice = None;
        let mut game = Self::new(dropped, services).paused();
        game.session.presentation.colouring = self.session.presentation.colouring;
        Transition::replace(game)
    }

    /// For a game that the player comes back to.
    pub(crate) fn paused(self) -> Self {
        Self { opens_paused: true, ..self }
    }

    fn find_best(&mut self, services: &mut Services) {
        let solo = &self.session.playable;
        if solo.is_ranked()
            && let Some(record) = services.records.best(solo.record().category).cloned()
        {
            services.ask_library(GameRequest::Measure(record.id.clone()));
            self.best = Some(BestGame { record, marks: Vec::new() });
        }
    }

    fn restart(&mut self, services: &mut Services) -> Transition {
        self.saver.discard(&self.session.playable, services);
        if self.session.game().stats().pieces > 0 {
            services.dropped.add(self.session.playable.recording.clone());
            let key = self.undo_restart_button(services).and_then(|button| button.key);
            services.notify_briefly(match key {
                Some(key) if !services.input.by_touch => tr!(restart_undo_by_key, key = key),
                _ => tr!(restart_undo_by_pause).into(),
            });
        }
        let start = self.session.playable.recording.start();
        play_again(start, self.session.presentation.colouring, services)
    }

    fn show_results(&mut self, ended_at: Ms, services: &mut Services) -> Transition {
        let solo = &mut self.session.playable;
        let (replay, game) = (self.saver.keep(solo, services), solo.recording.game().clone());
        if let Some(stage) = self.session.presentation.stage {
            let result = services.finish_stage(stage, &game, false, replay.start().origin);
            let results = StageResultsScreen::new(result, game, replay, ended_at, play_again);
            return Transition::replace(results);
        }
        let played = PlayedGame {
            replay,
            game,
            id: solo.id.clone(),
            marks: std::mem::take(&mut solo.marks),
            finesse: solo.finesse.percent(),
            previous_best: self.best.take(),
            colouring: self.session.presentation.colouring,
            ended_at,
            play_again,
        };
        Transition::replace(ResultsScreen::after_game(played, services))
    }
}

/// Replaces the screen with a new game of the same mode, level and goal.
fn play_again(last: &Start, colouring: Colouring, services: &mut Services) -> Transition {
    // The day may have changed, so the server is asked again.
    if last.origin == Origin::Daily {
        return Transition::CloseAnd(Intent::Daily.command());
    }
    let mut setup = services.new_setup(&RuleSet::of_setup(&last.setup));
    setup.options.level = last.setup.options.level;
    setup.options.goal = last.setup.options.goal;
    if last.setup.sheet().and_then(DailyGame::of_sheet).is_some() {
        setup = services.offline_daily_setup();
    }
    let mut screen = GameScreen::from_setup(setup, services);
    screen.session.presentation.colouring = colouring;
    screen.session = screen.session.with_first_countdown(services.countdown().min(SHORT_COUNTDOWN));
    Transition::replace(screen)
}

impl Screen for GameScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let solo = &self.session.playable;
        let mut view = self.session.view(services);
        let detail = self.session.presentation.detail(self.session.game(), &services.settings);
        // The pace goes under the first figure at the right that has no note of its own.
        if let Some(best) = &self.best
            && detail != Detail::Calm
            && let Some(readout) = std::iter::once(&mut view.lead)
                .chain(&mut view.right)
                .find(|readout| readout.note.is_none())
        {
            readout.note = Some(pace_note(&solo.marks, best));
        }
        let counts_faults =
            detail == Detail::Full && services.settings.finesse && services.can_judge_finesse();
        if counts_faults
            && solo.finesse.judged() > 0
            && let Some(second) = view.right.first_mut()
            && second.note.is_none()
        {
            second.note = Some(tr!(finesse_faults, count = solo.finesse.faults()));
        }
        Description::Screen(ScreenView::Play(view))
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        let is_late = self.session.playable.elapsed() > UNDO_BY_KEY;
        if is_late && press.shortcut == Some(Control::Undo) {
            return None;
        }
        key_in_play(press)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        match command.get() {
            Some(Control::Pause) => return Transition::open(self.pause_dialog(services)),
            Some(Control::Restart) if self.session.playable.elapsed() > WORTH_ASKING => {
                let (title, text) = (tr!(restart_question), tr!(restart_consequence));
                return Transition::open(Question::new(title, text, GameCommand::Restart));
            }
            Some(Control::Restart) => return self.restart(services),
            Some(Control::Undo) => return self.undo_restart(services),
            Some(Control::Colour) => {
                self.session.presentation.colouring.swap();
                return Transition::Stay;
            }
            _ => {}
        }
        match command.get() {
            Some(GameCommand::Restart) => self.restart(services),
            Some(GameCommand::GiveUp) => {
                self.saver.discard(&self.session.playable, services);
                Transition::Close
            }
            Some(GameCommand::Finish) => {
                self.session.stop(services.now);
                Transition::CloseDialogs
            }
            None => Transition::Pass,
        }
    }

    fn loss(&self, services: &Services) -> Option<Loss> {
        if self.saver.is_closed() {
            return None;
        }
        let game = self.session.game();
        let is_kept = self.session.playable.can_be_continued();
        Some(Loss {
            question: tr!(quit_game_question),
            consequence: Some(Saver::consequence_of_leaving(&self.session.playable, services)),
            is_permanent: false,
            alternative: if game.rules().goal() == Goal::Endless {
                Some((tr!(quit_game_finish), GameCommand::Finish.command()))
            } else if is_kept {
                Some((tr!(quit_game_give_up), GameCommand::GiveUp.command()))
            } else {
                None
            },
        })
    }

    fn help(&self, services: &Services) -> Option<Help> {
        Some(game_help(
            &self.session.presentation.rules,
            &self.keys(services),
            self.session.game().rules(),
            services,
        ))
    }

    fn keys(&self, services: &Services) -> KeyMap {
        let tools: &[Control] =
            if self.can_undo_restart(services) { &[Control::Undo] } else { &[] };
        services.game_keys(
            self.session.presentation.mode_of_keys(),
            self.session.game().rules(),
            tools,
        )
    }

    fn needs(&self, _: &Services) -> Needs {
        needs_in_play(&self.session)
    }

    fn presentation(&self) -> Option<&Presentation> {
        Some(&self.session.presentation)
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        if std::mem::take(&mut self.opens_paused) {
            return Transition::open(self.pause_dialog(services).with_reason(tr!(pause_continued)));
        }
        self.session.tick(services);
        if let Some(ended_at) = self.session.over_since() {
            return self.show_results(ended_at, services);
        }
        if self.session.is_running() {
            self.saver.save_running(&mut self.session.playable, services);
        }
        Transition::Stay
    }

    fn shown(&mut self, services: &mut Services) {
        if !self.opens_paused {
            self.session.resume(services);
        }
    }

    fn covered(&mut self, services: &mut Services) {
        self.session.pause();
        self.saver.save_paused(&mut self.session.playable, services);
    }

    fn closing(&mut self, services: &mut Services) {
        self.session.pause();
        self.saver.release(&mut self.session.playable, services);
    }

    fn on_event(&mut self, event: &Event<'_>, services: &mut Services) -> Transition {
        let own_id = &self.session.playable.id;
        match *event {
            Event::GamesFound => {
                services.unfinished.remove(own_id);
                self.find_best(services);
            }
            Event::GameMeasured(id, marks) => {
                if let Some(best) = &mut self.best {
                    best.take_marks(id, marks);
                }
            }
            Event::GamesGone(ids) if ids.contains(own_id) => {
                self.saver.abandon();
                services.notify(tr!(game_taken_by_another_tab));
                return Transition::Close;
            }
            _ => {}
        }
        match PauseDialog::for_event(event, &mut self.session) {
            Some(dialog) => Transition::open(dialog.with_extra(self.undo_restart_button(services))),
            None => Transition::Stay,
        }
    }

    fn back(&mut self, services: &mut Services) -> Transition {
        Transition::open(self.pause_dialog(services))
    }
}
