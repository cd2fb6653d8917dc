//! Makes the random positions in which puzzles are looked for.

use baawa_rules::{Owners, Players, Position, Round, Rules, Score, Seat, Setup};

use super::theme::Theme;
use crate::Random;
use crate::lookahead::favourites;

/// A round opens with this many random turns, because sensible openings are few and would give the same puzzles again
/// and again.
const RANDOM_TURNS: usize = 5;

/// Makes some positions that suit a theme.
pub fn positions(random: &mut Random, rules: Rules, theme: Option<Theme>) -> Vec<Position> {
    let skipped = match theme {
        Some(Theme::Pass) => return one_sided_position(random, rules).into_iter().collect(),
        Some(Theme::Opening) => 2,
        _ => RANDOM_TURNS + 2,
    };
    plausible_round(random, rules).positions().skip(skipped).copied().collect()
}

/// A round between players who open at random, and then mostly see one or two turns ahead.
fn plausible_round(random: &mut Random, rules: Rules) -> Round {
    let starter = [Seat::South, Seat::North][random.below(2)];
    let opening = Position::opening(Players::Two, Owners::home(Players::Two), starter);
    let mut round = Round::new(opening.expect("either seat may start"), rules);
    loop {
        let choices = match random.below(4) {
            depth if depth == 0 || round.turns().len() < RANDOM_TURNS => round.legal_moves().collect(),
            1 => favourites(&round, 1),
            _ => favourites(&round, 2),
        };
        let Some(pit) = random.pick(&choices) else { return round };
        round.play(pit).expect("the move is legal");
    }
}

/// Makes a close position in which South is to move and has nearly all the seeds. Ordinary play seldom leads to such a
/// position.
fn one_sided_position(random: &mut Random, rules: Rules) -> Option<Position> {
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
