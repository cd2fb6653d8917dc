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
use orbits::Orbits;
pub use orbits::{TOP_LAYER, layer};
pub use ranking::Link;
use sweep::Sweep;
pub use values::Values;

/// The layers that have been swept for one layout, from one four upwards, without any history.
pub struct Endgame {
    pub layout: Layout,
    layers: Vec<Values>,
}

impl Endgame {
    pub const fn new(layout: Layout) -> Self {
        Self { layout, layers: Vec::new() }
    }

    /// The layer with this many fours, if it has been swept.
    #[inline(always)]
    pub fn layer(&self, fours: u8) -> Option<&Values> {
        self.layers.get(layer(fours))
    }

    pub fn bytes(&self) -> usize {
        self.layers.iter().map(|values| size_of_val(&values.words[..])).sum()
    }

    /// Sweeps any missing layers, up to the layer with this many fours.
    pub fn extend(&mut self, problem: &Problem, fours: u8, counter: &mut PositionCounter) -> Result<(), Cancelled> {
        for fours in self.layers.len() as u8 + 1..=fours {
            self.layers.push(if fours <= self.layout.effects.ends_at {
                Values { orbits: Orbits::with(fours), slots: 0, words: Vec::new() }
            } else {
                self.sweep(problem, fours, &[], counter)?
            });
        }
        Ok(())
    }

    /// Sweeps one layer, in which the nodes of `history` end the round. The lower layers must have been swept.
    pub fn sweep(
        &self,
        problem: &Problem,
        fours: u8,
        history: &[Node],
        counter: &mut PositionCounter,
    ) -> Result<Values, Cancelled> {
        match self.layout.count() {
            2 => Sweep::<2>::new(problem, fours, &self.layers, history).settle(counter),
            _ => Sweep::<3>::new(problem, fours, &self.layers, history).settle(counter),
        }
    }

    /// As [`Sweep::soonest`], in the layer of a history.
    pub fn soonest(
        &mut self,
        problem: &Problem,
        history: &[Node],
        nodes: &[Node],
        passes: impl Fn(u8) -> bool,
        counter: &mut PositionCounter,
    ) -> Result<Vec<bool>, Cancelled> {
        let fours = history[0].left;
        self.extend(problem, fours - 1, counter)?;
        match self.layout.count() {
            2 => Sweep::<2>::new(problem, fours, &self.layers, history).soonest(nodes, passes, counter),
            _ => Sweep::<3>::new(problem, fours, &self.layers, history).soonest(nodes, passes, counter),
        }
    }
}

#[cfg(test)]
mod tests;
