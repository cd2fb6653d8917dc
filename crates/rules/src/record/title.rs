//! Telling a title above the tags from moves above them.

use super::stated::Outcome;
use crate::text::is_blank;
use crate::{Players, Position, Round, Rules, parse_moves, printable};

const MOST_LINES: usize = 8;

/// The length of the text up to the next line of tags, and its lines, if it is a title. They are
/// judged as they will be written, so that a title stays one.
pub(super) fn title_at(text: &str, is_first: bool) -> Option<(usize, Vec<String>)> {
    let mut length = 0;
    let mut lines = Vec::new();
    for line in text.split_inclusive('\n') {
        let content = line.trim_matches(is_blank);
        if content.starts_with('[') {
            let title: Vec<String> = lines.into_iter().map(printable).collect();
            let is_title = !title.is_empty() && !title.iter().any(|line| is_moves(line, is_first));
            return is_title.then_some((length, title));
        }
        lines.extend(Some(content).filter(|content| !content.is_empty()));
        if lines.len() > MOST_LINES {
            return None;
        }
        length += line.len();
    }
    None
}

fn is_moves(text: &str, is_first: bool) -> bool {
    let words: Vec<&str> = text
        .split(|character| is_blank(character) || ".,+!?()".contains(character))
        .filter(|word| !word.is_empty())
        .take(1000)
        .collect();
    let is_move = |word: &&str| parse_moves(word).is_ok();
    let is_number = |word: &&str| word.parse::<u16>().is_ok();
    let is_result = |word: &&str| Outcome::parse(word).is_some();
    let is_numbered = words.first().is_some_and(is_number) && words.get(1).is_some_and(is_move);
    let is_closed = words.first().is_some_and(is_move) && words.last().is_some_and(is_result);
    let is_mostly_moves = words.iter().filter(|word| is_move(word)).count() * 2 > words.len();
    // Words such as "bad" are made of pit letters too, so at the top of a file they must open a game.
    let opens_a_game = || {
        let mut opening = words.iter().map_while(|word| parse_moves(word).ok()).flatten().take(3).peekable();
        let mut round = Round::new(Position::start(Players::Two), Rules::default());
        opening.peek().is_some() && opening.all(|pit| round.play(pit).is_ok())
    };
    is_numbered || is_closed || words == ["*"] || (is_mostly_moves && (!is_first || opens_a_game()))
}
