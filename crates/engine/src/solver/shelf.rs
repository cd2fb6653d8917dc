//! A table for each recent contest, within a fixed amount of memory.

use super::contest::Identity;
use super::table::Table;

const LARGEST_TABLE: usize = 32 << 20;
const ROOM_FOR_OTHERS: usize = 6 << 20;

/// The most recently used table is last.
#[derive(Default)]
pub struct Shelf(Vec<(Identity, Table)>);

impl Shelf {
    pub fn table(&mut self, contest: Identity) -> &mut Table {
        let kept = self.0.iter().position(|(identity, _)| *identity == contest).map(|index| self.0.remove(index).1);
        let kept = kept.filter(|table| !table.is_crowded());
        self.0.retain(|(_, table)| table.bytes() <= ROOM_FOR_OTHERS);
        while self.0.iter().map(|(_, table)| table.bytes()).sum::<usize>() > ROOM_FOR_OTHERS {
            self.0.remove(0);
        }
        &mut self.0.push_mut((contest, kept.unwrap_or_else(|| Table::new(LARGEST_TABLE)))).1
    }
}
