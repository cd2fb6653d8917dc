//! Writes a record: its tags, then a paragraph for each round.

use std::fmt::{self, Write};

use super::tags::{self, VARIANT_LINE, is_double_quote};
use super::{Note, Record, Step};
use crate::{Pit, Round, Score, Seat, Status};

const WIDTH: usize = 80;
/// Marks a place where a line may be wrapped. No record holds this character.
const BREAK: char = '\0';

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // On a line of its own, a title's last letter could be read as a move. But a title that holds a tag is only
        // read as a title if it stands above the first tag's line.
        let is_plain = !self.title.iter().any(|line| line.contains('['));
        for (number, line) in (1..).zip(&self.title) {
            let is_beside_tag = is_plain && number == self.title.len() && is_lone_pit(line);
            write!(f, "{line}{}", if is_beside_tag { ' ' } else { '\n' })?;
        }
        writeln!(f, "{VARIANT_LINE}")?;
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
            writeln!(f, "\n{}", std::mem::take(&mut paragraph))?;
        }
        Ok(())
    }
}

/// Whether this text is only the letter of one pit.
pub(super) fn is_lone_pit(text: &str) -> bool {
    text.parse().ok().and_then(Pit::from_letter).is_some()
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

/// The words of one round. `Display` wraps them into lines.
#[derive(Default)]
struct Paragraph {
    text: String,
    /// Whether a [`BREAK`] goes before the next word. None follows an opening bracket or a move number.
    needs_break: bool,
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
                self.prefix(format_args!("{number}. "));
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
                Note::Mark(mark) if self.text.ends_with(char::is_alphanumeric) => self.text.push_str(mark.symbol()),
                Note::Mark(mark) => self.word(mark.symbol()),
                Note::Comment(comment) => self.word(format_args!("{{{}}}", comment.as_str())),
                Note::Variation(line) => {
                    self.prefix('(');
                    self.notes(&line.opening);
                    for step in &line.steps {
                        self.word(step.pit);
                        self.notes(&step.notes);
                    }
                    self.text.push(')');
                    self.needs_break = true;
                }
            }
        }
    }

    fn word(&mut self, word: impl fmt::Display) {
        self.prefix(word);
        self.needs_break = true;
    }

    /// Writes text that stays on the same line as the next word.
    fn prefix(&mut self, text: impl fmt::Display) {
        self.text.extend(std::mem::take(&mut self.needs_break).then_some(BREAK));
        self.text.push_str(&text.to_string());
    }
}

impl fmt::Display for Paragraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut column = 0;
        self.text.split(BREAK).try_for_each(|word| {
            let length = word.chars().count();
            let gap;
            (gap, column) = match column {
                0 => ("", length),
                _ if column + 1 + length > WIDTH => ("\n", length),
                _ => (" ", column + 1 + length),
            };
            write!(f, "{gap}{word}")
        })
    }
}
