//! Step 4: turns the tokens of one match into a record, in two passes.
//!
//! The first pass makes an [`Outline`]: it collects the tags, and finds where the match ends. The second
//! pass plays the moves. It parses the text again, because the tokens would take more memory than the record.

mod header;
mod moves;
mod one_case;

use header::Header;
use moves::{Item, Replay};
use one_case::OneCase;

use super::diagnostic::{Diagnostic, Place, Warnings};
use super::lexer::Lexer;
use super::syntax::Token;
use crate::fault::Fault;
use crate::record::{MAX_NESTING, Note, Record};

#[derive(Default)]
pub struct Outline {
    pub token_count: usize,
    title: Vec<String>,
    header: Header,
    main_line_length: usize,
    one_case: OneCase,
    unclosed_variations: Vec<Place>,
    /// Whether the match has any token other than a title, a tag or a comment.
    has_play: bool,
}

impl Outline {
    /// Whether this token begins the next match.
    pub fn ends_before(&self, place: Place, token: &Token) -> bool {
        match token {
            Token::Title(_) => self.has_play,
            Token::Tag(tag) => self.has_play || self.header.begins_again_with(place, &tag.name),
            _ => false,
        }
    }

    pub fn push(&mut self, place: Place, token: Token) -> Result<(), Diagnostic> {
        self.token_count += 1;
        self.has_play |= !matches!(token, Token::Title(_) | Token::Tag(_) | Token::Note(Note::Comment(_)));
        match token {
            Token::Title(lines) => self.title = lines,
            Token::Tag(tag) => self.header.push(place, tag)?,
            Token::Open if self.unclosed_variations.len() == MAX_NESTING => {
                return Err(place.says(Fault::TooDeep));
            }
            Token::Open => self.unclosed_variations.push(place),
            Token::Close => _ = self.unclosed_variations.pop().ok_or_else(|| place.says(Fault::ClosesNothing(')')))?,
            _ if self.unclosed_variations.is_empty() => {
                for (place, item) in Item::all_in(place, &token) {
                    self.main_line_length += usize::from(matches!(item, Item::Move(_)));
                    self.one_case.push(place, item);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// A fault in the tags may explain a bad word below them, as in the record of another game.
    pub fn fault_in_tags(&self) -> Option<Diagnostic> {
        self.header.new_match(&mut Warnings::default()).err()
    }

    /// Makes the second pass. The lexer must stand before the match, and `is_first` says that no match precedes it.
    pub fn replay(mut self, mut lexer: Lexer, is_first: bool, warnings: &mut Warnings) -> Result<Record, Diagnostic> {
        let game = self.header.new_match(warnings)?;
        self.header.check_bare_tags(self.has_play, is_first, warnings)?;
        if let Some(opened) = self.unclosed_variations.last() {
            return Err(opened.says(Fault::OpenVariation));
        }
        let mut resigned_at_once = game.clone();
        self.header.resign(&mut resigned_at_once)?;
        let conceded_to = resigned_at_once.status().winner();
        let corrected_moves = self.one_case.resolve(&game, conceded_to, warnings)?;

        let mut repeated_warnings = Warnings::default();
        let next_token = || lexer.next_token(&mut repeated_warnings).expect("the first pass parsed this text");
        let tokens = std::iter::from_fn(next_token).take(self.token_count);
        let mut replay = Replay { tokens, game, conceded_to, corrected_moves, early_result: None, warnings };
        let line = replay.main_line(self.main_line_length)?;
        let game = replay.finish(&self.header)?;
        Ok(Record { title: self.title, tags: self.header.take_other_tags(), line, game })
    }
}
