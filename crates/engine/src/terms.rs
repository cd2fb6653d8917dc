//! The engine's one translation of the house rules. Nothing else in it looks inside [`Rules`].

use baawa_rules::{LastEight, NoSeeds, Players, Rules};

/// What the house rules mean to a search. Rules with equal terms have equal values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    /// Sowing stops at the capture that leaves this many fours in play.
    pub stops_at: u8,
    /// A turn that leaves no more fours than this ends the round.
    pub ends_at: u8,
    /// Whether the capture at which sowing stops takes the rest too. Otherwise the starter does.
    pub last_capture_takes_rest: bool,
    /// Whether a stalled round is shared. Otherwise the starter takes the rest.
    pub shares_stall: bool,
    pub hunger: Hunger,
}

/// What comes of a seat that has no seeds when its turn is due.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hunger {
    Passes,
    /// It is passed over, and must be fed. A mover who cannot do that takes the rest.
    IsFed,
    /// The round ends, and the seat that has just moved gets so many pairs of seeds out of each four.
    Ends {
        movers_pairs: u8,
    },
}

impl Terms {
    /// The rules' enums are open, so a new choice is named by the linter here, and by the tests if it is still missed.
    #[warn(clippy::wildcard_enum_match_arm)]
    pub fn of(rules: Rules, players: Players) -> Self {
        let rules = rules.in_force(players);
        let (stops_at, ends_at, last_capture_takes_rest) = match rules.last_eight {
            LastEight::AtOnce => (2, 2, false),
            LastEight::TurnEnd => (0, 2, false),
            LastEight::PlayOn => (1, 1, true),
            LastEight::Never => (0, 0, false),
            _ => unreachable!("{rules} has no translation"),
        };
        let hunger = match rules.no_seeds {
            NoSeeds::Pass => Hunger::Passes,
            NoSeeds::End => Hunger::Ends { movers_pairs: 2 },
            NoSeeds::Share => Hunger::Ends { movers_pairs: 1 },
            NoSeeds::Feed => Hunger::IsFed,
            _ => unreachable!("{rules} has no translation"),
        };
        Self { stops_at, ends_at, last_capture_takes_rest, shares_stall: !rules.favour_starter(), hunger }
    }

    /// The pairs of seeds that the starter gets however the round ends.
    pub fn reserved(self) -> u8 {
        let by_count = if self.last_capture_takes_rest { 0 } else { 2 * self.stops_at };
        match self.hunger {
            Hunger::Passes => by_count,
            Hunger::IsFed => 0,
            Hunger::Ends { movers_pairs } => by_count.min(movers_pairs.min(2 - movers_pairs) * (self.ends_at + 1)),
        }
    }

    /// The least difference between two values, in pairs of seeds.
    pub fn step(self) -> u8 {
        if self.shares_stall || self.hunger == (Hunger::Ends { movers_pairs: 1 }) { 1 } else { 2 }
    }

    /// The pairs of seeds that a stalled round gives to the side without the starter.
    #[inline(always)]
    pub const fn stall(self, fours_left: u8) -> u8 {
        fours_left * self.shares_stall as u8
    }
}

/// Rules that sow as these do, under which an empty side bars no move and ends no round.
pub const fn without_hunger(mut rules: Rules) -> Rules {
    rules.no_seeds = NoSeeds::Pass;
    rules
}
