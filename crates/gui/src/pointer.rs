//! What the pointer can do on a canvas, and what screen readers are told is there.

use egui::{
    CursorIcon, Event, Id, MouseWheelUnit, PointerButton, Rect, Response, Role, Sense, WidgetInfo,
};
use fourfall_app::{Command, Mouse, StudyView};

use crate::canvas::Canvas;
use crate::layout::Region;

/// A touchpad scrolls by points, and this many count as one notch of a wheel.
const POINTS_PER_NOTCH: f32 = 60.0;

impl Canvas<'_> {
    fn sense(&mut self, area: Rect, sense: Sense) -> Option<Response> {
        // Covered areas are counted too, so that no id changes when a dialog opens.
        self.sensed_areas += 1;
        if !self.takes_input {
            return None;
        }
        let id = self.ui.scope_id().with(self.sensed_areas);
        Some(self.ui.interact(self.points(area), id, sense))
    }

    /// Makes an area a button that never has the keyboard's focus. Returns whether it is hovered.
    pub(crate) fn clickable(&mut self, area: Rect, label: &str, command: &Command) -> bool {
        let focused = false;
        self.focusable(area, label, command, focused)
    }

    /// Makes an area a button, for the pointer and for screen readers. Returns whether it is
    /// hovered.
    pub(crate) fn focusable(
        &mut self,
        area: Rect,
        label: &str,
        command: &Command,
        focused: bool,
    ) -> bool {
        let Some(response) = self.sense(area, Sense::click()) else { return false };
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
        self.layout.regions.push(Region {
            label: label.into(),
            area: response.rect,
            command: Some(command.clone()),
            focused,
        });
        if focused && !response.has_focus() {
            response.request_focus();
        }
        if response.clicked() {
            self.clicked = Some(command.clone());
        }
        response.on_hover_cursor(CursorIcon::PointingHand).hovered()
    }

    /// Makes an area a slider. `command` is told how far along it the pointer is, from 0 to 1.
    pub(crate) fn slider(&mut self, area: Rect, label: &str, command: impl Fn(f32) -> Command) {
        let Some(response) = self.sense(area.expand(10.0), Sense::click_and_drag()) else { return };
        response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, label));
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        if let Some(at) = response.interact_pointer_pos() {
            self.clicked = Some(command((at.x / self.unit - area.left()) / area.width()));
        }
    }

    /// Lets the pointer paint a well's cells.
    pub(crate) fn paintable(&mut self, field: Rect, cell: f32) {
        let Some(response) = self.sense(field, Sense::drag()) else { return };
        let is_first = self.ui.input(|input| input.pointer.primary_pressed());
        if let Some(at) = response.on_hover_cursor(CursorIcon::Crosshair).interact_pointer_pos() {
            let in_cells = (at / self.unit - field.left_bottom()) / cell;
            let stroke =
                if is_first { StudyView::start_stroke } else { StudyView::continue_stroke };
            self.clicked = Some(stroke(in_cells.x.floor() as i8, (-in_cells.y).floor() as i8));
        }
    }

    /// Gives screen readers the words that are painted in an area.
    pub(crate) fn describe(&mut self, area: Rect, words: &str) {
        let Some(response) = self.sense(area, Sense::hover()) else { return };
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
        self.layout.regions.push(Region {
            label: words.into(),
            area: response.rect,
            command: None,
            focused: false,
        });
    }

    /// Lets fingers or the mouse play in a well. Mouse buttons count only within `reach`.
    pub(crate) fn steer_by_pointer(&mut self, field: Rect, cell: f32, reach: Rect) {
        if !self.takes_input {
            return;
        }
        if self.by_touch {
            self.layout.well_centre = Some(self.point(field.center()));
            return;
        }
        let ctx = self.ui.ctx();
        // A part of a notch is carried from frame to frame in egui's memory.
        let mut notches = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(0.0_f32);
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::PointerMoved(at) => {
                    self.mouse.push(Mouse::Moved((at.x / self.unit - field.left()) / cell));
                }
                Event::PointerButton { pos, pressed: true, .. }
                    if !reach.contains(pos / self.unit) => {}
                Event::PointerButton { button: PointerButton::Primary, pressed, .. } => {
                    self.mouse.push(if pressed { Mouse::PrimaryDown } else { Mouse::PrimaryUp });
                }
                Event::PointerButton {
                    button: PointerButton::Secondary, pressed: true, ..
                } => {
                    self.mouse.push(Mouse::SecondaryDown);
                }
                Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                    notches += delta.y / POINTS_PER_NOTCH;
                }
                Event::MouseWheel { delta, .. } => notches += delta.y,
                _ => {}
            }
            if notches.abs() >= 1.0 {
                self.mouse.push(if notches > 0.0 { Mouse::WheelUp } else { Mouse::WheelDown });
                notches = 0.0;
            }
        }
        ctx.data_mut(|data| data.insert_temp(Id::NULL, notches));
    }
}
