//! Measures the coach's ideas, and some that it does not teach, and prints the table in `docs/coach.md`.
//! `cargo bench -p baawa-engine --bench ideas [-- ROUNDS]`
//!
//! The positions come from rounds that the three lowest levels play against themselves. Each different position counts
//! once, and only if one move is better than another and the idea prefers some moves to others.

use std::collections::HashSet;

use baawa_engine::coach::{Idea, Reason, Review};
use baawa_engine::{Analysis, Computer, Level, Random, Solver};
use baawa_rules::internal::NamedGame;
use baawa_rules::{Owners, Pit, Players, Position, Round, Rules, Seat, Turn};

const MISTAKES: usize = 3000;
/// The simple player follows these ideas, in this order, and otherwise moves at random.
const SIMPLE_PLAYER: [Idea; 3] = [Idea::TakeTheFour, Idea::GiveNoFour, Idea::LeaveNoFour];

#[derive(Clone, Copy, PartialEq)]
enum Candidate {
    Taught(Idea),
    /// Leave two pits that would capture if it were your turn again.
    TwoThreats,
    /// Take no four if the reply then takes more.
    NoLosingExchange,
    /// Keep a pit of four or more, which no one can capture.
    KeepAHeap,
    /// Keep the most moves that send no seed to the other side.
    SpareMoves,
    /// Let no reply bring the other store to the count that wins: 20 for Ba-awa's starter, and otherwise over half.
    WinningCount,
}

impl Candidate {
    fn all() -> Vec<Self> {
        let others = [Self::TwoThreats, Self::NoLosingExchange, Self::KeepAHeap, Self::SpareMoves, Self::WinningCount];
        Idea::ALL.iter().copied().map(Self::Taught).chain(others).collect()
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Taught(idea) => idea.name(),
            Self::TwoThreats => "two threats",
            Self::NoLosingExchange => "no losing exchange",
            Self::KeepAHeap => "keep a heap",
            Self::SpareMoves => "spare moves",
            Self::WinningCount => "the winning count",
        }
    }

    fn ratings(self, round: &mut Round) -> Vec<(Pit, i32)> {
        let rules = round.rules();
        let rating = |turn: &Turn| {
            let Turn { seat, after, .. } = *turn;
            let at_home = |position: &Position| after.owners().pits(seat).map(|pit| position.seeds(pit)).sum::<u8>();
            let mut again = after.setup();
            again.to_move = Some(seat);
            let own_moves = again.under(rules).into_iter().flat_map(|position| position.next_turns(rules));
            let wins = |reply: Turn| {
                let due =
                    if rules.favour_starter() && reply.seat == after.starter() && reply.end.is_none() { 8 } else { 0 };
                reply.seat != seat && reply.after.stores()[reply.seat] + due > 24
            };
            match self {
                Self::TwoThreats => i32::from(own_moves.filter(|next| next.captured[seat] > 0).count() >= 2),
                Self::NoLosingExchange => {
                    let takes_more =
                        |reply: Turn| reply.seat != seat && reply.captured[reply.seat] > turn.captured[seat];
                    -i32::from(turn.captured[seat] > 0 && after.next_turns(rules).any(takes_more))
                }
                Self::KeepAHeap => after.owners().pits(seat).any(|pit| after.seeds(pit) >= 4).into(),
                Self::SpareMoves => own_moves.filter(|next| at_home(&next.after) == at_home(&after)).count() as i32,
                _ => -i32::from(after.next_turns(rules).any(wins)),
            }
        };
        match self {
            Self::Taught(idea) => idea.ratings(round),
            _ => round.next_turns().map(|turn| (turn.pit, rating(&turn))).collect(),
        }
    }

    /// Keeps those of the moves that the idea rates highest.
    fn narrow(self, round: &mut Round, moves: &mut Vec<Pit>) {
        let mut ratings = self.ratings(round);
        ratings.retain(|(pit, _)| moves.contains(pit));
        if let Some(top) = ratings.iter().map(|&(_, rating)| rating).max() {
            moves.retain(|&pit| ratings.contains(&(pit, top)));
        }
    }
}

/// The positions in which one move was better than another, and the idea of each mistake that was made.
fn sample(rules: Rules, solver: &mut Solver) -> (Vec<(Round, Analysis)>, Vec<Option<Idea>>) {
    let (mut positions, mut mistakes, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for seed in 0.. {
        if mistakes.len() >= MISTAKES {
            break;
        }
        let computer = Computer::new(Level::ALL[seed as usize % 3], seed);
        let mut round = Round::new(Position::start(Players::Two), rules);
        while let Some(pit) = computer.choose_in_round(&round, solver).unwrap() {
            round.play(pit).unwrap();
        }
        for played in Review::of(&round, solver).unwrap().moves.into_iter().rev() {
            round.undo();
            mistakes.extend(played.reason.as_ref().map(Reason::idea));
            if played.was_choice() && seen.insert(played.analysis.position) {
                positions.push((round.clone(), played.analysis));
            }
        }
    }
    (positions, mistakes)
}

/// The percentage of best moves among those that the idea picks, and among all moves of the same positions.
fn picks(candidate: Candidate, positions: &mut [(Round, Analysis)]) -> Option<[f64; 2]> {
    let (mut shares, mut count) = ([0.0; 2], 0.0);
    for (round, analysis) in positions {
        let all: Vec<Pit> = round.legal_moves().collect();
        let mut picked = all.clone();
        candidate.narrow(round, &mut picked);
        if picked.len() < all.len() {
            for (share, moves) in shares.iter_mut().zip([picked, all]) {
                *share +=
                    moves.iter().filter(|&&pit| analysis.loss(pit) == Some(0)).count() as f64 / moves.len() as f64;
            }
            count += 1.0;
        }
    }
    (count > 0.0).then(|| shares.map(|share| 100.0 * share / count))
}

/// The percentage that the simple player scores with the idea, against the same player without it.
fn score(candidate: Candidate, rules: Rules, rounds: u64) -> f64 {
    // Leaving a four alone is worth nothing to a player who cannot then play for the last eight.
    let for_bait = (candidate == Candidate::Taught(Idea::Bait)).then_some(Idea::KeepSeedsAtHome);
    let simple: Vec<Candidate> = SIMPLE_PLAYER.into_iter().chain(for_bait).map(Candidate::Taught).collect();
    let follows = |it: &Candidate| *it == candidate || simple.contains(it);
    let with: Vec<Candidate> = Candidate::all().into_iter().filter(follows).collect();
    let without: Vec<Candidate> = simple.iter().copied().filter(|&it| it != candidate).collect();
    let points = |number: u64| {
        let starter = [Seat::South, Seat::North][number as usize % 2];
        let mut round =
            Round::new(Position::opening(Players::Two, Owners::home(Players::Two), starter).unwrap(), rules);
        let mut random = Random::new(number);
        while let Some(seat) = round.position().to_move() {
            let mut moves: Vec<Pit> = round.legal_moves().collect();
            // The first two turns are random, because the players would otherwise repeat a few rounds.
            let is_opening = round.turns().len() < 2;
            for idea in if seat == Seat::South { &with } else { &without } {
                if !is_opening && moves.len() > 1 {
                    idea.narrow(&mut round, &mut moves);
                }
            }
            round.play(random.pick(&moves).unwrap()).unwrap();
        }
        50.0 + 50.0 * f64::from((i32::from(round.position().stores()[Seat::South]) - 24).signum())
    };
    (0..rounds).map(points).sum::<f64>() / rounds as f64
}

fn main() {
    let rounds = std::env::args().skip(1).find_map(|argument| argument.parse().ok()).unwrap_or(10_000);
    let mut rows: Vec<String> = Candidate::all().iter().map(|candidate| format!("| {} |", candidate.name())).collect();
    for game in NamedGame::ALL {
        let (mut positions, mistakes) = sample(game.rules, &mut Solver::new());
        let share = |idea| 100.0 * mistakes.iter().filter(|&&it| it == idea).count() as f64 / mistakes.len() as f64;
        let (title, count) = (game.title, positions.len());
        println!("{title}: {count} positions; {:.0}% of {} mistakes get an idea", 100.0 - share(None), mistakes.len());
        for (row, candidate) in rows.iter_mut().zip(Candidate::all()) {
            let explains = if let Candidate::Taught(idea) = candidate {
                format!(", {:.0}", share(Some(idea)))
            } else {
                String::new()
            };
            *row += &match picks(candidate, &mut positions) {
                Some([picked, chance]) => {
                    format!(" {picked:.0}/{chance:.0}, {:.0}{explains} |", score(candidate, game.rules, rounds))
                }
                None => " |".to_owned(),
            };
        }
    }
    println!("For each game, in percent: best moves picked / by chance, the score, and the mistakes explained");
    println!("{}", rows.join("\n"));
}
