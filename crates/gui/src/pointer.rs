//! What the pointer can do on a canvas, and what screen readers are told is there.

use egui::{
    CursorIcon, Event, Id, MouseWheelUnit, PointerButton, Rect, Response, Role, Sense, WidgetInfo,
};
use fourfall_app::{Command, Mouse, Stepper};

use crate::canvas::{Canvas, NoticePriority};
use crate::layout::{PagedList, PaintedBoard, Region, SeekBar};

/// A touchpad scrolls by points, and this many count as one notch of a wheel.
const POINTS_PER_NOTCH: f32 = 60.0;

impl Canvas<'_> {
    fn sense(&mut self, area: Rect, sense: Sense) -> Option<Response> {
        // Covered areas are counted too, so that no id changes when a dialog opens.
        self.sensed_areas += 1;
        if !self.takes_input {
            return None;
        }
        self.keep_clear(area, NoticePriority::Detail);
        let id = self.ui.scope_id().with(self.sensed_areas);
        Some(self.ui.interact(self.points(area), id, sense))
    }

    /// Makes an area a button that never has the keyboard's focus. Returns whether it is hovered.
    pub(crate) fn clickable(&mut self, area: Rect, label: &str, command: &Command) -> bool {
        let focused = false;
        self.focusable(area, label, command, focused)
    }

    /// Makes an area a button, for the pointer and for screen readers. Returns whether it is
    /// hovered or held down.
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
        if response.clicked() && !response.clicked_by(PointerButton::Primary) {
            self.activated = Some(command.clone());
        }
        self.presses.is_on(response.rect)
            | response.on_hover_cursor(CursorIcon::PointingHand).hovered()
    }

    /// Lets the pointer move through a replay.
    pub(crate) fn seek_bar(&mut self, track: Rect, label: &str) {
        // It reaches up, since there are buttons beneath.
        let reach = track.expand(10.0);
        let reach = reach.with_min_y(reach.top().min(reach.bottom() - self.least_target()));
        let Some(response) = self.sense(reach, Sense::click_and_drag()) else { return };
        response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, label));
        self.layout.seek_bar = Some(SeekBar { track: self.points(track), reach: response.rect });
        response.on_hover_cursor(CursorIcon::PointingHand);
    }

    /// Lets the pointer paint a well's cells.
    pub(crate) fn paintable(&mut self, field: Rect, cell: f32) {
        let Some(response) = self.sense(field, Sense::drag()) else { return };
        self.layout.painted_board =
            Some(PaintedBoard { area: response.rect, cell: cell * self.unit });
        response.on_hover_cursor(CursorIcon::Crosshair);
    }

    /// Lets a swipe up or down these rows turn their page.
    pub(crate) fn swipeable(&mut self, rows: Rect, page: &Stepper) {
        if self.takes_input {
            let (previous, next) = (page.less.clone(), page.more.clone());
            self.layout.paged_list = Some(PagedList { area: self.points(rows), previous, next });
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
        // Pieces come in above the field.
        self.keep_clear(field.with_min_y(field.top() - 2.0 * cell), NoticePriority::Well);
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
