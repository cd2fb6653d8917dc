//! Reasons in English. No sentence begins with a pit, because the pits `a` and `A` would read as words there.

use std::fmt;

use baawa_rules::{CaptureKind, End, SEEDS};

use super::fact::{Fact, LastEight};
use super::{Four, Idea, Reason};

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.facts().iter().map(|&fact| sentence(fact)).collect::<Vec<_>>().join(" "))
    }
}

const fn advice(idea: Idea) -> &'static str {
    match idea {
        Idea::Bait => "Count your side before you take.",
        Idea::TakeTheFour => "Follow each move to its last seed, and look for fours.",
        Idea::GiveNoFour => "Check that you make no four on the other side.",
        Idea::LeaveNoFour => "Check what each reply can reach.",
        Idea::SetATrap => "Look for a move after which every reply leaves you a four.",
        Idea::SeeTheTrap => "Check whether a reply can trap you.",
        Idea::KeepSeedsAtHome => "With eight left, keep the seeds on your own side.",
        Idea::CountAfterTheReply => "Near the end, count your side after the reply.",
        Idea::BuildThrees => "Build threes on your own side.",
        Idea::LeaveFewMoves => "Leave the other side few moves.",
        Idea::SowFromTheBack => "When you cannot capture, sow from the back of your side.",
    }
}

/// Writes a small count in words, with its noun if it has one: `no seeds`, `one seed`, `two seeds`.
fn count(number: u8, noun: &str) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let word = words.get(usize::from(number)).map_or(number.to_string(), |&word| word.to_owned());
    if noun.is_empty() { word } else { format!("{word} {noun}{}", if number == 1 { "" } else { "s" }) }
}

/// Says who gets the last eight, which are called `name`.
fn last_eight(LastEight { seat, seeds }: LastEight, name: &str) -> String {
    match seeds {
        8 => format!("{seat} can take {name}"),
        4 => format!("each side gets half of {name}"),
        _ => format!("{seat} gets {} of {name}", count(seeds, "")),
    }
}

#[warn(clippy::wildcard_enum_match_arm)]
const fn ending(end: End) -> &'static str {
    match end {
        End::EndlessSowing => "This move would be sown for ever, so the round ends.",
        End::Repetition => "This move repeats an earlier board, so the round ends.",
        End::NoSeeds => "This move leaves one side with no seeds, so the round ends.",
        End::LastEight | End::LastFour => "This move makes the four that ends the round.",
        _ => "This move ends the round.",
    }
}

fn sentence(fact: Fact) -> String {
    let all_eight = |share| last_eight(share, "the last eight");
    let this_or = |pit: Option<_>| pit.map_or("This move".to_owned(), |pit| format!("Playing {pit}"));
    match fact {
        Fact::Advice { idea } => advice(idea).to_owned(),
        Fact::EndsRound { end, seeds: 0, .. } => ending(end).to_owned(),
        Fact::EndsRound { end, taker: Some(taker), seeds } => {
            format!("{} {taker} takes the last {seeds} seeds.", ending(end))
        }
        Fact::EndsRound { end, taker: None, seeds } => format!("{} The last {seeds} seeds are shared.", ending(end)),
        Fact::Takes { four: Four { from, pit, taker, kind: CaptureKind::LastSeed, .. } } => {
            format!("The last seed from {from} makes a four in {pit}, so {taker} takes it.")
        }
        Fact::Takes { four: Four { from, pit, taker, .. } } => {
            format!("Sowing {from} makes a four in {pit}, which is {taker}'s own pit.")
        }
        Fact::MissesFour { four: Some(Four { from, pit, .. }) } => {
            format!("This move misses a four: {from} takes one in {pit}.")
        }
        Fact::MissesFour { four: None } => "This move misses a four.".to_owned(),
        Fact::GivesFour { four: Four { from, pit, taker, .. } } => {
            format!("Sowing {from} makes a four in {pit}, and {taker} owns that pit and takes it.")
        }
        Fact::GivesNoFour { pit, rival } => format!("Sowing {pit} makes no four for {rival}."),
        Fact::AllowsFour { four: Four { sower, from, pit, .. }, is_three: true } => {
            format!("This move leaves three in {pit}, within reach: {sower} plays {from} and takes the four.")
        }
        Fact::AllowsFour { four: Four { sower, from, pit, .. }, is_three: false } => {
            format!("This move lets {sower} play {from} and take a four in {pit}.")
        }
        Fact::DeniesFour { rival } => format!("This move leaves {rival} no four to take."),
        Fact::Bait { four: Four { from, pit, sower, .. }, seeds, last_eight } => {
            let (seeds, stake) = (count(seeds, "seed"), all_eight(last_eight));
            format!("The four in {pit} is bait: {from} leaves {seeds} on {sower}'s side, and {stake}.")
        }
        Fact::SetsTrap { pit } => format!("{} sets a trap: every reply leaves a four to take.", this_or(pit)),
        Fact::SetsNoTrap { pit } => format!("Playing {pit} misses the chance to set a trap."),
        Fact::AllowsTrap { pit, rival, reply } => {
            format!(
                "Playing {pit} walks into a trap: {rival} plays {reply}, and then every move leaves {rival} a four."
            )
        }
        Fact::AllowsNoTrap { pit, rival } => format!("After {pit}, {rival} has no trap to set."),
        Fact::AtHome { pit, seat, seeds, last_eight } => {
            format!("Playing {pit} leaves {} on {seat}'s side, and {}.", count(seeds, "seed"), all_eight(last_eight))
        }
        Fact::MoreAtHome { pit, seeds, last_eight: share } => {
            format!(
                "Playing {pit} keeps {}, and {}.",
                count(seeds, ""),
                last_eight(share, if share.seeds == 8 { "them" } else { "the eight" })
            )
        }
        Fact::FewAfterReply { pit, seat, reply: Some(reply), seeds } => {
            format!("After {pit} and the reply {reply}, {seat}'s side has {}.", count(seeds, "seed"))
        }
        Fact::FewAfterReply { pit, seat, reply: None, seeds } => {
            format!("After {pit}, {seat}'s side has {}.", count(seeds, "seed"))
        }
        Fact::ManyAfterReply { pit, seat, seeds } => {
            format!("Playing {pit} keeps at least {} on {seat}'s side, whatever the reply.", count(seeds, "seed"))
        }
        Fact::FewThrees { pit, seat, threes } => {
            format!("Playing {pit} leaves {} of three on {seat}'s side.", count(threes, "pit"))
        }
        Fact::BuildsThree { pit, seat, three } => {
            format!("Playing {pit} leaves three in {three}, where a passing seed makes a four for {seat}.")
        }
        Fact::ManyMoves { pit, rival, moves, last_eight } => {
            let stake = last_eight.map(|share| format!(", and {}", all_eight(share))).unwrap_or_default();
            format!("Playing {pit} gives {rival} {} to choose from{stake}.", count(moves, "move"))
        }
        Fact::NotFromTheBack { pit, seat } => format!("Playing {pit} starts too far forward on {seat}'s side."),
        Fact::FromTheBack { pit, seat } => {
            format!("With no four to take, sow from the back, where {seat}'s side begins: play {pit}.")
        }
        Fact::FewMoves { pit, rival, moves } => {
            format!("Playing {pit} takes choices away: it leaves {rival} {}.", count(moves, "move"))
        }
        Fact::MovesAgain => "This move leaves no one else any seeds, so it earns another turn.".to_owned(),
        Fact::ForcesReply { rival, reply } => format!("This move leaves {rival} no choice but {reply}."),
        Fact::LastEight { pit, last_eight } => format!("After {pit}, {}.", all_eight(last_eight)),
        Fact::Result { pit, seeds, .. } if seeds == SEEDS / 2 => format!("After {pit}, best play ends in a draw."),
        Fact::Result { pit, seat, seeds } => {
            format!("After {pit}, {seat} can win the round with {seeds} seeds.")
        }
        Fact::Secures { pit, seeds } => format!("{} makes sure of {seeds} seeds.", this_or(pit)),
    }
}
