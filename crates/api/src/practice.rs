//! Decides when a learnt position is practised again. It uses the FSRS scheduler with its usual weights.

use rs_fsrs::{Parameters, Rating};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;

/// What is known of someone's memory of one position. Browsers store it, so a field that is added must be
/// optional.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Card {
    /// `due` and `seen` are days since 1970.
    due: i32,
    seen: i32,
    stability: f64,
    difficulty: f64,
    /// This is set until the position has been answered without a miss.
    #[serde(skip_serializing_if = "Option::is_none")]
    is_only_shown: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Recall {
    Known,
    /// The move also wins, but is not the one that was taught.
    Unsure,
    Missed,
}

pub fn schedule(card: Option<Card>, recall: Recall, today: i32) -> Result<Card, Error> {
    let scheme = Parameters::default();
    let rating = match recall {
        Recall::Missed => Rating::Again,
        // A new card was shown only a minute ago, so knowing it counts for less.
        Recall::Known if card.is_some() => Rating::Good,
        Recall::Known | Recall::Unsure => Rating::Hard,
    };
    let is_only_shown = card.map_or(Some(true), |card| card.is_only_shown).filter(|_| recall == Recall::Missed);
    let tomorrow = today.saturating_add(1);
    let (stability, difficulty) = match card {
        None => (scheme.init_stability(rating), scheme.init_difficulty(rating)),
        // FSRS counts a lapse only for a card that was not being learnt again already. So a later answer on the same day
        // counts only if it misses a card that is not yet due tomorrow.
        Some(card) if card.seen >= today && (recall != Recall::Missed || card.due <= tomorrow) => {
            return Ok(Card { is_only_shown, ..card });
        }
        Some(Card { seen, stability, difficulty, .. }) => {
            let recalled = Parameters::forgetting_curve(today.saturating_sub(seen).max(0).into(), stability);
            let stability = match recall {
                Recall::Missed => scheme.next_forget_stability(difficulty, stability, recalled).min(stability),
                _ => scheme.next_recall_stability(difficulty, stability, recalled, rating),
            };
            (stability, scheme.next_difficulty(difficulty, rating))
        }
    };
    let days = if recall == Recall::Missed { 1 } else { scheme.next_interval(stability, 0) as i32 };
    Ok(Card { due: today.saturating_add(days), seen: today, stability: stability.max(0.1), difficulty, is_only_shown })
}
