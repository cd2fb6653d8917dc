//! The coach's reasons as data, so that the app can put them in its own words.

use baawa_engine::coach;
use baawa_rules::CaptureKind;
use serde::Serialize;

use crate::board::{Seat, index, indices};
use crate::turn::End;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Four {
    sower: Seat,
    from: u8,
    by_relay: bool,
    pit: u8,
    taker: Seat,
    last_seed: bool,
}

impl From<coach::Four> for Four {
    fn from(four: coach::Four) -> Self {
        Self {
            sower: four.sower.into(),
            from: index(four.from),
            by_relay: four.by_relay,
            pit: index(four.pit),
            taker: four.taker.into(),
            last_seed: four.kind == CaptureKind::LastSeed,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Reason {
    EndsRound { end: End, taker: Seat, seeds: u8 },
    Takes { four: Four },
    SetsUpFour,
    MovesAgain,
    ForcesReply { seat: Seat, pit: u8 },
    DeniesFour { seat: Seat },
    GivesFour { four: Four },
    AllowsFour { four: Four, seeds_left: u8 },
    MissesFour { four: Four },
    LeadsToFour { line: Vec<u8>, four: Four },
    Secures { seeds: u8, best: u8 },
    Other { english: String },
}

impl From<coach::Reason> for Reason {
    fn from(reason: coach::Reason) -> Self {
        use coach::Reason as Coach;
        match reason {
            Coach::EndsRound { end, taker, seeds } => Self::EndsRound { end: end.into(), taker: taker.into(), seeds },
            Coach::Takes(four) => Self::Takes { four: four.into() },
            Coach::SetsUpFour => Self::SetsUpFour,
            Coach::MovesAgain => Self::MovesAgain,
            Coach::ForcesReply { seat, pit } => Self::ForcesReply { seat: seat.into(), pit: index(pit) },
            Coach::DeniesFour { seat } => Self::DeniesFour { seat: seat.into() },
            Coach::GivesFour(four) => Self::GivesFour { four: four.into() },
            Coach::AllowsFour { four, seeds_left } => Self::AllowsFour { four: four.into(), seeds_left },
            Coach::MissesFour(four) => Self::MissesFour { four: four.into() },
            Coach::LeadsToFour { line, four } => Self::LeadsToFour { line: indices(line), four: four.into() },
            Coach::Secures { seeds, best } => Self::Secures { seeds, best },
            other => Self::Other { english: other.to_string() },
        }
    }
}
