//! Generates the moves of one node. Each move is stored as the question that remains after it.

use baawa_rules::Seat;

use super::endgame::Link;
use super::knowledge::Knowledge;
use super::problem::{Node, Problem};
use crate::packed::{Board, Lanes, Sower};
use crate::rule_effects::OnNoSeeds;

/// Can the attackers force `need` more pairs of seeds from this node?
#[derive(Clone, Copy, Default)]
pub struct Question {
    pub key: u64,
    pub left: u8,
    pub need: u8,
    /// The move with the highest priority is tried first.
    priority: i16,
    link: Link,
}

impl Question {
    pub const fn new(node: Node, need: u8) -> Self {
        Self { key: node.key, left: node.left, need, priority: 0, link: Link::NOWHERE }
    }

    pub const fn node(self) -> Node {
        Node { key: self.key, left: self.left }
    }

    #[inline(always)]
    pub const fn is_presumed(self, problem: &Problem) -> bool {
        problem.presumes(self.left, self.need)
    }
}

/// A question, unpacked for playing its moves.
#[derive(Clone, Copy)]
struct Unpacked {
    board: Board,
    mover: Seat,
    left: u8,
    need: u8,
    /// The mover's pits that have seeds.
    pits: Lanes,
}

/// A move either answers a question, or leaves another question open.
#[derive(Clone, Copy)]
enum MoveEffect {
    Settled(bool),
    Open(Unpacked),
}

impl Unpacked {
    #[inline(always)]
    fn new(problem: &Problem, board: Board, mover: Seat, left: u8, need: u8) -> Self {
        Self { board, mover, left, need, pits: board.occupied() & problem.sower.pits[mover] }
    }

    const fn question(self) -> Question {
        Question::new(Node::new(self.board, self.mover, self.left), self.need)
    }

    /// Whether the move that led here allows a capture that decides the question against its player. This test sows
    /// nothing, so it finds only the simplest captures.
    #[inline(always)]
    fn is_refuted_by_capture(self, problem: &Problem, attacking: bool, knowledge: &Knowledge) -> bool {
        let Self { board, mover, left, need, pits } = self;
        let one_settles_it = if attacking { need + 2 > problem.most_pairs(left) } else { need <= 2 };
        // The capture must be a legal move, and fours made earlier in its lap must not stop the sowing first.
        let is_sure = || {
            left - problem.sower.effects.stops_at >= 3
                && problem.sower.hungry_pits(board.occupied(), mover).is_none()
                && !knowledge.has_history(left)
        };
        one_settles_it & (problem.attacks(mover) != attacking) && board.has_plain_capture(pits) && is_sure()
    }

    /// Plays a pit. Returns `None` if the move must feed the other player and does not.
    #[inline(always)]
    fn play(self, problem: &Problem, pit: u32) -> Option<MoveEffect> {
        let Problem { sower, attackers, .. } = problem;
        let sown = sower.sow(&Sower::prepare(self.board, self.left), pit);
        if sower.hungry_pits(self.board.occupied(), self.mover).is_some_and(|hungry| !sower.feeds(&sown, hungry)) {
            return None;
        }
        let need = self.need.saturating_sub(2 * attackers.sum(sown.taken));
        let can = match (sower.next_mover(sown.board.occupied(), self.mover), sower.effects.on_no_seeds) {
            _ if sower.is_final(&sown) => problem.presumes(sown.left, need),
            (Some(next), _) if (need > 0) & (need <= problem.most_pairs(sown.left)) => {
                return Some(MoveEffect::Open(Self::new(problem, sown.board, next, sown.left, need)));
            }
            (None, OnNoSeeds::Ends { movers_pairs }) => {
                need <= sown.left * if problem.attacks(self.mover) { movers_pairs } else { 2 - movers_pairs }
            }
            _ => need == 0,
        };
        Some(MoveEffect::Settled(can))
    }
}

impl MoveEffect {
    /// Plays on while there is only one move, which saves a table lookup for each. It stops at a board without heaps,
    /// because that board could be a repetition.
    #[inline(always)]
    fn past_forced_moves(mut self, problem: &Problem) -> Self {
        while let Self::Open(unpacked) = self
            && unpacked.pits.is_single() & !unpacked.board.can_recur()
        {
            let cannot_feed = Self::Settled(problem.attacks(unpacked.mover));
            self = unpacked.play(problem, unpacked.pits.0.trailing_zeros()).unwrap_or(cannot_feed);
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

    /// Sows each move, keeps the moves that leave the question open, and prefetches their bounds. Returns true if the
    /// mover's side wins the question at once.
    #[inline(always)]
    pub fn generate(&mut self, problem: &Problem, question: Question, attacking: bool, knowledge: &Knowledge) -> bool {
        let (board, mover) = (question.node().board(), question.node().mover());
        let unpacked = Unpacked::new(problem, board, mover, question.left, question.need);
        let (mut pits, mut has_move, mut count) = (unpacked.pits, false, 0);
        while let Some(pit) = pits.pop() {
            let Some(outcome) = unpacked.play(problem, pit) else { continue };
            has_move = true;
            match outcome.past_forced_moves(problem) {
                MoveEffect::Settled(can) if can == attacking => return true,
                MoveEffect::Settled(_) => {}
                MoveEffect::Open(next) if next.is_refuted_by_capture(problem, attacking, knowledge) => {}
                MoveEffect::Open(next) => {
                    let question = next.question();
                    self.questions[count] = Question { link: knowledge.prefetch(question.node()), ..question };
                    count += 1;
                }
            }
        }
        self.count = count;
        // A mover who cannot feed takes the rest.
        !has_move
    }

    /// Drops the moves whose answers are known. Returns true if one of those moves wins the question for the mover's
    /// side.
    #[inline(always)]
    pub fn drop_known(&mut self, attacking: bool, knowledge: &Knowledge) -> bool {
        let mut wins = false;
        for index in 0..std::mem::take(&mut self.count) {
            let question = self.questions[index];
            let bounds = knowledge.bounds_at(question.link, question.node());
            let (yes, no) = (bounds.proves(question.need), bounds.refutes(question.need));
            wins |= if attacking { yes } else { no };
            self.questions[self.count] = question;
            self.count += usize::from(!(yes | no));
        }
        wins
    }

    #[inline(always)]
    pub fn rank(&mut self, priority: impl Fn(Question) -> i32) {
        if self.count <= 1 {
            return;
        }
        for question in &mut self.questions[..self.count] {
            question.priority = priority(*question) as i16;
        }
    }

    /// Removes the move with the highest priority. There must be a move left.
    #[inline(always)]
    pub fn take_next(&mut self) -> Question {
        let ranks = self.questions[..self.count]
            .iter()
            .zip(0..)
            .map(|(question, index)| i32::from(question.priority) * 16 + index);
        let best = (ranks.max().unwrap_or(0) & 15) as usize;
        self.count -= 1;
        let last = self.questions[self.count];
        std::mem::replace(&mut self.questions[best], last)
    }
}
