//! A head start evens out a game for two: one seat begins with some of the other's pits.

use std::ops::RangeInclusive;

use crate::{Owners, Players, Position, Score, Seat, Settings};

/// The pits that one of two seats takes from the other before the first round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub struct HeadStart {
    pub seat: Seat,
    pub pits: u8,
}

impl HeadStart {
    const PITS: RangeInclusive<u8> = 1..=3;

    /// The same settings, beginning from the layout that this head start gives.
    pub fn given(self, settings: Settings) -> Result<Settings, String> {
        if settings.players != Players::Two || [self.seat, settings.first].contains(&Seat::East) {
            return Err("a head start is for two players, South and North".to_owned());
        }
        if !Self::PITS.contains(&self.pits) {
            return Err(format!("a head start is from 1 to {} pits, not {}", Self::PITS.end(), self.pits));
        }
        let shares = Score::from_fn(Players::Two, |seat| if seat == self.seat { 6 + self.pits } else { 6 - self.pits });
        let owners = Owners::from_shares(shares).expect("the shares make twelve");
        Ok(settings.starting_from(Position::filled(Players::Two, owners, settings.first)))
    }

    /// The sizes that a form offers with this goal: no one should begin with the pits that win the match.
    /// Flags, routes and stored matches may have any size.
    pub fn sizes_offered(goal: u8) -> impl Iterator<Item = u8> {
        Self::PITS.filter(move |pits| 6 + pits < goal)
    }

    /// The head start that these settings give, if they give one.
    pub fn of(settings: Settings) -> Option<Self> {
        let owners = settings.position?.owners();
        let seat = [Seat::South, Seat::North].into_iter().find(|&seat| owners.count(seat) > 6)?;
        Some(Self { seat, pits: owners.count(seat) - 6 })
            .filter(|head_start| head_start.given(settings) == Ok(settings))
    }
}
