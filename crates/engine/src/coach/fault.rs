//! What is wrong with a mistake: the first thing in which it differs from a best move.

use baawa_rules::{End, Pit, Round, Seat};

use super::best_play::best_line;
use super::forcing::{Forcing, Measure};
use super::fours::{after, can_capture, ending, fours, fours_along, winnings};
use super::{Forced, Four, Reason, Trade};
use crate::{Analysis, Cancelled, Solver};

/// A longer line explains nothing to a person.
pub const FARTHEST: u8 = 6;

/// Where the last fours are played for, most mistakes are made among a few seeds and tell late. There are few
/// moves to a turn then, so the coach can look far enough to say at least which four is at stake.
fn horizon(round: &Round) -> u8 {
    match round.position().seeds_in_play() {
        _ if round.rules().favour_starter() => FARTHEST,
        ..=8 => 12,
        9..=16 => 8,
        _ => FARTHEST,
    }
}

/// A mistake beside a best move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub reason: Reason,
    /// The best move that the reason compares it with.
    pub better: Pit,
    /// The fewest turns within which the two force different stores, if there are few enough.
    pub turns: Option<u8>,
    pit: Pit,
    measure: Measure,
}

impl Fault {
    /// The move must be one that gives seeds away.
    pub fn of(round: &mut Round, analysis: &Analysis, pit: Pit) -> Self {
        let mover = round.position().owners()[pit];
        let best: Vec<Pit> = analysis.best_moves().map(|value| value.pit).collect();
        let Some((turns, better)) = first_difference(round, pit, &best) else {
            let seeds = analysis.value_of(pit).expect("the move is legal").score[mover];
            let reason = stall(round, pit, &best);
            let reason =
                reason.unwrap_or(Reason::LiesDeeper { turns: horizon(round), seeds, best: analysis.score[mover] });
            return Self { reason, better: best[0], turns: None, pit, measure: Measure::Balance };
        };
        // One side's seeds alone are named only if they are the whole difference, and no best move shares the fault.
        let mut shortfalls = |measure| {
            let mut forcing = Forcing::new(round, measure);
            let value = forcing.value(pit, turns);
            (forcing.value(better, turns) - value, best.iter().all(|&other| forcing.value(other, turns) > value))
        };
        let whole = shortfalls(Measure::Balance);
        let measure = [Measure::Others, Measure::Own].into_iter().find(|&measure| {
            let (seeds, is_unshared) = shortfalls(measure);
            is_unshared && seeds <= whole.0
        });
        let measure = measure.unwrap_or(Measure::Balance);
        let mut contrast = Contrast { round, mover, pit, better, turns, measure };
        let reason = contrast.at_a_glance(&best).unwrap_or_else(|| contrast.in_full());
        Self { reason, better, turns: Some(turns), pit, measure }
    }

    /// What happens after the mistake and after the better move, each from that move on, for as long as it
    /// takes to show the difference. Where the cause lies deep, that is best play to the round's end.
    pub fn lines(&self, round: &mut Round, solver: &mut Solver) -> Result<[Vec<Pit>; 2], Cancelled> {
        let mut line = |first| match self.turns {
            Some(turns) => Ok(Forcing::new(round, self.measure).line(first, turns)),
            None => best_line(round, first, solver),
        };
        Ok([line(self.pit)?, line(self.better)?])
    }
}

/// The fewest turns within which every best move does better on balance, and the one that then does best.
fn first_difference(round: &mut Round, pit: Pit, best: &[Pit]) -> Option<(u8, Pit)> {
    let (horizon, mut forcing) = (horizon(round), Forcing::new(round, Measure::Balance));
    (1..=horizon).find_map(|turns| {
        let played = forcing.value(pit, turns);
        let better = |&other: &Pit| Some((forcing.value(other, turns), other)).filter(|&(value, _)| value > played);
        let values: Vec<(i32, Pit)> = best.iter().map(better).collect::<Option<_>>()?;
        values.into_iter().rev().max_by_key(|&(value, _)| value).map(|(_, better)| (turns, better))
    })
}

/// How a move ends the round before its time, if no best move ends it.
fn stall(round: &Round, pit: Pit, best: &[Pit]) -> Option<Reason> {
    let end = |pit| round.preview(pit).ok()?.end;
    let is_untimely = !matches!(end(pit), Some(End::LastEight | End::LastFour));
    ending(round, pit).filter(|_| is_untimely && best.iter().all(|&other| end(other).is_none()))
}

struct Contrast<'a> {
    round: &'a mut Round,
    mover: Seat,
    pit: Pit,
    better: Pit,
    turns: u8,
    measure: Measure,
}

impl Contrast<'_> {
    /// A reason that needs no comparison, because no best move shares its fault.
    fn at_a_glance(&mut self, best: &[Pit]) -> Option<Reason> {
        let Self { ref mut round, mover, pit, better, .. } = *self;
        let gifts = |round: &Round, pit| fours(round, pit).into_iter().filter(move |four| four.taker != mover);
        match (self.turns, self.measure) {
            (1, Measure::Own) => {
                let (won, missed) = (winnings(round, pit), winnings(round, better));
                let is_missed = |four: &Four| won.iter().all(|taken| taken.pit != four.pit);
                missed.iter().copied().find(is_missed).filter(|_| missed.len() == won.len() + 1).map(Reason::MissesFour)
            }
            (1, Measure::Others) if best.iter().all(|&other| gifts(round, other).count() == 0) => {
                gifts(round, pit).next().map(Reason::GivesFour)
            }
            (2, Measure::Others) => {
                let reply = *Forcing::new(round, Measure::Others).line(pit, 2).get(1)?;
                let (four, left) = after(round, pit, |round| (winnings(round, reply).pop(), *round.position()));
                let four = four.filter(|four| four.taker != mover)?;
                let is_avoidable = best.iter().all(|&it| !after(round, it, |round| can_capture(round, four.taker)));
                is_avoidable.then(|| Reason::AllowsFour { four, seeds_left: left.seeds(four.pit) })
            }
            _ => None,
        }
        .or_else(|| stall(round, pit, best))
    }

    fn in_full(&mut self) -> Reason {
        let Self { mover, pit, better, turns, measure, .. } = *self;
        let mut forcing = Forcing::new(self.round, measure);
        let [after_mistake, after_better] = [pit, better].map(|first| forcing.value(first, turns));
        let seeds = |count: i32| count.max(0) as u8;
        let better = Some(better);
        match measure {
            Measure::Others => {
                let forced = Forced::by(self.round, pit, turns, measure);
                let position = self.round.position();
                let mut rivals = Seat::ALL.into_iter().filter(|&it| it != mover && position.owners().count(it) > 0);
                let rival = rivals.next().filter(|_| rivals.next().is_none());
                Reason::Concedes { rival, forced, better, instead: seeds(-after_better) }
            }
            Measure::Own => {
                let forced = Forced::by(self.round, self.better, turns, measure);
                Reason::Forgoes { forced, better, instead: seeds(after_mistake) }
            }
            Measure::Balance => {
                let [trade, instead] = [pit, self.better].map(|first| Trade::by(self.round, first, turns));
                Reason::Trades { trade, instead }
            }
        }
    }
}

impl Forced {
    /// What the mover's move forces for them, or lets the others force, as the measure says.
    pub(super) fn by(round: &mut Round, first: Pit, turns: u8, measure: Measure) -> Self {
        let mover = round.position().owners()[first];
        let mut forcing = Forcing::new(round, measure);
        let (value, mut line) = (forcing.value(first, turns), forcing.line(first, turns));
        let is_own = measure == Measure::Own;
        let captures = (1..).zip(fours_along(round, &line)).flat_map(|(turn, fours)| fours.into_iter().zip([turn; 12]));
        let (fours, on_turns): (Vec<Four>, Vec<usize>) =
            captures.filter(|(four, _)| (four.taker == mover) == is_own).unzip();
        let seeds = if is_own { value } else { -value }.max(0) as u8;
        if let Some(&last) = on_turns.last().filter(|_| 4 * fours.len() == usize::from(seeds)) {
            line.truncate(last);
        }
        Self { seeds, turns, line, pits: fours.iter().map(|four| four.pit).collect() }
    }
}

impl Trade {
    fn by(round: &mut Round, first: Pit, turns: u8) -> Self {
        let line = Forcing::new(round, Measure::Balance).line(first, turns);
        let [won, lost] = [Measure::Own, Measure::Others].map(|measure| Forcing::new(round, measure).along(&line));
        Self { line, won: won.max(0) as u8, lost: (-lost).max(0) as u8 }
    }
}
