//! Play in sentences, for both ways of showing it.

use std::fmt::Display;

use baawa_engine::Level;
use baawa_rules::{
    CaptureKind, End, Event, Length, Match, Pit, Players, Position, Rules, Score, Seat, Settings, Status,
};

use super::session::Played;

pub const NO_REVIEW: &str = "There is no finished round to review yet.";

/// `1 pit`, `2 pits`.
pub fn count(number: impl TryInto<usize>, noun: &str) -> String {
    let number = number.try_into().unwrap_or_default();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `A`, `A and B`, `A, B and C`, or the same with `or`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [first @ .., last] if !first.is_empty() => format!("{} {conjunction} {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// `South 28, North 20`.
pub fn by_seat(score: Score) -> String {
    score.iter().map(|(seat, count)| format!("{seat} {count}")).collect::<Vec<_>>().join(", ")
}

/// The move, who captured what and why, and who is passed over.
pub fn turn(played: &Played) -> String {
    let (mut laps, mut last_pit) = (0, played.turn.pit);
    let mut as_owner: [Vec<Pit>; 3] = Default::default();
    let mut afterwards = Vec::new();
    for &event in &played.events {
        match event {
            Event::Lift { .. } => laps += 1,
            Event::Drop { pit, .. } => last_pit = pit,
            Event::Capture { pit, by, kind: CaptureKind::Owner } => as_owner[by as usize].push(pit),
            Event::Capture { pit, by, kind } => afterwards.push(capture(pit, by, kind)),
            Event::Pass { seat } => afterwards.push(pass(seat)),
            _ => {}
        }
    }
    let course = match played.turn.end {
        Some(End::EndlessSowing) => "the sowing never stops".to_owned(),
        _ => format!("{}, ending in {last_pit}", count(laps, "lap")),
    };
    let mut sentences = vec![format!("{} plays {}: {course}.", played.turn.seat, played.turn.pit)];
    for (seat, pits) in Seat::ALL.into_iter().zip(as_owner).filter(|(_, pits)| !pits.is_empty()) {
        sentences.push(format!("{seat} captures {} as the owner of {}.", 4 * pits.len(), list(&pits, "and")));
    }
    sentences.extend(afterwards);
    sentences.join(" ")
}

pub fn capture(pit: Pit, by: Seat, kind: CaptureKind) -> String {
    match kind {
        CaptureKind::Owner => format!("{by} captures 4 as the owner of {pit}."),
        CaptureKind::LastSeed => format!("{by} captures 4 in {pit} with the last seed."),
    }
}

pub fn pass(seat: Seat) -> String {
    format!("{seat} has no seeds, and is passed over.")
}

/// Why the turn ended the round, and who takes the rest, if it did end it.
pub fn end(played: &Played) -> Option<String> {
    let Some(&Event::End { end, taker, seeds }) = played.events.last() else { return None };
    let rest = count(seeds, "seed");
    Some(match end {
        End::LastEight if seeds == 0 => "No seeds are left, so the round ends.".to_owned(),
        End::LastEight => format!("Only {rest} are left, so the round ends. {taker} started, and takes them."),
        End::EndlessSowing => format!("An endless sowing ends the round. {taker} started, and takes the {rest} left."),
        End::Repetition => format!("A repeated board ends the round. {taker} started, and takes the {rest} left."),
        End::NoSeeds => format!("The next player has no seeds, so the round ends. {taker} takes the {rest} left."),
        _ => format!("The round ends ({end}). {taker} takes the {rest} left."),
    })
}

pub fn round_result(number: usize, seeds: Score) -> String {
    let verdict = match seeds.leader() {
        Some(seat) => format!("{seat} wins round {number}"),
        None => format!("Round {number} is drawn"),
    };
    format!("{verdict}. Seeds: {}.", by_seat(seeds))
}

/// The pits that change hands between two rounds, and who is out.
pub fn handover(ended: &Position, next: &Position) -> String {
    let (before, after) = (ended.owners(), next.owners());
    let mut sentences = Vec::new();
    for seat in Seat::ALL {
        let gained: Vec<Pit> = after.pits(seat).filter(|&pit| before[pit] != seat).collect();
        if !gained.is_empty() {
            sentences.push(format!("{seat} takes over {}.", list(gained, "and")));
        } else if before.count(seat) > 0 && after.count(seat) == 0 {
            sentences.push(format!("{seat} has no pit, and is out."));
        }
    }
    if sentences.is_empty() { "No pit changes hands.".to_owned() } else { sentences.join(" ") }
}

pub fn round_begins(game: &Match) -> String {
    let (number, starter) = (game.rounds().len(), game.position().starter());
    format!("Round {number}. Pits: {}. {starter} starts, and gets the last eight.", by_seat(game.standing()))
}

/// How the match ended, if it has.
pub fn match_result(game: &Match) -> Option<String> {
    let verdict = match game.status() {
        Status::Playing => return None,
        Status::Won(seat) if !game.round().is_over() => return Some(format!("{seat} wins the match by resignation.")),
        Status::Won(seat) => format!("{seat} wins the match"),
        Status::Drawn => "The match is drawn".to_owned(),
    };
    Some(format!("{verdict}. Pits: {}.", by_seat(game.standing())))
}

/// What it takes to win.
pub fn terms(settings: &Settings) -> String {
    match settings.max_rounds {
        Some(1) => "one round".to_owned(),
        Some(rounds) => format!("to {} pits, in at most {rounds} rounds", settings.goal),
        None => format!("to {} pits", settings.goal),
    }
}

/// The name of a length of match, and how long it tends to be: the median of random play.
pub const fn length(length: Length, players: Players) -> (&'static str, &'static str) {
    match (length, players) {
        (Length::OneRound, _) => ("One round", "about 12 turns"),
        (Length::Short, Players::Two) => ("Short match", "to 8 pits: about 3 rounds, at most 6"),
        (Length::Short, Players::Three) => ("Short match", "to 8 pits: usually all of its 6 rounds"),
        (_, Players::Two) => ("Traditional", "to 10 pits: about 34 rounds"),
        (_, Players::Three) => ("Traditional", "to 10 pits: about 80 rounds"),
    }
}

/// The house rules that are in force, if there are any.
pub fn house_rules(rules: Rules) -> Option<String> {
    (rules != Rules::default()).then(|| format!("House rules: {rules}."))
}

/// A saved match, in a few words.
pub fn summary(session: &super::Session) -> String {
    let game = session.game();
    let seats = game.settings().players.seats().iter();
    let players: Vec<&str> = seats.map(|&seat| session.player(seat).word()).collect();
    format!("{}, round {}, after {}", players.join(" v "), game.rounds().len(), count(game.turn_count(), "turn"))
}

/// How far a level sees.
pub const fn level(level: Level, players: Players) -> &'static str {
    match (level, players) {
        (Level::Beginner, _) => "the computer, as if it had just learnt",
        (Level::Easy, _) => "the computer, looking a little ahead",
        (Level::Medium, _) => "the computer, watching for your reply",
        (Level::Perfect, Players::Two) => "the computer, which never errs",
        (Level::Perfect, Players::Three) => "the computer, sure of all it can force",
        _ => "the computer, seeing several turns ahead",
    }
}
