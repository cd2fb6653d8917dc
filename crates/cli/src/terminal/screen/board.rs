//! Drawing the board: wood, pits, stores, seeds and the hand.

use baawa_rules::{Pit, Seat};
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::animation::{Flight, Hand, Scene};
use super::canvas::{Canvas, row};
use super::geometry::{Geometry, centre};
use super::palette::{self, GRAIN, HOLLOW, Ink, LIT_HOLLOW, SEED_SHADES, TEXT, WOOD};
use crate::terminal::diagram::rows;

const SEED: &str = "●";
/// More than this in a hand are shown as a number.
const HANDFUL: u8 = 7;

/// `progress` runs from 0 to 1 through a frame, and moves whatever is under way.
pub fn draw(canvas: &mut Canvas, geometry: &Geometry, scene: &Scene, progress: f32) {
    let mut board = Board { canvas, geometry, scene };
    if board.canvas.has_colour() {
        board.canvas.blob(geometry.board, 0.0, 2.0, WOOD);
    }
    for (pits, is_far) in rows().into_iter().zip([true, false]) {
        pits.into_iter().for_each(|pit| board.pit(pit));
        pits.chunk_by(|&left, &right| scene.owners[left] == scene.owners[right]).for_each(|run| board.owner(run));
        for &pit in &pits[1..] {
            let arrow = if is_far { "‹" } else { "›" };
            board.canvas.text(
                geometry.pit(pit).x - u16::from(is_far),
                geometry.edge(is_far),
                arrow,
                board.canvas.ink(GRAIN),
            );
        }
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
}

impl Board<'_, '_> {
    fn hollow(&mut self, area: Rect, owner: Seat, ink: Ink) {
        if self.canvas.has_colour() {
            self.canvas.blob(area, 0.5, f32::from(area.width.min(2 * area.height)) / 3.0, ink);
        } else {
            self.canvas.outline(area, owner);
        }
    }

    fn pit(&mut self, pit: Pit) {
        let (area, owner, seeds) = (self.geometry.pit(pit), self.scene.owners[pit], self.scene.pits[pit.index()]);
        let lit = self.scene.lit.iter().find(|(lit, _)| *lit == pit).map(|&(_, seat)| palette::of(seat));
        self.hollow(area, owner, if lit.is_some() { LIT_HOLLOW } else { HOLLOW });
        for (index, (x, y)) in heap(area, seeds).into_iter().enumerate() {
            let shade = SEED_SHADES[(index + pit.index()) % SEED_SHADES.len()];
            self.canvas.text(x, y, SEED, self.canvas.ink(lit.unwrap_or(shade)));
        }
        let label = match lit {
            Some(ink) => Line::styled(format!(" {pit} {seeds} "), self.canvas.chip(ink)),
            None if self.scene.barred.contains(&pit) => {
                Line::styled(format!("× {pit} {seeds} ×"), self.canvas.ink(GRAIN))
            }
            None => Line::from(vec![
                Span::styled(format!(" {pit} "), self.canvas.bold(palette::of(owner))),
                Span::styled(format!("{seeds} "), self.canvas.ink(TEXT)),
            ]),
        };
        self.canvas.line(Rect { y: self.geometry.edge(Geometry::is_far(pit)), ..area }, &label.centered());
    }

    /// A bracket with the owner's name, along pits that lie side by side.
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

    /// Seeds lie in fours, since each four is a pit in the next round. Sharing can leave two over.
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
            self.canvas.centred(row(inside, (inside.height - rows) / 2 + index), &text, self.canvas.ink(shade));
        }
        let label = Rect { y: self.geometry.edge(is_far), ..area };
        self.canvas.centred(label, &format!("{seat} {seeds}"), self.canvas.bold(palette::of(seat)));
    }

    fn hand(&mut self, hand: Hand, progress: f32) {
        let x_of = |pit| centre(self.geometry.pit(pit)).0;
        let way = if hand.moves_on { (2.0 * progress - 1.0).max(0.0) } else { 0.0 };
        let x = between(x_of(hand.over), x_of(hand.over.next()), way);
        let seeds = match hand.seeds {
            0 => String::new(),
            1..=4 => format!("{SEED} ").repeat(usize::from(hand.seeds)),
            5..=HANDFUL => SEED.repeat(usize::from(hand.seeds)) + " ",
            many => format!("{SEED} x {many} "),
        };
        let finger = if Geometry::is_far(hand.over) { "▲" } else { "▼" };
        let text = if seeds.is_empty() { format!(" {finger} ") } else { format!(" {finger} {seeds}{finger} ") };
        let ink = palette::of(self.scene.mover.unwrap_or(self.scene.starter));
        let style = if seeds.is_empty() { self.canvas.bold(ink) } else { self.canvas.chip(ink) };
        let (width, pits) =
            (text.chars().count() as u16, self.geometry.pit(Pit::ALL[0]).union(self.geometry.pit(Pit::ALL[5])));
        self.canvas.text((x - width / 2).clamp(pits.left(), pits.right() - width), self.geometry.lane(), &text, style);
    }

    fn flight(&mut self, flight: Flight, progress: f32) {
        let pit = centre(self.geometry.pit(flight.pit));
        let store = centre(self.geometry.store(self.scene.stores.players(), flight.store).0);
        let eased = progress * progress * (3.0 - 2.0 * progress);
        let way = if flight.is_capture { eased } else { 1.0 - eased };
        let (x, y) = (between(pit.0, store.0, way), between(pit.1, store.1, way));
        let seeds = SEED.repeat(usize::from(flight.seeds.min(HANDFUL)));
        self.canvas.text(
            x - u16::from(flight.seeds.min(HANDFUL)) / 2,
            y,
            &seeds,
            self.canvas.bold(palette::of(flight.store)),
        );
    }
}

fn between(from: u16, to: u16, way: f32) -> u16 {
    (f32::from(from) + (f32::from(to) - f32::from(from)) * way).round() as u16
}

/// Where the seeds of a pit lie: spaced from the middle outwards, or else packed tight.
/// A heap that overflows is told by its numeral.
fn heap(pit: Rect, seeds: u8) -> Vec<(u16, u16)> {
    let (x, y) = centre(pit);
    let mut places: Vec<(u16, u16)> = pit.inner(Margin::new(1, 1)).positions().map(Into::into).collect();
    places.sort_by_key(|&(column, row)| {
        (column.abs_diff(x).pow(2) + 2 * row.abs_diff(y).pow(2), (column > x) != (row > y))
    });
    // Each number gets the lattice on which it makes an even shape.
    let on_lattice = |&(column, row): &(u16, u16)| {
        let (across, down) = (column.abs_diff(x), row.abs_diff(y));
        match seeds {
            9 => across % 2 == 0 && down <= 1,
            12 => across % 2 == 1 && down <= 1,
            1 | 5 | 7 | 11 => (across + down) % 2 == 0,
            _ => (across + down) % 2 == 1,
        }
    };
    if places.iter().filter(|place| on_lattice(place)).count() >= usize::from(seeds) {
        places.retain(on_lattice);
    }
    places.truncate(usize::from(seeds));
    places
}
