//! The moves of one node, each as the question that it leaves.

use super::contest::{Contest, Node};
use super::memory::Memories;
use super::ordering::Side;
use crate::packed::Sower;
use crate::terms::Hunger;

/// Can the attackers force `need` more pairs of seeds from this node?
#[derive(Clone, Copy, Default)]
pub struct Question {
    pub key: u64,
    pub left: u8,
    pub need: u8,
    /// The higher, the sooner it is tried.
    promise: i32,
}

impl Question {
    pub const fn new(node: Node, need: u8) -> Self {
        Self { key: node.key, left: node.left, need, promise: 0 }
    }

    pub const fn node(self) -> Node {
        Node { key: self.key, left: self.left }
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

    /// Sows each move, and keeps those that leave the question open. Says whether one wins it outright.
    #[inline(always)]
    pub fn generate(&mut self, contest: &Contest, question: Question, attacking: bool) -> bool {
        let Contest { sower, attackers, .. } = contest;
        let (board, mover) = (question.node().board(), question.node().mover());
        let lift = Sower::lift(board, question.left);
        let mut pits = board.occupied() & sower.pits[mover];
        let hungry = sower.hungry_pits(board.occupied(), mover);
        let mut has_move = false;
        self.count = 0;
        while let Some(pit) = pits.pop() {
            let sown = sower.sow(&lift, pit);
            if hungry.is_some_and(|hungry| !sower.feeds(&sown, hungry)) {
                continue;
            }
            has_move = true;
            let need = question.need.saturating_sub(2 * attackers.sum(sown.taken));
            let can = match (sower.next_mover(sown.board.occupied(), mover), sower.terms.hunger) {
                _ if sower.is_final(&sown) => contest.presumes(sown.left, need),
                (Some(next), _) if (need > 0) & (need <= contest.within_reach(sown.left)) => {
                    self.questions[self.count] = Question::new(Node::new(sown.board, next, sown.left), need);
                    self.count += 1;
                    continue;
                }
                (None, Hunger::Ends { movers_pairs }) => {
                    need <= sown.left * if attacking { movers_pairs } else { 2 - movers_pairs }
                }
                _ => need == 0,
            };
            if can == attacking {
                return true;
            }
        }
        // Whoever cannot feed takes the rest.
        !has_move
    }

    /// Plays on from each move for as long as the next is forced, which saves a visit to the table for each.
    /// Says whether that wins the question. A board without heaps is never passed over, since it could come again.
    #[inline(always)]
    pub fn follow_forced(&mut self, contest: &Contest, attacking: bool, onwards: &mut Self) -> bool {
        'moves: for index in 0..std::mem::take(&mut self.count) {
            let mut question = self.questions[index];
            while let (board, mover) = (question.node().board(), question.node().mover())
                && (board.occupied() & contest.sower.pits[mover]).is_single() & !board.can_recur()
            {
                let wins = onwards.generate(contest, question, contest.attacks(mover));
                match onwards.questions[..onwards.count] {
                    [next] if !wins => question = next,
                    _ if wins == (contest.attacks(mover) == attacking) => return true,
                    _ => continue 'moves,
                }
            }
            self.questions[self.count] = question;
            self.count += 1;
        }
        false
    }

    /// Drops the moves whose answers are known. Says whether one of them wins the question.
    /// It has no branches, so that the table's cache misses overlap.
    #[inline(always)]
    pub fn drop_known(&mut self, attacking: bool, memories: &Memories) -> bool {
        let mut wins = false;
        for index in 0..std::mem::take(&mut self.count) {
            let question = self.questions[index];
            let bounds = memories.bounds(question.node());
            let (yes, no) = (bounds.proves(question.need), bounds.refutes(question.need));
            wins |= if attacking { yes } else { no };
            self.questions[self.count] = question;
            self.count += usize::from(!(yes | no));
        }
        wins
    }

    #[inline(always)]
    pub fn rank(&mut self, contest: &Contest, attacking: bool, is_pending: impl Fn(u64) -> bool) {
        if self.count == 1 {
            return;
        }
        let own = if attacking { contest.attackers } else { !contest.attackers };
        for question in &mut self.questions[..self.count] {
            let Question { key, left, need, .. } = *question;
            let wanted = if attacking { need } else { 2 * left - need };
            let closes_cycle = attacking == contest.presumes(left, need) && is_pending(key);
            let side = Side { attacking, own, moves_again: contest.attacks(question.node().mover()) == attacking };
            question.promise = contest.weights.promise(question.node(), side, wanted, closes_cycle);
        }
    }

    /// There must be a move left.
    #[inline(always)]
    pub fn take_most_promising(&mut self) -> Question {
        let ranks = self.questions[..self.count].iter().zip(0..).map(|(question, index)| question.promise * 16 + index);
        let best = (ranks.max().unwrap_or(0) & 15) as usize;
        self.count -= 1;
        let last = self.questions[self.count];
        std::mem::replace(&mut self.questions[best], last)
    }
}
