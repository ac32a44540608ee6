//! Puts the frames of a storyboard together, from layers that change more and more often.

use crate::blocks::{self, Block};
use crate::canvas::{Area, Canvas};
use crate::effects::Effects;
use crate::layout::{HEADER, Layout, MARGIN};
use crate::storyboard::Storyboard;
use crate::text::{Align, Fonts, Text};
use crate::{backdrop, panels, well};

const LOGO_SIZE: f32 = 20.0;
const LOGO_WIDTH: f32 = 98.0;

pub(crate) struct Painter {
    storyboard: Storyboard,
    layout: Layout,
    fonts: Fonts,
    /// What never changes.
    stage: Canvas,
    /// The stage with the blocks that rest: the stacks, holds and queues.
    set: Canvas,
    resting: Vec<Vec<Block>>,
    frame: Canvas,
}

impl Painter {
    /// `scale` is the pixels to a unit.
    pub(crate) fn new(storyboard: Storyboard, scale: f32) -> Self {
        let (layout, fonts) =
            (Layout::new(&storyboard.wells), Fonts::new(&storyboard.fallback_fonts));
        let stage = stage(&storyboard, &layout, &fonts, scale);
        let (set, frame) = (stage.clone(), stage.clone());
        Self { storyboard, layout, fonts, stage, set, resting: Vec::new(), frame }
    }

    pub(crate) fn storyboard(&self) -> &Storyboard {
        &self.storyboard
    }

    pub(crate) fn frame_count(&self) -> usize {
        self.storyboard.wells[0].frames.len()
    }

    pub(crate) fn paint(&mut self, index: usize) -> &Canvas {
        self.update_set(index);
        let Self { storyboard: Storyboard { look, wells, .. }, layout, fonts, frame: c, .. } = self;
        c.pixmap.data_mut().copy_from_slice(self.set.pixmap.data());
        let ms = index as i32 * Storyboard::FRAME_MS as i32;
        for (well, place) in wells.iter().zip(&layout.places) {
            let (frame, grid) = (&well.frames[index], &place.grid);
            well::warnings(c, look, well, frame, grid);
            for cells in [&frame.ghost, &frame.piece] {
                blocks::paint(c, fonts, look, &well::placed(cells, well, frame, grid));
            }
        }
        for (side, (well, place)) in wells.iter().zip(&layout.places).enumerate() {
            let opponent = layout.places.get(1 - side).map(|place| &place.grid);
            Effects { fonts, look, grid: &place.grid, opponent }.paint(c, well, ms);
        }
        for (well, place) in wells.iter().zip(&layout.places) {
            let frame = &well.frames[index];
            panels::figures(c, fonts, look, frame, place);
            if let Some(callout) = &frame.callout {
                panels::callout(c, fonts, look, callout, place);
            }
            if let Some(banner) = &frame.banner {
                panels::banner(c, fonts, look, banner, place);
            }
        }
        c
    }

    fn update_set(&mut self, index: usize) {
        let look = &self.storyboard.look;
        let mut resting = Vec::new();
        for (well, place) in self.storyboard.wells.iter().zip(&self.layout.places) {
            resting.push(well::stack(look, well, &well.frames[index], &place.grid));
            resting.extend(panels::waiting_pieces(&well.frames[index], place));
        }
        if resting != self.resting {
            self.set.pixmap.data_mut().copy_from_slice(self.stage.pixmap.data());
            for group in &resting {
                blocks::paint(&mut self.set, &self.fonts, look, group);
            }
            self.resting = resting;
        }
    }
}

fn stage(storyboard: &Storyboard, layout: &Layout, fonts: &Fonts, scale: f32) -> Canvas {
    let mut canvas = Canvas::new(layout.size, scale);
    let (all, look) = (canvas.area(), &storyboard.look);
    let c = &mut canvas;
    backdrop::paint(c, look, all.centre());
    let logo = Area::new(all.right() - MARGIN - LOGO_WIDTH, MARGIN, LOGO_SIZE, LOGO_SIZE);
    backdrop::logo(c, fonts, look, logo);
    let title = Text::bold(&storyboard.title, 18.0, look.colours.text).fit(logo.x - 2.0 * MARGIN);
    fonts.draw(c, &title, Align::Left, [MARGIN, HEADER - 19.0]);
    for (well, place) in storyboard.wells.iter().zip(&layout.places) {
        well::empty(c, look, well, &place.grid);
        panels::trays(c, fonts, storyboard, well, place);
        if storyboard.wells.len() > 1 {
            let frame = place.grid.frame();
            let name = Text::bold(&well.name, 19.0, look.colours.text).fit(frame.width.max(180.0));
            fonts.draw(c, &name, Align::Centre, [frame.centre()[0], place.left.bottom() + 27.0]);
        }
    }
    canvas
}
