//! Assembles tokens into records.

use super::diagnostic::{Diagnostic, Place};
use super::lexer::{Lexer, Token};
use super::moves::{Follower, Item, Items};
use super::tags::Header;
use super::{MAX_BYTES, MAX_MATCHES, MAX_NESTING, Note, Record, one_case};
use crate::decode;

/// The matches in a file, and what was doubtful in reading them.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// At least one.
    pub records: Vec<Record>,
    /// To show to the user.
    pub warnings: Vec<Diagnostic>,
    second_begins: Option<Place>,
}

impl Reading {
    /// The only match, or an error that says where another begins.
    pub fn into_single(mut self) -> Result<Record, Diagnostic> {
        match self.second_begins {
            Some(place) => Err(place.says("a second match begins here, but only one is expected")),
            None => self.records.pop().ok_or_else(nothing_to_read),
        }
    }
}

/// Reads a file of one match or many, in any encoding that [`decode`] knows.
pub fn read(bytes: &[u8]) -> Result<Reading, Diagnostic> {
    check_size(bytes.len())?;
    read_text(&decode(bytes))
}

/// Reads text of one match or many.
pub fn read_str(text: &str) -> Result<Reading, Diagnostic> {
    check_size(text.len())?;
    read_text(text)
}

fn check_size(bytes: usize) -> Result<(), Diagnostic> {
    if bytes > MAX_BYTES {
        return Err(Place::START.says(format!("a record may be at most {} MiB", MAX_BYTES >> 20)));
    }
    Ok(())
}

fn nothing_to_read() -> Diagnostic {
    Place::START.says("there is no record here: no tags and no moves")
}

fn read_text(text: &str) -> Result<Reading, Diagnostic> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lexer = Lexer::new(&text);
    let mut reading = Reading { records: Vec::new(), warnings: Vec::new(), second_begins: None };
    let mut draft: Option<Draft> = None;
    loop {
        let (place, token) = match lexer.next_token() {
            Ok(Some(next)) => next,
            Ok(None) => break,
            Err(fault) => return Err(draft.and_then(Draft::earlier_fault).unwrap_or(fault)),
        };
        if let Some(finished) = draft.take_if(|draft| draft.ends_before(place, &token)) {
            reading.records.push(finished.finish(&mut reading.warnings)?);
            reading.second_begins.get_or_insert(place);
            if reading.records.len() == MAX_MATCHES {
                return Err(place.says(format!("a file may hold at most {MAX_MATCHES} matches")));
            }
        }
        draft.get_or_insert_default().push(place, token)?;
    }
    reading.records.push(draft.ok_or_else(nothing_to_read)?.finish(&mut reading.warnings)?);
    Ok(reading)
}

/// One match, read but not yet played through.
#[derive(Default)]
struct Draft {
    title: Vec<String>,
    header: Header,
    /// The innermost open line.
    items: Items,
    /// The lines around it, each with the place where its open variation begins.
    enclosing: Vec<(Place, Items)>,
    has_play: bool,
}

impl Draft {
    fn ends_before(&self, place: Place, token: &Token) -> bool {
        match token {
            Token::Title(_) => self.has_play,
            Token::Tag { name, .. } => self.has_play || self.header.begins_again_with(place, name),
            _ => false,
        }
    }

    fn push(&mut self, place: Place, token: Token) -> Result<(), Diagnostic> {
        self.has_play |= !matches!(token, Token::Title(_) | Token::Tag { .. } | Token::Comment(_));
        match token {
            Token::Title(lines) => self.title = lines,
            Token::Tag { name, value } => self.header.push(place, name, &value)?,
            Token::Moves(pits) => {
                let places = (place.column..).map(|column| Place { column, ..place });
                self.items.extend(places.zip(pits.into_iter().map(Item::Move)));
            }
            Token::Capture(seeds) => self.items.push((place, Item::Capture(seeds))),
            Token::Outcome(outcome) => self.items.push((place, Item::Outcome(outcome))),
            Token::Mark(mark) => self.items.push((place, Item::Note(Note::Mark(mark)))),
            Token::Comment(comment) => self.items.push((place, Item::Note(Note::Comment(comment)))),
            Token::Open if self.enclosing.len() == MAX_NESTING => {
                return Err(place.says(format!("variations may nest at most {MAX_NESTING} deep")));
            }
            Token::Open => self.enclosing.push((place, std::mem::take(&mut self.items))),
            Token::Close => {
                let (opened, outer) = self.enclosing.pop().ok_or_else(|| place.says("this ')' closes nothing"))?;
                let variation = std::mem::replace(&mut self.items, outer);
                self.items.push((opened, Item::Variation(variation)));
            }
        }
        Ok(())
    }

    /// A fault in the tags explains a bad word below them, as in the record of another game.
    fn earlier_fault(self) -> Option<Diagnostic> {
        self.header.start(&mut Vec::new()).err()
    }

    fn finish(mut self, warnings: &mut Vec<Diagnostic>) -> Result<Record, Diagnostic> {
        let mut game = self.header.start(warnings)?;
        if let Some((opened, _)) = self.enclosing.pop() {
            return Err(opened.says("this variation has no closing ')'"));
        }
        let mut resigned_at_once = game.clone();
        self.header.resign(&mut resigned_at_once)?;
        let conceded_to = resigned_at_once.status().winner();

        let recased = one_case::resolve(&game, &mut self.items, conceded_to)?;
        let one_case = recased.is_some();
        warnings.extend(recased);
        let line = Follower { game: &mut game, conceded_to, one_case, warnings }.main_line(self.items)?;
        self.header.resign(&mut game)?;
        self.header.check_result(&game)?;
        Ok(Record { title: self.title, tags: self.header.into_other_tags(), line, game })
    }
}
