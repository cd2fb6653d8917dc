//! The captures that moves would make.

use baawa_rules::internal::{Capture, Played, Summary};
use baawa_rules::{Event, Pit, Round, Seat};

use super::{Four, Reason};

/// The captures that a move would make, in order.
pub fn fours(round: &Round, from: Pit) -> Vec<Four> {
    let Summary { seat: sower, captures, .. } = Played::of(round, from).expect("the move is legal").summary;
    let four = |Capture { pit, by, kind, lap, .. }| Four { sower, from, by_relay: lap > 1, pit, taker: by, kind };
    captures.into_iter().map(four).collect()
}

/// The fours that a move would win for its own player.
pub fn winnings(round: &Round, from: Pit) -> Vec<Four> {
    fours(round, from).into_iter().filter(|four| four.taker == four.sower).collect()
}

pub fn can_capture(round: &Round, seat: Seat) -> bool {
    round.next_turns().any(|turn| turn.seat == seat && turn.captured[seat] > 0)
}

/// How a move ends the round, if it does.
pub fn ending(round: &Round, pit: Pit) -> Option<Reason> {
    match *round.events(pit).ok()?.last()? {
        Event::End { end, taker, seeds } => Some(Reason::EndsRound { end, taker, seeds }),
        Event::Share { end, seeds } => Some(Reason::SharesRest { end, seeds }),
        _ => None,
    }
}
