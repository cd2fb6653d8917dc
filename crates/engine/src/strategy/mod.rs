//! The least that the starter of a first round must remember, to win it against every defence.

mod graph;

use std::collections::{HashMap, HashSet};

use baawa_rules::{Pit, Players, Position, Round, Rules};

use crate::coach::Reason;
use crate::coach::explanation::Explainer;
use crate::{Cancelled, Solver};
use graph::{answers, choices, finishes, is_won, winning_moves};

/// The winning strategy under the default rules.
#[derive(Debug, Clone)]
pub struct Strategy {
    /// The opening is first, and each spot comes before the spots that follow from it.
    pub spots: Vec<Spot>,
    /// The smallest chapter is first.
    pub chapters: Vec<Chapter>,
}

/// A position to remember.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Spot {
    #[cfg_attr(feature = "_wire", serde(skip))]
    pub position: Position,
    /// One line from the opening to this position.
    #[cfg_attr(feature = "_wire", serde(serialize_with = "letters"), ts(as = "String"))]
    pub moves: Vec<Pit>,
    pub pit: Pit,
    /// Every move that wins.
    pub wins: Vec<Pit>,
    /// Why `pit` is better than the moves that do not win, if a person can see it at the board.
    pub reason: Option<Reason>,
    pub branches: Vec<Branch>,
}

/// One line from a spot to the starter's next real choice. If it has no spot and no finish, the round is already won.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Branch {
    /// The line begins with the spot's own move.
    #[cfg_attr(feature = "_wire", serde(serialize_with = "letters"), ts(as = "String"))]
    pub moves: Vec<Pit>,
    /// The index of the next spot in [`Strategy::spots`].
    pub spot: Option<usize>,
    pub finish: Option<Finish>,
}

/// Any of `pits` wins at once, and the first takes the fewest laps. `wins` has every move that wins in the end.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Finish {
    pub pits: Vec<Pit>,
    pub wins: Vec<Pit>,
}

/// All that follows from one reply to the opening move.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Chapter {
    /// The letters of the opening move and the reply.
    pub moves: String,
    pub reply: Pit,
    /// Indices into [`Strategy::spots`]. The opening itself is in the first chapter.
    pub spots: Vec<usize>,
}

#[cfg(feature = "_wire")]
fn letters<S: serde::Serializer>(moves: &[Pit], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&moves.iter().map(|pit| pit.letter()).collect::<String>())
}

impl Strategy {
    pub fn find(solver: &mut Solver) -> Result<Self, Cancelled> {
        let start = Position::start(Players::Two);
        let mut builder = Builder { choices: choices(start, solver)?, spots: Vec::new(), solver };
        builder.spot(start, Vec::new())?;
        let spots = builder.spots;
        let chapter = |(index, branch): (usize, &Branch)| {
            let mut places = if index == 0 { vec![0] } else { Vec::new() };
            gather(&spots, branch, &mut places);
            let (opening, reply) = (branch.moves[0], branch.moves[1]);
            Chapter { moves: format!("{opening}{reply}"), reply, spots: places }
        };
        Ok(Self { chapters: spots[0].branches.iter().enumerate().map(chapter).collect(), spots })
    }
}

fn gather(spots: &[Spot], branch: &Branch, places: &mut Vec<usize>) {
    if let Some(place) = branch.spot
        && !places.contains(&place)
    {
        places.push(place);
        spots[place].branches.iter().for_each(|branch| gather(spots, branch, places));
    }
}

struct Builder<'a> {
    choices: HashMap<Position, Pit>,
    spots: Vec<Spot>,
    solver: &'a mut Solver,
}

impl Builder<'_> {
    /// Adds a spot and all the spots below it, unless it is there already. Returns its index.
    fn spot(&mut self, position: Position, moves: Vec<Pit>) -> Result<usize, Cancelled> {
        if let Some(place) = self.spots.iter().position(|spot| spot.position == position) {
            return Ok(place);
        }
        let (place, pit, wins) = (self.spots.len(), self.choices[&position], self.wins(position)?);
        let mut round = Round::new(position, Rules::default());
        let worse: Vec<Pit> = round.legal_moves().filter(|other| !wins.contains(other)).collect();
        let analysis = self.solver.analyse(&round)?;
        let reason = Explainer::new(&mut round, &analysis, None).merit(pit, &worse);
        self.spots.push(Spot { position, moves: moves.clone(), pit, wins, reason, branches: Vec::new() });
        let mut ends = self.ends(position);
        if moves.is_empty() {
            ends.sort_by_cached_key(|&(_, end)| self.onwards(end).len());
        }
        for (onwards, end) in ends {
            let (mut spot, mut finish) = (None, None);
            match finishes(&end) {
                _ if is_won(&end) => {}
                pits if pits.is_empty() => spot = Some(self.spot(end, [&moves[..], &onwards].concat())?),
                pits => finish = Some(Finish { pits, wins: self.wins(end)? }),
            }
            self.spots[place].branches.push(Branch { moves: onwards, spot, finish });
        }
        Ok(place)
    }

    /// Lists the lines that follow the chosen move, each with its last position. A line goes on through any turn on
    /// which the starter has only one move and that move does not finish.
    fn ends(&self, position: Position) -> Vec<(Vec<Pit>, Position)> {
        let pit = self.choices[&position];
        let after = Round::new(position, Rules::default()).preview(pit).expect("the move is legal").after;
        let onwards = |(replies, end): (Vec<Pit>, Position)| {
            let is_forced = self.choices.contains_key(&end) && end.next_turns(Rules::default()).count() == 1;
            let rest = if is_forced { self.ends(end) } else { vec![(Vec::new(), end)] };
            rest.into_iter().map(move |(rest, end)| ([&[pit], &replies[..], &rest].concat(), end))
        };
        answers(&after).into_iter().flat_map(onwards).collect()
    }

    /// The positions to remember from this one on.
    fn onwards(&self, position: Position) -> HashSet<Position> {
        let ends = if self.choices.contains_key(&position) { self.ends(position) } else { return HashSet::new() };
        ends.into_iter().flat_map(|(_, end)| self.onwards(end)).chain([position]).collect()
    }

    fn wins(&mut self, position: Position) -> Result<Vec<Pit>, Cancelled> {
        Ok(winning_moves(position, self.solver)?.map(|value| value.pit).collect())
    }
}
