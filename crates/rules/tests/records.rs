//! Records as people bring them.

use baawa_rules::record::{self, Comment, Diagnostic, Note, TagError};
use baawa_rules::{Match, Record, Seat, Settings, Status};

const SAMPLE: &str = "[Variant \"Ba-awa\"]\n[South \"Ɔdɛ\"]\n[Goal \"7\"]\n\n1. E a 2. D a 3. E f 4. D e 5. C 28-20\n";

fn read(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn moves(record: &Record) -> String {
    record.line().pits().map(|pit| pit.letter()).collect()
}

fn fault(text: &str) -> (u32, u32, String) {
    let Diagnostic { line, column, message, .. } = record::read_str(text).unwrap_err();
    (line, column, message)
}

#[test]
fn every_encoding_reads_the_same() {
    let little: Vec<u8> = SAMPLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = SAMPLE.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let files = [
        [b"\xEF\xBB\xBF", SAMPLE.as_bytes()].concat(),
        [b"\xFF\xFE", &little[..]].concat(),
        [b"\xFE\xFF", &big[..]].concat(),
        little,
        big,
    ];
    for bytes in files {
        assert_eq!(record::read(&bytes).unwrap().records, [read(SAMPLE)]);
    }
    let windows = record::read(b"[South \x93Ren\xE9e \x80\x94]\r\nA a").unwrap().into_single().unwrap();
    assert_eq!((windows.tag("South"), moves(&windows).as_str()), (Some("Renée €"), "Aa"));
}

#[test]
fn every_layout_reads_the_same() {
    for text in [
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace('\n', "\n\n\n"),
        SAMPLE.replace('\n', " "),
        SAMPLE.replace(' ', "\n"),
        SAMPLE.replace(' ', "\u{A0}"),
        SAMPLE.replace(" \"", " “").replace("\"]", "”]"),
        SAMPLE.replace("Goal", "GOAL").replace("South", "south").replace("Variant", "variant"),
        SAMPLE.replace("28-20", "28 –\n20"),
        SAMPLE.replace(". ", "."),
        SAMPLE.replace("1. E a 2. D a", "E, a, D,a,"),
        SAMPLE.replace("1. E a 2. D a", "EaDa"),
        format!("Club night, round 3\n\n{SAMPLE}"),
        format!("Bad face\n{SAMPLE}"),
        format!("A bad day\n{SAMPLE}"),
        format!("{{a comment}}\nA good game\n{SAMPLE}"),
    ] {
        let record = read(&text);
        assert_eq!(record.game(), read(SAMPLE).game(), "{text}");
        assert_eq!(record.tag("South"), Some("Ɔdɛ"), "{text}");
    }
    assert_eq!(read(SAMPLE).game().status(), Status::Won(Seat::South));
}

#[test]
fn notes_and_unknown_tags_survive() {
    let text = "A title\n[Variant \"Ba-awa\"]\n[Event \"The \\\"big\\\" one\"]\n[Goal \"10\"]\n\n\
                {before} 1. A! {two\nlines} (B?? e (a {deep})) a+4 2. A *\n";
    assert_eq!(read(text).to_string(), text);
    assert_eq!(read(text).tag("event"), Some("The \"big\" one"));
}

#[test]
fn a_file_may_hold_many_matches() {
    let text = format!("A a *\nSecond game\n{SAMPLE}\n[Variant \"Nam-Nam\"]\n\n[Variant \"Ba-awa\"] B");
    let reading = record::read_str(&text).unwrap();
    assert_eq!(reading.records.iter().map(moves).collect::<Vec<_>>(), ["Aa", "EaDaEfDeC", "", "B"]);
    assert_eq!(reading.into_single().unwrap_err().line, 2);
}

#[test]
fn a_title_is_judged_as_it_would_be_written() {
    // With its form feed replaced, this line would be mostly moves.
    assert!(fault("A a x\u{c}y\n[Goal \"7\"]").2.contains("'x' is not a move"));
}

#[test]
fn moves_in_one_case_are_read_where_one_reading_is_legal() {
    for text in ["EADAEFDEC", "e a d a e f d e c 28-20"] {
        let reading = record::read_str(text).unwrap();
        assert_eq!(moves(&reading.records[0]), "EaDaEfDeC");
        assert!(reading.warnings[0].message.contains("all in one case"));
    }
    assert!(record::read_str("A").unwrap().warnings.is_empty());
    // North owns both A and a.
    let (line, column, message) = fault("[FEN \"4-4-4-4-4-4-4-4-4-4-4-4/NSSSSSNNNNNN/0-0/N/N\"]\na b");
    assert_eq!((line, column), (2, 1));
    assert!(message.contains("could be a or A"), "{message}");
}

#[test]
fn faults_name_the_line_the_column_and_the_cause() {
    for (text, line, column, cause) in [
        ("", 1, 1, "no record here"),
        ("A a\n  beefy", 2, 3, "'beefy' is not a move"),
        ("A \u{1b}[32ma", 1, 3, "the control character U+001B"),
        ("1. e4 e5", 1, 4, "'e4' is not a move"),
        ("[Variant \"Oware Abapa\"]\n1. A a+2", 1, 1, "'Oware Abapa' is another game"),
        ("[Variant \"Chess\"]\n1. e4", 1, 1, "'Chess' is another game"),
        ("{Ɔ} Aab", 1, 7, "pit b belongs to North, and it is South's turn"),
        ("A a+8", 1, 4, "given as +8, but North's move a captured 4"),
        ("+4 A", 1, 1, "follows no move"),
        ("EaDaEfDeC 24-24", 1, 11, "given as 24-24, but the round ended 28-20"),
        ("A a 28-20", 1, 5, "the round is not over"),
        ("[Result \"0-1\"] EaDaEfDeC", 1, 1, "given as 0-1, but the round ended 28-20"),
        ("[Goal \"7\"] EaDaEfDeC a", 1, 22, "the match is over"),
        ("\n[Goal \"13\"]", 2, 1, "from 7 to 12"),
        ("[Goal \"7\"]\n[Goal \"8\"]", 2, 1, "contradicts the same tag on line 1"),
        ("[MaxRounds \"0\"]", 1, 1, "at least one round"),
        ("[First \"E\"]", 1, 1, "no East"),
        ("[FEN \"start\"]\n[Players \"3\"]", 2, 1, "contradicts the position"),
        ("[FEN \"start\"]\n[First \"N\"]", 2, 1, "whose starter is South"),
        ("[Rules \"fast\"]", 1, 1, "'fast' is not a house rule"),
        ("[South \"open\n[North \"x\"]", 1, 1, "no closing quote"),
        ("A {open", 1, 3, "no closing '}'"),
        ("A (B", 1, 3, "no closing ')'"),
        ("A )", 1, 3, "closes nothing"),
    ] {
        let found = fault(text);
        assert!((found.0, found.1) == (line, column) && found.2.contains(cause), "{text:?} gave {found:?}");
    }
}

#[test]
fn doubtful_things_are_read_with_a_warning() {
    for (text, warning) in [
        ("A (a) a", "in a variation, the move a is illegal"),
        ("[FEN \"4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\"] a", "no starter"),
    ] {
        assert!(record::read_str(text).unwrap().warnings[0].message.contains(warning), "{text}");
    }
}

#[test]
fn limits_are_refused_and_what_is_within_them_is_read() {
    let nested = |depth| format!("A {}{}", "(B ".repeat(depth), ")".repeat(depth));
    assert_eq!(read(&read(&nested(record::MAX_NESTING)).to_string()), read(&nested(record::MAX_NESTING)));
    for (text, cause) in [
        (nested(record::MAX_NESTING + 1), "nest at most"),
        (" ".repeat(record::MAX_BYTES + 1), "at most 16 MiB"),
        ("Aa".repeat(record::MAX_MOVES), "at most 2000000 moves"),
        ("()".repeat(record::MAX_NOTES) + "{}", "at most 500000 marks, comments, variations and tags"),
        (("[A \"\"]".repeat(100) + "*").repeat(record::MAX_NOTES / 100 + 1), "at most 500000 marks"),
        ("[A \"\"]*".repeat(record::MAX_MATCHES + 1), "at most 100000 matches"),
        ("[A \"\"]".repeat(record::MAX_TAGS + 1), "at most 1000 tags"),
        (format!("[A \"{}\"]", "x".repeat(record::MAX_TAG_LENGTH + 1)), "at most 10000 characters"),
    ] {
        assert!(fault(&text).2.contains(cause), "{cause}");
    }
}

#[test]
fn text_cannot_leave_its_tag_or_comment() {
    let mut record = Record::new(Match::new(Settings::default()).unwrap());
    record.set_tag("South", "x\"]\n[Goal \"7”] \u{1b}[31m\\").unwrap();
    record.notes_mut(0).unwrap().push(Note::Comment(Comment::new("} A a {\u{7}")));
    let text = record.to_string();
    assert_eq!(read(&text), record);
    assert!(!text.contains(['\u{1b}', '\u{7}']));
    assert_eq!(read("[South \"a\u{1b}b\u{202E}\"]").tag("South"), Some("a�b�"));
    assert_eq!(record.set_tag("goal", "7"), Err(TagError::Reserved));
    assert_eq!(record.set_tag("a b", "7"), Err(TagError::BadName));
}

#[test]
fn a_resignation_is_kept_and_a_stale_result_is_not() {
    let mut record = read("[Result \"28-20\"] EaDaEfDeC");
    assert_eq!(record.tag("Result"), Some("28-20"));
    assert!(record.resign(Seat::South));
    assert_eq!(read(&record.to_string()).game().status(), Status::Won(Seat::North));
    record.undo();
    assert_eq!((record.tag("Result"), record.game().status()), (None, Status::Playing));
}
