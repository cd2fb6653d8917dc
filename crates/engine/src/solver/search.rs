//! Finds values by stepping from a guess, with one question for each step.
//!
//! A large proof spends nearly half of its time waiting for its table to load from memory. So several positions are
//! valued together on one thread. Each has a prover, and while one prover waits, the others work.

use baawa_rules::Position;

use super::counter::Cancelled;
use super::moves::Question;
use super::problem::Node;
use super::prover::{Context, Halt, Prover};

pub type Provers = [Prover; 3];

/// One prover works alone at first, because a small table is in the processor's cache, and each value is a good guess
/// at the next. Unit tests use all the provers from the start.
const POSITIONS_FOR_ONE_PROVER: u64 = if cfg!(test) { 0 } else { 20_000 };

/// Bounds on the pairs that the attackers can force from a node, besides the pairs that they already hold.
#[derive(Clone, Copy)]
struct Range {
    node: Node,
    held: u8,
    at_least: u8,
    at_most: u8,
}

pub struct Search<'a> {
    pub context: Context<'a>,
    pub provers: &'a mut Provers,
}

impl Search<'_> {
    /// Finds the pairs that the attackers can end with from each position. `guess` is for the first position.
    pub fn values(&mut self, positions: &[Position], guess: u8) -> Result<Vec<u8>, Cancelled> {
        let problem = self.context.problem;
        let range = |position| {
            let (node, held) = (Node::of(position), problem.pairs_held(position));
            let at_most = node.map_or(0, |node| problem.most_pairs(node.left));
            Range { node: node.unwrap_or_default(), held, at_least: 0, at_most }
        };
        let mut ranges: Vec<Range> = positions.iter().map(range).collect();
        self.narrow(&mut ranges, guess)?;
        Ok(ranges.iter().map(|range| range.held + range.at_least).collect())
    }

    /// Proves whether the attackers can end with `target` pairs.
    pub fn can_force(&mut self, position: &Position, target: u8) -> Result<bool, Cancelled> {
        let problem = self.context.problem;
        let need = target.saturating_sub(problem.pairs_held(position));
        let is_open = |node: &Node| need > 0 && need <= problem.most_pairs(node.left);
        let Some(node) = Node::of(position).filter(is_open) else { return Ok(need == 0) };
        let mut ranges = [Range { node, held: 0, at_least: need - problem.sower.effects.step(), at_most: need }];
        self.narrow(&mut ranges, need)?;
        Ok(ranges[0].at_least == need)
    }

    /// Narrows each range to one value.
    fn narrow(&mut self, ranges: &mut [Range], mut guess: u8) -> Result<(), Cancelled> {
        let Self { context, provers } = self;
        let (step, alone_until) =
            (context.problem.sower.effects.step(), context.counter.positions + POSITIONS_FOR_ONE_PROVER);
        let mut unfinished = ranges.len();
        let mut unasked = ranges.iter_mut();
        let mut asked = provers.each_ref().map(|_| None::<&mut Range>);
        while unfinished > 0 {
            let at_work = if context.counter.positions < alone_until { 1 } else { provers.len() };
            for (index, slot) in asked[..at_work].iter_mut().enumerate() {
                let prover = &mut provers[index];
                match slot {
                    None => *slot = unasked.next(),
                    Some(range) => match prover.advance(context) {
                        Ok(None) => continue,
                        Ok(Some(true)) => range.at_least = prover.question.need,
                        Ok(Some(false)) => range.at_most = prover.question.need - step,
                        Err(Halt::Cancelled) => return Err(Cancelled),
                        Err(Halt::ForSweep(left)) => {
                            context.knowledge.sweep(left, context.counter)?;
                            provers.iter_mut().for_each(|prover| prover.begin(prover.question));
                            continue;
                        }
                    },
                }
                let Some(&mut Range { node, held, at_least, at_most }) = *slot else { continue };
                if at_least < at_most {
                    prover.begin(Question::new(node, guess.saturating_sub(held).clamp(at_least + step, at_most)));
                } else {
                    (guess, *slot) = (held + at_least, None);
                    unfinished -= 1;
                }
            }
        }
        // Beginning again frees the memory of a large proof.
        provers.iter_mut().for_each(|prover| prover.begin(Question::default()));
        Ok(())
    }
}
