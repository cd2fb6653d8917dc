//! The `>` that a reply by e-mail puts before each line. Its depth is the number of them.

use crate::text::is_blank;

fn is_margin(character: char) -> bool {
    character != '\n' && is_blank(character)
}

pub(super) fn depth_of(line: &str) -> usize {
    line.chars().take_while(|&character| character == '>' || is_margin(character)).filter(|&it| it == '>').count()
}

/// Takes up to `depth` marks off the start of a line, and the space after the last.
pub(super) fn unquoted(mut line: &str, depth: usize) -> &str {
    for _ in 0..depth {
        let Some(rest) = line.trim_start_matches(is_margin).strip_prefix('>') else { break };
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// What follows any blanks, and the marks of any lines that begin among them.
pub(super) fn past_blanks(mut text: &str, depth: usize) -> &str {
    loop {
        text = text.trim_start_matches(is_margin);
        let Some(line) = text.strip_prefix('\n') else { return text };
        text = unquoted(line, depth);
    }
}
