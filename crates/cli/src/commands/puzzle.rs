use std::io::{self, Write};

use baawa_engine::Solver;
use baawa_engine::coach::{Grade, Outlook, Puzzle};
use baawa_rules::Seat;
use serde_json::json;

use crate::input;
use crate::terminal::screen::Appearance;
use crate::terminal::{Date, Order, plain, screen};

/// Solve a puzzle with exactly one best move
///
/// It is today's puzzle unless --seed or --date is given, and it is played out against best defence.
#[derive(clap::Args)]
pub struct Args {
    /// How far one must see: easy (one turn), medium (two or three) or hard (four or five)
    #[arg(long, default_value = "easy")]
    grade: Grade,
    /// The puzzle with this number
    #[arg(long, value_name = "N", conflicts_with = "date")]
    seed: Option<u64>,
    /// The puzzle of this day [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD")]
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

pub fn run(args: &Args) -> anyhow::Result<()> {
    let date = args.date.unwrap_or_else(Date::today);
    let order = Order {
        grade: args.grade,
        seed: args.seed.unwrap_or(Puzzle::seed_of_date(date.year, date.month, date.day)),
        rules: args.rules.get()?,
        date: args.seed.is_none().then_some(date),
    };
    match args.appearance.full_screen() {
        _ if args.json => print(order, args.count),
        Some(speed) => screen::puzzle(order, speed),
        None => plain::puzzle(order),
    }
}

fn print(first: Order, count: u64) -> anyhow::Result<()> {
    let mut solver = Solver::new();
    for seed in (0..count).map(|index| first.seed.wrapping_add(index)) {
        let puzzle = Order { seed, ..first }.generate(&mut solver)?;
        let object = json!({
            "grade": puzzle.grade.name(),
            "seed": seed,
            "position": puzzle.position.to_string(),
            "rules": puzzle.rules.to_string(),
            "aim": Outlook::of(puzzle.score, Seat::South).name(),
            "sight": puzzle.sight,
            "solution": puzzle.solution.to_string(),
            "line": puzzle.line.iter().map(|pit| pit.letter()).collect::<String>(),
            "score": puzzle.score.to_vec(),
        });
        writeln!(io::stdout(), "{object}")?;
    }
    Ok(())
}
