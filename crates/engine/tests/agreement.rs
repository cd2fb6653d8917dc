//! The packed sowing and the tuned solver against their plain counterparts, on seeded positions.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use baawa_engine::{PackedRound, Random, Solver, plain, samples};
use baawa_rules::internal::Choice;
use baawa_rules::{End, Pit, Players, Position, Round, Rules, parse_moves};

fn variants() -> impl Iterator<Item = (Rules, Players)> {
    [Players::Two, Players::Three]
        .into_iter()
        .flat_map(|players| Choice::combinations(players).into_iter().map(move |rules| (rules, players)))
}

/// Moves most of the seeds into one pit, to strain the packed board's lanes.
fn heaped(position: Position, rules: Rules, random: &mut Random) -> Position {
    let mut setup = position.setup();
    let heap = random.below(12);
    for _ in 0..random.below(150) {
        let from = random.below(12);
        if setup.pits[from] > 0 {
            setup.pits[from] -= 1;
            setup.pits[heap] += 1;
        }
    }
    setup.under(rules).unwrap_or(position)
}

/// Plays on without capturing for as long as it can, which builds a history that matters.
fn wander(round: &mut Round, turns: usize, random: &mut Random) {
    for _ in 0..turns {
        let is_quiet = |pit: &Pit| round.preview(*pit).unwrap().after.stores() == round.position().stores();
        let quiet: Vec<Pit> = round.legal_moves().filter(is_quiet).collect();
        let Some(pit) = random.pick(&quiet) else { return };
        round.play(pit).unwrap();
    }
}

#[test]
fn packed_rounds_follow_the_rules() {
    let mut random = Random::new(1);
    let mut ends = std::collections::HashSet::new();
    for (rules, players) in variants() {
        for case in 0..3000 {
            let start = samples::position(&mut random, rules, players, 3 + (case % 10) as u8);
            let mut round = Round::new(if case % 3 == 0 { heaped(start, rules, &mut random) } else { start }, rules);
            wander(&mut round, if case % 5 == 0 { 60 } else { 0 }, &mut random);
            let mut packed = PackedRound::new(&round);
            while let Some(pit) = packed.random_move(&mut random) {
                assert!(Pit::ALL.into_iter().filter(|&pit| packed.is_legal(pit)).eq(round.legal_moves()));
                let before = *round.position();
                let turn = round.play(pit).unwrap();
                assert_eq!((packed.play(pit), packed.position()), (turn.end, turn.after), "{rules} {before} {pit}");
            }
            ends.insert(round.end().unwrap());
        }
    }
    assert_eq!(ends, [End::LastEight, End::LastFour, End::EndlessSowing, End::Repetition, End::NoSeeds].into());
}

#[test]
fn packed_rounds_see_repetition_whenever_they_take_over() {
    let rows: Vec<&str> = include_str!("../../../vectors/repetitions.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 6);
    for row in rows {
        let [position, moves, score] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let moves = parse_moves(moves).unwrap();
        let mut round = Round::new(position.parse().unwrap(), Rules::default());
        for (played, &pit) in moves.iter().enumerate() {
            let mut packed = PackedRound::new(&round);
            let end = moves[played..].iter().fold(None, |_, &pit| packed.play(pit));
            assert_eq!((end, packed.stores().to_string()), (Some(End::Repetition), score.to_owned()));
            round.play(pit).unwrap();
        }
    }
}

/// At least four for each set of rules.
fn bare_rounds() -> Vec<Round> {
    let mut random = Random::new(2);
    let mut rounds = Vec::new();
    for (rules, players) in variants() {
        // The plain solver is slowest where the last seeds are played for.
        let sizes = if rules.favour_starter() { 3..=7 } else { 2..=3 };
        for fours in sizes.chain(Rules::ALL.contains(&rules).then_some(8)) {
            let position = samples::position(&mut random, rules, players, fours);
            rounds.extend([position, heaped(position, rules, &mut random)].map(|start| Round::new(start, rules)));
        }
    }
    rounds
}

fn assert_agreement(rounds: impl IntoIterator<Item = Round>) {
    let mut solver = Solver::new();
    for round in rounds {
        assert_eq!(solver.analyse(&round).unwrap(), plain::analyse(&round).0, "{round:?}");
    }
}

#[test]
fn the_solvers_agree_on_bare_positions() {
    assert_agreement(bare_rounds().into_iter().step_by(3));
}

#[test]
#[ignore = "slow: scripts/proofs runs it"]
fn the_solvers_agree_on_three_times_as_many() {
    assert_agreement(bare_rounds());
}

#[test]
fn the_solvers_agree_where_history_changes_the_value() {
    let mut random = Random::new(3);
    let mut solver = Solver::new();
    for (rules, players) in variants() {
        let mut found = 0;
        while found < 2 {
            let fours = if rules.favour_starter() { 3 } else { 2 };
            let mut setup = samples::position(&mut random, rules, players, fours).setup();
            setup.owners = Position::start(players).owners();
            let Ok(start) = setup.under(rules) else { continue };
            let mut round = Round::new(start, rules);
            wander(&mut round, 150, &mut random);
            let analysis = solver.analyse(&round).unwrap();
            if analysis.moves != solver.analyse(&Round::new(*round.position(), rules)).unwrap().moves {
                assert_eq!(analysis, plain::analyse(&round).0, "{round:?}");
                assert_eq!(solver.score(&round).unwrap(), analysis.score, "{round:?}");
                found += 1;
            }
        }
    }
}

#[test]
fn a_pit_of_32_or_more_is_solved() {
    for position in ["48-0-0-0-0-0-0-0-0-0-0-0/SSSSSSNNNNNN/0-0/S/N", "31-1-0-0-1-0-0-1-0-0-1-1/NSSSSSNNNNNN/4-8/S/S"] {
        let round = Round::new(position.parse().unwrap(), Rules::default());
        assert_eq!(Solver::new().analyse(&round).unwrap(), plain::analyse(&round).0);
    }
}

#[test]
fn a_cancelled_search_leaves_the_solver_sound() {
    let round = Round::new(Position::start(Players::Three), Rules::ALL[1]);
    let mut solver = Solver::new();
    let stop = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&stop);
    solver.cancel_when(move |positions| positions > 0 && !flag.load(Ordering::Relaxed));
    assert!(solver.analyse(&round).is_err());
    assert!((1..20_000).contains(&solver.positions()));
    stop.store(true, Ordering::Relaxed);
    assert_eq!(solver.analyse(&round), Solver::new().analyse(&round));
}

#[test]
fn long_quiet_lines_fit_a_small_stack() {
    let round = Round::new("2-1-2-1-1-1-0-2-1-0-1-0/SSSSNNNNNNNN/12-24/S/S".parse().unwrap(), Rules::ALL[1]);
    let solve = move || (Solver::new().analyse(&round).unwrap(), plain::analyse(&round).0);
    let (tuned, plain) = std::thread::Builder::new().stack_size(64 << 10).spawn(solve).unwrap().join().unwrap();
    assert_eq!(tuned, plain);
}
