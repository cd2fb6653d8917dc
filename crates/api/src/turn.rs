//! One turn, to animate.

use baawa_engine::sitting::Sitting;
use baawa_rules::internal::{self, Handover, Summary};
use baawa_rules::{Event, Pit};
use serde::Serialize;
use ts_rs::TS;

use crate::Error;
use crate::board::Position;
use crate::game::Game;
use crate::state::{MatchState, last_turn};

/// A turn to animate, and how the match stands after it.
#[derive(Serialize, TS)]
pub struct Played {
    before: Position,
    events: Vec<Event>,
    summary: Summary,
    /// The board that the turn left. When it ends a round, `state` may hold the next one.
    after: Position,
    /// How the pits are filled for the next round, if one follows.
    handover: Option<Handover>,
    state: MatchState,
}

impl Played {
    /// The last turn of a match, if it has had one.
    pub fn last_of(sitting: &Sitting) -> Option<Self> {
        let game = sitting.game();
        let internal::Played { before, events, summary, after, .. } = last_turn(game)?;
        let goes_on = summary.ending.is_some() && game.to_move().is_some();
        let handover = goes_on.then(|| Handover::of(&after, game.position()));
        let [before, after] = [before, after].map(|board| Position::under(&board, game.settings().rules));
        Some(Self { before, events, summary, after, handover, state: MatchState::of(sitting) })
    }
}

pub fn play(game: Game, pit: Pit) -> Result<Played, Error> {
    let mut sitting = Sitting::new(game.replay()?);
    sitting.play(pit)?;
    Ok(Played::last_of(&sitting).expect("a turn was just played"))
}
