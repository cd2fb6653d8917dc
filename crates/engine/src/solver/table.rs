//! The transposition table: proven bounds on the values of nodes, in eight bytes each.
//!
//! No two keys have the same hash. The top bits of the hash pick the bucket, and the entry holds all the other bits, so
//! an entry can never be mistaken for the entry of another node.

use prefetch_index::prefetch_index;

/// Besides the hash, an entry has five bits for each bound, and three bits for the effort that its proof took.
const DATA_BITS: u32 = 13;
const DATA: u64 = (1 << DATA_BITS) - 1;
/// With fewer buckets, the index would not imply the bits that an entry leaves out.
const FEWEST_INDEX_BITS: u32 = DATA_BITS;
const MOST_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([u64; 4]);

/// Bounds on the pairs that the attackers can force. The low five bits are the lower bound, and the next five are 31
/// minus the upper bound. So zero means that nothing is known.
#[derive(Clone, Copy)]
pub struct Bounds(u64);

impl Bounds {
    const fn between(at_least: u8, at_most: u8) -> Self {
        Self(at_least as u64 | (31 - at_most as u64) << 5)
    }

    #[inline(always)]
    pub const fn exactly(pairs: u8) -> Self {
        Self::between(pairs, pairs)
    }

    const fn at_least(self) -> u8 {
        self.0 as u8 & 31
    }

    const fn at_most(self) -> u8 {
        !(self.0 >> 5) as u8 & 31
    }

    #[inline(always)]
    pub const fn proves(self, need: u8) -> bool {
        need <= self.at_least()
    }

    #[inline(always)]
    pub const fn refutes(self, need: u8) -> bool {
        need > self.at_most()
    }

    pub fn and(self, other: Self) -> Self {
        Self::between(self.at_least().max(other.at_least()), self.at_most().min(other.at_most()))
    }

    pub fn widened_to(self, pairs: u8) -> Self {
        Self::between(self.at_least().min(pairs), self.at_most().max(pairs))
    }
}

pub struct Transpositions {
    buckets: Vec<Bucket>,
    index_bits: u32,
    /// How many nodes have been added, including any that were replaced later.
    added: usize,
}

/// Multiplying by an odd number gives every key a different hash.
#[inline(always)]
pub const fn hash(key: u64) -> u64 {
    key.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

impl Default for Transpositions {
    /// The table begins small, to stay in the processor's cache for as long as it can.
    fn default() -> Self {
        Self { buckets: vec![Bucket::default(); 1 << FEWEST_INDEX_BITS], index_bits: FEWEST_INDEX_BITS, added: 0 }
    }
}

impl Transpositions {
    pub const fn bytes(&self) -> usize {
        self.buckets.len() * size_of::<Bucket>()
    }

    /// Whether old entries now leave too little room for new ones.
    pub const fn is_crowded(&self) -> bool {
        self.added > 3 * self.buckets.len()
    }

    #[inline(always)]
    const fn index(&self, hash: u64) -> usize {
        (hash >> (64 - self.index_bits)) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch_index(&self.buckets, self.index(hash(key)));
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Bounds {
        let hash = hash(key);
        let bucket = &self.buckets[self.index(hash)];
        // A matching entry differs from the shifted hash only in its data bits, so its difference is the smallest.
        let nearest = bucket.0.iter().fold(u64::MAX, |nearest, entry| nearest.min(entry ^ (hash << DATA_BITS)));
        Bounds(if nearest <= DATA { nearest } else { 0 })
    }

    /// Notes whether the attackers can force `need`, and how many positions it took to find out.
    #[inline(always)]
    pub fn set(&mut self, key: u64, need: u8, can: bool, positions: u64) {
        let hash = hash(key);
        let (index, tag) = (self.index(hash), hash << DATA_BITS);
        let bucket = &mut self.buckets[index].0;
        // Use the node's own entry, or else replace the entry that was cheapest to prove.
        let rank = |slot: usize| {
            let entry = bucket[slot];
            let worth = if entry ^ tag <= DATA { 0 } else { 4 + (entry & DATA & !0x3FF) };
            worth + slot as u64
        };
        let best = rank(0).min(rank(1)).min(rank(2).min(rank(3)));
        let (slot, is_known) = (best as usize % 4, best < 4);
        let old = if is_known { bucket[slot] } else { 0 };
        let (at_least, short_of) =
            if can { (u64::from(need), old & 0x3E0) } else { (old & 31, u64::from(32 - need) << 5) };
        let effort = u64::from(positions.max(1).ilog2().div_ceil(2) + 1).min(7) << 10;
        bucket[slot] = tag | effort.max(old & 0x1C00) | short_of | at_least;
        self.added += usize::from(!is_known);
        if self.is_crowded() && self.bytes() < MOST_BYTES {
            self.grow();
        }
    }

    /// Doubles the table in place, because new memory is slow to touch. The next bit of the hash splits each bucket.
    #[cold]
    fn grow(&mut self) {
        let (kept_bits, before) = (self.index_bits - FEWEST_INDEX_BITS, self.buckets.len());
        self.buckets.resize(2 * before, Bucket::default());
        for index in (0..before).rev() {
            let entries = self.buckets[index].0;
            for half in [0, 1] {
                let if_in_half = |entry: u64| entry * u64::from((entry << kept_bits) >> 63 == half as u64);
                self.buckets[2 * index + half] = Bucket(entries.map(if_in_half));
            }
        }
        self.index_bits += 1;
    }
}
