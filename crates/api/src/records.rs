//! Reading and writing records.

use baawa_engine::sitting::{LONGEST_NAME, Sitting, warnings_of};
use baawa_rules::internal::{Cause, Coded, Fault, Limits, encoding_of, read_within};
use baawa_rules::record::{self, Comment, Mark, Note, Step};
use baawa_rules::{Pit, Record, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;
use crate::error::Objection;
use crate::game::Game;
use crate::identity::{FIRST_ROUND_TAG, ID_TAG, Identity};
use crate::saved::SavedSitting;

/// An answer lists every match and note, so these limits keep it small. A browser's store could not hold more.
const LIMITS: Limits = Limits { matches: 20_000, notes: 200_000 };

/// A main line and its variations as one flat list, so that deep nesting needs no deep JSON.
/// `open` begins an alternative to the move before it.
#[derive(Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Token {
    Pit(Pit),
    Bracket(Bracket),
    Mark { mark: String },
    Comment { comment: String },
}

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Bracket {
    Open,
    Close,
}

fn flatten(line: &record::Line, tokens: &mut Vec<Token>) {
    flatten_notes(&line.opening, tokens);
    for step in &line.steps {
        tokens.push(Token::Pit(step.pit));
        flatten_notes(&step.notes, tokens);
    }
}

pub fn flatten_notes(notes: &[Note], tokens: &mut Vec<Token>) {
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
        return Err(Objection::Fault(Fault::TooDeep).into());
    }
    let mut line = record::Line::default();
    while let Some(token) = tokens.next() {
        let note = match token {
            Token::Pit(pit) => {
                line.steps.push(Step::new(pit));
                continue;
            }
            Token::Bracket(Bracket::Close) => break,
            Token::Bracket(Bracket::Open) => Note::Variation(nest(tokens, depth + 1)?),
            Token::Mark { mark } => {
                Note::Mark(Mark::from_symbol(&mark).ok_or_else(|| Error::malformed("no such mark"))?)
            }
            Token::Comment { comment } => Note::Comment(Comment::new(&comment)),
        };
        line.steps.last_mut().map_or(&mut line.opening, |step| &mut step.notes).push(note);
    }
    Ok(line)
}

/// Names a file's encoding. `bytes` has a character for each byte. The browser then decodes the file itself, which
/// keeps the decoders out of the WebAssembly.
pub fn encoding(bytes: String) -> Result<String, Error> {
    let bytes: Result<Vec<u8>, _> = bytes.chars().map(u8::try_from).collect();
    let bytes = bytes.map_err(|_| Error::malformed("a character of the file is not a byte"))?;
    Ok(encoding_of(&bytes).name().to_owned())
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    records: Vec<ReadRecord>,
    #[ts(type = "Array<Array<EngineCause>>")]
    warnings: Vec<Vec<Cause>>,
    /// Whether the text looks like a file that has lost its end.
    seems_cut: bool,
}

#[derive(Serialize, TS)]
pub struct ReadRecord {
    saved: SavedSitting,
    /// The seats of people whom the record calls only `Player 1` and the like.
    unnamed: Vec<Seat>,
    date: Option<String>,
    line: Vec<Token>,
    text: String,
    identity: Identity,
}

pub fn read(text: String) -> Result<Reading, Error> {
    let reading = read_within(&text, LIMITS)?;
    let warnings = warnings_of(&reading).iter().map(Coded::causes).collect();
    let records = reading.records.iter().map(ReadRecord::of).collect();
    Ok(Reading { records, warnings, seems_cut: seems_cut(&text, &reading.records) })
}

/// A program ends a match that is still in play with `*`. A person who types one match need not.
fn seems_cut(text: &str, records: &[Record]) -> bool {
    let is_by_program = records.len() > 1 || text.contains("[Variant ");
    let is_in_play = records.last().is_some_and(|record| record.game().to_move().is_some());
    let end = text.trim_end_matches(|last: char| last == '>' || !last.is_ascii_graphic());
    is_by_program && is_in_play && !end.ends_with('*')
}

impl ReadRecord {
    fn of(record: &Record) -> Self {
        let mut line = Vec::new();
        flatten(record.line(), &mut line);
        let mut sitting = Sitting::from_record(record.clone());
        for sitter in &mut sitting.sitters.0 {
            sitter.name = sitter.name.chars().take(LONGEST_NAME).collect();
        }
        let mut saved = SavedSitting::of(&sitting);
        saved.is_aided = None;
        Self {
            saved,
            unnamed: sitting.unnamed_seats(),
            date: record.tag("Date").map(str::to_owned),
            line,
            text: record.to_string(),
            identity: Identity::of(record),
        }
    }
}

/// The record of a saved match. A match that was imported keeps the tags and notes of its `source`.
/// Undone moves are left out only while the match is unfinished and was not imported.
pub fn record(
    saved: SavedSitting,
    source: Option<String>,
    date: String,
    id: Option<String>,
) -> Result<ReadRecord, Error> {
    let mut sitting = saved.open()?;
    if source.is_some() || sitting.whole_game().to_move().is_none() {
        sitting.redo_all();
    }
    let mut record = match source {
        Some(source) => {
            sitting = sitting.with_source(read_within(&source, LIMITS)?.into_single()?);
            sitting.record(&[])?
        }
        None => {
            sitting.number_the_unnamed();
            sitting.record(&[("Date", date)])?
        }
    };
    // A match that is exactly as it was imported keeps the ids that it came with.
    let is_as_imported = sitting.source().is_some_and(|source| source.game() == record.game());
    for (tag, id) in [(ID_TAG, id.as_deref()), (FIRST_ROUND_TAG, saved.first_round_id())] {
        if let Some(id) = id.filter(|_| !is_as_imported || record.tag(tag).is_none()) {
            record.set_tag(tag, id)?;
        }
    }
    Ok(ReadRecord::of(&record))
}

/// What a study's record has beyond its match.
#[derive(Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct Extras {
    /// The record that the match was read from. Its tags are kept, and the notes of the moves that stand.
    source: Option<String>,
    tags: Option<Vec<(String, String)>>,
    /// This line replaces the moves and their notes.
    line: Option<Vec<Token>>,
}

pub fn write(game: Game, extras: Extras) -> Result<String, Error> {
    let game = game.replay()?;
    let mut record = match extras.source {
        Some(source) => read_within(&source, LIMITS)?.into_single()?.with_game(game),
        None => Record::new(game),
    };
    if let Some(tokens) = extras.line {
        record.set_line(nest(&mut tokens.into_iter(), 0)?)?;
    }
    for (name, value) in extras.tags.iter().flatten() {
        record.set_tag(name, value)?;
    }
    Ok(record.to_string())
}
