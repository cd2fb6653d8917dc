//! What looks like moves, in a line that may be a title.

use super::glyphs::is_glyph;
use super::stated::Outcome;
use crate::notation::pits_of;
use crate::text::{is_blank, is_dash, is_space};
use crate::{Pit, Players, Position, Round, Rules};

/// Whether a line is moves rather than a title. No title that was ever written is.
pub(super) fn is_moves(line: &str, is_first: bool) -> bool {
    are_moves(line.split(parts_words), is_first)
}

/// As [`is_moves`], seeing through glyphs and whatever pasting adds.
pub(super) fn is_pasted_moves(line: &str, is_first: bool) -> bool {
    let is_added = |it| is_blank(it) || ">`".contains(it) || (is_glyph(it) && it != '=');
    are_moves(line.split(|it| parts_words(it) || is_added(it)), is_first)
}

/// Whether moves stand anywhere in a line, or are all that follows a sender's name or a time stamp.
pub(super) fn holds_moves(line: &str) -> bool {
    let message = line.rsplit_once([':', ']']).map_or("", |(_, message)| message);
    let is_all_play = words(message).all(|word| is_move(word) || is_number(word) || is_result(word));
    let unnumbered = || words(line).filter(|word| !is_number(word));
    (is_all_play && words(message).any(is_move))
        || words(line).any(is_joined_moves)
        || words(line).zip(words(line).skip(1)).any(|(number, next)| number == "1" && is_plain_move(next))
        || unnumbered()
            .zip(unnumbered().skip(1))
            .any(|(word, next)| is_plain_move(word) && (is_plain_move(next) || is_result(next)))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_in_word = |it: char| it.is_alphanumeric() || is_dash(it) || "*/'’".contains(it);
    let words = text.split(move |it| !is_in_word(it));
    words.map(|word| if word == "*" { word } else { word.trim_matches('*') }).filter(|word| !word.is_empty())
}

fn parts_words(character: char) -> bool {
    is_space(character) || ".,+!?()".contains(character)
}

fn are_moves<'text>(words: impl Iterator<Item = &'text str>, is_first: bool) -> bool {
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(1000).collect();
    let is_numbered = matches!(words[..], [first, second, ..] if is_number(first) && is_move(second));
    let is_closed = matches!(words[..], [first, .., last] if is_move(first) && is_result(last));
    let is_mostly_moves = words.iter().filter(|word| is_move(word)).count() * 2 > words.len();
    // Words such as "bad" are made of pit letters too, so at the top of a file they must open a game.
    let opens_a_game = || {
        let mut opening = words.iter().map_while(|word| pits_of(word).ok()).flatten().take(3).peekable();
        let mut round = Round::new(Position::start(Players::Two), Rules::default());
        opening.peek().is_some() && opening.all(|pit| round.play(pit).is_ok())
    };
    is_numbered || is_closed || words == ["*"] || (is_mostly_moves && (!is_first || opens_a_game()))
}

fn is_move(word: &str) -> bool {
    word.chars().all(|letter| Pit::from_letter(letter).is_some())
}

/// `A` or `Aa`, but not "be" or "bad".
fn is_plain_move(word: &str) -> bool {
    is_move(word) && (word.len() == 1 || (word.len() == 2 && word.starts_with(char::is_uppercase)))
}

/// `AaA`: no word has a capital after a small letter.
fn is_joined_moves(word: &str) -> bool {
    is_move(word) && word.trim_start_matches(char::is_uppercase).contains(char::is_uppercase)
}

fn is_number(word: &str) -> bool {
    word.parse::<u16>().is_ok()
}

fn is_result(word: &str) -> bool {
    Outcome::parse(word).is_some()
}
