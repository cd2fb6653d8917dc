//! Recognises moves in a line that may be a title. Such a line holds any punctuation, so its words
//! are split more loosely than the grammar splits them.

use crate::notation::pits_of;
use crate::record::reader::syntax::glyph::is_glyph;
use crate::record::result::StatedResult;
use crate::text::{is_blank, is_dash, is_space};
use crate::{Pit, Players, Position, Round, Rules};

/// Whether this character separates words in a line that the writer may have written. This set must not
/// grow, or a title that an earlier release wrote could be read as moves.
pub fn separates_written_words(character: char) -> bool {
    is_space(character) || ".,+!?()".contains(character)
}

pub fn separates_pasted_words(it: char) -> bool {
    separates_written_words(it) || is_blank(it) || ">`".contains(it) || (is_glyph(it) && it != '=')
}

/// Whether a line as a whole is moves, and so cannot be a title.
pub fn is_moves(line: &str, separates_words: fn(char) -> bool, is_top_of_file: bool) -> bool {
    let words: Vec<&str> = line.split(separates_words).filter(|word| !word.is_empty()).take(1000).collect();
    let is_numbered = matches!(words[..], [first, second, ..] if is_number(first) && is_move(second));
    let has_result = matches!(words[..], [first, .., last] if is_move(first) && is_result(last));
    let is_mostly_moves = words.iter().filter(|word| is_move(word)).count() * 2 > words.len();
    // Words such as "bad" are made of pit letters too, so at the top of a file they must be a legal opening.
    let is_legal_opening = || {
        let mut opening = words.iter().map_while(|word| pits_of(word).ok()).flatten().take(3).peekable();
        let mut round = Round::new(Position::start(Players::Two), Rules::default());
        opening.peek().is_some() && opening.all(|pit| round.play(pit).is_ok())
    };
    is_numbered || has_result || words == ["*"] || (is_mostly_moves && (!is_top_of_file || is_legal_opening()))
}

/// Whether moves stand anywhere in a line, or are all that follows a sender's name or a time stamp.
pub fn holds_moves(line: &str) -> bool {
    let message = line.rsplit_once([':', ']']).map_or("", |(_, message)| message);
    let is_all_play = words(message).all(|word| is_move(word) || is_number(word) || is_result(word));
    let unnumbered = || words(line).filter(|word| !is_number(word));
    // `A` and `Aa` are surely moves, but "be" and "bad" are not.
    let is_sure = |word: &str| is_move(word) && word.len() <= if word.starts_with(char::is_uppercase) { 2 } else { 1 };
    // No ordinary word has a capital after a small letter, as `AaA` has.
    let has_inner_capital = |word: &str| word.trim_start_matches(char::is_uppercase).contains(char::is_uppercase);
    (is_all_play && words(message).any(is_move))
        || words(line).any(|word| is_move(word) && has_inner_capital(word))
        || words(line).zip(words(line).skip(1)).any(|(number, next)| number == "1" && is_sure(next))
        || unnumbered()
            .zip(unnumbered().skip(1))
            .any(|(word, next)| is_sure(word) && (is_sure(next) || is_result(next)))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|it: char| !(it.is_alphanumeric() || is_dash(it) || "*/'’".contains(it)));
    words.map(|word| if word == "*" { word } else { word.trim_matches('*') }).filter(|word| !word.is_empty())
}

fn is_move(word: &str) -> bool {
    word.chars().all(|letter| Pit::from_letter(letter).is_some())
}

fn is_number(word: &str) -> bool {
    word.parse::<u16>().is_ok()
}

fn is_result(word: &str) -> bool {
    StatedResult::parse(word).is_some()
}
