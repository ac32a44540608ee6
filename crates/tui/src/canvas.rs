//! Writing on the screen, and remembering what can be clicked.

use fourfall_app::{Colours, Command, Display, Rgb, Theme};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::border;
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use crate::colours::{self, true_colour};
use crate::geometry::line;
use crate::text::{width_of, wrapped};

pub(crate) fn ink(colour: Rgb) -> Style {
    Style::new().fg(true_colour(colour))
}

pub(crate) fn bold(colour: Rgb) -> Style {
    ink(colour).add_modifier(Modifier::BOLD)
}

fn is_wide(cell: &Cell) -> bool {
    // Most cells are one byte, and measuring is slow.
    cell.symbol().len() > 1 && width_of(cell.symbol()) > 1
}

pub(crate) struct ClickTarget {
    pub(crate) area: Rect,
    pub(crate) command: Command,
}

pub(crate) struct Canvas<'a> {
    pub(crate) buffer: &'a mut Buffer,
    pub(crate) style: fourfall_app::Style,
    pub(crate) theme: Theme,
    pub(crate) depth: Colours,
    pub(crate) ascii: bool,
    click_targets: Vec<ClickTarget>,
    /// What a notice must not cover.
    pub(crate) kept_clear: Vec<Rect>,
    /// What it had better not: wells, and a dialog.
    pub(crate) better_kept_clear: Vec<Rect>,
    /// For a snapshot: each text that nothing has been laid over, and where it went.
    pub(crate) written: Option<Vec<(String, Rect)>>,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(
        buffer: &'a mut Buffer,
        style: fourfall_app::Style,
        display: Display,
    ) -> Self {
        let theme = style.theme;
        let depth = colours::resolve(display.colours);
        let mut canvas = Self {
            buffer,
            style,
            theme,
            depth,
            ascii: display.ascii,
            click_targets: Vec::new(),
            kept_clear: Vec::new(),
            better_kept_clear: Vec::new(),
            written: None,
        };
        canvas.fill(canvas.buffer.area, theme.ground);
        canvas
    }

    /// Whether colours can be blended and still be told apart.
    pub(crate) fn has_shades(&self) -> bool {
        matches!(self.depth, Colours::True | Colours::Indexed)
    }

    pub(crate) fn fill(&mut self, area: Rect, colour: Rgb) {
        self.clear_wide_before(area);
        if let Some(written) = &mut self.written {
            written.retain(|(_, place)| !place.intersects(area));
        }
        for at in area.intersection(self.buffer.area).positions() {
            self.buffer[at].reset();
            self.buffer[at].set_bg(true_colour(colour));
        }
    }

    /// Writes on the top line of an area.
    pub(crate) fn put<'t>(
        &mut self,
        area: Rect,
        text: impl Into<Line<'t>>,
        style: Style,
        alignment: Alignment,
    ) {
        let text: Line<'t> = text.into();
        let area = line(area, 0);
        let width = (text.width() as u16).min(area.width);
        let x = match alignment {
            Alignment::Left => 0,
            Alignment::Center => (area.width - width) / 2,
            Alignment::Right => area.width - width,
        };
        let area = Rect { x: area.x + x, width, ..area }.intersection(self.buffer.area);
        self.clear_wide_before(area);
        if let Some(written) = &mut self.written {
            written.push((text.to_string(), area));
        }
        text.style(style).render(area, self.buffer);
        // ratatui resets the cell under a wide character's right half, which may be uncovered later.
        for at in area.positions().filter(|at| at.x + 1 < area.right()) {
            if is_wide(&self.buffer[at]) {
                let style = self.buffer[at].style();
                self.buffer[(at.x + 1, at.y)].set_style(style);
            }
        }
    }

    /// Blanks each wide character whose right half is in an area, since it would hide that column.
    fn clear_wide_before(&mut self, area: Rect) {
        for y in area.top()..area.bottom() {
            if area.width > 0
                && let Some(x) = area.x.checked_sub(1)
                && let Some(cell) = self.buffer.cell_mut((x, y))
                && is_wide(cell)
            {
                cell.set_char(' ');
            }
        }
    }

    pub(crate) fn left<'t>(&mut self, area: Rect, text: impl Into<Line<'t>>, style: Style) {
        self.put(area, text, style, Alignment::Left);
    }

    pub(crate) fn centre<'t>(&mut self, area: Rect, text: impl Into<Line<'t>>, style: Style) {
        self.put(area, text, style, Alignment::Center);
    }

    pub(crate) fn right<'t>(&mut self, area: Rect, text: impl Into<Line<'t>>, style: Style) {
        self.put(area, text, style, Alignment::Right);
    }

    /// Wraps text into an area, and returns the lines that it took.
    pub(crate) fn paragraph(
        &mut self,
        area: Rect,
        text: &str,
        style: Style,
        alignment: Alignment,
    ) -> u16 {
        let lines = wrapped(text, area.width);
        for (y, text) in (0..).zip(&lines) {
            self.put(line(area, y), text.as_ref(), style, alignment);
        }
        lines.len() as u16
    }

    pub(crate) fn frame(&mut self, area: Rect, style: Style) {
        self.clear_wide_before(area);
        Block::bordered().border_set(border::ROUNDED).border_style(style).render(area, self.buffer);
    }

    pub(crate) fn thick_frame(&mut self, area: Rect, style: Style) {
        self.clear_wide_before(area);
        Block::bordered().border_set(border::THICK).border_style(style).render(area, self.buffer);
    }

    /// The style of what has the focus. With no colours it is reversed.
    pub(crate) fn focused(&self) -> Style {
        match self.depth {
            Colours::None => Style::new().add_modifier(Modifier::REVERSED | Modifier::BOLD),
            _ => ink(self.theme.on_accent).bg(true_colour(self.theme.accent)),
        }
    }

    /// The style of borders. With few colours it is brighter, so that it differs from the
    /// background.
    pub(crate) fn rule(&self) -> Style {
        ink(if self.has_shades() {
            self.theme.frame.mix(self.theme.dim, 0.2)
        } else {
            self.theme.dim
        })
    }

    pub(crate) fn on_click(&mut self, area: Rect, command: &Command) {
        self.click_targets.push(ClickTarget { area, command: command.clone() });
    }

    /// Asks a notice to leave an area in view.
    pub(crate) fn keep_clear(&mut self, area: Rect) {
        self.kept_clear.push(area);
    }

    /// Writes at the left of an area's top line, where no notice will cover it.
    pub(crate) fn title(&mut self, area: Rect, text: &str, style: Style) {
        self.left(area, text, style);
        self.keep_clear(Rect { width: width_of(text).min(area.width), ..line(area, 0) });
    }

    /// Dims all that is drawn so far, and takes its clicks away.
    pub(crate) fn cover(&mut self) {
        self.click_targets.clear();
        // It can still be read, so a notice covers it only if it must.
        self.better_kept_clear = std::mem::take(&mut self.kept_clear);
        if self.depth != Colours::True {
            return;
        }
        let ground = self.theme.ground;
        for cell in &mut self.buffer.content {
            for colour in [&mut cell.fg, &mut cell.bg] {
                if let Color::Rgb(red, green, blue) = *colour {
                    *colour = true_colour(Rgb([red, green, blue]).mix(ground, 0.55));
                }
            }
        }
    }

    /// Reduces the picture to the colours and characters that the terminal has.
    pub(crate) fn finish(self) -> Vec<ClickTarget> {
        let on_light = self.theme.ground.is_light();
        // Neighbours mostly share their colours, and matching one is slow.
        let mut last_colours = [(Color::Reset, Color::Reset); 2];
        for cell in &mut self.buffer.content {
            for (colour, (original, reduced)) in
                [&mut cell.fg, &mut cell.bg].into_iter().zip(&mut last_colours)
            {
                if colour != original {
                    *original = *colour;
                    *reduced = colours::reduce(*colour, self.depth, on_light);
                }
                *colour = *reduced;
            }
            if self.ascii {
                colours::to_ascii(cell);
            }
        }
        self.click_targets
    }
}
