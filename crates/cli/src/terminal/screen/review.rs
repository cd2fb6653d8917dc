//! The review screen, which compares each move of a finished round with best play.

use baawa_engine::coach::{Review, ReviewedMove};
use baawa_engine::sitting::PlayerKind;
use baawa_rules::internal::{BySeat, Played};
use baawa_rules::record::Mark;
use baawa_rules::{Pit, Round, SEEDS, Seat};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::animation::{self, Scene};
use super::canvas::{Canvas, Key, row};
use super::display::Display;
use super::geometry::Geometry;
use super::palette::{self, ALARM, FAINT, GOLD, TEXT};
use super::retry;
use super::view::View;
use crate::report;
use crate::terminal::mistakes::Mistake;
use crate::terminal::{Mistakes, rule_words, words};

const KEYS: [Key; 5] =
    [("↑ ↓", "move"), ("Enter", "show it"), ("b", "show the best"), ("t", "try again"), ("Esc", "back")];
const BACK: [(Key, KeyCode); 1] = [(("Esc", "back"), KeyCode::Esc)];
const ONWARDS: [(Key, KeyCode); 3] = [
    (("n", "next mistake"), KeyCode::Char('n')),
    (("v", "whole round"), KeyCode::Char('v')),
    (("q", "quit"), KeyCode::Char('q')),
];
/// A graph has half a row for every four seeds.
const GRAPH_HEIGHT: u16 = SEEDS as u16 / 8;

/// Offers another try at each of a person's mistakes. The key `v` opens the review of the whole round.
pub fn retry_mistakes(display: &mut Display, mut mistakes: Mistakes) -> anyhow::Result<()> {
    let (game, sitters) = (mistakes.sitting.game(), &mistakes.sitting.sitters);
    let name = |seat: Seat| Some(sitters[seat].name_in_record()).filter(|name| !name.is_empty());
    let names = BySeat::from_fn(|seat| name(seat).unwrap_or(seat.name().to_owned()));
    let mut view = View::new(game.position(), game.settings().rules, names);
    while let Some(mistake) = display.think(&mut view, "Reviewing…", |solver| mistakes.next(solver))? {
        view.remark = None;
        while retry::run(display, &mut view, &mistake, &ONWARDS)? == KeyCode::Char('v') {
            run(display, &mut view, mistake.number, &mistake.whole_round)?;
        }
    }
    let (number, round) = mistakes.last_round();
    loop {
        (view.prompt, view.keys, view.remark) =
            (mistakes.closing_words().to_owned(), vec![ONWARDS[1].0, ONWARDS[2].0], None);
        if display.command(&mut view)? == KeyCode::Char('v') {
            run(display, &mut view, number, round)?;
        }
    }
}

/// Reviews one round. `view` is the view of its match, which gives the names and is shown during the search.
pub fn run(display: &mut Display, view: &mut View, number: usize, round: &Round) -> anyhow::Result<()> {
    let review = display.think(view, "Reviewing…", |solver| Ok(Review::of(round, solver)?))?;
    let Some(last) = review.moves.len().checked_sub(1) else { return Ok(()) };
    let is_persons = |seat| PlayerKind::named(&view.names[seat]) == PlayerKind::Human;
    let mistakes = || review.moves.iter().enumerate().filter(|(_, reviewed)| reviewed.loss > 0);
    let first_mistake =
        mistakes().find(|(_, reviewed)| is_persons(reviewed.seat)).or(mistakes().next()).map(|(index, _)| index);
    let mut page = Page { review: &review, round, number, selected: first_mistake.unwrap_or(0) };
    loop {
        let reviewed = &review.moves[page.selected];
        match display.page(|canvas| page.draw(canvas))? {
            KeyCode::Up | KeyCode::Left => page.selected = page.selected.saturating_sub(1),
            KeyCode::Down | KeyCode::Right => page.selected = last.min(page.selected + 1),
            KeyCode::Home => page.selected = 0,
            KeyCode::End => page.selected = last,
            KeyCode::Enter => page.show(display, view, reviewed.pit)?,
            KeyCode::Char('b' | 'B') => page.show(display, view, reviewed.better().unwrap_or(reviewed.pit))?,
            KeyCode::Char('t' | 'T') if reviewed.loss > 0 => {
                let mistake = page.selected_move();
                let mut board = View::new(mistake.round.position(), round.rules(), view.names.clone());
                retry::run(display, &mut board, &mistake, &BACK)?;
            }
            KeyCode::Esc | KeyCode::Char('q' | 'Q' | 'v' | 'V') => return Ok(()),
            _ => {}
        }
    }
}

struct Page<'a> {
    review: &'a Review,
    round: &'a Round,
    number: usize,
    selected: usize,
}

impl Page<'_> {
    fn selected_move(&self) -> Mistake {
        Mistake::new(self.number, self.round, self.selected, self.review.moves[self.selected].clone())
    }

    /// Puts the position before the selected move on the board, and sows a pit from it.
    fn show(&self, display: &mut Display, match_view: &View, pit: Pit) -> anyhow::Result<()> {
        let mistake = self.selected_move();
        let played = Played::of(&mistake.round, pit)?;
        let mut view = View::new(&played.before, self.round.rules(), match_view.names.clone());
        view.heading = mistake.title();
        view.remark = Some(words::verdict(&mistake.played));
        view.scene = Scene::pointing_at(&played.before, pit);
        (view.prompt, view.keys) = (format!("Before {pit} is sown."), vec![("Enter", "sow it"), ("Esc", "back")]);
        if display.command(&mut view)? == KeyCode::Enter {
            display.animate(&mut view, animation::turn(&played))?;
            view.scene = (&played.after).into();
            (view.prompt, view.keys) = (words::turn(&played.summary), vec![("Esc", "back")]);
            display.command(&mut view)?;
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let parts = [Length(2), Length(GRAPH_HEIGHT + 3), Fill(1), Length(4)];
        let [heading, graphs, table, verdict] = Layout::vertical(parts).areas(Geometry::new(canvas.area()).page);
        let seeds = format!("Seeds: {}", words::by_seat(self.round.position().stores()));
        let title = format!("Review of round {}", self.number);
        canvas.heading(heading, rule_words::title(self.round.rules()), &title, &seeds);
        canvas.paragraph(row(heading, 1), "The seeds that each seat can force, turn by turn", canvas.style(FAINT));
        let seats: Vec<Seat> = report::seats(self.review).collect();
        let columns = Layout::horizontal(vec![Fill(1); seats.len()]).spacing(2).split(graphs);
        for (&seat, &area) in seats.iter().zip(columns.iter()) {
            self.draw_graph(canvas, area, seat);
        }
        self.draw_table(canvas, Rect { height: table.height - 1, ..table });
        let reviewed = &self.review.moves[self.selected];
        canvas.paragraph(verdict, &words::verdict(reviewed).text, canvas.style(TEXT));
        canvas.keys(&KEYS);
    }

    /// Draws bars for the seeds that a seat can force, at the start and after each move.
    fn draw_graph(&self, canvas: &mut Canvas, area: Rect, seat: Seat) {
        let accuracy = self.review.accuracy(seat).share();
        let accuracy =
            accuracy.map_or("no choice mattered".to_owned(), |share| format!("accuracy {:.0}%", 100.0 * share));
        canvas.line(area, &canvas.with_seats(&format!("{seat}: {accuracy}"), canvas.bold(TEXT)));
        let values: Vec<u8> = self.review.values().map(|value| value[seat]).collect();
        let capacity = usize::from(area.width - 3);
        let width = (capacity / values.len()).clamp(1, 4);
        let shown = window(values.len(), capacity / width, self.selected + 1);
        let bar = |symbol: &str| format!("{:width$}", symbol.repeat(if width > 2 { width - 1 } else { width }));
        for level in 0..GRAPH_HEIGHT {
            let top = SEEDS - 8 * level as u8;
            let axis = if top.is_multiple_of(24) { format!("{top}┐") } else { "  │".to_owned() };
            let bars = shown.clone().map(|index| {
                let symbol = match top.saturating_sub(values[index]) {
                    0 => "█",
                    1..=4 => "▄",
                    _ => " ",
                };
                let colour = if index == self.selected + 1 { TEXT } else { palette::of(seat) };
                Span::styled(bar(symbol), canvas.style(colour))
            });
            let line: Line = [Span::styled(axis, canvas.style(FAINT))].into_iter().chain(bars).collect();
            canvas.line(row(area, 1 + level), &line);
        }
        let x = area.x + 3 + ((self.selected + 1 - shown.start) * width) as u16;
        canvas.text(x, area.y + 1 + GRAPH_HEIGHT, "▲", canvas.style(TEXT));
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        canvas.line(area, &Line::styled(" Turn  Seat   Move  Can force  Gave away  Best", canvas.style(FAINT)));
        let shown = window(self.review.moves.len(), usize::from(area.height - 1), self.selected);
        for (place, index) in area.rows().skip(1).zip(shown) {
            let reviewed = &self.review.moves[index];
            let text = format!("{:5}  {:width$}", index + 1, describe(reviewed), width = usize::from(area.width));
            let line = match (index == self.selected, reviewed.turning_point()) {
                (true, _) => Line::styled(text, canvas.highlight(GOLD)),
                (false, Some(_)) => canvas.with_seats(&text, canvas.style(ALARM)),
                (false, None) => canvas.with_seats(&text, canvas.style(if reviewed.loss > 0 { TEXT } else { FAINT })),
            };
            canvas.line(place, &line);
        }
    }
}

fn describe(reviewed: &ReviewedMove) -> String {
    let played = format!("{}{}", reviewed.pit, reviewed.mark().map_or("", Mark::symbol));
    let facts = format!("{:5}  {played:4}  {:9}", reviewed.seat, reviewed.after);
    if reviewed.loss == 0 {
        return facts;
    }
    let best: Vec<String> = reviewed.best().iter().map(Pit::to_string).collect();
    let turning_point =
        reviewed.turning_point().map(|(before, after)| format!("Turning point: {} to {}", before.name(), after.name()));
    let loss = words::count(reviewed.loss, "seed");
    format!("{facts}  {loss:9}  {:6} {}", best.join(" "), turning_point.unwrap_or_default())
}

/// Chooses which of `length` items to show when only `capacity` fit, with `focus` near the middle.
fn window(length: usize, capacity: usize, focus: usize) -> std::ops::Range<usize> {
    let start = focus.saturating_sub(capacity / 2).min(length.saturating_sub(capacity));
    start..length.min(start + capacity)
}
