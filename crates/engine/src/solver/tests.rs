//! An analysis uses all the provers, and the score of one position uses only one.

use baawa_rules::internal::Choice;
use baawa_rules::{Pit, Players, Rules, Turn};

use super::*;
use crate::{Random, samples};

/// Makes a round that has avoided captures for long enough to have a history, and still has a choice of moves.
fn wandering_round(rules: Rules, players: Players, fours: u8, random: &mut Random) -> Round {
    loop {
        let mut round = Round::new(samples::position(random, rules, players, fours), rules);
        for _ in 0..30 {
            let is_quiet = |turn: &Turn| turn.end.is_none() && turn.after.stores() == round.position().stores();
            let quiet: Vec<Pit> = round.next_turns().filter(is_quiet).map(|turn| turn.pit).collect();
            let Some(pit) = random.pick(&quiet) else { break };
            round.play(pit).unwrap();
        }
        if History::of(&round).nodes().count() > 5 && round.legal_moves().count() > 2 {
            return round;
        }
    }
}

#[test]
fn provers_agree_with_one_alone_through_histories_and_sweeps() {
    let mut random = Random::new(1);
    for players in [Players::Two, Players::Three] {
        for rules in Choice::combinations(players) {
            for fours in 3..=5 {
                let round = wandering_round(rules, players, fours, &mut random);
                let mut alone = Solver::new();
                for value in Solver::new().analyse(&round).unwrap().moves {
                    let mut after = round.clone();
                    after.play(value.pit).unwrap();
                    assert_eq!(value.score, alone.score(&after).unwrap(), "{} in {round:?}", value.pit);
                }
            }
        }
    }
}

#[test]
fn provers_that_are_cancelled_leave_the_solver_sound() {
    let round = Round::new(Position::start(Players::Three), Rules::ALL[1]);
    let mut solver = Solver::new();
    let mut cancellations = 0;
    let analysis = loop {
        // Each try gets longer, since a sweep that is cut off begins again.
        let limit = solver.positions() + (10_000 << cancellations);
        solver.cancel_when(move |positions| positions > limit);
        match solver.analyse(&round) {
            Ok(analysis) => break analysis,
            Err(Cancelled) => cancellations += 1,
        }
    };
    assert!(cancellations > 2);
    assert_eq!(Ok(analysis), Solver::new().analyse(&round));
}
