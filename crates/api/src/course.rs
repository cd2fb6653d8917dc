//! The starter's winning strategy, as the app teaches it.

use std::sync::OnceLock;

use baawa_engine::Solver;
use baawa_engine::strategy::{self, Chapter, Strategy};
use baawa_rules::Rules;
use serde::Serialize;
use ts_rs::TS;

use crate::Error;
use crate::board::Position;

#[derive(Serialize, TS)]
pub struct Course {
    spots: Vec<CourseSpot>,
    chapters: Vec<Chapter>,
}

/// A spot of the strategy, with its position in the form that the app draws.
#[derive(Serialize, TS)]
pub struct CourseSpot {
    position: Position,
    #[serde(flatten)]
    details: strategy::Spot,
}

pub fn course(solver: &mut Solver) -> Result<Course, Error> {
    static FOUND: OnceLock<Strategy> = OnceLock::new();
    let found = FOUND.get().cloned().map_or_else(|| Strategy::find(solver), Ok)?;
    let Strategy { spots, chapters } = FOUND.get_or_init(|| found).clone();
    let spot = |spot: strategy::Spot| CourseSpot {
        position: Position::under(&spot.position, Rules::default()),
        details: spot,
    };
    Ok(Course { spots: spots.into_iter().map(spot).collect(), chapters })
}
