//! What happens in a tournament. As with a table's events, the database holds this JSON, so every form
//! here must be read for ever.

use baawa_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::secret::Hash;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase", deny_unknown_fields)]
pub enum Event {
    /// Always the first event, and only the first.
    Opened {
        terms: TournamentSettings,
        organiser_hash: Hash,
    },
    /// The `label` is the name, numbered if another player had it first.
    Entered {
        name: String,
        label: String,
        token_hash: Hash,
    },
    Renamed {
        player: usize,
        name: String,
        label: String,
    },
    SlipReplaced {
        player: usize,
        token_hash: Hash,
    },
    AttendanceSet {
        player: usize,
        attendance: Attendance,
    },
    RoundsSet(usize),
    Paired(Vec<Pairing>),
    /// Rounds and boards count from 1. With no verdict, the tables decide again.
    ResultSet {
        round: usize,
        board: usize,
        verdict: Option<Verdict>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TournamentSettings {
    pub title: Option<String>,
    pub rules: Rules,
    pub system: System,
    /// Without a number, all play all until everyone has met.
    pub rounds: Option<usize>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    #[default]
    Swiss,
    AllPlayAll,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum Attendance {
    Present,
    /// Left out of the next round that is paired, and present after that.
    Absent,
    Withdrawn,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Pairing {
    /// The first player sits South at both tables. The second table opens when the first is over.
    Game {
        players: [usize; 2],
        tables: [String; 2],
    },
    Bye(usize),
}

/// A result that the organiser enters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Of both rounds together.
    Seeds([u8; 2]),
    Outcome(Outcome),
}

/// A result without seeds, as when someone did not come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "Award")]
pub enum Outcome {
    FirstWins,
    SecondWins,
    Draw,
    BothLose,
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
