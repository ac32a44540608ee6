//! Clicks and taps on buttons. The second half of a double one must not land on whatever the first
//! has brought up.

use super::devices::Click;
use super::state::App;
use crate::clock::{DOUBLE_CLICK, Ms};
use crate::command::Command;
use crate::screen::KeyMode;

/// How far apart the halves of a double click can be, in points.
const DOUBLE_CLICK_REACH: f32 = 24.0;

impl App {
    /// Does what was clicked or tapped at this place, which is in points.
    pub fn click(&mut self, now: Ms, command: &Command, place: [f32; 2]) {
        self.catch_up(now);
        if self.falls_through(now, command, place) {
            return;
        }
        let (was_steering, stack_changes) =
            (self.steered_session().is_some(), self.stack.changes());
        if self.run_clicked(command) {
            self.devices.last_click = Some(Click {
                at: now,
                place,
                command: command.clone(),
                changed_screen: self.stack.changes() != stack_changes,
                started_play: !was_steering && self.steered_session().is_some(),
            });
        }
    }

    /// Presses a button that has no place, as a screen reader does.
    pub fn run(&mut self, now: Ms, command: &Command) {
        self.catch_up(now);
        self.run_clicked(command);
    }

    /// Returns whether the command was taken.
    fn run_clicked(&mut self, command: &Command) -> bool {
        let Self { services, devices, .. } = self;
        services.input.last_used = services.now;
        let is_playing_hand = services.input.by_touch || services.input.by_mouse;
        if is_playing_hand && devices.hand.is_still_moving(services.now) {
            return false;
        }
        if self.key_mode() == KeyMode::Ignored {
            return false;
        }
        self.devices.hand.act_on_purpose();
        self.dispatch(command);
        self.settle();
        true
    }

    /// `now` is the event's own time, since a slow frame can hold up the second half.
    fn recent_click(&self, now: Ms) -> Option<&Click> {
        self.devices.last_click.as_ref().filter(|click| now < click.at + DOUBLE_CLICK)
    }

    /// Whether this is the second half of a double click, on something new. A button that stays
    /// as it was, such as Undo, can be pressed as fast as the player likes.
    fn falls_through(&self, now: Ms, command: &Command, [x, y]: [f32; 2]) -> bool {
        let Some(first) = self.recent_click(now) else { return false };
        let is_same_place = (x - first.place[0]).hypot(y - first.place[1]) < DOUBLE_CLICK_REACH;
        let is_on_something_new = first.changed_screen || first.command != *command;
        is_same_place && is_on_something_new && !first.command.expects_second_click()
    }

    /// Whether a finger or the mouse that goes down on the game now is the second half of the
    /// double click that brought the game up.
    pub(super) fn falls_through_to_play(&self, now: Ms) -> bool {
        self.recent_click(now).is_some_and(|click| click.started_play)
    }
}
