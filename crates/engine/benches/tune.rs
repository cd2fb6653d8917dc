//! Tunes the weights that order the solver's moves, and prints them for `ordering.rs`.
//! `cargo bench -p baawa-engine --bench tune -- RULES [POSITIONS]`
//!
//! It changes one weight at a time, and keeps a change that lowers the positions searched. Counts do
//! not depend on the machine's load. A second sample, which it never tunes on, shows the real gain.

use baawa_engine::internal::Weights;
use baawa_engine::{Analysis, Random, Solver, samples};
use baawa_rules::{Players, Position, Round, Rules};

const STEPS: [i32; 2] = [12, 5];

/// The opening, and full boards with random seeds: half with the opening's owners, and half with any.
fn sample(rules: Rules, count: usize, seed: u64) -> Vec<Round> {
    let mut random = Random::new(seed);
    let position = |case: usize| {
        let players = if rules.suit(Players::Three) && case % 4 == 3 { Players::Three } else { Players::Two };
        let mut setup = samples::position(&mut random, rules, players, 12).setup();
        if case.is_multiple_of(2) {
            setup.owners = Position::start(players).owners();
        }
        setup.under(rules).ok()
    };
    let positions = [Position::start(Players::Two)].into_iter().chain((0..count).filter_map(position));
    positions.map(|position| Round::new(position, rules)).collect()
}

/// The positions searched for each round from cold, and the answers.
fn solve(rounds: &[Round], weights: Weights) -> (Vec<u64>, Vec<Analysis>) {
    let solve = |round| {
        let mut solver = Solver::with_weights(weights);
        let analysis = solver.analyse(round).unwrap();
        (solver.positions(), analysis)
    };
    rounds.iter().map(solve).unzip()
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let rules: Rules = arguments.first().map_or("", String::as_str).parse().unwrap();
    let count = arguments.get(1).map_or(60, |count| count.parse().unwrap());
    let (rounds, first) = (sample(rules, count, 11), Weights::of(rules));
    let answers = solve(&rounds, first).1;
    let cost = |weights| {
        let (positions, found) = solve(&rounds, weights);
        assert_eq!(found, answers, "the order of moves changed an answer");
        positions.iter().sum::<u64>()
    };
    let (mut best, mut least) = (first, cost(first));
    for step in STEPS {
        for (index, feature) in Weights::FEATURES.iter().enumerate() {
            for change in [step, -step] {
                let before = best;
                loop {
                    let mut tried = best;
                    tried.0[index] += change;
                    let positions = cost(tried);
                    if positions >= least {
                        break;
                    }
                    (best, least) = (tried, positions);
                    println!("{least:>11} {:?} ({feature})", best.0);
                }
                if best != before {
                    break;
                }
            }
        }
    }
    let unseen = sample(rules, 3 * count, 12);
    for weights in [first, best] {
        let positions = solve(&unseen, weights).0;
        let (all, worst) = (positions.iter().sum::<u64>(), positions.iter().max().unwrap());
        println!("{:?}: opening {}, unseen sample {all}, its worst {worst}", weights.0, positions[0]);
    }
}
