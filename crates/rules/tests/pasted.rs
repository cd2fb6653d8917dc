//! Records as they come out of chats, e-mail, chess programs and match runners.

use baawa_rules::record::{self, Reading};
use baawa_rules::{Position, Record, Seat, Status};

const CLEAN: &str = "Club night\n[Goal \"7\"]\n[South \"Ɔdɛ\"]\n\n1. A {two\nlines} (B) a+4 2. A *\n";

/// What is read must also survive being written.
fn reading(text: &str) -> Reading {
    let reading = record::read_str(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    for record in &reading.records {
        assert_eq!(record.to_string().parse().as_ref(), Ok(record), "{text}");
    }
    reading
}

fn quietly(text: &str) -> Record {
    let reading = reading(text);
    assert_eq!(reading.warnings, [], "{text}");
    reading.into_single().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn with_warning(text: &str, words: &str) -> Record {
    let reading = reading(text);
    assert!(matches!(&reading.warnings[..], [only] if only.to_string().contains(words)), "{text}\n{reading:?}");
    reading.into_single().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn assert_refused(text: &str, words: &str) {
    let outcome = record::read_str(text);
    assert!(outcome.as_ref().is_err_and(|fault| fault.to_string().contains(words)), "{text}\n{outcome:?}");
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/pasted/{name}.ogn", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn quoted(text: &str, marks: &str) -> String {
    text.lines().map(|line| format!("{marks}{line}\n")).collect()
}

#[test]
fn the_samples_read_as_their_clean_forms() {
    for (name, clean) in [
        ("hidden-mark", "[Goal \"7\"] [South \"Player 1\"] AaA"),
        ("words-before-tag", "Last night:\n[Rules \"last-eight=turn-end\"] [South \"Player 1\"] Aa"),
        ("wrapped-in-marks", "AaA"),
        ("quoted-reply", "[South \"Player 1\"] AaA"),
        ("numbered-marks", "A! a? A"),
        ("one-character-marks", "A!! a!? {±} A"),
        ("percent-line", "A a {looked at twice} A"),
        ("unquoted-tag", "[Event \"Spring Cup\"] Aa"),
        ("backslash-in-tag", r#"[Event "Cup\\"] [South "Player 1"] Aa"#),
        ("startpos", "[FEN \"start\"] Aa"),
    ] {
        assert_eq!(quietly(&sample(name)), quietly(clean), "{name}");
    }
    assert_refused(&sample("hidden-mark-other-game"), "'Oware Abapa' is another game");
    assert_eq!(with_warning(&sample("semicolon-comment"), "as a comment"), quietly("A a {the usual reply} A"));
    let resigned = quietly("[Result \"1-0\"] [Resigned \"N\"] AaA");
    assert_eq!(with_warning(&sample("resigned"), "North is taken to have resigned"), resigned);
    let drawn = with_warning(&sample("agreed-draw"), "read as unfinished");
    assert_eq!(drawn.game(), quietly("AaA").game());
}

#[test]
fn invisible_marks_change_nothing() {
    let clean = quietly(CLEAN);
    for mark in "\u{200E}\u{200F}\u{61C}\u{202A}\u{202C}\u{2066}\u{2069}\u{2060}\u{200D}\u{AD}\u{FE0F}".chars() {
        for part in ["[Goal", "Goal", "\"7", "7", "]", "[South", "1.", "A ", "a+4", "*"] {
            assert_eq!(quietly(&CLEAN.replace(part, &format!("{mark}{part}"))), clean, "{mark:?} before {part}");
        }
        assert_eq!(reading(&format!("{mark}Aa\n\n{mark}[Goal \"7\"] B")).records.len(), 2);
    }
    assert_eq!(quietly(&format!("\u{202A}{CLEAN}\u{202C}")), clean);
}

#[test]
fn a_quoted_reply_reads_as_what_it_quotes() {
    let wrapped = CLEAN.replace("Ɔdɛ", "Ama\nMensah").replace("Goal ", "Goal\n");
    let stray = "Hi: [Goal \"7\"]\n[Variant \"Ba-awa\"]\nA";
    for text in [CLEAN, &wrapped, &CLEAN.repeat(2), stray, "Bad face\n[Event Cup]\n% a note\nA {a\n> b}"] {
        for marks in ["> ", ">", ">> ", "> > ", " \u{200E}> "] {
            let text = if marks == ">" { &text.replace("> b", "b") } else { text };
            assert_eq!(reading(&quoted(text, marks)).records, reading(text).records, "{marks}");
        }
    }
    let reply = quietly(&format!("On Monday, Ama wrote:\n{}", quoted(CLEAN, "> ")));
    assert_eq!(reply, quietly(&format!("On Monday, Ama wrote:\n{CLEAN}")));
    assert!(quietly("> Title\n[Goal \"7\"] A {a\n> b}").to_string().starts_with("> Title\n"));
    assert_refused("A > a", "'>' is not a move");
}

#[test]
fn a_tag_is_read_whatever_stands_before_it() {
    for (before, title) in [
        ("Ama: ", "Ama:\n"),
        ("Bad face\nA good one ", "Bad face\nA good one\n"),
        ("[10:32, 25/12/2026] Ama: ", "[10:32, 25/12/2026] Ama:\n"),
        ("```", ""),
        ("- ", ""),
        ("\u{FFFD}", ""),
    ] {
        for rest in ["\n[South \"x\"]\nAa *\n", "\n\nAa *\n", " [South \"x\"] 1. A a *\n"] {
            let (pasted, clean) = (format!("{before}[Goal \"7\"]{rest}"), format!("{title}[Goal \"7\"]{rest}"));
            assert_eq!(quietly(&pasted), quietly(&clean));
            assert_refused(&pasted.replace("Goal \"7", "Variant \"Oware"), "another game");
        }
    }
    let two = reading("Ama: [Goal \"7\"]\nA *\nKofi: [Goal \"8\"]\nB *").records;
    assert_eq!(two.iter().map(|record| record.game().settings().goal).collect::<Vec<_>>(), [7, 8]);
    assert_eq!(quietly("Ama: [Goal 7]\nA"), quietly("Ama:\n[Goal \"7\"] A"));
}

#[test]
fn moves_and_comments_before_a_tag_are_no_title() {
    for text in
        ["eada [Goal \"7\"] B", "B;a [Goal \"7\"] B", "A a [Goal \"7\"]\n[South \"x\"] B", "A‼ a⁉\n\n[Goal \"7\"]"]
    {
        assert_eq!(reading(text).records.len(), 2, "{text}");
    }
    assert_eq!(quietly("A {see my note on the [Goal \"7\"] tag} a").game(), quietly("Aa").game());
}

#[test]
fn what_the_first_release_wrote_as_a_title_stays_one() {
    for title in ["\u{200E}[Goal \"7\"]", "Last night: [Rules \"last-eight=turn-end\"]", "�[Variant \"Oware Abapa\"]"]
    {
        let text = format!("{title}\n[Variant \"Ba-awa\"]\n[Goal \"10\"]\n\n1. A a+4 *\n");
        assert_eq!(with_warning(&text, "is read as a title, not as a tag").to_string(), text);
    }
    assert_eq!(quietly("Hi: [Goal \"7\"]\n\n[Variant \"Ba-awa\"]").game().settings().goal, 7);
    for title in ["Final [2nd leg]", "At [Ama's] house", "% export", "> 1 of 3", "Well played ❤\u{FE0F}"] {
        let text = format!("{title}\n[Variant \"Ba-awa\"]\n[Goal \"10\"]\n\n*\n");
        assert_eq!(quietly(&text).to_string(), text);
        assert_eq!(quietly(&text.replace("[Variant \"Ba-awa\"]\n", "")).to_string(), text);
    }
}

#[test]
fn what_looks_like_a_tag_is_never_passed_over_without_a_word() {
    for line in [
        "Goal \"7\"]",
        "［Goal \"7\"］",
        "Ama: [Goal 7]",
        "Ama: [Goal: 7]",
        "**[Goal \"7\"]**",
        "*[Goal \"7\"]*",
        "Ama: *[Goal \"7\"]*",
        "*Ama: [Goal \"7\"]*",
        "Variant \"Oware\"",
        "Ama: variant “Oware”",
        "Variant 'Oware'",
        "Variant: Oware",
        "Goal 7",
        "&#91;Variant \"Oware\"&#93;",
        "&lsqb;Variant &quot;Oware&quot;&rsqb;",
        "&lt;Variant &quot;Oware&quot;&gt;",
        "Was [Goal \"7\"] too short?",
        "% [Goal \"7\"]",
        "; was [Goal \"7\"]",
    ] {
        assert_eq!(with_warning(&format!("{line}\n[South \"x\"] A"), "not as a tag").game().settings().goal, 10);
    }
    with_warning("[South \"x\"]\n% [Goal \"7\"]\nA", "line 2, column 1: '% [Goal \"7\"]' is read as a comment");
    with_warning("[Event \"Cup] [Goal \"7\"] A", "'Event' seems to lack its closing quote");
    assert_refused("[Max Rounds \"3\"] A", "a name and a quoted value");
}

#[test]
fn a_value_needs_no_quotes_above_the_moves() {
    let clean = "[Event \"Ama's cup\"] [Goal \"7\"] A *\n[Goal \"8\"] B";
    assert_eq!(
        reading(&clean.replace('"', "")).records,
        reading(&clean.replace("\"Ama's cup\"", "'Ama's cup'")).records
    );
    assert_refused("[Variant Oware]\nA", "another game");
    assert_refused("A a\n[see below]\nA", "a comment goes in {braces}");
}

#[test]
fn words_in_brackets_are_a_tag_only_under_a_known_name() {
    for words in [
        "[Quoted text hidden]",
        "[Message clipped]",
        "[image omitted]",
        "[Max Rounds 1]",
        "[House Rules nam-nam]",
        "[A a A]",
    ] {
        for text in
            [format!("[Event \"x\"]\nAa *\n{words}"), format!("{words}\nAa"), format!("[Event \"x\"]\n\n{words}")]
        {
            assert_refused(&text, &format!("'{words}' is no known tag"));
        }
    }
    assert_refused("[Event \"x\"]\nAa *\n[Round two tomorrow]", "line 3, column 1: a tag without quotes is no match");
    let warnings = reading("[Event \"x\"]\nAa *\n[Round 2]\nB").warnings;
    assert!(matches!(&warnings[..], [only] if only.message.contains("begins another match")), "{warnings:?}");
    assert_eq!(reading("Aa *\n[Round 2] [Event \"x\"]\nB").warnings, []);
    assert_eq!(quietly("[Time 20:01] A").tag("Time"), Some("20:01"));
}

#[test]
fn moves_never_pass_into_a_title_without_a_word() {
    for (text, line) in [
        ("[12:01] Ama: 1. A a 2. A *\n[12:02] Kofi: [Event \"two\"]\nB", 1),
        ("[12:01] Ama: [Event \"one\"] A a A *\n[12:02] Kofi: 1. B a\n[12:03] Ama: [Event \"three\"] C", 2),
        ("[12:01] A a A\n[Event \"x\"]\nB", 1),
        ("Ama: 1. A a 2. A * [Event \"two\"]\nB", 1),
        ("[12:01] Ama: B\n[Event \"x\"]\nB", 1),
        ("Hello\nAma: eada\n[Event \"x\"]\nB", 2),
        ("We played *AaA* last night\n[Event \"x\"]\nB", 1),
        ("We played A a+4 A and then went home\n[Variant \"Ba-awa\"]\nB", 1),
    ] {
        let warnings = reading(text).warnings;
        let is_named = matches!(&warnings[..], [only] if only.line == line && only.message.contains("not as moves"));
        assert!(is_named, "{text}\n{warnings:?}");
    }
    for title in ["Group B", "A v B, round 1", "To be a champion", "Final: a bad day", "First game", "North's \"best\""]
    {
        quietly(&format!("{title}\n[Event \"x\"]\nB"));
    }
}

#[test]
fn bold_type_never_splits_a_match() {
    for text in ["*[Goal \"7\"]*\nAa", "[South \"x\"]\n*[Goal \"7\"]*\nAa", "**[Goal \"7\"]**\n**[South \"x\"]**\nAa"] {
        assert_refused(text, "bold type");
    }
    assert_eq!(reading("[Goal \"7\"]\n*[Goal \"8\"]\n*").records.len(), 2);
}

#[test]
fn a_time_stamp_in_the_way_is_named() {
    for text in ["[12:01] Ama: A a A", "A\n[25/12/26, 8.01 PM] Kofi: a", "[Fri 20:01] [Goal \"7\"]"] {
        assert_refused(text, "looks like a time stamp");
    }
}

#[test]
fn a_fence_changes_nothing() {
    for text in [CLEAN, "A a A", "[Goal \"7\"]\nAaA", &quietly("AaA").to_string()] {
        for (open, close) in [("```\n", "\n```\n"), ("```ogn\n", "\n```"), ("Look:\n```\n", "```")] {
            if !open.starts_with("Look") || text.contains('[') {
                let clean = format!("{}{text}", &open[..open.find('`').unwrap()]);
                assert_eq!(quietly(&format!("{open}{text}{close}")), quietly(&clean));
            }
        }
    }
    assert_eq!(quietly("```AaA```"), quietly("AaA"));
    assert_eq!(reading(&format!("```\n{CLEAN}```\n").repeat(2)).records, reading(&CLEAN.repeat(2)).records);
}

#[test]
fn a_last_backslash_is_kept_and_an_escaped_quote_closes_nothing() {
    for after in ["\n[South \"x\"] A", " [South \"x\\\"] A", "\n\nA *", ""] {
        assert_eq!(quietly(&format!("[Site \"C:\\\"]{after}")).tag("Site"), Some("C:\\"), "{after}");
    }
    assert_eq!(quietly(r#"[Site "a\"] [B \"c\"] d"] A"#).tag("Site"), Some(r#"a"] [B "c"] d"#));
}

#[test]
fn a_record_that_is_cut_off_inside_a_tag_says_so() {
    let tag = "[South \"Player 1\"]";
    for length in 1..tag.len() {
        assert_refused(
            &format!("[Goal \"7\"]\n{}\n", &tag[..length]),
            "line 2, column 1: the record is cut off inside a tag",
        );
    }
}

#[test]
fn every_glyph_is_a_mark_or_is_kept_as_a_comment() {
    let marks = quietly("A! a? A!! b?? (a!?) (a?!)");
    assert_eq!(quietly("A$1 a $2 A $3 b$4 (a$5) (a $6)"), marks);
    assert_eq!(quietly("A！ a❓ A‼\u{FE0F} b⁇ (a⁉) (a⁈)"), marks);
    assert_eq!(quietly("A $14 = a+4+- ∓ +/-"), quietly("A {$14} {=} a {+-} {∓} {+/-}"));
    for glyph in ["$", "$256", "‼!"] {
        assert_refused(&format!("A {glyph}"), "is not a mark");
    }
}

#[test]
fn a_semicolon_begins_a_comment_only_before_words() {
    for text in ["A; a; A", "A;a+4;\nA;", "A; {x\ny} a; (b) A"] {
        assert_eq!(quietly(text).game(), quietly("AaA").game());
    }
    let text = "A; a; a good reply; B (or not\nA";
    assert_eq!(with_warning(text, "line 1, column 7: 'a good reply"), quietly("A a {a good reply; B (or not} A"));
    assert_eq!(with_warning("[Goal \"7\"] ; short\n[South \"x\"] A", "'short'").tag("South"), Some("x"));
    assert_refused("A;\nx", "'x' is not a move");
    assert_refused("A % a", "'%' is not a move");
}

#[test]
fn a_result_in_the_middle_of_a_round_is_a_resignation_or_leaves_it_unfinished() {
    for text in ["A a 0-1", "[Result \"0-1\"] A a *", "0-1", "EaDaEfDeC 1-0 b 0-1 {time} (c)"] {
        assert_eq!(with_warning(text, "South is taken to have resigned").game().status(), Status::Won(Seat::North));
    }
    let in_one_case = reading("a a a 1-0").into_single().unwrap();
    assert_eq!(in_one_case.game(), quietly("[Resigned \"N\"] AaA").game());
    assert_eq!(quietly("EaDaEfDeC 1-0").game().status(), Status::Playing);

    assert_refused("A 1-0 a", "the round is not over");
    assert_refused("[Result \"1/2-1/2\"]\nA a 1-0", "contradicts the one on line 2");
    assert_refused("[Resigned \"S\"] A a 1-0", "the round is not over");
    assert_refused("[Players \"3\"] A 1-0", "the round is not over");

    let mut drawn = with_warning("[Result \"½-½\"] A", "unfinished");
    assert!(drawn.resign(Seat::South));
    assert_eq!(quietly(&drawn.to_string()).game().status(), Status::Won(Seat::North));
}

#[test]
fn a_position_may_end_in_a_semicolon() {
    let opening: Position = "start".parse().unwrap();
    for text in [
        "startpos",
        "start;",
        &format!("{opening};"),
        &format!("\u{200E}{opening} ; "),
        "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S;",
    ] {
        assert_eq!(text.parse(), Ok(opening), "{text}");
    }
    assert_eq!(quietly(&format!("[FEN \"{opening};\"]")).game().position(), &opening);
}

#[test]
fn a_flood_of_warnings_is_counted_and_hides_no_other_topic() {
    let warnings = record::read_str(&format!("A {}a ; good", "(a)".repeat(1000))).unwrap().warnings;
    assert_eq!(warnings.len(), 12);
    assert_eq!(warnings[10].to_string(), "line 1, column 34: and 990 more warnings about variations, from here on");
    assert!(warnings[11].message.contains("'good'"));
}

#[test]
fn a_lone_letter_before_the_first_tag_is_a_title() {
    for start in ["B ", "b ", "B", "> B ", "Club night\nB "] {
        for tags in ["[Variant \"Ba-awa\"]\n[Goal \"7\"]\n", "[Goal \"7\"] "] {
            let record = with_warning(&format!("{start}{tags}1. A a *"), "is read as a title, not as a move");
            assert_eq!(record.game(), quietly("[Goal \"7\"] Aa").game());
            assert_eq!(reading(&format!("{record}\n{record}")).records, [record.clone(), record]);
        }
    }
    for moves in ["B\n", "Aa ", "A a ", "1. B ", "A\na "] {
        assert_eq!(reading(&format!("{moves}[Variant \"Ba-awa\"]\n[Goal \"7\"]\nA a *")).records.len(), 2, "{moves}");
    }
}

#[test]
fn the_points_of_a_resignation_between_rounds_are_not_the_next_title() {
    let records = [quietly("[Resigned \"N\"] AfDaFaD"), quietly("[Event \"Next\"] A")];
    for gap in ["", "\n"] {
        assert_eq!(reading(&format!("{}{gap}{}", records[0], records[1])).records, records);
    }
    // Earlier releases took the points for a title, and wrote that title again.
    let titled = quietly(&format!("1-0\n{}", records[1]));
    for first in records {
        assert_eq!(reading(&format!("{first}\n{titled}")).records, [first, titled.clone()]);
    }
}

#[test]
fn a_file_that_is_read_as_windows_1252_says_so_at_its_first_stray_byte() {
    let bytes = ["[South \"Ɔdɔ\"]\r\n[North \"Ɔ Ren".as_bytes(), b"\xE9e\"] A a"].concat();
    let warnings = record::read(&bytes).unwrap().warnings;
    assert!(matches!(&warnings[..], [only] if (only.line, only.column) == (2, 14)), "{warnings:?}");
    assert!(warnings[0].message.contains("read as Windows-1252"));
    assert_eq!(record::read(CLEAN.as_bytes()).unwrap().warnings, []);
}
