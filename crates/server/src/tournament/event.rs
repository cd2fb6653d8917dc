//! What happens in a tournament. As with a table's events, the database holds this JSON, so every form
//! here must be read for ever.

use baawa_engine::sitting::EnteredResult;
use baawa_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::secret::Hash;
use crate::table::{Time, TimeControl};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase", deny_unknown_fields)]
pub enum Event {
    /// This is always the first event, and never a later one.
    Opened {
        #[serde(rename = "terms")]
        settings: TournamentSettings,
        organiser_hash: Hash,
    },
    /// The `label` is the name, numbered if another player had it first.
    Entered { name: String, label: String, token_hash: Hash },
    /// The player's name is corrected.
    Renamed { player: usize, name: String, label: String },
    /// The player gets a new slip, and the old one stops working.
    SlipReplaced { player: usize, token_hash: Hash },
    /// The player is marked as present, absent or withdrawn.
    AttendanceSet { player: usize, attendance: Attendance },
    /// The planned number of rounds changes.
    RoundsSet(usize),
    /// The next round begins, with a pairing for each board.
    Paired(Vec<Pairing>),
    /// Rounds and boards count from 1. With no entered result, the tables decide again.
    ResultSet {
        round: usize,
        board: usize,
        #[serde(rename = "verdict")]
        entered: Option<EnteredResult>,
    },
    /// Time is up, and the seeds with which best play would end this game become its entered result.
    Adjudicated { round: usize, board: usize, seeds: [u8; 2] },
    /// The latest round is counted down to this time, or is no longer counted down.
    CountdownSet(Option<Time>),
}

/// This JSON goes into the token that a key opens, so a field that is added must be left out unless it is used.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TournamentSettings {
    pub title: Option<String>,
    pub rules: Rules,
    pub system: System,
    /// With no number of rounds, a tournament in which all play all goes on until everyone has met.
    pub rounds: Option<usize>,
    #[serde(default, skip_serializing_if = "Scoring::is_original")]
    pub scoring: Scoring,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    /// Whether the games are played on wooden boards. That changes only what the app shows.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wooden_boards: bool,
    /// The length of countdown that the app offers for each round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round_minutes: Option<u32>,
}

/// A tournament keeps the scoring with which it was opened. `docs/tournaments.md` gives both.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum Scoring {
    /// Tournaments that were stored without a scoring have this one.
    #[default]
    Original,
    Revised,
}

impl Scoring {
    fn is_original(&self) -> bool {
        *self == Self::Original
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    #[default]
    Swiss,
    AllPlayAll,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum Attendance {
    #[default]
    Present,
    /// The player is left out of the next round that is paired, and is present again after that round.
    Absent,
    Withdrawn,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Pairing {
    /// The first player sits South at both tables. The second table opens when the first is over.
    Game { players: [usize; 2], tables: [String; 2] },
    /// The player has no opponent in this round.
    Bye(usize),
}

impl Pairing {
    pub fn players(&self) -> &[usize] {
        match self {
            Self::Game { players, .. } => players,
            Self::Bye(player) => std::slice::from_ref(player),
        }
    }

    pub fn tables(&self) -> &[String] {
        match self {
            Self::Game { tables, .. } => tables,
            Self::Bye(_) => &[],
        }
    }
}
