//! Seeded random positions, for tests and benchmarks. No part of the stable interface.

use baawa_rules::{Owners, Pit, Players, Position, Rules, Score, Seat, Setup};

use crate::Random;

/// Makes a position with this many fours in play, and with random pits, owners, stores, starter and mover.
pub fn position(random: &mut Random, rules: Rules, players: Players, fours: u8) -> Position {
    let seats = players.seats();
    loop {
        let mut seat = || seats[random.below(seats.len())];
        let owners = Owners::from(Pit::ALL.map(|_| seat()));
        let (starter, to_move): (Seat, Seat) = (seat(), seat());
        let mut stores = Score::zero(players);
        for _ in fours..12 {
            stores[seat()] += 4;
        }
        let mut pits = [0; 12];
        for _ in 0..4 * fours {
            pits[random.below(12)] += 1;
        }
        let setup = Setup { pits, owners, stores, to_move: Some(to_move), starter };
        if let Ok(position) = setup.under(rules)
            && seats.iter().all(|&seat| owners.count(seat) > 0)
        {
            return position;
        }
    }
}
