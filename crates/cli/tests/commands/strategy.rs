//! The printed strategy, played against every defence by the plain rules.

use std::collections::{HashMap, HashSet};

use baawa_rules::{Pit, Players, Position, Round, Rules, Seat};

use crate::succeeds;

/// Plays on to every end, and notes which of the table's positions it needed.
fn wins(round: &mut Round, table: &HashMap<Position, Pit>, used: &mut HashSet<Position>) -> bool {
    let position = *round.position();
    let is_won =
        |position: &Position| position.stores()[Seat::South] >= if position.to_move().is_some() { 20 } else { 25 };
    let moves: Vec<Pit> = match position.to_move() {
        _ if is_won(&position) => return true,
        None => return false,
        Some(Seat::South) if round.next_turns().any(|turn| is_won(&turn.after)) => return true,
        Some(Seat::South) if round.legal_moves().count() > 1 => {
            used.insert(position);
            vec![*table.get(&position).unwrap_or_else(|| panic!("{position} is missing"))]
        }
        Some(_) => round.legal_moves().collect(),
    };
    moves.into_iter().all(|pit| {
        round.play(pit).unwrap();
        let is_a_win = wins(round, table, used);
        round.undo();
        is_a_win
    })
}

#[test]
fn the_strategy_wins_against_every_defence_with_nothing_to_spare() {
    let lines = succeeds(&["strategy", "--json"], "").objects();
    let entry = |line: &serde_json::Value| {
        (line["position"].as_str().unwrap().parse().unwrap(), line["pit"].as_str().unwrap().parse().unwrap())
    };
    let table: HashMap<Position, Pit> = lines.iter().map(entry).collect();
    let mut used = HashSet::new();
    assert!(wins(&mut Round::new(Position::start(Players::Two), Rules::default()), &table, &mut used));
    assert_eq!([lines.len(), table.len(), used.len()], [62; 3]);
}

#[test]
fn the_tree_numbers_each_position_once_and_has_five_replies() {
    let tree = succeeds(&["strategy"], "").out;
    assert!((1..=62).all(|number| tree.matches(&format!(" ({number})\n")).count() == 1), "{tree}");
    assert_eq!(tree.lines().filter(|line| line.starts_with(['├', '└'])).count(), 5);
    assert!(tree.lines().all(|line| line.chars().count() <= 80));
}
