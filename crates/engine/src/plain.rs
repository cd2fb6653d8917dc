//! The textbook solver: seed-by-seed sowing, captures first and a standard hash map.
//! It is the oracle and the baseline for the tuned one, and no part of the stable interface.
//!
//! The starter gets the seeds of a round that stalls, so a value is what the *others* can force.
//! That is a least fixed point: a question that is met again while still open counts as "no".

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;

use baawa_rules::{LastEight, Position, Round, Rules, SEEDS, Seat};

use crate::Analysis;

/// The analysis of a round, and how many positions had their moves generated for it.
pub fn analyse(round: &Round) -> (Analysis, u64) {
    let mut positions = 0;
    let Ok(analysis) = Analysis::of(round, |seat, afters| {
        let mut search = Search::new(round, seat);
        let seeds = afters.iter().map(|after| search.seeds(after)).collect();
        positions += search.positions;
        Ok::<_, Infallible>(seeds)
    });
    (analysis, positions)
}

/// Can the attackers, who are the side without the starter, capture `need` more seeds?
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Question {
    pits: [u8; 12],
    to_move: Option<Seat>,
    need: u8,
}

#[derive(Clone, Copy)]
enum Answer {
    /// Still being searched. `assumed` tells whether a "no" has been built on it.
    Open {
        assumed: bool,
    },
    Known(bool),
}

struct Frame {
    question: Question,
    attacking: bool,
    /// The positions after the moves not yet tried, the greediest last.
    untried: Vec<Position>,
    doubts_before: usize,
}

/// One seat against the rest.
struct Search {
    seat: Seat,
    seat_attacks: bool,
    rules: Rules,
    history: HashSet<([u8; 12], Option<Seat>)>,
    answers: HashMap<Question, Answer>,
    /// Each "no" that may rest on a question that is still open.
    doubts: Vec<Question>,
    positions: u64,
}

impl Search {
    fn new(round: &Round, seat: Seat) -> Self {
        Self {
            seat,
            seat_attacks: seat != round.position().starter(),
            rules: round.rules(),
            history: round.positions().map(|position| (position.pits(), position.to_move())).collect(),
            answers: HashMap::new(),
            doubts: Vec::new(),
            positions: 0,
        }
    }

    /// The seeds that the seat can be sure of at the end of the round.
    fn seeds(&mut self, position: &Position) -> u8 {
        let mut attackers = self.attackers_store(position);
        while self.can_reach(position, attackers + 4) {
            attackers += 4;
        }
        if self.seat_attacks { attackers } else { SEEDS - attackers }
    }

    fn is_attacker(&self, seat: Seat) -> bool {
        (seat == self.seat) == self.seat_attacks
    }

    fn attackers_store(&self, position: &Position) -> u8 {
        position.stores().iter().filter(|&(seat, _)| self.is_attacker(seat)).map(|(_, seeds)| seeds).sum()
    }

    /// Under the default rules, the last eight can only go to the starter.
    fn within_reach(&self, position: &Position) -> u8 {
        let reserved = self.rules.last_eight == LastEight::AtOnce && !self.rules.ends_on_no_seeds(position.players());
        position.seeds_in_play().saturating_sub(if reserved { 8 } else { 0 })
    }

    /// Depth first, on a stack of its own, because lines without a capture run to hundreds of turns.
    fn can_reach(&mut self, root: &Position, target: u8) -> bool {
        let mut stack: Vec<Frame> = Vec::new();
        let mut answer = self.visit(root, target, &mut stack);
        while let Some(frame) = stack.last_mut() {
            let attacking = frame.attacking;
            if answer == Some(attacking) {
                answer = Some(self.close(attacking, &mut stack));
            } else if let Some(next) = frame.untried.pop() {
                answer = self.visit(&next, target, &mut stack);
            } else {
                answer = Some(self.close(!attacking, &mut stack));
            }
        }
        answer == Some(true)
    }

    /// Answers at once, or opens a frame.
    fn visit(&mut self, position: &Position, target: u8, stack: &mut Vec<Frame>) -> Option<bool> {
        let need = target.saturating_sub(self.attackers_store(position));
        let question = Question { pits: position.pits(), to_move: position.to_move(), need };
        if need == 0 || need > self.within_reach(position) || self.history.contains(&(question.pits, question.to_move))
        {
            return Some(need == 0);
        }
        match self.answers.get_mut(&question) {
            Some(Answer::Known(answer)) => return Some(*answer),
            Some(Answer::Open { assumed }) => {
                *assumed = true;
                return Some(false);
            }
            None => {}
        }
        self.positions += 1;
        self.answers.insert(question, Answer::Open { assumed: false });
        let turns = position.legal_moves().flat_map(|pit| position.play(pit, self.rules));
        let mut untried: Vec<Position> = turns.map(|turn| turn.after).collect();
        let attacking = position.to_move().is_some_and(|seat| self.is_attacker(seat));
        untried.sort_by_key(|after| {
            let attackers_lead = 2 * i32::from(self.attackers_store(after)) + i32::from(after.seeds_in_play());
            if attacking { attackers_lead } else { -attackers_lead }
        });
        stack.push(Frame { question, attacking, untried, doubts_before: self.doubts.len() });
        None
    }

    fn close(&mut self, answer: bool, stack: &mut Vec<Frame>) -> bool {
        let Some(Frame { question, doubts_before, .. }) = stack.pop() else { return answer };
        let was = self.answers.insert(question, Answer::Known(answer));
        if !answer {
            self.doubts.push(question);
        } else if matches!(was, Some(Answer::Open { assumed: true })) {
            // It was taken for "no" and is "yes", so what was built on it must be asked again.
            for doubt in self.doubts.drain(doubts_before..) {
                self.answers.remove(&doubt);
            }
        }
        // No line leads back across a capture, so nothing below one rests on a question above it.
        let seeds = |question: &Question| question.pits.iter().sum::<u8>();
        if stack.last().is_none_or(|parent| seeds(&parent.question) != seeds(&question)) {
            self.doubts.truncate(doubts_before);
        }
        answer
    }
}
