//! The lessons of a tournament: how accurate each player is, and the positions in which most mistakes were made.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use baawa_engine::coach::{Accuracy, Review};
use baawa_engine::{Cancelled, Solver};
use baawa_rules::{Pit, Players, Position, Round, Score, Seat, Setup};
use serde::Serialize;

use super::Tournament;

const MOST_LESSONS: usize = 12;

/// The parts of one table's review that the lessons need.
pub struct Findings {
    /// South's accuracy, then North's.
    accuracy: [Accuracy; 2],
    mistakes: Vec<Mistake>,
}

/// A mistake with the board turned so that South moves. The same mistake then looks the same from either seat.
struct Mistake {
    seat: Seat,
    position: Position,
    pit: Pit,
    best: Vec<Pit>,
    loss: u8,
}

#[derive(Serialize, ts_rs::TS)]
#[serde(rename_all = "camelCase")]
pub struct Lessons {
    /// The number of tables that are over.
    tables: usize,
    /// The number of those tables that have been reviewed so far. The other fields cover only these.
    reviewed: usize,
    /// The players who have had a choice that mattered, the most accurate first.
    players: Vec<PlayerAccuracy>,
    mistakes: Vec<Lesson>,
}

#[derive(Default, Serialize, ts_rs::TS)]
#[serde(rename_all = "camelCase")]
pub struct PlayerAccuracy {
    player: usize,
    choices: u32,
    best: u32,
    seeds_lost: u32,
}

/// A position, with South to move, in which players went wrong.
#[derive(Serialize, ts_rs::TS)]
#[serde(rename_all = "camelCase")]
pub struct Lesson {
    position: String,
    times: u32,
    players: BTreeSet<usize>,
    seeds_lost: u32,
    /// Each wrong move, with how often it was played.
    #[ts(as = "Vec<(u8, u32)>")]
    played: Vec<(Pit, u32)>,
    #[ts(as = "Vec<u8>")]
    best: Vec<Pit>,
}

impl Findings {
    pub fn of(round: &Round, solver: &mut Solver) -> Result<Self, Cancelled> {
        let review = Review::of(round, solver)?;
        let mistakes = review.moves.iter().filter(|played| played.loss > 0).map(|played| {
            let as_south = |pit| if played.seat == Seat::South { pit } else { opposite(pit) };
            let position = &played.analysis.position;
            Mistake {
                seat: played.seat,
                position: if played.seat == Seat::South { *position } else { with_seats_swapped(position, round) },
                pit: as_south(played.pit),
                best: played.best().into_iter().map(as_south).collect(),
                loss: played.loss,
            }
        });
        let accuracy = [Seat::South, Seat::North].map(|seat| review.accuracy(seat));
        Ok(Self { accuracy, mistakes: mistakes.collect() })
    }
}

impl Tournament {
    /// `findings` holds the reviews so far, by table id. `tables` is the number of tables that are over.
    pub fn lessons(&self, findings: &HashMap<&String, &Findings>, tables: usize) -> Lessons {
        let mut players: Vec<_> =
            (0..self.players.len()).map(|player| PlayerAccuracy { player, ..Default::default() }).collect();
        let mut lessons: BTreeMap<String, Lesson> = BTreeMap::new();
        for pairing in self.boards().map(|board| &board.pairing) {
            for found in pairing.tables().iter().filter_map(|id| findings.get(id)) {
                for (&player, accuracy) in pairing.players().iter().zip(found.accuracy) {
                    players[player].choices += accuracy.choices;
                    players[player].best += accuracy.best;
                    players[player].seeds_lost += accuracy.seeds_lost;
                }
                for mistake in &found.mistakes {
                    let lesson = lessons.entry(mistake.position.to_string()).or_insert_with(|| Lesson::at(mistake));
                    lesson.count(mistake, pairing.players()[usize::from(mistake.seat != Seat::South)]);
                }
            }
        }
        players.retain(|player| player.choices > 0);
        players.sort_by(|one, other| (other.best * one.choices).cmp(&(one.best * other.choices)));
        let mut mistakes: Vec<Lesson> = lessons.into_values().collect();
        mistakes.sort_by_key(|lesson| Reverse((lesson.times, lesson.seeds_lost)));
        mistakes.truncate(MOST_LESSONS);
        Lessons { tables, reviewed: findings.len(), players, mistakes }
    }
}

impl Lesson {
    fn at(mistake: &Mistake) -> Self {
        let (position, best) = (mistake.position.to_string(), mistake.best.clone());
        Self { position, times: 0, players: BTreeSet::new(), seeds_lost: 0, played: Vec::new(), best }
    }

    fn count(&mut self, mistake: &Mistake, player: usize) {
        self.times += 1;
        self.players.insert(player);
        self.seeds_lost += u32::from(mistake.loss);
        match self.played.iter_mut().find(|(pit, _)| *pit == mistake.pit) {
            Some((_, times)) => *times += 1,
            None => self.played.push((mistake.pit, 1)),
        }
        self.played.sort_by_key(|&(pit, times)| (Reverse(times), pit.index()));
    }
}

fn opposite(pit: Pit) -> Pit {
    Pit::ALL[(pit.index() + Pit::ALL.len() / 2) % Pit::ALL.len()]
}

fn with_seats_swapped(position: &Position, round: &Round) -> Position {
    let other = |seat| if seat == Seat::South { Seat::North } else { Seat::South };
    let setup = Setup {
        pits: Pit::ALL.map(|pit| position.seeds(opposite(pit))),
        owners: Pit::ALL.map(|pit| other(position.owners()[opposite(pit)])).into(),
        stores: Score::from_fn(Players::Two, |seat| position.stores()[other(seat)]),
        to_move: position.to_move().map(other),
        starter: other(position.starter()),
    };
    setup.under(round.rules()).expect("the rules are the same from both sides")
}
