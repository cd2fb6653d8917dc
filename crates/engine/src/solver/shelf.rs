//! What is known of each recent contest, within a fixed amount of memory.

use super::contest::{Contest, Identity};
use super::endgame::{Alignment, Endgame, Sides};
use super::memory::Memory;

/// Besides the table and the endgame in use.
const ROOM_FOR_TABLES: usize = 9 << 20;
const ROOM_FOR_ENDGAMES: usize = 10 << 20;
const MOST_KEPT: usize = 100;

/// The most recently used are last.
#[derive(Default)]
pub struct Shelf {
    memories: Vec<(Identity, Memory)>,
    endgames: Vec<Endgame>,
}

impl Shelf {
    pub fn take_down(&mut self, contest: &Contest) -> (&mut Memory, &mut Endgame, Alignment) {
        let (identity, (sides, alignment)) = (contest.identity(), Sides::of(contest));
        let memory =
            take(&mut self.memories, |(known, _)| *known == identity, |(_, it)| it.table.bytes(), ROOM_FOR_TABLES);
        let memory =
            memory.filter(|(_, memory)| !memory.table.is_crowded()).unwrap_or_else(|| (identity, Memory::new()));
        let endgame = take(&mut self.endgames, |known| known.sides == sides, Endgame::bytes, ROOM_FOR_ENDGAMES);
        (
            &mut self.memories.push_mut(memory).1,
            self.endgames.push_mut(endgame.unwrap_or(Endgame::new(sides))),
            alignment,
        )
    }
}

/// Takes out the wanted item, and drops the oldest of the others until they fit.
fn take<T>(items: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool, bytes: impl Fn(&T) -> usize, room: usize) -> Option<T> {
    let wanted = items.iter().position(is_wanted).map(|index| items.remove(index));
    while items.len() > MOST_KEPT || items.iter().map(&bytes).sum::<usize>() > room {
        items.remove(0);
    }
    wanted
}
