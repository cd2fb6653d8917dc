//! The names of tags, and the limits on them. A *derived* tag is written from the match itself.

use super::{MAX_TAG_LENGTH, MAX_TAGS};
use crate::{Match, Players, Rules, Seat, Settings, printable};

pub const VARIANT: &str = "Variant";
pub const RESULT: &str = "Result";
pub const PLAYERS: &str = "Players";
pub const GOAL: &str = "Goal";
pub const MAX_ROUNDS: &str = "MaxRounds";
pub const FIRST: &str = "First";
pub const RULES: &str = "Rules";
pub const FEN: &str = "FEN";
pub const RESIGNED: &str = "Resigned";

/// The writer begins the tags of every match with this line.
pub const VARIANT_LINE: &str = "[Variant \"Ba-awa\"]";
pub const DOUBLE_QUOTES: &str = "\"“”„‟«»";
pub const SINGLE_QUOTES: &str = "'‘’‚";

const DERIVED: [&str; 8] = [VARIANT, PLAYERS, GOAL, MAX_ROUNDS, FIRST, RULES, FEN, RESIGNED];

/// The usual tags of PGN, the format of chess records.
const PGN: [&str; 16] = [
    RESULT,
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Annotator",
    "EventDate",
    "PlyCount",
    "SetUp",
    "Termination",
    "Time",
    "TimeControl",
    "UTCDate",
    "UTCTime",
];

/// Why a tag cannot be set.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TagError {
    /// The name is empty or has other characters than letters, digits, `_` and `-`.
    #[error("a tag's name is made of letters, digits, '_' and '-'")]
    BadName,
    /// The tag is a setting or the result.
    #[error("this tag comes from the match itself, and cannot be set")]
    Reserved,
    /// The name or value is longer than [`MAX_TAG_LENGTH`].
    #[error("a tag's name or value may be at most {MAX_TAG_LENGTH} characters long")]
    TooLong,
    /// There are [`MAX_TAGS`] already.
    #[error("a match may have at most {MAX_TAGS} tags")]
    TooMany,
}

pub fn is_double_quote(character: char) -> bool {
    DOUBLE_QUOTES.contains(character)
}

pub fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '-'
}

pub fn is_derived(name: &str) -> bool {
    DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name))
}

/// Whether a tag of this name may be written without quotes.
pub fn is_known(name: &str) -> bool {
    DERIVED.iter().chain(&PGN).chain(&Seat::ALL.map(Seat::name)).any(|known| known.eq_ignore_ascii_case(name))
}

pub fn printable_value(name: &str, value: &str) -> Result<String, TagError> {
    let fits = |text: &str| text.chars().nth(MAX_TAG_LENGTH).is_none();
    if fits(name) && fits(value) { Ok(printable(value)) } else { Err(TagError::TooLong) }
}

pub fn checked_value(name: &str, value: &str) -> Result<String, TagError> {
    if name.is_empty() || !name.chars().all(is_name_character) {
        Err(TagError::BadName)
    } else if is_derived(name) || name.eq_ignore_ascii_case(RESULT) {
        Err(TagError::Reserved)
    } else {
        printable_value(name, value)
    }
}

/// The derived tags of a match. A setting that has its default is left out, except for the goal.
pub fn of_match(game: &Match) -> impl Iterator<Item = (&'static str, String)> {
    let Settings { players, goal, max_rounds, first, rules, position } = *game.settings();
    let resigned: Vec<String> = game.resigned().iter().map(|seat| seat.letter().to_string()).collect();
    let tags = [
        (PLAYERS, (players != Players::Two).then(|| players.count().to_string())),
        (GOAL, Some(goal.to_string())),
        (MAX_ROUNDS, max_rounds.map(|rounds| rounds.to_string())),
        (FIRST, (first != Seat::South).then(|| first.letter().to_string())),
        (RULES, (rules != Rules::default()).then(|| rules.to_string())),
        (FEN, position.map(|position| position.to_string())),
        (RESIGNED, (!resigned.is_empty()).then(|| resigned.join(" "))),
    ];
    tags.into_iter().filter_map(|(name, value)| Some((name, value?)))
}
