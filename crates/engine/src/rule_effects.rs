//! The engine's one translation of the house rules. No other part of the engine reads the fields of [`Rules`].

use baawa_rules::{LastEight, NoSeeds, Players, Rules};

/// What the house rules mean to a search. Rules with equal effects give equal values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RuleEffects {
    /// Sowing stops at the capture that leaves this many fours in play.
    pub stops_at: u8,
    /// A turn that leaves this many fours, or fewer, ends the round.
    pub ends_at: u8,
    /// Whether the player whose capture stops the sowing takes the rest too. Otherwise the starter takes them.
    pub last_capture_takes_rest: bool,
    /// Whether a stalled round is shared. Otherwise the starter takes the rest.
    pub shares_stall: bool,
    pub on_no_seeds: OnNoSeeds,
}

/// What happens when the next seat has no seeds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OnNoSeeds {
    /// The seat is passed over.
    Passes,
    /// The seat is passed over, and must be fed. A mover who cannot feed it takes the rest.
    IsFed,
    /// The round ends, and the seat that has just moved gets this many pairs of seeds out of each four.
    Ends { movers_pairs: u8 },
}

impl RuleEffects {
    /// The rules' enums are non-exhaustive, so only the linter and the tests can report a missing choice.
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
        let on_no_seeds = match rules.no_seeds {
            NoSeeds::Pass => OnNoSeeds::Passes,
            NoSeeds::End => OnNoSeeds::Ends { movers_pairs: 2 },
            NoSeeds::Share => OnNoSeeds::Ends { movers_pairs: 1 },
            NoSeeds::Feed => OnNoSeeds::IsFed,
            _ => unreachable!("{rules} has no translation"),
        };
        Self { stops_at, ends_at, last_capture_takes_rest, shares_stall: !rules.favour_starter(), on_no_seeds }
    }

    /// The pairs of seeds that the starter gets however the round ends.
    pub fn reserved(self) -> u8 {
        let by_count = if self.last_capture_takes_rest { 0 } else { 2 * self.stops_at };
        match self.on_no_seeds {
            OnNoSeeds::Passes => by_count,
            OnNoSeeds::IsFed => 0,
            OnNoSeeds::Ends { movers_pairs } => by_count.min(movers_pairs.min(2 - movers_pairs) * (self.ends_at + 1)),
        }
    }

    /// The least difference between two values, in pairs of seeds.
    pub fn step(self) -> u8 {
        if self.shares_stall || self.on_no_seeds == (OnNoSeeds::Ends { movers_pairs: 1 }) { 1 } else { 2 }
    }

    /// The pairs of seeds that a stalled round gives to the side without the starter.
    #[inline(always)]
    pub const fn stall(self, fours_left: u8) -> u8 {
        fours_left * self.shares_stall as u8
    }
}

/// Changes the rules so that a seat without seeds is simply passed over. Sowing stays the same.
pub const fn with_passing(mut rules: Rules) -> Rules {
    rules.no_seeds = NoSeeds::Pass;
    rules
}
