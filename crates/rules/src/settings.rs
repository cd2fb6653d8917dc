use std::ops::RangeInclusive;

use crate::fault::Fault;
use crate::named_games::NamedGame;
use crate::{Owners, Players, Position, Rules, Score, Seat};

/// What the players agree before a match. Begin from `Settings::default()` and change the fields.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Settings {
    /// Two by default.
    pub players: Players,
    /// The pits that win the match, 10 by default.
    pub goal: u8,
    /// The rounds after which the most pits wins, if there is a limit.
    pub max_rounds: Option<u32>,
    /// Who starts the first round, South by default.
    pub first: Seat,
    /// The house rules.
    pub rules: Rules,
    /// A position to begin from instead of the opening. See [`Settings::starting_from`].
    pub position: Option<Position>,
}

/// The three lengths of match to offer a person.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Length {
    /// One round.
    #[default]
    OneRound,
    /// To eight pits, in at most six rounds.
    Short,
    /// To ten pits, or twelve in Nam-Nam, however long it takes.
    Traditional,
}

impl Length {
    /// Every length, shortest first.
    pub const ALL: &[Self] = &[Self::OneRound, Self::Short, Self::Traditional];

    /// `round`, `short` or `traditional`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OneRound => "round",
            Self::Short => "short",
            Self::Traditional => "traditional",
        }
    }
}

/// Why no match can be played with these [`Settings`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// The goal is out of range.
    #[error("the goal must be from 7 to 12 pits, not {0}")]
    Goal(u8),
    /// The limit on rounds is zero.
    #[error("a match must be allowed at least one round")]
    NoRounds,
    /// East is to start a game for two.
    #[error("East cannot start: there is no East with two players")]
    NoEast,
    /// The position is for this other number of players.
    #[error("the number of players contradicts the position, which is for {}", .0.count())]
    PlayersContradictPosition(Players),
    /// The position names this other starter.
    #[error("the seat that starts contradicts the position, whose starter is {0}")]
    FirstContradictsPosition(Seat),
    /// The position is the end of a round.
    #[error("a match cannot begin from a round that is already over")]
    PositionIsOver,
    /// There are three players, but these rules are for two.
    #[error("{}", .0.why_not_for_three())]
    RulesAreForTwo(Rules),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            players: Players::Two,
            goal: 10,
            max_rounds: None,
            first: Seat::South,
            rules: Rules::default(),
            position: None,
        }
    }
}

impl Settings {
    /// The goals that may be chosen.
    pub const GOALS: RangeInclusive<u8> = 7..=12;

    /// The settings for one of the usual lengths of match.
    pub fn new(players: Players, length: Length) -> Self {
        Self { players, ..Self::default() }.lasting(length)
    }

    /// The same settings with the goal and the limit of a usual length, which depend on their rules.
    #[must_use]
    pub fn lasting(self, length: Length) -> Self {
        let usual = Self::default().goal;
        let (goal, max_rounds) = match length {
            Length::OneRound => (usual, Some(1)),
            Length::Short => (8, Some(6)),
            Length::Traditional => (NamedGame::of(self.rules).map_or(usual, |game| game.goal), None),
        };
        Self { goal, max_rounds, ..self }
    }

    /// Begins from a position, with its players and its starter.
    #[must_use]
    pub const fn starting_from(self, position: Position) -> Self {
        Self { players: position.players(), first: position.starter(), position: Some(position), ..self }
    }

    /// The settings of the next match. The start is an advantage, so it passes to the next seat. A set
    /// position keeps its starter, unless the position is only an opening with a head start in pits.
    #[must_use]
    pub fn rematch(self) -> Self {
        let swapped = Self { first: Owners::home(self.players).next_seat(self.first), ..self };
        match self.position {
            None => swapped,
            Some(_) => HeadStart::of(self).and_then(|head_start| head_start.given(swapped).ok()).unwrap_or(self),
        }
    }

    pub(crate) fn first_position(&self) -> Result<Position, SettingsError> {
        if !Self::GOALS.contains(&self.goal) {
            return Err(SettingsError::Goal(self.goal));
        }
        if self.max_rounds == Some(0) {
            return Err(SettingsError::NoRounds);
        }
        if !self.rules.suit(self.players) {
            return Err(SettingsError::RulesAreForTwo(self.rules));
        }
        match self.position {
            None => {
                Position::opening(self.players, Owners::home(self.players), self.first).or(Err(SettingsError::NoEast))
            }
            Some(position) if position.players() != self.players => {
                Err(SettingsError::PlayersContradictPosition(position.players()))
            }
            Some(position) if position.starter() != self.first => {
                Err(SettingsError::FirstContradictsPosition(position.starter()))
            }
            Some(position) if position.settled(self.rules).to_move().is_none() => Err(SettingsError::PositionIsOver),
            Some(position) => Ok(position),
        }
    }
}

/// A head start evens out a game for two: one seat begins with some of the other's pits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub struct HeadStart {
    /// The seat that has the extra pits.
    pub seat: Seat,
    /// How many pits it takes from the other seat.
    pub pits: u8,
}

impl HeadStart {
    const PITS: RangeInclusive<u8> = 1..=3;

    /// The same settings, beginning from the layout that this head start gives.
    pub fn given(self, settings: Settings) -> Result<Settings, Fault> {
        if settings.players != Players::Two || [self.seat, settings.first].contains(&Seat::East) {
            return Err(Fault::HeadStartPlayers);
        }
        if !Self::PITS.contains(&self.pits) {
            return Err(Fault::HeadStartSize(*Self::PITS.end(), self.pits));
        }
        let shares = Score::from_fn(Players::Two, |seat| if seat == self.seat { 6 + self.pits } else { 6 - self.pits });
        let owners = Owners::from_shares(shares).expect("the shares make twelve");
        Ok(settings.starting_from(Position::filled(Players::Two, owners, settings.first)))
    }

    /// The sizes that a form offers with this goal: no one should begin with the pits that win the match.
    /// Flags, routes and stored matches may have any size.
    pub fn sizes_offered(goal: u8) -> impl Iterator<Item = u8> {
        Self::PITS.filter(move |pits| 6 + pits < goal)
    }

    /// The head start that these settings give, if they give one.
    pub fn of(settings: Settings) -> Option<Self> {
        let owners = settings.position?.owners();
        let seat = [Seat::South, Seat::North].into_iter().find(|&seat| owners.count(seat) > 6)?;
        Some(Self { seat, pits: owners.count(seat) - 6 })
            .filter(|head_start| head_start.given(settings) == Ok(settings))
    }
}
