//! Any bytes are read or refused, what is read survives being written, and all text is safe to print.
#![no_main]

use baawa_rules::record;

fn assert_safe(text: &str) {
    assert!(!text.contains(|character: char| character.is_control() && character != '\n'), "{text:?}");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match record::read(bytes) {
        Err(fault) => assert_safe(&fault.message),
        Ok(reading) => {
            reading.warnings.iter().for_each(|warning| assert_safe(&warning.message));
            for record in reading.records {
                let text = record.to_string();
                assert_safe(&text);
                assert_eq!(text.parse(), Ok(record), "{text}");
            }
        }
    }
});
