//! A match as the app holds it: what was agreed, and the moves.

use baawa_engine::Solver;
use baawa_rules::internal::{HeadStart, TwoRounds};
use baawa_rules::{self as rules, Match, Players, Position, Rules, Seat, parse_moves};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;
use crate::board::players;

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    players: usize,
    goal: u8,
    max_rounds: Option<u32>,
    first: Seat,
    /// The house rules, as in a record. No text means the default rules.
    rules: String,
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

impl Game {
    /// The match before its first move.
    pub fn beginning(&self) -> Result<Match, Error> {
        let mut settings = rules::Settings::default();
        settings.players = players(self.settings.players)?;
        settings.goal = self.settings.goal;
        settings.max_rounds = self.settings.max_rounds;
        settings.first = self.settings.first;
        settings.rules = self.settings.rules.parse()?;
        if let Some(position) = &self.settings.position {
            settings = settings.starting_from(Position::parse_under(position, settings.rules)?);
        }
        Ok(Match::new(settings)?)
    }

    pub fn replay(&self) -> Result<Match, Error> {
        let mut game = self.beginning()?;
        // With three, play goes on after a resignation, perhaps until the seat is out and could not resign.
        if game.settings().players == Players::Three {
            self.resign(&mut game);
        }
        for (number, pit) in (1..).zip(parse_moves(&self.moves)?) {
            game.play(pit).map_err(|cause| Error::bad_input(format!("move {number} is illegal: {cause}")))?;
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

/// The one way in which the app writes each set of rules.
pub fn spelling(rules: Rules) -> String {
    if rules == Rules::default() { String::new() } else { rules.to_string() }
}

pub fn rules(text: String, _: &mut Solver) -> Result<String, Error> {
    Ok(spelling(text.parse()?))
}

pub fn head_start(game: Game, given: HeadStart, _: &mut Solver) -> Result<Settings, Error> {
    Ok(given.given(*game.beginning()?.settings()).map_err(Error::bad_input)?.into())
}

pub fn two_rounds(first: Game, second: Game, _: &mut Solver) -> Result<TwoRounds, Error> {
    Ok(TwoRounds::of([first.replay()?, second.replay()?].map(|game| TwoRounds::seeds_of(&game))))
}

impl From<rules::Settings> for Settings {
    fn from(agreed: rules::Settings) -> Self {
        let rules::Settings { goal, max_rounds, first, rules, .. } = agreed;
        let rules = spelling(rules);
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
