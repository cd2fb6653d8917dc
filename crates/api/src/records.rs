//! Reading and writing records.

use std::collections::BTreeMap;

use baawa_engine::internal::Player;
use baawa_engine::{Level, Solver};
use baawa_rules::internal::{Limits, encoding_of, read_within};
use baawa_rules::record::{self, Comment, Mark, Note, Step};
use baawa_rules::{Pit, Players, Record, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;
use crate::game::Game;
use crate::state::Outcome;

const LONGEST_NAME: usize = 60;
/// An answer spells out every match and note, so these keep it small. A browser has no room for more.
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
                line.steps.push(Step::new(pit));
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

/// Who plays a seat: a person, if there is no level.
#[derive(Serialize, Deserialize, TS)]
pub struct Sitter {
    name: String,
    level: Option<Level>,
}

impl Sitter {
    fn named(name: &str) -> Self {
        let level = Player::named(name).level();
        Self { name: name.chars().take(if level.is_some() { 0 } else { LONGEST_NAME }).collect(), level }
    }
}

/// Takes a character for each byte. The browser decodes the file, which keeps the decoders out of the WebAssembly.
pub fn encoding(bytes: String, _: &mut Solver) -> Result<String, Error> {
    let bytes: Result<Vec<u8>, _> = bytes.chars().map(u8::try_from).collect();
    let bytes = bytes.map_err(|_| Error::bad_input("a character of the file is not a byte"))?;
    Ok(encoding_of(&bytes).name().to_owned())
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    records: Vec<ReadRecord>,
    warnings: Vec<String>,
    /// Whether the text looks like a file that has lost its end.
    seems_cut: bool,
}

#[derive(Serialize, TS)]
pub struct ReadRecord {
    game: Game,
    sitters: BTreeMap<Seat, Sitter>,
    /// People whom the record only numbers.
    unnamed: Vec<Seat>,
    date: Option<String>,
    outcome: Option<Outcome>,
    line: Vec<Token>,
    text: String,
}

pub fn read(text: String, _: &mut Solver) -> Result<Reading, Error> {
    let reading = read_within(&text, LIMITS)?;
    Ok(Reading {
        records: reading.records.iter().map(ReadRecord::of).collect(),
        warnings: reading.warnings.iter().map(ToString::to_string).collect(),
        seems_cut: seems_cut(&text, &reading.records),
    })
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
        let seats = record.game().settings().players.seats().iter();
        let sitters = seats.map(|&seat| (seat, Sitter::named(record.tag(seat.name()).unwrap_or_default()))).collect();
        Self {
            game: record.game().into(),
            sitters,
            unnamed: Player::unnamed_seats(record),
            date: record.tag("Date").map(str::to_owned),
            outcome: Outcome::of(record.game()),
            line,
            text: record.to_string(),
        }
    }
}

/// What a record has beyond its match.
#[derive(Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct Extras {
    /// The record that the match was read from. Its tags are kept, and the notes of the moves that stand.
    source: Option<String>,
    tags: Option<Vec<(String, String)>>,
    sitters: Option<BTreeMap<Seat, Sitter>>,
    /// Replaces the moves and their notes.
    line: Option<Vec<Token>>,
}

pub fn write(game: Game, extras: Extras, _: &mut Solver) -> Result<String, Error> {
    Ok(record_of(game, extras)?.to_string())
}

/// As reading what [`write`] writes, without the way through text.
pub fn open(game: Game, extras: Extras, _: &mut Solver) -> Result<ReadRecord, Error> {
    Ok(ReadRecord::of(&record_of(game, extras)?))
}

fn record_of(game: Game, extras: Extras) -> Result<Record, Error> {
    let game = game.replay()?;
    let mut record = match extras.source {
        Some(source) => read_within(&source, LIMITS)?.into_single()?,
        None => Record::new(game.clone()),
    };
    let line = match extras.line {
        Some(tokens) => nest(&mut tokens.into_iter(), 0)?,
        None => {
            let mut line = record.line().clone();
            let shared = line.pits().zip(game.turns()).take_while(|(pit, turn)| *pit == turn.pit).count();
            line.steps.truncate(shared);
            line.steps.extend(game.turns().skip(shared).map(|turn| Step::new(turn.pit)));
            line
        }
    };
    let is_same_line = line.pits().eq(game.turns().map(|turn| turn.pit));
    if is_same_line && game.settings().players == Players::Three && !game.resigned().is_empty() {
        // Play has gone on since, and a finished match takes no resignation.
        let source = std::mem::replace(&mut record, Record::new(game.clone()));
        for (name, value) in source.tags().filter(|(name, _)| !name.eq_ignore_ascii_case("Result")) {
            record.set_tag(name, value)?;
        }
    }
    record.set_line(line)?;
    for &seat in game.resigned().iter().filter(|_| is_same_line) {
        record.resign(seat);
    }
    for (name, value) in extras.tags.iter().flatten() {
        record.set_tag(name, value)?;
    }
    if let Some(sitters) = &extras.sitters {
        for (seat, sitter) in sitters {
            record.set_tag(seat.name(), &sitter.level.map_or(sitter.name.clone(), Player::computer_name))?;
        }
        Player::name_seats(&mut record, |_| Player::Human)?;
    }
    Ok(record)
}
