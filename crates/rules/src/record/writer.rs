//! Writes a record: its tags, then a paragraph for each round.

use std::fmt::{self, Write};

use super::tag_text::is_double_quote;
use super::{Line, Note, Record, Step, tags};
use crate::{Round, Score, Seat, Status};

const WIDTH: usize = 80;
pub(super) const FIRST_TAG: &str = "[Variant \"Ba-awa\"]";

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.title {
            writeln!(f, "{line}")?;
        }
        writeln!(f, "{FIRST_TAG}")?;
        for (name, value) in self.tags() {
            write_tag(f, name, value)?;
        }
        for (name, value) in tags::of_match(&self.game) {
            write_tag(f, name, &value)?;
        }

        let mut steps = self.line.steps.iter();
        let mut paragraph = Paragraph::default();
        paragraph.notes(&self.line.opening);
        for round in self.game.rounds() {
            paragraph.round(round, &mut steps);
            match self.game.status() {
                _ if round.is_over() => paragraph.word(round.position().stores()),
                Status::Won(winner) => {
                    paragraph.word(Score::from_fn(round.position().players(), |seat| u8::from(seat == winner)));
                }
                Status::Playing | Status::Drawn => paragraph.word('*'),
            }
            writeln!(f, "\n{}", std::mem::take(&mut paragraph).into_text())?;
        }
        Ok(())
    }
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    write!(f, "[{name} \"")?;
    for (index, character) in value.char_indices() {
        let rest = &value[index + character.len_utf8()..];
        let would_close = is_double_quote(character) && rest.trim_start().starts_with(']');
        if character == '"' || character == '\\' || would_close {
            f.write_char('\\')?;
        }
        f.write_char(character)?;
    }
    writeln!(f, "\"]")
}

/// Words, wrapped into lines.
#[derive(Default)]
struct Paragraph {
    text: String,
    column: usize,
    /// The last word, which a mark or a closing bracket may yet lengthen.
    last: Option<String>,
    /// Opening brackets or a move number, which stay with the next word.
    prefix: String,
}

impl Paragraph {
    fn round<'a>(&mut self, round: &Round, steps: impl Iterator<Item = &'a Step>) {
        let starter = round.start().starter();
        let order = |seat: Seat| (seat < starter, seat);
        let mut number = 0;
        let mut previous = None;
        for (turn, step) in round.turns().iter().zip(steps) {
            if previous.replace(order(turn.seat)).is_none_or(|previous| order(turn.seat) <= previous) {
                number += 1;
                self.prefix = format!("{number}. ");
            }
            match turn.captured[turn.seat] {
                0 => self.word(turn.pit),
                seeds => self.word(format_args!("{}+{seeds}", turn.pit)),
            }
            self.notes(&step.notes);
        }
    }

    fn notes(&mut self, notes: &[Note]) {
        for note in notes {
            match note {
                Note::Mark(mark) => match &mut self.last {
                    Some(word) if self.prefix.is_empty() && word.ends_with(char::is_alphanumeric) => {
                        word.push_str(mark.symbol());
                    }
                    _ => self.word(mark.symbol()),
                },
                Note::Comment(comment) => self.word(format_args!("{{{}}}", comment.as_str())),
                Note::Variation(line) => self.variation(line),
            }
        }
    }

    fn variation(&mut self, line: &Line) {
        self.prefix.push('(');
        self.notes(&line.opening);
        for step in &line.steps {
            self.word(step.pit);
            self.notes(&step.notes);
        }
        match &mut self.last {
            Some(word) if self.prefix.is_empty() => word.push(')'),
            _ => self.word(')'),
        }
    }

    fn word(&mut self, word: impl fmt::Display) {
        self.place_last();
        self.last = Some(format!("{}{word}", std::mem::take(&mut self.prefix)));
    }

    fn place_last(&mut self) {
        let Some(word) = self.last.take() else { return };
        let length = word.chars().count();
        if self.column > 0 && self.column + 1 + length > WIDTH {
            self.text.push('\n');
            self.column = 0;
        } else if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.push_str(&word);
        self.column += length;
    }

    fn into_text(mut self) -> String {
        self.place_last();
        self.text
    }
}
