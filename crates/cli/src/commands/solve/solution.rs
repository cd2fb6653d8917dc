//! What best play gives under one set of rules.

use anyhow::ensure;
use baawa_engine::{Analysis, Solver};
use baawa_rules::{Owners, Players, Position, Round, Rules, Score, Seat, Settings};
use serde::Serialize;

use crate::ordered::solve_all;

pub struct Solution {
    pub rules: Rules,
    /// South's openings with one pit to eleven.
    pub splits: Vec<Analysis>,
    /// South's pits after each round of a match that South starts, until it is won or goes round in circles.
    pub pits: Vec<u8>,
    pub goals: Vec<Goal>,
    pub three_seats: Option<Analysis>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Goal {
    pub goal: u8,
    pub winner: Option<Seat>,
    pub rounds: Option<u32>,
}

/// The opening of a round that South starts with so many pits.
pub fn opening(pits: u8) -> Position {
    let shares = Score::from_fn(Players::Two, |seat| if seat == Seat::South { pits } else { 12 - pits });
    let owners = Owners::from_shares(shares).expect("the shares add up to twelve");
    Position::opening(Players::Two, owners, Seat::South).expect("South has a pit")
}

pub fn three_seats(rules: Rules) -> Option<Position> {
    rules.suit(Players::Three).then(|| Position::start(Players::Three))
}

impl Solution {
    pub fn of(rules: Rules, threads: usize) -> anyhow::Result<Self> {
        let solve = move |position, solver: &mut Solver| solver.analyse(&Round::new(position, rules));
        let mut splits = Vec::new();
        for analysis in solve_all((1..12).map(opening).chain(three_seats(rules)), threads, solve)? {
            splits.push(analysis??);
        }
        let three_seats = splits.split_off(11).pop();
        let won: Vec<u8> = splits.iter().map(|analysis| analysis.score.pits_won()[Seat::South]).collect();
        let pits = whole_match(&won)?;
        let goals = Settings::GOALS.map(|goal| {
            let decided = (1..).zip(&pits).find(|&(_, &south)| south.max(12 - south) >= goal);
            let (rounds, winner) =
                decided.map(|(round, &south)| (round, if south > 6 { Seat::South } else { Seat::North })).unzip();
            Goal { goal, winner, rounds }
        });
        Ok(Self { rules, splits, goals: goals.collect(), pits, three_seats })
    }
}

/// `won[n - 1]` is the pits that a starter with `n` pits can force. If more pits are never worse,
/// the best play of a match is the best play of each round.
fn whole_match(won: &[u8]) -> anyhow::Result<Vec<u8>> {
    ensure!(won.is_sorted(), "more pits are sometimes worse under these rules, so the rounds do not settle the match");
    let mut pits = vec![6];
    // There are 22 pairs of split and starter, so a longer match must be going round in circles.
    while let Some(&south @ 1..12) = pits.last().filter(|_| pits.len() <= 22) {
        let south_starts = pits.len() % 2 == 1;
        pits.push(if south_starts { won[usize::from(south) - 1] } else { 12 - won[usize::from(11 - south)] });
    }
    Ok(pits.split_off(1))
}
