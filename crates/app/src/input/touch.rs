//! Turns fingers on glass into what they mean: buttons held, drags, taps, flicks and swipes.

use fourfall_engine::Action;

use crate::clock::Ms;

/// A finger comes, moves or goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: i32,
    pub phase: TouchPhase,
    /// Right of and below the middle of the well, in the page's pixels.
    pub at: [f32; 2],
    /// The on-screen button that is under it.
    pub button: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Down,
    Move,
    Up,
    /// The system took the finger away.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    /// Of an on-screen button.
    Press(Action),
    Release(Action),
    /// One column or row of a drag.
    Step(Action),
    Tap(Action),
    /// A quick stroke down.
    Flick,
}

/// What the meaning of a touch depends on.
#[derive(Clone, Copy)]
pub(crate) struct TouchContext {
    pub(crate) now: Ms,
    /// The pixels of drag for one column or row. It is `None` while the player uses buttons.
    pub(crate) drag_step: Option<f32>,
    pub(crate) pieces_locked: u32,
    pub(crate) has_half_turn: bool,
}

const LONGEST_TAP: Ms = 300;
/// Two fingers that land within this time make one tap.
const TOGETHER: Ms = 60;
/// A flick's speed is measured over this much of its end.
const FLICK_END: Ms = 80;
/// In pixels a millisecond. A careful drag is a third of this, and a lazy flick twice it.
const FLICK_SPEED: f32 = 0.7;
/// A swipe up is this many steps long.
const SWIPE_STEPS: f32 = 1.6;

#[derive(Debug)]
enum Finger {
    OnButton(Action),
    Stroke(Stroke),
}

/// The fingers that are down, by their numbers.
#[derive(Debug, Default)]
pub(crate) struct Fingers(Vec<(i32, Finger)>);

impl Fingers {
    pub(crate) fn read(&mut self, touch: Touch, context: TouchContext) -> Vec<Gesture> {
        let index = self.0.iter().position(|&(finger, _)| finger == touch.finger);
        let known = index.map(|index| self.0.remove(index).1);
        match (touch.phase, known) {
            (TouchPhase::Down, None) => self.land(touch, context),
            (TouchPhase::Move, Some(Finger::OnButton(held))) => self.slide(touch, held),
            (_, Some(Finger::OnButton(held))) => vec![Gesture::Release(held)],
            (TouchPhase::Move, Some(Finger::Stroke(mut stroke))) => {
                let gestures = stroke.drag(touch.at, context);
                self.0.push((touch.finger, Finger::Stroke(stroke)));
                gestures
            }
            (TouchPhase::Up, Some(Finger::Stroke(stroke))) => stroke.lift(touch.at, context),
            _ => Vec::new(),
        }
    }

    fn land(&mut self, touch: Touch, context: TouchContext) -> Vec<Gesture> {
        if context.drag_step.is_none() {
            let Some(button) = touch.button else { return Vec::new() };
            self.0.push((touch.finger, Finger::OnButton(button)));
            return vec![Gesture::Press(button)];
        }
        let mut stroke = Stroke::new(touch.at, context);
        if let Some((_, Finger::Stroke(first))) = self.0.last_mut()
            && context.has_half_turn
            && first.tap.is_some()
            && context.now <= first.since + TOGETHER
        {
            first.tap = Some(Action::HalfTurn);
            stroke.tap = None;
        }
        self.0.push((touch.finger, Finger::Stroke(stroke)));
        Vec::new()
    }

    /// A thumb can roll between left, right and soft drop, but not onto a hard drop, turn or hold.
    fn slide(&mut self, touch: Touch, held: Action) -> Vec<Gesture> {
        let can_roll = |action| matches!(action, Action::Left | Action::Right | Action::SoftDrop);
        let next = match touch.button {
            Some(under) if can_roll(under) && can_roll(held) => under,
            _ => held,
        };
        self.0.push((touch.finger, Finger::OnButton(next)));
        if next == held { Vec::new() } else { vec![Gesture::Release(held), Gesture::Press(next)] }
    }
}

/// A finger that is making a gesture.
#[derive(Debug)]
struct Stroke {
    since: Ms,
    /// Where the last step was taken.
    anchor: [f32; 2],
    /// The latest points, the oldest first.
    trail: Vec<(Ms, [f32; 2])>,
    /// The turn that it makes if it lifts without a step.
    tap: Option<Action>,
    /// How many pieces had locked when it landed. It can drop or hold only the piece then in play,
    /// so this becomes `None` once that piece is gone.
    piece: Option<u32>,
}

impl Stroke {
    fn new(at: [f32; 2], context: TouchContext) -> Self {
        let turn = if at[0] < 0.0 { Action::CounterClockwise } else { Action::Clockwise };
        Self {
            since: context.now,
            anchor: at,
            trail: vec![(context.now, at)],
            tap: Some(turn),
            piece: Some(context.pieces_locked),
        }
    }

    /// A step along one axis resets the drift along the other, so a slanting flick shifts nothing.
    fn drag(&mut self, at: [f32; 2], context: TouchContext) -> Vec<Gesture> {
        let Some(step) = context.drag_step else { return Vec::new() };
        let stale = self.trail.iter().filter(|&&(ms, _)| ms + FLICK_END < context.now).count();
        self.trail.drain(..stale.saturating_sub(1));
        // A finger at rest sends nothing, so after a long silence it was still in its old place.
        if let Some((last_seen, _)) = self.trail.last_mut() {
            *last_seen = context.now.saturating_sub(FLICK_END).max(*last_seen);
        }
        self.trail.push((context.now, at));
        if self.piece != Some(context.pieces_locked) {
            self.piece = None;
        }

        let [dx, dy] = [at[0] - self.anchor[0], at[1] - self.anchor[1]];
        let (columns, rows) = ((dx / step).trunc(), (dy / step).trunc());
        let mut gestures = Vec::new();
        if columns != 0.0 && dx.abs() >= dy.abs() {
            self.anchor = [self.anchor[0] + columns * step, at[1]];
            let side = if dx < 0.0 { Action::Left } else { Action::Right };
            gestures = vec![Gesture::Step(side); columns.abs() as usize];
        } else if rows > 0.0 {
            self.anchor = [at[0], self.anchor[1] + rows * step];
            if self.piece.is_some() {
                gestures = vec![Gesture::Step(Action::SoftDrop); rows as usize];
            }
        } else if -dy >= SWIPE_STEPS * step {
            self.anchor = at;
            if self.piece.take().is_some() {
                gestures = vec![Gesture::Tap(Action::Hold)];
            }
        } else {
            return gestures;
        }
        self.tap = None;
        gestures
    }

    fn lift(mut self, at: [f32; 2], context: TouchContext) -> Vec<Gesture> {
        let mut gestures = self.drag(at, context);
        let is_flick_from = |&(since, from): &(Ms, [f32; 2])| {
            let [dx, dy] = [at[0] - from[0], at[1] - from[1]];
            dy > FLICK_SPEED * context.now.saturating_sub(since) as f32
                && dy > dx.abs()
                && context.drag_step.is_some_and(|step| dy >= step)
        };
        // The oldest point may be from before a rest, which is no part of the flick.
        let is_flick = self.trail.iter().take(2).any(is_flick_from);
        if let Some(turn) = self.tap
            && context.now <= self.since + LONGEST_TAP
        {
            gestures.push(Gesture::Tap(turn));
        } else if is_flick && self.piece.is_some() {
            gestures.push(Gesture::Flick);
        }
        gestures
    }
}
