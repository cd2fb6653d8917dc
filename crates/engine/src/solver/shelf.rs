//! What is known of each recent contest, within a fixed amount of memory.

use super::contest::Identity;
use super::memory::Memory;

const ROOM_FOR_OTHERS: usize = 12 << 20;

/// The most recently used is last.
#[derive(Default)]
pub struct Shelf(Vec<(Identity, Memory)>);

impl Shelf {
    pub fn memory(&mut self, contest: Identity) -> &mut Memory {
        let kept = self.0.iter().position(|(identity, _)| *identity == contest).map(|index| self.0.remove(index).1);
        let kept = kept.filter(|memory| !memory.table.is_crowded());
        self.0.retain(|(_, memory)| memory.bytes() <= ROOM_FOR_OTHERS);
        while self.0.iter().map(|(_, memory)| memory.bytes()).sum::<usize>() > ROOM_FOR_OTHERS {
            self.0.remove(0);
        }
        &mut self.0.push_mut((contest, kept.unwrap_or_else(Memory::new))).1
    }
}
