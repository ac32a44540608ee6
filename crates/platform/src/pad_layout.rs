//! Where a browser reports each button of a gamepad.
//!
//! A browser puts a pad that it knows into the standard layout. Any other comes as its driver
//! numbers it, so there the layout is the likeliest one for its count of axes.

use fourfall_app::PadButton::{
    self, Down, East, Left, LeftBumper, LeftTrigger, North, Right, RightBumper, RightTrigger,
    Select, South, Start, StickDown, StickLeft, StickRight, StickUp, Up, West,
};

/// How far each button or direction of a pad is pressed, from 0 to 1.
pub(crate) type Depths = Vec<(PadButton, f32)>;

/// One reading of a pad, as the browser numbers its parts.
pub(crate) struct Reading {
    pub(crate) is_standard: bool,
    pub(crate) buttons: Vec<f64>,
    pub(crate) axes: Vec<f64>,
}

const STANDARD_BUTTONS: [PadButton; 10] =
    [South, East, West, North, LeftBumper, RightBumper, LeftTrigger, RightTrigger, Select, Start];
/// In the standard layout, the d-pad's buttons start at this number.
const STANDARD_D_PAD: usize = 12;

/// As Linux reports a pad of the Xbox kind, with eight axes: two sticks, two triggers and the d-pad.
const XBOX_BUTTONS: [PadButton; 8] =
    [South, East, West, North, LeftBumper, RightBumper, Select, Start];
const XBOX_AXES: usize = 8;

/// As most USB pads of the DirectInput kind number theirs.
const DIRECT_INPUT_BUTTONS: [PadButton; 10] =
    [West, South, East, North, LeftBumper, RightBumper, LeftTrigger, RightTrigger, Select, Start];
/// Such a pad's d-pad is one axis. From -1 to 1 it goes clockwise from up through eight
/// directions, and at rest it is outside that range.
const HAT_AXIS: usize = 9;

impl Reading {
    pub(crate) fn depths(&self) -> Depths {
        let mut depths = Vec::new();
        depths.extend(self.two_ways(0, [StickLeft, StickRight]));
        depths.extend(self.two_ways(1, [StickUp, StickDown]));
        if self.is_standard {
            depths.extend(self.buttons_from(0, &STANDARD_BUTTONS));
            depths.extend(self.buttons_from(STANDARD_D_PAD, &[Up, Down, Left, Right]));
        } else if self.axes.len() == XBOX_AXES {
            depths.extend(self.buttons_from(0, &XBOX_BUTTONS));
            // A trigger's axis rests at -1, or at 0 until it has first been moved.
            depths.extend([(LeftTrigger, self.axis(2)), (RightTrigger, self.axis(5))]);
            depths.extend(self.two_ways(6, [Left, Right]));
            depths.extend(self.two_ways(7, [Up, Down]));
        } else {
            depths.extend(self.buttons_from(0, &DIRECT_INPUT_BUTTONS));
            depths.extend(self.hat());
        }
        depths.into_iter().map(|(button, depth)| (button, depth.max(0.0) as f32)).collect()
    }

    fn axis(&self, index: usize) -> f64 {
        self.axes.get(index).copied().unwrap_or(0.0)
    }

    fn two_ways(&self, axis: usize, [less, more]: [PadButton; 2]) -> [(PadButton, f64); 2] {
        [(less, -self.axis(axis)), (more, self.axis(axis))]
    }

    fn buttons_from(&self, first: usize, buttons: &[PadButton]) -> Vec<(PadButton, f64)> {
        buttons.iter().copied().zip(self.buttons.iter().copied().skip(first)).collect()
    }

    fn hat(&self) -> [(PadButton, f64); 4] {
        // It reads 0, which is between two directions, until it has first been moved.
        let position = self.axis(HAT_AXIS);
        let eighth = if position == 0.0 { -1 } else { ((position + 1.0) * 3.5).round() as i32 };
        [(Up, [7, 0, 1]), (Right, [1, 2, 3]), (Down, [3, 4, 5]), (Left, [5, 6, 7])]
            .map(|(button, eighths)| (button, if eighths.contains(&eighth) { 1.0 } else { 0.0 }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed(is_standard: bool, button: usize, axes: &[f64]) -> Vec<PadButton> {
        let buttons = (0..17).map(|index| if index == button { 1.0 } else { 0.0 }).collect();
        let depths = Reading { is_standard, buttons, axes: axes.into() }.depths();
        depths.into_iter().filter(|&(_, depth)| depth > 0.5).map(|(button, _)| button).collect()
    }

    #[test]
    fn the_standard_layout_is_used_only_for_a_standard_pad() {
        assert_eq!(pressed(true, 14, &[0.0, 1.0, 0.0, 0.0]), [StickDown, Left]);
        assert_eq!(pressed(false, 14, &[0.0; 4]), []);
    }

    #[test]
    fn a_pad_with_eight_axes_has_its_triggers_and_d_pad_among_them() {
        let axes = [0.0, 0.0, -1.0, 0.0, 0.0, 1.0, -1.0, 0.0];
        assert_eq!(pressed(false, 7, &axes), [Start, RightTrigger, Left]);
    }

    #[test]
    fn a_hat_gives_eight_directions_and_none_at_rest() {
        let with_hat = |position| {
            let mut axes = [0.0; 10];
            axes[HAT_AXIS] = position;
            pressed(false, 1, &axes)
        };
        assert_eq!(with_hat(-1.0), [South, Up]);
        assert_eq!(with_hat(3.0 / 7.0), [South, Down, Left]);
        for rest in [0.0, 9.0 / 7.0, 23.0 / 7.0] {
            assert_eq!(with_hat(rest), [South]);
        }
    }
}
