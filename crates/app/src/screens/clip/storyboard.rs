//! What the views show, as the plain data that a picture is painted from.

use std::borrow::Cow;

use fourfall_clip::{
    Banner, BlockShape, Callout, Cell, Clearing, Colours, Figure, Format, Frame, Look, Storyboard,
    Well,
};
use fourfall_engine::{Cells, Piece, Side, Tile};
use fourfall_fonts::CjkFont;
use fourfall_words::{current_language, tr};

use crate::style::{Backdrop, Blocks, Rgb};
use crate::view::{PlayView, Readout, Scene, ScreenView, Tone};

/// It has the scene's look, and no wells yet.
pub(super) fn new(format: Format, title: String, scene: &Scene<'_>) -> Storyboard {
    let (style, theme) = (&scene.style, &scene.style.theme);
    let shown = |piece: Piece| style.colour_of(piece).0;
    let colours = Colours {
        ground: theme.ground.0,
        glow: theme.glow.0,
        well: theme.well.0,
        frame: theme.frame.0,
        text: theme.text.0,
        dim: theme.dim.0,
        accent: theme.accent.0,
        // A light theme's accent is dark.
        light: if theme.well.is_light() { theme.warning().0 } else { theme.accent.0 },
        danger: theme.danger().0,
        spin: shown(Piece::T),
        confetti: [Piece::I, Piece::O, Piece::T, Piece::S, Piece::Z, Piece::J, Piece::L].map(shown),
        logo: theme.logo().map(|row| row.map(|colour| colour.0)),
    };
    let blocks = match style.blocks {
        Blocks::Joined | Blocks::Smooth => BlockShape::Joined,
        Blocks::Stones | Blocks::Neon => BlockShape::Stones,
        Blocks::Bevelled | Blocks::Gems => BlockShape::Bevelled,
        Blocks::Soft | Blocks::Glass | Blocks::Beads => BlockShape::Rounded,
        Blocks::Tiles | Blocks::Chunky => BlockShape::Square,
    };
    let has_glow = style.backdrop != Backdrop::Plain;
    Storyboard {
        format,
        title,
        look: Look { colours, blocks, has_glow, has_grid: scene.grid, has_marks: style.marks },
        hold_label: tr!(draw_hold).into(),
        next_label: tr!(draw_next).into(),
        fallback_fonts: fallback_fonts(),
        wells: Vec::new(),
    }
}

/// A browser has fetched those that the picture needs, since the screen shows the same words.
fn fallback_fonts() -> Vec<Cow<'static, [u8]>> {
    let fonts = CjkFont::in_order_for(current_language().code());
    fonts.filter_map(CjkFont::bytes).map(Cow::Borrowed).collect()
}

/// The view's wells, in order.
pub(super) fn plays<'a>(view: &'a ScreenView<'a>) -> Vec<&'a PlayView<'a>> {
    match view {
        ScreenView::Duel(duel) => duel.sides.iter().map(|side| &side.play).collect(),
        ScreenView::Play(play) => vec![play],
        _ => unreachable!("footage shows one well or two"),
    }
}

/// Adds a frame to each of the wells.
pub(super) fn add_frames(wells: &mut [Well], view: &ScreenView<'_>) {
    for (index, (well, play)) in wells.iter_mut().zip(plays(view)).enumerate() {
        let mut frame = frame_of_play(well, play);
        if let ScreenView::Duel(duel) = view {
            let side = &duel.sides[index];
            well.name.clone_from(&side.name);
            frame.left = figures(&side.figures);
            frame.banner = side.banner.as_ref().map(|banner| Banner {
                text: banner.text.clone(),
                is_good: banner.tone == Tone::Good,
            });
        } else {
            frame.left = figures(&play.left);
            frame.right = play.lead_and_right().into_iter().map(figure).collect();
        }
        well.frames.push(frame);
    }
}

pub(super) fn empty_well(scene: &Scene<'_>) -> Well {
    let rules = scene.game.rules();
    let (columns, rows, headroom) = (rules.width(), rules.visible_rows(), rules.headroom());
    Well { columns, rows, headroom, ..Well::default() }
}

pub(super) fn figure(readout: &Readout) -> Figure {
    Figure { label: readout.label.into(), value: readout.value.clone() }
}

pub(super) fn figures(readouts: &[Readout]) -> Vec<Figure> {
    readouts.iter().map(figure).collect()
}

/// With no letter, they are a flat shape.
pub(super) fn cells(cells: &Cells, colour: Rgb, letter: Option<char>) -> Vec<Cell> {
    let cell = |&(x, y): &(i8, i8)| {
        let joins = Side::ALL.map(|side| cells.contains(&side.of(x, y)));
        Cell { x, y, colour: colour.0, joins, letter, is_loose: letter.is_some() }
    };
    cells.iter().map(cell).collect()
}

/// All but the figures.
pub(super) fn frame_of_play(well: &mut Well, play: &PlayView<'_>) -> Frame {
    let (game, style) = (play.scene.game, &play.scene.style);
    let waiting = |tile: Tile, colour: Rgb| match game.rules().spawn_cells(tile.piece) {
        Some(shape) => cells(&shape, colour, Some(tile.piece.letter())),
        None => Vec::new(),
    };
    let mut frame = frame_of_scene(well, &play.scene);
    if let Some(hold) = play.hold {
        well.has_hold = true;
        if let Some(tile) = hold.tile {
            let colour = if hold.is_spent { style.theme.garbage } else { style.piece(tile) };
            frame.held = waiting(tile, colour);
        }
    }
    frame.next = game.previews().iter().map(|&tile| waiting(tile, style.piece(tile))).collect();
    frame.callout = play.callout.as_ref().map(|callout| Callout {
        kicker: callout.kicker.clone(),
        name: callout.name.clone(),
        notes: callout.notes.iter().map(|note| note.text.clone()).collect(),
        // With no motion it stands still, as it does in the middle of its time.
        age: if style.motion { callout.age } else { 0.5 },
    });
    frame
}

/// What is inside the well. The stack is added to the well's own, if it has changed.
pub(super) fn frame_of_scene(well: &mut Well, scene: &Scene<'_>) -> Frame {
    let (game, stack) = (scene.game, stack(scene));
    if well.stacks.last() != Some(&stack) {
        well.stacks.push(stack);
    }
    let scale = game.rules().piece_scale() as u32;
    let mut frame = Frame {
        stack: well.stacks.len() - 1,
        clearing: scene.clearing.map(|(rows, passed)| Clearing {
            rows: rows.iter().collect(),
            passed: if scene.style.motion { passed } else { 0.0 },
        }),
        glide: scene.glide,
        pending: scale * game.pending_garbage(),
        ripe: scale * game.ripe_garbage(),
        ..Frame::default()
    };
    if let Some(falling) = game.falling() {
        let tile = falling.tile;
        frame.piece = cells(&falling.cells, scene.style.piece(tile), Some(tile.piece.letter()));
        if let (Some(ghost), true) = (falling.ghost, scene.ghost) {
            frame.ghost = cells(&ghost, scene.style.ghost(tile), None);
        }
    }
    frame
}

fn stack(scene: &Scene<'_>) -> Vec<Cell> {
    let mut stack = Vec::new();
    for (x, y, block) in scene.game.board().blocks() {
        let opacity = scene.opacity(x, y);
        if opacity > 0.0 {
            let letter = block.tile().map_or(Cell::GARBAGE, |tile| tile.piece.letter());
            stack.push(Cell {
                x,
                y,
                colour: scene.style.theme.well.mix(scene.style.block(block.tile()), opacity).0,
                joins: Side::ALL.map(|side| block.joins(side)),
                letter: (opacity == 1.0).then_some(letter),
                is_loose: scene.game.is_loose(x, y),
            });
        }
    }
    stack
}
