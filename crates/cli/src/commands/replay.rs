use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use baawa_engine::sitting::{Outcome, Sitting};
use baawa_rules::internal::NamedGame;
use baawa_rules::{End, Position, Record, Round, Rules, Seat, Status};
use serde::Serialize;

use crate::terminal::{diagram, words};
use crate::{input, json};

/// Check a record and show its rounds
#[derive(clap::Args)]
pub struct Args {
    /// A record of one match or many, or '-' for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    /// Write one JSON object for each match
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for (index, record) in input::records(&args.file)?.iter().enumerate() {
        if args.json {
            writeln!(out, "{}", json::line(&Replayed::of(record)))?;
        } else {
            write!(out, "{}", if index > 0 { "\n" } else { "" })?;
            describe(record, &mut out)?;
        }
    }
    Ok(out.flush()?)
}

fn moves(round: &Round) -> String {
    json::letters(round.turns().iter().map(|turn| turn.pit))
}

#[derive(Serialize)]
struct Replayed {
    rounds: Vec<FinishedRound>,
    position: Position,
    status: &'static str,
    winner: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    overall_winner: Option<Option<Seat>>,
    tags: serde_json::Map<String, serde_json::Value>,
}

#[derive(Serialize)]
struct FinishedRound {
    owners: String,
    starter: Seat,
    moves: String,
    score: Vec<u8>,
    end: Option<End>,
}

impl FinishedRound {
    fn of(round: &Round) -> Self {
        let (owners, starter) = (round.start().owners().to_string(), round.start().starter());
        Self { owners, starter, moves: moves(round), score: round.position().stores().to_vec(), end: round.end() }
    }
}

impl Replayed {
    fn of(record: &Record) -> Self {
        let (game, status) = (record.game(), record.game().status());
        let rounds = game.finished_rounds().iter().map(FinishedRound::of).collect();
        let tags = record.tags().map(|(name, value)| (name.to_owned(), value.into())).collect();
        let overall = outcome_of_two_rounds(record).filter(|outcome| outcome.is_final());
        let (position, overall_winner) = (*game.position(), overall.map(|outcome| outcome.winner));
        Self { rounds, position, status: status.name(), winner: status.winner(), overall_winner, tags }
    }
}

/// Lists the seats, with the names that the record gives them.
pub fn players(record: &Record) -> String {
    let seats = record.game().settings().players.seats().iter();
    let names = seats.map(|seat| record.tag(seat.name()).map_or(seat.to_string(), |name| format!("{seat}: {name}")));
    names.collect::<Vec<_>>().join("  v  ")
}

fn describe(record: &Record, out: &mut impl Write) -> io::Result<()> {
    let game = record.game();
    let settings = game.settings();
    writeln!(out, "{}", players(record))?;
    match settings.max_rounds {
        Some(1) => write!(out, "One round")?,
        _ => write!(out, "A match {}", words::length(settings))?,
    }
    if settings.rules != Rules::default() {
        write!(out, ", under {}", settings.rules)?;
        NamedGame::of(settings.rules).map(|game| write!(out, " ({})", game.title)).transpose()?;
    }
    writeln!(out, "\n\nRound  Owners        Starter  Score     End             Moves")?;
    for (number, round) in (1..).zip(game.rounds()) {
        let (start, score) = (round.start(), round.position().stores());
        let end = round.end().map_or("unfinished", End::name);
        let row =
            format!("{number:5}  {}  {:7}  {score:8}  {end:14}  {}", start.owners(), start.starter(), moves(round));
        writeln!(out, "{}", row.trim_end())?;
    }
    writeln!(out, "\n{}", standing(record))
}

fn outcome_of_two_rounds(record: &Record) -> Option<Outcome> {
    let sitting = Sitting::from_record(record.clone());
    sitting.outcome().filter(|_| sitting.round_of_two.is_some() || sitting.entered.is_some())
}

fn standing(record: &Record) -> String {
    let game = record.game();
    let resignations: String = game.resigned().iter().map(|seat| format!("{seat} resigned. ")).collect();
    if let Some(outcome) = outcome_of_two_rounds(record) {
        return resignations + &words::outcome(outcome);
    }
    let pits = game.standing();
    resignations
        + &match game.status() {
            Status::Playing => format!("The match goes on.\n\n{}\n{}", diagram(game.position()), game.position()),
            Status::Won(seat) if game.round().is_over() => format!("{seat} won the match, with the pits at {pits}."),
            Status::Won(seat) => format!("{seat} won the match."),
            Status::Drawn => format!("The match was drawn, with the pits at {pits}."),
        }
}
