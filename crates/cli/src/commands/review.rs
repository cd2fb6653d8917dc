use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use baawa_engine::Cancelled;
use baawa_engine::coach::{Accuracy, Idea, Outlook, Reason, Review};
use baawa_rules::{Pit, Position, Record, Round, Seat, record};
use serde::Serialize;

use super::replay::players;
use crate::ordered::{ThreadsOption, solve_all};
use crate::terminal::{Appearance, Mistakes, latest_played};
use crate::{input, json, report};

/// Measure every move of a record against best play
///
/// With no file it takes your latest match, and lets you try each of your mistakes again.
#[derive(clap::Args)]
pub struct Args {
    /// A record of one match or many, or '-' for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,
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
    #[command(flatten, next_help_heading = "With no file")]
    appearance: Appearance,
}

/// A round to review, with its place in the file.
struct RecordedRound {
    record: usize,
    number: u32,
    turns_before: usize,
    round: Round,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut records = match &args.file {
        Some(file) => input::records(file)?,
        None => vec![latest_played().context("there is no saved match to review: play one, or name a record")?],
    };
    let rounds: Vec<RecordedRound> =
        played_rounds(&records).filter(|it| args.round.is_none_or(|n| n == it.number)).collect();
    match args.round {
        Some(number) => ensure!(!rounds.is_empty(), "the record has no moves in a round {number}"),
        None => ensure!(!rounds.is_empty(), "the record has no moves to review"),
    }
    if args.file.is_none() && !args.json && !args.annotate {
        let mistakes = Mistakes::new(records.remove(0), args.round.map(|number| number as usize));
        return args.appearance.retry(mistakes);
    }
    let needs_lines = args.json;
    let reviews = solve_all(rounds.into_iter(), args.threads.get(), move |source, solver| {
        let review = Review::of(&source.round, solver)?;
        let lines = if needs_lines { review.lines(&source.round, solver)? } else { Vec::new() };
        Ok::<_, Cancelled>((source, review, lines))
    })?;
    let mut out = io::stdout().lock();
    for (index, reviewed) in reviews.enumerate() {
        let (source, review, lines) = reviewed?.context("the review stopped")?;
        if args.annotate {
            review.annotate(&mut records[source.record], source.turns_before);
        } else if args.json {
            writeln!(out, "{}", json::line(&Reviewed::of(&source, &review, lines)))?;
        } else {
            let gap = if index > 0 { "\n" } else { "" };
            let game = if records.len() > 1 { format!("Match {}, round", source.record + 1) } else { "Round".into() };
            writeln!(out, "{gap}{game} {}.  {}", source.number, players(&records[source.record]))?;
            writeln!(out, "{}", report::review(&review))?;
        }
    }
    if args.annotate {
        let text = records.into_iter().map(|record| record.to_string()).collect::<Vec<_>>().join("\n");
        write!(out, "{text}")?;
        if let Err(cause) = record::read(text.as_bytes()) {
            input::warn(format_args!("with its notes, this is too much to be read again in one piece: {cause}"));
        }
    }
    Ok(())
}

fn played_rounds(records: &[Record]) -> impl Iterator<Item = RecordedRound> {
    records.iter().enumerate().flat_map(|(index, record)| {
        let mut turns = 0;
        (1..).zip(record.game().rounds()).filter(|(_, round)| !round.turns().is_empty()).map(move |(number, round)| {
            let turns_before = turns;
            turns += round.turns().len();
            RecordedRound { record: index, number, turns_before, round: round.clone() }
        })
    })
}

#[derive(Serialize)]
struct Reviewed {
    r#match: usize,
    round: u32,
    score: Vec<u8>,
    moves: Vec<Move>,
    players: Vec<SeatAccuracy>,
}

#[derive(Serialize)]
struct Move {
    seat: Seat,
    pit: char,
    position: Position,
    score: Vec<u8>,
    loss: u8,
    best: Vec<char>,
    turning_point: Option<TurningPoint>,
    reason: Option<String>,
    idea: Option<Idea>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_line: Option<String>,
}

#[derive(Serialize)]
struct TurningPoint {
    from: Outlook,
    to: Outlook,
}

#[derive(Serialize)]
struct SeatAccuracy {
    seat: Seat,
    accuracy: Option<f64>,
    choices: u32,
    best: u32,
    seeds_lost: u32,
}

impl Reviewed {
    fn of(source: &RecordedRound, review: &Review, lines: Vec<Option<[Vec<Pit>; 2]>>) -> Self {
        let players = report::seats(review).map(|seat| {
            let accuracy @ Accuracy { choices, best, seeds_lost, .. } = review.accuracy(seat);
            SeatAccuracy { seat, accuracy: accuracy.share(), choices, best, seeds_lost }
        });
        let moves = review.moves.iter().zip(lines).map(|(reviewed, lines)| Move {
            seat: reviewed.seat,
            pit: reviewed.pit.letter(),
            position: reviewed.analysis.position,
            score: reviewed.after.to_vec(),
            loss: reviewed.loss,
            best: reviewed.best().into_iter().map(Pit::letter).collect(),
            turning_point: reviewed.turning_point().map(|(from, to)| TurningPoint { from, to }),
            reason: reviewed.reason.as_ref().map(ToString::to_string),
            idea: reviewed.reason.as_ref().and_then(Reason::idea),
            line: lines.clone().map(|[line, _]| json::letters(line)),
            best_line: lines.map(|[_, line]| json::letters(line)),
        });
        let (moves, players) = (moves.collect(), players.collect());
        Self { r#match: source.record + 1, round: source.number, score: review.start.to_vec(), moves, players }
    }
}
