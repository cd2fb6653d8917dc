/// SplitMix64. It is written out here because a seed must give the same puzzle on every platform
/// and in every release, which libraries of random numbers do not promise.
/// No part of the stable interface.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Random(u64);

impl Random {
    /// Starts the stream of numbers for a seed.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// Starts one of many unrelated streams for a seed.
    pub const fn stream(seed: u64, stream: u64) -> Self {
        Self(Self(Self(seed).next_u64() ^ stream).next_u64())
    }

    /// Returns the next 64 bits of the stream.
    pub const fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// Picks a number that is less than `bound`.
    pub const fn below(&mut self, bound: usize) -> usize {
        (((self.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// Picks one of the choices, if there are any.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }
}
