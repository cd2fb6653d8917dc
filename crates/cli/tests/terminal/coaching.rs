//! Hints, the review and the rules, during play.

use crate::home::{Home, assert_has};
#[cfg(unix)]
use crate::pty::Terminal;

const FRIENDS: &str = "play --north human --speed instant";
/// Only A saves the draw: it takes the last four.
#[cfg(unix)]
const LAST_FOUR: &str = "1-3-1-1-1-0-0-1-1-1-2-0/SSSSSSNNNNNN/12-24/S/S";

#[cfg(unix)]
#[test]
fn a_hint_gives_the_best_move_its_reason_and_its_value() {
    let home = Home::new();
    let out = home.ok(FRIENDS, "hint\nrules\n");
    assert_has(&out, "Try A. There is no four to take, so sow from the back");
    assert_has(&out, "Best play ends South 28, North 20.\n");
    assert_has(&out, "THE END OF A ROUND");
    assert_has(&home.ok("play --east human", "h\n"), "It secures 16 seeds, whatever the others do.");

    let mut terminal = Terminal::open(&home, &format!("{FRIENDS} --position {LAST_FOUR}"));
    terminal.see("South to move").press("\x1b[Ch").see("Try A. The last seed from A makes a four in B").see("[B 3]");
    terminal.press("\r").see("Round 1 is drawn.");
}

/// A round that South could have won, until a first move that only draws.
fn thrown_away(home: &Home) -> Vec<char> {
    home.write("perfect.ogn", "[South \"Computer (perfect)\"]\n[North \"Computer (perfect)\"]\n[MaxRounds \"1\"]\nB");
    home.ok("play --seed 1 --save perfect.ogn", "");
    home.moves("perfect.ogn").chars().collect()
}

#[test]
fn the_review_is_offered_in_lines_without_using_up_a_move() {
    let home = Home::new();
    let moves: String = thrown_away(&home).into_iter().flat_map(|pit| [pit, '\n']).collect();
    let out = home.ok(&format!("{FRIENDS} --save f.ogn"), format!("review\n{moves}a\nreview\n"));
    assert_has(&out, "There is no finished round to review yet.");
    assert_has(&out, "Type review to go over that round.");
    assert_has(&out, "on turn 1, South's B turned a win into a draw");
    assert_eq!(home.moves("f.ogn"), home.moves("perfect.ogn") + "a");
}

#[cfg(unix)]
#[test]
fn the_review_fills_the_screen_and_shows_the_best_move() {
    let home = Home::new();
    let moves = String::from_iter(thrown_away(&home));
    for size in [(80, 24), (78, 21)] {
        let mut terminal = Terminal::with(&home, &format!("{FRIENDS} --goal 8"), size, &[]);
        terminal.see("South to move").press(&moves).see("v review").press("v").see("show the best");
        for part in ["South: accuracy", "B??", "4 seeds", "Turning point: win to draw", "Best was A.", "█"] {
            assert_has(&terminal.text(), part);
        }
        terminal.press("b").see("Before A is sown.").press("\r").see("South plays A: 5 laps");
        terminal.press("x").see("show the best").press("q").see("Enter next round");
        terminal.press("\r").see("No pit changes hands.").see("North to move");
    }
}

#[cfg(unix)]
#[test]
fn the_help_screen_scrolls_through_the_rules() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.see("New match").press("?").see("HOW TO PLAY").press("      ").see("no-seeds=end");
    terminal.press("q").see("New match");
}
