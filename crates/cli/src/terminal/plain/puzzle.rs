//! Puzzles, a line at a time.

use baawa_engine::Solver;

use super::Console;
use crate::commands::rules;
use crate::terminal::puzzle::Sitting;
use crate::terminal::{Order, Quit, diagram, rule_words, words};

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
        let mut sitting = Sitting::new(&order.generate(&mut solver)?);
        console.say(format_args!("{}. {}", order.title(), sitting.task()))?;
        if let Some(rules) = rule_words::differences(order.rules) {
            console.say(rules)?;
        }
        console.say(format_args!(
            "{} started{}.",
            sitting.round().position().starter(),
            rule_words::starters_due(order.rules)
        ))?;
        solve(console, &mut sitting, &mut solver)?;
        order = order.next();
    }
}

/// Returns when the next puzzle is asked for.
fn solve(console: &Console, sitting: &mut Sitting, solver: &mut Solver) -> anyhow::Result<()> {
    console.describe(sitting.round().position())?;
    while !sitting.is_solved() {
        let position = *sitting.round().position();
        let entry = console.ask_move(sitting.round())?;
        match entry.to_lowercase().as_str() {
            "" => {}
            "next" | "n" => return Ok(()),
            "help" | "?" => console.say(HELP)?,
            "rules" => console.say(rules::text(sitting.round().rules()).trim_end())?,
            "board" => console.say(format_args!("{}\n{position}", diagram(&position)))?,
            "pits" => console.describe(&position)?,
            "hint" | "h" => console.say(words::hint(&sitting.hint(solver)?))?,
            _ => {
                let Some(pit) = console.read_move(sitting.round(), &entry)? else { continue };
                let exchange = sitting.try_move(pit, solver)?;
                console.say(exchange.words)?;
                if exchange.is_right {
                    for played in &exchange.turns {
                        console.say(words::turn(&played.summary))?;
                        played.summary.ending.map(|ending| console.say(words::ending(ending))).transpose()?;
                    }
                    match sitting.result() {
                        Some(result) => console.say(result)?,
                        None => console.describe(sitting.round().position())?,
                    }
                }
            }
        }
    }
    let answer = console.ask("Type next for another puzzle, or quit:")?.to_lowercase();
    if answer == "next" || answer == "n" { Ok(()) } else { Err(Quit.into()) }
}
