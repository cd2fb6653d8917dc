//! The ways in which chess programs and phones write a judgement.

use super::{Comment, Mark, Note};
use crate::text::quoted;

/// PGN's `$1` to `$6`.
const NUMBERED: [Mark; 6] =
    [Mark::Good, Mark::Mistake, Mark::Brilliant, Mark::Blunder, Mark::Interesting, Mark::Dubious];

/// Who stands better. A record has no marks for these, so they are kept as comments.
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

/// Whether a glyph that begins so may touch the move before it.
pub(super) const fn is_glyph(character: char) -> bool {
    in_ascii(character).is_some() || matches!(character, '$' | '=' | '±' | '∓' | '⩲' | '⩱' | '∞' | '□')
}

/// The glyph that the text begins with, if it does, and its length.
pub(super) fn glyph_at(text: &str) -> Option<Result<(Note, usize), String>> {
    let kept = |glyph: &str| Note::Comment(Comment::new(glyph));
    let (glyph, note) = if let Some(rest) = text.strip_prefix('$') {
        let glyph = &text[..text.len() - rest.trim_start_matches(|digit: char| digit.is_ascii_digit()).len()];
        let mark = |number: u8| NUMBERED.get(usize::from(number).checked_sub(1)?).copied();
        (glyph, glyph[1..].parse().ok().map(|number| mark(number).map_or_else(|| kept(glyph), Note::Mark)))
    } else if text.starts_with(|first| in_ascii(first).is_some()) {
        let glyph = &text[..text.find(|character| in_ascii(character).is_none()).unwrap_or(text.len())];
        (glyph, Mark::from_symbol(&glyph.chars().filter_map(in_ascii).collect::<String>()).map(Note::Mark))
    } else {
        let glyph = ASSESSMENTS.into_iter().find(|glyph| text.starts_with(glyph))?;
        (glyph, Some(kept(glyph)))
    };
    Some(note.map(|note| (note, glyph.len())).ok_or_else(|| format!("{} is not a mark", quoted(glyph))))
}
