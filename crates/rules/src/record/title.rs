//! Telling a title above the tags from moves above them, and from tags that have words before them.

use super::lexer::SEPARATORS;
use super::markup::{is_bold, is_fence};
use super::move_text::{holds_moves, is_moves, is_pasted_moves};
use super::quoting::{depth_of, unquoted};
use super::tag_text;
use super::warnings::Topic;
use super::writer::FIRST_TAG;
use crate::printable;
use crate::text::{is_blank, is_space, sets_direction};

const MOST_LINES: usize = 8;

pub(super) struct Title {
    /// Each with the number of line ends before it. There are none if only ornament precedes the tag.
    pub lines: Vec<(u32, String)>,
    /// Of the text up to the first tag.
    pub length: usize,
}

/// A place where a title could begin.
#[derive(Clone, Copy)]
pub(super) struct Spot<'text> {
    pub text: &'text str,
    /// Whether no match comes before it.
    pub is_first: bool,
    pub follows_semicolon: bool,
}

/// A line that is neither blank nor a fence.
#[derive(Clone, Copy)]
struct Row<'text> {
    /// The number of line ends before it.
    line: u32,
    content: &'text str,
}

/// Why a line of a title may have been meant as something else. Whichever way a title is found, this
/// is what keeps it from hiding a part of the record.
pub(super) fn doubt_about(line: &str) -> Option<(Topic, &'static str)> {
    if tag_text::looks_like_tag(line) {
        Some((Topic::StrayTags, "a tag: to make it one, put it in brackets on a line of its own among the tags"))
    } else if holds_moves(line) {
        Some((Topic::StrayMoves, "moves: to have them played, take out the other words and any time stamp"))
    } else {
        None
    }
}

impl<'text> Spot<'text> {
    /// `has_prose` says whether so many bytes of the text hold a word that is no part of a record.
    pub fn title(self, has_prose: impl FnOnce(usize) -> bool) -> Option<Title> {
        let mut rows: Vec<Row> = self.rows(self.depth_of_tags()?).collect();
        self.as_written(&rows).or_else(|| {
            rows.retain(|row| !row.content.chars().all(is_blank));
            self.as_pasted(&rows, has_prose)
        })
    }

    fn rows(self, depth: usize) -> impl Iterator<Item = Row<'text>> {
        let rows = (0..)
            .zip(self.text.split('\n'))
            .map(move |(line, text)| Row { line, content: trim(unquoted(text, depth)) });
        rows.filter(|row| !row.content.is_empty() && !is_fence(row.content)).take(MOST_LINES + 1)
    }

    /// A title is unquoted only as far as its tags are. `None` if no tag is near.
    fn depth_of_tags(self) -> Option<usize> {
        let mut depths = self.rows(usize::MAX).filter(|row| row.content.contains('[')).map(|row| {
            let before = self.text[..self.offset(row.content)].rsplit('\n').next().unwrap_or_default();
            (depth_of(before), tag_text::opens(row.content))
        });
        let (first, _) = depths.next()?;
        Some(if depths.any(|row| row == (0, true)) { 0 } else { first })
    }

    /// Whatever stands just as the writer puts a title is one, since an early release wrote tags there.
    fn as_written(self, rows: &[Row]) -> Option<Title> {
        let (rows, tags) = rows.split_at(rows.iter().position(|row| tag_text::opens(row.content))?);
        let is_as_written = rows.last()?.line + 1 == tags[0].line && tags[0].content == FIRST_TAG;
        is_as_written.then(|| self.above(rows, tags[0].content))?
    }

    fn as_pasted(self, rows: &[Row], has_prose: impl FnOnce(usize) -> bool) -> Option<Title> {
        let first_tags = rows.iter().enumerate().find_map(|(count, row)| Some((count, row.leading_tag()?)));
        let rows = &rows[..first_tags.map_or(rows.len(), |(count, _)| count)];
        let whole = first_tags.filter(|_| !rows.is_empty()).and_then(|(_, tag)| self.above_pasted(rows, tag));
        let Some((count, words, tag)) = self.inner_tag(rows, whole.is_some()) else { return whole };
        let is_timed = rows[count].past_margin().starts_with('[');
        if whole.is_none() && !is_timed && !has_prose(self.offset(tag)) {
            return None;
        }
        let mut rows = rows[..=count].to_vec();
        rows[count].content = trim(words);
        rows.pop_if(|_| !words.contains(char::is_alphanumeric) || is_fence(words));
        self.above_pasted(&rows, tag)
    }

    /// The first tag that has something before it: its row, that something, and the tag. Where the
    /// rows would do as a title, only a whole tag counts, and one that no more words follow.
    fn inner_tag<'row>(self, rows: &[Row<'row>], may_be_title: bool) -> Option<(usize, &'row str, &'row str)> {
        let find = |find_in: fn(&str) -> Option<usize>| {
            rows.iter().enumerate().find_map(|(count, row)| {
                let is_remark = row.past_margin().starts_with(['%', ';']) || (row.line == 0 && self.follows_semicolon);
                let (words, tag) = row.content.split_at(find_in(row.content).filter(|_| !is_remark)?);
                Some((count, words, tag))
            })
        };
        let ends_well = |tag: &str| {
            let after = tag.rsplit(']').next().unwrap_or_default().trim_matches(is_blank);
            after.is_empty() || is_pasted_moves(after, false)
        };
        let found = match find(tag_text::find_whole) {
            whole if may_be_title => whole.filter(|(_, _, tag)| ends_well(tag)),
            whole => whole.or_else(|| find(tag_text::find_likeness)),
        };
        found.filter(|(_, words, tag)| !is_bold(words, tag) && !self.is_in_comment(tag))
    }

    fn above_pasted(self, rows: &[Row], tag: &str) -> Option<Title> {
        let has_moves = rows.iter().any(|row| is_pasted_moves(row.content, self.is_first));
        let is_quoted = self.text[..self.offset(tag)].rsplit('\n').next().is_some_and(|before| depth_of(before) > 0);
        (!(has_moves || (is_quoted && self.is_in_comment(tag)))).then(|| self.above(rows, tag))?
    }

    /// The rows are judged as they will be written, so that a title stays one.
    fn above(self, rows: &[Row], tag: &str) -> Option<Title> {
        let lines: Vec<(u32, String)> = rows.iter().map(|row| (row.line, printable(row.content))).collect();
        let is_title = lines.len() <= MOST_LINES
            && !rows.first().is_some_and(|row| row.content.starts_with(|it| it == '{' || SEPARATORS.contains(it)))
            && !lines.iter().any(|(_, line)| is_moves(line, self.is_first));
        is_title.then(|| Title { lines, length: self.offset(tag) })
    }

    fn is_in_comment(self, part: &str) -> bool {
        let before = &self.text[..self.offset(part)];
        before.rfind('{') > before.rfind('}')
    }

    /// Where a part of the text begins.
    fn offset(self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

impl<'text> Row<'text> {
    fn past_margin(self) -> &'text str {
        self.content.trim_start_matches(|character| character == '>' || is_blank(character))
    }

    fn leading_tag(self) -> Option<&'text str> {
        let tag = self.past_margin();
        (tag_text::opens(self.content) || tag_text::opens_with_name(tag)).then_some(tag)
    }
}

/// Other invisible marks may be part of the title, as in an emoji.
fn trim(line: &str) -> &str {
    line.trim_matches(|character| is_space(character) || sets_direction(character))
}
