//! The results of best play under one set of rules.

use baawa_engine::{Analysis, Solver};
use baawa_rules::{Owners, Players, Position, Round, Rules, Score, Seat, Settings};
use serde::Serialize;

use crate::ordered::solve_all;

pub struct Solution {
    pub rules: Rules,
    /// The analysis of the opening for each split of the pits, from South owning one pit to South owning eleven.
    pub splits: Vec<Analysis>,
    /// South's pits after each round of a match that South starts, until the match is won or repeats itself.
    pub pits: Vec<u8>,
    /// Whether owning more pits never lowers a starter's result. If it can, `pits` and `goals` are only what the winner
    /// can be sure of, and a quicker win may exist.
    pub more_is_never_worse: bool,
    pub goals: Vec<Goal>,
    pub three_seats: Option<Analysis>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Goal {
    pub goal: u8,
    pub winner: Option<Seat>,
    pub rounds: Option<u32>,
}

/// The opening of a round in which South starts and owns this many pits.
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
        let answers = solve_all((1..12).map(opening).chain(three_seats(rules)), threads, solve)?;
        let mut splits = answers.map(|analysis| Ok(analysis??)).collect::<anyhow::Result<Vec<_>>>()?;
        let three_seats = splits.split_off(11).pop();
        let won: Vec<u8> = splits.iter().map(|analysis| analysis.score.pits_won()[Seat::South]).collect();
        let pits = whole_match(&won);
        let goals = Settings::GOALS.map(|goal| {
            let decided = (1..).zip(&pits).find(|&(_, &south)| south.max(12 - south) >= goal);
            let (rounds, winner) =
                decided.map(|(round, &south)| (round, if south > 6 { Seat::South } else { Seat::North })).unzip();
            Goal { goal, winner, rounds }
        });
        Ok(Self { rules, splits, goals: goals.collect(), pits, more_is_never_worse: won.is_sorted(), three_seats })
    }
}

/// Plays out a match, and returns South's pits after each round. `won[n - 1]` is the pits that a starter with `n` pits
/// can force. The leader is the winner of the first round. The opponent may give the leader more pits than the leader
/// can force, so each round assumes the gift that is worst for the leader.
fn whole_match(won: &[u8]) -> Vec<u8> {
    let starter_leads = won[5] >= 6;
    let next = |leader: u8, leader_starts: bool| {
        let at_least =
            |pits: u8| if leader_starts { won[usize::from(pits) - 1] } else { 12 - won[usize::from(11 - pits)] };
        (leader..12).map(at_least).min()
    };
    let (mut leader, mut pits) = (6, Vec::new());
    // There are 22 pairs of split and starter, so a longer match must be repeating itself.
    while pits.len() < 22
        && leader > 0
        && let Some(after) = next(leader, pits.len().is_multiple_of(2) == starter_leads)
    {
        leader = after;
        pits.push(if starter_leads { leader } else { 12 - leader });
    }
    pits
}

#[test]
fn a_gift_that_would_slow_the_winner_is_allowed_for() {
    assert_eq!(whole_match(&[0, 0, 0, 2, 3, 5, 8, 9, 11, 12, 12]), [5, 4, 2, 0]);
    // North would get nothing from two pits, but may choose to have one, and get it back.
    assert_eq!(whole_match(&[1, 0, 2, 3, 5, 7, 8, 10, 10, 12, 12]), [7, 7, 8, 9, 10, 11, 12]);
}
