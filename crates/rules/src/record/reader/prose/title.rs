//! Finds a title: up to eight lines of words above the tags of a match. A *row* is a line that is
//! neither empty nor a fence. Words before the first tag on its line are the title's last row.

use super::like_moves::{holds_moves, is_moves, separates_pasted_words, separates_written_words};
use super::like_tags::{find_likely_tag, looks_like_tag, opens_named_tag, opens_tag};
use crate::fault::Fault;
use crate::printable;
use crate::record::reader::cleanup::{Cursor, SEPARATORS, has_asterisks_after_tag, is_fence, quote_depth, unquoted};
use crate::record::reader::diagnostic::{Place, Topic, Warnings};
use crate::record::reader::syntax::{has_unknown_word, tag};
use crate::record::tags::VARIANT_LINE;
use crate::record::writer::is_lone_pit;
use crate::text::{Quote, is_blank, is_space, sets_direction};

const MOST_ROWS: usize = 8;

/// Takes the title at the cursor, if there is one. It has no lines if only punctuation stands before the tag.
pub fn take_title(cursor: &mut Cursor, is_top_of_file: bool, warnings: &mut Warnings) -> Option<Vec<String>> {
    let search = TitleSearch { cursor: *cursor, is_top_of_file };
    let rows: Vec<Row> = search.rows(search.quote_depth_of_tags()?).collect();
    let (rows, first_tag) = search.as_written(&rows).or_else(|| search.as_pasted(rows))?;
    let lines: Vec<String> = rows.iter().map(|row| printable(row.text)).collect();
    for (row, line) in rows.iter().zip(&lines) {
        let (topic, doubt) = if looks_like_tag(line) {
            (Topic::StrayTags, Fault::TitleLikeTag(Quote::of(line)))
        } else if holds_moves(line) {
            (Topic::StrayMoves, Fault::TitleLikeMoves(Quote::of(line)))
        } else if is_lone_pit(line) && !search.between(row.text, first_tag).contains('\n') {
            (Topic::StrayMoves, Fault::TitleLikeMove(Quote::of(line)))
        } else {
            continue;
        };
        let place = if row.line == cursor.place.line { cursor.place } else { Place { line: row.line, column: 1 } };
        warnings.push(topic, place, doubt);
    }
    cursor.quote_depth = match cursor.take(search.before(first_tag).len()).rsplit_once('\n') {
        Some((_, line)) => quote_depth(line),
        None => cursor.quote_depth + quote_depth(search.cursor.rest),
    };
    Some(lines)
}

#[derive(Clone, Copy)]
struct Row<'text> {
    line: u32,
    text: &'text str,
}

/// The rows of a title, and the first tag after them.
type Title<'text> = (Vec<Row<'text>>, &'text str);

#[derive(Clone, Copy)]
struct TitleSearch<'text> {
    cursor: Cursor<'text>,
    is_top_of_file: bool,
}

impl<'text> TitleSearch<'text> {
    fn rows(self, depth: usize) -> impl Iterator<Item = Row<'text>> {
        let lines = (self.cursor.place.line..).zip(self.cursor.rest.split('\n'));
        let rows = lines.map(move |(line, text)| Row { line, text: trim(unquoted(text, depth)) });
        rows.filter(|row| !row.text.is_empty() && !is_fence(row.text)).take(MOST_ROWS + 1)
    }

    /// A title loses only as many `>` signs as its tags have. Returns `None` if no row has a bracket.
    fn quote_depth_of_tags(self) -> Option<usize> {
        let mut rows = self.rows(usize::MAX).filter(|row| row.text.contains('['));
        let first = rows.next()?;
        let has_unquoted_tag = rows.any(|row| self.quote_depth_at(row.text) == 0 && opens_tag(row.text));
        Some(if has_unquoted_tag { 0 } else { self.quote_depth_at(first.text) })
    }

    /// Rows that stand exactly where the writer puts a title are a title, even if they hold a tag.
    /// Release 0.1.0 wrote such titles.
    fn as_written(self, rows: &[Row<'text>]) -> Option<Title<'text>> {
        let (rows, tags) = rows.split_at(rows.iter().position(|row| opens_tag(row.text))?);
        let is_as_written = rows.last()?.line + 1 == tags[0].line && tags[0].text == VARIANT_LINE;
        (is_as_written && self.can_be_written(rows)).then(|| (rows.to_vec(), tags[0].text))
    }

    /// A pasted title ends at a tag in the middle of a row, or else above the first row that begins with a tag.
    fn as_pasted(self, mut rows: Vec<Row<'text>>) -> Option<Title<'text>> {
        rows.retain(|row| !row.text.chars().all(is_blank));
        let begins_with_tag = |row: &Row| opens_tag(row.text) || opens_named_tag(past_margin(row.text));
        let tag_rows = rows.split_off(rows.iter().position(begins_with_tag).unwrap_or(rows.len()));
        let leading_tag = tag_rows.first().map(|row| past_margin(row.text));
        let leading_tag = leading_tag.filter(|tag| !rows.is_empty() && self.can_be_pasted(&rows, tag));
        let Some((index, words, tag)) = self.inner_tag(&rows, leading_tag.is_some()) else {
            return Some((rows, leading_tag?));
        };
        let has_time_stamp = past_margin(rows[index].text).starts_with('[');
        let has_words = has_time_stamp || has_unknown_word(self.cursor, self.before(tag).len());
        let is_letter = is_lone_pit(trim(words));
        if leading_tag.is_none() && !has_words && !(is_letter && index == 0) {
            return None;
        }
        rows.truncate(index + 1);
        rows[index].text = trim(words);
        rows.pop_if(|_| !words.contains(char::is_alphanumeric) || is_fence(words));
        // A lone letter would pass for a move, so only the rows above it are tested.
        let tested = &rows[..rows.len() - usize::from(is_letter)];
        (rows.len() <= MOST_ROWS && self.can_be_pasted(tested, tag)).then_some((rows, tag))
    }

    /// Finds the first tag in the middle of a row, and returns the row's index, the words before the tag, and
    /// the tag. If the rows could be a title as they are, the tag must be whole, and only moves may follow it.
    fn inner_tag(self, rows: &[Row<'text>], could_be_title: bool) -> Option<(usize, &'text str, &'text str)> {
        let find = |find_in: fn(&str) -> Option<usize>| {
            rows.iter().enumerate().find_map(|(index, row)| {
                let follows_semicolon = row.line == self.cursor.place.line && self.cursor.follows_semicolon;
                let is_comment = follows_semicolon || past_margin(row.text).starts_with(['%', ';']);
                let (words, tag) = row.text.split_at(find_in(row.text).filter(|_| !is_comment)?);
                Some((index, words, tag))
            })
        };
        let (index, words, tag) = match find(tag::find_whole) {
            None if !could_be_title => find(find_likely_tag),
            whole => whole,
        }?;
        let after = tag.rsplit(']').next().unwrap_or_default().trim_matches(is_blank);
        let is_in_sentence = could_be_title && !after.is_empty() && !is_moves(after, separates_pasted_words, false);
        let is_bold = words.contains('*') && has_asterisks_after_tag(tag);
        (!is_in_sentence && !is_bold && !self.is_in_braces(tag)).then_some((index, words, tag))
    }

    fn can_be_pasted(self, rows: &[Row], tag: &str) -> bool {
        let has_moves = rows.iter().any(|row| is_moves(row.text, separates_pasted_words, self.is_top_of_file));
        !has_moves && (self.quote_depth_at(tag) == 0 || !self.is_in_braces(tag)) && self.can_be_written(rows)
    }

    /// Whether these rows would be read as a title again, after the record is written.
    fn can_be_written(self, rows: &[Row]) -> bool {
        rows.len() <= MOST_ROWS
            && !rows.first().is_some_and(|row| row.text.starts_with(|it| it == '{' || SEPARATORS.contains(it)))
            && !rows.iter().any(|row| is_moves(&printable(row.text), separates_written_words, self.is_top_of_file))
    }

    fn is_in_braces(self, part: &str) -> bool {
        self.before(part).rfind('{') > self.before(part).rfind('}')
    }

    fn quote_depth_at(self, part: &str) -> usize {
        quote_depth(self.before(part).rsplit('\n').next().unwrap_or_default())
    }

    fn between(self, earlier: &str, later: &str) -> &'text str {
        &self.before(later)[self.before(earlier).len()..]
    }

    /// The text from the cursor up to `part`, which must be a slice of the same text.
    fn before(self, part: &str) -> &'text str {
        &self.cursor.rest[..part.as_ptr().addr() - self.cursor.rest.as_ptr().addr()]
    }
}

fn past_margin(line: &str) -> &str {
    line.trim_start_matches(|character| character == '>' || is_blank(character))
}

/// Trims spaces and marks of direction. Other invisible marks may be part of the title, as in an emoji.
fn trim(line: &str) -> &str {
    line.trim_matches(|character| is_space(character) || sets_direction(character))
}
