//! Drawing the board: wood, pits, stores, seeds and the hand.

use baawa_rules::{Pit, Seat};
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::animation::{Flight, Hand, Scene};
use super::canvas::{Canvas, row};
use super::geometry::{Geometry, centre};
use super::palette::{self, Colour, GOLD, GRAIN, HOLLOW, LIT_HOLLOW, SEED_SHADES, TEXT, WOOD};
use crate::terminal::diagram::rows;

const SEED: &str = "●";
/// A hand with more seeds than this shows them as a number.
const HANDFUL: u8 = 7;

/// Draws a scene. `progress` runs from 0 to 1 during a frame, and moves the hand and any flying seeds.
pub fn draw(canvas: &mut Canvas, geometry: &Geometry, scene: &Scene, marked: &[Pit], progress: f32) {
    let mut board = Board { canvas, geometry, scene, marked };
    if board.canvas.has_colour() {
        board.canvas.fill_rounded(geometry.board, 0.0, 2.0, WOOD);
    }
    for pits in rows() {
        pits.into_iter().for_each(|pit| board.pit(pit));
        pits.chunk_by(|&left, &right| scene.owners[left] == scene.owners[right]).for_each(|run| board.owner(run));
        pits[1..].iter().for_each(|&pit| board.arrow(pit));
    }
    scene.stores.iter().for_each(|(seat, seeds)| board.store(seat, seeds));
    if let Some(hand) = scene.hand {
        board.hand(hand, progress);
    }
    scene.flights.iter().for_each(|&flight| board.flight(flight, progress));
}

struct Board<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    geometry: &'a Geometry,
    scene: &'a Scene,
    /// The pits that the coach is speaking of.
    marked: &'a [Pit],
}

impl Board<'_, '_> {
    fn hollow(&mut self, area: Rect, owner: Seat, colour: Colour) {
        if self.canvas.has_colour() {
            self.canvas.fill_rounded(area, 0.5, f32::from(area.width.min(2 * area.height)) / 3.0, colour);
        } else {
            self.canvas.outline(area, owner);
        }
    }

    fn pit(&mut self, pit: Pit) {
        let (area, owner, seeds) = (self.geometry.pit(pit), self.scene.owners[pit], self.scene.pits[pit.index()]);
        let lit = self.scene.lit.iter().find(|(lit, _)| *lit == pit).map(|&(_, seat)| palette::of(seat));
        self.hollow(area, owner, if lit.is_some() { LIT_HOLLOW } else { HOLLOW });
        for (index, (x, y)) in seed_places(area, seeds).into_iter().enumerate() {
            let shade = SEED_SHADES[(index + pit.index()) % SEED_SHADES.len()];
            self.canvas.text(x, y, SEED, self.canvas.style(lit.unwrap_or(shade)));
        }
        let label = match lit {
            Some(colour) => Line::styled(format!(" {pit} {seeds} "), self.canvas.highlight(colour)),
            None if self.marked.contains(&pit) => Line::styled(format!("[{pit} {seeds}]"), self.canvas.bold(GOLD)),
            None if self.scene.barred.contains(&pit) => {
                Line::styled(format!("× {pit} {seeds} ×"), self.canvas.style(GRAIN))
            }
            None => Line::from(vec![
                Span::styled(format!(" {pit} "), self.canvas.bold(palette::of(owner))),
                Span::styled(format!("{seeds} "), self.canvas.style(TEXT)),
            ]),
        };
        self.canvas.line(Rect { y: self.geometry.edge(Geometry::is_far(pit)), ..area }, &label.centered());
    }

    /// Draws an arrow to the left of a pit, which shows the direction of sowing.
    fn arrow(&mut self, pit: Pit) {
        let is_far = Geometry::is_far(pit);
        let (x, y) = (self.geometry.pit(pit).x - u16::from(is_far), self.geometry.edge(is_far));
        self.canvas.text(x, y, if is_far { "‹" } else { "›" }, self.canvas.style(GRAIN));
    }

    /// Draws a bracket with the owner's name, along one owner's pits that lie side by side.
    fn owner(&mut self, run: &[Pit]) {
        let (owner, is_far) = (self.scene.owners[run[0]], Geometry::is_far(run[0]));
        let area = self.geometry.pit(run[0]).union(self.geometry.pit(run[run.len() - 1]));
        let (name, width) = (format!(" {owner} "), usize::from(area.width - 2));
        let bracket = match (is_far, self.scene.mover == Some(owner)) {
            (true, false) => format!("╭{name:─^width$}╮"),
            (false, false) => format!("╰{name:─^width$}╯"),
            (true, true) => format!("┏{name:━^width$}┓"),
            (false, true) => format!("┗{name:━^width$}┛"),
        };
        self.canvas.text(area.x, self.geometry.outside(is_far), &bracket, self.canvas.bold(palette::of(owner)));
    }

    /// Draws a store's seeds in fours, because each four wins a pit for the next round. Sharing can leave two over.
    fn store(&mut self, seat: Seat, seeds: u8) {
        let (area, is_far) = self.geometry.store(self.scene.stores.players(), seat);
        self.hollow(area, seat, palette::store(seat));
        let inside = area.inner(Margin::new(1, 1));
        let fours = u16::from(seeds.div_ceil(4));
        let packings = [("● ● ● ●", "● ●", 1), ("●●●●", "●●", 2), ("::", ":", 3), ("⠶", "⠆", 4)];
        let fitting = packings.into_iter().find(|(.., in_row)| fours <= in_row * inside.height);
        let (four, two, in_row) = fitting.unwrap_or(packings[3]);
        let rows = fours.div_ceil(in_row);
        for index in 0..rows {
            let group = |place: u16| if 4 * (place + 1) > u16::from(seeds) { two } else { four };
            let text = (index * in_row..fours.min((index + 1) * in_row)).map(group).collect::<Vec<_>>().join(" ");
            let shade = SEED_SHADES[usize::from(index) % SEED_SHADES.len()];
            self.canvas.centred(row(inside, (inside.height - rows) / 2 + index), &text, self.canvas.style(shade));
        }
        let label = Rect { y: self.geometry.edge(is_far), ..area };
        self.canvas.centred(label, &format!("{seat} {seeds}"), self.canvas.bold(palette::of(seat)));
    }

    fn hand(&mut self, hand: Hand, progress: f32) {
        let x_of = |pit| centre(self.geometry.pit(pit)).0;
        let fraction = if hand.moves_on { (2.0 * progress - 1.0).max(0.0) } else { 0.0 };
        let x = between(x_of(hand.over), x_of(hand.over.next()), fraction);
        let seeds = match hand.seeds {
            0 => String::new(),
            1..=4 => format!("{SEED} ").repeat(usize::from(hand.seeds)),
            5..=HANDFUL => SEED.repeat(usize::from(hand.seeds)) + " ",
            many => format!("{SEED} x {many} "),
        };
        let finger = if Geometry::is_far(hand.over) { "▲" } else { "▼" };
        let text = if seeds.is_empty() { format!(" {finger} ") } else { format!(" {finger} {seeds}{finger} ") };
        let colour = palette::of(self.scene.mover.unwrap_or(self.scene.starter));
        let style = if seeds.is_empty() { self.canvas.bold(colour) } else { self.canvas.highlight(colour) };
        let (width, pits) =
            (text.chars().count() as u16, self.geometry.pit(Pit::ALL[0]).union(self.geometry.pit(Pit::ALL[5])));
        let left = (x - width / 2).clamp(pits.left(), pits.right() - width);
        self.canvas.text(left, self.geometry.middle_row(), &text, style);
    }

    fn flight(&mut self, flight: Flight, progress: f32) {
        let pit = centre(self.geometry.pit(flight.pit));
        let store = centre(self.geometry.store(self.scene.stores.players(), flight.store).0);
        let eased = progress * progress * (3.0 - 2.0 * progress);
        let fraction = if flight.is_capture { eased } else { 1.0 - eased };
        let (x, y) = (between(pit.0, store.0, fraction), between(pit.1, store.1, fraction));
        let (shown, style) = (flight.seeds.min(HANDFUL), self.canvas.bold(palette::of(flight.store)));
        self.canvas.text(x - u16::from(shown) / 2, y, &SEED.repeat(usize::from(shown)), style);
    }
}

fn between(from: u16, to: u16, fraction: f32) -> u16 {
    (f32::from(from) + (f32::from(to) - f32::from(from)) * fraction).round() as u16
}

/// The places of a pit's seeds, from the middle outwards. They are spaced out if there is room, and packed tight if
/// not. Seeds that do not fit are left out, and the pit's label still gives the full number.
fn seed_places(pit: Rect, seeds: u8) -> Vec<(u16, u16)> {
    let (x, y) = centre(pit);
    let mut places: Vec<(u16, u16)> = pit.inner(Margin::new(1, 1)).positions().map(Into::into).collect();
    places.sort_by_key(|&(column, row)| {
        (column.abs_diff(x).pow(2) + 2 * row.abs_diff(y).pow(2), (column > x) != (row > y))
    });
    // Each number of seeds uses the grid on which it makes an even shape.
    let on_grid = |&(column, row): &(u16, u16)| {
        let (across, down) = (column.abs_diff(x), row.abs_diff(y));
        match seeds {
            9 => across % 2 == 0 && down <= 1,
            12 => across % 2 == 1 && down <= 1,
            1 | 5 | 7 | 11 => (across + down) % 2 == 0,
            _ => (across + down) % 2 == 1,
        }
    };
    if places.iter().filter(|place| on_grid(place)).count() >= usize::from(seeds) {
        places.retain(on_grid);
    }
    places.truncate(usize::from(seeds));
    places
}
