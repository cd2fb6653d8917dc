//! The sentences of a reason, as data. Each is a message in the app's `reasons.ftl`, and its fields are the values.

use baawa_rules::{End, Pit, Seat};

use super::Idea;

/// One message. The app knows a value's kind by its name: `who` is a player, `pit` is the move that the message is
/// about, `reply` is the move after it, and `target` is where a four or a three is made.
/// A fact that has no `pit` is about the move that the reason is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(tag = "code", rename_all = "kebab-case"))]
pub enum Fact {
    // This one's message is the idea's `.detail`, in `ideas.ftl`.
    Advice { idea: Idea },
    TakesWithLastSeed { pit: Pit, target: Pit, who: Seat },
    MakesFourForOwner { pit: Pit, target: Pit, who: Seat },
    MissesFour,
    TakesMissedFour { pit: Pit, target: Pit },
    GivesNoFour { pit: Pit, who: Seat },
    LeavesThree { reply: Pit, target: Pit, who: Seat },
    AllowsFour { reply: Pit, target: Pit, who: Seat },
    DeniesFour { who: Seat },
    Bait { pit: Pit, target: Pit },
    ThisSetsTrap,
    SetsTrap { pit: Pit },
    SetsNoTrap { pit: Pit },
    AllowsTrap { pit: Pit, reply: Pit, who: Seat },
    AllowsNoTrap { pit: Pit, who: Seat },
    OnSide { pit: Pit, who: Seat, seeds: u8 },
    MoreOnSide { pit: Pit, seeds: u8 },
    FewAfterReply { pit: Pit, reply: Pit, who: Seat, seeds: u8 },
    ManyAfterReply { pit: Pit, who: Seat, seeds: u8 },
    FewThrees { pit: Pit, who: Seat, threes: u8 },
    BuildsThree { pit: Pit, target: Pit, who: Seat },
    NotFromTheBack { pit: Pit },
    FromTheBack { pit: Pit, who: Seat },
    ManyMoves { pit: Pit, who: Seat, moves: u8 },
    FewMoves { pit: Pit, who: Seat, moves: u8 },
    MovesAgain,
    ForcesReply { reply: Pit, who: Seat },
    EndsRound { end: End },
    TakesRest { who: Seat, seeds: u8 },
    SharesRest { seeds: u8 },
    LastEight { pit: Pit, who: Seat, seeds: u8 },
    ThenLastEight { pit: Pit, who: Seat, seeds: u8 },
    Draws { pit: Pit },
    Wins { pit: Pit, who: Seat, seeds: u8 },
    Secures { pit: Pit, who: Seat, seeds: u8 },
    ThisSecures { seeds: u8 },
}

impl Fact {
    /// The pits that the message names.
    pub fn pits(&self) -> Vec<Pit> {
        match *self {
            Self::Advice { .. }
            | Self::MissesFour
            | Self::DeniesFour { .. }
            | Self::ThisSetsTrap
            | Self::MovesAgain
            | Self::EndsRound { .. }
            | Self::TakesRest { .. }
            | Self::SharesRest { .. }
            | Self::ThenLastEight { .. }
            | Self::ThisSecures { .. } => Vec::new(),
            Self::TakesWithLastSeed { pit, target, .. }
            | Self::MakesFourForOwner { pit, target, .. }
            | Self::TakesMissedFour { pit, target }
            | Self::BuildsThree { pit, target, .. } => vec![pit, target],
            Self::LeavesThree { reply, target, .. } | Self::AllowsFour { reply, target, .. } => vec![reply, target],
            Self::AllowsTrap { pit, reply, .. } | Self::FewAfterReply { pit, reply, .. } => vec![pit, reply],
            Self::ForcesReply { reply: pit, .. }
            | Self::Bait { target: pit, .. }
            | Self::GivesNoFour { pit, .. }
            | Self::SetsTrap { pit }
            | Self::SetsNoTrap { pit }
            | Self::AllowsNoTrap { pit, .. }
            | Self::OnSide { pit, .. }
            | Self::MoreOnSide { pit, .. }
            | Self::ManyAfterReply { pit, .. }
            | Self::FewThrees { pit, .. }
            | Self::NotFromTheBack { pit }
            | Self::FromTheBack { pit, .. }
            | Self::ManyMoves { pit, .. }
            | Self::FewMoves { pit, .. }
            | Self::LastEight { pit, .. }
            | Self::Draws { pit }
            | Self::Wins { pit, .. }
            | Self::Secures { pit, .. } => vec![pit],
        }
    }
}
