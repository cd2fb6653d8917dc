//! A list of moves that is read holds every letter of the text, and no other.
#![no_main]

use baawa_rules::parse_moves;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(moves) = parse_moves(text) {
        assert!(moves.iter().map(|pit| pit.letter()).eq(text.chars().filter(|character| character.is_alphanumeric())));
    }
});
