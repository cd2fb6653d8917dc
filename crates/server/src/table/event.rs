//! What happens at a table. The database holds each event as this JSON, so every form here must be
//! read for ever, and a new form needs a new schema version to keep older servers away.

use baawa_engine::Level;
use baawa_engine::sitting::{MatchOptions, Sitting};
use baawa_rules::internal::HeadStart;
use baawa_rules::{Pit, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::TimeControl;
use crate::refusal::Refusal;
use crate::secret::Hash;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase", deny_unknown_fields)]
pub enum Event {
    /// This is always the first event, and never a later one.
    Opened(TableSettings),
    /// A person takes an empty seat, and holds it with a token.
    PersonSat { seat: Seat, name: Option<String>, token_hash: Hash },
    /// A computer takes an empty seat.
    ComputerSat { seat: Seat, level: Level },
    /// The seat that is to move plays this pit.
    Moved(#[serde(with = "letter")] Pit),
    /// With three seats, the `successor` plays on.
    Resigned { seat: Seat, successor: Option<Level> },
    /// The seat asks the others to let it take back its last move.
    TakeBackAsked(Seat),
    /// The seat agrees, but others have yet to answer.
    TakeBackAccepted(Seat),
    /// If the seat is the one that asked, this withdraws the request.
    TakeBackDeclined(Seat),
    /// The last moves are taken back.
    TookBack { moves: usize },
    /// The next table of the series opens, with this id.
    RematchOpened { seat: Seat, id: String },
    /// The table is a rematch, or the second of two rounds.
    Follows(Past),
    /// The seat has closed the next table without playing there.
    RematchDeclined(Seat),
    /// The seat's person leaves, or is removed by the teacher.
    StoodUp(Seat),
    /// The seat's person changes or removes their name.
    Renamed { seat: Seat, name: Option<String> },
    /// A new token holds the seat, and the old one stops working.
    TokenReplaced { seat: Seat, token_hash: Hash },
    /// Play ends with no result.
    Closed,
    /// A rematch is closed by a seat that has not played in it.
    DeclinedBy(Seat),
    /// The organiser has removed the result that closed the table.
    Reopened,
    /// The seat's clock has stopped, after running for this long.
    TimeUsed { seat: Seat, milliseconds: u64 },
    /// The seat has no time left, and so resigns.
    TimeRanOut(Seat),
    /// The teacher frees the table. Any play stops, and the next table opens with this id and with no people.
    Freed { id: String },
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
}

/// The round of a tournament that a table belongs to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(deny_unknown_fields)]
pub struct TournamentRound {
    pub id: String,
    pub round: u32,
}

/// What a table inherits from the tables before it in its series.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Past {
    pub first: String,
    pub earlier: String,
    /// How many tables came before this one.
    pub tables: u32,
    pub tally: Tally,
    /// South's and North's seeds in the first of two rounds, if this is the second.
    pub first_round: Option<[u8; 2]>,
    /// Whether the table before was freed, so that this one is for new people.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_freed: bool,
}

/// The running score of a series. Two rounds count once, when both are over.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    /// The wins of each seat, in the order of [`Seat::ALL`].
    pub wins: [u32; 3],
    pub draws: u32,
}

impl TableSettings {
    /// The settings of a table that is in no class or tournament.
    pub fn new(options: &MatchOptions, title: Option<String>, clock: Option<TimeControl>) -> Result<Self, Refusal> {
        let settings = *options.begin().map_err(Refusal::Options)?.game().settings();
        Ok(Self {
            players: settings.players.count(),
            goal: settings.goal,
            max_rounds: settings.max_rounds,
            first: settings.first,
            rules: settings.rules,
            title,
            number: None,
            two_rounds: options.two_rounds,
            head_start: options.head_start,
            tournament: None,
            clock: clock.map(TimeControl::checked).transpose()?,
        })
    }

    pub fn begin(&self) -> Result<Sitting, Refusal> {
        let Self { max_rounds, rules, two_rounds, head_start, .. } = *self;
        let (players, goal, first) = (Some(self.players), Some(self.goal), Some(self.first));
        let options =
            MatchOptions { players, goal, max_rounds, first, rules, two_rounds, head_start, ..Default::default() };
        options.begin().map_err(Refusal::Options)
    }
}

/// The routes and the database write a pit as its letter.
pub mod letter {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(pit: &super::Pit, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(pit)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<super::Pit, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
