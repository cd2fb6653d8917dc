//! Lines from a pipe or a keyboard, in any common encoding and with any line ends.

use std::io::{self, BufRead, BufReader, Read};

use baawa_rules::decode;
use baawa_rules::internal::encoding_of;
use encoding_rs_io::DecodeReaderBytesBuilder;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    /// The line passed the limit. This is reported at once, and the rest of the line is skipped.
    TooLong,
    /// The line holds a NUL byte, so it is not text.
    Binary,
}

/// Why a [`Line::Binary`] is refused.
pub const BINARY: &str =
    "the line holds NUL bytes: if the input is UTF-16, save it with a byte order mark, or as UTF-8";

impl Line {
    fn of(bytes: &[u8]) -> Self {
        if bytes.contains(&0) { Self::Binary } else { Self::Text(decode(bytes)) }
    }
}

/// A reader that never waits for input past the end of a line, so that a program can talk to it through a pipe.
pub struct Lines {
    source: Box<dyn BufRead + Send>,
    is_encoding_known: bool,
    longest: usize,
    is_after_return: bool,
    is_skipping: bool,
}

impl Lines {
    /// `longest` is the limit on a line's length, in bytes.
    pub fn new(source: impl Read + Send + 'static, longest: usize) -> Self {
        let source = Box::new(BufReader::new(source));
        Self { source, is_encoding_known: false, longest, is_after_return: false, is_skipping: false }
    }

    /// The next line, or `None` at the end of input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        if !std::mem::replace(&mut self.is_encoding_known, true) {
            // Line ends cannot be found in UTF-16 until it is decoded. Other encodings are decoded line by line.
            let encoding = encoding_of(self.source.fill_buf()?);
            if !encoding.is_ascii_compatible() {
                let raw = std::mem::replace(&mut self.source, Box::new(io::empty()));
                let decoded = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(raw);
                self.source = Box::new(BufReader::new(decoded));
            }
        }
        let mut line = Vec::new();
        for byte in self.source.by_ref().bytes() {
            let byte = byte?;
            let is_after_return = std::mem::replace(&mut self.is_after_return, byte == b'\r');
            match byte {
                b'\n' if is_after_return => {}
                _ if self.is_skipping => self.is_skipping = !matches!(byte, b'\n' | b'\r'),
                b'\n' | b'\r' => return Ok(Some(Line::of(&line))),
                _ if line.len() == self.longest => {
                    self.is_skipping = true;
                    return Ok(Some(Line::TooLong));
                }
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then(|| Line::of(&line)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(bytes: &[u8]) -> Vec<Line> {
        let mut lines = Lines::new(io::Cursor::new(bytes.to_vec()), 8);
        std::iter::from_fn(|| lines.read().unwrap()).collect()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        let text = |text: &str| Line::Text(text.to_owned());
        let expected = [text("A"), text(""), Line::TooLong, text("12345678"), text("ɛ \u{4100}")];
        for end in ["\n", "\r\n", "\r"] {
            for (mark, last) in [("", ""), ("", end), ("\u{FEFF}", end)] {
                let input = format!("{mark}A{end}{end}123456789{end}12345678{end}ɛ \u{4100}{last}");
                assert_eq!(all(input.as_bytes()), expected);
                for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                    assert_eq!(all(&input.encode_utf16().flat_map(bytes).collect::<Vec<_>>()), expected);
                }
            }
        }
    }

    #[test]
    fn half_a_character_at_the_end_of_utf16_is_marked() {
        assert_eq!(all(b"\xFF\xFEA\0\n"), [Line::Text("A\u{FFFD}".to_owned())]);
    }

    #[test]
    fn a_line_with_a_nul_spoils_no_other() {
        assert_eq!(all(b"start\0\nA\n"), [Line::Binary, Line::Text("A".to_owned())]);
    }

    #[test]
    fn a_line_without_an_end_is_refused_at_the_limit() {
        let mut lines = Lines::new(io::repeat(0), 8);
        assert_eq!(lines.read().unwrap(), Some(Line::TooLong));
    }
}
