//! The nodes of a prover's open zones, and which nodes wait on which. They form a stack that also has a hash index.

use super::table::hash;

const FEWEST_INDEX_BITS: u32 = 12;

/// A node's place in the stack. Places count from 1, so that 0 can end a chain.
pub type Place = u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// The node is being searched, or waits on other nodes. It has its presumed answer for now.
    Waiting,
    /// The node is still to be searched. It has its presumed answer for now.
    Deferred,
    /// The node is proven not to have its presumed answer.
    Contradicted,
    /// The node is proven to have its presumed answer.
    Confirmed,
}

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    /// The previous entry in the same chain of the index.
    previous: Place,
    /// The latest of the waits on this node, counted from 1.
    wait: u32,
}

#[derive(Clone, Copy)]
struct Wait {
    waiter: Place,
    previous: u32,
}

#[derive(Default)]
pub struct Zones {
    entries: Vec<Entry>,
    states: Vec<State>,
    waits: Vec<Wait>,
    /// The nodes that were contradicted while other nodes waited on them.
    contradictions: Vec<Place>,
    index: Vec<Place>,
    index_bits: u32,
}

impl Zones {
    /// Empties the stack, and frees its memory if it has grown large.
    pub fn reset(&mut self) {
        if self.index_bits == FEWEST_INDEX_BITS {
            self.truncate(1);
        } else {
            *self = Self::default();
            self.build_index(FEWEST_INDEX_BITS);
        }
    }

    pub fn last_place(&self) -> Place {
        self.entries.len() as Place
    }

    pub fn key(&self, place: Place) -> u64 {
        self.entries[place as usize - 1].key
    }

    pub fn state(&self, place: Place) -> State {
        self.states[place as usize - 1]
    }

    pub fn set_state(&mut self, place: Place, state: State) {
        self.states[place as usize - 1] = state;
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, state: State) -> Place {
        if self.entries.len() > self.index.len() {
            self.build_index(self.index_bits + 2);
        }
        let place = self.last_place() + 1;
        let chain = self.chain(key);
        let previous = std::mem::replace(&mut self.index[chain], place);
        self.entries.push(Entry { key, previous, wait: 0 });
        self.states.push(state);
        place
    }

    #[inline(always)]
    pub fn place_of(&self, key: u64) -> Option<Place> {
        let mut place = self.index[self.chain(key)];
        while place != 0 {
            let entry = self.entries[place as usize - 1];
            if entry.key == key {
                return Some(place);
            }
            place = entry.previous;
        }
        None
    }

    pub fn add_wait(&mut self, waiter: Place, on: Place) {
        let wait = self.waits.len() as u32 + 1;
        let previous = std::mem::replace(&mut self.entries[on as usize - 1].wait, wait);
        self.waits.push(Wait { waiter, previous });
    }

    /// Records a proven answer.
    #[inline(always)]
    pub fn resolve(&mut self, place: Place, is_contradicted: bool) {
        self.set_state(place, if is_contradicted { State::Contradicted } else { State::Confirmed });
        if is_contradicted && self.entries[place as usize - 1].wait != 0 {
            self.contradictions.push(place);
        }
    }

    /// Finds the next node, from `root` on, that waits on a contradicted node.
    pub fn next_waiter_to_update(&mut self, root: Place) -> Option<Place> {
        while let Some(&contradicted) = self.contradictions.last().filter(|&&contradicted| contradicted >= root) {
            let latest = &mut self.entries[contradicted as usize - 1].wait;
            let Some(index) = latest.checked_sub(1) else {
                self.contradictions.pop();
                continue;
            };
            let Wait { waiter, previous } = self.waits[index as usize];
            *latest = previous;
            if self.state(waiter) == State::Waiting {
                return Some(waiter);
            }
        }
        None
    }

    /// Forgets the nodes from `root` on. There must be no waits between those nodes and earlier ones.
    #[inline(always)]
    pub fn truncate(&mut self, root: Place) {
        let kept = root as usize - 1;
        while self.entries.len() > kept
            && let Some(Entry { key, previous, .. }) = self.entries.pop()
        {
            let chain = self.chain(key);
            self.index[chain] = previous;
        }
        self.states.truncate(kept);
        while self.waits.pop_if(|wait| wait.waiter >= root).is_some() {}
        while self.contradictions.pop_if(|contradicted| *contradicted >= root).is_some() {}
    }

    const fn chain(&self, key: u64) -> usize {
        (hash(key) >> (64 - self.index_bits)) as usize
    }

    #[cold]
    fn build_index(&mut self, bits: u32) {
        (self.index, self.index_bits) = (vec![0; 1 << bits], bits);
        for place in 1..=self.last_place() {
            let chain = self.chain(self.key(place));
            self.entries[place as usize - 1].previous = std::mem::replace(&mut self.index[chain], place);
        }
    }
}
