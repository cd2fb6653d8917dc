//! `baawa review` with no file.

use crate::home::{Home, assert_has, saved};
#[cfg(unix)]
use crate::pty::Terminal;

/// The computer errs first, with D, and then the person with a, where e is best.
fn after_a_match() -> Home {
    let home = Home::new();
    home.ok("play --north human --length round", "A\n");
    home.write(&saved("match-2.ogn"), "[South \"Computer (easy)\"] [North \"Esi\"] [MaxRounds \"1\"] DaDdFcFfBeC");
    home
}

#[test]
fn it_opens_on_the_persons_first_mistake_and_keeps_the_answer_back() {
    let home = after_a_match();
    let opening = home.ok("review", "");
    assert_has(&opening, "Review of round 1, turn 2. North played a here, and gave away 8 seeds.");
    assert!(!opening.contains("Best was") && !opening.contains("South played"), "{opening}");
    let tries = home.ok("review", "a\ne\nanswer\nnext\nnext\nnext\n");
    for words in ["Not a. ", "e is right. ", "turn 4. North played d here", "Best was", "the last of your mistakes"] {
        assert_has(&tries, words);
    }
    assert_has(&home.ok("review --json", ""), r#""pit":"a""#);
}

#[cfg(unix)]
#[test]
fn the_board_offers_the_same_tries() {
    let home = after_a_match();
    let mut terminal = Terminal::open(&home, "review --speed instant");
    terminal.see("North played a here").press("a").see("Not a. ").press("e").see("e is right");
    terminal.press("n").see("turn 4").press("v").see("North played a.").press("t").see("Find something better");
    assert!(terminal.press("q").finish().success());
}

#[test]
fn with_no_match_it_says_so() {
    let run = Home::new().run("review", "");
    assert_eq!(run.code, Some(1));
    assert_has(&run.err, "there is no saved match to review");
}
