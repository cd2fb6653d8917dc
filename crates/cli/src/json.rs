//! The parts of JSON output that commands share. Programs rely on the output, so fields may be added but not changed.

use std::io::{self, Write};

use baawa_rules::{Pit, Position, Rules};
use serde::Serialize;

pub fn print(object: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", line(object))
}

pub fn line(object: &impl Serialize) -> String {
    serde_json::to_string(object).expect("every key is a string")
}

pub fn letters(pits: impl IntoIterator<Item = Pit>) -> String {
    pits.into_iter().map(Pit::letter).collect()
}

#[derive(Serialize)]
pub struct Analysis<Move> {
    pub position: Position,
    pub rules: Rules,
    pub score: Vec<u8>,
    pub moves: Vec<Move>,
}

impl<Move> Analysis<Move> {
    pub fn of(analysis: &baawa_engine::Analysis, rules: Rules, each: fn(&baawa_engine::MoveValue) -> Move) -> Self {
        let moves = analysis.moves.iter().map(each).collect();
        Self { position: analysis.position, rules, score: analysis.score.to_vec(), moves }
    }
}
