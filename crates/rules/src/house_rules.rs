use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use crate::text::quoted;
use crate::{ParseError, Players};
use WithThree::{Applies, NoEffect};

/// When a round that is down to eight seeds ends.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LastEight {
    /// `at-once`: sowing stops at the capture that leaves eight.
    #[default]
    AtOnce,
    /// `turn-end`: the turn is played out, and the round ends if eight or fewer are left.
    TurnEnd,
}

/// What happens when the player due to move has no seeds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoSeeds {
    /// `pass`: the player is passed over.
    #[default]
    Pass,
    /// `end`: the player who just moved takes the rest. It has no effect with three players.
    End,
}

/// The house rules. Written as `last-eight=turn-end,no-seeds=end`.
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
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
pub enum WithThree {
    /// It holds as it does for two.
    Applies,
    /// It is accepted, and changes nothing.
    NoEffect,
}

/// One way to settle one house rule.
#[derive(Debug, Clone, Copy)]
pub struct Choice {
    /// As `last-eight`.
    pub rule: &'static str,
    /// As `turn-end`. No two choices share a name.
    pub name: &'static str,
    /// Whether three may play by it.
    pub with_three: WithThree,
    set: fn(&mut Rules),
}

impl Choice {
    /// The table of house rules, which parsing, help, menus and the app all read. A rule's choices
    /// stand together, its default first.
    pub const ALL: &[Self] = &[
        Self::new("last-eight", "at-once", Applies, |rules| rules.last_eight = LastEight::AtOnce),
        Self::new("last-eight", "turn-end", Applies, |rules| rules.last_eight = LastEight::TurnEnd),
        Self::new("no-seeds", "pass", Applies, |rules| rules.no_seeds = NoSeeds::Pass),
        Self::new("no-seeds", "end", NoEffect, |rules| rules.no_seeds = NoSeeds::End),
    ];

    const fn new(rule: &'static str, name: &'static str, with_three: WithThree, set: fn(&mut Rules)) -> Self {
        Self { rule, name, with_three, set }
    }

    /// The choices of each rule in turn.
    pub fn by_rule() -> impl Iterator<Item = &'static [Self]> {
        Self::ALL.chunk_by(|one, next| one.rule == next.rule)
    }

    /// Whether these rules make this choice.
    pub fn is_in(self, rules: Rules) -> bool {
        self.applied_to(rules) == rules
    }

    /// These rules, with this choice in place of their own.
    pub fn applied_to(self, mut rules: Rules) -> Rules {
        (self.set)(&mut rules);
        rules
    }

    /// The choices that these rules make, one for each rule.
    pub fn of(rules: Rules) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |choice| choice.is_in(rules))
    }

    /// Every set of rules that these players may agree, the default first.
    pub fn combinations(_players: Players) -> Vec<Rules> {
        Self::by_rule().fold(vec![Rules::default()], |sets, choices| {
            choices.iter().flat_map(|choice| sets.iter().map(|&rules| choice.applied_to(rules))).collect()
        })
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}={}", self.rule, self.name))
    }
}

impl Rules {
    /// Every combination, the default first.
    pub const ALL: &[Self] = &[
        Self { last_eight: LastEight::AtOnce, no_seeds: NoSeeds::Pass },
        Self { last_eight: LastEight::TurnEnd, no_seeds: NoSeeds::Pass },
        Self { last_eight: LastEight::AtOnce, no_seeds: NoSeeds::End },
        Self { last_eight: LastEight::TurnEnd, no_seeds: NoSeeds::End },
    ];

    /// Whether a player without seeds ends the round, in a match that began with these players.
    pub fn ends_on_no_seeds(self, players: Players) -> bool {
        self.in_force(players).no_seeds == NoSeeds::End
    }

    /// These rules, with the default in place of any choice that does not hold for these players.
    #[must_use]
    pub fn in_force(self, players: Players) -> Self {
        if players == Players::Two {
            return self;
        }
        let holding = Choice::of(self).filter(|choice| choice.with_three == Applies);
        holding.fold(Self::default(), |rules, choice| choice.applied_to(rules))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Choice::of(*self).map(|choice| choice.to_string()).collect::<Vec<_>>().join(","))
    }
}

/// A rule that is left out keeps its default. `default`, `-` and no text mean the default rules.
impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (mut rules, mut settled) = (Self::default(), BTreeSet::new());
        for word in text.split([',', ';']).map(str::trim) {
            let plain: String = word.to_lowercase().split_whitespace().collect();
            if matches!(plain.as_str(), "" | "-" | "default") {
                continue;
            }
            let named = Choice::ALL.iter().find(|choice| plain.split_once('=') == Some((choice.rule, choice.name)));
            let choice = named.ok_or_else(|| unknown(word))?;
            if !settled.insert(choice.rule) && !choice.is_in(rules) {
                return Err(ParseError::new(format!("{} contradicts an earlier house rule", quoted(word))));
            }
            rules = choice.applied_to(rules);
        }
        Ok(rules)
    }
}

fn unknown(word: &str) -> ParseError {
    let either = |choices: &[Choice]| choices.iter().map(Choice::to_string).collect::<Vec<_>>().join(" or ");
    let choices = Choice::by_rule().map(either).collect::<Vec<_>>().join(", and ");
    ParseError::new(format!("{} is not a house rule: the choices are {choices}", quoted(word)))
}
