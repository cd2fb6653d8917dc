//! Curves from block characters: each cell gets the block that is most like its part of the shape.

use std::sync::LazyLock;

use ratatui::layout::Size;

#[derive(Clone, Copy)]
pub struct Block {
    pub symbol: char,
    /// If this is set, the cell's background draws the shape, and the symbol draws what lies outside the shape.
    pub is_inverted: bool,
}

/// Divides a cell into eight by eight points, and sets a bit for each point that is covered.
fn mask(covers: impl Fn(u8, u8) -> bool) -> u64 {
    (0..64).filter(|point| covers(point % 8, point / 8)).fold(0, |mask, point| mask | 1 << point)
}

static BLOCKS: LazyLock<Vec<(u64, Block)>> = LazyLock::new(|| {
    let lower = (0..).zip(" ▁▂▃▄▅▆▇".chars()).map(|(height, symbol)| (mask(|_, y| y >= 8 - height), symbol));
    let left = (1..).zip("▏▎▍▌▋▊▉".chars()).map(|(width, symbol)| (mask(|x, _| x < width), symbol));
    let quarters =
        (0..).zip("▘▝▖▗".chars()).map(|(quarter, symbol)| (mask(|x, y| x / 4 + y / 4 * 2 == quarter), symbol));
    let both_ways = |(mask, symbol): (u64, char)| {
        [(mask, Block { symbol, is_inverted: false }), (!mask, Block { symbol, is_inverted: true })]
    };
    lower.chain(left).chain(quarters).flat_map(both_ways).collect()
});

/// A rectangle with rounded corners, measured in columns. A row is about two columns tall.
pub struct Rounded {
    centre: (f32, f32),
    /// The distances from the centre to where the corners begin.
    straight: (f32, f32),
    radius: f32,
}

impl Rounded {
    pub fn new(size: Size, inset: f32, radius: f32) -> Self {
        let centre = (f32::from(size.width) / 2.0, f32::from(size.height));
        Self { centre, straight: (centre.0 - inset - radius, centre.1 - 2.0 * inset - radius), radius }
    }

    pub fn block_at(&self, column: u16, row: u16) -> Block {
        let covers = |x: u8, y: u8| {
            let across = (f32::from(column) + (f32::from(x) + 0.5) / 8.0 - self.centre.0).abs();
            let down = (2.0 * f32::from(row) + (f32::from(y) + 0.5) / 4.0 - self.centre.1).abs();
            (across - self.straight.0).max(0.0).hypot((down - self.straight.1).max(0.0)) <= self.radius
        };
        let full = Block { symbol: ' ', is_inverted: true };
        if covers(0, 0) && covers(0, 7) && covers(7, 0) && covers(7, 7) {
            return full;
        }
        let wanted = mask(covers);
        BLOCKS.iter().min_by_key(|(mask, _)| (mask ^ wanted).count_ones()).map_or(full, |&(_, block)| block)
    }
}
