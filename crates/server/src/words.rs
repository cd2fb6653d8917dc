//! The game's words as JSON strings, in requests, answers and the database alike.

use baawa_engine::Level;
use baawa_rules::{Pit, Rules, Seat, printable};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::limits;
use crate::refusal::Refusal;

macro_rules! word {
    ($word:ident($meaning:ty), $spell:expr, $name:literal = $typescript:literal) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(rename = $name))]
        pub struct $word(#[cfg_attr(test, ts(type = $typescript))] pub $meaning);

        impl Serialize for $word {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&$spell(self.0))
            }
        }

        impl<'de> Deserialize<'de> for $word {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map(Self).map_err(de::Error::custom)
            }
        }
    };
}

word!(SeatWord(Seat), Seat::letter, "Seat" = r#""S" | "E" | "N""#);
word!(PitWord(Pit), Pit::letter, "Pit" = "string");
word!(LevelWord(Level), Level::name, "Level" = r#""beginner" | "easy" | "medium" | "hard" | "perfect""#);
word!(RulesWord(Rules), std::convert::identity, "Rules" = "string");

/// A name or title as it is kept: on one line, free of control characters, and `None` if blank.
pub fn name(text: Option<&str>) -> Result<Option<String>, Refusal> {
    let text = printable(text.unwrap_or_default().trim());
    if text.chars().count() > limits::NAME {
        return Err(Refusal::LongName);
    }
    Ok(Some(text).filter(|text| !text.is_empty()))
}
