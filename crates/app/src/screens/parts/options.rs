//! An option of the chosen entry, as something to step.

use crate::command::CommandType;
use crate::services::Services;
use crate::settings::{Choices, GameOption};
use crate::view::Stepper;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StepOption {
    pub(crate) option: GameOption,
    pub(crate) step: i8,
}

impl CommandType for StepOption {
    fn expects_second_click(&self) -> bool {
        true
    }
}

impl StepOption {
    pub(crate) fn apply(self, services: &mut Services) {
        services.choices.step(self.option, self.step);
        services.store_choices();
    }
}

pub(crate) fn option_stepper(option: GameOption, choices: &Choices) -> Stepper {
    let value = choices.value(option);
    let command =
        |step| choices.next_value(option, step).map(|_| StepOption { option, step }.command());
    Stepper {
        lit: option.is_switch() && value != 0,
        less: command(-1),
        more: command(1),
        ..Stepper::new(option.label(choices.options_mode()), choices.shown_value(option))
    }
}
