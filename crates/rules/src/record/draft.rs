//! One match, from its first token to its record.

use super::diagnostic::{Diagnostic, Place};
use super::lexer::{Lexer, Token};
use super::moves::{Follower, Item};
use super::one_case::OneCase;
use super::stated::Ending;
use super::tags::Header;
use super::warnings::{Topic, Warnings};
use super::{MAX_NESTING, Note, Record};

/// A match that has been looked over but not yet played through. Its text is then cut into tokens
/// again, since keeping them would take more memory than the record.
pub(super) struct Draft<'text> {
    /// Stands before the first token.
    lexer: Lexer<'text>,
    tokens: usize,
    title: Vec<String>,
    header: Header,
    /// How many the main line has.
    moves: usize,
    one_case: OneCase,
    /// Where each variation begins that is still open.
    open: Vec<Place>,
    has_play: bool,
    has_quoted_tag: bool,
    /// Where the first tag without quotes stands.
    bare_tag: Option<Place>,
}

impl<'text> Draft<'text> {
    pub fn new(lexer: Lexer<'text>) -> Self {
        let (title, header, one_case, open) = Default::default();
        Self {
            lexer,
            tokens: 0,
            title,
            header,
            moves: 0,
            one_case,
            open,
            has_play: false,
            has_quoted_tag: false,
            bare_tag: None,
        }
    }

    pub fn ends_before(&self, place: Place, token: &Token) -> bool {
        match token {
            Token::Title(_) => self.has_play,
            Token::Tag { name, .. } => self.has_play || self.header.begins_again_with(place, name),
            _ => false,
        }
    }

    pub fn push(&mut self, place: Place, token: Token) -> Result<(), Diagnostic> {
        self.tokens += 1;
        self.has_play |= !matches!(token, Token::Title(_) | Token::Tag { .. } | Token::Note(Note::Comment(_)));
        match token {
            Token::Title(lines) => self.title = lines,
            Token::Tag { name, value, is_bare } => {
                self.has_quoted_tag |= !is_bare;
                self.bare_tag = self.bare_tag.or(is_bare.then_some(place));
                self.header.push(place, name, &value)?;
            }
            Token::Open if self.open.len() == MAX_NESTING => {
                return Err(place.says(format!("variations may nest at most {MAX_NESTING} deep")));
            }
            Token::Open => self.open.push(place),
            Token::Close => _ = self.open.pop().ok_or_else(|| place.says("this ')' closes nothing"))?,
            _ if self.open.is_empty() => {
                for (place, item) in Item::all_in(place, &token) {
                    self.moves += usize::from(matches!(item, Item::Move(_)));
                    self.one_case.push(place, item);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// A fault in the tags explains a bad word below them, as in the record of another game.
    pub fn earlier_fault(self) -> Option<Diagnostic> {
        self.header.start(&mut Warnings::default()).err()
    }

    /// Tags without quotes may be remarks, such as `[Round two tomorrow]`, unless something bears them out.
    fn check_bare_tags(&self, is_first: bool, warnings: &mut Warnings) -> Result<(), Diagnostic> {
        let Some(place) = self.bare_tag.filter(|_| !self.has_quoted_tag) else { return Ok(()) };
        let advice = "put quotes around a tag's value, or a comment in {braces}";
        if !self.has_play {
            return Err(place.says(format!("a tag without quotes is no match by itself: {advice}")));
        }
        if !is_first {
            warnings.push(Topic::StrayTags, place, format_args!("a tag without quotes begins another match: {advice}"));
        }
        Ok(())
    }

    /// `is_first` says that no match comes before it.
    pub fn finish(mut self, is_first: bool, warnings: &mut Warnings) -> Result<Record, Diagnostic> {
        let mut game = self.header.start(warnings)?;
        self.check_bare_tags(is_first, warnings)?;
        if let Some(opened) = self.open.pop() {
            return Err(opened.says("this variation has no closing ')'"));
        }
        let mut resigned_at_once = game.clone();
        self.header.resign(&mut resigned_at_once)?;
        let conceded_to = resigned_at_once.status().winner();
        let recased = self.one_case.resolve(&game, conceded_to, warnings)?;

        let mut already_given = Warnings::default();
        let tokens = std::iter::from_fn(|| self.lexer.next_token(&mut already_given).expect("it has been read once"));
        let mut ending = Ending::default();
        let follower = Follower { tokens: tokens.take(self.tokens), game: &mut game, recased, warnings };
        let line = follower.main_line(self.moves, conceded_to, &mut ending)?;

        self.header.resign(&mut game)?;
        self.header.check_result(|place, stated| ending.check(place, stated, &game, game.status().winner()))?;
        ending.apply(&mut game, warnings);
        Ok(Record { title: self.title, tags: self.header.into_other_tags(), line, game })
    }
}
