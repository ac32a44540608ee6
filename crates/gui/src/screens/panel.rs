//! The columns beside the well: hold, the queue, figures and the name of a clear.

use egui::{Align, Align2, Rect, vec2};
use fourfall_app::{Blocks, Callout, CalloutNote, Hold, PlayView, Readout};
use fourfall_engine::{Piece, Tile};
use fourfall_words::tr;

use crate::canvas::Canvas;
use crate::colours::faded;
use crate::geometry::{cut_bottom, cut_right, cut_top, grid_cell};
use crate::paint::blocks;
use crate::text::Text;
use crate::widgets;

/// How large the first readout of a stack is set.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FirstReadout {
    Larger,
    Same,
}

/// What is left of a column. Each part takes its room from the top or the bottom.
pub(super) struct Column {
    area: Rect,
    /// The top corner that is nearer the well.
    anchor: Align2,
    cell: f32,
    scale: f32,
}

impl Column {
    pub(super) fn new(area: Rect, anchor: Align2, cell: f32) -> Self {
        let scale = (area.width() / 130.0).min(area.height() / 600.0).clamp(0.6, 1.0);
        Self { area, anchor, cell, scale }
    }

    /// A place for one readout, in the bar above a narrow screen's well.
    pub(super) fn in_bar(area: Rect) -> Self {
        Self { area, anchor: Align2::LEFT_TOP, cell: 0.0, scale: 0.8 }
    }

    /// For a column at the left of the well.
    pub(super) fn widened_to(&self, left: f32) -> Self {
        Self { area: self.area.with_min_x(left.min(self.area.left())), ..*self }
    }

    fn caption_size(&self) -> f32 {
        11.5 * self.scale.max(0.88)
    }

    fn caption(&self, c: &Canvas<'_>, words: &str) -> Text {
        Text::caption(words, self.caption_size(), c.theme.dim).or_elided()
    }

    fn slot_height(&self) -> f32 {
        (self.area.width() * 0.52).min(self.cell * 2.3)
    }

    /// A card with a caption, and a place in it for each tile.
    fn tray(
        &mut self,
        c: &Canvas<'_>,
        view: &PlayView<'_>,
        name: &str,
        tiles: &[Option<Tile>],
        height: f32,
        opacity: f32,
    ) {
        let caption = cut_top(&mut self.area, 18.0 * self.scale, 8.0 * self.scale);
        // A tray explains itself better than half of its name would.
        if self.caption(c, name).fits(c, caption.width()) {
            self.caption(c, name).inside(c, Align2::LEFT_CENTER, caption);
        }
        let tray = cut_top(&mut self.area, height, 14.0 * self.scale);
        if c.style.blocks != Blocks::Tiles {
            c.fill(tray, widgets::RADIUS * self.scale, faded(c.theme.card, 0.85));
        }
        let inner = tray.shrink2(vec2(tray.width() * 0.08, 6.0 * self.scale));
        let rules = view.scene.game.rules();
        if view.scene.hidden {
            return;
        }
        for (index, tile) in tiles.iter().enumerate() {
            let Some(tile) = *tile else { continue };
            let largest = (self.cell * if index == 0 { 0.8 } else { 0.7 }).min(inner.width() / 4.0);
            let colour = c.theme.card.mix(c.style.piece(tile), opacity);
            let slot =
                grid_cell(inner, [1, tiles.len()], 0.0, index).shrink2(vec2(0.0, 5.0 * self.scale));
            blocks::centred(c, &c.style, rules, tile.piece, colour, slot, largest);
        }
    }

    pub(super) fn hold(&mut self, c: &Canvas<'_>, view: &PlayView<'_>) {
        if let Some(Hold { tile, is_spent }) = view.hold {
            let height = self.slot_height() + 16.0 * self.scale;
            self.tray(c, view, tr!(draw_hold), &[tile], height, if is_spent { 0.4 } else { 1.0 });
        }
    }

    /// Leaves room beneath for this many readouts.
    pub(super) fn queue(&mut self, c: &Canvas<'_>, view: &PlayView<'_>, readouts: usize) {
        let tiles: Vec<_> = view.scene.game.previews().iter().copied().map(Some).collect();
        if !tiles.is_empty() {
            let room = self.area.height() - (64.0 + 80.0 * readouts as f32) * self.scale;
            let height = (self.slot_height() * tiles.len() as f32 + 16.0 * self.scale).min(room);
            self.tray(c, view, tr!(draw_next), &tiles, height, 1.0);
        }
    }

    /// How many of each piece have come.
    pub(super) fn counts(&mut self, c: &Canvas<'_>, view: &PlayView<'_>) {
        if !view.counts.is_empty() {
            let caption = cut_top(&mut self.area, 18.0 * self.scale, 8.0 * self.scale);
            self.caption(c, tr!(gui_piece_counts)).inside(c, self.anchor, caption);
        }
        // The figures at the foot keep their room.
        let room = self.area.height() - (8.0 + 76.0 * view.left.len() as f32) * self.scale;
        let height = (room / view.counts.len() as f32 - 4.0 * self.scale).min(44.0 * self.scale);
        for &(piece, count) in &view.counts {
            let mut row = cut_top(&mut self.area, height, 4.0 * self.scale);
            let width = row.width() * 0.42;
            let number =
                Text::new(&format!("{count:03}"), 22.0 * self.scale, c.theme.accent).bold();
            number.inside(c, Align2::RIGHT_CENTER, cut_right(&mut row, width, 4.0));
            let rules = view.scene.game.rules();
            blocks::centred(
                c,
                &c.style,
                rules,
                piece,
                c.style.colour_of(piece),
                row,
                row.width() / 4.4,
            );
        }
    }

    fn height_of(&self, readout: &Readout, size: f32) -> f32 {
        (20.0 + size * 1.2 + if readout.note.is_some() { 20.0 } else { 0.0 }) * self.scale
    }

    fn readout(&self, c: &mut Canvas<'_>, mut area: Rect, readout: &Readout, size: f32) {
        c.describe(area, &tr!(gui_figure, label = readout.label, value = &readout.value));
        widgets::caption_of(c, readout, self.caption_size(), area.width()).inside(
            c,
            self.anchor,
            cut_top(&mut area, 18.0 * self.scale, 0.0),
        );
        let line = cut_top(&mut area, size * 1.2 * self.scale, 0.0);
        let anchor = Align2([self.anchor.x(), Align::Center]);
        let value = Text::new(&readout.value, size * self.scale, c.theme.text)
            .bold()
            .inside(c, anchor, line);
        if let Some(full) = readout.bar {
            let beside = match self.anchor.x() {
                Align::Max => line.with_max_x(value.left() - 12.0 * self.scale),
                _ => line.with_min_x(value.right() + 12.0 * self.scale),
            };
            let size = vec2(beside.width().min(88.0), 5.0);
            if size.x > 16.0 {
                widgets::bar(
                    c,
                    anchor.align_size_within_rect(size, beside).translate(vec2(0.0, 5.0)),
                    full,
                );
            }
        }
        if let Some(note) = &readout.note {
            let note = Text::new(note, 14.0 * self.scale.max(0.85), c.theme.dim);
            note.or_broken(self.anchor.x()).inside(c, self.anchor, area);
        }
    }

    pub(super) fn readouts_down(&mut self, c: &mut Canvas<'_>, readouts: &[&Readout]) {
        for readout in readouts {
            let height = self.height_of(readout, 28.0);
            let area = cut_top(&mut self.area, height, 18.0 * self.scale);
            self.readout(c, area, readout, 28.0);
        }
    }

    /// Stacks them up from the bottom.
    pub(super) fn readouts_up(
        &mut self,
        c: &mut Canvas<'_>,
        readouts: &[&Readout],
        first: FirstReadout,
    ) {
        self.area.max.y -= 8.0 * self.scale;
        for (index, readout) in readouts.iter().enumerate().rev() {
            let size = if index == 0 && first == FirstReadout::Larger { 36.0 } else { 30.0 };
            let height = self.height_of(readout, size);
            let area = cut_bottom(&mut self.area, height, 20.0 * self.scale);
            self.readout(c, area, readout, size);
        }
    }

    pub(super) fn callout(&self, c: &Canvas<'_>, callout: &Callout) {
        // It slides in during the first fourteenth of its life, and fades during the last quarter.
        let arriving =
            if c.style.motion { (1.0 - callout.age * 14.0).max(0.0).powi(2) } else { 0.0 };
        let opacity = if c.style.motion { (1.0 - callout.age) * 4.0 } else { 1.0 };
        let spin = c.theme.piece(Piece::T).mix(c.theme.text, 0.45);
        let kicker = callout
            .kicker
            .as_ref()
            .map(|words| Text::caption(words, 16.0 * self.scale, spin).bold());
        let size = 28.0 + 10.0 * f32::from(callout.power.clamp(1, 7) - 1);
        let name = Text::new(&callout.name, size * self.scale, c.theme.text).bold();
        let note = |note: &CalloutNote| {
            let set =
                |words| Text::new(words, 15.0 * self.scale.max(0.8), c.theme.accent).semibold();
            let whole = set(&note.text);
            if whole.fits(c, self.area.width()) { whole } else { set(&note.short_text) }
        };
        let mut area = self
            .area
            .translate(vec2(-14.0 * arriving * self.scale, (self.area.height() * 0.2).min(60.0)));
        for line in kicker.into_iter().chain([name]).chain(callout.notes.iter().map(note)) {
            let line = line.or_broken(self.anchor.x());
            area.min.y = line.faded(opacity).inside(c, self.anchor, area).bottom();
        }
        if let Some(points) = &callout.points {
            let below = if c.style.motion { 30.0 * (1.0 - callout.age).powi(3) } else { 0.0 };
            let text = Text::new(points, (14.0 + size * 0.25) * self.scale, c.theme.accent).bold();
            text.faded(opacity).inside(
                c,
                self.anchor,
                area.translate(vec2(0.0, below * self.scale)),
            );
        }
    }
}
