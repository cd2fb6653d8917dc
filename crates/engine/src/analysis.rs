use baawa_rules::{End, Pit, Position, Round, SEEDS, Score, Seat, Turn};

/// The exact value of a position and of each of its moves.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position that was analysed.
    pub position: Position,
    /// The round's final seeds under best play. With three seats, each number is what that seat can force against the
    /// other two together, so the total may be less than 48.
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
    /// The position after the move.
    pub after: Position,
    /// Why the move ends the round, if it does.
    pub end: Option<End>,
    /// As [`Analysis::score`], after this move.
    pub score: Score,
}

impl Analysis {
    /// Builds an analysis. `forced` must give the seeds that a seat can force from each of some positions.
    pub(crate) fn of<E>(
        round: &Round,
        mut forced: impl FnMut(Seat, &[Position]) -> Result<Vec<u8>, E>,
    ) -> Result<Self, E> {
        let position = *round.position();
        let turns: Vec<Turn> = round.next_turns().collect();
        let afters: Vec<Position> = turns.iter().map(|turn| turn.after).collect();
        let scores = scores(&position, afters.len(), |seat| forced(seat, &afters))?;
        let value =
            |(turn, score): (&Turn, Score)| MoveValue { pit: turn.pit, after: turn.after, end: turn.end, score };
        let moves: Vec<MoveValue> = turns.iter().zip(scores).map(value).collect();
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
        let mover = self.position.to_move()?;
        Some(self.score[mover] - self.value_of(pit)?.score[mover])
    }
}

/// Builds `count` scores by calling `forced` for each seat that is in. With two seats, the starter simply gets the
/// rest.
pub(crate) fn scores<E>(
    position: &Position,
    count: usize,
    mut forced: impl FnMut(Seat) -> Result<Vec<u8>, E>,
) -> Result<Vec<Score>, E> {
    let seats: Vec<Seat> = Seat::ALL.into_iter().filter(|&seat| position.owners().count(seat) > 0).collect();
    let gets_the_rest = (seats.len() < 3).then_some(position.starter());
    let mut scores = vec![Score::zero(position.players()); count];
    for &seat in seats.iter().filter(|&&seat| Some(seat) != gets_the_rest) {
        for (score, seeds) in scores.iter_mut().zip(forced(seat)?) {
            score[seat] = seeds;
        }
    }
    if let Some(starter) = gets_the_rest {
        for score in &mut scores {
            score[starter] = SEEDS - score.total() as u8;
        }
    }
    Ok(scores)
}
