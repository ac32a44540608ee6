//! Writing on the screen, and remembering what can be clicked.

use fourfall_app::{Colours, Command, Display, Rgb, Theme};
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::border;
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use crate::colours::{self, true_colour};

pub(crate) fn ink(colour: Rgb) -> Style {
    Style::new().fg(true_colour(colour))
}

pub(crate) fn bold(colour: Rgb) -> Style {
    ink(colour).add_modifier(Modifier::BOLD)
}

pub(crate) fn width_of(text: &str) -> u16 {
    Line::raw(text).width() as u16
}

/// Line `y` of an area, which is empty if the area is not that tall.
pub(crate) fn line(area: Rect, y: u16) -> Rect {
    Rect { y: area.y + y, height: u16::from(y < area.height), ..area }
}

pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub(crate) struct Canvas<'a> {
    pub(crate) buffer: &'a mut Buffer,
    pub(crate) style: fourfall_app::Style,
    pub(crate) theme: Theme,
    pub(crate) depth: Colours,
    pub(crate) ascii: bool,
    clickable: Vec<(Rect, Command)>,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(
        buffer: &'a mut Buffer,
        style: fourfall_app::Style,
        display: Display,
    ) -> Self {
        let (theme, depth) = (style.theme, colours::resolve(display.colours));
        let mut canvas =
            Self { buffer, style, theme, depth, ascii: display.ascii, clickable: Vec::new() };
        canvas.fill(canvas.buffer.area, theme.ground);
        canvas
    }

    /// Whether colours can be blended and still be told apart.
    pub(crate) fn has_shades(&self) -> bool {
        matches!(self.depth, Colours::True | Colours::Indexed)
    }

    pub(crate) fn fill(&mut self, area: Rect, colour: Rgb) {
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
        text.style(style).render(Rect { x: area.x + x, width, ..area }, self.buffer);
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
        let lines = textwrap::wrap(text, usize::from(area.width));
        (0..)
            .zip(&lines)
            .for_each(|(y, text)| self.put(line(area, y), text.as_ref(), style, alignment));
        lines.len() as u16
    }

    pub(crate) fn frame(&mut self, area: Rect, style: Style, thick: bool) {
        let set = if thick { border::THICK } else { border::ROUNDED };
        Block::bordered().border_set(set).border_style(style).render(area, self.buffer);
    }

    /// The style of what has the focus. With no colours it is reversed.
    pub(crate) fn focused(&self) -> Style {
        match self.depth {
            Colours::None => Style::new().add_modifier(Modifier::REVERSED | Modifier::BOLD),
            _ => ink(self.theme.on_accent).bg(true_colour(self.theme.accent)),
        }
    }

    /// The colour of lines, which must not sink into the ground where there are few colours.
    pub(crate) fn rule(&self) -> Style {
        ink(if self.has_shades() {
            self.theme.frame.mix(self.theme.dim, 0.2)
        } else {
            self.theme.dim
        })
    }

    pub(crate) fn on_click(&mut self, area: Rect, command: Command) {
        self.clickable.push((area, command));
    }

    /// Dims all that is drawn so far, and takes its clicks away.
    pub(crate) fn cover(&mut self) {
        self.clickable.clear();
        let ground = self.theme.ground;
        for cell in self.buffer.content.iter_mut().filter(|_| self.depth == Colours::True) {
            for colour in [&mut cell.fg, &mut cell.bg] {
                if let Color::Rgb(red, green, blue) = *colour {
                    *colour = true_colour(Rgb([red, green, blue]).mix(ground, 0.55));
                }
            }
        }
    }

    pub(crate) fn finish(self) -> Vec<(Rect, Command)> {
        let on_light = self.theme.ground.is_light();
        // Neighbours mostly share their colours, and matching one is slow.
        let mut last = [(Color::Reset, Color::Reset); 2];
        for cell in &mut self.buffer.content {
            for (colour, last) in [&mut cell.fg, &mut cell.bg].into_iter().zip(&mut last) {
                if *colour != last.0 {
                    *last = (*colour, colours::reduce(*colour, self.depth, on_light));
                }
                *colour = last.1;
            }
            if self.ascii {
                colours::to_ascii(cell);
            }
        }
        self.clickable
    }
}
