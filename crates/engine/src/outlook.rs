use std::fmt;

use baawa_rules::{SEEDS, Score, Seat};

/// How a round will end for one seat under best play. Worse outlooks compare as less.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "lowercase"))]
pub enum Outlook {
    /// Another seat can force more seeds than this one can hope for.
    Loss,
    /// The lead will be shared.
    Draw,
    /// With three seats only: the result depends on which players help each other.
    Open,
    /// This seat can force more seeds than any other can hope for.
    Win,
}

impl Outlook {
    /// The outlook for a seat, given the seeds that each can force.
    pub fn of(score: Score, seat: Seat) -> Self {
        let unclaimed = u32::from(SEEDS).saturating_sub(score.total());
        let own = u32::from(score[seat]);
        let rivals = score.iter().filter(|&(other, _)| other != seat);
        let best_rival = rivals.map(|(_, seeds)| u32::from(seeds)).max().unwrap_or(0);
        if own > best_rival + unclaimed {
            Self::Win
        } else if best_rival > own + unclaimed {
            Self::Loss
        } else if unclaimed == 0 {
            Self::Draw
        } else {
            Self::Open
        }
    }

    /// `loss`, `draw`, `open` or `win`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Open => "open",
            Self::Win => "win",
        }
    }
}

/// Writes the outlook with its article, as in "a win".
impl fmt::Display for Outlook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open => f.write_str("an open game"),
            _ => write!(f, "a {}", self.name()),
        }
    }
}
