//! Finds values by stepping from a guess, with one proof for each step.
//!
//! A large proof spends nearly half of its time waiting for its table. So several positions are valued
//! together, on one thread: each has a *strand*, and while one waits for memory the others take their turns.

use baawa_rules::Position;

use super::Cancelled;
use super::contest::Node;
use super::moves::Question;
use super::strand::{Context, Halt, Strand};

pub type Strands = [Strand; 3];

/// For so many positions one strand works alone: its table is in the cache, and each value is a good guess at the next.
/// Unit tests have them all at work from the first.
const ALONE: u64 = if cfg!(test) { 0 } else { 20_000 };

/// What is proven so far of the pairs that the attackers can force from a node, besides those that they hold.
#[derive(Clone, Copy)]
struct Range {
    node: Node,
    held: u8,
    at_least: u8,
    at_most: u8,
}

pub struct Search<'a> {
    pub context: Context<'a>,
    pub strands: &'a mut Strands,
}

impl Search<'_> {
    /// The pairs that the attackers can end with from each position. `guess` is for the first.
    pub fn values(&mut self, positions: &[Position], guess: u8) -> Result<Vec<u8>, Cancelled> {
        let contest = self.context.contest;
        let range = |position| {
            let (node, held) = (Node::of(position), contest.pairs_held(position));
            let at_most = node.map_or(0, |node| contest.within_reach(node.left));
            Range { node: node.unwrap_or_default(), held, at_least: 0, at_most }
        };
        let mut ranges: Vec<Range> = positions.iter().map(range).collect();
        self.narrow(&mut ranges, guess)?;
        Ok(ranges.iter().map(|range| range.held + range.at_least).collect())
    }

    pub fn can_force(&mut self, node: Node, need: u8) -> Result<bool, Cancelled> {
        let contest = self.context.contest;
        if need == 0 || need > contest.within_reach(node.left) {
            return Ok(need == 0);
        }
        let mut ranges = [Range { node, held: 0, at_least: need - contest.sower.terms.step(), at_most: need }];
        self.narrow(&mut ranges, need)?;
        Ok(ranges[0].at_least == need)
    }

    /// Narrows each range to one value.
    fn narrow(&mut self, ranges: &mut [Range], mut guess: u8) -> Result<(), Cancelled> {
        let Self { context, strands } = self;
        let (step, alone_until) = (context.contest.sower.terms.step(), context.watch.positions + ALONE);
        let mut unfinished = ranges.len();
        let mut unasked = ranges.iter_mut();
        let mut asked = strands.each_ref().map(|_| None::<&mut Range>);
        while unfinished > 0 {
            let at_work = if context.watch.positions < alone_until { 1 } else { strands.len() };
            for (index, slot) in asked[..at_work].iter_mut().enumerate() {
                let strand = &mut strands[index];
                match slot {
                    None => *slot = unasked.next(),
                    Some(range) => match strand.advance(context) {
                        Ok(None) => continue,
                        Ok(Some(true)) => range.at_least = strand.question.need,
                        Ok(Some(false)) => range.at_most = strand.question.need - step,
                        Err(Halt::Cancelled) => return Err(Cancelled),
                        Err(Halt::ForSweep(left)) => {
                            context.memories.sweep(left, context.watch)?;
                            strands.iter_mut().for_each(|strand| strand.begin(strand.question));
                            continue;
                        }
                    },
                }
                let Some(&mut Range { node, held, at_least, at_most }) = *slot else { continue };
                if at_least < at_most {
                    strand.begin(Question::new(node, guess.saturating_sub(held).clamp(at_least + step, at_most)));
                } else {
                    (guess, *slot) = (held + at_least, None);
                    unfinished -= 1;
                }
            }
        }
        // That gives back the memory of a large proof.
        strands.iter_mut().for_each(|strand| strand.begin(Question::default()));
        Ok(())
    }
}
