//! Finds the smallest winning tree. Its nodes are the positions in which the starter is to move and can still win, and
//! its size is the number of positions that must be remembered.

use std::collections::HashMap;

use baawa_rules::internal::Played;
use baawa_rules::{Pit, Position, Round, Rules, SEEDS, Seat};

use crate::lookahead::favourites;
use crate::{Cancelled, MoveValue, Solver};

const STARTER: Seat = Seat::South;
/// A store of this many seeds wins, because the starter also gets the last eight.
const ENOUGH: u8 = 20;
/// Moves that do not look best at this depth all count as equally hard to see.
const MAX_DEPTH: u8 = 4;
/// Looking one turn further is as hard as following this many more laps.
const LAPS_TO_A_TURN: usize = 3;

/// Whether the starter wins from here however they play.
pub fn is_won(position: &Position) -> bool {
    match position.to_move() {
        Some(_) => position.stores()[STARTER] >= ENOUGH,
        None => position.stores()[STARTER] > SEEDS / 2,
    }
}

/// Lists every line of replies up to the starter's next turn, each with the position that it leaves.
pub fn answers(position: &Position) -> Vec<(Vec<Pit>, Position)> {
    if is_won(position) || position.to_move() == Some(STARTER) {
        return vec![(Vec::new(), *position)];
    }
    let onwards = |pit, after| answers(&after).into_iter().map(move |(rest, end)| ([vec![pit], rest].concat(), end));
    position.next_turns(Rules::default()).flat_map(|turn| onwards(turn.pit, turn.after)).collect()
}

/// Lists the starter's moves that win at once. The move with the fewest laps is first.
pub fn finishes(position: &Position) -> Vec<Pit> {
    let finishing = position.next_turns(Rules::default()).filter(|turn| is_won(&turn.after));
    let mut pits: Vec<Pit> = finishing.map(|turn| turn.pit).collect();
    pits.sort_by_cached_key(|&pit| laps(position, pit));
    pits
}

pub fn winning_moves(
    position: Position,
    solver: &mut Solver,
) -> Result<impl Iterator<Item = MoveValue> + use<>, Cancelled> {
    let moves = solver.analyse(&Round::new(position, Rules::default()))?.moves;
    Ok(moves.into_iter().filter(|value| value.score[STARTER] > SEEDS / 2))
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
    let depth = (1..=MAX_DEPTH).take_while(|&turns| !favourites(&round, turns).contains(&pit)).count();
    let after = round.preview(pit).expect("the move is legal").after;
    let finishing = answers(&after).into_iter().filter_map(|(_, next)| Some(laps(&next, *finishes(&next).first()?)));
    LAPS_TO_A_TURN * depth + laps(position, pit) + finishing.sum::<usize>()
}

/// Finds the move for each position of the smallest winning tree. Among trees of that size, it takes the easiest.
pub fn choices(start: Position, solver: &mut Solver) -> Result<HashMap<Position, Pit>, Cancelled> {
    let mut graph = Graph { nodes: Vec::new(), places: HashMap::new(), solver };
    let (root, mut choices) = (graph.place(start), HashMap::new());
    graph.settle(root, u32::MAX)?;
    graph.choose(root, &mut choices)?;
    Ok(choices)
}

/// A winning move, and the nodes that the replies to it can lead to.
struct WinningMove {
    pit: Pit,
    next: Vec<usize>,
}

struct Node {
    position: Position,
    /// The position counts as 1 to remember, or as 0 if it has only one legal move.
    weight: u32,
    /// The list is empty until the node is expanded.
    moves: Vec<WinningMove>,
    /// No tree from here has fewer positions to remember.
    at_least: u32,
    /// Whether some tree has exactly `at_least` positions.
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
            self.nodes.push(Node { position, weight, moves: Vec::new(), at_least: weight, is_exact: false });
            self.nodes.len() - 1
        })
    }

    fn expand(&mut self, node: usize) -> Result<(), Cancelled> {
        for value in winning_moves(self.nodes[node].position, self.solver)? {
            let unfinished = answers(&value.after).into_iter().filter(|(_, after)| !is_finished_at_once(after));
            let mut next: Vec<usize> = unfinished.map(|(_, after)| self.place(after)).collect();
            next.sort_unstable();
            next.dedup();
            self.nodes[node].moves.push(WinningMove { pit: value.pit, next });
        }
        Ok(())
    }

    fn bound(&self, node: usize, index: usize) -> u32 {
        let Node { weight, moves, .. } = &self.nodes[node];
        weight + moves[index].next.iter().map(|&next| self.nodes[next].at_least).sum::<u32>()
    }

    /// Raises a node's bound until it is exact, or is more than the budget.
    fn settle(&mut self, node: usize, budget: u32) -> Result<(), Cancelled> {
        while !self.nodes[node].is_exact && self.nodes[node].at_least <= budget {
            if self.nodes[node].moves.is_empty() {
                self.expand(node)?;
            }
            let aim = self.nodes[node].at_least;
            for index in 0..self.nodes[node].moves.len() {
                if self.fits(node, index, aim)? {
                    self.nodes[node].is_exact = true;
                    return Ok(());
                }
            }
            let bounds = (0..self.nodes[node].moves.len()).map(|index| self.bound(node, index));
            self.nodes[node].at_least = bounds.min().expect("the position is a win");
        }
        Ok(())
    }

    /// Whether a tree that begins with the node's move at `index` can have at most `budget` positions.
    fn fits(&mut self, node: usize, index: usize, budget: u32) -> Result<bool, Cancelled> {
        while self.bound(node, index) <= budget {
            let open = self.nodes[node].moves[index].next.iter().copied().filter(|&next| !self.nodes[next].is_exact);
            let Some(least) = open.min_by_key(|&next| self.nodes[next].at_least) else { return Ok(true) };
            self.settle(least, self.nodes[least].at_least)?;
        }
        Ok(false)
    }

    /// Picks the easiest of the smallest trees below a settled node, and says how hard it is.
    fn choose(&mut self, node: usize, choices: &mut HashMap<Position, Pit>) -> Result<usize, Cancelled> {
        let (position, mut options) = (self.nodes[node].position, Vec::new());
        for index in 0..self.nodes[node].moves.len() {
            if self.fits(node, index, self.nodes[node].at_least)? {
                let (pit, next) = (self.nodes[node].moves[index].pit, self.nodes[node].moves[index].next.clone());
                let below: Result<usize, _> = next.into_iter().map(|next| self.choose(next, choices)).sum();
                options.push((difficulty(&position, pit) + below?, pit));
            }
        }
        let (difficulty, pit) = options.into_iter().min().expect("a settled node has a winning move");
        choices.insert(position, pit);
        Ok(difficulty)
    }
}
