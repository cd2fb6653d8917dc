//! A sitting as a browser stores it. The app keeps its own fields, such as the id and the dates, beside these.

use std::collections::BTreeMap;

use baawa_engine::sitting::{EnteredResult, Outcome, RoundOfTwo, Sitter, Sitting, Takeover};
use baawa_rules::internal::{BySeat, HeadStart};
use baawa_rules::{Score, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;
use crate::error::Objection;
use crate::game::Game;

/// Every form that a release has stored must be read for ever, so a field that is added must be optional.
#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
pub struct SavedSitting {
    /// The whole match, with any moves that have been undone.
    game: Game,
    sitters: BTreeMap<Seat, Sitter>,
    /// How many turns stand, if later ones have been undone.
    at: Option<usize>,
    /// This is missing where it is not known, as in an imported match. Such a match does not count on the ladder.
    pub is_aided: Option<bool>,
    is_test: Option<bool>,
    is_first_of_two: Option<bool>,
    /// The first round, if this is the second and both were played in this browser.
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<FirstRound>,
    /// South's and North's seeds in the first round, if this is the second.
    earlier_seeds: Option<[u8; 2]>,
    takeovers: Option<BTreeMap<Seat, Takeover>>,
    entered: Option<EnteredResult>,
    /// The seats whose time ran out, in a match that was imported from a table.
    out_of_time: Option<Vec<Seat>>,
    // The two fields below are worked out from the others. They are stored so that a list of matches needs no engine.
    #[serde(skip_deserializing)]
    result: Option<Outcome>,
    #[serde(skip_deserializing)]
    head_start: Option<HeadStart>,
}

#[derive(Serialize, Deserialize, TS)]
pub struct FirstRound {
    /// The id under which the browser keeps the first round.
    id: Option<String>,
    game: Game,
}

impl SavedSitting {
    pub fn of(sitting: &Sitting) -> Self {
        let mut whole = sitting.clone();
        whole.redo_all();
        let seats = || sitting.seats().iter().copied();
        let takeovers: BTreeMap<_, _> = seats().filter_map(|seat| Some((seat, sitting.takeovers[seat]?))).collect();
        let out_of_time: Vec<Seat> = seats().filter(|&seat| whole.ran_out_of_time(seat)).collect();
        Self {
            game: whole.game().into(),
            sitters: seats().map(|seat| (seat, sitting.sitters[seat].clone())).collect(),
            at: sitting.can_redo().then(|| sitting.game().turn_count()),
            is_aided: Some(sitting.had_help),
            is_test: sitting.is_test.then_some(true),
            is_first_of_two: (sitting.round_of_two == Some(RoundOfTwo::First)).then_some(true),
            earlier: None,
            earlier_seeds: sitting.first_round_seeds(),
            takeovers: Some(takeovers).filter(|takeovers| !takeovers.is_empty()),
            entered: sitting.entered,
            out_of_time: Some(out_of_time).filter(|seats| !seats.is_empty()),
            result: whole.outcome(),
            head_start: HeadStart::of(*sitting.game().settings()),
        }
    }

    /// The id of the first round, if this is the second and the browser has both.
    pub fn first_round_id(&self) -> Option<&str> {
        self.earlier.as_ref()?.id.as_deref()
    }

    pub fn open(&self) -> Result<Sitting, Error> {
        let mut sitting = Sitting::new(self.game.replay()?);
        sitting.sitters = BySeat::from_fn(|seat| self.sitters.get(&seat).cloned().unwrap_or_default());
        for (&seat, &takeover) in self.takeovers.iter().flatten() {
            sitting.takeovers[seat] = sitting.takeovers[seat].and(Some(takeover));
        }
        sitting.round_of_two = self.round_of_two()?;
        sitting.entered = self.entered;
        sitting.out_of_time = BySeat::from_fn(|seat| self.out_of_time.iter().flatten().any(|&late| late == seat));
        sitting.had_help = self.is_aided == Some(true);
        sitting.is_test = self.is_test == Some(true);
        sitting.check()?;
        if let Some(turns) = self.at {
            sitting.go_back_to(turns);
        }
        Ok(sitting)
    }

    fn round_of_two(&self) -> Result<Option<RoundOfTwo>, Error> {
        let Some(FirstRound { game, .. }) = &self.earlier else {
            let seeds = self.earlier_seeds.and_then(|seeds| Score::from_slice(&seeds));
            let first = (self.is_first_of_two == Some(true)).then_some(RoundOfTwo::First);
            return Ok(seeds.map(RoundOfTwo::Second).or(first));
        };
        let mut first = Sitting::new(game.replay()?);
        first.round_of_two = Some(RoundOfTwo::First);
        let seeds = first.seeds_counted().ok_or(Objection::FirstRoundNotOver)?;
        Ok(Some(RoundOfTwo::Second(seeds)))
    }
}
