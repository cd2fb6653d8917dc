//! Where puzzles are looked for.

use baawa_rules::{Owners, Players, Position, Round, Rules, Score, Seat, Setup};

use crate::Random;
use crate::lookahead::favourites;

/// Sensible openings are few, and would lead to the same puzzles again and again.
pub const RANDOM_TURNS: usize = 5;

/// A round between players who open at random, and then mostly see one or two turns ahead.
pub fn plausible_round(random: &mut Random, rules: Rules) -> Round {
    let starter = [Seat::South, Seat::North][random.below(2)];
    let opening = Position::opening(Players::Two, Owners::home(Players::Two), starter);
    let mut round = Round::new(opening.expect("either seat may start"), rules);
    loop {
        let choices = match random.below(4) {
            sight if sight == 0 || round.turns().len() < RANDOM_TURNS => round.legal_moves().collect(),
            1 => favourites(&round, 1),
            _ => favourites(&round, 2),
        };
        let Some(pit) = random.pick(&choices) else { return round };
        round.play(pit).expect("the move is legal");
    }
}

/// A close round in which South, who is to move, has nearly all of the seeds. Ordinary play seldom comes to one.
pub fn lopsided(random: &mut Random, rules: Rules) -> Option<Position> {
    let (mut pits, fours, heap) = ([0; 12], 2 + random.below(4) as u8, random.below(6));
    pits[6 + random.below(6)] = [0, 3][random.below(2)];
    while pits.iter().sum::<u8>() < 4 * fours {
        let pit = random.below(6);
        pits[pit] += u8::from(pits[pit] < 3 || pit == heap);
    }
    let south = 3 + random.below(3) as u8;
    let stores = Score::from_slice(&[4 * south, 4 * (12 - fours - south)])?;
    let starter = [Seat::South, Seat::North][random.below(2)];
    Setup { pits, owners: Owners::home(Players::Two), stores, to_move: Some(Seat::South), starter }.under(rules).ok()
}
