//! Proven bounds on the value of nodes, in eight bytes each.
//!
//! The hash is a bijection of the key. Its top bits pick the bucket and the entry holds all the
//! rest, so an entry can never be taken for that of another node.

/// The bits of an entry that are not hash: four each for the effort and the two bounds.
const DATA_BITS: u32 = 12;
const DATA: u64 = (1 << DATA_BITS) - 1;
/// With fewer buckets, the index would not imply the bits that an entry leaves out.
const FEWEST_INDEX_BITS: u32 = DATA_BITS;
const GROWTH_BITS: u32 = 2;
const MOST_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([u64; 4]);

/// What is proven of the fours that the attackers can force. Zero means nothing.
#[derive(Clone, Copy)]
pub struct Bounds(u64);

impl Bounds {
    /// Whether they can force `need`, if that is known.
    #[inline(always)]
    pub const fn proves(self, need: u8) -> bool {
        need as u64 <= self.0 & 15
    }

    #[inline(always)]
    pub const fn refutes(self, need: u8) -> bool {
        need as u64 + ((self.0 >> 4) & 15) > 15
    }
}

pub struct Transpositions {
    buckets: Vec<Bucket>,
    index_bits: u32,
    /// The nodes added so far, with those that were later pushed out.
    added: usize,
}

/// A multiplication by an odd number loses nothing.
#[inline(always)]
pub const fn hash(key: u64) -> u64 {
    key.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

impl Transpositions {
    /// It begins small, to stay in the processor's cache for as long as it can.
    pub fn new() -> Self {
        let buckets = vec![Bucket::default(); 1 << FEWEST_INDEX_BITS];
        Self { buckets, index_bits: FEWEST_INDEX_BITS, added: 0 }
    }

    pub const fn bytes(&self) -> usize {
        self.buckets.len() * size_of::<Bucket>()
    }

    /// Whether old entries now leave too little room for new ones.
    pub const fn is_crowded(&self) -> bool {
        self.added > 3 * self.buckets.len()
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Bounds {
        let hash = hash(key);
        let bucket = &self.buckets[(hash >> (64 - self.index_bits)) as usize];
        // A matching entry differs from the bare hash only in its data, so it is the nearest.
        let nearest = bucket.0.iter().fold(u64::MAX, |nearest, entry| nearest.min(entry ^ (hash << DATA_BITS)));
        Bounds(if nearest <= DATA { nearest } else { 0 })
    }

    /// Notes whether the attackers can force `need`, and how many positions it took to find out.
    #[inline(always)]
    pub fn set(&mut self, key: u64, need: u8, can: bool, positions: u64) {
        let hash = hash(key);
        let tag = hash << DATA_BITS;
        let bucket = &mut self.buckets[(hash >> (64 - self.index_bits)) as usize].0;
        // The node's own entry, or else the one that was cheapest to prove.
        let rank = |slot: usize| {
            let entry = bucket[slot];
            let worth = if entry ^ tag <= DATA { 0 } else { 4 + (entry & DATA & !0xFF) };
            worth + slot as u64
        };
        let best = rank(0).min(rank(1)).min(rank(2).min(rank(3)));
        let (slot, is_known) = (best as usize % 4, best < 4);
        let old = if is_known { bucket[slot] } else { 0 };
        let (at_least, short_of) =
            if can { (u64::from(need), old & 0xF0) } else { (old & 15, u64::from(16 - need) << 4) };
        let effort = u64::from(positions.max(1).ilog2() + 1).min(15) << 8;
        bucket[slot] = tag | effort.max(old & 0xF00) | short_of | at_least;
        self.added += usize::from(!is_known);
        if self.added > 2 * self.buckets.len() && self.bytes() < MOST_BYTES {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let kept_bits = self.index_bits - FEWEST_INDEX_BITS;
        let mut grown = Vec::with_capacity(self.buckets.len() << GROWTH_BITS);
        for bucket in &self.buckets {
            let mut parts = [Bucket::default(); 1 << GROWTH_BITS];
            for (slot, &entry) in bucket.0.iter().enumerate() {
                parts[((entry << kept_bits) >> (64 - GROWTH_BITS)) as usize].0[slot] = entry;
            }
            grown.extend(parts);
        }
        self.buckets = grown;
        self.index_bits += GROWTH_BITS;
    }
}
