//! Reads a pasted list of names. Any text that is left out is reported, so that the organiser can check it.

use baawa_rules::internal::quoted;
use serde::{Deserialize, Serialize};

use crate::limits;
use crate::refusal::Refusal;

/// Headings of columns that hold a name, or a part of one.
const NAME_HEADINGS: &[&str] = &[
    "name",
    "full name",
    "first name",
    "given name",
    "forename",
    "middle name",
    "other name",
    "last name",
    "surname",
    "family name",
    "player",
    "player name",
    "pupil",
    "pupil name",
    "name of pupil",
    "student",
    "student name",
    "name of student",
    "participant",
];
/// The heading must be among this many first lines. Any lines before it are titles.
const TITLE_LINES: usize = 5;
/// Each line takes a CSV reader of its own, which is slow to make. Blank lines do not count.
const MOST_LINES: usize = 5 * limits::PLAYERS;
const BULLETS: [char; 8] = ['-', '–', '—', '*', '•', '·', '◦', '\u{F0B7}'];

/// The meaning of commas and semicolons in a list of several lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum Commas {
    /// Commas separate one person from the next.
    Between,
    /// Each line is one person, as in `Surname, Given name`.
    Within,
}

#[derive(Debug, Default, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "camelCase")]
pub struct NameList {
    pub names: Vec<String>,
    /// The names as the standings will have them, with repeats numbered.
    pub labels: Vec<String>,
    /// The text that was not taken as a name, such as headings and other columns.
    pub left_out: Vec<String>,
    /// How commas were read, if they could have been read the other way.
    pub commas: Option<Commas>,
}

/// The cells of a line that is not blank.
struct Line {
    number: usize,
    cells: Vec<String>,
    separator: char,
}

impl NameList {
    pub fn read(text: &str, commas: Option<Commas>) -> Result<Self, Refusal> {
        let text = text.replace("\r\n", "\n").replace(['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
        let rows = rows_of(&text);
        if rows.len() > MOST_LINES {
            return Err(Refusal::Invalid(format!("a list of names has at most {MOST_LINES} lines")));
        }
        let split = |separator| rows.iter().filter_map(move |(number, row)| Line::of(*number, row, separator));
        let heading = split(None).take(TITLE_LINES).find(|line| line.is_heading() && line.cells.len() > 1);
        let has_tabs = |row: &str| row.split('\t').filter(|cell| is_name(&unnumbered(cell))).count() > 1;
        let tab = rows.iter().any(|(_, row)| has_tabs(row)).then_some('\t');
        let lines: Vec<Line> = split(heading.map(|line| line.separator).or(tab)).collect();
        let mut list = Self::default();
        match lines.iter().position(Line::is_heading).filter(|&heading| heading < TITLE_LINES && lines.len() > 1) {
            Some(heading) if lines[heading].cells.len() > 1 => list.read_columns(&lines, heading)?,
            heading => list.read_lines(&lines, heading, commas)?,
        }
        Ok(list)
    }

    /// Reads a table. Its heading says which columns make up the name.
    fn read_columns(&mut self, lines: &[Line], heading: usize) -> Result<(), Refusal> {
        let is_wanted: Vec<bool> = lines[heading].cells.iter().map(|cell| is_name_heading(cell)).collect();
        lines[..=heading].iter().for_each(|line| self.leave_out(&line.text()));
        for line in &lines[heading + 1..] {
            let parts = line.cells.iter().zip(&is_wanted).filter(|(cell, is_wanted)| **is_wanted && !cell.is_empty());
            let name = parts.map(|(cell, _)| unnumbered(cell)).collect::<Vec<_>>().join(" ");
            if is_name(&name) && !line.is_heading() {
                self.add(line, &name)?;
            } else {
                self.leave_out(&line.text());
            }
        }
        Ok(())
    }

    fn read_lines(&mut self, lines: &[Line], heading: Option<usize>, commas: Option<Commas>) -> Result<(), Refusal> {
        let (titles, lines): (Vec<&Line>, Vec<&Line>) = lines.iter().partition(|line| {
            line.is_heading() || line.text().ends_with(':') || heading.is_some_and(|at| line.number < lines[at].number)
        });
        titles.iter().for_each(|line| self.leave_out(&line.text()));
        let counts: Vec<usize> = lines.iter().map(|line| line.names().count()).filter(|&count| count > 0).collect();
        let is_table = lines.iter().any(|line| line.separator == '\t');
        // A single list may run over several lines. Then each line ends in a comma, and the last line has an "and".
        let runs_on = !is_table
            && lines.split_last().is_some_and(|(last, others)| {
                others.iter().all(|line| line.cells.last().is_some_and(String::is_empty))
                    && last.names().any(|name| people_in(&name) != [name])
            });
        let likeliest = match counts[..] {
            [_] => Commas::Between,
            _ if runs_on => Commas::Between,
            _ if is_table || counts.iter().all(|&count| count == counts[0]) => Commas::Within,
            _ if counts.iter().all(|&count| count <= 2) => Commas::Within,
            _ => Commas::Between,
        };
        self.commas = (counts.len() > 1 && counts.iter().any(|&count| count > 1)).then(|| commas.unwrap_or(likeliest));
        for line in lines {
            let mut names: Vec<String> = line.names().collect();
            if names.is_empty() {
                self.leave_out(&line.text());
                continue;
            }
            // The first cell is not reported, because a number before the name only counts the lines.
            let others = line.cells.iter().skip(1).filter(|cell| !cell.is_empty() && !is_name(&unnumbered(cell)));
            others.for_each(|cell| self.leave_out(cell));
            if self.commas == Some(Commas::Within) {
                names = vec![names.join(if line.separator == ',' { ", " } else { " " })];
            } else if counts.len() == 1 || runs_on || self.commas == Some(Commas::Between) {
                names = names.iter().flat_map(|part| people_in(part)).collect();
            }
            names.iter().try_for_each(|name| self.add(line, name))?;
        }
        Ok(())
    }

    fn add(&mut self, line: &Line, name: &str) -> Result<(), Refusal> {
        if self.names.len() == limits::PLAYERS {
            return Err(Refusal::Invalid(format!("a tournament has at most {} players", limits::PLAYERS)));
        }
        let too_long = |_| {
            let (number, name, most) = (line.number, quoted(name), limits::NAME);
            Refusal::Invalid(format!("line {number}: {name} is longer than the {most} characters that a name may have"))
        };
        if let Some(name) = super::kept(Some(name)).map_err(too_long)? {
            self.labels.push(super::label(&name, self.labels.iter().map(String::as_str)));
            self.names.push(name);
        }
        Ok(())
    }

    fn leave_out(&mut self, text: &str) {
        self.left_out.push(baawa_rules::printable(text));
    }
}

impl Line {
    /// Splits a line into cells. If no `separator` is given for the whole list, the line's own separator is used.
    fn of(number: usize, text: &str, separator: Option<char>) -> Option<Self> {
        let text: String = text.chars().filter(|&character| !is_invisible(character)).collect();
        let separator = separator.or(['\t', ';'].into_iter().find(|&mark| text.contains(mark))).unwrap_or(',');
        let mut reader = csv::ReaderBuilder::new();
        // Quotes around a nickname must not be read as the quotes of a CSV cell.
        let is_quoting = !text.contains("\" ") || text.contains("\"\"");
        reader.has_headers(false).delimiter(separator as u8).quoting(is_quoting);
        let record = reader.from_reader(text.as_bytes()).into_records().next()?.ok()?;
        let mut cells: Vec<String> = record.iter().map(tidied).collect();
        if let [only] = &cells[..] {
            cells = split_at_numbers(only);
        }
        cells.iter().any(|cell| !cell.is_empty()).then_some(Self { number, cells, separator })
    }

    fn names(&self) -> impl Iterator<Item = String> {
        self.cells.iter().map(|cell| unnumbered(cell)).filter(|name| is_name(name))
    }

    fn is_heading(&self) -> bool {
        self.cells.iter().any(|cell| is_name_heading(cell))
    }

    fn text(&self) -> String {
        self.cells.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<_>>().join(", ")
    }
}

/// Returns the lines that are not blank, with their numbers. A quoted cell may hold a line break, so such lines are joined.
fn rows_of(text: &str) -> Vec<(usize, String)> {
    let is_unclosed = |line: &str| line.matches('"').count() % 2 == 1;
    let mut rows: Vec<(usize, String)> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        match rows.last_mut() {
            Some((_, row)) if is_unclosed(row) && is_unclosed(line) && !line.starts_with('"') => {
                *row += &format!(" {line}")
            }
            _ => rows.push((number, line.to_owned())),
        }
    }
    rows.retain(|(_, row)| row.contains(|character: char| !character.is_whitespace() && !",;".contains(character)));
    rows
}

/// Splits `One and Two`, `One & Two` or `and Two` into names.
fn people_in(part: &str) -> Vec<String> {
    let part = format!(" {part}").replace(" & ", " and ");
    part.split(" and ").map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

/// Reduces each run of spaces to one, and removes quotes around the whole cell.
fn tidied(cell: &str) -> String {
    let cell = cell.split_whitespace().collect::<Vec<_>>().join(" ");
    let inner = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|inner| !inner.contains('"'));
    inner.map_or(cell.clone(), str::to_owned)
}

/// Splits `1. One 2. Two`, which is a numbered list that has lost its line breaks.
fn split_at_numbers(cell: &str) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for word in cell.split(' ') {
        let is_next = word.strip_suffix(['.', ')']) == Some(&(cells.len() + 1).to_string());
        match cells.last_mut() {
            Some(last) if !(is_next && cell.starts_with('1')) => *last += &format!(" {word}"),
            _ => cells.push(word.to_owned()),
        }
    }
    cells
}

/// Removes a leading `1.`, `(1)`, `#1`, `1 -` or bullet.
fn unnumbered(cell: &str) -> String {
    let cell = cell.trim();
    let opened = cell.strip_prefix(['(', '[', '#']).unwrap_or(cell);
    let rest = opened.trim_start_matches(|character: char| character.is_ascii_digit());
    let is_mark = |character: char| " .):]".contains(character) || BULLETS.contains(&character);
    let is_numbered = (1..=3).contains(&(opened.len() - rest.len())) && rest.starts_with(is_mark);
    if is_numbered { rest.trim_start_matches(is_mark) } else { cell.trim_start_matches(BULLETS).trim_start() }
        .to_owned()
}

/// Whether a cell can be a name. Numbers, dates, e-mail addresses and the word "total" cannot.
fn is_name(cell: &str) -> bool {
    let is_address =
        !cell.contains(' ') && cell.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'));
    cell.chars().any(char::is_alphabetic) && !is_address && !cell.eq_ignore_ascii_case("total")
}

fn is_name_heading(cell: &str) -> bool {
    let cell =
        cell.replace("'s", "").replace("’s", "").replace(|each: char| !each.is_alphanumeric(), "").to_lowercase();
    let singular = cell.strip_suffix('s').unwrap_or(&cell);
    NAME_HEADINGS.iter().any(|heading| heading.chars().filter(|&each| each != ' ').eq(singular.chars()))
}

/// Whether this is an invisible mark that chat programs and editors leave. Joiners are kept, as some scripts need them.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{FEFF}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{AD}' | '\u{1A}')
        || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
