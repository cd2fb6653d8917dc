//! A result as a record states it, among the moves or in the `Result` tag.

use crate::fault::Fault;
use crate::text::is_dash;
use crate::{Match, Players, Score, Seat};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StatedResult {
    /// `*`
    Unfinished,
    /// `1/2-1/2`
    Draw,
    /// The counts are seeds, pits, or one point for the winner.
    Counts(Score),
}

impl StatedResult {
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Vec<&str> = text.splitn(4, is_dash).map(str::trim).collect();
        match *parts {
            ["*"] => Some(Self::Unfinished),
            ["1/2", "1/2"] | ["½", "½"] => Some(Self::Draw),
            _ => {
                let counts: Option<Vec<u8>> = parts.iter().map(|part| part.parse().ok()).collect();
                Score::from_slice(&counts?).map(Self::Counts)
            }
        }
    }

    /// Who lost, if this is `1-0` or `0-1`.
    pub fn loser(self) -> Option<Seat> {
        let Self::Counts(points) = self else { return None };
        match (points.players(), points[Seat::South], points[Seat::North]) {
            (Players::Two, 1, 0) => Some(Seat::North),
            (Players::Two, 0, 1) => Some(Seat::South),
            _ => None,
        }
    }

    /// Whether a resignation or an agreed draw could give this result before the round is over.
    pub fn may_be_early(self) -> bool {
        self == Self::Draw || self.loser().is_some()
    }

    /// Checks the result against the play so far. `conceded_to` is the winner by a later resignation, if any.
    pub fn check(self, game: &Match, conceded_to: Option<Seat>) -> Result<(), Fault> {
        let last_turn = game.turns().next_back();
        let seeds = last_turn.map_or(game.position(), |turn| &turn.after).stores();
        let round_ended = last_turn.is_some_and(|turn| turn.end.is_some());
        let winner = conceded_to.or(seeds.leader().filter(|_| round_ended));
        let points = winner.map(|winner| Score::from_fn(seeds.players(), |seat| u8::from(seat == winner)));
        match self {
            Self::Unfinished => Ok(()),
            Self::Draw if round_ended && winner.is_none() => Ok(()),
            Self::Counts(counts) if counts == seeds || counts == game.standing() || Some(counts) == points => Ok(()),
            Self::Draw => Err(Fault::WrongDraw(round_ended, seeds)),
            Self::Counts(counts) => Err(Fault::WrongResult(counts, round_ended, seeds)),
        }
    }
}
