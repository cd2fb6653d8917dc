//! The starter's winning strategy, as the app teaches it.

use std::sync::OnceLock;

use baawa_engine::Solver;
use baawa_engine::coach::Reason;
use baawa_engine::strategy::{self, Next, Strategy};
use baawa_rules::{Pit, Rules};
use serde::Serialize;
use ts_rs::TS;

use crate::Error;
use crate::board::Position;

/// `baawa_engine::strategy` describes the parts. A line of moves is written in letters, as in a game.
#[derive(Serialize, TS)]
pub struct Course {
    spots: Vec<Spot>,
    chapters: Vec<Chapter>,
}

#[derive(Serialize, TS)]
pub struct Spot {
    position: Position,
    moves: String,
    pit: Pit,
    wins: Vec<Pit>,
    reason: Option<Reason>,
    branches: Vec<Branch>,
}

/// With neither a spot nor a finish, the round is won already.
#[derive(Serialize, TS)]
pub struct Branch {
    moves: String,
    spot: Option<usize>,
    finish: Option<Finish>,
}

#[derive(Serialize, TS)]
pub struct Finish {
    pits: Vec<Pit>,
    wins: Vec<Pit>,
}

#[derive(Serialize, TS)]
pub struct Chapter {
    moves: String,
    reply: Pit,
    spots: Vec<usize>,
}

fn letters(moves: &[Pit]) -> String {
    moves.iter().map(|pit| pit.letter()).collect()
}

pub fn course(solver: &mut Solver) -> Result<Course, Error> {
    static FOUND: OnceLock<Strategy> = OnceLock::new();
    let found = FOUND.get().cloned().map_or_else(|| Strategy::find(solver), Ok)?;
    let Strategy { spots, chapters } = FOUND.get_or_init(|| found).clone();
    let branch = |strategy::Branch { moves, next }| match next {
        Next::Spot(place) => Branch { moves: letters(&moves), spot: Some(place), finish: None },
        Next::Finish { pits, wins } => {
            Branch { moves: letters(&moves), spot: None, finish: Some(Finish { pits, wins }) }
        }
        Next::Won => Branch { moves: letters(&moves), spot: None, finish: None },
    };
    let spot = |strategy::Spot { position, moves, pit, wins, reason, branches }| Spot {
        position: Position::under(&position, Rules::default()),
        moves: letters(&moves),
        pit,
        wins,
        reason,
        branches: branches.into_iter().map(branch).collect(),
    };
    let chapter = |strategy::Chapter { moves, spots }| Chapter { moves: letters(&moves[..2]), reply: moves[1], spots };
    Ok(Course { spots: spots.into_iter().map(spot).collect(), chapters: chapters.into_iter().map(chapter).collect() })
}
