//! Two lines of best play that show what a mistake costs: one from the mistake, and one from a better move.

use baawa_rules::{Pit, Position, Round};

use super::{Reason, ReviewedMove};
use crate::best_play::{BestPlay, Value};
use crate::{Cancelled, Solver};

/// Lines of up to this many turns are shown to the round's end, which is the clearest place to compare them.
const SHORT_LINE: usize = 8;

impl ReviewedMove {
    /// Finds both lines, to the round's end. Returns `None` for a best move. `round` stands before the move.
    pub(super) fn lines(
        &self,
        round: &mut Round,
        best_play: &mut BestPlay,
        solver: &mut Solver,
    ) -> Result<Option<[Vec<Pit>; 2]>, Cancelled> {
        let Some(better) = self.better() else { return Ok(None) };
        let mut line = |first, seeds| best_play.line(round, first, Value { seat: self.seat, seeds }, solver);
        let named = [self.pit].into_iter().chain(self.reason.as_ref().and_then(Reason::reply)).collect();
        Ok(Some([line(named, self.after[self.seat])?, line(vec![better], self.analysis.score[self.seat])?]))
    }

    /// Finds both lines, as far as they must be shown. They stop when the same number of seeds is left in each, and
    /// the mover's stores differ by the whole loss. From there on, the mover gets the same in both.
    #[doc(hidden)]
    pub fn comparison(&self, round: &Round, solver: &mut Solver) -> Result<Option<[Vec<Pit>; 2]>, Cancelled> {
        let Some(mut lines) = self.lines(&mut round.clone(), &mut BestPlay::default(), solver)? else {
            return Ok(None);
        };
        let [worse, better]: [Vec<Position>; 2] = lines.each_ref().map(|line| {
            let mut round = round.clone();
            line.iter().map(|&pit| round.play(pit).expect("the move is legal").after).collect()
        });
        let is_fair = |one: &Position, other: &Position| {
            one.seeds_in_play() == other.seeds_in_play()
                && one.stores()[self.seat] + self.loss == other.stores()[self.seat]
        };
        let lengths = (1..)
            .zip(&worse)
            .find_map(|(length, one)| Some([length, 1 + better.iter().position(|other| is_fair(one, other))?]));
        if let Some(lengths) = lengths.filter(|_| worse.len().max(better.len()) > SHORT_LINE) {
            lines.iter_mut().zip(lengths).for_each(|(line, length)| line.truncate(length));
        }
        Ok(Some(lines))
    }
}
