//! Pairs the players for a round. Each possible game has a cost, and the round is the cheapest set of games between
//! players who have not met. A *bye* is a round without a game.

use std::collections::HashSet;
use std::convert::Infallible;

use baawa_engine::Random;
use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

use super::{Attendance, Pairing, Played, System, Tournament};
use crate::limits;
use crate::refusal::Refusal;

/// A cost adds up several aims. Each aim is multiplied by this, so that it counts for more than the next on all boards.
const PRIORITY: i128 = 1 << 32;
/// Ties are broken by adding a random cost that is less than this.
const TIE_BREAK_RANGE: usize = 1000;

pub struct Draw {
    /// The games in order of the standings. In each game, the higher-placed player comes first.
    pub games: Vec<[usize; 2]>,
    pub byes: Vec<usize>,
}

/// The number of rounds that everyone needs to meet everyone else.
pub const fn rounds_for_all(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

impl Tournament {
    /// The number of rounds. If all play all, it depends on the games that are left, so it changes as players come and
    /// go.
    pub fn planned_rounds(&self) -> usize {
        let most = self.settings.rounds.unwrap_or(limits::ROUNDS);
        if self.settings.system == System::Swiss {
            return most;
        }
        let left = self.games_left();
        let boards = left.iter().filter(|&&games| games > 0).count() / 2;
        let for_all = (left.iter().sum::<usize>() / 2).div_ceil(boards.max(1));
        most.min(self.rounds.len() + left.into_iter().max().unwrap_or(0).max(for_all))
    }

    pub(super) fn draw(&self, played: &Played) -> Result<Draw, Refusal> {
        let mut present = self.standings(played);
        present.retain(|row| self.players[row.player].attendance == Attendance::Present);
        if present.len() < 2 {
            return Err(Refusal::TooFewPresent);
        }
        let players: Vec<usize> = present.iter().map(|row| row.player).collect();
        let games = match self.settings.system {
            System::Swiss => {
                self.swiss(&players, &present.iter().map(|row| row.half_points.into()).collect::<Vec<_>>())?
            }
            System::AllPlayAll => self.all_play_all(&players)?,
        };
        let games: Vec<[usize; 2]> = games.into_iter().map(|places| places.map(|place| players[place])).collect();
        let byes = players.into_iter().filter(|player| !games.as_flattened().contains(player)).collect();
        Ok(Draw { games, byes })
    }

    /// Pairs a Swiss round. If the number of players is odd, the bye goes to the lowest score that still allows a
    /// round. Next, the sum of the squared differences in score is made as small as possible. Chance decides the rest.
    fn swiss(&self, players: &[usize], scores: &[i128]) -> Result<Vec<[usize; 2]>, Refusal> {
        let met = self.meetings();
        let had_bye = |player| self.boards().any(|board| board.pairing == Pairing::Bye(player));
        let seed = self.id.bytes().fold(0, |seed: u64, byte| seed.rotate_left(5) ^ u64::from(byte));
        let mut random = Random::stream(seed, self.rounds.len() as u64);
        // With an odd number of players, the player who is matched with this extra place has the bye.
        let bye = players.len();
        let mut games = cheapest_matching(players.len().next_multiple_of(2), |one, other| {
            let cost = if other == bye {
                (!had_bye(players[one])).then(|| scores[one] * PRIORITY)
            } else {
                (!met.contains(&[players[one], players[other]])).then(|| (scores[one] - scores[other]).pow(2))
            };
            Some(cost? * PRIORITY + random.below(TIE_BREAK_RANGE) as i128)
        });
        if games.len() * 2 < players.len() {
            return Err(Refusal::NoPairing);
        }
        games.retain(|game| !game.contains(&bye));
        Ok(games)
    }

    /// Pairs as many games as possible, preferring the players with the most games left. While no one comes or goes,
    /// this gives the usual schedule, in which all the players but one move round a circle.
    fn all_play_all(&self, players: &[usize]) -> Result<Vec<[usize; 2]>, Refusal> {
        let (met, left, circle) = (self.meetings(), self.games_left(), rounds_for_all(self.players.len()));
        let games = cheapest_matching(players.len(), |one, other| {
            let (low, high) = (players[one].min(players[other]), players[one].max(players[other]));
            let is_due = (low + if high == circle { low } else { high }) % circle == self.rounds.len() % circle;
            (!met.contains(&[low, high])).then(|| -((left[low] + left[high]) as i128 * PRIORITY + i128::from(is_due)))
        });
        if games.is_empty() {
            return Err(Refusal::AllHaveMet);
        }
        Ok(games)
    }

    /// Each pair of players who have met, in both orders.
    fn meetings(&self) -> HashSet<[usize; 2]> {
        let games = self.boards().filter_map(|board| <[usize; 2]>::try_from(board.pairing.players()).ok());
        games.flat_map(|[one, other]| [[one, other], [other, one]]).collect()
    }

    /// Counts the opponents that each player has yet to meet. A player who has withdrawn is left out of every count.
    fn games_left(&self) -> Vec<usize> {
        let (met, everyone) = (self.meetings(), 0..self.players.len());
        let is_in = |player: usize| self.players[player].attendance != Attendance::Withdrawn;
        let is_left = |one, other| one != other && is_in(one) && is_in(other) && !met.contains(&[one, other]);
        everyone.clone().map(|one| everyone.clone().filter(|&other| is_left(one, other)).count()).collect()
    }
}

/// Finds as many pairs as possible, at the least total cost, and sorts them. `cost` is called once for each pair, with
/// the lower place first, and returns `None` to forbid the pair.
fn cheapest_matching(places: usize, mut cost: impl FnMut(usize, usize) -> Option<i128>) -> Vec<[usize; 2]> {
    let pairs = (0..places).flat_map(|one| (one + 1..places).map(move |other| (one, other)));
    let edges: Vec<_> = pairs.filter_map(|(one, other)| Some((one as u32, other as u32, cost(one, other)?))).collect();
    let highest = edges.iter().map(|&(.., cost)| cost).max().unwrap_or(0);
    let graph = UnGraph::<(), i128>::from_edges(edges);
    let Ok(matching) =
        max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(highest + 1 - edge.weight()), false);
    let mut pairs: Vec<[usize; 2]> =
        matching.into_iter().map(|(one, other)| [one.min(other), one.max(other)]).collect();
    pairs.sort_unstable();
    pairs
}
