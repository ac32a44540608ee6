//! A well with a task's words and buttons beside it.

use fourfall_engine::Setup;
use fourfall_engine::{Input, Mode};

use super::board::Board;
use super::task::{Next, Outcome, Task, TaskAnswer};
use crate::command::{Command, CommandType};
use crate::entry::Entry;
use crate::input::{Control, KeyMap};
use crate::play::{Presentation, Session};
use crate::screen::{Description, Event, Help, KeyMode, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::parts::playing::{key_in_play, key_on_buttons, needs_in_play};
use crate::screens::parts::{Focus, entry_help};
use crate::screens::pause::PauseDialog;
use crate::services::Services;
use crate::sound::Cue;
use crate::view::{Overlay, ScreenView, StudyView};

/// The mode whose look the coach's boards have.
const MODE: Mode = Mode::MARATHON;

pub(crate) struct StudyScreen<T: Task> {
    session: Session<Board<T>>,
    has_ended: bool,
    focus: Focus,
}

impl<T: Task> StudyScreen<T> {
    pub(crate) fn new(task: T, services: &mut Services) -> Self {
        services.store_choices();
        let mut setup = Setup::new(MODE);
        setup.handling = services.settings.handling;
        let session = Session::new(Board::new(task), &setup);
        Self { session: session.with_first_countdown(0), has_ended: false, focus: Focus::default() }
    }

    fn task(&self) -> &T {
        &self.session.playable.task
    }

    fn open_pause(&self, dialog: PauseDialog) -> Transition {
        Transition::open(dialog.with_extra(self.task().pause_button()))
    }
}

impl<T: Task> Screen for StudyScreen<T> {
    fn describe(&self, services: &Services) -> Description<'_> {
        let (task, legend) = (self.task(), services.legend());
        let mut play = self.session.view(services);
        // There is no clock to cheat, so a pause hides nothing.
        play.scene.hidden = task.is_waiting();
        play.left.clear();

        if !task.is_editing()
            && let Some(target) = task.exercise().outline()
        {
            play.scene.overlays.push(Overlay::Target(target.piece, target.cells));
        }
        let mut buttons = task.buttons(&legend);
        if task.outcome().is_some() {
            buttons = self.focus.mark(buttons);
        }
        let mut view = StudyView {
            play,
            text: String::new(),
            feedback: None,
            keys: Vec::new(),
            buttons,
            brushes: Vec::new(),
        };
        task.describe(&mut view, &legend);
        Description::Screen(ScreenView::Study(Box::new(view)))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        let legend = services.legend();
        let asks_for_next = press.typed() == Some(Next::LETTER) && legend.is_free(Next::LETTER);
        if asks_for_next
            && self.task().buttons(&legend).iter().any(|it| it.command.get() == Some(&Next))
        {
            return Some(Next.command());
        }
        if self.task().outcome().is_none() {
            return self.task().key(press).or_else(|| key_in_play(press));
        }
        // There is nothing left to pause.
        if press.shortcut == Some(Control::Pause) && press.nav().is_none() {
            return None;
        }
        let buttons = self.task().buttons(&legend);
        key_on_buttons(press, &buttons, &mut self.focus, &legend)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if command.get() == Some(&Control::Pause) {
            return self.open_pause(PauseDialog::new(&self.session));
        }
        let was_editing = self.task().is_editing();
        let transition = match self.session.playable.task.run(command, services) {
            TaskAnswer::Transition(transition) => return transition,
            TaskAnswer::BoardChanged => Transition::Stay,
            TaskAnswer::BoardReplaced => {
                self.session.resume_at(services.now);
                Transition::CloseDialogs
            }
        };
        // The releases of the keys that are down will go to the editor.
        if self.task().is_editing() && !was_editing {
            self.session.send(Input::ReleaseAll);
        }
        self.session.presentation.effects.reset();
        transition
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        self.task().loss()
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let entry = Entry::Activity(T::ACTIVITY);
        Some(entry_help(entry, &self.keys(services), self.session.game().rules(), services))
    }

    fn keys(&self, services: &Services) -> KeyMap {
        services.game_keys(MODE, self.session.game().rules(), T::TOOLS)
    }

    fn needs(&self, _: &Services) -> Needs {
        let key_mode =
            if self.task().outcome().is_some() { KeyMode::NoRepeat } else { KeyMode::Menu };
        Needs { key_mode, ..needs_in_play(&self.session) }
    }

    fn presentation(&self) -> Option<&Presentation> {
        Some(&self.session.presentation)
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        self.session.playable.task.follow_controls(services);
        self.session.tick(services);
        self.session.playable.task.tick(services);
        let outcome = self.task().outcome();
        let had_ended = std::mem::replace(&mut self.has_ended, outcome.is_some());
        if let Some(outcome) = outcome
            && !had_ended
        {
            self.focus = Focus::default();
            services.cues.push(match outcome {
                Outcome::Passed => Cue::Finished,
                Outcome::Failed => Cue::GameOver,
            });
            self.session.playable.task.ended(services);
        }
        Transition::Stay
    }

    fn shown(&mut self, services: &mut Services) {
        self.session.resume(services);
    }

    fn covered(&mut self, _: &mut Services) {
        self.session.pause();
    }

    fn closing(&mut self, services: &mut Services) {
        self.session.playable.task.closing(services);
    }

    fn on_event(&mut self, event: &Event<'_>, services: &mut Services) -> Transition {
        if let Event::Pasted(text) = event
            && let Some(command) = self.task().pasted(text, services)
        {
            return self.run(&command, services);
        }
        match PauseDialog::for_event(event, &mut self.session) {
            Some(dialog) => self.open_pause(dialog),
            None => Transition::Stay,
        }
    }
}
