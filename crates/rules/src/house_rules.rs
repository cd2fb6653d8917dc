use std::fmt;

use crate::Players;
use WithThree::{Applies, NoEffect, Refused};

/// When a round that is down to eight seeds ends.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(test, derive(strum::VariantArray))]
pub enum LastEight {
    /// `at-once`: sowing stops at the capture that leaves eight.
    #[default]
    AtOnce,
    /// `turn-end`: the turn is played out, and the round ends if eight or fewer are left.
    TurnEnd,
    /// `play-on`: play goes on. When a capture leaves four seeds, the player who made it takes those too.
    PlayOn,
    /// `never`: no count of seeds ends the round.
    Never,
}

impl LastEight {
    /// A turn ends the round if it leaves this number of seeds in play, or fewer.
    pub(crate) const fn final_seeds(self) -> u8 {
        match self {
            Self::AtOnce | Self::TurnEnd => 8,
            Self::PlayOn => 4,
            Self::Never => 0,
        }
    }
}

/// What happens when the player due to move has no seeds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(test, derive(strum::VariantArray))]
pub enum NoSeeds {
    /// `pass`: the player is passed over.
    #[default]
    Pass,
    /// `end`: the player who just moved takes the rest. It has no effect with three players.
    End,
    /// `share`: the round ends, and the rest are shared equally.
    Share,
    /// `feed`: the player is passed over, and the opponent's move must give them seeds.
    /// If no move can, the round ends, and the player who has the seeds takes them.
    Feed,
}

/// The house rules. They are written as `last-eight=turn-end,no-seeds=end`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "_wire", derive(ts_rs::TS), ts(type = "string"))]
pub struct Rules {
    /// When a round that is down to eight seeds ends.
    pub last_eight: LastEight,
    /// What happens when the player due to move has no seeds.
    pub no_seeds: NoSeeds,
}

/// What becomes of a [`Choice`] in a match that began with three players.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WithThree {
    /// The choice works as it does for two players.
    Applies,
    /// The choice is accepted, and changes nothing.
    NoEffect,
    /// The choice is refused, because no source describes it for three players.
    Refused,
}

/// One of the options of a house rule.
#[derive(Debug, Clone, Copy)]
pub struct Choice {
    /// The rule's name, such as `last-eight`.
    pub rule: &'static str,
    /// The choice's name, such as `turn-end`. No two choices share a name.
    pub name: &'static str,
    /// Whether three players may use the choice.
    pub with_three: WithThree,
    set: fn(&mut Rules),
}

impl Choice {
    /// The table of house rules, which parsing, help, menus and the app all read. A rule's choices
    /// stand together, its default first.
    pub const ALL: &[Self] = &[
        Self::new("last-eight", "at-once", Applies, |rules| rules.last_eight = LastEight::AtOnce),
        Self::new("last-eight", "turn-end", Applies, |rules| rules.last_eight = LastEight::TurnEnd),
        Self::new("last-eight", "play-on", Refused, |rules| rules.last_eight = LastEight::PlayOn),
        Self::new("last-eight", "never", Refused, |rules| rules.last_eight = LastEight::Never),
        Self::new("no-seeds", "pass", Applies, |rules| rules.no_seeds = NoSeeds::Pass),
        Self::new("no-seeds", "end", NoEffect, |rules| rules.no_seeds = NoSeeds::End),
        Self::new("no-seeds", "share", Refused, |rules| rules.no_seeds = NoSeeds::Share),
        Self::new("no-seeds", "feed", Refused, |rules| rules.no_seeds = NoSeeds::Feed),
    ];

    const fn new(rule: &'static str, name: &'static str, with_three: WithThree, set: fn(&mut Rules)) -> Self {
        Self { rule, name, with_three, set }
    }

    /// The choices, grouped by their rule.
    pub fn by_rule() -> impl Iterator<Item = &'static [Self]> {
        Self::ALL.chunk_by(|one, next| one.rule == next.rule)
    }

    /// Whether these rules make this choice.
    pub fn is_in(self, rules: Rules) -> bool {
        self.applied_to(rules) == rules
    }

    /// Returns `rules`, changed to make this choice.
    pub fn applied_to(self, mut rules: Rules) -> Rules {
        (self.set)(&mut rules);
        rules
    }

    /// The choices that these rules make, one for each rule.
    pub fn of(rules: Rules) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |choice| choice.is_in(rules))
    }

    /// Every set of rules that this number of players may use, the default first.
    pub fn combinations(players: Players) -> Vec<Rules> {
        let sets = Self::by_rule().fold(vec![Rules::default()], |sets, choices| {
            choices.iter().flat_map(|choice| sets.iter().map(|&rules| choice.applied_to(rules))).collect()
        });
        sets.into_iter().filter(|rules| rules.suit(players)).collect()
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}={}", self.rule, self.name))
    }
}

impl Rules {
    /// The four sets of rules that both two and three players can use, the default first.
    pub const ALL: &[Self] = &[
        Self { last_eight: LastEight::AtOnce, no_seeds: NoSeeds::Pass },
        Self { last_eight: LastEight::TurnEnd, no_seeds: NoSeeds::Pass },
        Self { last_eight: LastEight::AtOnce, no_seeds: NoSeeds::End },
        Self { last_eight: LastEight::TurnEnd, no_seeds: NoSeeds::End },
    ];

    /// The rules of Nam-Nam, which is also called Jerin-Jerin.
    pub const NAM_NAM: Self = Self { last_eight: LastEight::PlayOn, no_seeds: NoSeeds::Feed };

    /// The rules of Obridjie.
    pub const OBRIDJIE: Self = Self { last_eight: LastEight::Never, no_seeds: NoSeeds::Share };

    /// Whether a player without seeds always ends the round, in a match that began with these players.
    pub fn ends_on_no_seeds(self, players: Players) -> bool {
        match self.in_force(players).no_seeds {
            NoSeeds::End | NoSeeds::Share => true,
            NoSeeds::Pass | NoSeeds::Feed => false,
        }
    }

    /// Whether this number of players may use the rules. `play-on`, `never`, `share` and `feed` are for two only.
    pub fn suit(self, players: Players) -> bool {
        players == Players::Two || self.for_two_only().next().is_none()
    }

    /// Whether the starter gets the last eight seeds, and the seeds that are left after a repetition or endless
    /// sowing. If not, the players share the seeds after a repetition or endless sowing.
    pub const fn favour_starter(self) -> bool {
        match self.last_eight {
            LastEight::AtOnce | LastEight::TurnEnd => true,
            LastEight::PlayOn | LastEight::Never => false,
        }
    }

    /// Whether a round can end with its last seeds shared.
    #[doc(hidden)]
    pub fn can_share(self) -> bool {
        match self.no_seeds {
            NoSeeds::Share => true,
            NoSeeds::Pass | NoSeeds::End | NoSeeds::Feed => !self.favour_starter(),
        }
    }

    pub(crate) fn for_two_only(self) -> impl Iterator<Item = Choice> {
        Choice::of(self).filter(|choice| choice.with_three == Refused)
    }

    /// These rules, with the default in place of any choice that does not apply to this number of players.
    #[must_use]
    pub fn in_force(self, players: Players) -> Self {
        if players == Players::Two || self == Self::default() {
            return self;
        }
        let applying = Choice::of(self).filter(|choice| choice.with_three == Applies);
        applying.fold(Self::default(), |rules, choice| choice.applied_to(rules))
    }
}

#[test]
fn every_choice_has_its_row() {
    use strum::VariantArray;
    let from_rows = Choice::combinations(Players::Two);
    for &last_eight in LastEight::VARIANTS {
        for &no_seeds in NoSeeds::VARIANTS {
            assert!(from_rows.contains(&Rules { last_eight, no_seeds }), "{last_eight:?} or {no_seeds:?} has no row");
        }
    }
}
