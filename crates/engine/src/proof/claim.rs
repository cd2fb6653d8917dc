use baawa_rules::{Position, Rules, SEEDS, Score, Seat};

/// What one seat can force from an opening, against all the others.
#[derive(Debug, Clone, Copy)]
pub struct Claim {
    /// The opening, which gives the owners and the starter.
    pub opening: Position,
    /// The seat whose seeds are counted.
    pub seat: Seat,
    pub rules: Rules,
}

impl Claim {
    /// The attackers are the side without the starter.
    pub(super) fn attacks(&self, seat: Seat) -> bool {
        (seat == self.seat) != (self.seat == self.opening.starter())
    }

    pub(super) fn attackers(&self, seeds: Score) -> u8 {
        seeds.iter().filter(|&(seat, _)| self.attacks(seat)).map(|(_, seeds)| seeds).sum()
    }

    /// The seat's seeds at the end of the round, if the attackers get `more` seeds from this position.
    pub(super) fn final_seeds(&self, position: &Position, more: u8) -> u8 {
        let attackers = self.attackers(position.stores()) + more;
        if self.attacks(self.seat) { attackers } else { SEEDS - attackers }
    }

    /// Lists every position with this many fours in play and no pit above three. The captured seeds are put in the
    /// starter's store, because they do not affect the rest of the round.
    pub(super) fn positions(&self, fours: u8) -> impl Iterator<Item = Position> + use<> {
        let (mut setup, rules) = (self.opening.setup(), self.rules);
        setup.stores[setup.starter] = SEEDS - 4 * fours;
        let seeds = |board: &u32| (board & 0x55_5555).count_ones() + 2 * (board & 0xAA_AAAA).count_ones();
        (0..1 << 24).filter(move |board| seeds(board) == 4 * u32::from(fours)).flat_map(move |board| {
            setup.pits = std::array::from_fn(|pit| (board >> (2 * pit)) as u8 & 3);
            setup.stores.players().seats().iter().flat_map(move |&seat| {
                setup.to_move = Some(seat);
                setup.under(rules)
            })
        })
    }
}
