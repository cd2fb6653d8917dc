//! Reasons in English.

use std::fmt;

use baawa_rules::{CaptureKind, End, Pit};

use super::{Forced, Four, Reason, Trade};

impl Four {
    const fn sowing(&self) -> &'static str {
        if self.by_relay { "relay" } else { "sowing" }
    }
}

fn moves(line: &[Pit]) -> String {
    line.iter().map(Pit::to_string).collect::<Vec<_>>().join(" ")
}

/// Words an amount as `a four`, `two fours`, `three fours`, or a number of seeds.
fn amount(seeds: u8) -> String {
    match seeds {
        4 => "a four".to_owned(),
        8 => "two fours".to_owned(),
        12 => "three fours".to_owned(),
        _ => format!("{seeds} seeds"),
    }
}

fn only(seeds: u8) -> String {
    if seeds == 0 { "no four".to_owned() } else { format!("only {}", amount(seeds)) }
}

fn or_nothing(seeds: u8) -> String {
    if seeds == 0 { "nothing".to_owned() } else { amount(seeds) }
}

fn within(turns: u8) -> String {
    if turns == 1 { "at once".to_owned() } else { format!("within {turns} turns") }
}

/// Puts "playing" before a move, because the pit `a` alone would read as a word.
fn playing(better: Option<Pit>) -> String {
    better.map_or("another move".to_owned(), |pit| format!("playing {pit}"))
}

/// How the seeds are won, as in ` (A c D, capturing in b and e)`.
fn how(Forced { seeds, line, pits, .. }: &Forced) -> String {
    let mut names: Vec<String> = pits.iter().map(Pit::to_string).collect();
    let last = names.pop().map(|last| if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) });
    let parts = [
        (line.len() > 1).then(|| moves(line)),
        last.map(|names| format!("capturing in {names}")),
        (!line.is_empty() && 4 * pits.len() < usize::from(*seeds))
            .then(|| "which ends the round and wins the rest".to_owned()),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) }
}

fn traded(Trade { line, won, lost }: &Trade) -> String {
    let subject = if line.len() > 1 { format!("the line {}", moves(line)) } else { playing(line.first().copied()) };
    format!("{subject} wins {} and gives up {}", or_nothing(*won), or_nothing(*lost))
}

#[warn(clippy::wildcard_enum_match_arm)]
const fn cause(end: End) -> &'static str {
    match end {
        End::EndlessSowing => "would be sown for ever, which ends the round",
        End::Repetition => "repeats an earlier board, which ends the round",
        End::NoSeeds => "leaves one side no seeds, which ends the round",
        End::LastEight | End::LastFour => "makes the capture that ends the round",
        _ => "ends the round",
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EndsRound { end, seeds: 0, .. } => write!(f, "this {}", cause(*end)),
            Self::EndsRound { end, taker, seeds } => {
                write!(f, "this {}, and {taker} takes the last {seeds} seeds", cause(*end))
            }
            Self::SharesRest { end, seeds } => write!(f, "this {}, and the last {seeds} seeds are shared", cause(*end)),
            Self::Takes(four) => match four.kind {
                CaptureKind::LastSeed => {
                    write!(f, "this {} ends in {} and takes the four there", four.sowing(), four.pit)
                }
                CaptureKind::Owner => write!(f, "this makes four in {}'s own pit {} on the way", four.taker, four.pit),
            },
            Self::SetsUpFour => write!(f, "this leaves a four to take next turn, whatever the reply"),
            Self::MovesAgain => write!(f, "this leaves no one else any seeds, and so earns another turn"),
            Self::ForcesReply { seat, pit } => write!(f, "this leaves {seat} no choice but {pit}"),
            Self::DeniesFour { seat } => write!(f, "this leaves {seat} no four to take"),
            Self::GivesFour(Four { pit, taker, .. }) => {
                write!(f, "this makes four in {pit} on the way, which goes to its owner, {taker}")
            }
            Self::AllowsFour { four, seeds_left } => {
                let Four { sower, from, pit, kind, .. } = four;
                let sowing = format!("{sower}'s {} from {from}", four.sowing());
                match (seeds_left, kind) {
                    (3, CaptureKind::LastSeed) => write!(f, "this leaves three in {pit}, and {sowing} ends there"),
                    (3, CaptureKind::Owner) => write!(f, "this leaves three in {pit}, and {sowing} makes it four"),
                    (_, CaptureKind::LastSeed) => write!(f, "this lets {sowing} end on a four in {pit}"),
                    (_, CaptureKind::Owner) => write!(f, "this lets {sowing} make four in {pit}"),
                }
            }
            Self::MissesFour(four) => {
                write!(f, "this misses the four that the {} from {} takes in {}", four.sowing(), four.from, four.pit)
            }
            Self::CapturesLess => write!(f, "another move captures more"),
            Self::LeadsToFour { line, four: Four { taker, pit, .. } } => {
                write!(f, "this leads to a four for {taker} in {pit}, as best play goes on with {}", moves(line))
            }
            Self::Secures { seeds, best } if seeds == best => {
                write!(f, "this makes sure of {seeds} seeds, and no move does better")
            }
            Self::Secures { seeds, best } => write!(f, "this makes sure of only {seeds} seeds, instead of {best}"),
            Self::Forces(forced) => {
                let (seeds, when) = (amount(forced.seeds), within(forced.turns));
                write!(f, "this forces {seeds} {when}{}, and the worse moves do not", how(forced))
            }
            Self::Withholds { turns, seeds } => {
                write!(f, "this gives up {} {}, and the worse moves give up more", only(*seeds), within(*turns))
            }
            Self::Concedes { rival, forced, better, instead } => {
                let rival = rival.map_or("the others", |seat| seat.name());
                let when = within(if forced.line.len() == 1 { 1 } else { forced.turns });
                let gift = format!("{} {when}{}", amount(forced.seeds), how(forced));
                write!(f, "this gives {rival} {gift}, but {} gives {}", playing(*better), only(*instead))
            }
            Self::Forgoes { forced, better, instead } => {
                let missed = format!("{} forces {}{}", playing(*better), amount(forced.seeds), how(forced));
                write!(f, "this forces {} {}, but {missed}", only(*instead), within(forced.turns))
            }
            Self::Trades { trade, instead } => {
                write!(f, "this does worse in an exchange: {}, but {}", traded(trade), traded(instead))
            }
            Self::LiesDeeper { turns, seeds, best } => write!(
                f,
                "this keeps up with a best move for {turns} turns, so the cause lies deeper: best play ends with {seeds} seeds instead of {best}"
            ),
        }
    }
}
