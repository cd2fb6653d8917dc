//! Reads and writes pits, seats, scores, house rules and positions as text.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use crate::fault::Fault;
use crate::house_rules::Choice;
use crate::named_games::NamedGame;
use crate::text::{Quote, is_blank, is_dash};
use crate::{Owners, Pit, Players, Position, PositionError, Rules, Score, Seat, Setup};

/// Text that is not the pit, seat, rules or position that was asked for. Its message names the cause.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) Fault);

/// `unwrap` shows this form, so it has the message too.
impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ParseError").field(&self.to_string()).finish()
    }
}

crate::codes!(ParseError: Self(fault) => "", fault: Fault;);

impl From<PositionError> for ParseError {
    fn from(error: PositionError) -> Self {
        Self(Fault::Position(error))
    }
}

/// Reads pit letters, joined together or separated by spaces or commas: `Aa A` is three moves.
pub fn parse_moves(text: &str) -> Result<Vec<Pit>, ParseError> {
    let mut moves = Vec::new();
    for word in text.split(|character| character == ',' || is_blank(character)) {
        moves.extend(pits_of(word)?);
    }
    Ok(moves)
}

pub(crate) fn pits_of(word: &str) -> Result<Vec<Pit>, ParseError> {
    word.chars()
        .map(Pit::from_letter)
        .collect::<Option<_>>()
        .ok_or_else(|| ParseError(Fault::NotAMove(Quote::of(word))))
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl FromStr for Pit {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let pit = text.parse().ok().and_then(Self::from_letter);
        pit.ok_or_else(|| ParseError(Fault::NotAPit(Quote::of(text))))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a seat's letter or name, in any case.
impl FromStr for Seat {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let by_name = || Self::ALL.into_iter().find(|seat| seat.name().eq_ignore_ascii_case(text));
        let seat = text.parse().ok().and_then(Self::from_letter).or_else(by_name);
        seat.ok_or_else(|| ParseError(Fault::NotASeat(Quote::of(text))))
    }
}

impl fmt::Display for Owners {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(Pit::ALL.map(|pit| self[pit].letter())))
    }
}

impl FromStr for Owners {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let seats: Option<Vec<Seat>> = text.chars().map(Seat::from_letter).collect();
        seats
            .and_then(|seats| <[Seat; 12]>::try_from(seats).ok())
            .map(Self::from)
            .ok_or_else(|| ParseError(Fault::NotOwners(Quote::of(text))))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts: Vec<String> = self.iter().map(|(_, count)| count.to_string()).collect();
        f.pad(&counts.join("-"))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Choice::of(*self).map(|choice| choice.to_string()).collect::<Vec<_>>().join(","))
    }
}

/// A rule that is left out keeps its default. `default`, `-` and no text mean the default rules.
/// `ba-awa`, `nam-nam`, `jerin` and `obridjie` stand for the rules of those games.
impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (mut rules, mut settled) = (Self::default(), BTreeSet::new());
        for word in text.split([',', ';']).map(str::trim) {
            let plain: String = word.to_lowercase().split_whitespace().collect();
            if matches!(plain.as_str(), "" | "-" | "default") {
                continue;
            }
            let spelt = Choice::ALL.iter().filter(|choice| plain.split_once('=') == Some((choice.rule, choice.name)));
            let of_game = NamedGame::named(word).into_iter().flat_map(|game| Choice::of(game.rules));
            let named: Vec<Choice> = of_game.chain(spelt.copied()).collect();
            if named.is_empty() {
                return Err(ParseError(Fault::NotARule(Quote::of(word))));
            }
            for choice in named {
                if !settled.insert(choice.rule) && !choice.is_in(rules) {
                    return Err(ParseError(Fault::RuleContradicts(Quote::of(word))));
                }
                rules = choice.applied_to(rules);
            }
        }
        Ok(rules)
    }
}

impl Position {
    /// Reads a position that a round can have under these rules. Also reads `start` or `startpos`,
    /// and Oware's form `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`. Any of them may end in `;`.
    pub fn parse_under(text: &str, rules: Rules) -> Result<Self, ParseError> {
        Ok(read_setup(text)?.under(rules)?)
    }

    /// Whether this text is in Oware's form, which does not name the starter. It is read with
    /// South as the starter, and the user should be told so.
    pub fn omits_starter(text: &str) -> bool {
        !text.contains('/') && text.split(is_dash).count() == 15
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { pits: [first, rest @ ..], owners, stores, to_move, starter } = self.0;
        write!(f, "{first}")?;
        for seeds in rest {
            write!(f, "-{seeds}")?;
        }
        write!(f, "/{owners}/{stores}/{}/{}", to_move.map_or('-', Seat::letter), starter.letter())
    }
}

/// Makes `Debug` write the notation, which is easier to read than the fields.
macro_rules! debug_as_notation {
    ($($type:ty),*) => {$(
        impl fmt::Debug for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )*};
}

debug_as_notation!(Owners, Pit, Position, Score);

/// Reads a position under the default rules. For other rules, use [`Position::parse_under`].
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_under(text, Rules::default())
    }
}

/// Reads the parts of a position, and does not check them against the rules.
pub(crate) fn read_setup(text: &str) -> Result<Setup, ParseError> {
    let text = text.trim_start_matches(is_blank).trim_end_matches(|last| last == ';' || is_blank(last));
    let fields = fields_of_oware_form(text).unwrap_or_else(|| text.splitn(6, '/').map(str::trim).collect());
    let read_stores = |counts: Vec<u8>| Score::from_slice(&counts).ok_or(ParseError(Fault::StoreCount(counts.len())));
    match *fields {
        [word] if ["start", "startpos"].iter().any(|name| word.eq_ignore_ascii_case(name)) => {
            Ok(Position::start(Players::Two).setup())
        }
        [pits, owners, stores, to_move, starter] => Ok(Setup {
            pits: numbers(pits)?.try_into().map_err(|counts: Vec<u8>| ParseError(Fault::PitCount(counts.len())))?,
            owners: owners.parse()?,
            stores: read_stores(numbers(stores)?)?,
            to_move: if to_move.parse().is_ok_and(is_dash) { None } else { Some(to_move.parse()?) },
            starter: starter.parse()?,
        }),
        _ => Err(ParseError(Fault::NotAPosition(Quote::of(text)))),
    }
}

/// Turns Oware's form into the five fields of the full form.
fn fields_of_oware_form(text: &str) -> Option<Vec<&str>> {
    let (counts, to_move) = text.rsplit_once(is_dash).filter(|_| Position::omits_starter(text))?;
    let (pits_end, dash) = counts.match_indices(is_dash).nth(11)?;
    Some(vec![&counts[..pits_end], "SSSSSSNNNNNN", &counts[pits_end + dash.len()..], to_move.trim(), "S"])
}

fn numbers(field: &str) -> Result<Vec<u8>, ParseError> {
    let number = |word: &str| {
        let digits = word.trim();
        let seeds = digits.parse().ok().filter(|_| !digits.starts_with('+'));
        seeds.ok_or_else(|| ParseError(Fault::NotSeeds(Quote::of(word))))
    };
    field.split(is_dash).map(number).collect()
}
