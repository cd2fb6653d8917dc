//! Another try at each mistake, a line at a time.

use baawa_engine::Solver;
use baawa_engine::coach::Review;

use super::Console;
use crate::report;
use crate::terminal::slips::Slip;
use crate::terminal::{Slips, diagram, words};

const HELP: &str = "\
Type a pit letter to try it. Or type:
answer, for the best move and why;
next, for the next mistake;
review, for the whole round, move by move;
pits, to hear the position again, or board, to see it drawn;
quit.";

pub fn run(console: &Console, mut slips: Slips) -> anyhow::Result<()> {
    let mut solver = Solver::new();
    while let Some(slip) = slips.next(&mut solver)? {
        console.say(format_args!("{}. {} Or type help.", slip.title(), slip.task()))?;
        console.describe(slip.round.position())?;
        while !ask(console, &slips, &slip, &mut solver)? {}
    }
    Ok(console.say(slips.farewell())?)
}

/// Says whether to go on to the next mistake.
fn ask(console: &Console, slips: &Slips, slip: &Slip, solver: &mut Solver) -> anyhow::Result<bool> {
    let (entry, position) = (console.ask_move(&slip.round)?, slip.round.position());
    match entry.to_lowercase().as_str() {
        "" => {}
        "next" | "n" => return Ok(true),
        "help" | "?" => console.say(HELP)?,
        "answer" | "hint" | "h" => console.say(slip.answer())?,
        "board" => console.say(format_args!("{}\n{position}", diagram(position)))?,
        "pits" => console.describe(position)?,
        "review" | "v" => {
            console.say(report::review(&Review::of(&slips.record.game().rounds()[slip.number - 1], solver)?))?
        }
        _ => {
            let Some(pit) = console.read_move(&slip.round, &entry)? else { return Ok(false) };
            let exchange = slip.try_move(pit, solver)?;
            console.say(words::turn(&exchange.turns[0].summary))?;
            console.say(exchange.words)?;
            return Ok(exchange.is_right);
        }
    }
    Ok(false)
}
