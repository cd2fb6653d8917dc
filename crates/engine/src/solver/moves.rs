//! The moves of one node, each as the question that it leaves.

use baawa_rules::Seat;

use super::contest::{Contest, Node};
use super::memory::{Memories, Spot};
use super::ordering::Side;
use crate::packed::{Board, Lanes, Sower};
use crate::terms::Hunger;

/// Can the attackers force `need` more pairs of seeds from this node?
#[derive(Clone, Copy, Default)]
pub struct Question {
    pub key: u64,
    pub left: u8,
    pub need: u8,
    /// The higher, the sooner it is tried.
    promise: i16,
    spot: Spot,
}

impl Question {
    pub const fn new(node: Node, need: u8) -> Self {
        Self { key: node.key, left: node.left, need, promise: 0, spot: Spot::TABLE }
    }

    pub const fn node(self) -> Node {
        Node { key: self.key, left: self.left }
    }

    #[inline(always)]
    pub const fn is_presumed(self, contest: &Contest) -> bool {
        contest.presumes(self.left, self.need)
    }
}

/// A question, unpacked for playing its moves.
#[derive(Clone, Copy)]
struct Choice {
    board: Board,
    mover: Seat,
    left: u8,
    need: u8,
    /// The mover's pits that have seeds.
    pits: Lanes,
}

/// What a move makes of a question.
#[derive(Clone, Copy)]
enum Outcome {
    Settled(bool),
    Open(Choice),
}

impl Choice {
    #[inline(always)]
    fn new(contest: &Contest, board: Board, mover: Seat, left: u8, need: u8) -> Self {
        Self { board, mover, left, need, pits: board.occupied() & contest.sower.pits[mover] }
    }

    const fn question(self) -> Question {
        Question::new(Node::new(self.board, self.mover, self.left), self.need)
    }

    /// Whether the side that moved here has left the other a capture that settles the question.
    /// It sows nothing, and sees only the plainest of them.
    #[inline(always)]
    fn is_lost_to_a_four(self, contest: &Contest, attacking: bool, memories: &Memories) -> bool {
        let Self { board, mover, left, need, pits } = self;
        let one_settles_it = if attacking { need + 2 > contest.within_reach(left) } else { need <= 2 };
        // Others' fours earlier in the lap must not stop the sowing, and the move must be there to play.
        let is_sure = || {
            left - contest.sower.terms.stops_at >= 3
                && contest.sower.hungry_pits(board.occupied(), mover).is_none()
                && !memories.has_history(left)
        };
        one_settles_it & (contest.attacks(mover) != attacking) && board.has_plain_capture(pits) && is_sure()
    }

    /// `None` if the move does not feed when it must.
    #[inline(always)]
    fn play(self, contest: &Contest, pit: u32) -> Option<Outcome> {
        let Contest { sower, attackers, .. } = contest;
        let sown = sower.sow(&Sower::lift(self.board, self.left), pit);
        if sower.hungry_pits(self.board.occupied(), self.mover).is_some_and(|hungry| !sower.feeds(&sown, hungry)) {
            return None;
        }
        let need = self.need.saturating_sub(2 * attackers.sum(sown.taken));
        let can = match (sower.next_mover(sown.board.occupied(), self.mover), sower.terms.hunger) {
            _ if sower.is_final(&sown) => contest.presumes(sown.left, need),
            (Some(next), _) if (need > 0) & (need <= contest.within_reach(sown.left)) => {
                return Some(Outcome::Open(Self::new(contest, sown.board, next, sown.left, need)));
            }
            (None, Hunger::Ends { movers_pairs }) => {
                need <= sown.left * if contest.attacks(self.mover) { movers_pairs } else { 2 - movers_pairs }
            }
            _ => need == 0,
        };
        Some(Outcome::Settled(can))
    }
}

impl Outcome {
    /// Plays on for as long as there is only one move, which saves a visit to the table for each.
    /// A board without heaps is never passed over, since it could come again.
    #[inline(always)]
    fn past_forced_moves(mut self, contest: &Contest) -> Self {
        while let Self::Open(choice) = self
            && choice.pits.is_single() & !choice.board.can_recur()
        {
            let cannot_feed = Self::Settled(contest.attacks(choice.mover));
            self = choice.play(contest, choice.pits.0.trailing_zeros()).unwrap_or(cannot_feed);
        }
        self
    }
}

/// The moves that are still to be searched.
#[derive(Clone, Copy, Default)]
pub struct Moves {
    count: usize,
    questions: [Question; 12],
}

impl Moves {
    pub const fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Sows each move, keeps those that leave the question open, and sends for what is known of them.
    /// Says whether one wins it outright.
    #[inline(always)]
    pub fn generate(&mut self, contest: &Contest, question: Question, attacking: bool, memories: &Memories) -> bool {
        let (board, mover) = (question.node().board(), question.node().mover());
        let choice = Choice::new(contest, board, mover, question.left, question.need);
        let (mut pits, mut has_move, mut count) = (choice.pits, false, 0);
        while let Some(pit) = pits.pop() {
            let Some(outcome) = choice.play(contest, pit) else { continue };
            has_move = true;
            match outcome.past_forced_moves(contest) {
                Outcome::Settled(can) if can == attacking => return true,
                Outcome::Settled(_) => {}
                Outcome::Open(next) if next.is_lost_to_a_four(contest, attacking, memories) => {}
                Outcome::Open(next) => {
                    let question = next.question();
                    self.questions[count] = Question { spot: memories.send_for(question.node()), ..question };
                    count += 1;
                }
            }
        }
        self.count = count;
        // Whoever cannot feed takes the rest.
        !has_move
    }

    /// Drops the moves whose answers are known. Says whether one of them wins the question.
    #[inline(always)]
    pub fn drop_known(&mut self, attacking: bool, memories: &Memories) -> bool {
        let mut wins = false;
        for index in 0..std::mem::take(&mut self.count) {
            let question = self.questions[index];
            let bounds = memories.bounds_at(question.spot, question.node());
            let (yes, no) = (bounds.proves(question.need), bounds.refutes(question.need));
            wins |= if attacking { yes } else { no };
            self.questions[self.count] = question;
            self.count += usize::from(!(yes | no));
        }
        wins
    }

    #[inline(always)]
    pub fn rank(&mut self, contest: &Contest, attacking: bool, is_pending: impl Fn(u64) -> bool) {
        if self.count <= 1 {
            return;
        }
        let own = if attacking { contest.attackers } else { !contest.attackers };
        for question in &mut self.questions[..self.count] {
            let Question { key, left, need, .. } = *question;
            let wanted = if attacking { need } else { 2 * left - need };
            let closes_cycle = attacking == question.is_presumed(contest) && is_pending(key);
            let side = Side { attacking, own, moves_again: contest.attacks(question.node().mover()) == attacking };
            question.promise = contest.weights.promise(question.node(), side, wanted, closes_cycle) as i16;
        }
    }

    /// There must be a move left.
    #[inline(always)]
    pub fn take_most_promising(&mut self) -> Question {
        let ranks = self.questions[..self.count]
            .iter()
            .zip(0..)
            .map(|(question, index)| i32::from(question.promise) * 16 + index);
        let best = (ranks.max().unwrap_or(0) & 15) as usize;
        self.count -= 1;
        let last = self.questions[self.count];
        std::mem::replace(&mut self.questions[best], last)
    }
}
