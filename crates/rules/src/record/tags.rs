//! The tags that set up a match, and the limits on all others.

use std::str::FromStr;

use super::diagnostic::{Diagnostic, Place};
use super::stated::Outcome;
use super::warnings::{Topic, Warnings};
use super::{MAX_TAG_LENGTH, MAX_TAGS};
use crate::named_games::{NamedGame, letters_of};
use crate::notation::read_setup;
use crate::text::{is_blank, quoted};
use crate::{Match, ParseError, Players, Position, Rules, Seat, Settings, SettingsError, printable};

const VARIANT: &str = "Variant";
pub(super) const RESULT: &str = "Result";
const PLAYERS: &str = "Players";
const GOAL: &str = "Goal";
const MAX_ROUNDS: &str = "MaxRounds";
pub(super) const FIRST: &str = "First";
const RULES: &str = "Rules";
const FEN: &str = "FEN";
const RESIGNED: &str = "Resigned";

/// The tags that are written from the match itself.
const DERIVED: [&str; 8] = [VARIANT, PLAYERS, GOAL, MAX_ROUNDS, FIRST, RULES, FEN, RESIGNED];

/// The other tags that are known by name: ours, and the usual ones of PGN.
const USUAL: [&str; 19] = [
    RESULT,
    "South",
    "East",
    "North",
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

pub(super) fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '-'
}

pub(super) fn is_derived(name: &str) -> bool {
    DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name))
}

pub(super) fn is_known(name: &str) -> bool {
    is_derived(name) || USUAL.iter().any(|usual| usual.eq_ignore_ascii_case(name))
}

fn printable_value(name: &str, value: &str) -> Result<String, TagError> {
    let fits = |text: &str| text.chars().nth(MAX_TAG_LENGTH).is_none();
    if fits(name) && fits(value) { Ok(printable(value)) } else { Err(TagError::TooLong) }
}

pub(super) fn checked_value(name: &str, value: &str) -> Result<String, TagError> {
    if name.is_empty() || !name.chars().all(is_name_character) {
        Err(TagError::BadName)
    } else if is_derived(name) || name.eq_ignore_ascii_case(RESULT) {
        Err(TagError::Reserved)
    } else {
        printable_value(name, value)
    }
}

/// The tags that describe a match, leaving out those at their defaults, except the goal.
pub(super) fn of_match(game: &Match) -> impl Iterator<Item = (&'static str, String)> {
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

struct Tag {
    place: Place,
    name: String,
    value: String,
}

/// The tags of one match, as they were read.
#[derive(Default)]
pub(super) struct Header(Vec<Tag>);

impl Header {
    pub fn push(&mut self, place: Place, name: String, value: &str) -> Result<(), Diagnostic> {
        // The tags that come from the match are not counted, so that a full record can be read back.
        let others = || self.0.iter().filter(|tag| !is_derived(&tag.name)).count();
        if (self.0.len() >= MAX_TAGS && others() == MAX_TAGS && !is_derived(&name)) || self.0.len() == 2 * MAX_TAGS {
            return Err(place.says(TagError::TooMany));
        }
        let is_seen = |&character: &char| character.is_whitespace() || !is_blank(character);
        let value = if is_derived(&name) { &value.chars().filter(is_seen).collect::<String>() } else { value };
        let value = printable_value(&name, value).map_err(|error| place.says(error))?;
        if let Some(earlier) =
            is_derived(&name).then(|| self.find(&name)).flatten().filter(|earlier| earlier.value != value)
        {
            return Err(place.says(format!("{name} contradicts the same tag on line {}", earlier.place.line)));
        }
        self.0.push(Tag { place, name, value });
        Ok(())
    }

    /// A match may have no moves, and then only its first tag's return shows that another begins.
    pub fn begins_again_with(&self, place: Place, name: &str) -> bool {
        let follows_gap = self.0.last().is_some_and(|last| place.line > last.place.line + 1);
        follows_gap && self.0[0].name.eq_ignore_ascii_case(name)
    }

    /// The match before its first move.
    pub fn start(&self, warnings: &mut Warnings) -> Result<Match, Diagnostic> {
        let rules = self.parse(RULES, parse_notation);
        if let Some(doubt) = self.parse(VARIANT, |name| check_variant(name, rules != Ok(None)))?.flatten() {
            warnings.push(Topic::Settings, self.place_of(VARIANT), doubt);
        }
        let first = self.parse(FIRST, parse_notation)?;
        let mut settings = Settings { rules: rules?.unwrap_or_default(), ..Settings::default() };
        if let Some(position) = self.position(first, settings.rules, warnings)? {
            settings = settings.starting_from(position);
        }
        let players = |text: &str| Players::from_count(number(text)?).ok_or("there must be 2 or 3 players".to_owned());
        settings.players = self.parse(PLAYERS, players)?.unwrap_or(settings.players);
        settings.first = first.unwrap_or(settings.first);
        settings.goal = self.parse(GOAL, number)?.unwrap_or(settings.goal);
        let limit = |text: &str| if text.eq_ignore_ascii_case("none") { Ok(None) } else { number(text).map(Some) };
        settings.max_rounds = self.parse(MAX_ROUNDS, limit)?.flatten();
        Match::new(settings).map_err(|error| {
            self.place_of(match error {
                SettingsError::Goal(_) => GOAL,
                SettingsError::NoRounds => MAX_ROUNDS,
                SettingsError::NoEast | SettingsError::FirstContradictsPosition(_) => FIRST,
                SettingsError::PlayersContradictPosition(_) => PLAYERS,
                SettingsError::PositionIsOver => FEN,
                SettingsError::RulesAreForTwo(_) => RULES,
            })
            .says(error)
        })
    }

    /// Applies the resignations, which come after all the moves.
    pub fn resign(&self, game: &mut Match) -> Result<(), Diagnostic> {
        self.parse(RESIGNED, |text| {
            for word in text.split([' ', ',']).filter(|word| !word.is_empty()) {
                let seat: Seat = parse_notation(word)?;
                // With three seats, play may have gone on to its end since.
                let is_possible = match game.settings().players {
                    Players::Two => game.resign(seat),
                    Players::Three => game.note_resignation(seat),
                };
                if !is_possible {
                    return Err(format!("{seat} cannot resign here"));
                }
            }
            Ok(())
        })?;
        Ok(())
    }

    /// Gives the `Result` tag to `check`, if it holds a result.
    pub fn check_result(&self, check: impl FnOnce(Place, Outcome) -> Result<(), String>) -> Result<(), Diagnostic> {
        self.parse(RESULT, |text| Outcome::parse(text).map_or(Ok(()), |stated| check(self.place_of(RESULT), stated)))?;
        Ok(())
    }

    pub fn into_other_tags(self) -> Vec<(String, String)> {
        self.0.into_iter().filter(|tag| !is_derived(&tag.name)).map(|tag| (tag.name, tag.value)).collect()
    }

    fn position(
        &self,
        first: Option<Seat>,
        rules: Rules,
        warnings: &mut Warnings,
    ) -> Result<Option<Position>, Diagnostic> {
        self.parse(FEN, |text| {
            let mut setup = read_setup(&text.replace(' ', "")).map_err(|error| error.to_string())?;
            match first.filter(|_| Position::omits_starter(text)) {
                Some(starter) => setup.starter = starter,
                None if Position::omits_starter(text) => {
                    let doubt = "this form of position names no starter, so South is taken";
                    warnings.push(Topic::Settings, self.place_of(FEN), doubt);
                }
                None => {}
            }
            setup.under(rules).map_err(|error| error.to_string())
        })
    }

    fn parse<T>(&self, name: &str, read: impl FnOnce(&str) -> Result<T, String>) -> Result<Option<T>, Diagnostic> {
        let Some(tag) = self.find(name).filter(|tag| !tag.value.trim().is_empty()) else { return Ok(None) };
        read(tag.value.trim()).map(Some).map_err(|cause| tag.place.says(format!("in the {name} tag, {cause}")))
    }

    fn find(&self, name: &str) -> Option<&Tag> {
        self.0.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    fn place_of(&self, name: &str) -> Place {
        self.find(name).map_or(Place::START, |tag| tag.place)
    }
}

/// The variant never sets the rules. Returns a warning if it seems to.
fn check_variant(name: &str, has_rules: bool) -> Result<Option<String>, String> {
    let game = NamedGame::named(name);
    let game = game.ok_or_else(|| {
        format!("{} is another game: only records of Ba-awa and its sister games can be read", quoted(name))
    })?;
    let advice = format!("add the tag [Rules \"{}\"]", game.name);
    match letters_of(name).as_str() {
        _ if has_rules || game.rules == Rules::default() => Ok(None),
        // Ba-awa goes by this name too, and such records have always been read as Ba-awa.
        "namnam" => {
            Ok(Some(format!("with no Rules tag this is read as Ba-awa: for the sister game Nam-Nam, {advice}")))
        }
        _ => Err(format!("{} does not set the rules: {advice}", quoted(name))),
    }
}

fn parse_notation<T: FromStr<Err = ParseError>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: ParseError| error.to_string())
}

fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("{} is not a whole number in range", quoted(text)))
}
