//! The values of all the boards with few seeds and no heap. A *layer* is all such boards with the same number of fours
//! in play. A proof can visit nearly every board of a layer. It is then far quicker to *sweep* the layer, which values
//! all of its boards together.

mod layout;
mod orbits;
mod ranking;
mod sweep;
mod values;

use super::counter::{Cancelled, PositionCounter};
use super::problem::{Node, Problem};
pub use layout::{Alignment, Layout};
pub use orbits::{TOP_LAYER, layer};
pub use ranking::Link;
use sweep::Sweep;
pub use values::Values;

/// The layers that have been swept for one layout.
pub struct Endgame {
    pub layout: Layout,
    /// The layers without any history, from one four upwards.
    layers: Vec<Values>,
    /// For each layer, its latest sweep with a history. A review goes backwards, so each sweep starts from the last.
    pub with_history: [Option<Values>; TOP_LAYER as usize],
}

/// What a sweep is to find, and what it may start from.
#[derive(Default)]
pub struct Request<'a> {
    /// The nodes that would end the round by repetition.
    pub history: &'a [Node],
    pub earlier: Option<Values>,
    pub has_distances: bool,
}

impl Endgame {
    pub fn new(layout: Layout) -> Self {
        Self { layout, layers: Vec::new(), with_history: Default::default() }
    }

    /// The layer with this many fours, if it has been swept.
    #[inline(always)]
    pub fn layer(&self, fours: u8) -> Option<&Values> {
        self.layers.get(layer(fours))
    }

    pub fn bytes(&self) -> usize {
        self.layers.iter().chain(self.with_history.iter().flatten()).map(Values::bytes).sum()
    }

    /// Sweeps any missing layers, up to the layer with this many fours.
    pub fn extend(&mut self, problem: &Problem, fours: u8, counter: &mut PositionCounter) -> Result<(), Cancelled> {
        for fours in self.layers.len() as u8 + 1..=fours {
            self.layers.push(match fours <= self.layout.effects.ends_at {
                true => Values::empty(self.layout, fours),
                false => self.sweep(problem, fours, Request::default(), counter)?,
            });
        }
        Ok(())
    }

    /// Makes sure that a layer has been swept with its distances.
    pub fn add_distances(
        &mut self,
        problem: &Problem,
        fours: u8,
        counter: &mut PositionCounter,
    ) -> Result<(), Cancelled> {
        if self.layer(fours).is_none_or(|values| values.distances.is_empty()) {
            self.extend(problem, fours - 1, counter)?;
            let values = self.sweep(problem, fours, Request { has_distances: true, ..Request::default() }, counter)?;
            self.layers.splice(layer(fours)..self.layers.len().min(fours.into()), [values]);
        }
        Ok(())
    }

    /// Sweeps one layer. The lower layers must have been swept.
    pub fn sweep(
        &self,
        problem: &Problem,
        fours: u8,
        request: Request,
        counter: &mut PositionCounter,
    ) -> Result<Values, Cancelled> {
        match self.layout.count() {
            2 => Sweep::<2>::run(problem, fours, &self.layers, request, counter),
            _ => Sweep::<3>::run(problem, fours, &self.layers, request, counter),
        }
    }
}

#[cfg(test)]
mod tests;
