//! The least that the starter of a first round must remember, to win it against every defence.

mod graph;

use std::collections::{HashMap, HashSet};

use baawa_rules::{Pit, Players, Position, Round, Rules, SEEDS};

use crate::coach::Reason;
use crate::coach::merit::merit;
use crate::{Cancelled, Solver};
use graph::{STARTER, answers, choices, finishes, is_won};

/// For the default rules.
#[derive(Debug, Clone)]
pub struct Strategy {
    /// The opening, and then each chapter's, each before those that follow from it.
    pub spots: Vec<Spot>,
    /// The smallest first.
    pub chapters: Vec<Chapter>,
}

/// A position to remember.
#[derive(Debug, Clone)]
pub struct Spot {
    pub position: Position,
    /// A way to it from the opening.
    pub moves: Vec<Pit>,
    pub pit: Pit,
    /// Every move that wins.
    pub wins: Vec<Pit>,
    /// What the move does that the others that do not win do not, if that shows within a few turns.
    pub reason: Option<Reason>,
    pub branches: Vec<Branch>,
}

/// One way in which play goes on, up to the starter's next real choice.
#[derive(Debug, Clone)]
pub struct Branch {
    /// From the spot's own move on.
    pub moves: Vec<Pit>,
    pub next: Next,
}

#[derive(Debug, Clone)]
pub enum Next {
    /// By its place in [`Strategy::spots`].
    Spot(usize),
    /// Any of `pits` wins at once, and the first in the fewest laps. `wins` has every move that wins in the end.
    Finish {
        pits: Vec<Pit>,
        wins: Vec<Pit>,
    },
    Won,
}

/// All that follows from one reply to the opening move.
#[derive(Debug, Clone)]
pub struct Chapter {
    /// The opening move and the reply.
    pub moves: Vec<Pit>,
    /// By their places. The opening itself is in the first chapter.
    pub spots: Vec<usize>,
}

impl Strategy {
    pub fn find(solver: &mut Solver) -> Result<Self, Cancelled> {
        let start = Position::start(Players::Two);
        let mut writer = Writer { choices: choices(start, solver)?, spots: Vec::new(), solver };
        writer.spot(start, Vec::new())?;
        let spots = writer.spots;
        let chapter = |(index, branch): (usize, &Branch)| {
            let mut places = if index == 0 { vec![0] } else { Vec::new() };
            gather(&spots, branch, &mut places);
            Chapter { moves: branch.moves.clone(), spots: places }
        };
        Ok(Self { chapters: spots[0].branches.iter().enumerate().map(chapter).collect(), spots })
    }
}

fn gather(spots: &[Spot], branch: &Branch, places: &mut Vec<usize>) {
    if let Next::Spot(place) = branch.next
        && !places.contains(&place)
    {
        places.push(place);
        spots[place].branches.iter().for_each(|branch| gather(spots, branch, places));
    }
}

struct Writer<'a> {
    choices: HashMap<Position, Pit>,
    spots: Vec<Spot>,
    solver: &'a mut Solver,
}

impl Writer<'_> {
    /// Adds a position and all below it, unless it is there already, and returns its place.
    fn spot(&mut self, position: Position, moves: Vec<Pit>) -> Result<usize, Cancelled> {
        if let Some(place) = self.spots.iter().position(|spot| spot.position == position) {
            return Ok(place);
        }
        let (place, pit, wins) = (self.spots.len(), self.choices[&position], self.wins(position)?);
        let mut round = Round::new(position, Rules::default());
        let worse: Vec<Pit> = round.legal_moves().filter(|other| !wins.contains(other)).collect();
        let reason = merit(&mut round, pit, &worse);
        self.spots.push(Spot { position, moves: moves.clone(), pit, wins, reason, branches: Vec::new() });
        let mut ends = self.ends(position);
        if moves.is_empty() {
            ends.sort_by_cached_key(|&(_, end)| self.onwards(end).len());
        }
        for (onwards, end) in ends {
            let next = match finishes(&end) {
                _ if is_won(&end) => Next::Won,
                pits if pits.is_empty() => Next::Spot(self.spot(end, [&moves[..], &onwards].concat())?),
                pits => Next::Finish { pits, wins: self.wins(end)? },
            };
            self.spots[place].branches.push(Branch { moves: onwards, next });
        }
        Ok(place)
    }

    /// Where the chosen move can lead, past any turn on which the starter has one move and it does not finish.
    fn ends(&self, position: Position) -> Vec<(Vec<Pit>, Position)> {
        let pit = self.choices[&position];
        let after = Round::new(position, Rules::default()).preview(pit).expect("the move is legal").after;
        let onwards = |(replies, end): (Vec<Pit>, Position)| {
            let is_forced = self.is_open(end) && end.next_turns(Rules::default()).count() == 1;
            let rest = if is_forced { self.ends(end) } else { vec![(Vec::new(), end)] };
            rest.into_iter().map(move |(rest, end)| ([&[pit], &replies[..], &rest].concat(), end))
        };
        answers(&after).into_iter().flat_map(onwards).collect()
    }

    fn is_open(&self, position: Position) -> bool {
        self.choices.contains_key(&position)
    }

    /// The positions to remember from this one on.
    fn onwards(&self, position: Position) -> HashSet<Position> {
        let ends = if self.is_open(position) { self.ends(position) } else { return HashSet::new() };
        ends.into_iter().flat_map(|(_, end)| self.onwards(end)).chain([position]).collect()
    }

    fn wins(&mut self, position: Position) -> Result<Vec<Pit>, Cancelled> {
        let moves = self.solver.analyse(&Round::new(position, Rules::default()))?.moves;
        Ok(moves.iter().filter(|value| value.score[STARTER] > SEEDS / 2).map(|value| value.pit).collect())
    }
}
