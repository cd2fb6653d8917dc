use std::io::{self, Write};

use anyhow::{Context, anyhow, bail};
use baawa_engine::{MoveValue, Solver, coach};
use baawa_rules::{End, Pit, Players, Position, Round, Rules, parse_moves};
use serde::Serialize;

use crate::input::{self, RulesOption};
use crate::ordered::{ThreadsOption, solve_all};
use crate::terminal::{diagram, words};
use crate::wrapping::hang;
use crate::{json, report};

/// Show the exact value of a position and of each move
#[derive(clap::Args)]
pub struct Args {
    /// A position, 'start', or '-' for a position a line on standard input
    position: String,
    /// Moves to play first, as in "A a B"; the boards they pass through count for repetition
    #[arg(long)]
    moves: Option<String>,
    #[command(flatten)]
    rules: RulesOption,
    /// Write one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadsOption,
}

struct Request {
    moves: Vec<Pit>,
    rules: Rules,
    json: bool,
}

#[derive(Serialize)]
struct Move {
    pit: char,
    after: Position,
    end: Option<End>,
    score: Vec<u8>,
}

#[derive(Serialize)]
struct BadLine {
    line: u64,
    error: String,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let moves = parse_moves(args.moves.as_deref().unwrap_or_default()).context("in --moves")?;
    let request = Request { moves, rules: args.rules.get()?, json: args.json };
    if args.position == "-" {
        return batch(request, args.threads.get());
    }
    let round = request.round(input::position(&args.position, request.rules)?)?;
    let solver = &mut Solver::new();
    let answer = if args.json { request.line(&round, solver)? } else { page(&round, solver)? };
    Ok(writeln!(io::stdout(), "{answer}")?)
}

/// Answers each line of standard input. A bad line is reported, and the rest are still answered. In JSON a bad line
/// gets an object of its own, so that the answers stay in step with the questions.
fn batch(request: Request, threads: usize) -> anyhow::Result<()> {
    let json = request.json;
    let answers = solve_all(input::lines(io::stdin()), threads, move |(number, line), solver| {
        let omits_starter = line.as_deref().is_ok_and(Position::omits_starter);
        let answer =
            line.and_then(|text| request.line(&request.round(Position::parse_under(&text, request.rules)?)?, solver));
        (number, omits_starter, answer)
    })?;
    let mut bad_lines = 0_u64;
    let mut has_warned = false;
    for answer in answers {
        match answer? {
            (number, omits_starter, Ok(answer)) => {
                if omits_starter && !std::mem::replace(&mut has_warned, true) {
                    input::warn(format_args!("line {number}, and any later like it: {}", input::NO_STARTER));
                }
                writeln!(io::stdout(), "{answer}")?;
            }
            (number, _, Err(error)) => {
                bad_lines += 1;
                let _ = writeln!(io::stderr(), "error: line {number}: {error:#}");
                if json {
                    json::print(&BadLine { line: number, error: format!("{error:#}") })?;
                }
            }
        }
    }
    if bad_lines > 0 {
        bail!("{bad_lines} of the lines could not be analysed");
    }
    Ok(())
}

impl Request {
    fn round(&self, start: Position) -> anyhow::Result<Round> {
        let mut round = Round::new(start, self.rules);
        for (number, &pit) in (1..).zip(&self.moves) {
            round.play(pit).map_err(|cause| anyhow!("move {number} of --moves, {pit}, is illegal: {cause}"))?;
        }
        Ok(round)
    }

    fn line(&self, round: &Round, solver: &mut Solver) -> anyhow::Result<String> {
        let analysis = solver.analyse(round)?;
        if self.json {
            let each =
                |it: &MoveValue| Move { pit: it.pit.letter(), after: it.after, end: it.end, score: it.score.to_vec() };
            return Ok(json::line(&json::Analysis::of(&analysis, self.rules, each)));
        }
        Ok(format!("{}\t{}\t{}", analysis.position, analysis.score, report::values(&analysis)))
    }
}

fn page(round: &Round, solver: &mut Solver) -> anyhow::Result<String> {
    let analysis = solver.analyse(round)?;
    let score = analysis.score;
    let mut lines = vec![diagram(round.position()), String::new()];
    let leader = score.leader().map_or("a draw".to_owned(), |seat| format!("a win for {seat}"));
    lines.push(match score.players() {
        _ if round.is_over() => {
            let cause = round.end().map(|end| format!(" by {end}")).unwrap_or_default();
            format!("The round ended {score}{cause}: {leader}.")
        }
        Players::Two => format!("Under best play the round ends {score}: {leader}.\n"),
        Players::Three => format!("South, East and North can force {score} seeds, each against the other two.\n"),
    });
    for value in &analysis.moves {
        let verdict = match analysis.loss(value.pit) {
            Some(loss @ 1..) => format!("loses {loss}"),
            _ => "best".to_owned(),
        };
        let reason = coach::explain(round, value.pit, solver)?.map(|reason| reason.to_string()).unwrap_or_default();
        lines.push(hang(&format!("  {}  {:5}  {verdict:8}  ", value.pit, value.score), &reason, report::WIDTH));
    }
    let barred = |(pit, hungry)| format!("  {pit}  may not be played: it does not feed {hungry}");
    lines.extend(words::barred(round).map(barred));
    Ok(lines.join("\n"))
}
