//! One null-window proof: can the attackers force `need` more pairs of seeds from this node?
//!
//! Cycles lie within *zones*: boards without heaps, joined by quiet moves. In a zone the search computes a fixed point
//! as it goes. A node that is met again is *presumed* to have the answer of a stalled round, and any node that relies
//! on that presumption *waits* on it. A node at the end of a long quiet line is presumed too, and *deferred*, so that
//! short proofs are found first. The zone's first node, its *root*, then settles the zone. When a presumption is
//! contradicted, the nodes that wait on it are looked at again. Nodes that still wait when no work is left are proven
//! as presumed. Only proven answers enter the table.

use super::counter::PositionCounter;
use super::knowledge::Knowledge;
use super::moves::{Moves, Question};
use super::ordering::Weights;
use super::problem::{Node, Problem};
use super::zones::{Place, State, Zones};

/// A line is deferred after this many quiet moves in a zone.
const MOST_QUIET_MOVES: u32 = 64;

/// What the provers of a search share.
pub struct Context<'a> {
    pub problem: &'a Problem,
    pub weights: Weights,
    pub knowledge: Knowledge<'a>,
    pub counter: &'a mut PositionCounter,
}

/// One proof in progress. Its stacks are on the heap, because lines without a capture run to hundreds of turns.
#[derive(Default)]
pub struct Prover {
    pub question: Question,
    frames: Vec<Frame>,
    depth: usize,
    zones: Zones,
    /// The root of the latest zone, for each number of fours in play.
    roots: [Place; 13],
}

#[derive(Clone, Copy, Default)]
struct Frame {
    question: Question,
    attacking: bool,
    /// The node's place in `zones`, or 0 outside a zone.
    place: Place,
    is_root: bool,
    /// How many quiet moves within the zone led here.
    quiet_moves: u32,
    is_waiting: bool,
    /// The last place that was checked for a deferred node. It is 0 until this root begins to settle its zone.
    settled_to: Place,
    positions_before: u64,
    moves: Moves,
}

#[derive(Clone, Copy)]
enum Step {
    Proven(bool),
    /// The answer is as presumed, unless the node at this place is contradicted.
    Unproven(Place),
    /// The top frame has work to do.
    Continue,
    /// The top frame is new, and the bounds of its moves are still loading from memory.
    Opened,
}

/// Why a proof is broken off.
pub enum Halt {
    Cancelled,
    /// The proof must begin again after the layer with this many fours has been swept.
    ForSweep(u8),
}

impl Prover {
    /// Abandons any proof in progress, and takes a new question.
    pub fn begin(&mut self, question: Question) {
        (self.question, self.depth) = (question, 0);
        self.zones.reset();
    }

    /// Works until it has the answer. Returns `None` when it would have to wait for memory.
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
                Step::Unproven(place) => {
                    self.zones.add_wait(frame.place, place);
                    frame.is_waiting = true;
                    let presumed = frame.question.is_presumed(context.problem);
                    if frame.attacking != presumed { Step::Continue } else { self.close(context, top, None) }
                }
                _ if frame.moves.is_empty() => {
                    let can = (!frame.is_waiting).then_some(!frame.attacking);
                    self.close(context, top, can)
                }
                _ => {
                    let next = frame.moves.take_next();
                    let is_quiet = frame.place != 0 && next.left == frame.question.left;
                    let quiet_moves = if is_quiet { frame.quiet_moves + 1 } else { 0 };
                    self.ask(context, next, quiet_moves)?
                }
            };
        }
        Ok(Some(matches!(step, Step::Proven(true))))
    }

    /// Answers a question from what is known, or else opens a frame for it.
    #[inline(always)]
    fn ask(&mut self, context: &mut Context, question: Question, quiet_moves: u32) -> Result<Step, Halt> {
        let bounds = context.knowledge.bounds(question.node());
        if bounds.proves(question.need) | bounds.refutes(question.need) {
            return Ok(Step::Proven(bounds.proves(question.need)));
        }
        let is_in_zone = question.node().board().can_recur();
        if quiet_moves > 0
            && let Some(place) = self.zones.place_of(question.key)
        {
            return Ok(match self.zones.state(place) {
                State::Contradicted => Step::Proven(!question.is_presumed(context.problem)),
                State::Confirmed => Step::Proven(question.is_presumed(context.problem)),
                State::Waiting | State::Deferred => Step::Unproven(place),
            });
        }
        let zone = if quiet_moves > 0 { self.zones.last_place() - self.roots[usize::from(question.left)] } else { 0 };
        if is_in_zone && context.knowledge.should_sweep(question.left, zone) {
            return Err(Halt::ForSweep(question.left));
        }
        if quiet_moves > MOST_QUIET_MOVES {
            return Ok(Step::Unproven(self.zones.push(question.key, State::Deferred)));
        }
        if let Some(can) = self.expand(context, question)? {
            return Ok(Step::Proven(can));
        }
        let frame = &mut self.frames[self.depth - 1];
        frame.place = if is_in_zone { self.zones.push(question.key, State::Waiting) } else { 0 };
        frame.is_root = is_in_zone && quiet_moves == 0;
        frame.quiet_moves = quiet_moves;
        if frame.is_root {
            self.roots[usize::from(question.left)] = frame.place;
        }
        Ok(Step::Opened)
    }

    /// Leaves the top frame with its answer, or with `None` if the answer rests on a presumption.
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
            return Step::Unproven(place);
        };
        self.depth = top;
        context.knowledge.record(question.node(), question.need, can, context.counter.positions - positions_before);
        if is_root {
            self.zones.truncate(place);
        } else if place != 0 {
            self.zones.resolve(place, can != question.is_presumed(context.problem));
        }
        Step::Proven(can)
    }

    /// Does the next piece of work in the zone whose root is the top frame.
    #[inline(never)]
    fn settle(&mut self, context: &mut Context, top: usize) -> Result<Step, Halt> {
        let Frame { question, place: root, .. } = self.frames[top];
        let presumed = question.is_presumed(context.problem);
        let node_at = |zones: &Zones, place| Node { key: zones.key(place), left: question.left };
        loop {
            if let state @ (State::Contradicted | State::Confirmed) = self.zones.state(root) {
                return Ok(self.close(context, top, Some((state == State::Confirmed) == presumed)));
            }
            let contradicted = self.zones.next_waiter_to_update(root);
            let Some(place) = contradicted.or_else(|| self.next_deferred(top)) else { break };
            let node = node_at(&self.zones, place);
            // One contradicted move is a proof for the side that wants it. The other side needs another move.
            let can = if contradicted.is_some() && context.problem.attacks(node.mover()) != presumed {
                context.knowledge.record(node, question.need, !presumed, u64::from(MOST_QUIET_MOVES));
                Some(!presumed)
            } else {
                self.expand(context, Question::new(node, question.need))?
            };
            if let Some(can) = can {
                self.zones.resolve(place, can != presumed);
                continue;
            }
            self.zones.set_state(place, State::Waiting);
            let frame = &mut self.frames[top + 1];
            (frame.place, frame.is_root, frame.quiet_moves) = (place, false, 0);
            return Ok(Step::Opened);
        }
        let size = u64::from(self.zones.last_place() - root);
        for place in root + 1..=self.zones.last_place() {
            if self.zones.state(place) == State::Waiting {
                context.knowledge.record(node_at(&self.zones, place), question.need, presumed, size);
            }
        }
        Ok(self.close(context, top, Some(presumed)))
    }

    fn next_deferred(&mut self, top: usize) -> Option<Place> {
        let settled_to = &mut self.frames[top].settled_to;
        *settled_to =
            (*settled_to + 1..=self.zones.last_place()).find(|&place| self.zones.state(place) == State::Deferred)?;
        Some(*settled_to)
    }

    /// Generates the moves. Returns the answer if the moves decide the question at once, and otherwise opens a frame.
    #[inline(always)]
    fn expand(&mut self, context: &mut Context, question: Question) -> Result<Option<bool>, Halt> {
        context.counter.count().or(Err(Halt::Cancelled))?;
        if self.depth == self.frames.len() {
            self.frames.push(Frame::default());
        }
        let frame = &mut self.frames[self.depth];
        let attacking = context.problem.attacks(question.node().mover());
        let wins = frame.moves.generate(context.problem, question, attacking, &context.knowledge);
        if wins || frame.moves.is_empty() {
            let can = wins == attacking;
            context.knowledge.record(question.node(), question.need, can, 1);
            return Ok(Some(can));
        }
        frame.question = question;
        frame.attacking = attacking;
        frame.is_waiting = false;
        frame.settled_to = 0;
        frame.positions_before = context.counter.positions - 1;
        self.depth += 1;
        Ok(None)
    }

    /// Drops the new frame's moves whose answers are known, and ranks the rest.
    #[inline(always)]
    fn look_up_moves(&mut self, context: &Context, top: usize) -> Step {
        let Frame { moves, attacking, place, .. } = &mut self.frames[top];
        if moves.drop_known(*attacking, &context.knowledge) {
            return Step::Proven(*attacking);
        }
        moves.rank(|next| {
            let is_content = *attacking == next.is_presumed(context.problem);
            let closes_cycle = is_content && *place != 0 && self.zones.place_of(next.key).is_some();
            context.weights.priority(context.problem, next.node(), next.need, *attacking, closes_cycle)
        });
        Step::Continue
    }
}
