use std::fmt;
use std::str::FromStr;

use crate::text::quoted;
use crate::{ParseError, Players};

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
pub struct Rules {
    /// When a round that is down to eight seeds ends.
    pub last_eight: LastEight,
    /// What happens when the player due to move has no seeds.
    pub no_seeds: NoSeeds,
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
        self.no_seeds == NoSeeds::End && players == Players::Two
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last_eight = match self.last_eight {
            LastEight::AtOnce => "at-once",
            LastEight::TurnEnd => "turn-end",
        };
        let no_seeds = match self.no_seeds {
            NoSeeds::Pass => "pass",
            NoSeeds::End => "end",
        };
        write!(f, "last-eight={last_eight},no-seeds={no_seeds}")
    }
}

/// A rule that is left out keeps its default. `default`, `-` and no text mean the default rules.
impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (mut last_eight, mut no_seeds) = (None, None);
        for choice in text.split([',', ';']).map(str::trim) {
            let plain: String = choice.to_lowercase().split_whitespace().collect();
            let agrees = match plain.as_str() {
                "" | "-" | "default" => true,
                "last-eight=at-once" => choose(&mut last_eight, LastEight::AtOnce),
                "last-eight=turn-end" => choose(&mut last_eight, LastEight::TurnEnd),
                "no-seeds=pass" => choose(&mut no_seeds, NoSeeds::Pass),
                "no-seeds=end" => choose(&mut no_seeds, NoSeeds::End),
                _ => {
                    return Err(ParseError::new(format!(
                        "{} is not a house rule: the choices are last-eight=at-once or last-eight=turn-end, \
                         and no-seeds=pass or no-seeds=end",
                        quoted(choice)
                    )));
                }
            };
            if !agrees {
                return Err(ParseError::new(format!("{} contradicts an earlier house rule", quoted(choice))));
            }
        }
        Ok(Self { last_eight: last_eight.unwrap_or_default(), no_seeds: no_seeds.unwrap_or_default() })
    }
}

fn choose<T: Copy + PartialEq>(slot: &mut Option<T>, choice: T) -> bool {
    *slot.get_or_insert(choice) == choice
}
