//! What a shortcut does unless the screen has its own use for it.

use fourfall_words::tr;

use super::state::App;
use crate::input::Control;
use crate::screen::Transition;
use crate::screens::InfoDialog;
use crate::style::{Look, Switch};

impl App {
    pub(super) fn use_shortcut(&mut self, control: Control) -> Transition {
        match control {
            Control::Quit => Transition::Quit,
            Control::Help => {
                let help = self.stack.top_down().find_map(|screen| screen.help(&self.services));
                help.map_or(Transition::Stay, |help| Transition::open(InfoDialog::of_help(help)))
            }
            _ => {
                self.toggle_setting(control);
                Transition::Stay
            }
        }
    }

    /// Turns the setting of this control on or off, if it has one, and says so.
    fn toggle_setting(&mut self, control: Control) {
        let look = match self.stack.visible_screen().presentation() {
            Some(presentation) => presentation.look,
            None => Look::of(self.services.choices.shown_rules().base()),
        };
        let mut notice = None;
        self.services.change_settings(|settings| {
            let switch = match control {
                Control::Ghost if look.ghost == Switch::Classic => &mut settings.classic_ghost,
                Control::Ghost => &mut settings.ghost,
                Control::Grid if look.grid == Some(Switch::Classic) => &mut settings.classic_grid,
                Control::Grid => &mut settings.grid,
                Control::Stripes => &mut settings.stripes,
                Control::Music => &mut settings.music,
                Control::Effects => &mut settings.effects,
                _ => return,
            };
            *switch = !*switch;
            notice = Some(if *switch {
                tr!(switched_on, setting = control.label())
            } else {
                tr!(switched_off, setting = control.label())
            });
        });
        if let Some(notice) = notice {
            self.services.notify_briefly(notice);
        }
    }
}
