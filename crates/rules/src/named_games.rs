//! The sets of house rules that have names of their own.

use crate::{LastEight, NoSeeds, Rules};

/// Ba-awa or one of its sister games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NamedGame {
    /// The name that a user types.
    pub name: &'static str,
    /// The name that is shown.
    pub title: &'static str,
    /// The game's house rules.
    pub rules: Rules,
    /// The pits that win its traditional match.
    pub goal: u8,
    /// Every accepted name, in small letters and without punctuation.
    spellings: &'static [&'static str],
}

impl NamedGame {
    /// Ba-awa, then its sister games.
    pub const ALL: &[Self] = &[
        Self {
            name: "ba-awa",
            title: "Ba-awa",
            rules: Rules { last_eight: LastEight::AtOnce, no_seeds: NoSeeds::Pass },
            goal: 10,
            spellings: &["baawa", "anenam"],
        },
        Self {
            name: "nam-nam",
            title: "Nam-Nam",
            rules: Rules::NAM_NAM,
            goal: 12,
            spellings: &["namnam", "jerin", "jerinjerin"],
        },
        Self { name: "obridjie", title: "Obridjie", rules: Rules::OBRIDJIE, goal: 10, spellings: &["obridjie"] },
    ];

    /// The game that these rules make, if it has a name.
    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.rules == rules)
    }

    /// The game of this name, in any case and with any punctuation.
    pub fn named(name: &str) -> Option<Self> {
        let letters = letters_of(name);
        Self::ALL.iter().copied().find(|game| game.spellings.contains(&letters.as_str()))
    }
}

impl Rules {
    pub(crate) fn why_not_for_three(self) -> String {
        let choices = self.for_two_only().map(|choice| choice.to_string()).collect::<Vec<_>>().join(" or ");
        match NamedGame::of(self) {
            Some(game) => format!("{} is for two players only: no source has it for three", game.title),
            None => format!("these rules are for two players only: no source has {choices} for three"),
        }
    }
}

pub(crate) fn letters_of(name: &str) -> String {
    name.to_lowercase().chars().filter(|character| character.is_alphanumeric()).collect()
}
