use baawa_engine::Solver;
use baawa_engine::coach::{Grade, Outlook, Puzzle};
use baawa_engine::internal::Theme;
use baawa_rules::{Position, Rules};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Serialize;

use crate::terminal::{Appearance, PuzzleChoice, one_of};
use crate::{input, json};

/// Solve a puzzle with exactly one best move
///
/// It is today's puzzle unless --seed or --date is given, and it is played out against best defence.
#[derive(clap::Args)]
pub struct Args {
    /// How far one must see: easy (one turn), medium (two or three) or hard (four or five)
    #[arg(long, default_value = "easy")]
    grade: Grade,
    /// What the puzzle is about, in whatever grade it is found
    #[arg(long, value_parser = one_of(Theme::all(), Theme::name), conflicts_with = "grade")]
    theme: Option<Theme>,
    /// The puzzle with this number
    #[arg(long, value_name = "N", conflicts_with = "date")]
    seed: Option<u64>,
    /// The puzzle of this day [default: today by your clock, or in UTC with --json]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day)]
    date: Option<Date>,
    #[command(flatten)]
    rules: input::RulesOption,
    /// Print the puzzle and its solution as JSON, instead of playing it
    #[arg(long)]
    json: bool,
    /// With --json, print so many puzzles, counting up from the seed
    #[arg(long, value_name = "N", default_value_t = 1, requires = "json")]
    count: u64,
    #[command(flatten)]
    appearance: Appearance,
}

fn day(text: &str) -> Result<Date, &'static str> {
    let has_year =
        text.split_once('-').is_some_and(|(year, _)| year.len() == 4 && year.bytes().all(|it| it.is_ascii_digit()));
    let date = Date::strptime("%Y-%m-%d", text).ok().filter(|_| has_year);
    date.ok_or("write a day of the calendar as year-month-day, such as 2026-01-31")
}

#[derive(Serialize)]
struct Printed {
    grade: Grade,
    #[serde(skip_serializing_if = "Option::is_none")]
    theme: Option<Theme>,
    seed: u64,
    position: Position,
    rules: Rules,
    aim: Outlook,
    sight: u8,
    solution: char,
    line: String,
    score: Vec<u8>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let rules = args.rules.get()?;
    if let Some(objection) = args.theme.and_then(|theme| theme.objection(rules)) {
        anyhow::bail!(objection);
    }
    // With `--json` the day is taken in UTC, so that a script gets the same puzzle wherever it runs.
    let zone = if args.json { TimeZone::UTC } else { TimeZone::system() };
    let day = args.date.unwrap_or_else(|| zone.to_datetime(jiff::Timestamp::now()).date());
    let mut choice = PuzzleChoice { grade: args.grade, theme: args.theme, ..PuzzleChoice::of_day(day, rules) };
    if let Some(seed) = args.seed {
        (choice.seed, choice.date) = (seed, None);
    }
    if args.json { print(choice, args.count) } else { args.appearance.puzzles(choice) }
}

fn print(first: PuzzleChoice, count: u64) -> anyhow::Result<()> {
    let mut solver = Solver::new();
    for seed in (0..count).map(|index| first.seed.wrapping_add(index)) {
        let puzzle = PuzzleChoice { seed, ..first }.generate(&mut solver)?;
        let Puzzle { grade, position, rules, sight, .. } = puzzle;
        let (aim, solution, score) = (puzzle.aim(), puzzle.solution.letter(), puzzle.score.to_vec());
        let line = json::letters(puzzle.line);
        json::print(&Printed { grade, theme: first.theme, seed, position, rules, aim, sight, solution, line, score })?;
    }
    Ok(())
}
