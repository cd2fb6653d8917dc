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
    #[arg(value_parser = contestant())]
    first: Contestant,
    /// The opponent
    #[arg(value_parser = contestant())]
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

/// A level, or random moves.
#[derive(Clone, Copy)]
struct Contestant(Option<Level>);

fn contestant() -> impl TypedValueParser<Value = Contestant> {
    let names = std::iter::once(RANDOM).chain(Level::ALL.iter().map(|level| level.name()));
    PossibleValuesParser::new(names).map(|name| Contestant(name.parse().ok()))
}

#[derive(Serialize)]
struct Outcome {
    first: &'static str,
    second: &'static str,
    rules: Rules,
    seed: u64,
    #[serde(flatten)]
    all: Share,
    first_started: Share,
    second_started: Share,
}

/// Some rounds, as the first player sees them. With no rounds, the score and the seeds are null.
#[derive(Serialize)]
struct Share {
    rounds: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    score: f64,
    margin: f64,
    seeds: f64,
}

impl From<Tally> for Share {
    fn from(tally: Tally) -> Self {
        let (Tally { wins, draws, losses, .. }, rounds) = (tally, tally.rounds());
        Self {
            rounds,
            wins,
            draws,
            losses,
            score: tally.score(),
            margin: tally.margin(),
            seeds: tally.seeds as f64 / rounds as f64,
        }
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (rules, rounds) = (args.rules.get()?, args.rounds);
    let duel = Duel::new(args.first.0, args.second.0, rules, args.seed);
    let shares = (0..rounds).step_by(ROUNDS_AT_A_TIME as usize);
    let play = move |from: u64, solver: &mut _| duel.play_by_starter(from..rounds.min(from + ROUNDS_AT_A_TIME), solver);
    let bar = progress::bar("rounds", rounds);
    let (mut starting, mut replying) = (Tally::default(), Tally::default());
    for share in solve_all(shares, args.threads.get(), play)? {
        let [started, replied] = share??;
        (starting, replying) = (starting + started, replying + replied);
        bar.set_position((starting + replying).rounds());
    }
    bar.finish_and_clear();

    let [first, second] = [args.first, args.second].map(|contestant| contestant.0.map_or(RANDOM, Level::name));
    let [all, first_started, second_started] = [starting + replying, starting, replying].map(Share::from);
    if args.json {
        return Ok(json::print(&Outcome {
            first,
            second,
            rules,
            seed: args.seed,
            all,
            first_started,
            second_started,
        })?);
    }
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "{first} scores {:.1}% ± {:.1}% against {second} (95% confidence).",
        100.0 * all.score,
        100.0 * all.margin
    )?;
    for (share, which) in [(all, "rounds"), (first_started, "that it started"), (second_started, "that it did not")] {
        let Share { rounds: count @ 1.., wins, draws, losses, score, seeds, .. } = share else { continue };
        let percent = 100.0 * score;
        writeln!(
            out,
            "Of {count} {which} it won {wins}, drew {draws} and lost {losses} ({percent:.1}%), with {seeds:.1} seeds on average."
        )?;
    }
    Ok(())
}
