use std::fmt;

use baawa_rules::{CaptureKind, End, Pit, Seat};

/// One capture, and the sowing that makes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "camelCase"))]
pub struct Four {
    /// Who sows.
    pub sower: Seat,
    /// The pit that is played.
    pub from: Pit,
    /// Whether the four is made after the first lap.
    pub by_relay: bool,
    /// The pit where the four is made.
    pub pit: Pit,
    /// Who captures it.
    pub taker: Seat,
    /// By which rule.
    pub kind: CaptureKind,
}

/// Why a move is good or bad. `Display` says it in English, as a clause that begins "this …".
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "_wire", serde(tag = "reason", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
pub enum Reason {
    /// The move ends the round, and `taker` gets the `seeds` that are left.
    EndsRound {
        /// Why it ends.
        end: End,
        /// Who takes the rest.
        taker: Seat,
        /// How many seeds that is.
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
        /// Who must reply.
        seat: Seat,
        /// With which pit.
        pit: Pit,
    },
    /// After a good move the next seat cannot capture, as it could after a worse one.
    DeniesFour {
        /// Who is left nothing.
        seat: Seat,
    },
    /// A bad move makes this four for another seat.
    GivesFour(Four),
    /// After a bad move, the best reply captures a four.
    AllowsFour {
        /// The reply's capture.
        four: Four,
        /// The seeds that the move leaves in that four's pit.
        seeds_left: u8,
    },
    /// A bad move captures less than a best one, which takes this four.
    MissesFour(Four),
    /// The point lies further on: best play follows `line`, whose last move makes this four.
    LeadsToFour {
        /// The moves after the one that is explained.
        line: Vec<Pit>,
        /// For the mover after a good move, and for another seat after a bad one.
        four: Four,
    },
    /// Nothing short shows why, so here is the value.
    Secures {
        /// The seeds that the mover can force after this move.
        seeds: u8,
        /// The same after a best move.
        best: u8,
    },
    /// As [`Reason::MissesFour`], in a puzzle, where the better move must not be named.
    CapturesLess,
    /// The move ends the round, and the `seeds` that are left are shared.
    SharesRest {
        /// Why it ends.
        end: End,
        /// How many seeds that is in all.
        seeds: u8,
    },
}

impl Four {
    const fn sowing(&self) -> &'static str {
        if self.by_relay { "relay" } else { "sowing" }
    }
}

fn moves(line: &[Pit]) -> String {
    line.iter().map(Pit::to_string).collect::<Vec<_>>().join(" ")
}

#[warn(clippy::wildcard_enum_match_arm)]
const fn cause(end: End) -> &'static str {
    match end {
        End::EndlessSowing => "would be sown for ever, which ends the round",
        End::Repetition => "repeats an earlier board, which ends the round",
        End::NoSeeds => "leaves one side no seeds, which ends the round",
        End::LastEight | End::LastFour => "makes the capture that ends the round",
        _ => "ends the round",
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EndsRound { end, seeds: 0, .. } => write!(f, "this {}", cause(*end)),
            Self::EndsRound { end, taker, seeds } => {
                write!(f, "this {}, and {taker} takes the last {seeds} seeds", cause(*end))
            }
            Self::SharesRest { end, seeds } => write!(f, "this {}, and the last {seeds} seeds are shared", cause(*end)),
            Self::Takes(four) => match four.kind {
                CaptureKind::LastSeed => {
                    write!(f, "this {} ends in {} and takes the four there", four.sowing(), four.pit)
                }
                CaptureKind::Owner => write!(f, "this makes four in {}'s own pit {} on the way", four.taker, four.pit),
            },
            Self::SetsUpFour => write!(f, "this leaves a four to take next turn, whatever the reply"),
            Self::MovesAgain => write!(f, "this leaves no one else any seeds, and so earns another turn"),
            Self::ForcesReply { seat, pit } => write!(f, "this leaves {seat} no choice but {pit}"),
            Self::DeniesFour { seat } => write!(f, "this leaves {seat} no four to take"),
            Self::GivesFour(Four { pit, taker, .. }) => {
                write!(f, "this makes four in {pit} on the way, which goes to its owner, {taker}")
            }
            Self::AllowsFour { four, seeds_left } => {
                let Four { sower, from, pit, kind, .. } = four;
                let sowing = format!("{sower}'s {} from {from}", four.sowing());
                match (seeds_left, kind) {
                    (3, CaptureKind::LastSeed) => write!(f, "this leaves three in {pit}, and {sowing} ends there"),
                    (3, CaptureKind::Owner) => write!(f, "this leaves three in {pit}, and {sowing} makes it four"),
                    (_, CaptureKind::LastSeed) => write!(f, "this lets {sowing} end on a four in {pit}"),
                    (_, CaptureKind::Owner) => write!(f, "this lets {sowing} make four in {pit}"),
                }
            }
            Self::MissesFour(four) => {
                write!(f, "this misses the four that the {} from {} takes in {}", four.sowing(), four.from, four.pit)
            }
            Self::CapturesLess => write!(f, "another move captures more"),
            Self::LeadsToFour { line, four } => {
                write!(
                    f,
                    "this leads to a four for {} in {}, as best play goes on with {}",
                    four.taker,
                    four.pit,
                    moves(line)
                )
            }
            Self::Secures { seeds, best } if seeds == best => {
                write!(f, "this makes sure of {seeds} seeds, and no move does better")
            }
            Self::Secures { seeds, best } => write!(f, "this makes sure of only {seeds} seeds, instead of {best}"),
        }
    }
}
