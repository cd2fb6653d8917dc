use std::fmt;

use baawa_rules::{CaptureKind, End, Pit, Seat};

use super::Idea;
use super::english::english;
use super::fact::Fact;

/// One capture, and the sowing that makes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Four {
    /// The seat that sows.
    pub sower: Seat,
    /// The pit that is played.
    pub from: Pit,
    /// Whether the four is made after the first lap.
    pub by_relay: bool,
    /// The pit where the four is made.
    pub pit: Pit,
    /// The seat that captures the four.
    pub taker: Seat,
    /// The rule that gives the four to that seat.
    pub kind: CaptureKind,
}

impl Four {
    const fn fact(self) -> Fact {
        let Self { from: pit, pit: target, taker: who, .. } = self;
        match self.kind {
            CaptureKind::LastSeed => Fact::TakesWithLastSeed { pit, target, who },
            CaptureKind::Owner => Fact::MakesFourForOwner { pit, target, who },
        }
    }
}

/// Seeds that one side can win within a few turns, whatever the other does.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forced {
    /// The seeds that are won. Any last eight that are due to the starter do not count.
    pub seeds: u8,
    /// How many turns it takes to win them, including the first move.
    pub turns: u8,
    /// One line that wins them, from the first move on. In a puzzle, it is empty if it would name the solution.
    pub line: Vec<Pit>,
    /// Where that side's fours are made in the line. Any other seeds come from the round's end.
    pub pits: Vec<Pit>,
}

/// The seeds that change hands in a few turns, if each side makes the most of just those turns.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trade {
    /// The moves of those turns. In a puzzle, the line is empty if it would name the solution.
    pub line: Vec<Pit>,
    /// The seeds won by the player who moves first in the line.
    pub won: u8,
    /// The seeds won by the other players.
    pub lost: u8,
}

/// The sentences of a reason that no other kind of [`Reason`] describes. Read them through the reason's methods.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Facts {
    idea: Option<Idea>,
    about_move: Vec<Fact>,
    /// A best move, and what it does instead.
    instead: Option<(Pit, Vec<Fact>)>,
}

impl Facts {
    pub(super) const fn one(idea: Option<Idea>, about_move: Vec<Fact>) -> Reason {
        Reason::Facts(Self { idea, about_move, instead: None })
    }

    pub(super) const fn two(idea: Option<Idea>, about_move: Vec<Fact>, instead: Vec<Fact>, better: Pit) -> Reason {
        Reason::Facts(Self { idea, about_move, instead: Some((better, instead)) })
    }
}

/// Why a move is good or bad. `Display` says it in a few short English sentences, of at most 30 words in all.
///
/// The coach does not give `LeadsToFour`, `Forces`, `Withholds`, `Concedes`, `Forgoes`, `Trades` or `LiesDeeper`. They
/// are here so that programs which name them still compile.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(into = "WireReason"), ts(as = "WireReason"))]
pub enum Reason {
    /// The move ends the round, and `taker` gets the `seeds` that are left.
    EndsRound {
        /// Why the round ends.
        end: End,
        /// Who takes the rest.
        taker: Seat,
        /// How many seeds are left.
        seeds: u8,
    },
    /// A good move captures this four.
    Takes(Four),
    /// After a good move, every reply leaves the mover a four to take.
    SetsUpFour,
    /// After a good move, no other seat has seeds, so the mover goes again.
    MovesAgain,
    /// A good move leaves the next seat a single pit to play.
    ForcesReply {
        /// The seat that must reply.
        seat: Seat,
        /// The only pit that it can play.
        pit: Pit,
    },
    /// After a good move the next seat cannot capture, as it could after a worse one.
    DeniesFour {
        /// The seat that has no four to take.
        seat: Seat,
    },
    /// A bad move makes this four for another seat.
    GivesFour(Four),
    /// After a bad move, a reply captures a four.
    AllowsFour {
        /// The reply's capture.
        four: Four,
        /// The seeds that the move leaves in that four's pit.
        seeds_left: u8,
    },
    /// A bad move captures less than a best one, which takes this four.
    MissesFour(Four),
    /// The point of a good move lies further on: best play follows `line`, whose last move makes this four.
    LeadsToFour {
        /// The moves that follow the explained move.
        line: Vec<Pit>,
        /// The four that the mover captures.
        four: Four,
    },
    /// No short line shows why the move is good or bad, so the reason gives the value.
    Secures {
        /// The seeds that the mover can force after this move.
        seeds: u8,
        /// The seeds that the mover can force after a best move.
        best: u8,
    },
    /// As [`Reason::MissesFour`], in a puzzle, where the better move must not be named.
    CapturesLess,
    /// The move ends the round, and the `seeds` that are left are shared.
    SharesRest {
        /// Why the round ends.
        end: End,
        /// How many seeds are left, for both players together.
        seeds: u8,
    },
    /// A good move forces these seeds, which is more than any worse move forces in the same number of turns.
    Forces(Forced),
    /// After a good move, the others can force fewer seeds within `turns` turns than after any worse move.
    #[non_exhaustive]
    Withholds {
        /// How many turns are counted, including this move.
        turns: u8,
        /// The seeds that the others can still force.
        seeds: u8,
    },
    /// A bad move lets the others force more than a best one does.
    #[non_exhaustive]
    Concedes {
        /// The seat that gains, or `None` if there are two other seats.
        rival: Option<Seat>,
        /// What the others can force.
        forced: Forced,
        /// The best move, or `None` in a puzzle.
        better: Option<Pit>,
        /// The seeds that the others can force after the best move, in the same number of turns.
        instead: u8,
    },
    /// A bad move forces less than a best one does.
    #[non_exhaustive]
    Forgoes {
        /// What the best move forces.
        forced: Forced,
        /// The best move, or `None` in a puzzle.
        better: Option<Pit>,
        /// The seeds that the bad move forces in the same number of turns.
        instead: u8,
    },
    /// A bad move can win as much as a best move, or give away as little, but not both.
    #[non_exhaustive]
    Trades {
        /// The exchange that follows the bad move.
        trade: Trade,
        /// The exchange that follows the best move, in the same number of turns.
        instead: Trade,
    },
    /// At every depth that was tried, some best move forces no better stores than this bad move.
    #[non_exhaustive]
    LiesDeeper {
        /// The greatest depth that was tried, in turns.
        turns: u8,
        /// The seeds that the mover can force in the whole round after this move.
        seeds: u8,
        /// The seeds that the mover can force after a best move.
        best: u8,
    },
    /// The move follows an [`Idea`] or goes against one. Where no idea fits, the facts say what is at stake.
    Facts(Facts),
}

impl Reason {
    /// The idea that the reason teaches, if it teaches one.
    pub const fn idea(&self) -> Option<Idea> {
        match self {
            Self::Takes(_) | Self::MissesFour(_) | Self::CapturesLess => Some(Idea::TakeTheFour),
            Self::GivesFour(_) => Some(Idea::GiveNoFour),
            Self::AllowsFour { .. } | Self::DeniesFour { .. } => Some(Idea::LeaveNoFour),
            Self::SetsUpFour => Some(Idea::SetATrap),
            Self::Facts(facts) => facts.idea,
            _ => None,
        }
    }

    /// The pits that the reason names, for a board to mark. There are at most four.
    pub fn pits(&self) -> Vec<Pit> {
        let named: Vec<Pit> = self.facts().iter().flat_map(Fact::pits).collect();
        Pit::ALL.into_iter().filter(|pit| named.contains(pit)).collect()
    }

    /// The messages. Those about the move are followed by those about a better move, or else by the idea's advice.
    #[doc(hidden)]
    pub fn facts(&self) -> Vec<Fact> {
        let ending = |end, rest, seeds| [Fact::EndsRound { end }].into_iter().chain((seeds > 0).then_some(rest));
        let about_move = match *self {
            Self::Facts(Facts { ref about_move, ref instead, .. }) => match (&about_move[..], instead) {
                (_, Some((_, instead))) => return [&about_move[..], instead].concat(),
                // These sentences already say what to do, so they need no advice.
                ([Fact::GivesNoFour { .. } | Fact::FromTheBack { .. }], None) => return about_move.clone(),
                _ => about_move.clone(),
            },
            Self::Takes(four) | Self::LeadsToFour { four, .. } => return vec![four.fact()],
            Self::SetsUpFour => return vec![Fact::ThisSetsTrap],
            Self::EndsRound { end, taker: who, seeds } => ending(end, Fact::TakesRest { who, seeds }, seeds).collect(),
            Self::SharesRest { end, seeds } => ending(end, Fact::SharesRest { seeds }, seeds).collect(),
            Self::MovesAgain => vec![Fact::MovesAgain],
            Self::ForcesReply { seat: who, pit: reply } => vec![Fact::ForcesReply { reply, who }],
            Self::DeniesFour { seat: who } => vec![Fact::DeniesFour { who }],
            Self::GivesFour(four) => vec![four.fact()],
            Self::AllowsFour { four: Four { from: reply, pit: target, sower: who, .. }, seeds_left } => {
                match seeds_left {
                    3 => vec![Fact::LeavesThree { reply, target, who }],
                    _ => vec![Fact::AllowsFour { reply, target, who }],
                }
            }
            Self::MissesFour(Four { from: pit, pit: target, .. }) => {
                vec![Fact::MissesFour, Fact::TakesMissedFour { pit, target }]
            }
            Self::CapturesLess => vec![Fact::MissesFour],
            Self::Secures { seeds, .. } => vec![Fact::ThisSecures { seeds }],
            // The coach never gives these, and no other crate can make them.
            Self::Forces(_)
            | Self::Withholds { .. }
            | Self::Concedes { .. }
            | Self::Forgoes { .. }
            | Self::Trades { .. }
            | Self::LiesDeeper { .. } => return Vec::new(),
        };
        about_move.into_iter().chain(self.idea().map(|idea| Fact::Advice { idea })).collect()
    }

    /// The best move that a mistake's reason names.
    pub(crate) fn better(&self) -> Option<Pit> {
        match self {
            Self::MissesFour(four) => Some(four.from),
            Self::Facts(facts) => facts.instead.as_ref().map(|&(better, _)| better),
            _ => None,
        }
    }

    /// The reply to a mistake that the reason names.
    pub(crate) fn reply(&self) -> Option<Pit> {
        match *self.facts().first()? {
            Fact::LeavesThree { reply, .. }
            | Fact::AllowsFour { reply, .. }
            | Fact::AllowsTrap { reply, .. }
            | Fact::FewAfterReply { reply, .. } => Some(reply),
            _ => None,
        }
    }

    /// Removes any best move from the reason, so that it does not give away a puzzle's solution.
    pub(crate) fn without_best_move(self) -> Self {
        match self {
            Self::MissesFour(_) => Self::CapturesLess,
            Self::Facts(facts) => Self::Facts(Facts { instead: None, ..facts }),
            other => other,
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.facts().into_iter().map(english).collect::<Vec<_>>().join(" "))
    }
}

/// A reason as the browser app gets it.
#[cfg(feature = "_wire")]
#[derive(serde::Serialize, ts_rs::TS)]
#[ts(rename = "ReasonFacts")]
pub struct WireReason {
    idea: Option<Idea>,
    facts: Vec<Fact>,
    pits: Vec<Pit>,
}

#[cfg(feature = "_wire")]
impl From<Reason> for WireReason {
    fn from(reason: Reason) -> Self {
        Self { idea: reason.idea(), facts: reason.facts(), pits: reason.pits() }
    }
}
