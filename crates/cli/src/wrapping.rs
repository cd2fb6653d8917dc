//! Wrapping text. Lines break at spaces, and inside a word only if the word is longer than a line.

use textwrap::{Options, WordSplitter};

pub fn within(width: usize) -> Options<'static> {
    Options::new(width).word_splitter(WordSplitter::NoHyphenation)
}

/// Wraps `text` to the right of `head`.
pub fn hang(head: &str, text: &str, width: usize) -> String {
    let margin = " ".repeat(head.len());
    textwrap::fill(text, within(width).initial_indent(head).subsequent_indent(&margin)).trim_end().to_owned()
}
