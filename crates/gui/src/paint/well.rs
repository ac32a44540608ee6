//! A well, with its stack, its piece and their effects.

use egui::{Align2, Color32, Pos2, Rangef, Rect, Vec2, pos2, vec2};
use fourfall_app::{Backdrop, Blocks, Effect, Overlay, Rgb, Scene, Surge};
use fourfall_engine::{Cells, Piece, Rows, Rules, Side};

use super::blocks::{self, cells_of, square};
use super::celebration::{self, WellArea};
use super::cell::{Cell, Face};
use crate::canvas::Canvas;
use crate::colours::{faded, solid};
use crate::geometry::rect;
use crate::text::Text;

/// The frame's distance from the cells, in cells.
const PADDING: f32 = 0.2;
/// A well counts as low if it has less than this share of the least height of its side columns.
const LOW_WELL: f32 = 0.7;
const LEAST_SIDE_HEIGHT: f32 = 520.0;

/// Where a well's cells lie. Each is a whole number of pixels.
#[derive(Clone, Copy)]
pub(crate) struct Well {
    /// The visible cells.
    pub(crate) field: Rect,
    pub(crate) frame: Rect,
    pub(crate) cell: f32,
}

impl Well {
    /// The biggest well that fits an area, together with the rows above it.
    pub(crate) fn fit(c: &Canvas<'_>, rules: &Rules, area: Rect, anchor: Align2) -> Self {
        Self::with_headroom(c, rules, rules.headroom(), area, anchor)
    }

    pub(crate) fn with_headroom(
        c: &Canvas<'_>,
        rules: &Rules,
        headroom: i8,
        area: Rect,
        anchor: Align2,
    ) -> Self {
        let cells = vec2(rules.width().into(), rules.visible_rows().into());
        let all = cells + vec2(2.0 * PADDING, PADDING + PADDING.max(headroom.into()));
        let cell = (((area.size() / all).min_elem() / c.pixel).floor() * c.pixel).max(c.pixel);
        let padding = c.snap_visible(cell * PADDING);
        let corner =
            anchor.align_size_within_rect(all * cell, area).left_bottom() + vec2(padding, -padding);
        let field =
            Align2::LEFT_BOTTOM.anchor_size(pos2(c.snap(corner.x), c.snap(corner.y)), cells * cell);
        Self { field, frame: field.expand(padding), cell }
    }

    /// The height of the columns beside it, about its middle. A low well's are as tall as they need.
    pub(crate) fn side_span(&self, area: Rect) -> Rangef {
        let height = LEAST_SIDE_HEIGHT.min(area.height());
        if self.frame.height() >= LOW_WELL * height {
            return self.frame.y_range();
        }
        Rangef::point(area.center().y).expand(height / 2.0)
    }

    /// The size of a cell in a usual well as tall as those columns, for what is drawn beside it.
    pub(crate) fn side_cell(&self, area: Rect) -> f32 {
        let span = self.side_span(area).span();
        self.cell.clamp(span / 28.0, span / 16.0)
    }

    fn origin(&self) -> Pos2 {
        self.field.left_bottom()
    }

    fn row(&self, y: i8) -> Rect {
        square(self.origin(), self.cell, 0, y).with_max_x(self.field.right())
    }

    pub(crate) fn area(&self) -> WellArea {
        WellArea { field: self.field, frame: self.frame, cell: self.cell }
    }

    pub(crate) fn draw(&self, c: &Canvas<'_>, scene: &Scene<'_>) {
        if scene.hidden {
            return self.background(c, scene);
        }
        let give = vec2(0.0, c.snap(celebration::give(scene) * self.cell));
        Self { field: self.field.translate(give), frame: self.frame.translate(give), ..*self }
            .draw_in_place(c, scene);
    }

    fn draw_in_place(&self, c: &Canvas<'_>, scene: &Scene<'_>) {
        self.area().behind_well(c, scene);
        self.background(c, scene);
        self.area().behind_stack(c, scene);
        for &(effect, age) in &scene.effects {
            if let Effect::Trail(tile, cells, rows) = effect {
                self.trail(c, scene.style.piece(tile), &cells, rows, age);
            }
        }
        self.stack(c, scene);
        for &(effect, age) in &scene.effects {
            match effect {
                Effect::Flash(cells) if scene.clearing.is_none() => {
                    self.flash(c, scene, &cells, age);
                }
                Effect::Sweep(rows) => self.sweep(c, scene, rows, age),
                _ => {}
            }
        }
        self.area().before_stack(c, scene);
        for overlay in &scene.overlays {
            self.overlay(c, scene, overlay);
        }
        self.piece(c, scene);
        self.garbage_meter(c, scene);
        self.surge_meter(c, scene);
        for &(effect, age) in &scene.effects {
            if let Effect::Bump(cost) = effect {
                self.bump(c, scene, cost, age);
            }
        }
    }

    fn background(&self, c: &Canvas<'_>, scene: &Scene<'_>) {
        let (style, theme) = (&scene.style, &scene.style.theme);
        let is_square = matches!(style.blocks, Blocks::Bevelled | Blocks::Tiles | Blocks::Chunky);
        let radius = if is_square { 0.0 } else { self.cell * 0.4 };
        let opacity =
            if matches!(style.backdrop, Backdrop::Drift | Backdrop::Logo) { 0.66 } else { 1.0 };
        c.fill(self.frame, radius, faded(theme.well, opacity));
        let weight = if style.blocks == Blocks::Tiles { 0.03 } else { 0.06 };
        c.outline(self.frame, radius, self.cell * weight, solid(theme.frame));

        let rules = scene.game.rules();
        let column = |x: i8| square(self.origin(), self.cell, x, 0).with_min_y(self.field.top());
        if scene.stripes {
            for x in (1..rules.width()).step_by(2) {
                c.fill(column(x), 0.0, faded(theme.text, 0.05));
            }
        }
        if scene.grid {
            let strength = if style.backdrop == Backdrop::Glow { 0.045 } else { 0.16 };
            let ink = faded(theme.text, strength);
            let hairline = c.snap_visible(self.cell * 0.025);
            for x in (1..rules.width()).map(|x| column(x).left()) {
                c.fill(rect(x, self.field.top(), hairline, self.field.height()), 0.0, ink);
            }
            for y in (1..rules.visible_rows()).map(|y| self.row(y).bottom()) {
                c.fill(rect(self.field.left(), y, self.field.width(), hairline), 0.0, ink);
            }
        }
    }

    /// Incoming garbage, up the left wall. The rows that can rise now are red.
    fn garbage_meter(&self, c: &Canvas<'_>, scene: &Scene<'_>) {
        let (game, theme) = (scene.game, &scene.style.theme);
        let width = c.snap_visible(self.cell * 0.34).max(3.0);
        let scale = game.rules().piece_scale() as u32;
        for row in 0..(scale * game.pending_garbage()).min(game.rules().visible_rows() as u32) {
            let colour =
                if row < scale * game.ripe_garbage() { theme.danger() } else { theme.accent };
            let across = self.field.left() - width - c.pixel..=self.field.left() - c.pixel;
            let place = Rect::from_x_y_ranges(across, self.row(row as i8).y_range());
            c.fill(place.shrink2(vec2(0.0, self.cell * 0.04)), width * 0.3, solid(colour));
        }
    }

    /// Back-to-back, up the right wall: dim dots as it builds, and then a bright row for each row of
    /// the surge.
    fn surge_meter(&self, c: &Canvas<'_>, scene: &Scene<'_>) {
        let theme = &scene.style.theme;
        let (rows, colour, gap) = match scene.surge() {
            Some(Surge::Building(clears)) => (clears, faded(theme.piece(Piece::I), 0.55), 0.33),
            Some(Surge::Ready(rows)) => (rows, solid(theme.piece(Piece::I)), 0.04),
            None => return,
        };
        let width = c.snap_visible(self.cell * 0.34).max(3.0);
        for row in 0..rows.min(scene.game.rules().visible_rows() as u32) {
            let across = self.field.right() + c.pixel..=self.field.right() + width + c.pixel;
            let place = Rect::from_x_y_ranges(across, self.row(row as i8).y_range());
            c.fill(place.shrink2(vec2(0.0, self.cell * gap)), width * 0.5, colour);
        }
    }

    fn stack(&self, c: &Canvas<'_>, scene: &Scene<'_>) {
        let (game, style) = (scene.game, &scene.style);
        let (board, rules) = (game.board(), game.rules());
        let (clearing, passed) = scene.clearing.unwrap_or_default();
        // The rows melt away from the middle, and then those above come down, all within the delay.
        let melted = if style.motion { passed / 0.62 } else { 0.0 };
        let fallen =
            if style.motion { ((passed - 0.55) / 0.45).clamp(0.0, 1.0).powi(2) } else { 0.0 };
        let middle = f32::from(rules.width()) / 2.0;

        let mut cells = Vec::new();
        for (x, y, block) in
            board.blocks().filter(|&(_, y, _)| y < rules.visible_rows() + rules.headroom())
        {
            let opacity = scene.opacity(x, y);
            if opacity == 0.0 {
                continue;
            }
            let joins = |side: Side| {
                block.joins(side) && clearing.contains(side.of(x, y).1) == clearing.contains(y)
            };
            let cleared_below = clearing.iter().filter(|&row| row < y).count() as f32;
            let mut cell = Cell {
                area: square(self.origin(), self.cell, x, y),
                colour: style.block(block.tile()),
                joins: Side::ALL.map(joins),
                fills_corner: board.get(x + 1, y).is_some_and(|right| right.joins(Side::Down)),
                face: block.tile().map_or(Face::Garbage, |tile| Face::Of(tile.piece)),
            };
            if opacity < 1.0 {
                cell.colour = style.theme.well.mix(cell.colour, opacity);
                cell.face = Face::Flat;
            }
            if clearing.contains(y) {
                if (f32::from(x) + 0.5 - middle).abs() < melted * middle {
                    continue;
                }
                cell.colour = cell.colour.mix(style.theme.text, 0.6);
            } else {
                let drop = if game.is_loose(x, y) { scene.glide } else { cleared_below * fallen };
                cell.area = cell.area.translate(vec2(0.0, c.snap(drop * self.cell)));
            }
            cells.push(cell);
        }
        blocks::paint(c, style, &cells);
    }

    fn piece(&self, c: &Canvas<'_>, scene: &Scene<'_>) {
        if !scene.shows_piece {
            return;
        }
        let Some(falling) = scene.game.falling() else { return };
        let (style, tile) = (&scene.style, falling.tile);
        if scene.ghost
            && let Some(ghost) = falling.ghost
        {
            blocks::paint(
                c,
                style,
                &cells_of(&ghost, self.origin(), self.cell, style.ghost(tile), Face::Flat),
            );
        }
        let origin = self.origin() + vec2(0.0, c.snap(scene.glide * self.cell));
        blocks::paint(
            c,
            style,
            &cells_of(&falling.cells, origin, self.cell, scene.piece(tile), Face::Of(tile.piece)),
        );
    }

    fn overlay(&self, c: &Canvas<'_>, scene: &Scene<'_>, overlay: &Overlay) {
        let (style, theme) = (&scene.style, &scene.style.theme);
        let at = |x, y| square(self.origin(), self.cell, x, y);
        match *overlay {
            Overlay::Played(piece, cells) => {
                blocks::paint(
                    c,
                    style,
                    &cells_of(
                        &cells,
                        self.origin(),
                        self.cell,
                        style.colour_of(piece),
                        Face::Of(piece),
                    ),
                );
                self.piece_outline(c, &cells, theme.text);
            }
            Overlay::Target(piece, cells) => {
                for &(x, y) in cells.iter() {
                    c.fill(at(x, y), 0.0, faded(style.colour_of(piece), 0.2));
                }
                self.piece_outline(c, &cells, theme.accent);
            }
            Overlay::Guide(piece, cells, strength) => {
                let colour = style.colour_of(piece);
                for &(x, y) in cells.iter() {
                    c.fill(at(x, y), 0.0, faded(colour, 0.7 * strength * strength));
                }
                self.piece_outline(c, &cells, theme.well.mix(colour, strength));
            }
            Overlay::Flag(x, y) => {
                c.fill(at(x, y).shrink(self.cell * 0.34), self.cell * 0.16, solid(theme.danger()));
            }
            Overlay::Cursor(x, y) => c.outline(at(x, y), self.cell * 0.2, 2.0, solid(theme.accent)),
        }
    }

    fn piece_outline(&self, c: &Canvas<'_>, cells: &Cells, colour: Rgb) {
        // It lies across the cells' edges, so each half is whole pixels.
        let width = 2.0 * c.snap_visible(self.cell * 0.04);
        for &(x, y) in cells.iter() {
            let cell = square(self.origin(), self.cell, x, y).expand(width / 2.0);
            let edges = [
                cell.with_max_y(cell.top() + width),
                cell.with_min_x(cell.right() - width),
                cell.with_min_y(cell.bottom() - width),
                cell.with_max_x(cell.left() + width),
            ];
            for (side, edge) in Side::ALL.into_iter().zip(edges) {
                if !cells.contains(&side.of(x, y)) {
                    c.fill(edge, width / 2.0, solid(colour));
                }
            }
        }
    }

    fn trail(&self, c: &Canvas<'_>, colour: Rgb, cells: &Cells, rows: i8, age: f32) {
        let length = f32::from(rows.min(9)) * self.cell * (1.0 - 0.5 * age);
        for &(x, y) in cells.iter() {
            // Only the top cell of each column leaves a trail.
            if cells.iter().any(|&(other_x, other_y)| other_x == x && other_y > y) {
                continue;
            }
            let top = square(self.origin(), self.cell, x, y);
            let area = Rect::from_x_y_ranges(top.x_range(), top.top() - length..=top.center().y);
            c.gradient(area, Color32::TRANSPARENT, faded(colour, 0.34 * (1.0 - age)));
        }
    }

    fn flash(&self, c: &Canvas<'_>, scene: &Scene<'_>, cells: &Cells, age: f32) {
        let (x, y) = cells[0];
        if let Some(tile) = scene.game.board().get(x, y).and_then(|block| block.tile()) {
            let colour = scene.style.block(Some(tile)).mix(Rgb::WHITE, 0.55 * (1.0 - age));
            blocks::paint(
                c,
                &scene.style,
                &cells_of(cells, self.origin(), self.cell, colour, Face::Of(tile.piece)),
            );
        }
    }

    fn sweep(&self, c: &Canvas<'_>, scene: &Scene<'_>, rows: Rows, age: f32) {
        for y in rows.iter() {
            let band = self.row(y).shrink2(vec2(0.0, self.cell * 0.5 * age));
            c.fill(band, self.cell * 0.15, faded(scene.style.theme.text, 0.6 * (1.0 - age)));
        }
    }

    /// The points that a move against a wall has cost.
    fn bump(&self, c: &Canvas<'_>, scene: &Scene<'_>, cost: u32, age: f32) {
        let Some(falling) = scene.game.falling() else { return };
        let (x, y) = falling.cells[0];
        let rise = if scene.style.motion { age } else { 0.0 };
        let at = square(self.origin(), self.cell, x, y).center()
            + vec2(0.0, scene.glide - 1.0 - rise) * self.cell;
        let at = at.max(Pos2::ZERO + Vec2::splat(self.cell * 0.7));
        let text =
            Text::new(&format!("-{cost}"), self.cell * 1.05, scene.style.theme.accent).bold();
        text.faded(2.0 - 2.0 * age).draw(c, Align2::CENTER_CENTER, at);
    }
}
