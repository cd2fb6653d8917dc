//! A *glyph* is a sign with which chess programs and phones judge a move or a position.

use crate::fault::Fault;
use crate::record::reader::cleanup::Cursor;
use crate::record::{Comment, Mark, Note};
use crate::text::Quote;

/// These glyphs say who stands better. A record has no marks for them, so they are kept as comments.
const ASSESSMENTS: [&str; 15] = ["+/-", "-/+", "+/=", "=/+", "+-", "-+", "+=", "=+", "=", "±", "∓", "⩲", "⩱", "∞", "□"];

const fn in_ascii(character: char) -> Option<&'static str> {
    match character {
        '!' | '！' | '❗' => Some("!"),
        '?' | '？' | '❓' => Some("?"),
        '‼' => Some("!!"),
        '⁇' => Some("??"),
        '⁉' => Some("!?"),
        '⁈' => Some("?!"),
        _ => None,
    }
}

/// Whether this character begins a glyph that needs no space before it.
pub const fn is_glyph(character: char) -> bool {
    in_ascii(character).is_some() || matches!(character, '$' | '=' | '±' | '∓' | '⩲' | '⩱' | '∞' | '□')
}

/// Parses the glyph at the cursor, if there is one.
pub fn take(cursor: &mut Cursor) -> Option<Result<Note, Fault>> {
    let as_comment = |glyph: &str| Note::Comment(Comment::new(glyph));
    let (glyph, note) = if let Some(rest) = cursor.rest.strip_prefix('$') {
        let glyph = cursor.take_until(rest.trim_start_matches(|digit: char| digit.is_ascii_digit()));
        let mark = |number: u8| Mark::NUMBERED.get(usize::from(number).checked_sub(1)?).copied();
        (glyph, glyph[1..].parse().ok().map(|number| mark(number).map_or_else(|| as_comment(glyph), Note::Mark)))
    } else if cursor.rest.starts_with(|first| in_ascii(first).is_some()) {
        let glyph = cursor.take_until(cursor.rest.trim_start_matches(|character| in_ascii(character).is_some()));
        (glyph, Mark::from_symbol(&glyph.chars().filter_map(in_ascii).collect::<String>()).map(Note::Mark))
    } else {
        let glyph = cursor.take_until(ASSESSMENTS.into_iter().find_map(|glyph| cursor.rest.strip_prefix(glyph))?);
        (glyph, Some(as_comment(glyph)))
    };
    Some(note.ok_or_else(|| Fault::NotAMark(Quote::of(glyph))))
}
