use std::io::{self, Write};

use baawa_engine::Level;
use baawa_engine::coach::{Duel, Tally};
use baawa_rules::Rules;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use crate::input::RulesOption;
use crate::ordered::{ThreadsOption, solve_all};
use crate::{json, progress};

const RANDOM: &str = "random";
const ROUNDS_AT_A_TIME: u64 = 10;

/// Set two levels against each other for many rounds, with the start alternating
#[derive(clap::Args)]
pub struct Args {
    /// The player whose score is shown
    #[arg(value_parser = player())]
    first: Contestant,
    /// The opponent
    #[arg(value_parser = player())]
    second: Contestant,
    /// How many rounds to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    rounds: u64,
    /// The same seed gives the same rounds
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    rules: RulesOption,
    /// Write a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadsOption,
}

/// A level of the computer, or `None` for random moves.
#[derive(Clone, Copy)]
struct Contestant(Option<Level>);

fn player() -> impl TypedValueParser<Value = Contestant> {
    let names = std::iter::once(RANDOM).chain(Level::ALL.iter().map(|level| level.name()));
    PossibleValuesParser::new(names).map(|name| Contestant(name.parse().ok()))
}

#[derive(Serialize)]
struct RoundResult {
    first: &'static str,
    second: &'static str,
    rules: Rules,
    seed: u64,
    #[serde(flatten)]
    all: Results,
    first_started: Results,
    second_started: Results,
}

/// The results of some rounds, for the first player. With no rounds, the score and the seeds are null.
#[derive(Serialize)]
struct Results {
    rounds: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    score: f64,
    margin: f64,
    seeds: f64,
}

impl From<Tally> for Results {
    fn from(tally: Tally) -> Self {
        let Tally { wins, draws, losses, .. } = tally;
        let (rounds, score, margin) = (tally.rounds(), tally.score(), tally.margin());
        Self { rounds, wins, draws, losses, score, margin, seeds: tally.seeds as f64 / rounds as f64 }
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (rules, rounds, seed) = (args.rules.get()?, args.rounds, args.seed);
    let duel = Duel::new(args.first.0, args.second.0, rules, seed);
    let batches = (0..rounds).step_by(ROUNDS_AT_A_TIME as usize);
    let play = move |from: u64, solver: &mut _| duel.play_by_starter(from..rounds.min(from + ROUNDS_AT_A_TIME), solver);
    let bar = progress::bar("rounds", rounds);
    let (mut starting, mut replying) = (Tally::default(), Tally::default());
    for batch in solve_all(batches, args.threads.get(), play)? {
        let [started, replied] = batch??;
        (starting, replying) = (starting + started, replying + replied);
        bar.set_position((starting + replying).rounds());
    }
    bar.finish_and_clear();

    let [first, second] = [args.first, args.second].map(|player| player.0.map_or(RANDOM, Level::name));
    let [all, first_started, second_started] = [starting + replying, starting, replying].map(Results::from);
    if args.json {
        return Ok(json::print(&RoundResult { first, second, rules, seed, all, first_started, second_started })?);
    }
    let mut out = io::stdout().lock();
    let (percent, margin) = (100.0 * all.score, 100.0 * all.margin);
    writeln!(out, "{first} scores {percent:.1}% ± {margin:.1}% against {second} (95% confidence).")?;
    for (results, which) in [(all, "rounds"), (first_started, "that it started"), (second_started, "that it did not")] {
        let Results { rounds: count @ 1.., wins, draws, losses, score, seeds, .. } = results else { continue };
        let percent = 100.0 * score;
        writeln!(
            out,
            "Of {count} {which} it won {wins}, drew {draws} and lost {losses} ({percent:.1}%), with {seeds:.1} seeds on average."
        )?;
    }
    Ok(())
}
