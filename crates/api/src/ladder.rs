//! What a person's match against the computer counts for.

use baawa_engine::{Level, Solver};
use baawa_rules::internal::HeadStart;
use baawa_rules::{Length, Pit, Players, Seat, Settings, Status};
use serde::Serialize;
use ts_rs::TS;

use crate::Error;
use crate::game::Game;

#[derive(Serialize, TS)]
pub struct Credit {
    result: Showing,
    /// The reply that an unaided win of the course's kind met, as if the person were South.
    defence: Option<Pit>,
}

/// Browsers store these words.
#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Showing {
    Won,
    /// Won, but it does not climb the ladder.
    Helped,
    Drawn,
    Lost,
}

/// `None` unless it is a finished match for two. Any set position is help, but for a head start given to the computer.
pub fn credit(game: Game, seat: Seat, level: Level, aided: bool, _: &mut Solver) -> Result<Option<Credit>, Error> {
    let game = game.replay()?;
    let terms = *game.settings();
    let is_favoured = terms.position.is_some() && HeadStart::of(terms).is_none_or(|given| given.seat == seat);
    let result = match game.status() {
        _ if terms.players != Players::Two => return Ok(None),
        Status::Playing => return Ok(None),
        Status::Drawn => Showing::Drawn,
        Status::Won(winner) if winner != seat => Showing::Lost,
        Status::Won(_) if aided || is_favoured => Showing::Helped,
        Status::Won(_) => Showing::Won,
    };
    let mut courses = Settings::new(Players::Two, Length::OneRound);
    courses.first = seat;
    let is_the_courses = result == Showing::Won && level == Level::Perfect && terms == courses;
    let reply = game.turns().nth(1).filter(|_| is_the_courses);
    Ok(Some(Credit { result, defence: reply.map(|turn| Pit::ALL[6 + turn.pit.index() % 6]) }))
}
