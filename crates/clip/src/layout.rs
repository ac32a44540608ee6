//! Where the wells, and the columns beside them, lie in a picture.

use crate::canvas::Area;
use crate::storyboard::Well;

/// The strip with the title and the logo.
pub(crate) const HEADER: f32 = 56.0;
pub(crate) const MARGIN: f32 = 20.0;
/// Between a well's frame and its cells.
const PADDING: f32 = 5.0;
/// Between a well's frame and each column. The garbage meter lies in it.
const GAP: f32 = 16.0;
const WIDEST_FIELD: f32 = 360.0;
/// For one well, and for two. Two are smaller, so that their file is not twice the size.
const TALLEST_FIELD: [f32; 2] = [506.0, 440.0];
const LARGEST_CELL: f32 = 32.0;
/// Columns are at least this tall, however low their well is.
const LEAST_COLUMN_HEIGHT: f32 = 410.0;
const WIDE_COLUMN: f32 = 124.0;
/// Enough for the queue alone.
pub(crate) const NARROW_COLUMN: f32 = 76.0;
const NAME_HEIGHT: f32 = 26.0;

/// Where a well's cells lie. Each is a whole number of units.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    /// The visible cells.
    pub(crate) field: Area,
    pub(crate) cell: f32,
}

impl Grid {
    /// The biggest that fits in the middle of the room, with this many rows above it.
    pub(crate) fn fit(well: &Well, headroom: i8, room: Area) -> Self {
        let (columns, rows) = (f32::from(well.columns), f32::from(well.rows));
        let all_rows = rows + f32::from(headroom);
        let cell = (room.width / columns).min(room.height / all_rows).min(LARGEST_CELL).floor();
        let all = Area::around(room.centre(), columns * cell, all_rows * cell);
        let top = (all.bottom() - rows * cell).floor();
        Self { field: Area::new(all.x.floor(), top, all.width, rows * cell), cell }
    }

    pub(crate) fn frame(&self) -> Area {
        self.field.shrunk(-PADDING)
    }

    pub(crate) fn square(&self, x: i8, y: i8) -> Area {
        let top = self.field.bottom() - (f32::from(y) + 1.0) * self.cell;
        Area::new(self.field.x + f32::from(x) * self.cell, top, self.cell, self.cell)
    }

    pub(crate) fn row(&self, y: i8) -> Area {
        Area { width: self.field.width, ..self.square(0, y) }
    }
}

/// One well, with its columns.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) grid: Grid,
    pub(crate) left: Area,
    pub(crate) right: Area,
}

pub(crate) struct Layout {
    pub(crate) size: [f32; 2],
    pub(crate) places: Vec<Place>,
}

impl Layout {
    pub(crate) fn new(wells: &[Well]) -> Self {
        let (right_width, footer) =
            if wells.len() > 1 { (NARROW_COLUMN, NAME_HEIGHT) } else { (WIDE_COLUMN, 0.0) };
        let room = Area::new(0.0, HEADER + PADDING, WIDEST_FIELD, TALLEST_FIELD[wells.len() - 1]);
        let mut x = MARGIN;
        let mut places = Vec::new();
        for well in wells {
            let mut grid = Grid::fit(well, well.headroom, room);
            grid.field.x = x + WIDE_COLUMN + GAP + PADDING;
            let frame = grid.frame();
            let height = frame.height.max(LEAST_COLUMN_HEIGHT);
            let top = (frame.centre()[1] - height / 2.0).min(room.bottom() + PADDING - height);
            let left = Area::new(x, top.floor(), WIDE_COLUMN, height);
            let right = Area { x: frame.right() + GAP, width: right_width, ..left };
            places.push(Place { grid, left, right });
            x = right.right() + MARGIN;
        }
        Self { size: [x, room.bottom() + PADDING + footer + MARGIN], places }
    }
}
