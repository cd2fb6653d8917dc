use std::io::{self, Write};
use std::time::Instant;

use anyhow::ensure;
use baawa_engine::{PackedRound, Random, Solver, plain, samples};
use baawa_rules::{Players, Position, Round, Rules, Seat};
use serde::Serialize;

use crate::json;

const TUNED_RUNS: usize = 30;
const PLAIN_RUNS: usize = 3;
const PLAYOUTS: u64 = 500_000;

/// Time the solver and random playouts on one thread
#[derive(clap::Args)]
pub struct Args {
    /// Write a JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Figures {
    tuned_ms: f64,
    tuned_positions: u64,
    plain_ms: f64,
    plain_positions: u64,
    playout_moves_per_second: f64,
    signature: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let opening = Round::new(Position::start(Players::Two), Rules::default());
    let (tuned_ms, (tuned, tuned_positions)) = fastest_of(TUNED_RUNS, || {
        let mut solver = Solver::new();
        (solver.analyse(&opening), solver.positions())
    });
    let (plain_ms, (expected, plain_positions)) = fastest_of(PLAIN_RUNS, || plain::analyse(&opening));
    ensure!(tuned? == expected, "the two solvers disagree on the opening");
    let (playouts_ms, moves) = fastest_of(PLAIN_RUNS, || playouts(&opening));
    let playout_moves_per_second = (1e3 * moves? as f64 / playouts_ms).round();
    let signature = signature()?;
    let figures = Figures { tuned_ms, tuned_positions, plain_ms, plain_positions, playout_moves_per_second, signature };
    if args.json {
        return Ok(json::print(&figures)?);
    }
    let mut out = io::stdout().lock();
    writeln!(out, "Every move of the opening, from cold:")?;
    writeln!(out, "  tuned solver  {tuned_ms:7.1} ms  {tuned_positions:7} positions")?;
    writeln!(out, "  plain solver  {plain_ms:7.1} ms  {plain_positions:7} positions")?;
    writeln!(out, "  speed-up      {:7.0}x", plain_ms / tuned_ms)?;
    writeln!(out, "Random playouts: {:.1} million moves a second", playout_moves_per_second / 1e6)?;
    Ok(writeln!(out, "Signature: {signature} positions")?)
}

/// Runs `work` several times, and returns the shortest time in milliseconds with that run's result.
fn fastest_of<T>(runs: usize, mut work: impl FnMut() -> T) -> (f64, T) {
    let timed = |_| {
        let started = Instant::now();
        let result = work();
        (1e3 * started.elapsed().as_secs_f64(), result)
    };
    (0..runs).map(timed).min_by(|one, other| one.0.total_cmp(&other.0)).expect("there is at least one run")
}

/// Plays whole rounds of random moves, and returns the number of moves.
fn playouts(opening: &Round) -> anyhow::Result<u64> {
    let start = PackedRound::new(opening);
    let mut round = start.clone();
    let mut random = Random::new(0);
    let mut moves = 0;
    for _ in 0..PLAYOUTS {
        round.reset_to(&start);
        while let Some(pit) = round.random_move(&mut random) {
            round.play(pit);
            moves += 1;
        }
        ensure!(round.stores()[Seat::South] + round.stores()[Seat::North] == 48, "a playout lost seeds");
    }
    Ok(moves)
}

/// Counts the positions searched for a fixed set of questions. The count is the same on every machine, and any change
/// to the search changes it.
fn signature() -> anyhow::Result<u64> {
    let mut random = Random::new(0);
    let mut solver = Solver::new();
    for &rules in Rules::ALL.iter().chain(&[Rules::NAM_NAM, Rules::OBRIDJIE]) {
        for players in [Players::Two, Players::Three].into_iter().filter(|&players| rules.suit(players)) {
            for position in [Position::start(players), samples::position(&mut random, rules, players, 6)] {
                solver.analyse(&Round::new(position, rules))?;
            }
        }
    }
    Ok(solver.positions())
}
