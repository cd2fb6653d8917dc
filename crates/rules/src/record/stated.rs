//! What a record claims about its own play, checked against that play.

use crate::text::is_dash;
use crate::{Match, Score, Seat};

/// A stated result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    /// `*`
    Open,
    /// `1/2-1/2`
    Draw,
    /// Seeds, pits, or one point for the winner.
    Counts(Score),
}

impl Outcome {
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Vec<&str> = text.splitn(4, is_dash).map(str::trim).collect();
        match *parts {
            ["*"] => Some(Self::Open),
            ["1/2", "1/2"] | ["½", "½"] => Some(Self::Draw),
            _ => {
                let counts: Option<Vec<u8>> = parts.iter().map(|part| part.parse().ok()).collect();
                Score::from_slice(&counts?).map(Self::Counts)
            }
        }
    }

    /// `conceded_to` is the winner by a resignation that comes after all the moves.
    pub fn check(self, game: &Match, conceded_to: Option<Seat>) -> Result<(), String> {
        let last_turn = game.turns().next_back();
        let seeds = last_turn.map_or(game.position(), |turn| &turn.after).stores();
        let round_ended = last_turn.is_some_and(|turn| turn.end.is_some());
        let winner = conceded_to.or(seeds.leader().filter(|_| round_ended));
        let points = winner.map(|winner| Score::from_fn(seeds.players(), |seat| u8::from(seat == winner)));
        let stated = match self {
            Self::Open => return Ok(()),
            Self::Draw if round_ended && winner.is_none() => return Ok(()),
            Self::Counts(counts) if counts == seeds || counts == game.standing() || Some(counts) == points => {
                return Ok(());
            }
            Self::Draw => "a draw".to_owned(),
            Self::Counts(counts) => counts.to_string(),
        };
        let fact = if round_ended { "the round ended" } else { "the round is not over, and stands at" };
        Err(format!("the result is given as {stated}, but {fact} {seeds}"))
    }
}

/// A stated capture may count the seeds that the mover took at the round's end, or leave them out.
pub(super) fn check_capture(stated: u32, game: &Match) -> Result<(), String> {
    let round = game.rounds().iter().rfind(|round| !round.turns().is_empty());
    let last = round.and_then(|round| round.turns().last().zip(round.positions().nth_back(1)));
    let Some((turn, before)) = last else {
        return Err(format!("the capture +{stated} follows no move"));
    };
    let in_fours = turn.captured[turn.seat];
    let in_all = turn.after.stores()[turn.seat] - before.stores()[turn.seat];
    if stated == u32::from(in_fours) || stated == u32::from(in_all) {
        Ok(())
    } else {
        Err(format!("the capture is given as +{stated}, but {}'s move {} captured {in_fours}", turn.seat, turn.pit))
    }
}
