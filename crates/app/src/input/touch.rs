//! Turns fingers on glass into what they mean: buttons held, drags, taps, flicks and swipes.

use fourfall_engine::Action;

use crate::Ms;

/// A finger comes, moves or goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: i32,
    pub phase: Phase,
    /// Right of and below the middle of the well, in the page's pixels.
    pub at: [f32; 2],
    /// The button of the [`TouchPad`] that is under it.
    pub button: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The system took the finger away.
    Cancel,
}

/// The buttons under the thumbs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TouchPad {
    /// Those that the mode has, each with whether it is held.
    pub buttons: Vec<(Action, bool)>,
    /// Whether the right thumb moves and the left one turns.
    pub mirrored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Press(Action),
    Release(Action),
    /// One column or row of a drag.
    Step(Action),
    Tap(Action),
    Flick,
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
struct Stroke {
    since: Ms,
    /// Where the last step was taken.
    anchor: [f32; 2],
    /// The latest points, the oldest first.
    trail: Vec<(Ms, [f32; 2])>,
    /// What it does if it lifts without a step.
    tap: Option<Action>,
    /// The pieces locked when it landed. Only that piece is dropped or held by it.
    locks: Option<u32>,
}

#[derive(Debug)]
enum Finger {
    Button(Action),
    Stroke(Stroke),
}

#[derive(Debug, Default)]
pub(crate) struct Fingers(Vec<(i32, Finger)>);

/// What a touch is read against.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub(crate) now: Ms,
    /// The pixels of drag for one column or row, if gestures are on.
    pub(crate) step: Option<f32>,
    pub(crate) locks: u32,
    pub(crate) has_half_turn: bool,
}

impl Fingers {
    pub(crate) fn read(&mut self, touch: Touch, reading: Reading) -> Vec<Deed> {
        let index = self.0.iter().position(|&(finger, _)| finger == touch.finger);
        let known = index.map(|index| self.0.remove(index).1);
        let (finger, deeds) = match (touch.phase, known) {
            (Phase::Down, None) => self.land(touch, reading),
            (Phase::Move, Some(Finger::Button(held))) => slide(held, touch.button),
            (_, Some(Finger::Button(held))) => (None, vec![Deed::Release(held)]),
            (Phase::Move, Some(Finger::Stroke(mut stroke))) => {
                let deeds = stroke.drag(touch.at, reading);
                (Some(Finger::Stroke(stroke)), deeds)
            }
            (Phase::Up, Some(Finger::Stroke(stroke))) => (None, stroke.lift(touch.at, reading)),
            _ => (None, Vec::new()),
        };
        self.0.extend(finger.map(|finger| (touch.finger, finger)));
        deeds
    }

    fn land(&mut self, touch: Touch, reading: Reading) -> (Option<Finger>, Vec<Deed>) {
        if reading.step.is_none() {
            return (
                touch.button.map(Finger::Button),
                Vec::from_iter(touch.button.map(Deed::Press)),
            );
        }
        let mut tap =
            Some(if touch.at[0] < 0.0 { Action::CounterClockwise } else { Action::Clockwise });
        if let Some((_, Finger::Stroke(first))) = self.0.last_mut()
            && reading.has_half_turn
            && first.tap.is_some()
            && reading.now <= first.since + TOGETHER
        {
            (first.tap, tap) = (Some(Action::HalfTurn), None);
        }
        let (since, anchor) = (reading.now, touch.at);
        let stroke =
            Stroke { since, anchor, trail: vec![(since, anchor)], tap, locks: Some(reading.locks) };
        (Some(Finger::Stroke(stroke)), Vec::new())
    }
}

/// A thumb rolls between the buttons that move the piece, but never onto one that cannot be undone.
fn slide(held: Action, under: Option<Action>) -> (Option<Finger>, Vec<Deed>) {
    let moves = |action| matches!(action, Action::Left | Action::Right | Action::SoftDrop);
    match under.filter(|&under| under != held && moves(under) && moves(held)) {
        Some(next) => (Some(Finger::Button(next)), vec![Deed::Release(held), Deed::Press(next)]),
        None => (Some(Finger::Button(held)), Vec::new()),
    }
}

impl Stroke {
    /// A step one way forgets the drift the other way, so a slanting flick shifts nothing.
    fn drag(&mut self, at: [f32; 2], reading: Reading) -> Vec<Deed> {
        let Some(step) = reading.step else { return Vec::new() };
        let stale = self.trail.iter().filter(|&&(ms, _)| ms + FLICK_END < reading.now).count();
        self.trail.drain(..stale.saturating_sub(1));
        self.trail.push((reading.now, at));
        self.locks.take_if(|&mut locks| locks != reading.locks);

        let [dx, dy] = [at[0] - self.anchor[0], at[1] - self.anchor[1]];
        let (across, down) = ((dx / step).trunc(), (dy / step).trunc());
        let deeds = if across != 0.0 && dx.abs() >= dy.abs() {
            self.anchor = [self.anchor[0] + across * step, at[1]];
            let side = if dx < 0.0 { Action::Left } else { Action::Right };
            vec![Deed::Step(side); across.abs() as usize]
        } else if down > 0.0 {
            self.anchor = [at[0], self.anchor[1] + down * step];
            vec![Deed::Step(Action::SoftDrop); self.locks.map_or(0, |_| down as usize)]
        } else if -dy >= SWIPE_STEPS * step {
            self.anchor = at;
            Vec::from_iter(self.locks.take().map(|_| Deed::Tap(Action::Hold)))
        } else {
            return Vec::new();
        };
        self.tap = None;
        deeds
    }

    fn lift(mut self, at: [f32; 2], reading: Reading) -> Vec<Deed> {
        let mut deeds = self.drag(at, reading);
        let (since, from) = self.trail[0];
        let [dx, dy] = [at[0] - from[0], at[1] - from[1]];
        let is_flick = dy > FLICK_SPEED * reading.now.saturating_sub(since) as f32
            && dy > dx.abs()
            && reading.step.is_some_and(|step| dy >= step);
        deeds.extend(match self.tap {
            Some(turn) if reading.now <= self.since + LONGEST_TAP => Some(Deed::Tap(turn)),
            _ => self.locks.filter(|_| is_flick).map(|_| Deed::Flick),
        });
        deeds
    }
}
