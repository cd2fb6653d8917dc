use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::{baawa, succeeds};

const OPENING: &str = "4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/S/S";

#[test]
fn json_has_the_fixed_fields() {
    let answer = succeeds(&["analyze", "start", "--json"], "").objects().remove(0);
    assert_eq!(answer["position"], OPENING);
    assert_eq!(answer["rules"], "last-eight=at-once,no-seeds=pass");
    assert_eq!(answer["score"], json!([28, 20]));
    let after = "2-7-1-6-1-6-6-6-0-1-6-6/SSSSSSNNNNNN/0-0/N/S";
    assert_eq!(answer["moves"][0], json!({ "pit": "A", "after": after, "end": null, "score": [28, 20] }));
}

#[test]
fn the_readable_page_gives_each_move_a_value_and_a_reason() {
    let page = succeeds(&["analyse", "start", "--moves", "D"], "").out;
    assert!(page.contains("the round ends 24-24: a draw"), "{page}");
    assert!(page.contains("a  32-16  loses 8   Sowing a makes a four in D"), "{page}");
    assert!(succeeds(&["analyse", "start", "--moves", "EaDaEfDeC"], "").out.contains("ended 28-20 by last-eight"));
}

#[test]
fn the_readable_page_names_the_pits_that_do_not_feed() {
    let page = succeeds(&["analyse", "--rules", "nam-nam", "1-1-0-0-3-3-0-0-0-0-0-0/SSSSSSNNNNNN/20-20/S/S"], "").out;
    let barred: Vec<_> =
        page.lines().filter_map(|line| line.strip_suffix("may not be played: it does not feed North")).collect();
    assert_eq!(barred, ["  A  ", "  B  "]);
}

#[test]
fn moves_are_history() {
    let position = "1-1-1-2-1-2-1-0-0-1-2-0/SSSSSSNNNNNN/16-20/S/N";
    let played = succeeds(&["analyse", position, "--moves", "E e, DdB", "--json"], "").objects().remove(0);
    let bare = succeeds(&["analyse", played["position"].as_str().unwrap(), "--json"], "").objects().remove(0);
    assert_eq!((&played["score"], &bare["score"]), (&json!([16, 32]), &json!([20, 28])));
}

#[test]
fn a_batch_is_answered_in_order_on_any_number_of_threads() {
    let rows = include_str!("../../../../vectors/values.tsv").lines().filter_map(|row| row.strip_prefix("-\t"));
    let expected: Vec<&str> = rows.collect();
    let input: String = expected.iter().map(|row| format!("{}\r\n\r\n", row.split('\t').next().unwrap())).collect();
    let wide: Vec<u8> = format!("\u{FEFF}{input}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (threads, input) in [("1", input.into_bytes()), ("5", wide)] {
        let run = succeeds(&["analyse", "-", "--threads", threads], input);
        assert_eq!(run.out.lines().collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_answered() {
    let input = format!("start\nnonsense\n{}\n4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\n", "9".repeat(100_000));
    let run = baawa(&["analyse", "-", "--json"], input);
    let answers = run.objects();
    assert_eq!((run.code, answers.len()), (1, 4));
    assert_eq!((&answers[1]["line"], &answers[3]["score"]), (&json!(2), &json!([28, 20])));
    for message in ["line 2: 'nonsense' is not a position", "line 3: a line may be at most", "South is taken"] {
        assert!(run.err.contains(message), "{}", run.err);
    }
}

#[test]
fn a_program_can_converse_and_hang_up() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_baawa"))
        .args(["analyse", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let mut answer = String::new();
    writeln!(input, "start").unwrap();
    output.read_line(&mut answer).unwrap();
    assert!(answer.starts_with(OPENING));
    drop(output);
    writeln!(input, "start").unwrap();
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn utf16_that_is_not_recognised_is_named() {
    let input = format!("#{}\nstart\n", "Ж".repeat(200));
    let run = baawa(&["analyse", "-"], input.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert!(
        run.code == 1 && run.err.contains("line 2: the line holds NUL bytes: if the input is UTF-16"),
        "{}",
        run.err
    );
}
