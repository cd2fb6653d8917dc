//! Where the parts of the board lie, for a screen of any size.

use baawa_rules::{Pit, Players, Seat};
use ratatui::layout::{Rect, Size};

/// The smallest screen that fits. It is three rows short of the usual 24, to leave room for status lines such as
/// tmux's.
pub const SMALLEST: Size = Size::new(78, 21);

/// The columns and rows that each larger size of board adds.
const GROWTH: Size = Size::new(28, 4);
/// The board grows only once, because seeds stay the same size and would look lost in a larger pit.
const LARGEST_SCALE: u16 = 1;
/// The rows that a comfortable screen has besides the board.
const OTHER_ROWS: u16 = 11;
/// The most rows that are used besides the board. Any more become margin.
const MOST_OTHER_ROWS: u16 = 16;

#[derive(Clone, Copy)]
pub struct Geometry {
    /// The part of the screen that is used, from the heading to the foot of the text.
    pub page: Rect,
    /// The wooden board. The owners' names go in the rows just above and below it.
    pub board: Rect,
    pit: Size,
    store_width: u16,
}

impl Geometry {
    pub fn new(screen: Rect) -> Self {
        let by_width = (screen.width - SMALLEST.width) / GROWTH.width;
        let scale = by_width.min(screen.height.saturating_sub(24) / GROWTH.height).min(LARGEST_SCALE);
        let pit = Size::new(9 + 4 * scale, 5 + 2 * scale);
        let (width, height) = (SMALLEST.width + GROWTH.width * scale, 2 * pit.height + 3);
        let used = screen.height.min(height + MOST_OTHER_ROWS);
        let page = Rect::new((screen.width - width) / 2, (screen.height - used) / 2, width, used - 1);
        let gap = u16::from(used > height + OTHER_ROWS + 1);
        Self { page, board: Rect::new(page.x, page.y + 2 + gap, width, height), pit, store_width: 11 + 2 * scale }
    }

    pub const fn is_far(pit: Pit) -> bool {
        pit.index() >= 6
    }

    pub const fn pit(&self, pit: Pit) -> Rect {
        let (column, y) = if Self::is_far(pit) {
            (11 - pit.index() as u16, self.board.y + 1)
        } else {
            (pit.index() as u16, self.middle_row() + 1)
        };
        Rect::new(self.board.x + 1 + self.store_width + column * self.pit.width, y, self.pit.width, self.pit.height)
    }

    /// The row between the pits, along which the hand travels.
    pub const fn middle_row(&self) -> u16 {
        self.board.y + 1 + self.pit.height
    }

    /// The row on the board's edge, for the label of a pit or store.
    pub const fn edge(&self, is_far: bool) -> u16 {
        if is_far { self.board.y } else { self.board.bottom() - 1 }
    }

    /// The row just off the board, for the names of owners.
    pub const fn outside(&self, is_far: bool) -> u16 {
        if is_far { self.board.y - 1 } else { self.board.bottom() }
    }

    /// Returns a seat's store, and whether its label is on the far edge. Each store lies next to its owner's home pits.
    pub const fn store(&self, players: Players, seat: Seat) -> (Rect, bool) {
        let (left, right) = (self.board.x + 1, self.board.right() - 1 - self.store_width);
        let (top, full) = (self.board.y + 1, self.board.height - 2);
        let (x, y, height, is_far) = match (players, seat) {
            (Players::Two, Seat::North) => (left, top, full, true),
            (Players::Two, _) | (Players::Three, Seat::East) => (right, top, full, false),
            (Players::Three, Seat::North) => (left, top, self.pit.height, true),
            (Players::Three, Seat::South) => (left, self.middle_row() + 1, self.pit.height, false),
        };
        (Rect::new(x, y, self.store_width, height), is_far)
    }
}

pub const fn centre(area: Rect) -> (u16, u16) {
    (area.x + area.width / 2, area.y + area.height / 2)
}
