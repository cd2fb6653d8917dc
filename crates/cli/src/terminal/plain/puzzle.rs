//! Puzzles, a line at a time.

use baawa_engine::Solver;

use super::Console;
use crate::commands::rules;
use crate::terminal::attempt::Attempt;
use crate::terminal::{Order, Quit, diagram, words};

const HELP: &str = "\
Type a pit letter to play it. Or type:
hint, for the best move and why;
pits, to hear the position again, or board, to see it drawn;
next, for another puzzle;
rules, for how to play;
quit.";

pub fn run(console: &Console, mut order: Order) -> anyhow::Result<()> {
    let mut solver = Solver::new();
    loop {
        let mut attempt = Attempt::new(&order.generate(&mut solver)?);
        console.say(format_args!("{}. {}", order.title(), attempt.task()))?;
        if let Some(rules) = words::house_rules(order.rules) {
            console.say(rules)?;
        }
        console.say(format_args!("{} started, and gets the last eight.", attempt.round().position().starter()))?;
        solve(console, &mut attempt, &mut solver)?;
        order = order.next();
    }
}

/// Returns when the next puzzle is asked for.
fn solve(console: &Console, attempt: &mut Attempt, solver: &mut Solver) -> anyhow::Result<()> {
    console.describe(attempt.round().position())?;
    while !attempt.round().is_over() {
        let position = *attempt.round().position();
        let entry = console.ask_move(&position)?;
        match entry.to_lowercase().as_str() {
            "" => {}
            "next" | "n" => return Ok(()),
            "help" | "?" => console.say(HELP)?,
            "rules" => console.say(rules::TEXT.trim_end())?,
            "board" => console.say(format_args!("{}\n{position}", diagram(&position)))?,
            "pits" => console.describe(&position)?,
            "hint" | "h" => console.say(attempt.hint(solver)?.words)?,
            _ => {
                let Some(pit) = console.read_move(&position, &entry)? else { continue };
                let verdict = attempt.try_move(pit, solver)?;
                console.say(verdict.words)?;
                if verdict.is_right {
                    for played in &verdict.turns {
                        console.say(words::turn(played))?;
                        words::end(played).map(|end| console.say(end)).transpose()?;
                    }
                    match attempt.result() {
                        Some(result) => console.say(result)?,
                        None => console.describe(attempt.round().position())?,
                    }
                }
            }
        }
    }
    let answer = console.ask("Type next for another puzzle, or quit:")?.to_lowercase();
    if answer == "next" || answer == "n" { Ok(()) } else { Err(Quit.into()) }
}
