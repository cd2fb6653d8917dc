//! What chats and forums put round a record to set its type.

use crate::text::is_blank;

const LANGUAGES: [&str; 5] = ["ogn", "pgn", "plaintext", "text", "txt"];

/// What follows the backticks that the text begins with, and the language that a fence names.
pub(super) fn past_fence(text: &str) -> &str {
    let rest = text.trim_start_matches('`');
    LANGUAGES.iter().find_map(|language| rest.strip_prefix(language)).unwrap_or(rest)
}

/// Whether a line only opens or closes a block of code.
pub(super) fn is_fence(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    line.starts_with("```") && past_fence(line).is_empty()
}

/// Whether the asterisk after a tag closes bold type that `before` has opened, and so is no result.
pub(super) fn is_bold(before: &str, tag: &str) -> bool {
    let after = tag.rsplit_once(']').map_or("", |(_, after)| after.trim_end_matches(is_blank));
    before.contains('*') && !after.is_empty() && after.chars().all(|character| character == '*')
}
