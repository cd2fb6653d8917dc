//! Another try at each mistake, a line at a time.

use baawa_engine::Solver;
use baawa_engine::coach::Review;

use super::Console;
use crate::report;
use crate::terminal::mistakes::Mistake;
use crate::terminal::{Mistakes, words};

const HELP: &str = "\
Type a pit letter to try it. Or type:
answer, for the best move and why;
next, for the next mistake;
review, for the whole round, move by move;
pits, to hear the position again, or board, to see it drawn;
quit.";

pub fn run(console: &Console, mut mistakes: Mistakes) -> anyhow::Result<()> {
    let mut solver = Solver::new();
    while let Some(mistake) = mistakes.next(&mut solver)? {
        console.say(format_args!("{}. {} Or type help.", mistake.title(), mistake.task()))?;
        console.describe(mistake.round.position())?;
        while !ask(console, &mistake, &mut solver)? {}
    }
    Ok(console.say(mistakes.closing_words())?)
}

/// Says whether to go on to the next mistake.
fn ask(console: &Console, mistake: &Mistake, solver: &mut Solver) -> anyhow::Result<bool> {
    let entry = console.ask_move(&mistake.round)?;
    match entry.to_lowercase().as_str() {
        "next" | "n" => return Ok(true),
        "answer" | "hint" | "h" => console.say(words::verdict(&mistake.played).text)?,
        "review" | "v" => console.say(report::review(&Review::of(&mistake.whole_round, solver)?))?,
        _ if console.inform(&entry, &mistake.round, HELP)? => {}
        _ => {
            let Some(pit) = console.read_move(&mistake.round, &entry)? else { return Ok(false) };
            let tried = mistake.try_move(pit, solver)?;
            console.say(words::turn(&tried.turns[0].summary))?;
            console.say(tried.words.text)?;
            return Ok(tried.is_right);
        }
    }
    Ok(false)
}
