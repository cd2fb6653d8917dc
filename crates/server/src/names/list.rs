//! Splits a pasted list into a table, and suggests which cells are names. The organiser sees all of it, and decides.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{is_invisible, letters};
use crate::limits;
use crate::refusal::Refusal;

/// Headings of a column that has one part of each name, in the form that [`heading_of`] gives.
const PART_HEADINGS: [&str; 12] = [
    "firstname",
    "givenname",
    "forename",
    "middlename",
    "othername",
    "lastname",
    "familyname",
    "surname",
    "nom",
    "nomdefamille",
    "prénom",
    "prenom",
];
/// These are headings only in a list's first cell. Elsewhere they may describe a person.
const FIRST_CELL_HEADINGS: [&str; 6] = ["player", "pupil", "student", "participant", "joueur", "élève"];
/// The headings must be among this many first rows. Any rows before them are titles.
const TITLE_ROWS: usize = 10;
const MOST_CELLS: usize = 100 * limits::PLAYERS;
const MOST_ROWS: usize = 5 * limits::PLAYERS;
/// Text does not contain this byte, so splitting at it keeps each line whole.
const NO_SEPARATOR: u8 = 0xFF;
const BULLETS: [char; 8] = ['-', '–', '—', '*', '•', '·', '◦', '\u{F0B7}'];

type Row = Vec<String>;

/// Where the names are in the table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "camelCase")]
pub struct Selection {
    /// The columns count from 0.
    pub columns: Vec<usize>,
    /// Whether each cell is a whole name. If not, the cells of a row are joined into one name.
    pub name_per_cell: bool,
}

#[derive(Debug, Serialize, ts_rs::TS)]
pub struct NameList {
    pub rows: Vec<Row>,
    pub selection: Selection,
    pub candidates: Vec<Candidate>,
}

/// Some text from the selected columns. Titles, headings and numbers are listed too, but are not ticked.
#[derive(Debug, Serialize, ts_rs::TS)]
#[serde(rename_all = "camelCase")]
pub struct Candidate {
    /// The index of the row that it comes from.
    pub row: usize,
    pub name: String,
    pub is_ticked: bool,
}

impl NameList {
    /// With no `selection`, it takes the likeliest.
    pub fn read(text: &str, selection: Option<Selection>) -> Result<Self, Refusal> {
        let text = text.replace(['\u{B}', '\u{C}', '\u{1A}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
        let tables = [b',', b';', b'\t'].map(|separator| split(&text, separator));
        let split_rows = |rows: &Vec<Row>| rows.iter().filter(|row| row.len() > 1).count();
        let mut rows = tables.into_iter().max_by_key(split_rows).unwrap_or_default();
        if let [line] = &rows[..] {
            rows = line.iter().flat_map(|cell| people_in(cell)).map(|name| vec![name]).collect();
        }
        let split_rows = rows.iter().filter(|row| filled(row) > 1).count();
        // Half of the lines may be "Surname, First name" in a plain list, but three names on a line are not one person.
        let is_table = 2 * split_rows + usize::from(rows.iter().any(|row| filled(row) > 2)) > rows.len();
        let has_headings = rows.iter().take(TITLE_ROWS).any(|row| filled(row) > 1 && !named_columns(row).is_empty());
        if split_rows > 0 && !is_table && !has_headings {
            rows = split(&text, NO_SEPARATOR);
        }
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        if rows.len() > MOST_ROWS || rows.len() * width > MOST_CELLS {
            return Err(Refusal::LongList(MOST_ROWS, MOST_CELLS));
        }
        let is_heading = |row: &Row| (!is_table || filled(row) > 1) && !named_columns(row).is_empty();
        let first_cell = rows.first().map(|row| heading_of(&row[0])).unwrap_or_default();
        let heading = rows
            .iter()
            .take(TITLE_ROWS)
            .position(is_heading)
            .or(FIRST_CELL_HEADINGS.contains(&&*first_cell).then_some(0));
        let mut selection = selection.unwrap_or_else(|| likeliest(&rows, heading, width));
        let wanted: HashSet<usize> = selection.columns.into_iter().collect();
        selection.columns = (0..width).filter(|column| wanted.contains(column)).collect();

        let mut candidates = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let is_title = heading.is_some_and(|heading| index < heading || *row == rows[heading]);
            let cells = selection.columns.iter().filter_map(|&column| row.get(column)).filter(|cell| !cell.is_empty());
            let names = match selection.name_per_cell {
                true => cells.flat_map(|cell| people_in(cell)).collect(),
                false => vec![cells.map(String::as_str).collect::<Vec<_>>().join(" ")],
            };
            for name in names {
                // A row with nothing in the selected columns is shown whole, so that no one is dropped unseen.
                let is_ticked = !is_title && is_name(&name);
                let name = if name.is_empty() { row.join(" ").trim().to_owned() } else { name };
                candidates.push(Candidate { row: index, name, is_ticked });
            }
        }
        Ok(Self { rows, selection, candidates })
    }
}

/// The rows that are not blank.
fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    // A quotation mark that is never closed would turn all the later lines into one cell.
    let is_quoting = text.matches('"').count().is_multiple_of(2);
    reader.has_headers(false).flexible(true).delimiter(separator).quoting(is_quoting);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    records.map(|record| record.iter().map(tidied).collect()).filter(|row| filled(row) > 0).collect()
}

fn filled(row: &Row) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

fn likeliest(rows: &[Row], heading: Option<usize>, width: usize) -> Selection {
    let headings = heading.map_or(&[][..], |heading| &rows[heading]);
    let columns = named_columns(headings);
    if !columns.is_empty() {
        // Two lists that stand side by side have the same heading.
        let name_per_cell = matches!(columns[..], [one, other, ..] if headings[one] == headings[other]);
        return Selection { columns, name_per_cell };
    }
    let rows = &rows[heading.map_or(0, |heading| heading + 1)..];
    let is_word = |cell: &&String| is_name(cell) && cell.chars().filter(|each| each.is_alphabetic()).count() > 1;
    let variety = |column| rows.iter().filter_map(|row| row.get(column)).filter(is_word).collect::<HashSet<_>>().len();
    let most = (0..width).map(variety).max().unwrap_or(0);
    // A list that runs over several lines has many names on a line, and not the same number on each.
    let lengths: HashSet<usize> = rows.iter().map(|row| row.iter().filter(is_word).count()).collect();
    let is_ragged = rows.iter().any(|row| row.len() != width);
    let name_per_cell = is_ragged && lengths.len() > 1 && lengths.iter().any(|&length| length > 2);
    // Many pupils may share a first name, so only one or two words that are repeated count as a category.
    let has_names = |column| most == 0 || variety(column) > (most / 2).min(2);
    let columns = (0..width).filter(|&column| name_per_cell || has_names(column)).collect();
    Selection { columns, name_per_cell }
}

/// The columns that this row, taken as headings, says have the names.
fn named_columns(row: &[String]) -> Vec<usize> {
    let headings: Vec<String> = row.iter().map(|cell| heading_of(cell)).collect();
    let having =
        |test: &dyn Fn(&str) -> bool| (0..row.len()).filter(|&column| test(&headings[column])).collect::<Vec<_>>();
    let has_word = |cell: &String| cell.split(' ').any(|word| ["name", "nom"].contains(&heading_of(word).as_str()));
    let first_with_word = row.iter().position(has_word).map(|column| &headings[column]);
    let choices = [
        having(&|heading| heading == "fullname"),
        having(&|heading| heading == "name" || PART_HEADINGS.contains(&heading)),
        having(&|heading| first_with_word.is_some_and(|first| first == heading)),
    ];
    choices.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default()
}

/// Keeps only a cell's letters and digits, in lower case and without the "s" of a plural.
fn heading_of(cell: &str) -> String {
    letters(cell).replace(|each: char| !each.is_alphanumeric(), "").trim_end_matches('s').to_owned()
}

/// Splits `One and Two`, `One & Two`, `and Two` or `One 2. Two` into names.
fn people_in(cell: &str) -> Vec<String> {
    let is_number = |word: &str| word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u8>().is_ok());
    let words: Vec<&str> = cell.split_whitespace().collect();
    let people = words.split(|&word| ["and", "et", "&"].contains(&word) || is_number(word));
    people.filter(|words| !words.is_empty()).map(|words| words.join(" ")).collect()
}

/// Removes what surrounds a name: spaces, quotation marks, a number or a bullet, and an `<address>`.
fn tidied(cell: &str) -> String {
    let cell = cell.split_whitespace().collect::<Vec<_>>().join(" ");
    let cell = cell.trim_matches(|each| " ,;".contains(each) || is_invisible(each));
    let cell = cell.split_once(" <").filter(|(_, address)| address.contains('@')).map_or(cell, |(name, _)| name);
    let cell = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell);
    // The standings put an apostrophe before a name that does not begin with a letter.
    if let Some(name) = cell.strip_prefix('\'').filter(|name| !name.starts_with(char::is_alphabetic)) {
        return name.to_owned();
    }
    let opened = cell.strip_prefix(['(', '[', '#']).unwrap_or(cell);
    let rest = opened.trim_start_matches(|each: char| each.is_ascii_digit());
    let is_mark = |each: char| " .):]".contains(each) || BULLETS.contains(&each);
    let is_numbered = (1..=3).contains(&(opened.len() - rest.len())) && rest.starts_with(is_mark);
    let name = if is_numbered { rest.trim_start_matches(is_mark) } else { cell.trim_start_matches(BULLETS) };
    name.trim_start().to_owned()
}

/// Numbers, dates, e-mail addresses, the word "total" and labels such as "Girls:" are not names.
fn is_name(cell: &str) -> bool {
    let is_address = cell.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'));
    cell.contains(char::is_alphabetic) && !is_address && !cell.ends_with(':') && !cell.eq_ignore_ascii_case("total")
}
