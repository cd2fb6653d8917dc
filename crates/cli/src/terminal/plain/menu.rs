//! The opening menu, as questions about whatever the command line left open.

use anyhow::Result;
use baawa_engine::sitting::PlayerKind;
use baawa_rules::internal::{Choice, HeadStart, NamedGame};
use baawa_rules::{Players, Position, Round, Rules, Seat, Settings};

use super::{Console, puzzle};
use crate::terminal::flow::Decision;
use crate::terminal::{Choices, MatchLength, PuzzleChoice, Quit, rule_words, words};

/// The player answered a question by asking for puzzles. This is an error so that `?` can leave any question.
#[derive(Debug, thiserror::Error)]
#[error("the player asked for puzzles")]
struct Puzzles;

pub fn run(console: &Console, choices: &mut Choices, rules: Rules, unfinished: Option<&str>) -> Result<Decision> {
    match ask_all(console, choices, rules, unfinished) {
        Err(answer) if answer.is::<Puzzles>() => puzzle::run(console, PuzzleChoice::daily(rules)).and(Err(Quit.into())),
        outcome => outcome,
    }
}

fn ask_all(console: &Console, choices: &mut Choices, usual_rules: Rules, unfinished: Option<&str>) -> Result<Decision> {
    console.say("Set up a match, or type puzzles for today's puzzle.")?;
    if let Some(summary) = unfinished
        && choose(console, &format!("Resume the last match ({summary})?"), &[("yes", true), ("no", false)], true)?
    {
        return Ok(Decision::Resume);
    }
    let has_seats = Seat::ALL.into_iter().any(|seat| choices.seat(seat).is_some());
    if !has_seats {
        let players: Vec<_> = PlayerKind::all().iter().map(|&player| (player.word(), Some(player))).collect();
        for seat in [Seat::South, Seat::North] {
            let usual = Some(PlayerKind::usual(seat));
            *choices.seat_mut(seat) = choose(console, &format!("Who plays {seat}?"), &players, usual)?;
        }
        let or_no_one = [&[("none", None)], players.as_slice()].concat();
        choices.east = choose(console, "Who plays East, the third seat?", &or_no_one, None)?;
    }
    let is_game_open = choices.house.rules.is_none();
    let mut settings = *choices.begin()?.game().settings();
    if is_game_open && usual_rules.suit(settings.players) {
        settings.rules = usual_rules;
    }
    let length = ask_length(console, choices, settings)?;
    choices.set_length(length);
    if is_game_open {
        let pace = rule_words::length(length, settings).1;
        settings.rules = game(console, settings.players, settings.rules)?;
        choices.house.rules = Some(settings.rules.to_string());
        let (name, new_pace) = rule_words::length(length, settings);
        if new_pace != pace {
            console.say(format_args!("{name}, under these rules: {new_pace}."))?;
        }
    }
    Ok(Decision::Begin)
}

/// Asks for the length. Two other answers lead to questions that few people need: names, and a head start.
fn ask_length(console: &Console, choices: &mut Choices, settings: Settings) -> Result<MatchLength> {
    #[derive(Clone, Copy, PartialEq)]
    enum Answer {
        Length(MatchLength),
        Names,
        HeadStart,
    }
    let mut options = Vec::new();
    for length in choices.offered_lengths() {
        let word = if let MatchLength::Usual(usual) = length { usual.name() } else { "pair" };
        console.say(format_args!("{word}: {}.", rule_words::length(length, settings).1))?;
        options.push((word, Answer::Length(length)));
    }
    let mut extras = vec![("names", Answer::Names)];
    extras.extend((choices.players() == Players::Two).then_some(("head-start", Answer::HeadStart)));
    console.say(format_args!("To set {} first, type that.", words::list(extras.iter().map(|(word, _)| word), "or")))?;
    loop {
        match choose_among(console, "How long a match?", &options, &extras, Answer::Length(choices.chosen_length()))? {
            Answer::Length(length)
                if choices.head_start.is_some_and(|given| !length.head_starts().contains(&given)) =>
            {
                console.say("That head start is too large for this length. Choose another length, or head-start.")?;
            }
            Answer::Length(length) => return Ok(length),
            Answer::Names => names(console, choices)?,
            Answer::HeadStart => {
                let seats = [("none", None), ("south", Some(Seat::South)), ("north", Some(Seat::North))];
                let seat = choose(console, "Who has a head start?", &seats, None)?;
                let sizes: Vec<_> =
                    HeadStart::sizes_offered(Settings::default().goal).map(|pits| (pits.to_string(), pits)).collect();
                let sizes: Vec<_> = sizes.iter().map(|(word, pits)| (word.as_str(), *pits)).collect();
                let size =
                    |seat| choose(console, "How many extra pits?", &sizes, 1).map(|pits| HeadStart { seat, pits });
                choices.head_start = seat.map(size).transpose()?;
            }
        }
    }
}

fn names(console: &Console, choices: &mut Choices) -> Result<()> {
    for &seat in choices.players().seats() {
        while choices.player(seat) == PlayerKind::Human
            && let Err(fault) = choices.set_name(seat, &console.ask(format_args!("{seat}'s name, or Enter for none:"))?)
        {
            console.say(fault)?;
        }
    }
    Ok(())
}

fn game(console: &Console, players: Players, usual: Rules) -> Result<Rules> {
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

fn house_rules(console: &Console, mut rules: Rules) -> Result<Rules> {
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
fn choose<T: Copy + PartialEq>(console: &Console, question: &str, options: &[(&str, T)], usual: T) -> Result<T> {
    choose_among(console, question, options, &[], usual)
}

fn choose_among<T: Copy + PartialEq>(
    console: &Console,
    question: &str,
    options: &[(&str, T)],
    unlisted: &[(&str, T)],
    usual: T,
) -> Result<T> {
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
            [] if "puzzles".starts_with(&answer) => return Err(Puzzles.into()),
            [(_, option)] => return Ok(*option),
            _ => console.say("That is not one of the choices.")?,
        }
    }
}
