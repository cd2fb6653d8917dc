//! Puts play into sentences, for both the full screen and the lines of text.

#![warn(clippy::wildcard_enum_match_arm)]

use std::fmt::Display;

use baawa_engine::Level;
use baawa_engine::coach::{Reason, ReviewedMove};
use baawa_engine::internal::{Attempt, Hint, Merit};
use baawa_engine::sitting::{Cause, Outcome, Scope, Sitting};
use baawa_rules::internal::{Capture, Ending, Handover, HeadStart, Rest, Summary};
use baawa_rules::{CaptureKind, End, IllegalMove, Pit, Players, Position, Round, Rules, Score, Seat, Settings};

pub const NO_REVIEW: &str = "There is no finished round to review yet.";
pub const NOT_YOUR_TURN: &str = "That has to wait for your turn.";
pub const NOT_OVER: &str = "A rematch has to wait until this match is over.";
pub const ALREADY_OVER: &str = "This match is already over. Its file is kept as it is.";
pub const NEXT_ROUND: &str = "Every four seeds win a pit for the next round.";

/// Writes a number with its noun, as in `1 pit` or `2 pits`.
pub fn count(number: impl TryInto<usize>, noun: &str) -> String {
    let number = number.try_into().unwrap_or_default();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Joins items with a conjunction, as in `A`, `A and B` or `A, B and C`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [first @ .., last] if !first.is_empty() => format!("{} {conjunction} {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// Writes a score with the names of the seats, as in `South 28, North 20`.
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

/// A reply to the player, with the pits that the board should mark while it is shown.
pub struct Remark {
    pub text: String,
    pub pits: Vec<Pit>,
}

impl From<String> for Remark {
    fn from(text: String) -> Self {
        Self { text, pits: Vec::new() }
    }
}

pub fn hint(Hint { seat, pit, reason, score, equals }: &Hint) -> Remark {
    let worth = match score.players() {
        Players::Two => format!("Best play ends {}.", by_seat(*score)),
        Players::Three => format!("It secures {}, whatever the others do.", count(score[*seat], "seed")),
    };
    let also = if equals.is_empty() { String::new() } else { format!(" {} is as good.", list(equals, "or")) };
    Remark { text: format!("Try {pit}. {reason} {worth}{also}"), pits: reason.pits() }
}

pub fn attempt(Attempt { pit, merit, reason, aim, outlook, .. }: &Attempt) -> Remark {
    let text = match merit {
        Merit::Best => format!("{pit} is right. {reason}"),
        Merit::Enough => format!("{pit} is good enough for {outlook}, but it is not the best. {reason}"),
        Merit::Wrong => format!("Not {pit}, which turns {aim} into {outlook}. {reason} Try again."),
    };
    Remark { text, pits: reason.pits() }
}

/// Says who played a move, and how good the move was.
pub fn verdict(played: &ReviewedMove) -> Remark {
    let pits = played.reason.iter().flat_map(Reason::pits).collect();
    Remark { text: format!("{} played {}. {played}", played.seat, played.pit), pits }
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
    Pit::ALL.into_iter().filter_map(|pit| {
        if let Err(IllegalMove::DoesNotFeed { hungry, .. }) = round.check(pit) { Some((pit, hungry)) } else { None }
    })
}

/// The legal moves, as in `A or B`, with the reason if feeding rules out the others.
pub fn legal_moves(round: &Round) -> String {
    let duty = barred(round).next().map(|(_, hungry)| format!(", to feed {hungry}"));
    list(round.legal_moves(), "or") + &duty.unwrap_or_default()
}

/// Returns the words that follow `South starts`, which depend on the rules.
pub const fn for_starter(rules: Rules) -> &'static str {
    if rules.favour_starter() { ", and gets the last eight" } else { "" }
}

pub fn round_begins(sitting: &Sitting) -> String {
    let game = sitting.game();
    let (number, starter) = (sitting.round_number(game.rounds().len()), game.position().starter());
    let pits = by_seat(game.standing());
    format!("Round {number}. Pits: {pits}. {starter} starts{}.", for_starter(game.settings().rules))
}

/// What to say when a match that is still in play is opened.
pub fn introduction(sitting: &Sitting) -> impl Iterator<Item = String> {
    let two_rounds = sitting.two_rounds().map(|so_far| match so_far.round {
        1 => "Two rounds: each starts one, and the most seeds in all wins.".to_owned(),
        _ => format!("This is the second of two rounds. Seeds so far: {}.", by_seat(so_far.seeds)),
    });
    let head_start = HeadStart::of(*sitting.game().settings())
        .map(|HeadStart { seat, pits }| format!("{seat} has a head start of {}.", count(pits, "pit")));
    let turns = sitting.game().turn_count();
    let resuming = (turns > 0).then(|| format!("Resuming after {}.", count(turns, "turn")));
    [two_rounds, head_start, Some(round_begins(sitting)), resuming].into_iter().flatten()
}

pub fn outcome(Outcome { scope, cause, winner, score }: Outcome) -> String {
    let (decided, drawn, unit) = match scope {
        Scope::FirstRound => {
            return format!("After the first of two rounds, the seeds are {}.", score.map(by_seat).unwrap_or_default());
        }
        Scope::BothRounds => ("over both rounds", "The two rounds are drawn", "Seeds in all"),
        Scope::Round => ("the match", "The match is drawn", "Seeds"),
        Scope::Match => ("the match", "The match is drawn", "Pits"),
    };
    let verdict = winner.map_or(drawn.to_owned(), |seat| format!("{seat} wins {decided}"));
    let score = score.map(|score| format!(" {unit}: {}.", by_seat(score))).unwrap_or_default();
    match cause {
        Cause::Resignation if scope != Scope::BothRounds => format!("{verdict} by resignation."),
        Cause::Time if scope != Scope::BothRounds => format!("{verdict} on time."),
        Cause::Play | Cause::Resignation | Cause::Time => format!("{verdict}.{score}"),
        Cause::Entry => format!("{verdict}, by the organiser's decision.{score}"),
        Cause::BothLose => "Neither player gets a point, by the organiser's decision.".to_owned(),
    }
}

/// Asks whether a seat means to resign, and says what would come of it.
pub fn resignation_question(sitting: &Sitting, seat: Seat) -> String {
    let effect = sitting.outcome_on_resigning(seat).map(outcome);
    format!("Resign for {seat}? {}", effect.unwrap_or_else(|| format!("The computer ({}) plays on.", Level::default())))
}

/// Says what follows from the resignation that this seat has just made.
pub fn resignation(sitting: &Sitting, seat: Seat) -> String {
    match (sitting.level(seat), sitting.seeds_counted()) {
        (Some(level), _) => format!("{seat} resigns, and the computer ({level}) plays on."),
        (_, Some(seeds)) => format!("{seat} resigns this round. It counts as {}.", by_seat(seeds)),
        _ => format!("{seat} resigns."),
    }
}

/// Says how long a match is, as in `to 10 pits`.
pub fn length(settings: &Settings) -> String {
    match settings.max_rounds {
        Some(1) => "one round".to_owned(),
        Some(rounds) => format!("to {} pits, in at most {rounds} rounds", settings.goal),
        None => format!("to {} pits", settings.goal),
    }
}

/// A saved match, in a few words.
pub fn summary(sitting: &Sitting) -> String {
    let sitters = sitting.seats().iter().map(|&seat| &sitting.sitters[seat]);
    let players: Vec<&str> =
        sitters.map(|sitter| sitter.level.map_or(&sitter.name[..], |level| level.name())).collect();
    let round = sitting.round_number(sitting.game().rounds().len());
    format!("{}, round {round}, {}", players.join(" v "), count(sitting.game().turn_count(), "turn"))
}

/// Describes a level of the computer for the menu.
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
