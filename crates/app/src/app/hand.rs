//! Whether the player's hand is still playing, so that what appears under it can ignore it.

use crate::clock::Ms;

/// A hand has come to rest once it has pressed nothing for this long.
const TIME_TO_REST: Ms = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum HandState {
    /// It has left the play keys, and works a menu.
    #[default]
    Away,
    Playing,
    /// Play has stopped by itself, and the player may not have seen that yet. Play keys and taps
    /// are ignored until this time. After that the hand is resting.
    Moving {
        until: Ms,
    },
    /// It still lies on the play keys. They move the focus, but cannot discard anything.
    Resting,
}

impl HandState {
    /// It is called after every change, with whether the play keys now move a piece.
    pub(super) fn follow_play(&mut self, is_steering: bool, now: Ms) {
        if is_steering {
            *self = Self::Playing;
        } else if *self == Self::Playing {
            *self = Self::Moving { until: now + TIME_TO_REST };
        }
    }

    /// Whether a play key or a tap at this time is to be ignored. If so, the wait starts again.
    pub(super) fn is_still_moving(&mut self, now: Ms) -> bool {
        let is_moving = matches!(*self, Self::Moving { until } if now < until);
        if is_moving {
            *self = Self::Moving { until: now + TIME_TO_REST };
        }
        is_moving
    }

    /// For a click, or a key that is no play key. If it stops the game it may have been a slip, so
    /// only a second one shows that the hand has left.
    pub(super) fn act_on_purpose(&mut self) {
        *self = if *self == Self::Playing { Self::Resting } else { Self::Away };
    }
}
