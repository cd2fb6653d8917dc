//! What happens at a table. The database holds each event as this JSON, so every form here must be
//! read for ever, and a new form needs a new schema version to keep older servers away.

use baawa_engine::Level;
use baawa_rules::internal::HeadStart;
use baawa_rules::{Pit, Players, Rules, Seat, Settings};
use serde::{Deserialize, Serialize};

use super::Past;
use crate::refusal::Refusal;
use crate::secret::Hash;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase", deny_unknown_fields)]
pub enum Event {
    /// Always the first event, and only the first.
    Opened(TableSettings),
    PersonSat {
        seat: Seat,
        name: Option<String>,
        token_hash: Hash,
    },
    ComputerSat {
        seat: Seat,
        level: Level,
    },
    Moved(#[serde(with = "letter")] Pit),
    /// With three seats, the `successor` plays on.
    Resigned {
        seat: Seat,
        successor: Option<Level>,
    },
    TakeBackAsked(Seat),
    TakeBackAccepted(Seat),
    /// By the seat that asked, this withdraws the request.
    TakeBackDeclined(Seat),
    TookBack {
        moves: usize,
    },
    RematchOpened {
        seat: Seat,
        id: String,
    },
    /// The table is a rematch, or the second of two rounds.
    Follows(Past),
    RematchDeclined(Seat),
    StoodUp(Seat),
    Renamed {
        seat: Seat,
        name: Option<String>,
    },
    TokenReplaced {
        seat: Seat,
        token_hash: Hash,
    },
    /// Play ends with no result.
    Closed,
    /// A rematch is closed by a seat that has not played in it.
    DeclinedBy(Seat),
    /// The organiser has removed the result that closed the table.
    Reopened,
}

/// What is fixed when a table opens. Its JSON goes into the id that a key opens, so a field that is
/// added must be left out unless it is used.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TableSettings {
    pub players: usize,
    pub goal: u8,
    pub max_rounds: Option<u32>,
    pub first: Seat,
    pub rules: Rules,
    pub title: Option<String>,
    /// The table's place in its class, from 1.
    pub number: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub two_rounds: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub head_start: Option<HeadStart>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentRound>,
}

/// The round of a tournament that a table belongs to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(deny_unknown_fields)]
pub struct TournamentRound {
    pub id: String,
    pub round: u32,
}

impl TableSettings {
    pub fn settings(&self) -> Result<Settings, Refusal> {
        let mut settings = Settings::default();
        settings.players = Players::from_count(self.players)
            .ok_or_else(|| Refusal::Invalid(format!("a table is for 2 or 3 players, not {}", self.players)))?;
        settings.goal = self.goal;
        settings.max_rounds = self.max_rounds;
        settings.first = self.first;
        settings.rules = self.rules;
        if self.two_rounds && (settings.players, settings.max_rounds) != (Players::Two, Some(1)) {
            return Err(Refusal::invalid("twoRounds is for two players, at tables of one round each"));
        }
        self.head_start.map_or(Ok(settings), |head_start| head_start.given(settings).map_err(Refusal::Invalid))
    }
}

/// A pit by its letter, as the routes and the database have it.
pub mod letter {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(pit: &super::Pit, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(pit)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<super::Pit, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
