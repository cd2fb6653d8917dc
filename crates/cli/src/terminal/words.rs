//! Play in sentences, for both ways of showing it.

#![warn(clippy::wildcard_enum_match_arm)]

use std::fmt::Display;

use baawa_engine::Level;
use baawa_engine::internal::{Attempt, Hint, Merit};
use baawa_rules::internal::{Capture, Ending, Handover, Rest, Summary, TwoRounds};
use baawa_rules::{CaptureKind, End, IllegalMove, Pit, Players, Position, Round, Score, Seat, Settings, Status};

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
pub fn turn(summary: &Summary) -> String {
    let Summary { seat, pit, laps, last_pit, captures, .. } = summary;
    let course = match summary.ending {
        Some(Ending { end: End::EndlessSowing, .. }) => "the sowing never stops".to_owned(),
        _ if summary.is_cut_short => format!("{}, ending in {last_pit} with seeds still in hand", count(*laps, "lap")),
        _ => format!("{}, ending in {last_pit}", count(*laps, "lap")),
    };
    let mut sentences = vec![format!("{seat} plays {pit}: {course}.")];
    let (as_owner, by_last_seed): (Vec<&Capture>, Vec<_>) =
        captures.iter().partition(|it| it.kind == CaptureKind::Owner);
    for seat in Seat::ALL {
        let pits: Vec<Pit> = as_owner.iter().filter(|it| it.by == seat).map(|it| it.pit).collect();
        if !pits.is_empty() {
            sentences.push(format!("{seat} captures {} as the owner of {}.", 4 * pits.len(), list(&pits, "and")));
        }
    }
    sentences.extend(by_last_seed.iter().map(|it| capture(it.pit, it.by, it.kind)));
    sentences.extend(summary.passed.iter().copied().map(pass));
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

/// Why a round ended, and who takes the rest.
pub fn ending(Ending { end, seeds, rest, unfed }: Ending) -> String {
    let left = count(seeds, "seed");
    let (cause, them) = match end {
        _ if rest == Rest::NoOne => ("No seeds are left, so the round ends".to_owned(), String::new()),
        End::LastEight => (format!("Only {left} are left, so the round ends"), "them".to_owned()),
        End::EndlessSowing => ("An endless sowing ends the round".to_owned(), format!("the {left} left")),
        End::Repetition => ("A repeated board ends the round".to_owned(), format!("the {left} left")),
        End::LastFour => ("That capture leaves four seeds, so the round ends".to_owned(), "them too".to_owned()),
        End::NoSeeds if unfed => {
            ("One side has no seeds and cannot be fed, so the round ends".to_owned(), format!("the {left} left"))
        }
        End::NoSeeds => ("The next player has no seeds, so the round ends".to_owned(), format!("the {left} left")),
        _ => (format!("The round ends ({end})"), format!("the {left} left")),
    };
    match rest {
        Rest::NoOne => format!("{cause}."),
        Rest::Starter(seat) => format!("{cause}. {seat} started, and takes {them}."),
        Rest::Player(seat) => format!("{cause}. {seat} takes {them}."),
        Rest::Both => format!("{cause}. The {left} left are shared, {} each.", seeds / 2),
    }
}

pub fn hint(Hint { seat, pit, reason, score, equals }: &Hint) -> String {
    let worth = match score.players() {
        Players::Two => format!("Best play ends {}.", by_seat(*score)),
        Players::Three => format!("It secures {}, whatever the others do.", count(score[*seat], "seed")),
    };
    let also = if equals.is_empty() { String::new() } else { format!(" {} is as good.", list(equals, "or")) };
    format!("Try {pit}: {reason}. {worth}{also}")
}

pub fn attempt(Attempt { pit, merit, reason, aim, outlook, .. }: &Attempt) -> String {
    match merit {
        Merit::Best => format!("{pit} is right: {reason}."),
        Merit::Enough => format!("{pit} is good enough for {outlook}, though {reason}."),
        Merit::Wrong => format!("Not {pit}: {reason}. It turns {aim} into {outlook}. Try again."),
    }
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
    let mut sentences = Vec::from_iter(Handover::of(ended, next).odd_pit.map(odd_pit));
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

pub fn odd_pit(winner: Seat) -> String {
    format!("Each store has two seeds over, and that pit goes to the round's winner, {winner}.")
}

/// The pits that may not be played because they do not feed, with the seat that must be fed.
pub fn barred(round: &Round) -> impl Iterator<Item = (Pit, Seat)> {
    let refusals = Pit::ALL.into_iter().filter_map(|pit| round.check(pit).err());
    refusals.filter_map(
        |refusal| if let IllegalMove::DoesNotFeed { pit, hungry } = refusal { Some((pit, hungry)) } else { None },
    )
}

/// `A or B`, and why no other.
pub fn legal_moves(round: &Round) -> String {
    let duty = barred(round).next().map(|(_, hungry)| format!(", to feed {hungry}"));
    list(round.legal_moves(), "or") + &duty.unwrap_or_default()
}

pub fn round_begins(session: &super::Session) -> String {
    let game = session.game();
    let (number, starter) = (session.round_number(game.rounds().len()), game.position().starter());
    format!(
        "Round {number}. Pits: {}. {starter} starts{}.",
        by_seat(game.standing()),
        super::rule_words::starters_due(game.settings().rules)
    )
}

/// The seeds so far in a contest of two rounds, or its result.
pub fn two_rounds(session: &super::Session) -> Option<String> {
    let TwoRounds { seeds, is_over, winner } = session.two_rounds()?;
    Some(match winner {
        _ if seeds.total() == 0 => "Two rounds: each starts one, and the most seeds in all wins.".to_owned(),
        _ if !is_over => format!("After the first of two rounds, the seeds are {}.", by_seat(seeds)),
        Some(seat) => format!("{seat} wins over both rounds. Seeds in all: {}.", by_seat(seeds)),
        None => format!("The two rounds are drawn. Seeds in all: {}.", by_seat(seeds)),
    })
}

/// How the match ended, if it has.
pub fn match_result(session: &super::Session) -> Option<String> {
    let game = session.game();
    let verdict = match game.status() {
        Status::Won(_) | Status::Drawn if session.two_rounds().is_some() => return two_rounds(session),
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

/// A saved match, in a few words.
pub fn summary(session: &super::Session) -> String {
    let game = session.game();
    let seats = game.settings().players.seats().iter();
    let players: Vec<&str> =
        seats.map(|&seat| session.player(seat).level().map_or(session.name(seat), |level| level.name())).collect();
    format!("{}, round {}, {}", players.join(" v "), game.rounds().len(), count(game.turn_count(), "turn"))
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
