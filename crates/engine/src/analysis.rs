use baawa_rules::{End, Pit, Position, Round, Score, Seat};

/// The exact value of a position and of each of its moves.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position that was analysed.
    pub position: Position,
    /// The round's final seeds under best play. With three seats it is what each can force
    /// against the other two together, so it may add up to less than 48.
    pub score: Score,
    /// Every legal move, in sowing order from `A`.
    pub moves: Vec<MoveValue>,
}

/// The exact value of one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    pub pit: Pit,
    /// The position that it leaves.
    pub after: Position,
    /// Why it ends the round, if it does.
    pub end: Option<End>,
    /// As [`Analysis::score`], after this move.
    pub score: Score,
}

impl Analysis {
    /// Puts an analysis together from the score after each move.
    pub(crate) fn of<E>(round: &Round, mut score_of: impl FnMut(&Round) -> Result<Score, E>) -> Result<Self, E> {
        let position = *round.position();
        let mut line = round.clone();
        let mut moves = Vec::new();
        for pit in position.legal_moves() {
            let turn = line.play(pit).expect("the move is legal");
            moves.push(MoveValue { pit, after: turn.after, end: turn.end, score: score_of(&line)? });
            line.undo();
        }
        let score = Score::from_fn(position.players(), |seat| {
            let seeds = moves.iter().map(|value| value.score[seat]);
            let forced = if position.to_move() == Some(seat) { seeds.max() } else { seeds.min() };
            forced.unwrap_or(position.stores()[seat])
        });
        Ok(Self { position, score, moves })
    }

    /// The moves that keep all that the mover can force.
    pub fn best_moves(&self) -> impl Iterator<Item = &MoveValue> {
        self.moves.iter().filter(|value| self.loss(value.pit) == Some(0))
    }

    /// The value of one move, if it is legal.
    pub fn value_of(&self, pit: Pit) -> Option<&MoveValue> {
        self.moves.iter().find(|value| value.pit == pit)
    }

    /// The seeds that a move gives away against the best, if it is legal.
    pub fn loss(&self, pit: Pit) -> Option<u8> {
        let mover: Seat = self.position.to_move()?;
        Some(self.score[mover] - self.value_of(pit)?.score[mover])
    }
}
