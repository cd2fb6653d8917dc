//! Runs steps 1 to 3 for each token, and knows where a title or a tag without quotes may stand.

use super::cleanup::Cursor;
use super::diagnostic::{Diagnostic, Place, Topic, Warnings};
use super::prose;
use super::syntax::{self, Token};
use crate::fault::Fault;
use crate::record::Note;
use crate::record::tags::RESIGNED;
use crate::text::Quote;

/// The kind of the last token that was not a comment.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Previous {
    Nothing,
    TitleOrTag,
    Play,
    Result { line: u32 },
}

#[derive(Clone)]
pub struct Lexer<'text> {
    cursor: Cursor<'text>,
    previous: Previous,
    /// The last line that was searched for a title. A search after each comment would take quadratic time.
    searched_line: u32,
    /// Whether the match has a `Resigned` tag, and its `1-0` or `0-1` has not come yet.
    awaits_points: bool,
}

impl<'text> Lexer<'text> {
    pub const fn new(text: &'text str) -> Self {
        let place = Place::START;
        let cursor = Cursor { rest: text, place, is_in_margin: true, quote_depth: 0, follows_semicolon: false };
        Self { cursor, previous: Previous::Nothing, searched_line: 0, awaits_points: false }
    }

    pub fn next_token(&mut self, warnings: &mut Warnings) -> Result<Option<(Place, Token)>, Diagnostic> {
        loop {
            let (place, token) = match self.clean_up(warnings) {
                Some((place, title)) => (place, Some(Token::Title(title))),
                None if self.cursor.rest.is_empty() => return Ok(None),
                None => (self.cursor.place, self.parse(warnings)?),
            };
            (self.cursor.is_in_margin, self.cursor.follows_semicolon) = (false, false);
            self.awaits_points = match &token {
                Some(Token::Tag(tag)) if tag.name.eq_ignore_ascii_case(RESIGNED) => true,
                Some(Token::Title(_) | Token::Tag(_)) => self.awaits_points && self.previous == Previous::TitleOrTag,
                Some(Token::Result(result)) => self.awaits_points && result.loser().is_none(),
                _ => self.awaits_points,
            };
            self.previous = match token {
                Some(Token::Title(_) | Token::Tag(_)) => Previous::TitleOrTag,
                Some(Token::Result(_)) => Previous::Result { line: self.cursor.place.line },
                Some(Token::Note(Note::Comment(_))) => self.previous,
                _ => Previous::Play,
            };
            if let Some(token) = token {
                return Ok(Some((place, token)));
            }
        }
    }

    /// Skips to the next token, and takes it if it is a title. A title may begin with `>` or an invisible
    /// mark, so the search is made before such markup is skipped, and again afterwards.
    fn clean_up(&mut self, warnings: &mut Warnings) -> Option<(Place, Vec<String>)> {
        self.cursor.skip(false);
        let start = self.cursor;
        let searched_line = if self.may_begin_title() { start.place.line } else { self.searched_line };
        let title = self.title(warnings).or_else(|| {
            self.cursor.skip(true);
            (self.cursor.rest.len() < start.rest.len()).then(|| self.title(warnings))?
        });
        self.searched_line = searched_line;
        title
    }

    fn title(&mut self, warnings: &mut Warnings) -> Option<(Place, Vec<String>)> {
        let place = self.may_begin_title().then_some(self.cursor.place)?;
        Some((place, prose::take_title(&mut self.cursor, self.previous == Previous::Nothing, warnings)?))
    }

    fn may_begin_title(&self) -> bool {
        let Cursor { rest, place, .. } = self.cursor;
        // After a resignation at the start of a round, the points stand alone on their line.
        let is_points = || matches!(rest.split('\n').next().map(str::trim_end), Some("1-0" | "0-1"));
        self.is_between_matches()
            && self.searched_line < place.line
            && !rest.starts_with('{')
            && !prose::opens_tag(rest)
            && !(self.awaits_points && is_points())
    }

    fn is_between_matches(&self) -> bool {
        let follows_result = matches!(self.previous, Previous::Result { line } if line < self.cursor.place.line);
        follows_result || self.previous == Previous::Nothing
    }

    fn parse(&mut self, warnings: &mut Warnings) -> Result<Option<Token>, Diagnostic> {
        if let Some(comment) = prose::take_line_comment(&mut self.cursor, warnings) {
            return Ok(Some(Token::Note(Note::Comment(comment))));
        }
        let place = self.cursor.place;
        let is_among_moves = self.previous != Previous::TitleOrTag && !self.is_between_matches();
        let token = syntax::take_token(&mut self.cursor).map_err(|cause| place.says(cause))?;
        match &token {
            // A tag here would begin another match, but the words are more likely a remark in brackets.
            Some(Token::Tag(tag)) if tag.is_bare && is_among_moves => {
                return Err(place.says(Fault::BareTagAmongMoves));
            }
            Some(Token::Tag(tag)) if tag.holds_next_tag => {
                warnings.push(Topic::StrayTags, place, Fault::TagHoldsNext(Quote::of(&tag.name)));
            }
            _ => {}
        }
        Ok(token)
    }
}
