//! The screen of a match or a puzzle: the board, and the words around it.

use baawa_engine::sitting::PlayerKind;
use baawa_rules::internal::BySeat;
use baawa_rules::{Position, Rules, Score};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::animation::Scene;
use super::board;
use super::canvas::{Canvas, Key, clip, row, wrap};
use super::geometry::Geometry;
use super::palette::{self, ALARM, FAINT, GOLD, TEXT};
use crate::terminal::rule_words;
use crate::terminal::words::{self, Remark};

/// The log keeps this many entries, which is more than the tallest screen shows.
const LONGEST_LOG: usize = 20;

pub struct View {
    pub rules: Rules,
    pub heading: String,
    pub scene: Scene,
    /// Who plays each seat.
    pub names: BySeat<String>,
    /// The pits that each seat has at the end of the match. Until then, the owners on the board are counted.
    pub standing: Option<Score>,
    /// What has happened, oldest first.
    log: Vec<String>,
    /// A reply to the last key. It stays until something is added to the log.
    pub remark: Option<Remark>,
    /// A failure to save. It stays on the screen.
    pub alarm: Option<String>,
    /// What is happening, or what to do.
    pub prompt: String,
    pub keys: Vec<Key>,
}

impl View {
    pub fn new(position: &Position, rules: Rules, names: BySeat<String>) -> Self {
        Self {
            rules,
            heading: String::new(),
            scene: position.into(),
            names,
            standing: None,
            log: Vec::new(),
            remark: None,
            alarm: None,
            prompt: String::new(),
            keys: Vec::new(),
        }
    }

    pub fn tell(&mut self, news: impl Into<String>) {
        self.remark = None;
        self.log.push(news.into());
        if self.log.len() > LONGEST_LOG {
            self.log.remove(0);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, progress: f32) {
        let geometry = Geometry::new(canvas.area());
        let page = geometry.page;
        let last_seeds = rule_words::last_seeds(self.rules, self.scene.starter);
        canvas.heading(page, rule_words::title(self.rules), &self.heading, &last_seeds);
        let marked = self.remark.as_ref().map_or(&[][..], |remark| &remark.pits);
        board::draw(canvas, &geometry, &self.scene, marked, progress);

        let gap = u16::from(page.bottom() - geometry.board.bottom() > 9);
        let top = geometry.board.bottom() + 1 + gap;
        self.draw_players(canvas, Rect { y: top, height: 1, ..page });
        self.draw_words(canvas, Rect { y: top + 1 + gap, height: page.bottom() - top - 1 - gap, ..page });
        canvas.keys(&self.keys);
    }

    fn draw_players(&self, canvas: &mut Canvas, area: Rect) {
        let seats = self.scene.stores.players().seats();
        let width = area.width / seats.len() as u16;
        for (index, &seat) in (0..).zip(seats) {
            let pits = match self.standing.map_or(self.scene.owners.count(seat), |standing| standing[seat]) {
                0 => "out".to_owned(),
                pits => words::count(pits, "pit"),
            };
            let colour = palette::of(seat);
            let badge = if self.scene.mover == Some(seat) { canvas.highlight(colour) } else { canvas.bold(colour) };
            let name_width = usize::from(width) - seat.name().len() - pits.len() - 5;
            let name = &self.names[seat];
            let name = PlayerKind::named(name)
                .level()
                .filter(|_| name.len() > name_width)
                .map_or(&name[..], |level| level.name());
            let card = vec![
                Span::styled(format!(" {seat} "), badge),
                Span::styled(format!(" {}, ", clip(name, name_width)), canvas.style(FAINT)),
                Span::styled(pits, canvas.bold(TEXT)),
            ];
            canvas.line(Rect { x: area.x + index * width, width, ..area }, &Line::from(card).centered());
        }
    }

    /// Draws the prompt at the foot, any alarm above it, and then as much of the log as fits.
    fn draw_words(&self, canvas: &mut Canvas, area: Rect) {
        let mut entries = vec![(&self.prompt, canvas.bold(GOLD))];
        entries.extend(self.alarm.iter().map(|alarm| (alarm, canvas.bold(ALARM))));
        let colours = std::iter::once(TEXT).chain(std::iter::repeat(FAINT));
        let remark = self.remark.iter().map(|remark| &remark.text);
        entries.extend(self.log.iter().chain(remark).rev().zip(colours.map(|colour| canvas.style(colour))));
        let mut free = area.height;
        for (index, (entry, style)) in entries.into_iter().enumerate() {
            let mut lines = wrap(entry, area.width);
            // Older entries leave a blank row, if one can be spared. The newest is better cut short than missing.
            if index > 1 + usize::from(self.alarm.is_some())
                && lines.len() + usize::from(area.height > 5) > usize::from(free)
            {
                break;
            }
            lines.truncate(usize::from(free));
            for line in lines.iter().rev() {
                free -= 1;
                canvas.line(row(area, free), &canvas.with_seats(line, style));
            }
        }
    }
}
