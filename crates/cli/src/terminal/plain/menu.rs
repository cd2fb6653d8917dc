//! The opening menu, as questions about whatever the command line left open.

use baawa_engine::internal::Player;
use baawa_rules::internal::{Choice, NamedGame};
use baawa_rules::{Length, Players, Position, Round, Rules, Seat};

use super::Console;
use crate::terminal::{Session, Start, rule_words, words};

pub fn run(console: &Console, start: &mut Start) -> anyhow::Result<Session> {
    let usual_rules = start.usual_rules()?;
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
    let is_game_open = choices.house.rules.is_none();
    let mut settings = choices.settings()?;
    if is_game_open && usual_rules.suit(settings.players) {
        settings.rules = usual_rules;
    }
    let lengths: Vec<_> = Length::ALL.iter().map(|&length| (length.name(), length)).collect();
    for &(word, length) in &lengths {
        console.say(format_args!("{word}: {}.", rule_words::length(length, settings).1))?;
    }
    let length = choose(console, "How long a match?", &lengths, Length::default())?;
    choices.length = Some(length);
    if is_game_open {
        let pace = rule_words::length(length, settings).1;
        settings.rules = game(console, settings.players, settings.rules)?;
        choices.house.rules = Some(settings.rules.to_string());
        let (name, new_pace) = rule_words::length(length, settings);
        if new_pace != pace {
            console.say(format_args!("{name}, under these rules: {new_pace}."))?;
        }
    }
    start.begin()
}

fn game(console: &Console, players: Players, usual: Rules) -> anyhow::Result<Rules> {
    let mut games = Vec::new();
    for &game in NamedGame::ALL {
        console.say(format_args!("{}: {}.", game.name, rule_words::game(game).in_brief))?;
        games.push((game.name, Some(game.rules)));
    }
    console.say("family: answer two questions about how your family plays.")?;
    games.push(("family", None));
    // Scripts written for version 0.1 answer with the first four.
    let unlisted = ["none", "turn-end", "no-seeds", "both", "jerin"];
    let unlisted: Vec<_> =
        unlisted.into_iter().zip(Rules::ALL.iter().chain([&Rules::NAM_NAM]).copied().map(Some)).collect();
    loop {
        let named = NamedGame::of(usual).map(|game| game.rules);
        let rules = match choose_among(console, "Which game?", &games, &unlisted, named)? {
            Some(rules) => rules,
            None => house_rules(console, usual)?,
        };
        match Round::try_new(Position::start(players), rules) {
            Ok(_) => return Ok(rules),
            Err(fault) => console.say(format_args!("That cannot be played: {fault}."))?,
        }
    }
}

fn house_rules(console: &Console, mut rules: Rules) -> anyhow::Result<Rules> {
    for choices in Choice::by_rule() {
        let mut options = Vec::new();
        for &choice in choices {
            console.say(format_args!("{}: {}.", choice.name, rule_words::choice(choice).in_brief))?;
            options.push((choice.name, choice.applied_to(rules)));
        }
        rules = choose(console, rule_words::rule(choices[0].rule).1, &options, rules)?;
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
    choose_among(console, question, options, &[], usual)
}

fn choose_among<T: Copy + PartialEq>(
    console: &Console,
    question: &str,
    options: &[(&str, T)],
    unlisted: &[(&str, T)],
    usual: T,
) -> anyhow::Result<T> {
    let words = words::list(options.iter().map(|(word, _)| word), "or");
    let usual_word = options.iter().find(|(_, option)| *option == usual).map_or("", |(word, _)| word);
    loop {
        let answer = console.ask(format_args!("{question} Type {words}, or Enter for {usual_word}:"))?.to_lowercase();
        let mut matching: Vec<_> = options.iter().filter(|(word, _)| word.starts_with(&answer)).collect();
        if matching.is_empty() {
            matching.extend(unlisted.iter().filter(|(word, _)| word.starts_with(&answer)));
        }
        match matching[..] {
            _ if answer.is_empty() => return Ok(usual),
            [(_, option)] => return Ok(*option),
            _ => console.say("That is not one of the choices.")?,
        }
    }
}
