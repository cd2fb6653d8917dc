//! A sitting as a record, and a record as a sitting. `docs/formats.md` lists the tags.

use std::sync::Arc;

use baawa_rules::internal::{BySeat, Quote};
use baawa_rules::record::{Comment, Diagnostic, Note, Reading, TagError};
use baawa_rules::{Record, SEEDS, Score, Seat};

use super::{Award, EnteredResult, PlayerKind, RoundOfTwo, Sitter, Sitting, Takeover};
use crate::Level;

const TWO_ROUNDS_TAG: &str = "TwoRounds";
const OUT_OF_TIME_TAG: &str = "OutOfTime";
const ENTERED_TAG: &str = "EnteredResult";
/// An entered result with no seeds is written in points.
const AWARDS: [(Award, &str); 4] =
    [(Award::FirstWins, "1-0"), (Award::SecondWins, "0-1"), (Award::Draw, "1/2-1/2"), (Award::BothLose, "0-0")];

impl Sitting {
    /// The sitting that a record describes. A seat that the record does not name is a person.
    pub fn from_record(record: Record) -> Self {
        let mut sitting = Self::new(record.game().clone());
        sitting.sitters = BySeat::from_fn(|seat| Sitter::named(record.tag(seat.name()).unwrap_or_default()));
        for &seat in record.game().resigned() {
            sitting.takeovers[seat] =
                sitting.takeovers[seat].map(|usual| noted_takeover(&record, seat).unwrap_or(usual));
        }
        let out_of_time = record.tag(OUT_OF_TIME_TAG).unwrap_or_default();
        let is_listed = |seat| out_of_time.split_whitespace().any(|word| word.parse().ok() == Some(seat));
        sitting.out_of_time = BySeat::from_fn(is_listed);
        sitting.round_of_two = plain_tag(&record, TWO_ROUNDS_TAG).and_then(|text| read_round_of_two(&text));
        sitting.entered = plain_tag(&record, ENTERED_TAG).and_then(|text| read_entered(&text));
        // Earlier releases kept any tag, so a tag that does not fit the match is kept but has no effect.
        if sitting.check().is_err() {
            (sitting.round_of_two, sitting.entered) = (None, None);
        }
        sitting.with_source(record)
    }

    /// Keeps this record's title and tags, and the notes of each move that stands, whenever the sitting is written.
    #[must_use]
    pub fn with_source(self, source: Record) -> Self {
        Self { source: Some(Arc::new(source)), ..self }
    }

    /// The record that the sitting was read from.
    pub fn source(&self) -> Option<&Record> {
        self.source.as_deref()
    }

    /// The record of the match as it stands. `tags` say where and when it was played, and come first.
    pub fn record(&self, tags: &[(&str, String)]) -> Result<Record, TagError> {
        let game = self.game.clone();
        let mut record = match self.source() {
            Some(source) => source.with_game(game),
            None => Record::new(game),
        };
        for (name, value) in tags {
            record.set_tag(name, value)?;
        }
        for &seat in self.seats() {
            let name = self.sitters[seat].name_in_record();
            if !name.is_empty() && record.tag(seat.name()).is_none_or(|given| given.trim().is_empty()) {
                record.set_tag(seat.name(), &name)?;
            }
            if let Some(Takeover { level, turns: Some(turns) }) = self.takeovers[seat]
                && noted_takeover(&record, seat).is_none()
                && let Some(notes) = record.notes_mut(turns.min(self.game.turn_count()))
            {
                notes.push(takeover_comment(seat, level));
            }
        }
        let out_of_time = self.seats().iter().filter(|&&seat| self.ran_out_of_time(seat));
        let letters: Vec<String> = out_of_time.map(|seat| seat.letter().to_string()).collect();
        if !letters.is_empty() {
            record.set_tag(OUT_OF_TIME_TAG, &letters.join(" "))?;
        }
        match self.round_of_two {
            Some(RoundOfTwo::First) => record.set_tag(TWO_ROUNDS_TAG, "first")?,
            Some(RoundOfTwo::Second(seeds)) => record.set_tag(TWO_ROUNDS_TAG, &format!("after {seeds}"))?,
            None => {}
        }
        if let Some(entered) = self.entered {
            record.set_tag(ENTERED_TAG, &entered_text(entered))?;
        }
        Ok(record)
    }

    /// Calls each person who has no name `Player 1`, `Player 2` and so on.
    pub fn number_the_unnamed(&mut self) {
        for (seat, numbered) in self.numbered_names() {
            if self.sitters[seat].name.trim().is_empty() {
                self.sitters[seat].name = numbered;
            }
        }
    }

    /// The seats of people who have only the name that [`Self::number_the_unnamed`] gives.
    pub fn unnamed_seats(&self) -> Vec<Seat> {
        let names = self.numbered_names().into_iter();
        names.filter(|(seat, numbered)| self.sitters[*seat].name == *numbered).map(|(seat, _)| seat).collect()
    }

    fn numbered_names(&self) -> Vec<(Seat, String)> {
        let people = self.seats().iter().copied().filter(|&seat| self.sitters[seat].level.is_none());
        people.zip(1..).map(|(seat, number)| (seat, format!("Player {number}"))).collect()
    }
}

baawa_rules::causes! {
    pub enum Warning;

    "", Reader(cause: Diagnostic) => "{cause}";
    "tag-ignored", TagIgnored(tag: &'static str, text: Quote) =>
        "the tag [{tag} \"{:.40}\"] does not fit its match, so the result ignores it", text.0;
}

/// The reader's own warnings, and one for each of the first few tags that a sitting cannot use.
pub fn warnings_of(reading: &Reading) -> Vec<Warning> {
    let tags = reading.records.iter().flat_map(|record| [TWO_ROUNDS_TAG, ENTERED_TAG].map(|name| (record, name)));
    let ignored = tags.filter_map(|(record, name)| {
        let (text, sitting) = (record.tag(name)?, Sitting::from_record(record.clone()));
        let is_used = if name == ENTERED_TAG { sitting.entered.is_some() } else { sitting.round_of_two.is_some() };
        (!is_used).then(|| Warning::TagIgnored(name, Quote::of(text)))
    });
    reading.warnings.iter().cloned().map(Warning::Reader).chain(ignored.take(10)).collect()
}

/// A tag's value in lower case, with no spaces and with plain dashes, since people may retype it in a word processor.
fn plain_tag(record: &Record, name: &str) -> Option<String> {
    Some(record.tag(name)?.to_lowercase().replace(char::is_whitespace, "").replace(['–', '—', '−'], "-"))
}

fn takeover_comment(seat: Seat, level: Level) -> Note {
    Note::Comment(Comment::new(&format!("{seat} resigns, and {} plays on", PlayerKind::computer_name(level))))
}

/// Finds the comment that says which level took over this seat, and when.
fn noted_takeover(record: &Record, seat: Seat) -> Option<Takeover> {
    let line = record.line();
    Level::ALL.iter().find_map(|&level| {
        let comment = takeover_comment(seat, level);
        let mut notes = [&line.opening].into_iter().chain(line.steps.iter().map(|step| &step.notes));
        Some(Takeover { level, turns: Some(notes.position(|notes| notes.contains(&comment))?) })
    })
}

fn read_round_of_two(text: &str) -> Option<RoundOfTwo> {
    if text == "first" {
        return Some(RoundOfTwo::First);
    }
    Score::from_slice(&read_seeds(text.strip_prefix("after")?, SEEDS)?).map(RoundOfTwo::Second)
}

fn entered_text(entered: EnteredResult) -> String {
    match entered {
        EnteredResult::Seeds([south, north]) => format!("{south}-{north}"),
        EnteredResult::Outcome(award) => AWARDS.iter().filter(|row| row.0 == award).map(|row| row.1).collect(),
    }
}

fn read_entered(text: &str) -> Option<EnteredResult> {
    let award = AWARDS.iter().find(|(_, points)| *points == text).map(|&(award, _)| EnteredResult::Outcome(award));
    award.or_else(|| read_seeds(text, 2 * SEEDS).map(EnteredResult::Seeds))
}

/// Reads South's and North's seeds, as in `28-20`, if they add up to `total`.
fn read_seeds(text: &str, total: u8) -> Option<[u8; 2]> {
    let (south, north) = text.split_once('-')?;
    let seeds: [u8; 2] = [south.parse().ok()?, north.parse().ok()?];
    (seeds[0].checked_add(seeds[1]) == Some(total)).then_some(seeds)
}
