//! The opening menu, as questions about whatever the command line left open.

use baawa_rules::{Rules, Seat};

use super::Console;
use crate::terminal::choices::LENGTHS;
use crate::terminal::player::Player;
use crate::terminal::{Session, Start, words};

pub fn run(console: &Console, start: &mut Start) -> anyhow::Result<Session> {
    if let Some(session) = start.offer() {
        let question = format!("Resume the last match ({})?", words::summary(&session));
        if choose(console, &question, &[("yes", true), ("no", false)], true)? {
            return Ok(session);
        }
    }
    let choices = &mut start.choices;
    let has_seats = Seat::ALL.into_iter().any(|seat| choices.seat(seat).is_some());
    if !has_seats {
        let players: Vec<_> = Player::all().iter().map(|&player| (player.word(), Some(player))).collect();
        for seat in [Seat::South, Seat::North] {
            let usual = Some(Player::usual(seat));
            *choices.seat_mut(seat) = choose(console, &format!("Who plays {seat}?"), &players, usual)?;
        }
        let or_no_one = [&[("none", None)], players.as_slice()].concat();
        choices.east = choose(console, "Who plays East, the third seat?", &or_no_one, None)?;
    }
    for (word, length) in LENGTHS {
        console.say(format_args!("{word}: {}.", words::length(length, choices.players()).1))?;
    }
    choices.length = Some(choose(console, "How long a match?", &LENGTHS, LENGTHS[0].1)?);
    if choices.rules.is_none() {
        console.say("turn-end: the turn that leaves eight seeds is played out.")?;
        console.say("no-seeds: with two players, a player without seeds ends the round.")?;
        let names = ["none", "turn-end", "no-seeds", "both"];
        let rules: Vec<_> = names.into_iter().zip(Rules::ALL.iter().copied()).collect();
        choices.rules = Some(choose(console, "Any house rules?", &rules, Rules::default())?.to_string());
    }
    start.begin()
}

/// An answer may be cut short, as long as only one word begins so.
fn choose<T: Copy + PartialEq>(
    console: &Console,
    question: &str,
    options: &[(&str, T)],
    usual: T,
) -> anyhow::Result<T> {
    let words = words::list(options.iter().map(|(word, _)| word), "or");
    let usual_word = options.iter().find(|(_, option)| *option == usual).map_or("", |(word, _)| word);
    loop {
        let answer = console.ask(format_args!("{question} Type {words}, or Enter for {usual_word}:"))?.to_lowercase();
        let matching: Vec<_> = options.iter().filter(|(word, _)| word.starts_with(&answer)).collect();
        match matching[..] {
            _ if answer.is_empty() => return Ok(usual),
            [(_, option)] => return Ok(*option),
            _ => console.say("That is not one of the choices.")?,
        }
    }
}
