//! `baawa puzzle`.

use baawa_engine::Solver;
use baawa_rules::{Pit, Position, Round, Rules, Seat};
use serde_json::Value;

use crate::home::{Home, assert_has};
#[cfg(unix)]
use crate::pty::Terminal;

fn printed(options: &str) -> Vec<Value> {
    let out = Home::new().ok(&format!("puzzle --json {options}"), "");
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn position(puzzle: &Value) -> Position {
    puzzle["position"].as_str().unwrap().parse().unwrap()
}

/// A wrong first move, and South's moves in the solution.
fn tries(puzzle: &Value) -> (Pit, Vec<Pit>) {
    let mut round = Round::new(position(puzzle), Rules::default());
    let line = baawa_rules::parse_moves(puzzle["line"].as_str().unwrap()).unwrap();
    let wrong = round.legal_moves().find(|&pit| pit != line[0]).unwrap();
    (wrong, line.into_iter().filter(|&pit| round.play(pit).unwrap().seat == Seat::South).collect())
}

#[test]
fn a_printed_puzzle_has_exactly_one_best_move() {
    let puzzles = printed("--grade medium --seed 5 --count 3 --rules last-eight=turn-end");
    assert_eq!(puzzles.iter().map(|puzzle| puzzle["seed"].as_u64().unwrap()).collect::<Vec<_>>(), [5, 6, 7]);
    for puzzle in puzzles {
        let rules = puzzle["rules"].as_str().unwrap().parse().unwrap();
        assert_ne!(rules, Rules::default());
        let analysis = Solver::new().analyse(&Round::new(position(&puzzle), rules)).unwrap();
        assert_eq!(puzzle["solution"], analysis.best_moves().map(|best| best.pit.letter()).collect::<String>());
        assert_eq!(puzzle["score"], serde_json::json!(analysis.score.to_vec()));
    }
}

#[test]
fn a_date_is_a_seed_and_must_be_in_the_calendar() {
    assert_eq!(printed("--date 2028-02-29"), printed("--seed 20280229"));
    for options in ["--date 2027-02-29", "--date 31-01-26", "--date today", "--grade fiendish", "--count 2"] {
        assert_eq!(Home::new().run(&format!("puzzle {options}"), "").code, Some(2), "{options}");
    }
    assert_has(&Home::new().ok("puzzle", ""), "Puzzle of 2");
}

#[test]
fn each_grade_is_played_out_in_lines_with_a_wrong_try_explained() {
    for grade in ["easy", "medium", "hard"] {
        let options = format!("--grade {grade} --seed 3");
        let puzzle = &printed(&options)[0];
        let (wrong, solution) = tries(puzzle);
        let moves: String = solution.iter().map(|pit| format!("{pit}\n")).collect();
        let out = Home::new().ok(&format!("puzzle {options}"), format!("{wrong}\n{moves}next\n"));
        assert_has(&out, &format!("Not {wrong}, which turns "));
        assert_has(&out, &format!("{} is right. ", solution[0]));
        assert_has(&out, &format!("Solved after 1 wrong try. Seeds: South {},", puzzle["score"][0]));
        assert_has(&out, &format!("Puzzle 4 ({grade})"));
    }
}

#[cfg(unix)]
#[test]
fn a_puzzle_is_solved_on_the_whole_screen() {
    let (wrong, solution) = tries(&printed("--grade medium --seed 3")[0]);
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "puzzle --grade medium --seed 3 --speed instant");
    terminal.see("Find the only move").press(&wrong.to_string()).see(&format!("Not {wrong}, which turns "));
    terminal.press("h").see(&format!("Try {}", solution[0]));
    terminal
        .press(&solution.iter().map(Pit::to_string).collect::<String>())
        .see("Solved after 1 wrong try, with 1 hint.");
    assert!(terminal.press("n").see("Puzzle 4 (medium)").press("q").finish().success());
}
