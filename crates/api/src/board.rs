//! Positions as the app draws and edits them.

use std::collections::BTreeMap;

use baawa_engine::sitting::OptionsError;
use baawa_rules::{self as rules, Pit, Players, PositionError, Rules, Score, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;

/// What is on the board, whether or not it is legal.
#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    seats: Vec<Seat>,
    #[ts(as = "Vec<u8>")]
    pits: [u8; 12],
    #[ts(as = "Vec<Seat>")]
    owners: [Seat; 12],
    #[ts(as = "Score")]
    stores: BTreeMap<Seat, u8>,
    to_move: Option<Seat>,
    starter: Seat,
    /// Whether the last eight are the starter's.
    #[serde(default)]
    favours_starter: bool,
}

#[derive(Serialize, TS)]
pub struct Position {
    text: String,
    #[serde(flatten)]
    setup: Setup,
}

impl Position {
    pub fn under(position: &rules::Position, rules: Rules) -> Self {
        let rules::Setup { pits, owners, stores, to_move, starter } = position.setup();
        let (seats, owners) = (position.players().seats().to_vec(), Pit::ALL.map(|pit| owners[pit]));
        let stores = Seat::ALL.map(|seat| (seat, stores[seat])).into();
        let setup = Setup { seats, pits, owners, stores, to_move, starter, favours_starter: rules.favour_starter() };
        Self { text: position.to_string(), setup }
    }
}

pub fn position(text: String, rules: Option<Rules>) -> Result<Position, Error> {
    let rules = rules.unwrap_or_default();
    Ok(Position::under(&rules::Position::parse_under(&text, rules)?, rules))
}

/// A legal position's text, or the first thing that is wrong with it.
#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Checked {
    Legal(String),
    Fault(PositionError),
}

pub fn check(setup: Setup, rules: Rules) -> Result<Checked, Error> {
    let Setup { seats, pits, owners, stores, to_move, starter, .. } = setup;
    let players = Players::from_count(seats.len()).ok_or(OptionsError::Players(seats.len()))?;
    let stores = Score::from_fn(players, |seat| stores.get(&seat).copied().unwrap_or(0));
    let setup = rules::Setup { pits, owners: owners.into(), stores, to_move, starter };
    Ok(setup.under(rules).map_or_else(Checked::Fault, |position| Checked::Legal(position.to_string())))
}
