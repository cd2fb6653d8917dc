//! The contest of two rounds, as a tag on each of its two records.

use baawa_rules::internal::TwoRounds;
use baawa_rules::record::TagError;
use baawa_rules::{Record, SEEDS, Score};

/// `first`, or in the second round the seeds of the first, as in `after 28-20`.
const TAG: &str = "TwoRounds";
const FIRST: &str = "first";

pub fn begin(record: &mut Record) -> Result<(), TagError> {
    record.set_tag(TAG, FIRST)
}

pub fn is_first(record: &Record) -> bool {
    record.tag(TAG) == Some(FIRST)
}

fn earlier_seeds(record: &Record) -> Option<Score> {
    let counts: Option<Vec<u8>> =
        record.tag(TAG)?.strip_prefix("after ")?.split('-').map(|it| it.parse().ok()).collect();
    Score::from_slice(&counts?).filter(|seeds| seeds.total() == u32::from(SEEDS))
}

/// How it stands, if the record is part of one.
pub fn standing(record: &Record) -> Option<TwoRounds> {
    let earlier = if is_first(record) { None } else { Some(earlier_seeds(record)?) };
    Some(TwoRounds::of([earlier, TwoRounds::seeds_of(record.game())]))
}

/// Makes `next` the second round after a first one, and a new first round after a second.
pub fn carry_on(finished: &Record, next: &mut Record) -> Result<(), TagError> {
    match standing(finished) {
        Some(so_far) if is_first(finished) => next.set_tag(TAG, &format!("after {}", so_far.seeds)),
        Some(_) => begin(next),
        None => Ok(()),
    }
}
