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

/// Seeds that one side can win within a few turns, whatever the other does.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Forced {
    /// How many. Any last eight that are due to the starter do not count.
    pub seeds: u8,
    /// The turns that it takes, the first move included.
    pub turns: u8,
    /// One way in which it goes, from the first move on. It is empty in a puzzle, if it would name the solution.
    pub line: Vec<Pit>,
    /// Where that side's fours are made in the line. Any other seeds come from the round's end.
    pub pits: Vec<Pit>,
}

/// The seeds that change hands in a few turns, if each side makes the most of just those turns.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Trade {
    /// The turns. It is empty in a puzzle, if it would name the solution.
    pub line: Vec<Pit>,
    /// By the first of their movers.
    pub won: u8,
    /// By the others.
    pub lost: u8,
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
    /// The point of a good move lies further on: best play follows `line`, whose last move makes this four.
    LeadsToFour {
        /// The moves after the one that is explained.
        line: Vec<Pit>,
        /// The mover's.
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
    /// A good move forces this, which is more than any worse move does in as many turns.
    Forces(Forced),
    /// After a good move the others can force fewer seeds in so many turns than after any worse one.
    #[non_exhaustive]
    Withholds {
        /// The turns, this move included.
        turns: u8,
        /// What they can still force.
        seeds: u8,
    },
    /// A bad move lets the others force more than a best one does.
    #[non_exhaustive]
    Concedes {
        /// Who gains, unless there are two others.
        rival: Option<Seat>,
        /// What they can force.
        forced: Forced,
        /// The best move, except in a puzzle.
        better: Option<Pit>,
        /// The seeds that they can force in as many turns after that one.
        instead: u8,
    },
    /// A bad move forces less than a best one does.
    #[non_exhaustive]
    Forgoes {
        /// What the best move forces.
        forced: Forced,
        /// That move, except in a puzzle.
        better: Option<Pit>,
        /// The seeds that the bad one forces in as many turns.
        instead: u8,
    },
    /// A bad move can win as much as a best one, or give as little, but not both.
    #[non_exhaustive]
    Trades {
        /// What comes of it.
        trade: Trade,
        /// What comes of the best move, in as many turns.
        instead: Trade,
    },
    /// No best move forces better stores than this bad one within so many turns.
    #[non_exhaustive]
    LiesDeeper {
        /// The turns that were looked at.
        turns: u8,
        /// The seeds that the mover can force in the whole round after this move.
        seeds: u8,
        /// The same after a best move.
        best: u8,
    },
}

impl Reason {
    /// The best move that it names.
    pub(crate) fn better(&self) -> Option<Pit> {
        match *self {
            Self::MissesFour(four) => Some(four.from),
            Self::Concedes { better, .. } | Self::Forgoes { better, .. } => better,
            Self::Trades { ref instead, .. } => instead.line.first().copied(),
            _ => None,
        }
    }

    /// The same, without naming a best move.
    pub(crate) fn discreet(mut self) -> Self {
        match &mut self {
            Self::MissesFour(_) => return Self::CapturesLess,
            Self::Concedes { better, .. } => *better = None,
            Self::Trades { instead, .. } => instead.line.clear(),
            Self::Forgoes { forced, better, .. } => {
                (*better, forced.line, forced.pits) = (None, Vec::new(), Vec::new())
            }
            _ => {}
        }
        self
    }
}
