//! Telling a title above the tags from moves above them.

use super::stated::Outcome;
use crate::text::is_blank;
use crate::{Match, Settings, parse_moves};

const MOST_LINES: usize = 8;

/// The text up to the next line of tags, if it is a title.
pub(super) fn title_at(text: &str, is_first: bool) -> Option<&str> {
    let mut length = 0;
    let mut lines = 0;
    for line in text.split_inclusive('\n') {
        let content = line.trim_matches(is_blank);
        if content.starts_with('[') {
            let title = &text[..length];
            return (lines > 0 && !title.lines().any(|line| is_moves(line, is_first))).then_some(title);
        }
        lines += usize::from(!content.is_empty());
        if lines > MOST_LINES {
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
    // Words such as "Cafe" are made of pit letters too, so above the first tags they must be playable.
    let is_playable = || {
        let (Ok(moves), Ok(mut game)) = (parse_moves(text), Match::new(Settings::default())) else { return true };
        moves.into_iter().take(1000).all(|pit| game.play(pit).is_ok())
    };
    is_numbered || is_closed || words == ["*"] || (is_mostly_moves && (!is_first || words.len() > 4 || is_playable()))
}
