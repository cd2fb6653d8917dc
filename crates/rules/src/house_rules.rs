use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use crate::named_games::NamedGame;
use crate::text::quoted;
use crate::{ParseError, Players};
use WithThree::{Applies, NoEffect, Refused};

/// When a round that is down to eight seeds ends.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LastEight {
    /// `at-once`: sowing stops at the capture that leaves eight.
    #[default]
    AtOnce,
    /// `turn-end`: the turn is played out, and the round ends if eight or fewer are left.
    TurnEnd,
    /// `play-on`: the last eight are played for. Whoever captures the last four but one takes the last too.
    PlayOn,
    /// `never`: no count of seeds ends the round.
    Never,
}

impl LastEight {
    /// A turn that leaves no more seeds than this in play ends the round.
    pub(crate) const fn fewest(self) -> u8 {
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
pub enum NoSeeds {
    /// `pass`: the player is passed over.
    #[default]
    Pass,
    /// `end`: the player who just moved takes the rest. It has no effect with three players.
    End,
    /// `share`: the round ends, and the rest are shared equally.
    Share,
    /// `feed`: the player is passed over, and the other must leave them seeds if that is possible.
    /// If it is not, the round ends, and whoever has the seeds takes them.
    Feed,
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
pub enum WithThree {
    /// It holds as it does for two.
    Applies,
    /// It is accepted, and changes nothing.
    NoEffect,
    /// It is refused, since no source has it for three.
    Refused,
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

    /// Nam-Nam, also called Jerin-Jerin.
    pub const NAM_NAM: Self = Self { last_eight: LastEight::PlayOn, no_seeds: NoSeeds::Feed };

    /// Obridjie.
    pub const OBRIDJIE: Self = Self { last_eight: LastEight::Never, no_seeds: NoSeeds::Share };

    /// Whether a player without seeds always ends the round, in a match that began with these players.
    pub fn ends_on_no_seeds(self, players: Players) -> bool {
        match self.in_force(players).no_seeds {
            NoSeeds::End | NoSeeds::Share => true,
            NoSeeds::Pass | NoSeeds::Feed => false,
        }
    }

    /// Whether these players may agree them. `play-on`, `never`, `share` and `feed` are for two only.
    pub fn suit(self, players: Players) -> bool {
        players == Players::Two || self.for_two_only().next().is_none()
    }

    /// Whether the starter gets the last eight, and the rest of a round that stalls. If not, a stalled round is shared.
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

    fn for_two_only(self) -> impl Iterator<Item = Choice> {
        Choice::of(self).filter(|choice| choice.with_three == Refused)
    }

    pub(crate) fn why_not_for_three(self) -> String {
        let choices = self.for_two_only().map(|choice| choice.to_string()).collect::<Vec<_>>().join(" or ");
        match NamedGame::of(self) {
            Some(game) => format!("{} is for two players only: no source has it for three", game.title),
            None => format!("these rules are for two players only: no source has {choices} for three"),
        }
    }

    /// These rules, with the default in place of any choice that does not hold for these players.
    #[must_use]
    pub fn in_force(self, players: Players) -> Self {
        if players == Players::Two || self == Self::default() {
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
/// `ba-awa`, `nam-nam`, `jerin` and `obridjie` stand for the rules of those games.
impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (mut rules, mut settled) = (Self::default(), BTreeSet::new());
        for word in text.split([',', ';']).map(str::trim) {
            let plain: String = word.to_lowercase().split_whitespace().collect();
            if matches!(plain.as_str(), "" | "-" | "default") {
                continue;
            }
            let spelt = Choice::ALL.iter().filter(|choice| plain.split_once('=') == Some((choice.rule, choice.name)));
            let named: Vec<Choice> = NamedGame::named(word)
                .into_iter()
                .flat_map(|game| Choice::of(game.rules))
                .chain(spelt.copied())
                .collect();
            if named.is_empty() {
                return Err(unknown(word));
            }
            for choice in named {
                if !settled.insert(choice.rule) && !choice.is_in(rules) {
                    return Err(ParseError::new(format!("{} contradicts an earlier house rule", quoted(word))));
                }
                rules = choice.applied_to(rules);
            }
        }
        Ok(rules)
    }
}

fn unknown(word: &str) -> ParseError {
    let either = |choices: &[Choice]| {
        format!("{}={}", choices[0].rule, choices.iter().map(|choice| choice.name).collect::<Vec<_>>().join("|"))
    };
    let choices = Choice::by_rule().map(either).collect::<Vec<_>>().join(" and ");
    let games = NamedGame::ALL.iter().map(|game| game.name).collect::<Vec<_>>().join(", ");
    ParseError::new(format!("{} is not a house rule: the choices are {choices}, or a game: {games}", quoted(word)))
}

/// A new field or variant stops this from compiling, and the test then fails until the table has its row.
#[test]
fn every_choice_has_its_row() {
    let rows = |Rules { last_eight, no_seeds }| {
        let last_eight = match last_eight {
            LastEight::AtOnce | LastEight::TurnEnd | LastEight::PlayOn | LastEight::Never => 4,
        };
        let no_seeds = match no_seeds {
            NoSeeds::Pass | NoSeeds::End | NoSeeds::Share | NoSeeds::Feed => 4,
        };
        [last_eight, no_seeds]
    };
    assert_eq!(Choice::by_rule().map(<[Choice]>::len).collect::<Vec<_>>(), rows(Rules::default()));
}
