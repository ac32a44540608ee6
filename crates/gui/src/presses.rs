//! What the mouse and each finger do to the controls, from coming down to lifting.
//!
//! egui's own clicks will not do. It follows only one finger, and drops a press that slides or
//! lasts.

use egui::{Context, Event, Id, PointerButton, Pos2, Rect, TouchId, TouchPhase};
use fourfall_app::{Command, StudyView, Transport};

use crate::layout::{Layout, PaintedBoard};

/// A press that lifts within this many points of its button still counts.
const SLIP: f32 = 16.0;
/// A stroke of this many points up or down a list turns its page.
const SWIPE: f32 = 48.0;

#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Mouse,
    Finger(TouchId),
}

/// What a press came down on.
#[derive(Clone)]
enum Target {
    /// If another has taken its place by the time the press lifts, neither is pressed.
    Button {
        label: String,
        area: Rect,
    },
    SeekBar,
    Board,
    Nothing,
}

#[derive(Clone)]
struct Press {
    pointer: Pointer,
    target: Target,
    origin: Pos2,
    at: Pos2,
}

/// The presses that are down. They are kept from frame to frame in egui's memory.
#[derive(Clone, Default)]
pub(crate) struct Presses(Vec<Press>);

/// What a frame's presses ask of the app.
#[derive(Default)]
pub(crate) struct Pressed {
    /// Of painting and seeking, in order.
    pub(crate) drags: Vec<Command>,
    /// With its place. There is only one, since it may change what is under the others.
    pub(crate) click: Option<(Command, Pos2)>,
}

impl Presses {
    pub(crate) fn load(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// Whether a press is down on the button that has this area.
    pub(crate) fn is_on(&self, button: Rect) -> bool {
        self.0.iter().any(|press| {
            matches!(press.target, Target::Button { area, .. } if area == button)
                && button.expand(SLIP).contains(press.at)
        })
    }

    /// Takes in this frame's events, against the controls that it has drawn.
    pub(crate) fn follow(mut self, ctx: &Context, layout: &Layout) -> Pressed {
        let mut pressed = Pressed::default();
        for (pointer, phase, at) in pointer_events(ctx) {
            let index = self.0.iter().position(|press| press.pointer == pointer);
            let known = index.map(|index| Press { at, ..self.0.remove(index) });
            match (phase, known) {
                (TouchPhase::Start, _) => {
                    let press = Press { pointer, target: target_at(layout, at), origin: at, at };
                    pressed.drags.extend(press.paint(layout, StudyView::start_stroke));
                    // A stroke is a line from its last cell, so only the newest finger paints.
                    if matches!(press.target, Target::Board) {
                        self.0.retain(|other| !matches!(other.target, Target::Board));
                    }
                    self.0.push(press);
                    // To show the button as pressed.
                    ctx.request_repaint();
                }
                (TouchPhase::Move, Some(press)) => {
                    pressed.drags.extend(press.paint(layout, StudyView::continue_stroke));
                    self.0.push(press);
                }
                (TouchPhase::End, Some(press)) => {
                    pressed.drags.extend(press.paint(layout, StudyView::continue_stroke));
                    pressed.drags.extend(press.seek(layout));
                    ctx.request_repaint();
                    if let Some(command) = press.command_on_lifting(layout) {
                        pressed.click = Some((command, press.origin));
                        // The other fingers were only resting.
                        self.0.clear();
                        break;
                    }
                }
                _ => {}
            }
        }
        pressed.drags.extend(self.0.iter().rev().find_map(|press| press.seek(layout)));
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
        pressed
    }
}

fn pointer_events(ctx: &Context) -> Vec<(Pointer, TouchPhase, Pos2)> {
    let (mut fingers, mut mouse) = (Vec::new(), Vec::new());
    for event in ctx.input(|input| input.events.clone()) {
        match event {
            Event::Touch { id, phase, pos, .. } => fingers.push((Pointer::Finger(id), phase, pos)),
            Event::PointerMoved(at) => mouse.push((Pointer::Mouse, TouchPhase::Move, at)),
            Event::PointerButton { button: PointerButton::Primary, pressed, pos, .. } => {
                let phase = if pressed { TouchPhase::Start } else { TouchPhase::End };
                mouse.push((Pointer::Mouse, phase, pos));
            }
            _ => {}
        }
    }
    // A desktop reports its first finger as the mouse too.
    if fingers.is_empty() { mouse } else { fingers }
}

fn target_at(layout: &Layout, at: Pos2) -> Target {
    if layout.painted_board.is_some_and(|board| board.area.contains(at)) {
        return Target::Board;
    }
    if layout.seek_bar.is_some_and(|bar| bar.reach.contains(at)) {
        return Target::SeekBar;
    }
    match layout.button_at(at) {
        Some(button) => Target::Button { label: button.label.clone(), area: button.area },
        None => Target::Nothing,
    }
}

impl Press {
    fn paint(&self, layout: &Layout, stroke: fn(i8, i8) -> Command) -> Option<Command> {
        let Target::Board = self.target else { return None };
        let PaintedBoard { area, cell } = layout.painted_board?;
        let in_cells = (self.at - area.left_bottom()) / cell;
        Some(stroke(in_cells.x.floor() as i8, (-in_cells.y).floor() as i8))
    }

    fn seek(&self, layout: &Layout) -> Option<Command> {
        let Target::SeekBar = self.target else { return None };
        let track = layout.seek_bar?.track;
        Some(Transport::seek((self.at.x - track.left()) / track.width()))
    }

    fn command_on_lifting(&self, layout: &Layout) -> Option<Command> {
        let down = self.at.y - self.origin.y;
        if let Some(list) = &layout.paged_list
            && list.area.contains(self.origin)
            && down.abs() >= SWIPE
        {
            return if down < 0.0 { list.next.clone() } else { list.previous.clone() };
        }
        let Target::Button { label, area } = &self.target else { return None };
        let button = layout.regions.iter().rfind(|it| it.label == *label && it.area == *area)?;
        button.command.clone().filter(|_| area.expand(SLIP).contains(self.at))
    }
}
