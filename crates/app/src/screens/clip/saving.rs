//! The dialog that waits for a picture to be painted, and then exports it.

use fourfall_clip::Storyboard;
use fourfall_search::{Answer, Job};
use fourfall_words::tr;

use super::filming::Filming;
use crate::clock::Wake;
use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::library::GameRequest;
use crate::screen::{Description, KeyPress, Loss, Needs, Screen, Transition};
use crate::services::{Services, Ticket};
use crate::view::{Button, DialogView};

/// Ten seconds and their lead-in fit in one tick, and a long stretch holds up no frame for long.
const FRAMES_PER_TICK: usize = 450;

/// Closing it drops its ticket, which cancels the work.
#[derive(Default)]
pub(super) struct SavingDialog {
    filming: Option<Filming>,
    painting: Option<Ticket>,
    file_name: String,
    suffix: &'static str,
}

impl SavingDialog {
    pub(super) fn of_filming(filming: Filming) -> Self {
        Self { filming: Some(filming), ..Self::default() }
    }

    pub(super) fn of_storyboard(storyboard: Storyboard, services: &mut Services) -> Self {
        let words = storyboard.title.split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        Self {
            filming: None,
            file_name: format!("fourfall-{}", words.join("-")),
            suffix: storyboard.format.suffix(),
            painting: Some(services.searches.start(Job::Picture(Box::new(storyboard)))),
        }
    }
}

impl Screen for SavingDialog {
    fn describe(&self, _: &Services) -> Description<'_> {
        let percent = self.painting.as_ref().map_or(0, Ticket::percent_done);
        let cancel = Button::new(tr!(button_cancel), Close).key(tr!(key_escape));
        Description::Dialog(DialogView {
            title: tr!(clip_saving_title).into(),
            paragraphs: vec![tr!(clip_saving_progress, percent = percent)],
            buttons: vec![cancel],
            ..DialogView::default()
        })
    }

    /// Enter does not cancel, since it may be the second press of the key that saved.
    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        (press.nav()? == Nav::Back).then(|| Close.command())
    }

    fn run(&mut self, _: &Command, _: &mut Services) -> Transition {
        Transition::Pass
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn needs(&self, _: &Services) -> Needs {
        let wake = if self.filming.is_some() { Wake::EveryFrame } else { Wake::Never };
        Needs { wake, keeps_display_on: true, ..Needs::default() }
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        if let Some(done) = self.filming.take_if(|it| it.film(FRAMES_PER_TICK, &services.settings))
        {
            *self = Self::of_storyboard(done.finish(&services.settings), services);
        }
        let Some(Answer::Picture(bytes)) = Ticket::take_answer(&mut self.painting) else {
            return Transition::Stay;
        };
        let name = std::mem::take(&mut self.file_name);
        services.ask_library(GameRequest::ExportPicture { name, suffix: self.suffix, bytes });
        Transition::Close
    }
}
