//! Lines from a pipe or a keyboard, in any common encoding and with any line ends.

use std::io::{self, BufRead};

use baawa_rules::decode;

const FEED: u16 = b'\n' as u16;
const RETURN: u16 = b'\r' as u16;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    /// It is reported as soon as it passes the limit, and the rest of it is skipped.
    TooLong,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Bytes,
    Utf16Little,
    Utf16Big,
}

/// It never waits for more than a line's end, so a program can converse through a pipe.
pub struct Lines<R> {
    source: R,
    longest: usize,
    encoding: Option<Encoding>,
    is_after_return: bool,
    is_skipping: bool,
}

impl<R: BufRead> Lines<R> {
    /// `longest` counts bytes, or pairs of them in UTF-16.
    pub const fn new(source: R, longest: usize) -> Self {
        Self { source, longest, encoding: None, is_after_return: false, is_skipping: false }
    }

    /// The next line, or `None` at the end of input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let Some(encoding) = self.encoding()? else { return Ok(None) };
        let mut units = Vec::new();
        loop {
            let Some(unit) = self.unit(encoding)? else {
                return Ok((!units.is_empty()).then(|| text(&units, encoding)));
            };
            let is_after_return = std::mem::replace(&mut self.is_after_return, unit == RETURN);
            match unit {
                FEED if is_after_return => {}
                _ if self.is_skipping => self.is_skipping = !matches!(unit, FEED | RETURN),
                FEED | RETURN => return Ok(Some(text(&units, encoding))),
                _ if units.len() == self.longest => {
                    self.is_skipping = true;
                    return Ok(Some(Line::TooLong));
                }
                _ => units.push(unit),
            }
        }
    }

    fn encoding(&mut self) -> io::Result<Option<Encoding>> {
        if self.encoding.is_none() {
            self.encoding = match self.source.fill_buf()? {
                [] => None,
                [0xFF, 0xFE, ..] | [1..0x80, 0, ..] => Some(Encoding::Utf16Little),
                [0xFE, 0xFF, ..] | [0, 1..0x80, ..] => Some(Encoding::Utf16Big),
                _ => Some(Encoding::Bytes),
            };
        }
        Ok(self.encoding)
    }

    fn unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let mut pair = [0; 2];
        let width = if encoding == Encoding::Bytes { 1 } else { 2 };
        match self.source.read_exact(&mut pair[..width]) {
            Ok(()) if encoding == Encoding::Utf16Big => Ok(Some(u16::from_be_bytes(pair))),
            Ok(()) => Ok(Some(u16::from_le_bytes(pair))),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
            Err(error) => Err(error),
        }
    }
}

fn text(units: &[u16], encoding: Encoding) -> Line {
    let text = match encoding {
        Encoding::Bytes => decode(&units.iter().map(|&unit| unit as u8).collect::<Vec<u8>>()),
        _ => String::from_utf16_lossy(units),
    };
    Line::Text(text.trim_start_matches('\u{FEFF}').to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(bytes: &[u8]) -> Vec<Line> {
        let mut lines = Lines::new(bytes, 8);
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
    fn a_line_without_an_end_is_refused_at_the_limit() {
        let mut lines = Lines::new(io::BufReader::new(io::repeat(0)), 8);
        assert_eq!(lines.read().unwrap(), Some(Line::TooLong));
    }
}
