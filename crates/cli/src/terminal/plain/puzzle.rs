//! Puzzles, a line at a time.

use baawa_engine::Solver;

use super::Console;
use crate::terminal::puzzle::PuzzleInPlay;
use crate::terminal::{PuzzleChoice, Quit, rule_words, words};

const HELP: &str = "\
Type a pit letter to play it. Or type:
hint, for the best move and why;
pits, to hear the position again, or board, to see it drawn;
next, for another puzzle;
rules, for how to play;
quit.";

pub fn run(console: &Console, mut choice: PuzzleChoice) -> anyhow::Result<()> {
    let mut solver = Solver::new();
    loop {
        let mut puzzle = PuzzleInPlay::new(&choice.generate(&mut solver)?, choice.theme);
        console.say(format_args!("{}. {}", choice.title(), puzzle.task()))?;
        if let Some(rules) = rule_words::differences(choice.rules) {
            console.say(rules)?;
        }
        let starter = puzzle.round.position().starter();
        console.say(format_args!("{starter} started{}.", words::for_starter(choice.rules)))?;
        solve(console, &mut puzzle, &mut solver)?;
        choice = choice.next();
    }
}

/// Returns when the next puzzle is asked for.
fn solve(console: &Console, puzzle: &mut PuzzleInPlay, solver: &mut Solver) -> anyhow::Result<()> {
    console.describe(puzzle.round.position())?;
    while !puzzle.is_solved {
        let entry = console.ask_move(&puzzle.round)?;
        match entry.to_lowercase().as_str() {
            "next" | "n" => return Ok(()),
            _ if console.inform(&entry, &puzzle.round, HELP)? => {}
            "hint" | "h" => console.say(words::hint(&puzzle.hint(solver)?).text)?,
            _ => {
                let Some(pit) = console.read_move(&puzzle.round, &entry)? else { continue };
                let tried = puzzle.try_move(pit, solver)?;
                console.say(tried.words.text)?;
                if tried.is_right {
                    for played in &tried.turns {
                        console.say(words::turn(&played.summary))?;
                        played.summary.ending.map(|ending| console.say(words::ending(ending))).transpose()?;
                    }
                    match puzzle.result() {
                        Some(result) => console.say(result)?,
                        None => console.describe(puzzle.round.position())?,
                    }
                }
            }
        }
    }
    let answer = console.ask("Type next for another puzzle, or quit:")?.to_lowercase();
    if answer == "next" || answer == "n" { Ok(()) } else { Err(Quit.into()) }
}
