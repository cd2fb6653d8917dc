//! The opening menu, as questions about whatever the command line left open.

use baawa_engine::internal::Player;
use baawa_rules::internal::{Choice, WithThree};
use baawa_rules::{Length, Players, Rules, Seat};

use super::Console;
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
    let lengths: Vec<_> = Length::ALL.iter().map(|&length| (length.name(), length)).collect();
    for &(word, length) in &lengths {
        console.say(format_args!("{word}: {}.", words::length(length, choices.players()).1))?;
    }
    choices.length = Some(choose(console, "How long a match?", &lengths, Length::default())?);
    if choices.house.rules.is_none() {
        choices.house.rules = Some(house_rules(console, choices.players())?.to_string());
    }
    start.begin()
}

fn house_rules(console: &Console, players: Players) -> anyhow::Result<Rules> {
    let mut rules = Rules::default();
    if !choose(console, "Any house rules?", &[("none", false), ("yes", true)], false)? {
        return Ok(rules);
    }
    for choices in Choice::by_rule() {
        let mut options = Vec::new();
        for &choice in choices.iter().filter(|it| players == Players::Two || it.with_three == WithThree::Applies) {
            console.say(format_args!("{}: {}.", choice.name, words::choice(choice).in_brief))?;
            options.push((choice.name, choice.applied_to(rules)));
        }
        if options.len() > 1 {
            rules = choose(console, &format!("{}?", words::house_rule(choices[0])), &options, rules)?;
        }
    }
    Ok(rules)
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
