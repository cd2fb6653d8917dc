//! The textbook solver: seed-by-seed sowing, captures first, and a standard hash map of bounds.
//! It is the oracle and the baseline for the tuned one, and no part of the stable interface.
//!
//! The attackers are the side without the starter. A question is *presumed* to have the answer that
//! a stalled round would give it, and whoever wants the other must force that: a least fixed point.
//! A question that is met again while still open gets its presumed answer, and if that then proves
//! wrong, the search since the last capture is run again.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;

use baawa_rules::{Position, Round, Rules, SEEDS, Seat};

use crate::Analysis;
use crate::terms::Terms;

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

type Board = ([u8; 12], Option<Seat>);

fn board(position: &Position) -> Board {
    (position.pits(), position.to_move())
}

/// What is known of the seeds that the attackers, the side without the starter, can still capture.
#[derive(Clone, Copy)]
struct Knowledge {
    at_least: u8,
    at_most: u8,
    /// Met in the present run, and not proven against the presumption.
    is_doubted: bool,
    /// Another answer has been built on the doubt.
    is_assumed: bool,
}

impl Knowledge {
    const fn learn(&mut self, need: u8, can: bool, step: u8) {
        if can {
            self.at_least = need;
        } else {
            self.at_most = need - step;
        }
    }
}

struct Frame {
    position: Position,
    attacking: bool,
    /// The positions after the moves not yet tried, the greediest last.
    untried: Vec<Position>,
}

/// The search from one capture to the next ones. No line leads back across a capture.
#[derive(Default)]
struct Run {
    doubts: Vec<Board>,
    assumed_wrongly: bool,
}

/// One seat against the rest.
struct Search {
    seat: Seat,
    seat_attacks: bool,
    rules: Rules,
    terms: Terms,
    /// The least difference between two values, in seeds.
    step: u8,
    history: HashSet<Board>,
    known: HashMap<Board, Knowledge>,
    /// The attackers' final seeds after the previous move, from which to begin asking.
    guess: u8,
    positions: u64,
}

impl Search {
    fn new(round: &Round, seat: Seat) -> Self {
        let terms = Terms::of(round.rules(), round.position().players());
        Self {
            seat,
            seat_attacks: seat != round.position().starter(),
            rules: round.rules(),
            terms,
            step: 2 * terms.step(),
            history: round.positions().map(board).collect(),
            known: HashMap::new(),
            guess: SEEDS / 2,
            positions: 0,
        }
    }

    /// The seeds that the seat can be sure of at the end of the round.
    fn seeds(&mut self, position: &Position) -> u8 {
        while !self.can_reach(position, self.guess) {
            self.guess -= self.step;
        }
        while self.can_reach(position, self.guess + self.step) {
            self.guess += self.step;
        }
        if self.seat_attacks { self.guess } else { SEEDS - self.guess }
    }

    fn is_attacker(&self, seat: Seat) -> bool {
        (seat == self.seat) == self.seat_attacks
    }

    fn attackers_store(&self, position: &Position) -> u8 {
        position.stores().iter().filter(|&(seat, _)| self.is_attacker(seat)).map(|(_, seeds)| seeds).sum()
    }

    fn within_reach(&self, position: &Position) -> u8 {
        position.seeds_in_play().saturating_sub(2 * self.terms.reserved())
    }

    fn is_presumed(&self, position: &Position, need: u8) -> bool {
        need <= 2 * self.terms.stall(position.seeds_in_play() / 4)
    }

    /// Whether the attackers can force `target` seeds in all. Depth first, on a stack of its own,
    /// because lines without a capture run to hundreds of turns.
    fn can_reach(&mut self, root: &Position, target: u8) -> bool {
        let mut stack = Stack { frames: Vec::new(), runs: Vec::new(), target };
        let mut answer = self.visit(root, &mut stack);
        while let Some(frame) = stack.frames.last_mut() {
            let attacking = frame.attacking;
            answer = if answer == Some(attacking) {
                self.close(attacking, &mut stack)
            } else if let Some(next) = frame.untried.pop() {
                self.visit(&next, &mut stack)
            } else {
                self.close(!attacking, &mut stack)
            };
        }
        answer == Some(true)
    }

    /// Answers at once, or opens a frame.
    fn visit(&mut self, position: &Position, stack: &mut Stack) -> Option<bool> {
        let need = stack.target.saturating_sub(self.attackers_store(position));
        let at_most = self.within_reach(position);
        let presumed = self.is_presumed(position, need);
        if need == 0 || need > at_most || self.history.contains(&board(position)) {
            return Some(presumed);
        }
        let unknown = Knowledge { at_least: 0, at_most, is_doubted: false, is_assumed: false };
        let known = self.known.entry(board(position)).or_insert(unknown);
        if need <= known.at_least || need > known.at_most {
            return Some(need <= known.at_least);
        }
        if std::mem::replace(&mut known.is_doubted, true) {
            known.is_assumed = true;
            return Some(presumed);
        }
        if stack.begins_run(position) {
            stack.runs.push(Run::default());
        }
        stack.runs.last_mut()?.doubts.push(board(position));

        self.positions += 1;
        let attacking = position.to_move().is_some_and(|seat| self.is_attacker(seat));
        let mut untried: Vec<Position> = position.next_turns(self.rules).map(|turn| turn.after).collect();
        untried.sort_by_key(|after| {
            let attackers_lead = 2 * i32::from(self.attackers_store(after)) + i32::from(self.within_reach(after));
            if attacking { attackers_lead } else { -attackers_lead }
        });
        stack.frames.push(Frame { position: *position, attacking, untried });
        None
    }

    fn close(&mut self, answer: bool, stack: &mut Stack) -> Option<bool> {
        let position = stack.frames.pop()?.position;
        let need = stack.target - self.attackers_store(&position);
        let presumed = self.is_presumed(&position, need);
        if answer != presumed {
            let known = self.known.get_mut(&board(&position))?;
            known.learn(need, answer, self.step);
            stack.runs.last_mut()?.assumed_wrongly |= known.is_assumed;
        }
        if !stack.begins_run(&position) {
            return Some(answer);
        }
        let run = stack.runs.pop()?;
        for doubt in run.doubts {
            let known = self.known.get_mut(&doubt)?;
            (known.is_doubted, known.is_assumed) = (false, false);
            if !run.assumed_wrongly && known.at_least < need && need <= known.at_most {
                known.learn(need, presumed, self.step);
            }
        }
        if run.assumed_wrongly { self.visit(&position, stack) } else { Some(answer) }
    }
}

struct Stack {
    frames: Vec<Frame>,
    runs: Vec<Run>,
    target: u8,
}

impl Stack {
    /// Whether no line leads back from this position to the top frame.
    fn begins_run(&self, position: &Position) -> bool {
        self.frames.last().is_none_or(|parent| {
            parent.position.stores() != position.stores() || parent.position.pits().iter().any(|&seeds| seeds > 3)
        })
    }
}
