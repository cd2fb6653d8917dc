//! Play in lines of text.

use std::process::Stdio;

use baawa_rules::{Players, Seat, Status};

use crate::home::{Home, assert_has, every_pit, vectors};
#[cfg(unix)]
use crate::pty::{CTRL_C, Terminal};

const FRIENDS: &str = "play --north human --save f.ogn";

#[test]
fn the_first_line_of_a_script_is_a_move() {
    for arguments in
        ["--save f.ogn", "play --north easy --seed 1 --save f.ogn", "play --plain --east hard --save f.ogn"]
    {
        let home = Home::new();
        home.ok(arguments, "A\n");
        let record = home.record("f.ogn");
        assert!(home.moves("f.ogn").starts_with('A'));
        assert_eq!(record.game().to_move(), Some(Seat::South));
        assert_eq!((record.game().settings().goal, record.game().settings().max_rounds), (10, None));
    }
}

#[test]
fn a_turn_is_told_in_sentences() {
    let out = Home::new().ok(FRIENDS, "A\nd\n");
    assert_has(&out, "South plays A: 5 laps, ending in C.\n");
    assert_has(&out, "North plays d: 3 laps, ending in A. North captures 4 in A with the last seed.\n");
    assert_has(&out, "North's pits: a 7, b 7, c 1, d 1, e 1, f 8. Store: 4.\nSouth to move (B, C, D or E):\n");
    assert!(out.is_ascii());
}

#[test]
fn computers_play_a_whole_match_without_input_and_a_seed_repeats_it() {
    let home = Home::new();
    for name in ["one.ogn", "two.ogn"] {
        let out =
            home.ok(&format!("play --south hard --east beginner --north beginner --goal 9 --seed 7 --save {name}"), "");
        assert_has(&out, "wins the match");
    }
    let record = home.record("one.ogn");
    assert_eq!((record.game().settings().players, record.game().settings().max_rounds), (Players::Three, None));
    assert!(record.game().standing()[record.game().status().winner().unwrap()] >= 9);
    assert_eq!(home.read("one.ogn"), home.read("two.ogn"));
}

#[test]
fn wrong_entries_are_explained_and_asked_again() {
    let home = Home::new();
    let input =
        [b"a\nface\n\x1b[2J\n\xE9\n\n".as_slice(), &b"B".repeat(100_000), b"\n\xEF\xBB\xBF A \r\nd\nA\n"].concat();
    let out = home.ok(FRIENDS, input);
    assert_has(&out, "pit a belongs to North, and it is South's turn. Did you mean A?");
    assert_has(&out, "'face' is not a pit");
    assert_has(&out, "pit A is empty");
    assert!(!out.contains('\x1b'));
    assert_eq!(home.moves("f.ogn"), "Ad");
}

#[test]
fn utf_16_input_is_read() {
    let home = Home::new();
    home.ok(FRIENDS, "\u{FEFF}A\r\nd\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    assert_eq!(home.moves("f.ogn"), "Ad");
}

#[test]
fn undo_goes_back_to_the_persons_own_turn_and_redo_returns() {
    let home = Home::new();
    let against_two = "play --east easy --north easy --seed 3 --save";
    home.ok(&format!("{against_two} played.ogn"), "B\n");
    let out = home.ok(&format!("{against_two} undone.ogn"), "B\nundo\nundo\n");
    assert_has(&out, "There is no move to undo.");
    assert_eq!(home.moves("undone.ogn"), "");
    let out = home.ok(&format!("{against_two} redone.ogn"), "B\nundo\nredo\nredo\n");
    assert_has(&out, "There is no move to redo.");
    assert_eq!(home.read("redone.ogn"), home.read("played.ogn"));
    assert_has(&home.ok(FRIENDS, "A\nu\nB\nr\n"), "There is no move to redo.");
}

#[test]
fn every_end_of_a_round_is_explained() {
    let turns = vectors("turns.tsv");
    let reasons = [
        ("last-eight", "are left, so the round ends"),
        ("endless-sowing", "An endless sowing"),
        ("no-seeds", "has no seeds, so"),
    ];
    for (end, reason) in reasons {
        let row = turns.iter().find(|row| row[4] == end).unwrap();
        let arguments = format!("{FRIENDS} --rules={} --position {}", row[0], row[1]);
        assert_has(&Home::new().ok(&arguments, format!("{}\n", row[2])), reason);
    }
    let row = &vectors("repetitions.tsv")[0];
    let moves: String = row[1].chars().flat_map(|pit| [pit, '\n']).collect();
    let out = Home::new().ok(&format!("{FRIENDS} --position {}", row[0]), moves);
    assert_has(&out, "A repeated board ends the round. South started, and takes the 12 seeds left.");
    assert_has(&out, "South wins round 1. Seeds: South 28, North 20.");
    assert_has(&out, "South takes over a.\nRound 2. Pits: South 7, North 5. North starts");
}

#[test]
fn a_rematch_has_its_own_file_and_the_other_starter() {
    let home = Home::new();
    let arguments = "play --length round --seed 1 --save f.ogn";
    assert_has(&home.ok(arguments, every_pit(100)), "Type review, rematch, again, undo or quit:");
    let finished = home.read("f.ogn");
    assert_ne!(home.record("f.ogn").game().status(), Status::Playing);
    assert_has(&home.ok(arguments, "rematch\n"), "This match is already over.");
    assert_eq!(home.read("f.ogn"), finished);
    let rematch = home.record("f-2.ogn");
    assert_eq!((rematch.game().settings().first, rematch.game().turn_count()), (Seat::North, 1));
}

#[test]
fn bad_options_are_refused_before_anything_is_saved() {
    let cases = [
        ("--goal 13", 2, "7..=12"),
        ("--north wizard", 2, "perfect"),
        ("--length short --goal 9", 2, "cannot be used with"),
        ("--first east", 1, "there is no East"),
        ("--rules grand-slam", 1, "not a house rule"),
        ("--position 4-4", 1, "not a position"),
        ("--position start --east easy", 1, "contradicts the position"),
        ("--resume", 1, "no unfinished match"),
    ];
    for (options, code, cause) in cases {
        let home = Home::new();
        let run = home.run(&format!("play --save f.ogn {options}"), "A\n");
        assert_eq!(run.code, Some(code), "{options}");
        assert_has(&run.err, cause);
        assert!(!home.path("f.ogn").exists());
    }
}

#[test]
fn a_closed_pipe_ends_play_quietly() {
    let home = Home::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = home.command("play --south easy --goal 8").stdin(Stdio::null()).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
#[test]
fn a_person_at_a_terminal_is_asked_what_the_options_left_open() {
    let home = Home::new();
    let mut terminal = Terminal::with(&home, "play --plain --save f.ogn", (200, 60), &[]);
    terminal.see("Who plays South?").press("\n").see("Who plays North?").press("h\n").see("not one of the choices");
    terminal.press("med\n").see("Who plays East").press("\n").see("about 34 rounds").press("short\n");
    terminal.see("Which game?").press("both\n").see("South to move").press("A\n").see("North plays");
    terminal.press(CTRL_C).finish();
    assert!(!terminal.bytes.contains(&0x1b));
    let text = home.read("f.ogn");
    for tag in ["[North \"Computer (medium)\"]", "[MaxRounds \"6\"]", "last-eight=turn-end,no-seeds=end", "1. A"] {
        assert_has(&text, tag);
    }
}
