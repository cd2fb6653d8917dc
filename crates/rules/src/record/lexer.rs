//! Cuts a record into whole words, tags and comments.

use super::diagnostic::{Diagnostic, Place};
use super::stated::Outcome;
use super::title::title_at;
use super::{Comment, MAX_MOVES, Mark, tags};
use crate::Pit;
use crate::notation::pits_of;
use crate::text::{is_blank, is_dash, quoted};

const DOUBLE_QUOTES: &str = "\"“”„‟«»";
const SINGLE_QUOTES: &str = "'‘’‚";

pub(super) fn is_double_quote(character: char) -> bool {
    DOUBLE_QUOTES.contains(character)
}

#[derive(Debug)]
pub(super) enum Token {
    Title(Vec<String>),
    Tag { name: String, value: String },
    Moves(Vec<Pit>),
    Capture(u32),
    Outcome(Outcome),
    Mark(Mark),
    Comment(Comment),
    Open,
    Close,
}

pub(super) struct Lexer<'text> {
    rest: &'text str,
    place: Place,
    /// The line of the last token, if a title may follow it; 0 at the start of the file.
    title_may_follow: Option<u32>,
    moves: usize,
}

impl<'text> Lexer<'text> {
    /// Lines in `text` must end in a bare line feed.
    pub const fn new(text: &'text str) -> Self {
        Self { rest: text, place: Place::START, title_may_follow: Some(0), moves: 0 }
    }

    pub fn next_token(&mut self) -> Result<Option<(Place, Token)>, Diagnostic> {
        loop {
            self.take_while(|character| is_blank(character) || ",;.…".contains(character));
            let place = self.place;
            let Some(first) = self.rest.chars().next() else { return Ok(None) };
            let token = match self.title() {
                Some(title) => Some(title),
                None => self.token(first).map_err(|message| place.says(message))?,
            };
            self.title_may_follow = match token {
                Some(Token::Outcome(_)) => Some(self.place.line),
                Some(Token::Comment(_)) => self.title_may_follow,
                _ => None,
            };
            if let Some(token) = token {
                return Ok(Some((place, token)));
            }
        }
    }

    fn title(&mut self) -> Option<Token> {
        let after_line = self.title_may_follow.filter(|&line| line < self.place.line && !self.rest.starts_with('{'))?;
        let (length, lines) = title_at(self.rest, after_line == 0)?;
        self.take(length);
        Some(Token::Title(lines))
    }

    /// `None` for a move number, which carries no meaning.
    fn token(&mut self, first: char) -> Result<Option<Token>, String> {
        let token = match first {
            '[' => self.tag()?,
            '{' => self.comment()?,
            '+' => self.capture()?,
            '!' | '?' => {
                let symbol = self.take_while(|character| "!?".contains(character));
                Token::Mark(Mark::from_symbol(symbol).ok_or_else(|| format!("{} is not a mark", quoted(symbol)))?)
            }
            '(' => self.symbol(Token::Open),
            ')' => self.symbol(Token::Close),
            '*' => self.symbol(Token::Outcome(Outcome::Open)),
            ']' | '}' => return Err(format!("this '{first}' closes nothing")),
            '0'..='9' | '½' => return self.number(),
            _ => self.moves()?,
        };
        Ok(Some(token))
    }

    fn symbol(&mut self, token: Token) -> Token {
        self.take(1);
        token
    }

    fn moves(&mut self) -> Result<Token, String> {
        let pits = pits_of(self.word()).map_err(|error| error.to_string())?;
        self.moves += pits.len();
        if self.moves > MAX_MOVES {
            return Err(format!("a file may hold at most {MAX_MOVES} moves"));
        }
        Ok(Token::Moves(pits))
    }

    fn number(&mut self) -> Result<Option<Token>, String> {
        let mut text = self.word().to_owned();
        // A result may be spaced out, or broken across lines, at its dashes.
        for _ in 0..4 {
            if text.ends_with(is_dash) || self.rest.trim_start().starts_with(is_dash) {
                self.take_while(is_blank);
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
        self.take_while(is_blank);
        let word = self.word();
        let seeds = word.parse().map_err(|_| format!("{} is not a capture such as +4", quoted(&format!("+{word}"))))?;
        Ok(Token::Capture(seeds))
    }

    fn comment(&mut self) -> Result<Token, String> {
        let end = self.rest.find('}').ok_or("this comment has no closing '}'")?;
        Ok(Token::Comment(Comment::new(&self.take(end + 1)[1..end])))
    }

    fn tag(&mut self) -> Result<Token, String> {
        self.take(1);
        self.take_while(is_blank);
        let name = self.take_while(tags::is_name_character).to_owned();
        self.take_while(is_blank);
        let opener = self.rest.chars().next().filter(|_| !name.is_empty());
        let quotes = [DOUBLE_QUOTES, SINGLE_QUOTES].into_iter().find_map(|quotes| {
            self.take(opener.filter(|&opener| quotes.contains(opener))?.len_utf8());
            Some(quotes)
        });
        let quotes = quotes.ok_or("a tag is a name and a quoted value in brackets, as in [South \"Player 1\"]")?;
        let value = self.tag_value(quotes);
        let value = value.ok_or_else(|| format!("the tag {} has no closing quote and ']'", quoted(&name)))?;
        Ok(Token::Tag { name, value })
    }

    /// Only a quote before the closing bracket ends a value, so quotes within a name need no escape.
    fn tag_value(&mut self, quotes: &str) -> Option<String> {
        let mut value = String::new();
        loop {
            let character = self.next_character()?;
            if character == '\\' && self.rest.starts_with(|next| next == '\\' || is_double_quote(next)) {
                value.push(self.next_character()?);
            } else if character == '\n' {
                self.take_while(is_blank);
                if self.rest.starts_with('[') {
                    return None;
                }
                value.push(' ');
            } else if quotes.contains(character) && self.rest.trim_start().starts_with(']') {
                self.take_while(is_blank);
                self.take(1);
                return Some(value);
            } else {
                value.push(character);
            }
        }
    }

    fn word(&mut self) -> &'text str {
        self.take_while(|character| !is_blank(character) && !",;.…+!?*(){}[]".contains(character))
    }

    fn next_character(&mut self) -> Option<char> {
        let character = self.rest.chars().next()?;
        self.take(character.len_utf8());
        Some(character)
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
