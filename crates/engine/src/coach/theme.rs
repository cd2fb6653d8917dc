//! What a puzzle can be about.

use baawa_rules::{CaptureKind, Pit, Players, Round, Rules};

use super::Idea;
use super::fours::{can_capture, winnings};
use crate::lookahead::{after, best_by};
use crate::rule_effects::{OnNoSeeds, RuleEffects};

/// With more seeds than this in play, a round is in its opening.
pub const OPENING_SEEDS: u8 = 28;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    feature = "_wire",
    derive(serde::Serialize, serde::Deserialize, ts_rs::TS),
    serde(rename_all = "kebab-case")
)]
pub enum Theme {
    LastSeed,
    Owner,
    Denying,
    Pass,
    Ending,
    Opening,
    /// The solution follows the idea. Such a puzzle is one move long.
    #[cfg_attr(feature = "_wire", serde(untagged))]
    Idea(Idea),
}

impl Theme {
    /// The themes that are not ideas.
    pub const PLAIN: &[Self] = &[Self::LastSeed, Self::Owner, Self::Denying, Self::Pass, Self::Ending, Self::Opening];

    pub fn all() -> Vec<Self> {
        Self::PLAIN.iter().copied().chain(Idea::ALL.iter().copied().map(Self::Idea)).collect()
    }

    /// A puzzle's seed depends on this number, so it must never change.
    pub fn number(self) -> usize {
        let plain = Self::PLAIN.iter().take_while(|&&plain| plain != self).count();
        plain + self.idea().map_or(0, |idea| idea as usize)
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::LastSeed => "last-seed",
            Self::Owner => "owner",
            Self::Denying => "denying",
            Self::Pass => "pass",
            Self::Ending => "ending",
            Self::Opening => "opening",
            Self::Idea(idea) => idea.name(),
        }
    }

    pub const fn idea(self) -> Option<Idea> {
        if let Self::Idea(idea) = self { Some(idea) } else { None }
    }

    /// Says why these rules have no puzzle on this theme, or `None` if they have such puzzles.
    pub fn objection(self, rules: Rules) -> Option<&'static str> {
        let ends_instead = matches!(RuleEffects::of(rules, Players::Two).on_no_seeds, OnNoSeeds::Ends { .. });
        match self {
            Self::Pass if ends_instead => Some("under these rules no one is passed over: the round ends instead"),
            Self::Idea(idea) if !idea.suits(rules) => {
                Some("that idea is not taught under these rules: try another game, such as nam-nam or ba-awa")
            }
            _ => None,
        }
    }

    /// Whether a puzzle with this solution is about the theme.
    pub fn is_shown_by(self, round: &mut Round, pit: Pit) -> bool {
        let (position, turn) = (*round.position(), round.preview(pit).expect("the move is legal"));
        let takes = |kind| winnings(round, pit).first().is_some_and(|four| four.kind == kind);
        match self {
            Self::LastSeed => takes(CaptureKind::LastSeed),
            Self::Owner => takes(CaptureKind::Owner),
            Self::Denying => {
                let rival = position.owners().next_seat(turn.seat);
                let is_quiet = turn.captured.total() == 0 && turn.after.to_move() == Some(rival);
                let denies = |round: &mut Round, pit| !after(round, pit, |it| can_capture(it, rival));
                is_quiet && round.legal_moves().all(|other| denies(round, other) == (other == pit))
            }
            Self::Pass => turn.after.to_move() == Some(turn.seat),
            Self::Ending => {
                position.seeds_in_play() <= 4 + 4 * RuleEffects::of(round.rules(), Players::Two).ends_at.max(1)
            }
            Self::Opening => position.seeds_in_play() > OPENING_SEEDS,
            Self::Idea(idea) => best_by(idea.ratings(round)).contains(&pit),
        }
    }
}
