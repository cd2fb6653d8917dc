//! Under any rules, a position that is read can be written back, and its moves lead to legal positions.
#![no_main]

use baawa_rules::internal::Choice;
use baawa_rules::{Players, Position, Round};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let sets = Choice::combinations(Players::Two);
    for &rules in &sets {
        let Ok(position) = Position::parse_under(text, rules) else { continue };
        assert_eq!(Position::parse_under(&position.to_string(), rules), Ok(position));
        for turn in Round::try_new(position, rules).unwrap().next_turns() {
            assert_eq!(turn.after.setup().under(rules), Ok(turn.after));
        }
        // A round can be begun from it under any other rules too, and then has a move unless it is over.
        for round in sets.iter().map(|&other| Round::new(position, other)) {
            assert_eq!(round.is_over(), round.legal_moves().next().is_none());
        }
    }
});
