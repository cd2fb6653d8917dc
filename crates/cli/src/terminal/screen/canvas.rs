//! Draws text and shapes. Anything that falls outside the screen is left out.

use std::borrow::Cow;

use baawa_rules::Seat;
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{self, BorderType, Widget};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::blocks::{Block, Rounded};
use super::geometry::SMALLEST;
use super::palette::{self, BACKGROUND, Colour, ColourDepth, FAINT, GOLD, TEXT};
use crate::wrapping;

/// A key, and what it does.
pub type Key = (&'static str, &'static str);

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    depth: ColourDepth,
}

impl Canvas<'_> {
    /// Paints one frame, or a message if the window is too small.
    pub fn frame(buffer: &mut Buffer, depth: ColourDepth, paint: impl FnOnce(&mut Canvas)) {
        let area = buffer.area;
        buffer.set_style(area, Style::new().fg(depth.convert(TEXT)).bg(depth.convert(BACKGROUND)));
        let mut canvas = Canvas { buffer, depth };
        if area.width >= SMALLEST.width && area.height >= SMALLEST.height {
            return paint(&mut canvas);
        }
        let message = "This window is too small for the board. Make it 80 by 24, or quit with q and use --plain.";
        canvas.paragraph(area, message, canvas.style(TEXT));
    }

    pub const fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn has_colour(&self) -> bool {
        self.depth != ColourDepth::None
    }

    pub const fn style(&self, colour: Colour) -> Style {
        Style::new().fg(self.depth.convert(colour))
    }

    pub const fn bold(&self, colour: Colour) -> Style {
        self.style(colour).add_modifier(Modifier::BOLD)
    }

    /// The style for dark text on a block of colour.
    pub fn highlight(&self, colour: Colour) -> Style {
        if self.has_colour() {
            self.bold(BACKGROUND).bg(self.depth.convert(colour))
        } else {
            self.bold(colour).reversed()
        }
    }

    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) {
        self.line(Rect::new(x, y, self.area().width.saturating_sub(x), 1), &Line::styled(text, style));
    }

    /// Draws one line at the top of `area`, with the line's own alignment.
    pub fn line(&mut self, area: Rect, line: &Line) {
        let spare = area.width.saturating_sub(line.width() as u16);
        let indent = match line.alignment {
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
            _ => 0,
        };
        if self.area().contains((area.x + indent, area.y).into()) {
            self.buffer.set_line(area.x + indent, area.y, line, area.width - indent);
        }
    }

    pub fn centred(&mut self, area: Rect, text: &str, style: Style) {
        self.line(area, &Line::styled(text, style).centered());
    }

    /// Wraps text into `area`, and returns how many rows it took.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        let lines = wrap(text, area.width);
        for (row, line) in area.rows().zip(&lines) {
            self.line(row, &self.with_seats(line, style));
        }
        area.height.min(lines.len() as u16)
    }

    /// Styles text so that each seat's name has that seat's colour.
    pub fn with_seats(&self, text: &str, style: Style) -> Line<'static> {
        let span = |word: &str| {
            let seat = Seat::ALL.into_iter().find(|seat| word.starts_with(seat.name()));
            Span::styled(word.to_owned(), seat.map_or(style, |seat| style.patch(self.style(palette::of(seat)))))
        };
        text.split_inclusive(' ').map(span).collect()
    }

    /// Draws the top line of a page, with a title on the left and a note on the right.
    pub fn heading(&mut self, area: Rect, game: &str, title: &str, note: &str) {
        let game = Span::styled(format!("{game}  "), self.bold(GOLD));
        self.line(area, &Line::from(vec![game, Span::styled(title, self.style(TEXT))]));
        self.line(area, &self.with_seats(note, self.style(FAINT)).right_aligned());
    }

    /// Lists the keys that work now, along the foot of the screen.
    pub fn keys(&mut self, keys: &[Key]) {
        let spans = keys.iter().flat_map(|(key, action)| {
            [Span::styled(format!(" {key} "), self.bold(GOLD)), Span::styled(format!("{action} "), self.style(FAINT))]
        });
        let foot = row(self.area(), self.area().height - 1);
        self.line(foot, &spans.collect::<Line>().centered());
    }

    /// Fills a rectangle with rounded corners. `inset` and `radius` are in columns.
    pub fn fill_rounded(&mut self, area: Rect, inset: f32, radius: f32, colour: Colour) {
        let shape = Rounded::new(area.as_size(), inset, radius);
        let colour = self.depth.convert(colour);
        for place in area.intersection(self.area()).positions() {
            let cell = &mut self.buffer[place];
            let behind = cell.bg;
            match shape.block_at(place.x - area.x, place.y - area.y) {
                Block { symbol, is_inverted: false } => cell.set_char(symbol).set_fg(colour),
                Block { symbol, is_inverted: true } => cell.set_char(symbol).set_fg(behind).set_bg(colour),
            };
        }
    }

    /// Draws a border. Each seat has its own kind of line, which tells the seats apart on a screen without colour.
    pub fn outline(&mut self, area: Rect, seat: Seat) {
        let lines = match seat {
            Seat::South => BorderType::Rounded,
            Seat::East => BorderType::Thick,
            Seat::North => BorderType::Double,
        };
        widgets::Block::bordered().border_type(lines).render(area, self.buffer);
    }
}

/// One row of an area, counted from its top.
pub const fn row(area: Rect, index: u16) -> Rect {
    Rect::new(area.x, area.y + index, area.width, 1)
}

pub fn wrap(text: &str, width: u16) -> Vec<Cow<'_, str>> {
    textwrap::wrap(text, wrapping::within(width.into()))
}

/// Shortens text to `width` columns, with an ellipsis if any is cut off.
pub fn clip(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).chain(['…']).collect()
}
