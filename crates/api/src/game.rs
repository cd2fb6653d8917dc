//! A match as the app holds it: what was agreed, and the moves.

use baawa_engine::sitting::MatchOptions;
use baawa_rules::{self as rules, Match, Players, Rules, Seat, parse_moves};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;
use crate::error::Objection;

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    players: usize,
    goal: u8,
    max_rounds: Option<u32>,
    first: Seat,
    #[serde(serialize_with = "write_rules")]
    rules: Rules,
    /// A position to begin from. It overrides `players` and `first`.
    position: Option<String>,
}

#[derive(Serialize, Deserialize, TS)]
pub struct Game {
    settings: Settings,
    /// One letter for each turn.
    moves: String,
    resigned: Vec<Seat>,
}

impl Settings {
    pub fn options(&self) -> MatchOptions {
        let is_opening = self.position.is_none();
        let (players, first) = (is_opening.then_some(self.players), is_opening.then_some(self.first));
        let Self { goal, max_rounds, rules, .. } = *self;
        let position = self.position.clone();
        MatchOptions { players, first, goal: Some(goal), max_rounds, rules, position, ..MatchOptions::default() }
    }
}

impl Game {
    pub fn replay(&self) -> Result<Match, Error> {
        let mut game = self.settings.options().begin()?.game().clone();
        // With three seats, play goes on after a resignation. By the end, the seat may be out and unable to resign.
        if game.settings().players == Players::Three {
            self.resign(&mut game);
        }
        for (number, pit) in (1..).zip(parse_moves(&self.moves)?) {
            game.play(pit).map_err(|cause| Objection::IllegalTurn(number, cause))?;
        }
        self.resign(&mut game);
        Ok(game)
    }

    fn resign(&self, game: &mut Match) {
        for &seat in &self.resigned {
            game.resign(seat);
        }
    }
}

/// Writes rules as the app expects them. The default rules are an empty text.
pub fn spelling(rules: Rules) -> String {
    if rules == Rules::default() { String::new() } else { rules.to_string() }
}

pub fn rules(text: String) -> Result<String, Error> {
    Ok(spelling(text.parse()?))
}

fn write_rules<S: serde::Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&spelling(*rules))
}

impl From<rules::Settings> for Settings {
    fn from(agreed: rules::Settings) -> Self {
        let rules::Settings { goal, max_rounds, first, rules, .. } = agreed;
        let position = agreed.position.map(|position| position.to_string());
        Self { players: agreed.players.count(), goal, max_rounds, first, rules, position }
    }
}

impl From<&Match> for Game {
    fn from(game: &Match) -> Self {
        let moves = game.turns().map(|turn| turn.pit.letter()).collect();
        Self { settings: (*game.settings()).into(), moves, resigned: game.resigned().to_vec() }
    }
}
