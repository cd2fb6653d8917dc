//! Reading and writing records.

use baawa_engine::Solver;
use baawa_rules::record::{self, Comment, Mark, Note, Step};
use baawa_rules::{Record, decode};
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::board::{self, index};
use crate::game::Game;

/// A main line and its variations as one flat list, so that deep nesting needs no deep JSON.
/// `open` begins an alternative to the move before it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Token {
    Pit(u8),
    Bracket(Bracket),
    Mark { mark: String },
    Comment { comment: String },
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Bracket {
    Open,
    Close,
}

fn flatten(line: &record::Line, tokens: &mut Vec<Token>) {
    flatten_notes(&line.opening, tokens);
    for step in &line.steps {
        tokens.push(Token::Pit(index(step.pit)));
        flatten_notes(&step.notes, tokens);
    }
}

fn flatten_notes(notes: &[Note], tokens: &mut Vec<Token>) {
    for note in notes {
        match note {
            Note::Mark(mark) => tokens.push(Token::Mark { mark: mark.symbol().to_owned() }),
            Note::Comment(comment) => tokens.push(Token::Comment { comment: comment.as_str().to_owned() }),
            Note::Variation(line) => {
                tokens.push(Token::Bracket(Bracket::Open));
                flatten(line, tokens);
                tokens.push(Token::Bracket(Bracket::Close));
            }
            _ => {}
        }
    }
}

fn nest(tokens: &mut impl Iterator<Item = Token>, depth: usize) -> Result<record::Line, Error> {
    if depth > record::MAX_NESTING {
        return Err(Error::bad_input(format!("variations may nest at most {} deep", record::MAX_NESTING)));
    }
    let mut line = record::Line::default();
    while let Some(token) = tokens.next() {
        let note = match token {
            Token::Pit(pit) => {
                line.steps.push(Step::new(board::pit(pit)?));
                continue;
            }
            Token::Bracket(Bracket::Close) => break,
            Token::Bracket(Bracket::Open) => Note::Variation(nest(tokens, depth + 1)?),
            Token::Mark { mark } => {
                Note::Mark(Mark::from_symbol(&mark).ok_or_else(|| Error::bad_input("no such mark"))?)
            }
            Token::Comment { comment } => Note::Comment(Comment::new(&comment)),
        };
        line.steps.last_mut().map_or(&mut line.opening, |step| &mut step.notes).push(note);
    }
    Ok(line)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum AskRead {
    Text(String),
    /// A file in an unknown encoding, with one character for each byte.
    Bytes(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    records: Vec<ReadRecord>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadRecord {
    game: Game,
    tags: Vec<(String, String)>,
    line: Vec<Token>,
    text: String,
}

impl AskRead {
    pub fn answer(self, _: &mut Solver) -> Result<Reading, Error> {
        let text = match self {
            Self::Text(text) => text,
            Self::Bytes(characters) => {
                let bytes: Result<Vec<u8>, _> = characters.chars().map(u8::try_from).collect();
                decode(&bytes.map_err(|_| Error::bad_input("a character of the file is not a byte"))?)
            }
        };
        let reading = record::read_str(&text)?;
        Ok(Reading {
            records: reading.records.iter().map(ReadRecord::of).collect(),
            warnings: reading.warnings.iter().map(ToString::to_string).collect(),
        })
    }
}

impl ReadRecord {
    fn of(record: &Record) -> Self {
        let mut line = Vec::new();
        flatten(record.line(), &mut line);
        let tags = record.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        Self { game: record.game().into(), tags, line, text: record.to_string() }
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskWrite {
    game: Game,
    /// The record that the match was read from. Its tags are kept, and the notes of the moves that stand.
    source: Option<String>,
    tags: Vec<(String, String)>,
    /// Replaces the moves and their notes.
    line: Option<Vec<Token>>,
}

impl AskWrite {
    pub fn answer(self, _: &mut Solver) -> Result<String, Error> {
        let game = self.game.replay()?;
        let mut record = match self.source {
            Some(source) => source.parse()?,
            None => Record::new(game.clone()),
        };
        let line = match self.line {
            Some(tokens) => nest(&mut tokens.into_iter(), 0)?,
            None => {
                let mut line = record.line().clone();
                let shared = line.pits().zip(game.turns()).take_while(|(pit, turn)| *pit == turn.pit).count();
                line.steps.truncate(shared);
                line.steps.extend(game.turns().skip(shared).map(|turn| Step::new(turn.pit)));
                line
            }
        };
        record.set_line(line)?;
        for (name, value) in &self.tags {
            record.set_tag(name, value)?;
        }
        Ok(record.to_string())
    }
}
