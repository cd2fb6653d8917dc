//! The full-screen board.

use baawa_rules::{Match, Players, Seat, Status};

use crate::home::{Home, assert_has, vectors};
use crate::pty::{CTRL_C, DOWN, RIGHT, Terminal, UP};

/// Plays the first legal pit for each person, and checks the screen against the saved record.
pub fn play_out(terminal: &mut Terminal, home: &Home) -> Match {
    loop {
        // The help screen is a barrier: every key before it has been dealt with, and saved.
        terminal
            .press("?")
            .see("next page")
            .press("x")
            .wait_until(|text| !text.contains("next page") && text.contains("quit"));
        let game = home.record("f.ogn").game().clone();
        if game.to_move().is_none() {
            return game;
        }
        if terminal.text().contains("Enter next round") {
            terminal.press("\r");
            continue;
        }
        let position = game.position();
        for (seat, seeds) in position.stores().iter() {
            assert_has(&terminal.text(), &format!("{seat} {seeds}"));
        }
        for pit in baawa_rules::Pit::ALL {
            assert_has(&terminal.text(), &format!(" {pit} {} ", position.seeds(pit)));
        }
        let starters_mark = format!("Last eight to {}", position.starter());
        assert_eq!(terminal.text().contains(&starters_mark), game.settings().rules.favour_starter());
        assert_has(&terminal.text(), &format!("{} to move", position.to_move().unwrap()));
        terminal.press(&game.legal_moves().next().unwrap().to_string());
    }
}

#[test]
fn nam_nam_is_chosen_by_name_played_to_the_end_and_remembered() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--seed 1 --speed instant --save f.ogn");
    terminal
        .see("about 12 turns")
        .press(&[DOWN, DOWN, DOWN, DOWN, DOWN, RIGHT].concat())
        .see("play for the last eight")
        .see("about 55 turns");
    terminal.press("\r").see("The last eight are played for");
    assert_eq!(play_out(&mut terminal, &home).settings().rules, baawa_rules::Rules::NAM_NAM);
    terminal.press("n").see("about 55 turns");
}

#[test]
fn a_pit_that_does_not_feed_says_why() {
    let position = "3-1-1-0-0-3-0-0-0-0-0-0/SSSSSSNNNNNN/20-20/S/S";
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &format!("play --rules nam-nam --north human --position {position}"));
    terminal.see("South to move").press("a").see("feed").press("f").see("North to move");
}

#[test]
fn a_whole_match_from_the_menu_and_a_rematch() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--seed 1 --speed instant --save f.ogn");
    terminal.see("about 12 turns").press(&[DOWN, DOWN, DOWN, RIGHT, RIGHT].concat()).see("hard");
    terminal
        .press(&[DOWN, DOWN, DOWN, DOWN, DOWN, RIGHT, RIGHT].concat())
        .see("at most 6")
        .press("\r")
        .see("Round 1 of 6, to 8 pits");
    let game = play_out(&mut terminal, &home);
    assert_eq!(game.status(), Status::Won(Seat::North));
    assert_eq!(home.record("f.ogn").tag("North"), Some("Computer (hard)"));
    terminal.see("North wins the match").press("m").see("Last eight to North").see("South to move");
    assert!(terminal.press("q").finish().success());
    assert_eq!(home.record("f.ogn").game(), &game);
    assert_eq!(home.record("f-2.ogn").game().turn_count(), 1);
}

#[test]
fn three_players_play_a_match_without_colour() {
    let home = Home::new();
    let arguments = "play --east human --north medium --rounds 3 --seed 2 --speed instant --save f.ogn";
    let mut terminal = Terminal::with(&home, arguments, (80, 24), &[("NO_COLOR", "1")]);
    terminal.see("South to move");
    assert_has(&terminal.text(), "╭───────────── North ──────────────╮╭───── East ─────╮");
    assert_has(&terminal.text(), "┗━━━━━━━━━━━━━ South ━━━━━━━━━━━━━━┛╰───── East ─────╯");
    assert_eq!(terminal.text().matches('●').count(), 48);
    let game = play_out(&mut terminal, &home);
    assert_eq!((game.settings().players, game.finished_rounds().len()), (Players::Three, 3));
    let written = String::from_utf8_lossy(&terminal.bytes);
    assert!(!written.contains("38;") && !written.contains("48;"));
}

#[test]
fn the_menu_sets_a_third_seat_and_house_rules() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play --save f.ogn");
    terminal
        .see("no one")
        .press(&[UP, UP, UP, RIGHT, RIGHT, RIGHT, UP, UP, RIGHT, UP, UP, RIGHT].concat())
        .see("about 80 rounds");
    terminal
        .press("\r")
        .see("House rules. Last eight: the starter takes them, after the turn")
        .see("Player 2")
        .press("q")
        .finish();
    let settings = *home.record("f.ogn").game().settings();
    assert_eq!((settings.players, settings.goal, settings.max_rounds), (Players::Three, 10, None));
}

#[test]
fn seeds_travel_lap_by_lap_until_a_key_skips_them() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play --north human --goal 8 --speed slow");
    terminal
        .see("South to move")
        .press("a")
        .see("Space skip")
        .wait_until(|text| text.contains("Lap ") && text.contains("● ●"));
    terminal.press(" ").see("South plays A: 5 laps, ending in C.").see("North to move");
    terminal.press("+++").see("Speed: instant").press("d").see("North captures 4 in A with the last seed");
}

#[test]
fn an_endless_sowing_ends_by_itself_and_pits_change_hands() {
    let home = Home::new();
    let turns = vectors("turns.tsv");
    let row =
        turns.iter().find(|row| row[4] == "endless-sowing" && row[1].ends_with("/SSSSSSNNNNNN/16-20/N/S")).unwrap();
    let mut terminal = Terminal::open(&home, &format!("play --north human --speed fast --position {}", row[1]));
    terminal.see("North to move").press(&row[2]).see("Enter next round").see("An endless sowing ends the round.");
    terminal.press("\r").see("North to move").see("South takes over a.").see("┓╭ South ╮");
}

#[test]
fn the_cursor_undo_redo_and_wrong_pits() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play --goal 8 --seed 1 --speed instant --save f.ogn");
    terminal.see("South to move").press(RIGHT).press("\r").see("South plays B").see("North plays");
    let moves = home.moves("f.ogn");
    terminal.press("u").see("South's move B is taken back.");
    assert_eq!(home.moves("f.ogn"), "");
    terminal.press("r").see("Played again");
    assert_eq!(home.moves("f.ogn"), moves);
    let game = home.record("f.ogn").game().clone();
    let empty = game.position().owners().pits(Seat::South).find(|&pit| game.position().seeds(pit) == 0).unwrap();
    terminal.press(&empty.to_string()).see(&format!("pit {empty} is empty"));
}

#[test]
fn the_board_follows_the_size_of_the_window() {
    let home = Home::new();
    home.write("f.ogn", format!("[South \"{}\"]\n[North \"\x1b[31m\"]\nA", "名".repeat(200)));
    let mut terminal = Terminal::with(&home, "play --save f.ogn", (40, 10), &[]);
    terminal.see("too small");
    for (columns, rows) in [(78, 21), (3, 2), (120, 30), (50, 50), (250, 70)] {
        terminal.resize(columns, rows);
        if columns >= 78 {
            terminal.press("?").see("next page").press("x").see("North to move").see("名…").see("q quit");
        }
    }
    assert!(terminal.press("q").finish().success());
}

#[test]
fn no_key_is_held_back_by_a_resize_or_a_long_paste() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play --goal 8");
    terminal.see("South to move");
    for columns in 81..121 {
        terminal.resize(columns, 24);
        terminal.press("?").see("next page").press("x").see("South to move");
    }
    assert!(terminal.press(&format!("{}q", "+".repeat(1100))).finish().success());
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_at_any_moment() {
    let moments = [
        ("", "New match"),
        ("play --goal 8", "South to move"),
        ("play --south easy --speed slow", "Space skip"),
        ("play --south perfect --east perfect --north perfect --goal 12 --speed instant", "Round"),
    ];
    for (arguments, sight) in moments {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, arguments);
        assert!(terminal.see(sight).screen().alternate_screen());
        assert!(terminal.press(CTRL_C).finish().success(), "{arguments}");
    }
}

#[test]
fn the_terminal_is_restored_after_a_signal() {
    for signal in ["INT", "TERM", "HUP"] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "play --north human --goal 8 --speed slow --save f.ogn");
        terminal.see("South to move").press("A").see("Space skip").signal(signal);
        assert!(terminal.finish().signal().is_some(), "{signal}");
        assert_eq!(home.moves("f.ogn"), "A");
    }
}

#[test]
fn the_terminal_is_restored_before_an_error_is_shown() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play --save missing/f.ogn");
    assert_eq!(terminal.see("New match").press("\r").finish().exit_code(), 1);
    assert_has(&terminal.text(), "error: cannot save to missing/f.ogn");
}
