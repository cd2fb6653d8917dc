//! Two ways to even out a game for two: a round each to start, and a head start in pits.

use std::ops::RangeInclusive;

use crate::{Length, Match, Owners, Players, Position, SEEDS, Score, Seat, Settings, Status};

/// How the fair short contest stands: two one-round matches, of which each seat starts one, won on seeds in all.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "camelCase"))]
pub struct TwoRounds {
    /// The seeds of the rounds that are over.
    pub seeds: Score,
    pub is_over: bool,
    pub winner: Option<Seat>,
}

impl TwoRounds {
    /// The two matches, in the order of play.
    pub fn matches(terms: Settings) -> [Settings; 2] {
        let first = terms.lasting(Length::OneRound);
        [first, first.rematch()]
    }

    /// What one of them counts for, once it is over. Whoever resigns keeps their store, up to the
    /// most with which a round is lost, and the other takes the rest.
    pub fn seeds_of(game: &Match) -> Option<Score> {
        let stores = game.position().stores();
        let Some(&resigned) = game.resigned().first() else {
            return (game.status() != Status::Playing).then_some(stores);
        };
        let kept = stores[resigned].min(SEEDS / 2 - 4);
        Some(Score::from_fn(Players::Two, |seat| if seat == resigned { kept } else { SEEDS - kept }))
    }

    /// `rounds` has the seeds of each match, or `None` while it is unfinished.
    pub fn of(rounds: [Option<Score>; 2]) -> Self {
        let seeds = Score::from_fn(Players::Two, |seat| rounds.iter().flatten().map(|seeds| seeds[seat]).sum());
        let is_over = rounds.iter().all(Option::is_some);
        Self { seeds, is_over, winner: seeds.leader().filter(|_| is_over) }
    }
}

/// Pits that one of two seats takes from the other before the first round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub struct HeadStart {
    pub seat: Seat,
    pub pits: u8,
}

impl HeadStart {
    pub const PITS: RangeInclusive<u8> = 1..=3;

    /// The same terms, beginning from this layout.
    pub fn given(self, terms: Settings) -> Result<Settings, String> {
        if terms.players != Players::Two || [self.seat, terms.first].contains(&Seat::East) {
            return Err("a head start is for two players, South and North".to_owned());
        }
        if !Self::PITS.contains(&self.pits) {
            return Err(format!("a head start is from 1 to {} pits, not {}", Self::PITS.end(), self.pits));
        }
        let shares = Score::from_fn(Players::Two, |seat| if seat == self.seat { 6 + self.pits } else { 6 - self.pits });
        let owners = Owners::from_shares(shares).expect("the shares make twelve");
        Ok(terms.starting_from(Position::filled(Players::Two, owners, terms.first)))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        [Seat::South, Seat::North].into_iter().flat_map(|seat| Self::PITS.map(move |pits| Self { seat, pits }))
    }

    /// The one that these terms give, if any.
    pub fn of(terms: Settings) -> Option<Self> {
        Self::all().find(|head_start| head_start.given(terms) == Ok(terms))
    }
}
