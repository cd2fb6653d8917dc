//! The opening menu.

use anyhow::Result;
use baawa_engine::sitting::{LONGEST_NAME, PlayerKind};
use baawa_rules::internal::{Choice, HeadStart, NamedGame, WithThree};
use baawa_rules::{Players, Position, Round, Rules, Seat, Settings, printable};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, row};
use super::display::Display;
use super::geometry::SMALLEST;
use super::palette::{self, ALARM, FAINT, GOLD, HOLLOW, SEED_SHADES, TEXT, WOOD};
use super::puzzle;
use crate::terminal::flow::Decision;
use crate::terminal::{Choices, PuzzleChoice, Quit, rule_words, words};

const LOGO: [&str; 3] =
    ["█▀▀▄  ▄▀▀▄      ▄▀▀▄  █   █  ▄▀▀▄", "█▀▀▄  █▄▄█  ▄▄  █▄▄█  █ █ █  █▄▄█", "█▄▄▀  █  █      █  █  ▀▄▀▄▀  █  █"];
const TAGLINE: &str = "A mancala from Ghana: sow, relay, and capture in fours";
const HEIGHT: u16 = 21;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Resume,
    Begin,
    Puzzles,
    Game,
    Seat(Seat),
    Length,
    First,
    HeadStart,
    /// A house rule, by its name.
    HouseRule(&'static str),
}

struct Menu<'a> {
    choices: &'a mut Choices,
    rules: Rules,
    unfinished: Option<&'a str>,
    items: Vec<Item>,
    selected: Item,
    /// The name so far, while one is being typed for the selected seat.
    typed: Option<String>,
}

/// Lets the players change `choices`. `unfinished` describes a match that they could go on with instead.
pub fn run(display: &mut Display, choices: &mut Choices, rules: Rules, unfinished: Option<&str>) -> Result<Decision> {
    let mut items = Vec::from_iter(unfinished.map(|_| Item::Resume));
    items.extend([Item::Begin, Item::Puzzles]);
    items.extend([Seat::South, Seat::North, Seat::East].map(Item::Seat));
    items.push(Item::Game);
    items.extend(Choice::by_rule().map(|choices| Item::HouseRule(choices[0].rule)));
    items.extend([Item::Length, Item::First, Item::HeadStart]);
    *choices = Choices { goal: None, rounds: None, position: None, ..choices.clone() };
    choices.set_length(choices.chosen_length());
    let mut menu = Menu { rules, choices, unfinished, selected: items[0], items, typed: None };
    loop {
        match display.page(|canvas| menu.draw(canvas))? {
            key if menu.typed.is_some() => menu.type_name(key),
            KeyCode::Char('n' | 'N') => menu.typed = menu.persons_seat().map(|seat| menu.choices.names[seat].clone()),
            KeyCode::Enter if menu.selected == Item::Puzzles => puzzle::run(display, PuzzleChoice::daily(menu.rules))?,
            KeyCode::Up | KeyCode::BackTab => menu.selected = step(&menu.items, menu.selected, -1),
            KeyCode::Down | KeyCode::Tab => menu.selected = step(&menu.items, menu.selected, 1),
            KeyCode::Left => menu.change(-1),
            KeyCode::Right | KeyCode::Char(' ') => menu.change(1),
            KeyCode::Enter if menu.selected == Item::Resume => return Ok(Decision::Resume),
            KeyCode::Esc if unfinished.is_some() => return Ok(Decision::Resume),
            KeyCode::Enter if menu.fault().is_some() => menu.selected = Item::Game,
            KeyCode::Enter => {
                menu.choices.house.rules = Some(menu.rules.to_string());
                return Ok(Decision::Begin);
            }
            KeyCode::Char('?') | KeyCode::F(1) => display.help(menu.rules)?,
            KeyCode::Char('q' | 'Q') => return Err(Quit.into()),
            _ => {}
        }
    }
}

/// The option that is `by` places after the current one. The first option follows the last.
fn step<T: Copy + PartialEq>(options: &[T], current: T, by: isize) -> T {
    let place = options.iter().position(|&option| option == current).unwrap_or(0);
    options[(place as isize + by).rem_euclid(options.len() as isize) as usize]
}

/// The options, after a first option that stands for none of them.
fn or_none<T>(options: Vec<T>) -> Vec<Option<T>> {
    [None].into_iter().chain(options.into_iter().map(Some)).collect()
}

impl Menu<'_> {
    fn first(&self) -> Seat {
        self.choices.first.unwrap_or(Seat::South)
    }

    fn fault(&self) -> Option<String> {
        Round::try_new(Position::start(self.choices.players()), self.rules).err().map(|fault| fault.to_string())
    }

    /// The selected seat, if a person has it.
    fn persons_seat(&self) -> Option<Seat> {
        let Item::Seat(seat) = self.selected else { return None };
        let is_seated = self.choices.players().seats().contains(&seat);
        (is_seated && self.choices.player(seat) == PlayerKind::Human).then_some(seat)
    }

    fn type_name(&mut self, key: KeyCode) {
        let (Some(seat), Some(name)) = (self.persons_seat(), &mut self.typed) else { return };
        match key {
            KeyCode::Char(letter) if name.chars().count() < LONGEST_NAME => name.push(letter),
            KeyCode::Backspace => _ = name.pop(),
            KeyCode::Enter if self.choices.set_name(seat, name).is_ok() => self.typed = None,
            KeyCode::Esc => self.typed = None,
            _ => {}
        }
    }

    fn change(&mut self, by: isize) {
        match self.selected {
            Item::Resume | Item::Begin | Item::Puzzles => {}
            Item::Seat(Seat::East) => {
                self.choices.east = step(&or_none(PlayerKind::all()), self.choices.east, by);
                self.choices.first.take_if(|first| self.choices.east.is_none() && *first == Seat::East);
                self.choices.head_start.take_if(|_| self.choices.east.is_some());
                self.choices.set_length(step(&self.choices.offered_lengths(), self.choices.chosen_length(), 0));
            }
            Item::Seat(seat) => {
                *self.choices.seat_mut(seat) = Some(step(&PlayerKind::all(), self.choices.player(seat), by))
            }
            Item::Game => {
                self.rules = step(&NamedGame::ALL.iter().map(|game| game.rules).collect::<Vec<_>>(), self.rules, by)
            }
            Item::Length => {
                let length = step(&self.choices.offered_lengths(), self.choices.chosen_length(), by);
                self.choices.set_length(length);
                self.choices.head_start.take_if(|given| !length.head_starts().contains(given));
            }
            Item::HeadStart if self.choices.players() == Players::Three => {}
            Item::HeadStart => {
                let options = or_none(self.choices.chosen_length().head_starts());
                self.choices.head_start = step(&options, self.choices.head_start, by);
            }
            Item::First => self.choices.first = Some(step(self.choices.players().seats(), self.first(), by)),
            Item::HouseRule(rule) => {
                let choices = Choice::ALL.iter().filter(|choice| choice.rule == rule);
                self.rules =
                    step(&choices.map(|choice| choice.applied_to(self.rules)).collect::<Vec<_>>(), self.rules, by);
            }
        }
    }

    /// An item's label, its value and a note on that.
    fn describe(&self, item: Item) -> [String; 3] {
        let players = self.choices.players();
        let texts = match item {
            Item::Resume => ["", "Resume", self.unfinished.unwrap_or_default()],
            Item::Begin => ["", "New match", ""],
            Item::Puzzles => ["", "Puzzles", "today's, and then as many as you like"],
            Item::HeadStart => match self.choices.head_start {
                Some(HeadStart { seat, pits }) => {
                    ["Head start", &format!("{seat} +{pits}"), &format!("begins with {} of the 12 pits", 6 + pits)]
                }
                None if players == Players::Three => ["Head start", "none", "it is for two players"],
                None => ["Head start", "none", "extra pits, as for a child"],
            },
            Item::Seat(seat) if let Some(name) = self.typed.as_ref().filter(|_| item == self.selected) => {
                [seat.name(), "name:", &format!("{}_", printable(name))]
            }
            Item::Seat(Seat::East) if players == Players::Two => ["East", "no one", "a seat for a third player"],
            Item::Seat(seat) => match self.choices.player(seat) {
                PlayerKind::Human if self.choices.names[seat].is_empty() => {
                    [seat.name(), "a person", "at this keyboard; n gives a name"]
                }
                PlayerKind::Human => [seat.name(), "a person", &self.choices.names[seat]],
                PlayerKind::Computer(level) => [seat.name(), level.name(), words::level(level, players)],
            },
            Item::Length => {
                let mut settings = Settings::default();
                (settings.players, settings.rules) = (players, self.rules);
                let (name, note) = rule_words::length(self.choices.chosen_length(), settings);
                return ["Length".to_owned(), name.to_owned(), self.fault().map_or(note, |_| String::new())];
            }
            Item::First => ["Starter", self.first().name(), &format!("moves first{}", words::for_starter(self.rules))],
            Item::Game => match NamedGame::of(self.rules) {
                Some(game) => ["Game", game.title, rule_words::game(game).in_brief],
                None => ["Game", "your family's", "as the two rules below say"],
            },
            Item::HouseRule(rule) => {
                let choice = Choice::of(self.rules).find(|choice| choice.rule == rule).expect("every rule is settled");
                let has_effect = players == Players::Two || choice.with_three != WithThree::NoEffect;
                let note =
                    if has_effect { rule_words::choice(choice).in_brief } else { "no effect with three players" };
                [rule_words::rule(rule).0, rule_words::choice(choice).label, note]
            }
        };
        texts.map(str::to_owned)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.area();
        let page = Rect::new((screen.width - SMALLEST.width) / 2, (screen.height - HEIGHT) / 2, SMALLEST.width, HEIGHT);
        draw_banner(canvas, Rect { height: 5, ..page });
        let below_banner = Rect { y: page.y + 5, height: 2, ..page };
        match self.fault() {
            Some(fault) => _ = canvas.paragraph(below_banner, &format!("Cannot begin: {fault}."), canvas.bold(ALARM)),
            None => canvas.centred(below_banner, TAGLINE, canvas.style(FAINT)),
        }
        let mut y = 7;
        for &item in &self.items {
            y += u16::from(item == Item::Seat(Seat::South) || (item == Item::Game && self.unfinished.is_none()));
            self.draw_item(canvas, row(page, y), item);
            y += 1;
        }
        if self.typed.is_some() {
            return canvas.keys(&[("Enter", "keep the name"), ("Esc", "cancel")]);
        }
        let enter = if self.selected == Item::Resume { "resume" } else { "begin" };
        canvas.keys(&[("↑ ↓", "choose"), ("← →", "change"), ("Enter", enter), ("?", "rules"), ("q", "quit")]);
    }

    fn draw_item(&self, canvas: &mut Canvas, area: Rect, item: Item) {
        let [label, value, note] = self.describe(item);
        let ink = if let Item::Seat(seat) = item { palette::of(seat) } else { TEXT };
        let (left, right) = if label.is_empty() { (' ', ' ') } else { ('‹', '›') };
        let style = if item == self.selected { canvas.highlight(GOLD) } else { canvas.bold(TEXT) };
        let spans = vec![
            Span::styled(format!("{label:>14}  "), canvas.style(ink)),
            Span::styled(format!(" {left} {value:^13} {right} "), style),
            Span::styled(format!("  {note}"), canvas.style(if item == self.selected { TEXT } else { FAINT })),
        ];
        canvas.line(area, &Line::from(spans));
    }
}

/// Draws the game's name on a wooden board, between pits that hold four seeds each.
fn draw_banner(canvas: &mut Canvas, area: Rect) {
    if canvas.has_colour() {
        canvas.fill_rounded(area, 0.0, 2.0, WOOD);
    }
    for (index, line) in (1..).zip(LOGO) {
        canvas.centred(row(area, index), line, canvas.style(GOLD));
    }
    for x in [area.x + 2, area.x + 11, area.right() - 20, area.right() - 11] {
        let pit = Rect { x, width: 9, ..area };
        if canvas.has_colour() {
            canvas.fill_rounded(pit, 0.5, 3.0, HOLLOW);
        }
        for ((index, seeds), shade) in (1..).zip(["●", "● ●", "●"]).zip(SEED_SHADES) {
            canvas.centred(row(pit, index), seeds, canvas.style(shade));
        }
    }
}
