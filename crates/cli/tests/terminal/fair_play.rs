//! Two rounds, head starts, and the rest of what the menus offer.

use baawa_rules::Seat;

use crate::home::{Home, assert_has, every_pit, saved};
#[cfg(unix)]
use crate::pty::{DOWN, RIGHT, Terminal, UP};
#[cfg(unix)]
use crate::screen::play_out;

#[test]
fn two_rounds_are_two_records_and_the_most_seeds_win() {
    let home = Home::new();
    let out = home.ok("play --south perfect --north perfect --two-rounds --save f.ogn", "");
    assert_has(&out, "After the first of two rounds, the seeds are South 28, North 20.");
    assert_has(&out, "The two rounds are drawn. Seeds in all: South 48, North 48.");
    let [first, second] = ["f.ogn", "f-2.ogn"].map(|name| home.record(name));
    assert_eq!([&first, &second].map(|it| it.game().settings().first), [Seat::South, Seat::North]);
    assert_eq!([&first, &second].map(|it| it.tag("TwoRounds")), [Some("first"), Some("after 28-20")]);
}

#[test]
fn two_rounds_that_were_left_after_the_first_are_resumed() {
    let home = Home::new();
    home.ok("play --north human --two-rounds", "D\na\nD\nd\nF\nc\nF\nf\nB\ne\nC\n");
    assert_has(&home.ok("play --resume", "a\n"), "North plays a");
    assert_eq!(home.record(&saved("match-2.ogn")).tag("TwoRounds"), Some("after 28-20"));
}

#[test]
fn playing_again_keeps_the_starter_and_the_head_start() {
    let home = Home::new();
    home.ok("play --length round --head-start south:2 --seed 1 --save f.ogn", every_pit(100));
    home.ok("play --save f.ogn", "again\nA\n");
    let start = *home.record("f-2.ogn").game().rounds()[0].start();
    assert_eq!(start.to_string(), "4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSSSNNNN/0-0/S/S");
    assert_has(&home.run("play --head-start north:4", "").err, "from 1 to 3 pits");
}

#[test]
fn a_flag_still_gives_a_head_start_that_the_menu_does_not_offer() {
    assert_has(&Home::new().ok("play --goal 8 --head-start south:3", ""), "Pits: South 9, North 3.");
}

#[cfg(unix)]
#[test]
fn a_resignation_on_the_screen_says_the_result_first_and_can_be_undone() {
    let home = Home::new();
    home.ok("play --north human --two-rounds --save f.ogn", "AfDaFaDbAbAbCeB".replace("", "\n").trim_start());
    let mut terminal = Terminal::open(&home, "--speed instant --save f-2.ogn");
    terminal.see("North to move").press("x").see("South wins over both rounds").press("n").see("North to move:");
    assert!(home.record("f-2.ogn").game().resigned().is_empty());
    terminal.press("x").see("South wins over both rounds").press("y").see("rematch");
    assert_eq!(home.record("f-2.ogn").game().resigned(), [Seat::North]);
    terminal.press("u").see("The resignation is taken back.");
    assert!(home.record("f-2.ogn").game().resigned().is_empty());
}

#[test]
fn a_resigned_first_round_can_be_reviewed_and_undone_in_lines_of_text() {
    let home = Home::new();
    let out = home.ok("play --north human --two-rounds --save f.ogn", "A\na\nresign\nreview\nundo\n");
    assert_has(&out, "Review of round 1.");
    assert_has(&out, "The resignation is taken back.");
}

#[test]
fn replay_gives_the_result_that_counts_and_warns_of_a_tag_that_it_cannot_use() {
    let home = Home::new();
    let replay = |tags: &str, flag: &str| {
        home.write("f.ogn", format!("[MaxRounds \"1\"] [First \"N\"] [Resigned \"S\"] {tags} bAbAbCeBc"));
        home.run(&format!("replay f.ogn {flag}"), "")
    };
    for tags in ["[TwoRounds \"after 32-16\"]", "[tworounds \"After 32 – 16\"]"] {
        assert_has(
            &replay(tags, "").out,
            "South resigned. South wins over both rounds. Seeds in all: South 52, North 44.",
        );
        assert_has(&replay(tags, "--json").out, r#""winner":"N","overall_winner":"S""#);
    }
    assert_has(&replay("[EnteredResult \"48-48\"]", "").out, "drawn, by the organiser's decision");
    assert_has(&replay("[EnteredResult \"40-55\"]", "").err, "[EnteredResult \"40-55\"] does not fit");
}

#[cfg(unix)]
#[test]
fn the_menu_offers_names_two_rounds_and_a_head_start() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--seed 1 --speed instant --save f.ogn");
    terminal.see("n gives a name").press(&[DOWN, DOWN, "nAquq\x7fa\r"].concat()).see("Aqua");
    terminal.press(&[UP, UP, UP, RIGHT, UP, UP, RIGHT].concat()).see("South +1").see("Two rounds");
    terminal.press("\r").see("Round 1 of 2").see("Aqua, 7 pits");
    play_out(&mut terminal, &home);
    terminal.see("After the first of two rounds").press("\r").see("Round 2 of 2").see("Last eight to North");
}

#[cfg(unix)]
#[test]
fn both_menus_lead_to_puzzles_and_the_plain_one_takes_names() {
    let home = Home::new();
    Terminal::open(&home, "").see("Puzzles").press(&[DOWN, "\r"].concat()).see("Find the only move");
    Terminal::open(&home, "--plain").see("Who plays South?").press("puzzles\r").see("Find the only move");
    let mut terminal = Terminal::open(&home, "--plain --north easy --rules ba-awa");
    terminal.see("How long").press("names\r").see("South's name").press("Aqua\rhead-start\rsouth\r2\rpair\r");
    terminal.see("Round 1. Pits: South 8, North 4.");
}
