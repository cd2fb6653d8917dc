//! A position that is read can be written back, and all its moves lead to legal positions.
#![no_main]

use baawa_rules::{Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(position) = text.parse::<Position>() else { return };
    assert_eq!(position.to_string().parse(), Ok(position));
    for &rules in Rules::ALL {
        for pit in position.legal_moves() {
            let after = position.play(pit, rules).unwrap().after;
            assert_eq!(Position::try_from(after.setup()), Ok(after));
        }
    }
});
