use std::io::{self, Write};

use baawa_engine::Solver;
use baawa_engine::strategy::{Branch, Spot, Strategy};
use baawa_rules::{Pit, Position};
use serde::Serialize;

use crate::json;
use crate::terminal::words;

/// Show how the starter wins a round against every defence, with the least to remember
///
/// It is for the default rules, and is worked out afresh each time.
#[derive(clap::Args)]
pub struct Args {
    /// Write one JSON object for each position to remember
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Remembered {
    position: Position,
    pit: char,
    moves: String,
}

const LEGEND: &str = "\
Each line has North's reply, and then your move. A move with a number is one to
remember. A finish brings your store to 20, or ends the round with a win. A
capital among the replies is your only legal move.";

pub fn run(args: &Args) -> anyhow::Result<()> {
    let strategy = Strategy::find(&mut Solver::new())?;
    if args.json {
        for Spot { position, pit, moves, .. } in strategy.spots {
            json::print(&Remembered { position, pit: pit.letter(), moves: json::letters(moves) })?;
        }
        return Ok(());
    }
    let (size, opening) = (strategy.spots.len(), strategy.spots[0].pit);
    let mut lines = vec![format!("South starts, and wins against every defence by remembering {size} positions.")];
    lines.extend([LEGEND.to_owned(), String::new(), format!("{opening} (1)")]);
    draw(&strategy, 0, "", &mut lines);
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}

fn draw(strategy: &Strategy, place: usize, margin: &str, lines: &mut Vec<String>) {
    let spot = &strategy.spots[place];
    for (count, Branch { moves, spot: next, finish }) in (1..).zip(&spot.branches) {
        let (connector, indent) = if count == spot.branches.len() { ("└─", "   ") } else { ("├─", "│  ") };
        let replies: Vec<String> = moves[1..].iter().map(Pit::to_string).collect();
        let lead =
            format!("{margin}{connector} {}", if replies.is_empty() { "(passed)".into() } else { replies.join(" ") });
        match (*next, finish) {
            (None, None) => lines.push(format!("{lead}  won")),
            (None, Some(finish)) => lines.push(format!("{lead}  finish with {}", words::list(&finish.pits, "or"))),
            (Some(next), _) if strategy.spots[next].moves != [&spot.moves[..], moves].concat() => {
                lines.push(format!("{lead}  {}, as at {}", strategy.spots[next].pit, next + 1));
            }
            (Some(next), _) => {
                lines.push(format!("{lead}  {} ({})", strategy.spots[next].pit, next + 1));
                draw(strategy, next, &format!("{margin}{indent}"), lines);
            }
        }
    }
}
