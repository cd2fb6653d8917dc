use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use baawa_engine::coach::{Accuracy, Outlook, Review};
use baawa_rules::{Pit, Position, Record, Round, Seat};
use serde::Serialize;

use super::replay::players;
use crate::json::{self, Counts};
use crate::ordered::{ThreadsOption, solve_all};
use crate::{input, report};

/// Measure every move of a record against best play
#[derive(clap::Args)]
pub struct Args {
    /// A record of one match or many, or '-' for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    /// Review only this round, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    round: Option<u32>,
    /// Write one JSON object for each round
    #[arg(long)]
    json: bool,
    /// Write the record again, with marks, comments and the best moves
    #[arg(long, conflicts_with = "json")]
    annotate: bool,
    #[command(flatten)]
    threads: ThreadsOption,
}

/// A round to review, and where it stands in the file.
struct Subject {
    record: usize,
    number: u32,
    turns_before: usize,
    round: Round,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut records = input::records(&args.file)?;
    let subjects: Vec<Subject> = subjects(&records).filter(|it| args.round.is_none_or(|n| n == it.number)).collect();
    match args.round {
        Some(number) => ensure!(!subjects.is_empty(), "the record has no moves in a round {number}"),
        None => ensure!(!subjects.is_empty(), "the record has no moves to review"),
    }
    let reviews = solve_all(subjects.into_iter(), args.threads.get(), |subject, solver| {
        Review::of(&subject.round, solver).map(|review| (subject, review))
    })?;
    let mut out = io::stdout().lock();
    for (index, reviewed) in reviews.enumerate() {
        let (subject, review) = reviewed?.context("the review stopped")?;
        if args.annotate {
            review.annotate(&mut records[subject.record], subject.turns_before);
        } else if args.json {
            writeln!(out, "{}", json::line(&Reviewed::of(&subject, &review)))?;
        } else {
            let gap = if index > 0 { "\n" } else { "" };
            let game = if records.len() > 1 { format!("Match {}, round", subject.record + 1) } else { "Round".into() };
            writeln!(out, "{gap}{game} {}.  {}", subject.number, players(&records[subject.record]))?;
            writeln!(out, "{}", report::review(&review))?;
        }
    }
    if args.annotate {
        write!(out, "{}", records.iter().map(Record::to_string).collect::<Vec<_>>().join("\n"))?;
    }
    Ok(())
}

fn subjects(records: &[Record]) -> impl Iterator<Item = Subject> {
    records.iter().enumerate().flat_map(|(index, record)| {
        let mut turns = 0;
        (1..).zip(record.game().rounds()).filter(|(_, round)| !round.turns().is_empty()).map(move |(number, round)| {
            let turns_before = turns;
            turns += round.turns().len();
            Subject { record: index, number, turns_before, round: round.clone() }
        })
    })
}

#[derive(Serialize)]
struct Reviewed {
    r#match: usize,
    round: u32,
    score: Counts,
    moves: Vec<Move>,
    players: Vec<Player>,
}

#[derive(Serialize)]
struct Move {
    seat: Seat,
    pit: char,
    position: Position,
    score: Counts,
    loss: u8,
    best: Vec<char>,
    turning_point: Option<TurningPoint>,
    reason: Option<String>,
}

#[derive(Serialize)]
struct TurningPoint {
    from: Outlook,
    to: Outlook,
}

#[derive(Serialize)]
struct Player {
    seat: Seat,
    accuracy: Option<f64>,
    choices: u32,
    best: u32,
    seeds_lost: u32,
}

impl Reviewed {
    fn of(subject: &Subject, review: &Review) -> Self {
        let players = report::seats(review).map(|seat| {
            let accuracy @ Accuracy { choices, best, seeds_lost, .. } = review.accuracy(seat);
            Player { seat, accuracy: accuracy.share(), choices, best, seeds_lost }
        });
        let moves = review.moves.iter().map(|reviewed| Move {
            seat: reviewed.seat,
            pit: reviewed.pit.letter(),
            position: reviewed.analysis.position,
            score: Counts(reviewed.after),
            loss: reviewed.loss,
            best: reviewed.best().into_iter().map(Pit::letter).collect(),
            turning_point: reviewed.turning_point().map(|(from, to)| TurningPoint { from, to }),
            reason: reviewed.reason.as_ref().map(ToString::to_string),
        });
        let (moves, players) = (moves.collect(), players.collect());
        Self { r#match: subject.record + 1, round: subject.number, score: Counts(review.start), moves, players }
    }
}
