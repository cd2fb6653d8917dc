//! The positions in which the starter is to move and can still win, and the least that must be remembered below each.

use std::collections::HashMap;

use baawa_rules::internal::Played;
use baawa_rules::{Pit, Position, Round, Rules, SEEDS, Seat};

use crate::lookahead::favourites;
use crate::{Cancelled, Solver};

pub const STARTER: Seat = Seat::South;
/// With the last eight, a store of so many seeds wins.
const ENOUGH: u8 = 20;
/// A move that does not look best within so many turns is as hard to see as any.
const FARTHEST_SIGHT: u8 = 4;
/// Having to see a turn further is as hard as following so many more laps.
const LAPS_TO_A_TURN: usize = 3;

/// Whether the starter needs no more skill.
pub fn is_won(position: &Position) -> bool {
    match position.to_move() {
        Some(_) => position.stores()[STARTER] >= ENOUGH,
        None => position.stores()[STARTER] > SEEDS / 2,
    }
}

/// Every way in which the other side can answer, with the position that it leaves.
pub fn answers(position: &Position) -> Vec<(Vec<Pit>, Position)> {
    if is_won(position) || position.to_move() == Some(STARTER) {
        return vec![(Vec::new(), *position)];
    }
    let onwards = |pit, after| answers(&after).into_iter().map(move |(rest, end)| ([vec![pit], rest].concat(), end));
    position.next_turns(Rules::default()).flat_map(|turn| onwards(turn.pit, turn.after)).collect()
}

/// The starter's moves that win at once, those with the fewest laps first.
pub fn finishes(position: &Position) -> Vec<Pit> {
    let finishing = position.next_turns(Rules::default()).filter(|turn| is_won(&turn.after));
    let mut pits: Vec<Pit> = finishing.map(|turn| turn.pit).collect();
    pits.sort_by_cached_key(|&pit| laps(position, pit));
    pits
}

fn is_finished_at_once(position: &Position) -> bool {
    is_won(position) || position.next_turns(Rules::default()).any(|turn| is_won(&turn.after))
}

fn laps(position: &Position, pit: Pit) -> usize {
    Played::alone(position, pit, Rules::default()).expect("the move is legal").summary.laps
}

/// How hard a move is to see and to follow, with the finishes that come straight after it.
fn difficulty(position: &Position, pit: Pit) -> usize {
    let round = Round::new(*position, Rules::default());
    let sight = (1..=FARTHEST_SIGHT).take_while(|&turns| !favourites(&round, turns).contains(&pit)).count();
    let after = round.preview(pit).expect("the move is legal").after;
    let finishing = answers(&after).into_iter().filter_map(|(_, next)| Some(laps(&next, *finishes(&next).first()?)));
    LAPS_TO_A_TURN * sight + laps(position, pit) + finishing.sum::<usize>()
}

/// The move for each position of the smallest winning tree, and of those the easiest.
pub fn choices(start: Position, solver: &mut Solver) -> Result<HashMap<Position, Pit>, Cancelled> {
    let mut graph = Graph { nodes: Vec::new(), places: HashMap::new(), solver };
    let (root, mut choices) = (graph.place(start), HashMap::new());
    graph.settle(root, u32::MAX)?;
    graph.choose(root, &mut choices)?;
    Ok(choices)
}

/// A winning move, and the positions with more to do that the other side can answer it with.
struct Way {
    pit: Pit,
    next: Vec<usize>,
}

struct Node {
    position: Position,
    /// 1, or 0 if there is only one legal move.
    weight: u32,
    /// Empty until they are needed.
    ways: Vec<Way>,
    /// No tree from here has fewer positions to remember.
    at_least: u32,
    /// And one has just so many.
    is_exact: bool,
}

struct Graph<'a> {
    nodes: Vec<Node>,
    places: HashMap<Position, usize>,
    solver: &'a mut Solver,
}

impl Graph<'_> {
    fn place(&mut self, position: Position) -> usize {
        *self.places.entry(position).or_insert_with(|| {
            let weight = u32::from(position.next_turns(Rules::default()).count() > 1);
            self.nodes.push(Node { position, weight, ways: Vec::new(), at_least: weight, is_exact: false });
            self.nodes.len() - 1
        })
    }

    fn expand(&mut self, node: usize) -> Result<(), Cancelled> {
        let analysis = self.solver.analyse(&Round::new(self.nodes[node].position, Rules::default()))?;
        for value in analysis.moves.iter().filter(|value| value.score[STARTER] > SEEDS / 2) {
            let unfinished = answers(&value.after).into_iter().filter(|(_, after)| !is_finished_at_once(after));
            let mut next: Vec<usize> = unfinished.map(|(_, after)| self.place(after)).collect();
            next.sort_unstable();
            next.dedup();
            self.nodes[node].ways.push(Way { pit: value.pit, next });
        }
        Ok(())
    }

    fn bound(&self, node: usize, way: usize) -> u32 {
        let Node { weight, ways, .. } = &self.nodes[node];
        weight + ways[way].next.iter().map(|&next| self.nodes[next].at_least).sum::<u32>()
    }

    /// Raises a node's bound until it is exact, or is more than the budget.
    fn settle(&mut self, node: usize, budget: u32) -> Result<(), Cancelled> {
        while !self.nodes[node].is_exact && self.nodes[node].at_least <= budget {
            if self.nodes[node].ways.is_empty() {
                self.expand(node)?;
            }
            let aim = self.nodes[node].at_least;
            for way in 0..self.nodes[node].ways.len() {
                if self.fits(node, way, aim)? {
                    self.nodes[node].is_exact = true;
                    return Ok(());
                }
            }
            let bounds = (0..self.nodes[node].ways.len()).map(|way| self.bound(node, way));
            self.nodes[node].at_least = bounds.min().expect("the position is a win");
        }
        Ok(())
    }

    /// Whether a tree that begins in this way can have at most so many positions.
    fn fits(&mut self, node: usize, way: usize, budget: u32) -> Result<bool, Cancelled> {
        while self.bound(node, way) <= budget {
            let open = self.nodes[node].ways[way].next.iter().copied().filter(|&next| !self.nodes[next].is_exact);
            let Some(least) = open.min_by_key(|&next| self.nodes[next].at_least) else { return Ok(true) };
            self.settle(least, self.nodes[least].at_least)?;
        }
        Ok(false)
    }

    /// Picks the easiest of the smallest trees below a settled node, and says how hard it is.
    fn choose(&mut self, node: usize, choices: &mut HashMap<Position, Pit>) -> Result<usize, Cancelled> {
        let (position, mut options) = (self.nodes[node].position, Vec::new());
        for way in 0..self.nodes[node].ways.len() {
            if self.fits(node, way, self.nodes[node].at_least)? {
                let (pit, next) = (self.nodes[node].ways[way].pit, self.nodes[node].ways[way].next.clone());
                let below: Result<usize, _> = next.into_iter().map(|next| self.choose(next, choices)).sum();
                options.push((difficulty(&position, pit) + below?, pit));
            }
        }
        let (difficulty, pit) = options.into_iter().min().expect("a settled node has a way");
        choices.insert(position, pit);
        Ok(difficulty)
    }
}
