//! Null-window search: can the attackers force `need` more pairs of seeds from this node?
//!
//! Cycles lie within *zones*: boards without heaps, joined by moves without captures. In a zone the
//! search computes a fixed point on the fly. A node that is met again is *presumed* to have the answer
//! of a stalled round, and whoever relies on that waits on it. So does a node at the end of a long
//! quiet line, which is deferred so that short proofs are found first. The zone's root then settles
//! the doubts: an upset of the presumption is passed to those who wait, and what still waits when no
//! work is left is proven as presumed. Only proven answers enter the table.

use super::Cancelled;
use super::contest::{Contest, Node};
use super::memory::Memories;
use super::moves::{Moves, Question};
use super::pending::{Pending, Place, State};
use super::watch::Watch;

/// The quiet moves after which a line is deferred.
const LONGEST_RUN: u32 = 64;

/// The search's stacks. They are on the heap, because lines without a capture run to hundreds of turns.
#[derive(Default)]
pub struct Workspace {
    frames: Vec<Frame>,
    pending: Pending,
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
}

/// Why a proof is broken off.
enum Halt {
    Cancelled,
    /// It begins again once the layer with so many fours has been swept.
    ForSweep(u8),
}

pub struct Search<'a> {
    contest: &'a Contest,
    memories: Memories<'a>,
    pending: &'a mut Pending,
    frames: &'a mut Vec<Frame>,
    depth: usize,
    /// For each number of fours in play, where the latest zone begins.
    roots: [Place; 13],
    watch: &'a mut Watch,
}

impl<'a> Search<'a> {
    pub fn new(
        contest: &'a Contest,
        memories: Memories<'a>,
        workspace: &'a mut Workspace,
        watch: &'a mut Watch,
    ) -> Self {
        let mut search = Self {
            contest,
            memories,
            pending: &mut workspace.pending,
            frames: &mut workspace.frames,
            depth: 0,
            roots: [0; _],
            watch,
        };
        search.clear();
        search
    }

    /// The pairs that the attackers can force, found by stepping from a guess.
    pub fn value(&mut self, node: Node, guess: u8) -> Result<u8, Cancelled> {
        let step = self.contest.sower.terms.step();
        let (mut at_least, mut at_most) = (0, self.contest.within_reach(node.left));
        while at_least < at_most {
            let need = guess.clamp(at_least + step, at_most);
            if self.can_force(node, need)? {
                at_least = need;
            } else {
                at_most = need - step;
            }
        }
        Ok(at_least)
    }

    pub fn can_force(&mut self, node: Node, need: u8) -> Result<bool, Cancelled> {
        if need == 0 || need > self.contest.within_reach(node.left) {
            return Ok(need == 0);
        }
        loop {
            match self.prove(Question::new(node, need)) {
                Ok(can) => return Ok(can),
                Err(Halt::Cancelled) => return Err(Cancelled),
                Err(Halt::ForSweep(left)) => self.memories.sweep(left, self.watch)?,
            }
            self.clear();
        }
    }

    fn clear(&mut self) {
        self.depth = 0;
        self.pending.reset();
    }

    fn prove(&mut self, question: Question) -> Result<bool, Halt> {
        let mut step = self.ask(question, 0)?;
        while let Some(top) = self.depth.checked_sub(1) {
            let frame = &mut self.frames[top];
            step = match step {
                _ if frame.settled_to != 0 => self.settle(top)?,
                Step::Proven(can) if can == frame.attacking => self.close(top, Some(can)),
                Step::Doubtful(place) => {
                    self.pending.add_wait(frame.place, place);
                    frame.is_waiting = true;
                    let presumed = self.contest.presumes(frame.question.left, frame.question.need);
                    if frame.attacking != presumed { Step::Continue } else { self.close(top, None) }
                }
                _ if frame.moves.is_empty() => {
                    let can = (!frame.is_waiting).then_some(!frame.attacking);
                    self.close(top, can)
                }
                _ => {
                    let next = frame.moves.take_most_promising();
                    let is_quiet = frame.place != 0 && next.left == frame.question.left;
                    let run = if is_quiet { frame.run + 1 } else { 0 };
                    self.ask(next, run)?
                }
            };
        }
        Ok(matches!(step, Step::Proven(true)))
    }

    /// `run` counts the quiet moves within a zone that led here.
    #[inline(always)]
    fn ask(&mut self, question: Question, run: u32) -> Result<Step, Halt> {
        let bounds = self.memories.bounds(question.node());
        if bounds.proves(question.need) | bounds.refutes(question.need) {
            return Ok(Step::Proven(bounds.proves(question.need)));
        }
        let is_in_zone = question.node().board().can_recur();
        if let Some(place) = self.pending.place_of(question.key) {
            return Ok(match self.pending.state(place) {
                State::Upset => Step::Proven(!self.presumes(question)),
                State::Upheld => Step::Proven(self.presumes(question)),
                State::Waiting | State::Deferred => Step::Doubtful(place),
            });
        }
        let zone = if run > 0 { self.pending.last_place() - self.roots[usize::from(question.left)] } else { 0 };
        if is_in_zone && self.memories.tires_of(question.left, zone) {
            return Err(Halt::ForSweep(question.left));
        }
        if run > LONGEST_RUN {
            return Ok(Step::Doubtful(self.pending.push(question.key, State::Deferred)));
        }
        if let Some(can) = self.expand(question)? {
            return Ok(Step::Proven(can));
        }
        let frame = &mut self.frames[self.depth - 1];
        frame.place = if is_in_zone { self.pending.push(question.key, State::Waiting) } else { 0 };
        frame.is_root = is_in_zone && run == 0;
        frame.run = run;
        if frame.is_root {
            self.roots[usize::from(question.left)] = frame.place;
        }
        Ok(Step::Continue)
    }

    #[inline(always)]
    const fn presumes(&self, question: Question) -> bool {
        self.contest.presumes(question.left, question.need)
    }

    /// Leaves the top frame with its answer, or with `None` while that is in doubt.
    #[inline(always)]
    fn close(&mut self, top: usize, can: Option<bool>) -> Step {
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
        self.memories.of(question.left).table.set(
            question.key,
            question.need,
            can,
            self.watch.positions - positions_before,
        );
        if is_root {
            self.pending.truncate(place);
        } else if place != 0 {
            self.pending.resolve(place, can != self.presumes(question));
        }
        Step::Proven(can)
    }

    /// Does the next piece of work in the zone whose root is the top frame.
    #[inline(never)]
    fn settle(&mut self, top: usize) -> Result<Step, Halt> {
        let Frame { question, place: root, .. } = self.frames[top];
        let presumed = self.presumes(question);
        loop {
            if let state @ (State::Upset | State::Upheld) = self.pending.state(root) {
                return Ok(self.close(top, Some((state == State::Upheld) == presumed)));
            }
            let upset = self.pending.next_upset_waiter(root);
            let Some(place) = upset.or_else(|| self.next_deferred(top)) else { break };
            let node = Node { key: self.pending.key(place), left: question.left };
            // One upset is enough for the side that wants it. The other must look for another move.
            let can = if upset.is_some() && self.contest.attacks(node.mover()) != presumed {
                self.memories.of(question.left).table.set(node.key, question.need, !presumed, u64::from(LONGEST_RUN));
                Some(!presumed)
            } else {
                self.expand(Question::new(node, question.need))?
            };
            if let Some(can) = can {
                self.pending.resolve(place, can != self.presumes(question));
                continue;
            }
            self.pending.set_state(place, State::Waiting);
            let frame = &mut self.frames[top + 1];
            (frame.place, frame.is_root, frame.run) = (place, false, 0);
            return Ok(Step::Continue);
        }
        let size = u64::from(self.pending.last_place() - root);
        for place in root + 1..=self.pending.last_place() {
            if self.pending.state(place) == State::Waiting {
                self.memories.of(question.left).table.set(self.pending.key(place), question.need, presumed, size);
            }
        }
        Ok(self.close(top, Some(presumed)))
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
    fn expand(&mut self, question: Question) -> Result<Option<bool>, Halt> {
        self.watch.count().or(Err(Halt::Cancelled))?;
        if self.depth == self.frames.len() {
            self.frames.push(Frame::default());
        }
        let frame = &mut self.frames[self.depth];
        let attacking = self.contest.attacks(question.node().mover());
        let wins = frame.moves.generate(self.contest, question, attacking)
            || frame.moves.drop_known(attacking, &self.memories);
        if wins || frame.moves.is_empty() {
            let can = wins == attacking;
            self.memories.of(question.left).table.set(question.key, question.need, can, 1);
            return Ok(Some(can));
        }
        frame.moves.rank(self.contest, attacking, |key| self.pending.place_of(key).is_some());
        frame.question = question;
        frame.attacking = attacking;
        frame.is_waiting = false;
        frame.settled_to = 0;
        frame.positions_before = self.watch.positions - 1;
        self.depth += 1;
        Ok(None)
    }
}
