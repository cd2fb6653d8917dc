//! Tunes the weights that order the solver's moves, and prints them for `ordering.rs`.
//! `cargo bench -p baawa-engine --bench tune -- RULES [COUNT [POSITION…]]`
//!
//! It takes the hardest few of a random sample, and any given positions. It changes one weight at a time, and keeps a
//! change that lowers the positions searched, which do not depend on the machine's load. A second sample, which it never
//! tunes on, shows the real gain.

use std::cmp::Reverse;

use baawa_engine::internal::Weights;
use baawa_engine::{Analysis, Random, Solver, samples};
use baawa_rules::{Players, Position, Round, Rules};

const STEPS: [i32; 2] = [24, 10];
const ONE_IN: usize = 25;

/// Full boards with random seeds and owners.
fn sample(rules: Rules, count: usize, seed: u64) -> Vec<Round> {
    let mut random = Random::new(seed);
    let players = |case: usize| if rules.suit(Players::Three) && case % 2 == 1 { Players::Three } else { Players::Two };
    (0..count).map(|case| Round::new(samples::position(&mut random, rules, players(case), 12), rules)).collect()
}

/// The positions searched from cold, and the answer.
fn solve(round: &Round, weights: Weights) -> (u64, Analysis) {
    let mut solver = Solver::with_weights(weights);
    let analysis = solver.analyse(round).unwrap();
    (solver.positions(), analysis)
}

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let rules: Rules = arguments.next().unwrap_or_default().parse().unwrap();
    let count: usize = arguments.next().map_or(8, |count| count.parse().unwrap());
    let first = Weights::of(rules);
    let mut rounds = sample(rules, ONE_IN * count, 11);
    rounds.sort_by_cached_key(|round| Reverse(solve(round, first).0));
    rounds.truncate(count);
    rounds.extend(arguments.map(|text| Round::new(Position::parse_under(&text, rules).unwrap(), rules)));
    let (positions, answers): (Vec<u64>, Vec<Analysis>) = rounds.iter().map(|round| solve(round, first)).unzip();

    let (mut best, mut least) = (first, positions.iter().sum::<u64>());
    let mut improves = |side: usize, feature: usize, change: i32| {
        let (mut tried, mut total) = (best, 0);
        tried.0[side][feature] += change;
        for (round, answer) in rounds.iter().zip(&answers) {
            let (positions, found) = solve(round, tried);
            assert_eq!(&found, answer, "the order of moves changed an answer");
            total += positions;
        }
        // A smaller gain is luck, and would not carry over to other positions.
        let is_better = total < least - least / 200;
        if is_better {
            (best, least) = (tried, total);
            println!("{least:>11} {:?} ({})", best.0, Weights::FEATURES[feature]);
        }
        is_better
    };
    for step in STEPS {
        for (side, feature) in
            [3, 2, 1, 0].into_iter().flat_map(|side| (0..Weights::FEATURES.len()).map(move |it| (side, it)))
        {
            if let Some(change) = [step, -step].into_iter().find(|&change| improves(side, feature, change)) {
                while improves(side, feature, change) {}
            }
        }
    }

    let (opening, unseen) = (Round::new(Position::start(Players::Two), rules), sample(rules, ONE_IN * count, 12));
    for weights in [first, best] {
        let positions: Vec<u64> = unseen.iter().map(|round| solve(round, weights).0).collect();
        let (all, worst) = (positions.iter().sum::<u64>(), positions.iter().max().unwrap());
        println!("{:?}: opening {}, unseen sample {all}, its worst {worst}", weights.0, solve(&opening, weights).0);
    }
}
