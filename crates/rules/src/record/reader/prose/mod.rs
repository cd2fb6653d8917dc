//! Step 2: sets aside words that are meant for people. The grammar does not mark where a title or a
//! `;` comment begins, so this step must guess. It warns whenever such words may hide a tag or moves.

mod like_moves;
mod like_tags;
mod title;

pub use like_tags::opens_tag;
pub use title::take_title;

use super::cleanup::Cursor;
use super::diagnostic::{Topic, Warnings};
use super::syntax::has_unknown_word;
use crate::fault::Fault;
use crate::record::Comment;
use crate::text::Quote;

/// Takes the rest of the line as a comment, after a `%` in the margin, or after a `;` that words follow.
pub fn take_line_comment(cursor: &mut Cursor, warnings: &mut Warnings) -> Option<Comment> {
    let Cursor { rest, place, .. } = *cursor;
    let has_percent = cursor.is_in_margin && rest.starts_with('%');
    let has_words = || has_unknown_word(*cursor, rest.find([';', '\n']).unwrap_or(rest.len()));
    if !(has_percent || (cursor.follows_semicolon && has_words())) {
        return None;
    }
    let line = cursor.take(rest.find('\n').unwrap_or(rest.len()));
    if like_tags::looks_like_tag(line) {
        warnings.push(Topic::StrayTags, place, Fault::CommentLikeTag(Quote::of(line)));
    } else if !has_percent {
        warnings.push(Topic::Semicolons, place, Fault::AfterSemicolon(Quote::of(line)));
    }
    Some(Comment::new(if has_percent { line.trim_start_matches('%') } else { line }))
}
