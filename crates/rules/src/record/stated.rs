//! What a record claims about its own play, checked against that play.

use super::diagnostic::Place;
use super::warnings::{Topic, Warnings};
use crate::text::is_dash;
use crate::{Match, Players, Score, Seat};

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

    /// Who lost, if this is `1-0` or `0-1`.
    fn loser(self) -> Option<Seat> {
        let Self::Counts(points) = self else { return None };
        match (points.players(), points[Seat::South], points[Seat::North]) {
            (Players::Two, 1, 0) => Some(Seat::North),
            (Players::Two, 0, 1) => Some(Seat::South),
            _ => None,
        }
    }

    /// Whether players could have settled on this without playing the round out.
    pub fn may_be_agreed(self) -> bool {
        self == Self::Draw || self.loser().is_some()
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

/// The results that follow the last move. In the middle of a round, they may be the only sign of a
/// resignation or an agreed draw.
#[derive(Default)]
pub(super) struct Ending(Option<(Place, Outcome)>);

impl Ending {
    /// As [`Outcome::check`], but it lets one such result through.
    pub fn check(&mut self, place: Place, stated: Outcome, game: &Match, winner: Option<Seat>) -> Result<(), String> {
        let Err(fault) = stated.check(game, winner) else { return Ok(()) };
        let is_in_round = winner.is_none() && game.turns().next_back().is_none_or(|turn| turn.end.is_none());
        let is_for_two = game.settings().players == Players::Two;
        if !(is_in_round && is_for_two && stated.may_be_agreed()) {
            return Err(fault);
        }
        match *self.0.get_or_insert((place, stated)) {
            (_, earlier) if earlier == stated => Ok(()),
            (earlier, _) => Err(format!("the result contradicts the one on line {}", earlier.line)),
        }
    }

    pub fn apply(self, game: &mut Match, warnings: &mut Warnings) {
        let Some((place, stated)) = self.0 else { return };
        let reading = match stated.loser() {
            Some(loser) if game.resign(loser) => format!("{loser} is taken to have resigned"),
            _ => "the match is read as unfinished: the rules have no agreed draw".to_owned(),
        };
        warnings.push(Topic::Results, place, format_args!("the result comes before the round is over, so {reading}"));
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
