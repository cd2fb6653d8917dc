//! Finds what is wrong with a mistake: the first thing in which it differs from a best move.

use baawa_rules::{End, Pit, Round, Seat};

use super::best_play::best_line;
use super::forcing::{Forcing, MAX_DEPTH};
use super::fours::{can_capture, ending, fours, winnings};
use super::{Forced, Four, Reason, Trade};
use crate::lookahead::{Measure, after};
use crate::{Analysis, Cancelled, Solver};

/// How many turns the coach looks ahead. Where the last fours are played for, most mistakes are made among a few
/// seeds and show late. Each turn then has few moves, so the coach can look far enough to name the four at stake.
fn depth_limit(round: &Round) -> u8 {
    match round.position().seeds_in_play() {
        _ if round.rules().favour_starter() => MAX_DEPTH,
        ..=8 => 12,
        9..=16 => 8,
        _ => MAX_DEPTH,
    }
}

/// A mistake, compared with a best move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MistakeCause {
    pub reason: Reason,
    /// The best move that the reason compares the mistake with.
    pub better: Pit,
    /// The fewest turns within which the two moves force different stores, or `None` if that is beyond the depth limit.
    pub turns: Option<u8>,
    pit: Pit,
    measure: Measure,
}

impl MistakeCause {
    /// The move must be one that gives seeds away.
    pub fn of(round: &mut Round, analysis: &Analysis, pit: Pit) -> Self {
        let mover = round.position().owners()[pit];
        let best: Vec<Pit> = analysis.best_moves().map(|value| value.pit).collect();
        let Some((turns, better)) = first_difference(round, pit, &best) else {
            let seeds = analysis.value_of(pit).expect("the move is legal").score[mover];
            let reason = stall(round, pit, &best);
            let reason =
                reason.unwrap_or(Reason::LiesDeeper { turns: depth_limit(round), seeds, best: analysis.score[mover] });
            return Self { reason, better: best[0], turns: None, pit, measure: Measure::Balance };
        };
        // Name only one side's seeds if they make the whole difference, and if every best move does better on them.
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
        let reason = immediate_reason(round, pit, better, &best, turns, measure).or_else(|| stall(round, pit, &best));
        let reason = reason.unwrap_or_else(|| compared_reason(round, pit, better, turns, measure));
        Self { reason, better, turns: Some(turns), pit, measure }
    }

    /// Returns a line from the mistake and a line from the better move, just long enough to show the difference. If the
    /// cause is beyond the depth limit, both lines are best play to the round's end.
    pub fn lines(&self, round: &mut Round, solver: &mut Solver) -> Result<[Vec<Pit>; 2], Cancelled> {
        let mut line = |first| match self.turns {
            Some(turns) => Ok(Forcing::new(round, self.measure).line(first, turns)),
            None => best_line(round, first, solver),
        };
        Ok([line(self.pit)?, line(self.better)?])
    }
}

/// Finds the fewest turns within which every best move does better on balance, and which move then does best.
fn first_difference(round: &mut Round, pit: Pit, best: &[Pit]) -> Option<(u8, Pit)> {
    let (depth_limit, mut forcing) = (depth_limit(round), Forcing::new(round, Measure::Balance));
    (1..=depth_limit).find_map(|turns| {
        let played = forcing.value(pit, turns);
        let better = |&other: &Pit| Some((forcing.value(other, turns), other)).filter(|&(value, _)| value > played);
        let values: Vec<(i32, Pit)> = best.iter().map(better).collect::<Option<_>>()?;
        values.into_iter().rev().max_by_key(|&(value, _)| value).map(|(_, better)| (turns, better))
    })
}

/// Says how a move ends the round early, if it does and no best move ends the round.
fn stall(round: &Round, pit: Pit, best: &[Pit]) -> Option<Reason> {
    let end = |pit| round.preview(pit).ok()?.end;
    let is_untimely = !matches!(end(pit), Some(End::LastEight | End::LastFour));
    ending(round, pit).filter(|_| is_untimely && best.iter().all(|&other| end(other).is_none()))
}

/// Finds a reason that needs no comparison, because no best move has the same flaw.
fn immediate_reason(
    round: &mut Round,
    pit: Pit,
    better: Pit,
    best: &[Pit],
    turns: u8,
    measure: Measure,
) -> Option<Reason> {
    let mover = round.position().owners()[pit];
    let gifts = |round: &Round, pit| fours(round, pit).into_iter().filter(move |four| four.taker != mover);
    match (turns, measure) {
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
}

/// Says what the mistake and the better move each force within `turns` turns.
fn compared_reason(round: &mut Round, pit: Pit, better: Pit, turns: u8, measure: Measure) -> Reason {
    let mut seeds = |first, sign: i32| (sign * Forcing::new(round, measure).value(first, turns)).max(0) as u8;
    match measure {
        Measure::Others => {
            let (instead, owners) = (seeds(better, -1), round.position().owners());
            let mut rivals = Seat::ALL.into_iter().filter(|&seat| seat != owners[pit] && owners.count(seat) > 0);
            let rival = rivals.next().filter(|_| rivals.next().is_none());
            Reason::Concedes { rival, forced: Forced::by(round, pit, turns, measure), better: Some(better), instead }
        }
        Measure::Own => {
            let instead = seeds(pit, 1);
            Reason::Forgoes { forced: Forced::by(round, better, turns, measure), better: Some(better), instead }
        }
        Measure::Balance => {
            let [trade, instead] = [pit, better].map(|first| Trade::by(round, first, turns));
            Reason::Trades { trade, instead }
        }
    }
}
