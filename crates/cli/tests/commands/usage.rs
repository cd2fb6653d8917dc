use std::process::{Command, Stdio};

use crate::{baawa, succeeds};

#[test]
fn bad_input_exits_with_1_and_wrong_usage_with_2() {
    for (arguments, code, cause) in [
        (&["analyse", "4-4"][..], 1, "is not a position"),
        (&["analyse", "start", "--moves", "A A"], 1, "move 2 of --moves, A, is illegal"),
        (&["analyse", "start", "--rules", "fast"], 1, "is not a house rule"),
        (&["replay", "no-such-file.ogn"], 1, "cannot read no-such-file.ogn"),
        (&["review", "-"], 1, "no record here"),
        (&["analyse"], 2, "<POSITION>"),
        (&["analyse", "-", "--threads", "0"], 2, "--threads"),
        (&["puzzle", "--date", " 026-01-01"], 2, "year-month-day"),
        (&["puzzle", "--date", "+026-01-01"], 2, "year-month-day"),
        (&["perft", "deep"], 2, "<DEPTH>"),
        (&["duel", "easy", "wizard"], 2, "possible values"),
        (&["frobnicate"], 2, "frobnicate"),
    ] {
        let run = baawa(arguments, "");
        assert!(run.code == code && run.err.contains(cause) && run.out.is_empty(), "{arguments:?}: {}", run.err);
    }
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(succeeds(&["perft", "6"], "").out, "13591\n");
    assert_eq!(
        succeeds(&["perft", "3", "--position", "4-4-4-4-4-4-4-4-4-4-4-4/SSSSEEEENNNN/0-0-0/S/S"], "").out,
        "45\n"
    );
}

#[test]
fn rules_completions_and_man_pages_are_printed() {
    let rules = succeeds(&["rules"], "").out;
    assert!(rules.contains("relay") && rules.lines().all(|line| line.len() <= 74));
    for shell in ["bash", "zsh", "fish"] {
        assert!(succeeds(&["completions", shell], "").out.contains("analyse"));
    }
    assert!(succeeds(&["man"], "").out.contains(".TH baawa 1"));
    let folder = tempfile::tempdir().unwrap();
    succeeds(&["man", "--out", folder.path().to_str().unwrap()], "");
    assert!(folder.path().join("baawa-analyse.1").is_file());
}

#[test]
fn a_closed_pipe_is_no_failure() {
    for arguments in [
        &["rules"][..],
        &["man"],
        &["completions", "bash"],
        &["analyse", "start"],
        &["perft", "1"],
        &["solve"],
        &["--help"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_baawa"));
        let output = command.args(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{arguments:?}");
    }
}
