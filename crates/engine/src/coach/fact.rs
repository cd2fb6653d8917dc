//! The sentences of a reason, as data. Front ends word them, and mark the pits that they name.

use baawa_rules::{End, Pit, Seat};

use super::{Four, Idea};

/// One sentence. A `pit` is the move that the sentence is about, and a `seat` is its player unless the comment says
/// otherwise. The `rival` is the other player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "_wire", serde(tag = "fact", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
pub enum Fact {
    /// The idea itself, as advice.
    Advice {
        idea: Idea,
    },
    /// The `taker` is `None` if the seeds that are left are shared.
    EndsRound {
        end: End,
        taker: Option<Seat>,
        seeds: u8,
    },
    Takes {
        four: Four,
    },
    /// The `four` is a better move's. It is `None` in a puzzle.
    MissesFour {
        four: Option<Four>,
    },
    GivesFour {
        four: Four,
    },
    GivesNoFour {
        pit: Pit,
        rival: Seat,
    },
    /// The `four` is the reply's. It `is_three` if the move leaves three seeds in that pit.
    AllowsFour {
        four: Four,
        is_three: bool,
    },
    DeniesFour {
        rival: Seat,
    },
    /// The move that takes the `four` leaves so many `seeds` at home.
    Bait {
        four: Four,
        seeds: u8,
        last_eight: LastEight,
    },
    /// The `pit` is `None` if the reason is about this very move.
    SetsTrap {
        pit: Option<Pit>,
    },
    SetsNoTrap {
        pit: Pit,
    },
    AllowsTrap {
        pit: Pit,
        rival: Seat,
        reply: Pit,
    },
    AllowsNoTrap {
        pit: Pit,
        rival: Seat,
    },
    AtHome {
        pit: Pit,
        seat: Seat,
        seeds: u8,
        last_eight: LastEight,
    },
    /// This follows [`Fact::AtHome`], and so can be shorter.
    MoreAtHome {
        pit: Pit,
        seeds: u8,
        last_eight: LastEight,
    },
    /// The `reply` is `None` if the rival has no seeds.
    FewAfterReply {
        pit: Pit,
        seat: Seat,
        reply: Option<Pit>,
        seeds: u8,
    },
    /// No reply leaves fewer `seeds` at home.
    ManyAfterReply {
        pit: Pit,
        seat: Seat,
        seeds: u8,
    },
    FewThrees {
        pit: Pit,
        seat: Seat,
        threes: u8,
    },
    BuildsThree {
        pit: Pit,
        seat: Seat,
        three: Pit,
    },
    ManyMoves {
        pit: Pit,
        rival: Seat,
        moves: u8,
        last_eight: Option<LastEight>,
    },
    FewMoves {
        pit: Pit,
        rival: Seat,
        moves: u8,
    },
    NotFromTheBack {
        pit: Pit,
        seat: Seat,
    },
    /// No legal move lies further back on the seat's side.
    FromTheBack {
        pit: Pit,
        seat: Seat,
    },
    MovesAgain,
    ForcesReply {
        rival: Seat,
        reply: Pit,
    },
    LastEight {
        pit: Pit,
        last_eight: LastEight,
    },
    /// With two seats: the `seat` that gets more under best play, and its `seeds`. With 24, it is a draw.
    Result {
        pit: Pit,
        seat: Seat,
        seeds: u8,
    },
    /// The mover can force so many `seeds`. The `pit` is `None` if the reason is about this very move.
    Secures {
        pit: Option<Pit>,
        seeds: u8,
    },
}

/// The seat that gets more of the last eight under best play, and how many it gets. With four, they are shared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), ts(rename = "LastEightShare"))]
pub struct LastEight {
    pub seat: Seat,
    pub seeds: u8,
}

impl Fact {
    /// The pits that the sentence names.
    pub fn pits(&self) -> Vec<Pit> {
        match *self {
            Self::Advice { .. } | Self::EndsRound { .. } | Self::DeniesFour { .. } | Self::MovesAgain => Vec::new(),
            Self::MissesFour { four: None } => Vec::new(),
            Self::Takes { four }
            | Self::MissesFour { four: Some(four) }
            | Self::GivesFour { four }
            | Self::AllowsFour { four, .. }
            | Self::Bait { four, .. } => vec![four.from, four.pit],
            Self::SetsTrap { pit } | Self::Secures { pit, .. } => pit.into_iter().collect(),
            Self::AllowsTrap { pit, reply: other, .. } | Self::BuildsThree { pit, three: other, .. } => {
                vec![pit, other]
            }
            Self::FewAfterReply { pit, reply, .. } => [pit].into_iter().chain(reply).collect(),
            Self::ForcesReply { reply: pit, .. }
            | Self::GivesNoFour { pit, .. }
            | Self::SetsNoTrap { pit }
            | Self::AllowsNoTrap { pit, .. }
            | Self::AtHome { pit, .. }
            | Self::MoreAtHome { pit, .. }
            | Self::ManyAfterReply { pit, .. }
            | Self::FewThrees { pit, .. }
            | Self::ManyMoves { pit, .. }
            | Self::FewMoves { pit, .. }
            | Self::NotFromTheBack { pit, .. }
            | Self::FromTheBack { pit, .. }
            | Self::LastEight { pit, .. }
            | Self::Result { pit, .. } => vec![pit],
        }
    }
}
