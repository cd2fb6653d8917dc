//! One turn: its events to animate, and its outcome to describe.

use baawa_engine::Solver;
use baawa_rules::{self as rules, CaptureKind, Match, Pit, Round, Turn};
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::board::{self, Position, Score, Seat, index};
use crate::game::Game;
use crate::state::MatchState;

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct End(
    #[cfg_attr(test, ts(type = r#""last-eight" | "endless-sowing" | "repetition" | "no-seeds""#))] &'static str,
);

impl From<rules::End> for End {
    fn from(end: rules::End) -> Self {
        Self(end.name())
    }
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum TurnEvent {
    Lift { pit: u8, seeds: u8 },
    Drop { pit: u8, seeds: u8 },
    Capture { pit: u8, by: Seat, last_seed: bool },
    Pass { seat: Seat },
    End { end: End, taker: Seat, seeds: u8 },
}

fn events(round: &Round, pit: Pit) -> Vec<TurnEvent> {
    let translate = |event| match event {
        rules::Event::Lift { pit, seeds } => Some(TurnEvent::Lift { pit: index(pit), seeds }),
        rules::Event::Drop { pit, seeds } => Some(TurnEvent::Drop { pit: index(pit), seeds }),
        rules::Event::Capture { pit, by, kind } => {
            Some(TurnEvent::Capture { pit: index(pit), by: by.into(), last_seed: kind == CaptureKind::LastSeed })
        }
        rules::Event::Pass { seat } => Some(TurnEvent::Pass { seat: seat.into() }),
        rules::Event::End { end, taker, seeds } => Some(TurnEvent::End { end: end.into(), taker: taker.into(), seeds }),
        _ => None,
    };
    round.events(pit).expect("the move is legal").into_iter().filter_map(translate).collect()
}

/// A turn in brief.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    seat: Seat,
    pit: u8,
    laps: usize,
    /// Where the last seed falls.
    last_pit: u8,
    captured: Score,
    /// The captures, passes and end, in order.
    highlights: Vec<TurnEvent>,
    end: Option<End>,
}

impl Outcome {
    pub fn of(round: &Round, pit: Pit) -> Self {
        let turn = round.preview(pit).expect("the move is legal");
        let mut outcome = Self {
            seat: turn.seat.into(),
            pit: index(pit),
            laps: 0,
            last_pit: index(pit),
            captured: turn.captured.into(),
            highlights: Vec::new(),
            end: turn.end.map(End::from),
        };
        for event in events(round, pit) {
            match event {
                TurnEvent::Lift { .. } => outcome.laps += 1,
                TurnEvent::Drop { pit, .. } => outcome.last_pit = pit,
                _ => outcome.highlights.push(event),
            }
        }
        outcome
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskPlay {
    game: Game,
    pit: u8,
}

/// A turn to animate, and how the match stands after it. Only its JSON is of use.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Played {
    before: Position,
    events: Vec<TurnEvent>,
    outcome: Outcome,
    /// The board that the turn left. When it ends a round, `state` may hold the next one.
    after: Position,
    state: MatchState,
}

impl Played {
    /// The last turn of a match, if it has had one.
    pub fn last_of(game: &Match) -> Option<Self> {
        let (round, turn) = last_turn(game)?;
        Some(Self {
            before: round.position().into(),
            events: events(&round, turn.pit),
            outcome: Outcome::of(&round, turn.pit),
            after: Position::from(&turn.after),
            state: MatchState::of(game),
        })
    }
}

/// The last turn, and its round as it stood before it.
pub fn last_turn(game: &Match) -> Option<(Round, Turn)> {
    let mut round = game.rounds().iter().rfind(|round| !round.turns().is_empty())?.clone();
    round.undo().map(|turn| (round, turn))
}

impl AskPlay {
    pub fn answer(self, _: &mut Solver) -> Result<Played, Error> {
        let mut game = self.game.replay()?;
        game.play(board::pit(self.pit)?)?;
        Ok(Played::last_of(&game).expect("a turn was just played"))
    }
}
