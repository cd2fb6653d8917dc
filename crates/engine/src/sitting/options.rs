//! What players ask for before a match, whether in flags, in a form or in a request.

use baawa_rules::internal::{Fault, HeadStart};
use baawa_rules::{Length, Match, ParseError, Players, Position, Rules, SEEDS, Seat, Settings, SettingsError};

use super::{RoundOfTwo, Sitting};

/// An option that is not given gets its default.
#[derive(Debug, Clone, Default)]
pub struct MatchOptions {
    pub players: Option<usize>,
    pub rules: Rules,
    /// A length sets the goal and the limit on rounds, unless they are given too.
    pub length: Option<Length>,
    pub goal: Option<u8>,
    pub max_rounds: Option<u32>,
    pub first: Option<Seat>,
    pub position: Option<String>,
    pub two_rounds: bool,
    pub head_start: Option<HeadStart>,
}

baawa_rules::causes! {
    pub enum OptionsError;

    "player-count", Players(count: usize) => "a match is for 2 or 3 players, not {count}";
    "two-rounds", TwoRounds => "two rounds are for two players, and each of the two is a match of one round";
    "first-round-seeds", FirstRoundSeeds => "the seeds of the first of two rounds must add up to {SEEDS}";
    "", HeadStart(cause: Fault) => "{cause}";
    "", Position(cause: ParseError) => "{cause}";
    "", Settings(cause: SettingsError) => "{cause}";
}

impl MatchOptions {
    /// Makes a sitting with no move played. The caller must still say who plays each seat.
    pub fn begin(&self) -> Result<Sitting, OptionsError> {
        let mut settings = Settings::default();
        settings.rules = self.rules;
        if let Some(length) = self.length.or(self.two_rounds.then_some(Length::OneRound)) {
            settings = settings.lasting(length);
        }
        if let Some(text) = &self.position {
            settings = settings.starting_from(Position::parse_under(text, self.rules).map_err(OptionsError::Position)?);
        }
        if let Some(count) = self.players {
            settings.players = Players::from_count(count).ok_or(OptionsError::Players(count))?;
        }
        settings.first = self.first.unwrap_or(settings.first);
        settings.goal = self.goal.unwrap_or(settings.goal);
        settings.max_rounds = self.max_rounds.or(settings.max_rounds);
        if let Some(head_start) = self.head_start {
            settings = head_start.given(settings).map_err(OptionsError::HeadStart)?;
        }
        let mut sitting = Sitting::new(Match::new(settings).map_err(OptionsError::Settings)?);
        sitting.round_of_two = self.two_rounds.then_some(RoundOfTwo::First);
        sitting.check().map(|()| sitting)
    }
}

impl Sitting {
    /// Refuses two rounds, or an entered result, that cannot belong to this match.
    pub fn check(&self) -> Result<(), OptionsError> {
        let settings = self.game.settings();
        let is_one_of_two = self.round_of_two.is_some() || self.entered.is_some();
        if is_one_of_two && (settings.players, settings.max_rounds) != (Players::Two, Some(1)) {
            return Err(OptionsError::TwoRounds);
        }
        match self.first_round_seeds() {
            Some([south, north]) if south.checked_add(north) != Some(SEEDS) => Err(OptionsError::FirstRoundSeeds),
            _ => Ok(()),
        }
    }
}
