//! What a turn did, worked out once for every front end to put into words.

use crate::{CaptureKind, End, Event, IllegalMove, NoSeeds, Pit, Position, Round, Rules, Score, Seat, Turn};

/// A turn, with all that is needed to show it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Played {
    pub before: Position,
    pub events: Vec<Event>,
    pub summary: Summary,
    pub after: Position,
}

/// A turn in brief.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "camelCase"))]
pub struct Summary {
    pub seat: Seat,
    pub pit: Pit,
    pub laps: usize,
    /// Where the last seed fell.
    pub last_pit: Pit,
    /// Whether the round's end stopped the turn with seeds still in hand.
    pub is_cut_short: bool,
    /// The seeds that each seat captured in fours.
    pub captured: Score,
    pub captures: Vec<Capture>,
    /// The seats that were then passed over.
    pub passed: Vec<Seat>,
    pub ending: Option<Ending>,
}

/// The capture of one four.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Capture {
    pub pit: Pit,
    pub by: Seat,
    pub kind: CaptureKind,
    /// The lap of the capture, counted from 1.
    pub lap: usize,
    /// The seeds in the taker's store after the capture.
    pub store: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Ending {
    pub end: End,
    /// The seeds that were still in play.
    pub seeds: u8,
    pub rest: Rest,
    /// Whether the round ended because a player without seeds could not be fed.
    pub unfed: bool,
}

/// Who gets the seeds that are in play when a round ends, and why.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    feature = "_wire",
    derive(serde::Serialize, ts_rs::TS),
    serde(tag = "to", content = "seat", rename_all = "kebab-case")
)]
pub enum Rest {
    /// No seeds were left.
    NoOne,
    /// This seat gets them because it started the round.
    Starter(Seat),
    /// This seat gets them because of the turn that ended the round.
    Player(Seat),
    /// Each player gets half.
    Both,
}

impl Played {
    /// What playing this pit would do.
    pub fn of(round: &Round, pit: Pit) -> Result<Self, IllegalMove> {
        let mut events = Vec::new();
        let turn = round.sow(pit, |event| events.push(event))?;
        Ok(Self::from_events(*round.position(), round.rules(), turn, events))
    }

    /// What playing this pit would do in a position that has no history.
    pub fn alone(position: &Position, pit: Pit, rules: Rules) -> Result<Self, IllegalMove> {
        let mut events = Vec::new();
        let turn = position.sow(pit, rules, |_| false, |event| events.push(event))?;
        Ok(Self::from_events(*position, rules, turn, events))
    }

    fn from_events(before: Position, rules: Rules, turn: Turn, events: Vec<Event>) -> Self {
        let Turn { seat, pit, captured, end, after } = turn;
        let (mut laps, mut hand, mut last_pit, mut stores) = (0, 0, pit, before.stores());
        let (mut captures, mut passed, mut ending) = (Vec::new(), Vec::new(), None);
        for &event in &events {
            match event {
                Event::Lift { seeds, .. } => (laps, hand) = (laps + 1, seeds),
                Event::Drop { pit, .. } => (last_pit, hand) = (pit, hand - 1),
                Event::Capture { pit, by, kind } => {
                    stores[by] += 4;
                    captures.push(Capture { pit, by, kind, lap: laps, store: stores[by] });
                }
                Event::Pass { seat } => passed.push(seat),
                Event::End { end, taker, seeds } => {
                    let rest = match end {
                        _ if seeds == 0 => Rest::NoOne,
                        End::LastEight | End::EndlessSowing | End::Repetition => Rest::Starter(taker),
                        End::NoSeeds | End::LastFour => Rest::Player(taker),
                    };
                    let unfed = end == End::NoSeeds && rules.no_seeds == NoSeeds::Feed;
                    ending = Some(Ending { end, seeds, rest, unfed });
                }
                Event::Share { end, seeds } => ending = Some(Ending { end, seeds, rest: Rest::Both, unfed: false }),
            }
        }
        let is_cut_short = hand > 0 && end != Some(End::EndlessSowing);
        let summary = Summary { seat, pit, laps, last_pit, is_cut_short, captured, captures, passed, ending };
        Self { before, events, summary, after }
    }
}

/// How the stores of a finished round fill the pits of the next.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "camelCase"))]
pub struct Handover {
    /// The pits in seat order, with the odd pit last.
    pub fills: Vec<Fill>,
    /// Who gets the odd pit. If each store has two extra seeds, they fill this pit for the round's winner.
    pub odd_pit: Option<Seat>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Fill {
    pub pit: Pit,
    pub owner: Seat,
    /// The seeds that the pit takes from each store.
    pub from: Score,
}

impl Handover {
    pub fn of(ended: &Position, next: &Position) -> Self {
        let (stores, owners) = (ended.stores(), next.owners());
        let odd_pit = stores.iter().find(|&(seat, seeds)| owners.count(seat) > seeds / 4).map(|(seat, _)| seat);
        let odd = odd_pit.and_then(|winner| owners.pits(winner).last());
        let whole = Seat::ALL.into_iter().flat_map(|seat| owners.pits(seat)).filter(|&pit| Some(pit) != odd);
        let fill = |pit| {
            let share = |seat| if Some(pit) == odd { 2 } else { 4 * u8::from(seat == owners[pit]) };
            Fill { pit, owner: owners[pit], from: Score::from_fn(stores.players(), share) }
        };
        Self { fills: whole.chain(odd).map(fill).collect(), odd_pit }
    }
}
