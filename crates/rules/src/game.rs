use crate::{IllegalMove, Owners, Pit, Players, Position, Round, Score, Seat, Settings, SettingsError, Turn};

/// How a match stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Status {
    /// Someone is to move.
    Playing,
    /// This seat reached the goal or had the most pits after the last round, or its opponent resigned.
    Won(Seat),
    /// After the last round, more than one seat had the most pits.
    Drawn,
}

impl Status {
    /// `playing`, `won` or `drawn`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won(_) => "won",
            Self::Drawn => "drawn",
        }
    }

    /// Who won, if anyone has.
    pub const fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Playing | Self::Drawn => None,
        }
    }
}

/// A series of rounds in which pits change hands. When a round ends and the match does not, the
/// next round is laid out at once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    settings: Settings,
    /// There is always at least one round.
    rounds: Vec<Round>,
    turn_count: usize,
    resigned: Vec<Seat>,
}

impl Match {
    /// A match with no move played.
    pub fn new(settings: Settings) -> Result<Self, SettingsError> {
        let first = Round::new(settings.first_position()?, settings.rules);
        Ok(Self { settings, rounds: vec![first], turn_count: 0, resigned: Vec::new() })
    }

    /// The settings that the match began with.
    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Every round, oldest first, the present one included.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The rounds that were played to their end.
    pub fn finished_rounds(&self) -> &[Round] {
        &self.rounds[..self.rounds.len() - usize::from(!self.round().is_over())]
    }

    /// The round in play, or the last one.
    pub fn round(&self) -> &Round {
        &self.rounds[self.rounds.len() - 1]
    }

    /// The present position.
    pub fn position(&self) -> &Position {
        self.round().position()
    }

    /// Whose turn it is, or `None` when the match is over.
    pub fn to_move(&self) -> Option<Seat> {
        self.position().to_move().filter(|_| self.status() == Status::Playing)
    }

    /// Every turn of every round, oldest first.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &Turn> {
        self.rounds.iter().flat_map(Round::turns)
    }

    /// How many turns have been played in all.
    pub const fn turn_count(&self) -> usize {
        self.turn_count
    }

    /// How many pits each seat owns in the round in play, or won in the final round.
    pub fn standing(&self) -> Score {
        let position = self.position();
        match position.to_move() {
            Some(_) => Score::from_fn(position.players(), |seat| position.owners().count(seat)),
            None => position.stores().pits_won(),
        }
    }

    /// Whether the match goes on, and if not, who won.
    pub fn status(&self) -> Status {
        match (self.settings.players, self.resigned.first()) {
            (Players::Two, Some(Seat::South)) => Status::Won(Seat::North),
            (Players::Two, Some(_)) => Status::Won(Seat::South),
            _ if self.round().is_over() => self.standing().leader().map_or(Status::Drawn, Status::Won),
            _ => Status::Playing,
        }
    }

    /// The pits that may be played, in sowing order from `A`. Empty only when the match is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Pit> + use<> {
        self.to_move().map(|_| self.round().legal_moves()).into_iter().flatten()
    }

    /// Plays a pit. An illegal move changes nothing.
    pub fn play(&mut self, pit: Pit) -> Result<Turn, IllegalMove> {
        self.to_move().ok_or(IllegalMove::MatchOver)?;
        let turn = self.round_mut().play(pit)?;
        self.turn_count += 1;
        if turn.end.is_some() {
            self.rounds.extend(self.next_round());
        }
        Ok(turn)
    }

    /// Takes back the last turn, even one that ended a round. A resignation that ended the match
    /// is withdrawn with it.
    pub fn undo(&mut self) -> Option<Turn> {
        self.turn_count = self.turn_count.checked_sub(1)?;
        if self.settings.players == Players::Two {
            self.resigned.clear();
        }
        if self.round().turns().is_empty() {
            self.rounds.pop();
        }
        self.round_mut().undo()
    }

    /// Goes back until so many turns stand. A resignation that ended the match is withdrawn, even if no turn is.
    #[doc(hidden)]
    pub fn rewind(&mut self, turns: usize) {
        if self.settings.players == Players::Two {
            self.resigned.clear();
        }
        while self.turn_count > turns {
            self.undo();
        }
    }

    /// Resigns for a seat, and returns whether that was possible. The match must be in play, and the seat must
    /// own pits and not have resigned. With two players the other wins. With three, play goes on,
    /// and someone else must move for the seat.
    pub fn resign(&mut self, seat: Seat) -> bool {
        let can_resign = self.status() == Status::Playing && self.standing()[seat] > 0;
        can_resign && self.note_resignation(seat)
    }

    /// The seats that have resigned, in the order in which they did.
    pub fn resigned(&self) -> &[Seat] {
        &self.resigned
    }

    pub(crate) fn note_resignation(&mut self, seat: Seat) -> bool {
        let is_new = self.settings.players.seats().contains(&seat) && !self.resigned.contains(&seat);
        if is_new {
            self.resigned.push(seat);
        }
        is_new
    }

    fn next_round(&self) -> Option<Round> {
        let Settings { players, goal, max_rounds, rules, .. } = self.settings;
        let shares = self.standing();
        let goal_reached = shares.iter().any(|(_, pits)| pits >= goal);
        if goal_reached || max_rounds.is_some_and(|limit| self.rounds.len() >= limit as usize) {
            return None;
        }
        let owners = Owners::from_shares(shares)?;
        let starter = owners.next_seat(self.position().starter());
        Some(Round::new(Position::filled(players, owners, starter), rules))
    }

    fn round_mut(&mut self) -> &mut Round {
        let last = self.rounds.len() - 1;
        &mut self.rounds[last]
    }
}
