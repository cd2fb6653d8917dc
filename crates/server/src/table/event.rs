//! What happens at a table. The database holds each event as this JSON, so every form here must be
//! read for ever, and a new form needs a new schema version to keep older servers away.

use baawa_rules::{Players, Settings};
use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;
use crate::secret::Hash;
use crate::words::{LevelWord, PitWord, RulesWord, SeatWord};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase", deny_unknown_fields)]
pub enum Event {
    /// Always the first event, and only the first.
    Opened(Terms),
    PersonSat {
        seat: SeatWord,
        name: Option<String>,
        token_hash: Hash,
    },
    ComputerSat {
        seat: SeatWord,
        level: LevelWord,
    },
    Moved(PitWord),
    /// With three seats, the `successor` plays on.
    Resigned {
        seat: SeatWord,
        successor: Option<LevelWord>,
    },
    TakeBackAsked(SeatWord),
    TakeBackAccepted(SeatWord),
    /// By the seat that asked, this withdraws the request.
    TakeBackDeclined(SeatWord),
    TookBack {
        moves: usize,
    },
    RematchOpened {
        seat: SeatWord,
        id: String,
    },
}

/// What is fixed when a table opens.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Terms {
    pub players: usize,
    pub goal: u8,
    pub max_rounds: Option<u32>,
    pub first: SeatWord,
    pub rules: RulesWord,
    pub title: Option<String>,
    /// The table's place in its class, from 1.
    pub number: Option<u32>,
}

impl Terms {
    pub fn settings(&self) -> Result<Settings, Refusal> {
        let mut settings = Settings::default();
        settings.players = Players::from_count(self.players)
            .ok_or_else(|| Refusal::Invalid(format!("a table is for 2 or 3 players, not {}", self.players)))?;
        settings.goal = self.goal;
        settings.max_rounds = self.max_rounds;
        settings.first = self.first.0;
        settings.rules = self.rules.0;
        Ok(settings)
    }
}
