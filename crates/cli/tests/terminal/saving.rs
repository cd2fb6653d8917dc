//! Nothing is lost: resuming, and files that must be left alone.

use std::fs;
#[cfg(unix)]
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::home::{Home, assert_has, every_pit, saved};
use crate::piped::PipedGame;
#[cfg(unix)]
use crate::pty::Terminal;

const ANNOTATED: &str = "Club night\n[South \"Ɔ\"]\n[North \"ɛ\"]\n[Table \"3\"]\n\n1. A {the only win} (B a) d+4 *\n";

#[test]
fn a_resumed_match_goes_on_as_it_would_have() {
    let home = Home::new();
    let terms = "play --east beginner --north medium --rounds 3 --rules last-eight=turn-end --seed 5";
    home.ok(&format!("{terms} --save whole.ogn"), every_pit(12));
    home.ok(&format!("{terms} --save parts.ogn"), every_pit(2));
    assert_has(&home.ok(&format!("{terms} --save parts.ogn"), every_pit(4)), "Resuming after");
    home.ok("play --save parts.ogn", every_pit(6));
    assert!(home.record("whole.ogn").game().rounds().len() > 1);
    assert_eq!(home.read("parts.ogn"), home.read("whole.ogn"));
}

#[cfg(unix)]
#[test]
fn a_killed_game_is_resumed_from_the_data_folder() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play --north human --goal 8 --speed slow");
    terminal.see("South to move").press("A").see("Space skip").signal("KILL");
    terminal.wait();
    assert_eq!(home.moves(&saved("match.ogn")), "A");

    let mut terminal = Terminal::open(&home, "");
    terminal.see("Player 1 v Player 2, round 1, 1 turn").press("\r").see("North to move").press("q").finish();
    home.ok("play --resume", "d\n");
    assert_eq!(home.moves(&saved("match.ogn")), "Ad");
}

#[test]
fn a_new_match_leaves_the_earlier_ones() {
    let home = Home::new();
    for input in ["A\n", "", "B\n"] {
        home.ok("play --north human", input);
    }
    assert_eq!([home.moves(&saved("match.ogn")), home.moves(&saved("match-2.ogn"))], ["A", "B"]);
    assert_eq!(fs::read_dir(home.path(&saved(""))).unwrap().count(), 2);
}

#[test]
fn notes_and_unknown_tags_survive_play_undo_and_redo() {
    let home = Home::new();
    home.write("f.ogn", ANNOTATED);
    home.ok("play --save f.ogn", "");
    assert_eq!(home.read("f.ogn"), ANNOTATED);

    let run = home.run("play --save f.ogn", "undo\nundo\nredo\nredo\nB\n");
    assert_has(&run.out, "North: ɛ.");
    assert_has(&run.err, "kept in f-2.ogn");
    for part in ["Club night", "[South \"Ɔ\"]", "[Table \"3\"]", "A {the only win} (B a) d+4 2. B"] {
        assert_has(&home.read("f.ogn"), part);
    }
    assert_has(&home.read("f-2.ogn"), "{the only win}");
}

#[test]
fn options_that_contradict_a_saved_match_are_refused() {
    let home = Home::new();
    home.ok("play --north hard --goal 9 --seed 1 --save f.ogn", "A\n");
    let before = home.read("f.ogn");
    let other_position = "--position 0-8-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/S/S";
    let options =
        ["--north easy", "--south easy", "--east easy", "--goal 8", "--rounds 2", "--length short", "--first N"];
    for option in options.into_iter().chain(["--seed 2", "--rules no-seeds=end", other_position]) {
        let run = home.run(&format!("play --save f.ogn {option}"), every_pit(1));
        assert_eq!(run.code, Some(1), "{option}");
        assert_has(&run.err, option.split(' ').next().unwrap());
        assert_eq!(home.read("f.ogn"), before);
    }
}

#[test]
fn a_file_that_is_not_one_sound_match_is_never_overwritten() {
    let cases: [(&[u8], &str); 6] = [
        (b"[Variant \"Ba-awa\"]\n1. A d A *", "line 2, column 8"),
        (b"[Goal \"8\"]\nA *\n\n[Goal \"8\"]\nB *", "2 matches"),
        (b"[Variant \"Oware Abapa\"]\n1. A", "another game"),
        (b"milk, eggs", "not a sound record"),
        (b"{\"seeds\": 48}", "not the record of a match"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a sound record"),
    ];
    for (contents, cause) in cases {
        let home = Home::new();
        home.write("f.ogn", contents);
        let run = home.run("play --save f.ogn", "A\n");
        assert_eq!(run.code, Some(1));
        assert_has(&run.err, cause);
        assert_eq!(fs::read(home.path("f.ogn")).unwrap(), contents);
    }
}

#[cfg(unix)]
#[test]
fn an_empty_file_is_used_through_its_link_and_keeps_its_permissions() {
    let home = Home::new();
    home.write("real.ogn", "");
    fs::set_permissions(home.path("real.ogn"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.ogn", home.path("link.ogn")).unwrap();
    home.ok("play --north human --save link.ogn", "A\n");
    assert_eq!(home.moves("real.ogn"), "A");
    assert_eq!(fs::metadata(home.path("real.ogn")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_place_that_cannot_hold_a_match_is_refused_before_play() {
    let home = Home::new();
    for (place, cause) in [("missing/f.ogn", "cannot save to missing/f.ogn"), (".", "not an ordinary file")] {
        let run = home.run(&format!("play --save {place}"), "A\n");
        assert_eq!((run.code, run.out.as_str()), (Some(1), ""));
        assert_has(&run.err, cause);
    }
}

#[cfg(unix)]
#[test]
fn a_second_game_cannot_take_a_file_that_is_in_use() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play --north human --goal 8 --speed instant");
    terminal.see("South to move").press("A").see("North to move").press("d").see("North plays d");
    symlink(home.path(&saved("match.ogn")), home.path("same.ogn")).unwrap();
    assert_has(&home.run("play --save same.ogn", "B\n").err, "another running game is using it");
    assert_has(&home.run("play --resume", "B\n").err, "no unfinished match");
    assert_eq!(home.moves("same.ogn"), "Ad");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_edited_during_play_is_kept_and_the_match_moves_aside() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play --north human --goal 8 --speed instant --save f.ogn");
    terminal.see("South to move");
    home.write("f.ogn", "my notes");
    terminal.press("A").see("The match goes on in f-2.ogn").press("q").finish();
    assert_eq!((home.read("f.ogn"), home.moves("f-2.ogn")), ("my notes".to_owned(), "A".to_owned()));
}

#[cfg(unix)]
#[test]
fn a_failed_save_is_reported_and_the_match_is_rescued() {
    let home = Home::new();
    fs::create_dir(home.path("stick")).unwrap();
    let mut terminal = Terminal::open(&home, "play --north human --goal 8 --speed instant --save stick/f.ogn");
    terminal.see("South to move");
    fs::remove_dir_all(home.path("stick")).unwrap();
    terminal.press("A").see("Not saved: cannot save to stick/f.ogn").press("d").see("North plays d");
    assert_eq!(terminal.press("q").finish().exit_code(), 1);
    assert_has(&terminal.screen().contents(), "instead");
    assert_eq!(home.moves(&saved("match.ogn")), "Ad");
}

#[test]
fn with_nowhere_to_save_the_record_is_printed() {
    let home = Home::new();
    home.write("Library", "a file where the data folder should be");
    let run = home.run("play --north human", "A\nd\n");
    assert_eq!(run.code, Some(1));
    assert_has(&run.err, "warning: cannot save in");
    assert_has(&run.out, "1. A d+4 *");
}

#[cfg(unix)]
#[test]
fn of_two_games_that_find_one_name_free_only_the_first_to_begin_may_use_it() {
    let home = Home::new();
    let mut late = Terminal::open(&home, "play --save f.ogn");
    late.see("One round");
    let mut early = Terminal::open(&home, "play --north human --goal 8 --speed instant --save f.ogn");
    early.see("South to move").press("A").see("North to move");
    assert_eq!(late.press("\r").finish().exit_code(), 1);
    assert_has(&late.screen().contents(), "another running game is using it");
    assert_eq!((home.moves("f.ogn").as_str(), home.path("f-2.ogn").exists()), ("A", false));
}

#[test]
fn the_drafts_of_killed_games_are_removed_and_those_of_running_ones_are_not() {
    let home = Home::new();
    let names = [".baawa-killed.tmp", ".baawa-active.tmp", ".baawa-notes.txt"];
    for _new_then_resumed in 0..2 {
        names.iter().for_each(|name| home.write(name, "A"));
        let active = fs::File::open(home.path(names[1])).unwrap();
        active.lock().unwrap();
        home.ok("play --north human --save f.ogn", "");
        assert_eq!(names.map(|name| home.path(name).exists()), [false, true, true]);
        // Wine 8 unlocks the file, but reports an error.
        let _ = active.unlock();
    }
}

#[test]
fn a_file_in_use_can_be_read_but_not_played_until_its_game_is_killed() {
    let home = Home::new();
    for (to_move, pit, next, moves) in [("South", "A", "North", "A"), ("North", "d", "South", "Ad")] {
        let mut game = PipedGame::start(&home, "play --north human --save f.ogn");
        game.see(&format!("{to_move} to move")).enter(pit).see(&format!("{next} to move"));
        assert_has(&home.run("play --save ./f.ogn", "B\n").err, "another running game is using it");
        home.ok("replay f.ogn", "");
        assert_eq!(home.moves("f.ogn"), moves);
    }
    home.ok("play --save f.ogn", "");
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1, "nothing is left beside the match");
}

#[test]
fn another_program_can_write_the_file_during_plain_play() {
    let home = Home::new();
    let mut game = PipedGame::start(&home, "play --north human --save f.ogn");
    game.see("South to move");
    home.write("f.ogn", "my notes");
    game.enter("A").see("The match goes on in f-2.ogn");
    assert_eq!((home.read("f.ogn"), home.moves("f-2.ogn")), ("my notes".to_owned(), "A".to_owned()));
}

#[test]
fn a_save_outlasts_a_program_that_reads_the_file_for_a_moment() {
    let home = Home::new();
    let mut game = PipedGame::start(&home, "play --north human --save f.ogn");
    game.see("South to move");
    let reader = fs::File::open(home.path("f.ogn")).unwrap();
    game.enter("A");
    std::thread::sleep(std::time::Duration::from_millis(300));
    drop(reader);
    game.see("North to move");
    assert_eq!(home.moves("f.ogn"), "A");
}

#[test]
fn the_null_device_saves_nothing() {
    let home = Home::new();
    for device in if cfg!(windows) { &["NUL", "nul", "/dev/null"][..] } else { &["/dev/null"] } {
        assert_has(&home.ok(&format!("play --north human --save {device}"), "A\r\nd\r\n"), "North plays d");
        assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
    }
}
