//! One null-window proof: can the attackers force `need` more pairs of seeds from this node?
//!
//! Cycles lie within *zones*: boards without heaps, joined by moves without captures. In a zone the
//! search computes a fixed point on the fly. A node that is met again is *presumed* to have the answer
//! of a stalled round, and whoever relies on that waits on it. So does a node at the end of a long
//! quiet line, which is deferred so that short proofs are found first. The zone's root then settles
//! the doubts: an upset of the presumption is passed to those who wait, and what still waits when no
//! work is left is proven as presumed. Only proven answers enter the table.

use super::contest::{Contest, Node};
use super::memory::Memories;
use super::moves::{Moves, Question};
use super::pending::{Pending, Place, State};
use super::watch::Watch;

/// The quiet moves after which a line is deferred.
const LONGEST_RUN: u32 = 64;

/// What the strands of a search share.
pub struct Context<'a> {
    pub contest: &'a Contest,
    pub memories: Memories<'a>,
    pub watch: &'a mut Watch,
}

/// One proof in progress. Its stacks are on the heap, because lines without a capture run to hundreds of turns.
#[derive(Default)]
pub struct Strand {
    pub question: Question,
    frames: Vec<Frame>,
    depth: usize,
    pending: Pending,
    /// For each number of fours in play, where the latest zone begins.
    roots: [Place; 13],
}

#[derive(Clone, Copy, Default)]
struct Frame {
    question: Question,
    attacking: bool,
    /// Its place among the pending nodes, or 0 outside a zone.
    place: Place,
    is_root: bool,
    /// The quiet moves that led here.
    run: u32,
    is_waiting: bool,
    /// Once a root is settling its zone: the last place that was checked for a deferred node.
    settled_to: Place,
    positions_before: u64,
    moves: Moves,
}

#[derive(Clone, Copy)]
enum Step {
    Proven(bool),
    /// As presumed, unless the node at this place is upset.
    Doubtful(Place),
    /// The top frame has work to do.
    Continue,
    /// The top frame is new, and what is known of its moves is on its way from memory.
    Opened,
}

/// Why a proof is broken off.
pub enum Halt {
    Cancelled,
    /// It begins again once the layer with so many fours has been swept.
    ForSweep(u8),
}

impl Strand {
    /// Drops whatever it was proving.
    pub fn begin(&mut self, question: Question) {
        (self.question, self.depth) = (question, 0);
        self.pending.reset();
    }

    /// Goes on until it has the answer, or would have to wait for memory.
    #[inline(always)]
    pub fn advance(&mut self, context: &mut Context) -> Result<Option<bool>, Halt> {
        let mut step = match self.depth.checked_sub(1) {
            Some(top) => self.look_up_moves(context, top),
            None => self.ask(context, self.question, 0)?,
        };
        while let Some(top) = self.depth.checked_sub(1) {
            let frame = &mut self.frames[top];
            step = match step {
                Step::Opened => return Ok(None),
                _ if frame.settled_to != 0 => self.settle(context, top)?,
                Step::Proven(can) if can == frame.attacking => self.close(context, top, Some(can)),
                Step::Doubtful(place) => {
                    self.pending.add_wait(frame.place, place);
                    frame.is_waiting = true;
                    let presumed = frame.question.is_presumed(context.contest);
                    if frame.attacking != presumed { Step::Continue } else { self.close(context, top, None) }
                }
                _ if frame.moves.is_empty() => {
                    let can = (!frame.is_waiting).then_some(!frame.attacking);
                    self.close(context, top, can)
                }
                _ => {
                    let next = frame.moves.take_most_promising();
                    let is_quiet = frame.place != 0 && next.left == frame.question.left;
                    let run = if is_quiet { frame.run + 1 } else { 0 };
                    self.ask(context, next, run)?
                }
            };
        }
        Ok(Some(matches!(step, Step::Proven(true))))
    }

    /// `run` counts the quiet moves within a zone that led here.
    #[inline(always)]
    fn ask(&mut self, context: &mut Context, question: Question, run: u32) -> Result<Step, Halt> {
        let bounds = context.memories.bounds(question.node());
        if bounds.proves(question.need) | bounds.refutes(question.need) {
            return Ok(Step::Proven(bounds.proves(question.need)));
        }
        let is_in_zone = question.node().board().can_recur();
        if run > 0
            && let Some(place) = self.pending.place_of(question.key)
        {
            return Ok(match self.pending.state(place) {
                State::Upset => Step::Proven(!question.is_presumed(context.contest)),
                State::Upheld => Step::Proven(question.is_presumed(context.contest)),
                State::Waiting | State::Deferred => Step::Doubtful(place),
            });
        }
        let zone = if run > 0 { self.pending.last_place() - self.roots[usize::from(question.left)] } else { 0 };
        if is_in_zone && context.memories.tires_of(question.left, zone) {
            return Err(Halt::ForSweep(question.left));
        }
        if run > LONGEST_RUN {
            return Ok(Step::Doubtful(self.pending.push(question.key, State::Deferred)));
        }
        if let Some(can) = self.expand(context, question)? {
            return Ok(Step::Proven(can));
        }
        let frame = &mut self.frames[self.depth - 1];
        frame.place = if is_in_zone { self.pending.push(question.key, State::Waiting) } else { 0 };
        frame.is_root = is_in_zone && run == 0;
        frame.run = run;
        if frame.is_root {
            self.roots[usize::from(question.left)] = frame.place;
        }
        Ok(Step::Opened)
    }

    /// Leaves the top frame with its answer, or with `None` while that is in doubt.
    #[inline(always)]
    fn close(&mut self, context: &mut Context, top: usize, can: Option<bool>) -> Step {
        let frame = &mut self.frames[top];
        let Frame { question, place, is_root, positions_before, .. } = *frame;
        let Some(can) = can else {
            if is_root {
                frame.settled_to = place;
                return Step::Continue;
            }
            self.depth = top;
            return Step::Doubtful(place);
        };
        self.depth = top;
        context.memories.of(question.left).table.set(
            question.key,
            question.need,
            can,
            context.watch.positions - positions_before,
        );
        if is_root {
            self.pending.truncate(place);
        } else if place != 0 {
            self.pending.resolve(place, can != question.is_presumed(context.contest));
        }
        Step::Proven(can)
    }

    /// Does the next piece of work in the zone whose root is the top frame.
    #[inline(never)]
    fn settle(&mut self, context: &mut Context, top: usize) -> Result<Step, Halt> {
        let Frame { question, place: root, .. } = self.frames[top];
        let presumed = question.is_presumed(context.contest);
        loop {
            if let state @ (State::Upset | State::Upheld) = self.pending.state(root) {
                return Ok(self.close(context, top, Some((state == State::Upheld) == presumed)));
            }
            let upset = self.pending.next_upset_waiter(root);
            let Some(place) = upset.or_else(|| self.next_deferred(top)) else { break };
            let node = Node { key: self.pending.key(place), left: question.left };
            // One upset is enough for the side that wants it. The other must look for another move.
            let can = if upset.is_some() && context.contest.attacks(node.mover()) != presumed {
                context.memories.of(question.left).table.set(
                    node.key,
                    question.need,
                    !presumed,
                    u64::from(LONGEST_RUN),
                );
                Some(!presumed)
            } else {
                self.expand(context, Question::new(node, question.need))?
            };
            if let Some(can) = can {
                self.pending.resolve(place, can != question.is_presumed(context.contest));
                continue;
            }
            self.pending.set_state(place, State::Waiting);
            let frame = &mut self.frames[top + 1];
            (frame.place, frame.is_root, frame.run) = (place, false, 0);
            return Ok(Step::Opened);
        }
        let size = u64::from(self.pending.last_place() - root);
        for place in root + 1..=self.pending.last_place() {
            if self.pending.state(place) == State::Waiting {
                context.memories.of(question.left).table.set(self.pending.key(place), question.need, presumed, size);
            }
        }
        Ok(self.close(context, top, Some(presumed)))
    }

    fn next_deferred(&mut self, top: usize) -> Option<Place> {
        let settled_to = &mut self.frames[top].settled_to;
        *settled_to = (*settled_to + 1..=self.pending.last_place())
            .find(|&place| self.pending.state(place) == State::Deferred)?;
        Some(*settled_to)
    }

    /// Generates the moves. Answers at once if one of them settles the question, and otherwise
    /// opens a frame with those that need a search.
    #[inline(always)]
    fn expand(&mut self, context: &mut Context, question: Question) -> Result<Option<bool>, Halt> {
        context.watch.count().or(Err(Halt::Cancelled))?;
        if self.depth == self.frames.len() {
            self.frames.push(Frame::default());
        }
        let frame = &mut self.frames[self.depth];
        let attacking = context.contest.attacks(question.node().mover());
        let wins = frame.moves.generate(context.contest, question, attacking, &context.memories);
        if wins || frame.moves.is_empty() {
            let can = wins == attacking;
            context.memories.of(question.left).table.set(question.key, question.need, can, 1);
            return Ok(Some(can));
        }
        frame.question = question;
        frame.attacking = attacking;
        frame.is_waiting = false;
        frame.settled_to = 0;
        frame.positions_before = context.watch.positions - 1;
        self.depth += 1;
        Ok(None)
    }

    /// Keeps those of a new frame's moves whose answers are not known, and ranks them.
    #[inline(always)]
    fn look_up_moves(&mut self, context: &Context, top: usize) -> Step {
        let Frame { moves, attacking, place, .. } = &mut self.frames[top];
        if moves.drop_known(*attacking, &context.memories) {
            return Step::Proven(*attacking);
        }
        moves.rank(context.contest, *attacking, |key| *place != 0 && self.pending.place_of(key).is_some());
        Step::Continue
    }
}
