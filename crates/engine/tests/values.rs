//! The solvers against answers from implementations that share no code with them.

use baawa_engine::{Analysis, Solver, plain};
use baawa_rules::{Position, Round, Rules, parse_moves};

fn rows<const N: usize>(table: &'static str, expected: usize) -> Vec<[&'static str; N]> {
    let split = |line: &'static str| line.split('\t').collect::<Vec<_>>().try_into().unwrap();
    let rows: Vec<_> = table.lines().skip(1).map(split).collect();
    assert_eq!(rows.len(), expected);
    rows
}

fn check_values(mut analyse: impl FnMut(&Round) -> Analysis) {
    for [rules, position, score, moves] in rows(include_str!("../../../vectors/values.tsv"), 526) {
        check_row([rules, position, "-", score, moves], &mut analyse);
    }
}

fn family_rows() -> Vec<[&'static str; 5]> {
    rows(include_str!("../../../vectors/family-values.tsv"), 416)
}

fn check_row([rules, position, played, score, moves]: [&str; 5], mut analyse: impl FnMut(&Round) -> Analysis) {
    let rules = rules.parse().unwrap();
    let mut round = Round::new(Position::parse_under(position, rules).unwrap(), rules);
    for pit in parse_moves(played.trim_matches('-')).unwrap() {
        round.play(pit).unwrap();
    }
    let analysis = analyse(&round);
    let found: Vec<_> = analysis.moves.iter().map(|value| format!("{}={}", value.pit, value.score)).collect();
    assert_eq!(found.join(" "), moves, "{rules} {position} {played}");
    assert_eq!(analysis.score.to_string(), score, "{rules} {position} {played}");
}

fn check_histories(mut analyse: impl FnMut(&Round) -> Analysis) {
    for [position, moves, score, bare] in rows(include_str!("../../../vectors/history.tsv"), 8) {
        let mut round = Round::new(position.parse().unwrap(), Rules::default());
        for pit in parse_moves(moves).unwrap() {
            round.play(pit).unwrap();
        }
        let forgetful = Round::new(*round.position(), Rules::default());
        // Twice over, so that either answer would show if it were kept for the other question.
        for _ in 0..2 {
            assert_eq!(analyse(&round).score.to_string(), score, "{position} {moves}");
            assert_eq!(analyse(&forgetful).score.to_string(), bare, "{position} {moves}");
        }
    }
}

fn tuned() -> impl FnMut(&Round) -> Analysis {
    let mut solver = Solver::new();
    move |round| {
        let score = solver.score(round).unwrap();
        let analysis = solver.analyse(round).unwrap();
        assert_eq!(score, analysis.score, "{round:?}");
        analysis
    }
}

#[test]
fn tuned_values() {
    check_values(tuned());
}

#[test]
fn tuned_family_values() {
    let mut analyse = tuned();
    family_rows().into_iter().for_each(|row| check_row(row, &mut analyse));
}

#[test]
fn tuned_histories() {
    check_histories(tuned());
}

#[test]
#[ignore = "slow: scripts/proofs runs it"]
fn plain_values() {
    check_values(|round| plain::analyse(round).0);
}

#[test]
fn plain_histories() {
    check_histories(|round| plain::analyse(round).0);
}
