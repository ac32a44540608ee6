//! Painting and clicking in design units, which scale with the window and land on whole pixels.

use egui::{
    Color32, CursorIcon, Mesh, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use fourfall_app::{Command, Mouse, Rgb, Style, Theme, View};

use crate::fit::Scale;
use crate::{Fit, Layout, Spot};

pub(crate) fn solid(colour: Rgb) -> Color32 {
    let [red, green, blue] = colour.0;
    Color32::from_rgb(red, green, blue)
}

pub(crate) fn faded(colour: Rgb, opacity: f32) -> Color32 {
    solid(colour).gamma_multiply(opacity.clamp(0.0, 1.0))
}

pub(crate) fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::from_min_size(Pos2::new(x, y), vec2(width, height))
}

/// Cell `index` of a grid that fills `area`, in reading order.
pub(crate) fn grid_cell(area: Rect, [columns, rows]: [usize; 2], gap: f32, index: usize) -> Rect {
    let step = (area.size() + Vec2::splat(gap)) / vec2(columns as f32, rows as f32);
    let place = vec2((index % columns) as f32, (index / columns) as f32);
    Rect::from_min_size(area.min + step * place, step - Vec2::splat(gap))
}

pub(crate) struct Canvas<'a> {
    ui: &'a Ui,
    pub(crate) painter: Painter,
    /// egui's points in a unit.
    pub(crate) unit: f32,
    /// A pixel's size in units.
    pub(crate) pixel: f32,
    pub(crate) window: Rect,
    /// The part of the window that is laid out in.
    pub(crate) area: Rect,
    /// Whether to lay out for an upright phone.
    pub(crate) narrow: bool,
    /// Whether to lay out for a phone on its side.
    pub(crate) short: bool,
    pub(crate) by_touch: bool,
    pub(crate) style: Style,
    pub(crate) theme: Theme,
    /// False while drawing what a dialog covers.
    pub(crate) live: bool,
    /// Whether the home screen's well has been drawn.
    pub(crate) has_demo: bool,
    pub(crate) clicked: Option<Command>,
    pub(crate) mouse: Vec<Mouse>,
    pub(crate) layout: Layout,
    controls: u32,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(ui: &'a Ui, view: &View<'_>, fit: Fit) -> Self {
        let (size, style) = (ui.ctx().viewport_rect().size(), view.style);
        let Scale { unit, area, short } = fit.scale(size);
        Self {
            ui,
            painter: ui.painter().clone(),
            unit,
            pixel: 1.0 / (unit * ui.pixels_per_point()),
            window: Rect::from_min_size(Pos2::ZERO, size / unit),
            area,
            narrow: !short && area.width() < 760.0,
            short,
            by_touch: view.by_touch,
            style,
            theme: style.theme,
            live: true,
            has_demo: false,
            clicked: None,
            mouse: Vec::new(),
            layout: Layout::default(),
            controls: 0,
        }
    }

    /// Whether lines of keys are worth their room.
    pub(crate) fn shows_keys(&self) -> bool {
        !self.by_touch && !self.short
    }

    /// The height of something to press: this much, or more for a finger.
    pub(crate) fn target(&self, height: f32) -> f32 {
        if self.by_touch && self.area.height() > 700.0 { height.max(46.0) } else { height }
    }

    /// The nearest whole number of pixels.
    pub(crate) fn snap(&self, length: f32) -> f32 {
        (length / self.pixel).round() * self.pixel
    }

    /// The same, but at least one.
    pub(crate) fn visible(&self, length: f32) -> f32 {
        self.snap(length).max(self.pixel)
    }

    pub(crate) fn point(&self, at: Pos2) -> Pos2 {
        Pos2::new(self.snap(at.x), self.snap(at.y)) * self.unit
    }

    pub(crate) fn points(&self, area: Rect) -> Rect {
        Rect::from_min_max(self.point(area.min), self.point(area.max))
    }

    pub(crate) fn fill(&self, area: Rect, radius: f32, colour: Color32) {
        self.fill_corners(area, [radius; 4], colour);
    }

    /// The radii go clockwise from the top left.
    pub(crate) fn fill_corners(&self, area: Rect, radii: [f32; 4], colour: Color32) {
        let [nw, ne, se, sw] = radii.map(|radius| (radius * self.unit).round() as u8);
        self.painter.rect_filled(self.points(area), egui::CornerRadius { nw, ne, sw, se }, colour);
    }

    pub(crate) fn outline(&self, area: Rect, radius: f32, width: f32, colour: Color32) {
        let stroke = Stroke::new(self.visible(width) * self.unit, colour);
        self.painter.rect_stroke(self.points(area), radius * self.unit, stroke, StrokeKind::Inside);
    }

    /// A convex shape, with its corners clockwise.
    pub(crate) fn polygon(&self, corners: &[Pos2], colour: Color32) {
        let corners = corners.iter().map(|&corner| corner * self.unit).collect();
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }

    pub(crate) fn line(&self, ends: [Pos2; 2], width: f32, colour: Color32) {
        self.painter.line_segment(ends.map(|end| end * self.unit), (width * self.unit, colour));
    }

    pub(crate) fn ring(&self, centre: Pos2, radius: f32, width: f32, colour: Color32) {
        self.painter.circle_stroke(
            centre * self.unit,
            radius * self.unit,
            (width * self.unit, colour),
        );
    }

    pub(crate) fn gradient(&self, area: Rect, top: Color32, bottom: Color32) {
        let (area, mut mesh) = (self.points(area), Mesh::default());
        mesh.colored_vertex(area.left_top(), top);
        mesh.colored_vertex(area.right_top(), top);
        mesh.colored_vertex(area.left_bottom(), bottom);
        mesh.colored_vertex(area.right_bottom(), bottom);
        mesh.indices.extend([0, 1, 2, 1, 3, 2]);
        self.painter.add(mesh);
    }

    /// A soft ellipse of light.
    pub(crate) fn glow(&self, centre: Pos2, radii: Vec2, colour: Color32) {
        const SPOKES: u32 = 40;
        const RINGS: u32 = 8;
        let mut mesh = Mesh::default();
        for (ring, spoke) in
            (0..=RINGS).flat_map(|ring| (0..SPOKES).map(move |spoke| (ring, spoke)))
        {
            let out = ring as f32 / RINGS as f32;
            let way = Vec2::angled(spoke as f32 / SPOKES as f32 * std::f32::consts::TAU);
            let strength = 1.0 - out * out * (3.0 - 2.0 * out);
            mesh.colored_vertex(
                (centre + way * radii * out) * self.unit,
                colour.gamma_multiply(strength),
            );
            if ring < RINGS {
                let (here, next) = (ring * SPOKES + spoke, ring * SPOKES + (spoke + 1) % SPOKES);
                mesh.indices.extend([
                    here,
                    next,
                    here + SPOKES,
                    next,
                    next + SPOKES,
                    here + SPOKES,
                ]);
            }
        }
        self.painter.add(mesh);
    }

    fn sense(&mut self, area: Rect, sense: Sense) -> Option<Response> {
        self.controls += 1;
        self.live.then(|| {
            self.ui.interact(self.points(area), self.ui.scope_id().with(self.controls), sense)
        })
    }

    /// Makes an area a button, for the pointer and for screen readers. Says if it is pointed at.
    pub(crate) fn control(
        &mut self,
        area: Rect,
        label: &str,
        command: Command,
        focused: bool,
    ) -> bool {
        let Some(response) = self.sense(area, Sense::click()) else { return false };
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
        let (label, area) = (label.into(), response.rect);
        self.layout.spots.push(Spot { label, area, command: Some(command), focused });
        if focused && !response.has_focus() {
            response.request_focus();
        }
        if response.clicked() {
            self.clicked = Some(command);
        }
        response.on_hover_cursor(CursorIcon::PointingHand).hovered()
    }

    /// Makes an area a slider, whose share from 0 to 1 gives the command.
    pub(crate) fn slider(&mut self, area: Rect, label: &str, command: fn(f32) -> Command) {
        let Some(response) = self.sense(area.expand(10.0), Sense::click_and_drag()) else { return };
        response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, label));
        let pointer = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos();
        self.clicked = pointer
            .map(|at| command((at.x / self.unit - area.left()) / area.width()))
            .or(self.clicked);
    }

    /// Lets the pointer draw on a well's cells. `command` is told a cell, and whether it is the first.
    pub(crate) fn easel(&mut self, field: Rect, cell: f32, command: fn(i8, i8, bool) -> Command) {
        let Some(response) = self.sense(field, Sense::drag()) else { return };
        let is_first = self.ui.input(|input| input.pointer.primary_pressed());
        let pointer = response.on_hover_cursor(CursorIcon::Crosshair).interact_pointer_pos();
        if let Some(at) = pointer.map(|at| (at / self.unit - field.left_bottom()) / cell) {
            self.clicked = Some(command(at.x.floor() as i8, (-at.y).floor() as i8, is_first));
        }
    }

    /// Gives screen readers the words that are painted in an area.
    pub(crate) fn describe(&mut self, area: Rect, words: &str) {
        if let Some(response) = self.sense(area, Sense::hover()) {
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
            let (label, area) = (words.into(), response.rect);
            self.layout.spots.push(Spot { label, area, command: None, focused: false });
        }
    }

    /// Lets fingers or the mouse play in a well. Mouse buttons count only within `reach`.
    pub(crate) fn steer_by_pointer(&mut self, field: Rect, cell: f32, reach: Rect) {
        use egui::{Event, MouseWheelUnit, PointerButton};
        if !self.live || self.by_touch {
            self.layout.well = self.live.then(|| self.point(field.center()));
            return;
        }
        let (unit, ctx) = (self.unit, self.ui.ctx());
        let mut wheel = ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or(0.0_f32);
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::PointerMoved(at) => {
                    self.mouse.push(Mouse::At((at.x / unit - field.left()) / cell));
                }
                Event::PointerButton { pos, pressed: true, .. } if !reach.contains(pos / unit) => {}
                Event::PointerButton { button: PointerButton::Primary, pressed, .. } => {
                    self.mouse.push(Mouse::Main(pressed));
                }
                Event::PointerButton {
                    button: PointerButton::Secondary, pressed: true, ..
                } => {
                    self.mouse.push(Mouse::Other);
                }
                // A touchpad scrolls by points, and many make one notch.
                Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                    wheel += delta.y / 60.0;
                }
                Event::MouseWheel { delta, .. } => wheel += delta.y,
                _ => {}
            }
            if wheel.abs() >= 1.0 {
                self.mouse.push(Mouse::Wheel(std::mem::take(&mut wheel) > 0.0));
            }
        }
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, wheel));
    }
}
