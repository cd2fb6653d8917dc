//! The engine's one translation of the house rules. Nothing else in it looks inside [`Rules`].

use baawa_rules::{LastEight, NoSeeds, Players, Rules};

/// What the house rules mean to a search. Rules with equal terms have equal values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    /// Sowing stops at the capture that leaves this many fours in play.
    pub stops_at: u8,
    /// A turn that leaves no more fours than this ends the round.
    pub ends_at: u8,
    /// Whether the mover takes the rest when the next seat has no seeds.
    pub ends_on_no_seeds: bool,
}

impl Terms {
    /// The rules' enums are open, so a new choice is named by the linter here, and by the tests if it is still missed.
    #[warn(clippy::wildcard_enum_match_arm)]
    pub fn of(rules: Rules, players: Players) -> Self {
        let rules = rules.in_force(players);
        let (stops_at, ends_at) = match rules.last_eight {
            LastEight::AtOnce => (2, 2),
            LastEight::TurnEnd => (0, 2),
            _ => unreachable!("{rules} has no translation"),
        };
        let ends_on_no_seeds = match rules.no_seeds {
            NoSeeds::Pass => false,
            NoSeeds::End => true,
            _ => unreachable!("{rules} has no translation"),
        };
        Self { stops_at, ends_at, ends_on_no_seeds }
    }

    /// The fours that can only go to the starter.
    pub const fn reserved(self) -> u8 {
        if self.ends_on_no_seeds { 0 } else { self.stops_at }
    }
}
