//! The textbook solver: seed-by-seed sowing, captures first, and a standard hash map of bounds. The tuned solver is
//! checked and timed against it. It is no part of the stable interface.
//!
//! The *attackers* are the side without the starter, and a *question* asks if they can force some number of seeds. A
//! question is *presumed* to have the answer that a stalled round would give, and the side that wants the other answer
//! must force it. A question that is met again while it is still open gets its presumed answer. If that answer later
//! proves wrong, the search since the last capture is run again.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;

use baawa_rules::{Position, Round, Rules, SEEDS, Seat};

use crate::Analysis;
use crate::rule_effects::RuleEffects;

/// Analyses a round, and counts the positions whose moves were generated.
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

/// What is known of the seeds that the attackers can still capture from one board.
#[derive(Clone, Copy)]
struct Entry {
    at_least: u8,
    at_most: u8,
    /// The board was met in the present run, and its presumed answer has not been contradicted.
    is_unproven: bool,
    /// Another answer relies on this board's presumed answer.
    is_assumed: bool,
}

impl Entry {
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
    /// The positions after the moves that are still to be tried. The move that captures most is last.
    untried: Vec<Position>,
}

/// The search from one capture to the next ones. No line leads back across a capture.
#[derive(Default)]
struct Run {
    unproven: Vec<Board>,
    assumed_wrongly: bool,
}

/// A search for one seat against the others.
struct Search {
    seat: Seat,
    seat_attacks: bool,
    rules: Rules,
    effects: RuleEffects,
    /// The least difference between two values, in seeds.
    step: u8,
    history: HashSet<Board>,
    known: HashMap<Board, Entry>,
    /// The attackers' final seeds after the previous move. The questions about the next move begin there.
    guess: u8,
    positions: u64,
    /// The stack is on the heap, because lines without a capture run to hundreds of turns.
    frames: Vec<Frame>,
    runs: Vec<Run>,
}

impl Search {
    fn new(round: &Round, seat: Seat) -> Self {
        let effects = RuleEffects::of(round.rules(), round.position().players());
        Self {
            seat,
            seat_attacks: seat != round.position().starter(),
            rules: round.rules(),
            effects,
            step: 2 * effects.step(),
            history: round.positions().map(board).collect(),
            known: HashMap::new(),
            guess: SEEDS / 2,
            positions: 0,
            frames: Vec::new(),
            runs: Vec::new(),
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

    fn most_seeds(&self, position: &Position) -> u8 {
        position.seeds_in_play().saturating_sub(2 * self.effects.reserved())
    }

    fn is_presumed(&self, position: &Position, need: u8) -> bool {
        need <= 2 * self.effects.stall(position.seeds_in_play() / 4)
    }

    /// Searches depth first to find whether the attackers can force `target` seeds in all.
    fn can_reach(&mut self, root: &Position, target: u8) -> bool {
        let mut answer = self.visit(root, target);
        while let Some(frame) = self.frames.last_mut() {
            let attacking = frame.attacking;
            answer = if answer == Some(attacking) {
                self.close(attacking, target)
            } else if let Some(next) = frame.untried.pop() {
                self.visit(&next, target)
            } else {
                self.close(!attacking, target)
            };
        }
        answer == Some(true)
    }

    /// Returns the answer if it is known, and otherwise opens a frame.
    fn visit(&mut self, position: &Position, target: u8) -> Option<bool> {
        let need = target.saturating_sub(self.attackers_store(position));
        let at_most = self.most_seeds(position);
        let presumed = self.is_presumed(position, need);
        if need == 0 || need > at_most || self.history.contains(&board(position)) {
            return Some(presumed);
        }
        let unknown = Entry { at_least: 0, at_most, is_unproven: false, is_assumed: false };
        let known = self.known.entry(board(position)).or_insert(unknown);
        if need <= known.at_least || need > known.at_most {
            return Some(need <= known.at_least);
        }
        if std::mem::replace(&mut known.is_unproven, true) {
            known.is_assumed = true;
            return Some(presumed);
        }
        if self.begins_run(position) {
            self.runs.push(Run::default());
        }
        self.runs.last_mut()?.unproven.push(board(position));

        self.positions += 1;
        let attacking = position.to_move().is_some_and(|seat| self.is_attacker(seat));
        let mut untried: Vec<Position> = position.next_turns(self.rules).map(|turn| turn.after).collect();
        untried.sort_by_key(|after| {
            let attackers_lead = 2 * i32::from(self.attackers_store(after)) + i32::from(self.most_seeds(after));
            if attacking { attackers_lead } else { -attackers_lead }
        });
        self.frames.push(Frame { position: *position, attacking, untried });
        None
    }

    /// Leaves the top frame with its answer. At the end of a run, it proves the presumed answers or searches again.
    fn close(&mut self, answer: bool, target: u8) -> Option<bool> {
        let position = self.frames.pop()?.position;
        let need = target - self.attackers_store(&position);
        let presumed = self.is_presumed(&position, need);
        if answer != presumed {
            let known = self.known.get_mut(&board(&position))?;
            known.learn(need, answer, self.step);
            self.runs.last_mut()?.assumed_wrongly |= known.is_assumed;
        }
        if !self.begins_run(&position) {
            return Some(answer);
        }
        let run = self.runs.pop()?;
        for board in run.unproven {
            let known = self.known.get_mut(&board)?;
            (known.is_unproven, known.is_assumed) = (false, false);
            if !run.assumed_wrongly && known.at_least < need && need <= known.at_most {
                known.learn(need, presumed, self.step);
            }
        }
        if run.assumed_wrongly { self.visit(&position, target) } else { Some(answer) }
    }

    /// Whether this position begins a new run, because no line leads back from it to the top frame.
    fn begins_run(&self, position: &Position) -> bool {
        self.frames.last().is_none_or(|parent| {
            parent.position.stores() != position.stores() || parent.position.pits().iter().any(|&seeds| seeds > 3)
        })
    }
}
