use crate::text_forms::text_forms;

/// How well the computer plays. The lower levels make mistakes as people do, by not looking far enough ahead.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "_wire", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Level {
    /// Sees only the first lap of its own move.
    Beginner,
    /// Sees its own move to the end.
    #[default]
    Easy,
    /// Sees the reply too.
    Medium,
    /// Sees three to five turns ahead.
    Hard,
    /// Always gets the exact value. With three seats it secures what it can force.
    Perfect,
}

/// A word that names no [`Level`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a level: the levels are beginner, easy, medium, hard and perfect")]
pub struct UnknownLevel(String);

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// `beginner`, `easy`, `medium`, `hard` or `perfect`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }
}

text_forms!(Level, UnknownLevel);
