//! The JSON forms that cannot be derived. A pit is its index. Seats, rules and positions are their notation.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Pit, Position, Rules, Score, Seat};

/// Writes a type as `$spell` gives it, and reads it with `FromStr`.
#[macro_export]
#[doc(hidden)]
macro_rules! json_as_text {
    ($type:ty, $spell:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&$spell(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

json_as_text!(Seat, Seat::letter);
json_as_text!(Rules, std::convert::identity);
json_as_text!(Position, std::convert::identity);

impl<'de> Deserialize<'de> for Pit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = usize::deserialize(deserializer)?;
        Self::from_index(index).ok_or_else(|| de::Error::custom(format!("the pits are 0 to 11, not {index}")))
    }
}

/// In a game for two, East is written with a count of zero.
impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Seat::ALL.map(|seat| (seat, self[seat])))
    }
}

/// Writes pairs as the fields of an object.
pub fn as_map<S: Serializer>(pairs: &[(&str, impl Serialize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(name, value)| (name, value)))
}
