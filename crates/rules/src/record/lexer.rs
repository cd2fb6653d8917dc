//! Cuts a record into whole words, tags and comments.

use super::diagnostic::{Diagnostic, Place};
use super::glyphs::{glyph_at, is_glyph};
use super::markup::{is_bold, past_fence};
use super::quoting::{depth_of, past_blanks, unquoted};
use super::stated::Outcome;
use super::tag_text::{self, looks_like_tag};
use super::title::{Spot, doubt_about};
use super::warnings::{Topic, Warnings};
use super::{Comment, Note};
use crate::Pit;
use crate::notation::pits_of;
use crate::text::{is_blank, is_dash, is_space, quoted};

/// What may stand between any two items, and means nothing.
pub(super) const SEPARATORS: &str = ",;.…";

#[derive(Debug)]
pub(super) enum Token {
    Title(Vec<String>),
    Tag {
        name: String,
        value: String,
        /// Whether the value has no quotes.
        is_bare: bool,
    },
    Moves(Vec<Pit>),
    Capture(u32),
    Outcome(Outcome),
    /// A mark or a comment.
    Note(Note),
    Open,
    Close,
}

/// The last thing that was read, apart from comments.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    Nothing,
    Header,
    Play,
    Result { line: u32 },
}

#[derive(Clone)]
pub(super) struct Lexer<'text> {
    rest: &'text str,
    place: Place,
    after: After,
    /// Whether the line has had only blanks and `>` so far.
    is_in_margin: bool,
    /// Of the line, in a quoted reply.
    depth: usize,
    /// Whether a `;` stands on this line, after the last token.
    follows_semicolon: bool,
    /// The last line on which a title was sought. Seeking one after each comment would take quadratic time.
    title_sought_on: u32,
}

impl<'text> Lexer<'text> {
    /// Lines in `text` must end in a bare line feed.
    pub const fn new(text: &'text str) -> Self {
        let (place, after) = (Place::START, After::Nothing);
        Self { rest: text, place, after, is_in_margin: true, depth: 0, follows_semicolon: false, title_sought_on: 0 }
    }

    pub fn next_token(&mut self, warnings: &mut Warnings) -> Result<Option<(Place, Token)>, Diagnostic> {
        loop {
            let title = self.skip_to_title(warnings);
            if title.is_none() && self.rest.is_empty() {
                return Ok(None);
            }
            let (place, token) = match title {
                Some((place, title)) => (place, Some(title)),
                None => {
                    let place = self.place;
                    let token = self.remark(warnings).map_or_else(|| self.token(warnings), |remark| Ok(Some(remark)));
                    (place, token.map_err(|cause| place.says(cause))?)
                }
            };
            (self.is_in_margin, self.follows_semicolon) = (false, false);
            self.after = match token {
                Some(Token::Title(_) | Token::Tag { .. }) => After::Header,
                Some(Token::Outcome(_)) => After::Result { line: self.place.line },
                Some(Token::Note(Note::Comment(_))) => self.after,
                _ => After::Play,
            };
            if let Some(token) = token {
                return Ok(Some((place, token)));
            }
        }
    }

    /// Skips to the next token, and takes it if it is a title. One may begin with `>` or an invisible mark.
    fn skip_to_title(&mut self, warnings: &mut Warnings) -> Option<(Place, Token)> {
        self.skip(false);
        let sought_on = self.may_begin_title().then_some(self.place.line);
        let title = self.title(warnings).or_else(|| self.skip(true).then(|| self.title(warnings))?);
        self.title_sought_on = sought_on.unwrap_or(self.title_sought_on);
        title
    }

    /// Says whether there was anything to skip.
    fn skip(&mut self, with_marks: bool) -> bool {
        let length = self.rest.len();
        while let Some(character) = self.rest.chars().next() {
            match character {
                '\n' => (self.is_in_margin, self.depth, self.follows_semicolon) = (true, 0, false),
                '>' if with_marks && self.is_in_margin => self.depth += 1,
                '`' if with_marks => {
                    self.take(self.rest.len() - past_fence(self.rest).len());
                    continue;
                }
                _ if is_space(character) || (with_marks && is_blank(character)) => {}
                _ if SEPARATORS.contains(character) => {
                    self.is_in_margin = false;
                    self.follows_semicolon |= character == ';';
                }
                _ => break,
            }
            self.take(character.len_utf8());
        }
        self.rest.len() < length
    }

    fn is_between_matches(&self) -> bool {
        matches!(self.after, After::Result { line } if line < self.place.line) || self.after == After::Nothing
    }

    fn may_begin_title(&self) -> bool {
        let is_taken = || self.rest.starts_with('{') || tag_text::opens(self.rest);
        self.is_between_matches() && self.title_sought_on < self.place.line && !is_taken()
    }

    fn title(&mut self, warnings: &mut Warnings) -> Option<(Place, Token)> {
        if !self.may_begin_title() {
            return None;
        }
        let (place, is_first) = (self.place, self.after == After::Nothing);
        let spot = Spot { text: self.rest, is_first, follows_semicolon: self.follows_semicolon };
        let title = spot.title(|length| self.has_prose(length))?;
        for (below, line) in &title.lines {
            let Some((topic, doubt)) = doubt_about(line) else { continue };
            let place = if *below == 0 { place } else { Place { line: place.line + below, column: 1 } };
            warnings.push(topic, place, format_args!("{} is read as a title, not as {doubt}", quoted(line)));
        }
        self.depth = match self.take(title.length).rsplit_once('\n') {
            Some((_, line)) => depth_of(line),
            None => self.depth + depth_of(spot.text),
        };
        Some((place, Token::Title(title.lines.into_iter().map(|(_, line)| line).collect())))
    }

    /// Whether so many bytes hold a word that is no part of a record, before any comment or tag.
    fn has_prose(&self, length: usize) -> bool {
        let (mut trial, beyond) = (self.clone(), self.rest.len() - length);
        loop {
            trial.skip(true);
            if trial.rest.len() <= beyond || trial.rest.starts_with(['{', '[']) {
                return false;
            }
            if trial.token(&mut Warnings::default()).is_err() {
                return true;
            }
            trial.is_in_margin = false;
        }
    }

    /// A comment to the end of the line: after `%` in the margin, or after a `;` that does not part moves.
    fn remark(&mut self, warnings: &mut Warnings) -> Option<Token> {
        let place = self.place;
        let is_escaped = self.is_in_margin && self.rest.starts_with('%');
        let has_prose = || self.has_prose(self.rest.find([';', '\n']).unwrap_or(self.rest.len()));
        if !(is_escaped || (self.follows_semicolon && has_prose())) {
            return None;
        }
        let line = self.take_while(|character| character != '\n');
        if looks_like_tag(line) {
            warnings.push(Topic::StrayTags, place, format_args!("{} is read as a comment, not as a tag", quoted(line)));
        } else if !is_escaped {
            warnings.push(
                Topic::Semicolons,
                place,
                format_args!("{} follows a ';', and is read as a comment", quoted(line)),
            );
        }
        Some(Token::Note(Note::Comment(Comment::new(if is_escaped { line.trim_start_matches('%') } else { line }))))
    }

    /// `None` for a move number, which carries no meaning.
    fn token(&mut self, warnings: &mut Warnings) -> Result<Option<Token>, String> {
        let token = match self.rest.chars().next().unwrap_or_default() {
            'A'..='F' | 'a'..='f' => self.moves()?,
            '0'..='9' | '½' => return self.number(),
            '[' => self.tag(warnings)?,
            '{' => self.comment()?,
            '(' => self.symbol(Token::Open),
            ')' => self.symbol(Token::Close),
            '*' if self.is_at_bold_tag() => return Err("this tag is in bold type: take out its asterisks".to_owned()),
            '*' => self.symbol(Token::Outcome(Outcome::Open)),
            closer @ (']' | '}') => return Err(format!("this '{closer}' closes nothing")),
            first => match glyph_at(self.rest).transpose()? {
                Some((note, length)) => {
                    self.take(length);
                    Token::Note(note)
                }
                None if first == '+' => self.capture()?,
                None => self.moves()?,
            },
        };
        Ok(Some(token))
    }

    fn is_at_bold_tag(&self) -> bool {
        let line = || self.rest.lines().next().unwrap_or_default().trim_start_matches('*');
        self.is_in_margin && line().starts_with('[') && is_bold("*", line())
    }

    fn symbol(&mut self, token: Token) -> Token {
        self.take(1);
        token
    }

    fn moves(&mut self) -> Result<Token, String> {
        let word = self.word();
        pits_of(word).map(Token::Moves).map_err(|error| match word.chars().find(|it| it.is_control()) {
            Some(control) => format!(
                "a record is plain text, but this word holds the control character U+{:04X}, as in a terminal's \
                 colours or a binary file",
                u32::from(control)
            ),
            None => error.to_string(),
        })
    }

    fn number(&mut self) -> Result<Option<Token>, String> {
        let mut text = self.word().to_owned();
        // A result may be spaced out, or broken across lines, at its dashes.
        for _ in 0..4 {
            if text.ends_with(is_dash) || self.rest.trim_start().starts_with(is_dash) {
                self.take_blanks();
                text.push_str(self.word());
            }
        }
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(None);
        }
        let outcome = Outcome::parse(&text);
        let outcome = outcome.ok_or_else(|| format!("{} is not a move, a move number or a result", quoted(&text)))?;
        Ok(Some(Token::Outcome(outcome)))
    }

    fn capture(&mut self) -> Result<Token, String> {
        self.take(1);
        self.take_blanks();
        let word = self.word();
        let seeds = word.parse().map_err(|_| format!("{} is not a capture such as +4", quoted(&format!("+{word}"))))?;
        Ok(Token::Capture(seeds))
    }

    fn comment(&mut self) -> Result<Token, String> {
        let end = self.rest.find('}').ok_or("this comment has no closing '}'")?;
        let mut lines = self.take(end + 1)[1..end].split_inclusive('\n');
        let text: String = lines.next().into_iter().chain(lines.map(|line| unquoted(line, self.depth))).collect();
        Ok(Token::Note(Note::Comment(Comment::new(&text))))
    }

    fn tag(&mut self, warnings: &mut Warnings) -> Result<Token, String> {
        let tag = tag_text::read(self.rest, self.depth)?;
        // It would begin another match, where a remark in brackets is likelier.
        if tag.is_bare && self.after != After::Header && !self.is_between_matches() {
            return Err("among moves, a comment goes in {braces}, and a tag needs quotes around its value".to_owned());
        }
        if tag.holds_tag {
            let doubt =
                format_args!("the tag {} seems to lack its closing quote, and holds the next tag", quoted(tag.name));
            warnings.push(Topic::StrayTags, self.place, doubt);
        }
        self.take(self.rest.len() - tag.rest.len());
        Ok(Token::Tag { name: tag.name.to_owned(), value: tag.value, is_bare: tag.is_bare })
    }

    fn word(&mut self) -> &'text str {
        self.take_while(|it| {
            it.is_ascii_alphanumeric()
                || !(is_blank(it) || is_glyph(it) || SEPARATORS.contains(it) || "+*(){}[]`".contains(it))
        })
    }

    fn take_blanks(&mut self) {
        self.take(self.rest.len() - past_blanks(self.rest, self.depth).len());
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'text str {
        self.take(self.rest.find(|character| !belongs(character)).unwrap_or(self.rest.len()))
    }

    fn take(&mut self, length: usize) -> &'text str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        for character in taken.chars() {
            match character {
                '\n' => self.place = Place { line: self.place.line + 1, column: 1 },
                '\u{FEFF}' => {}
                _ => self.place.column += 1,
            }
        }
        taken
    }
}
