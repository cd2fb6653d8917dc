//! The colours, and their replacements on a terminal that has fewer colours or none.

use std::env;

use baawa_rules::Seat;
use ratatui::style::Color;

/// A colour as RGB, and as the closest of the 256 colours that nearly every terminal has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Colour(u32, u8);

pub const BACKGROUND: Colour = Colour(0x1B_17_14, 233);
pub const TEXT: Colour = Colour(0xF0_E6_D2, 230);
pub const FAINT: Colour = Colour(0xA3_96_84, 246);
pub const GOLD: Colour = Colour(0xFF_E0_8A, 222);
pub const ALARM: Colour = Colour(0xFF_8A_7A, 210);
pub const WOOD: Colour = Colour(0x7A_48_24, 94);
pub const GRAIN: Colour = Colour(0xC4_96_66, 180);
pub const HOLLOW: Colour = Colour(0x3A_21_11, 234);
pub const LIT_HOLLOW: Colour = Colour(0x1F_11_08, 232);
pub const SEED_SHADES: [Colour; 3] = [Colour(0xE9_E2_C6, 230), Colour(0xC3_CB_A4, 187), Colour(0xD8_CD_AE, 253)];

/// A store is tinted with its seat's colour, which also sets it apart from a pit.
pub const fn store(seat: Seat) -> Colour {
    match seat {
        Seat::South => Colour(0x4D_34_0C, 236),
        Seat::East => Colour(0x24_36_1E, 236),
        Seat::North => Colour(0x20_2E_3C, 236),
    }
}

/// A seat's colour. Most colour-blind people can tell this amber, green and blue apart.
pub const fn of(seat: Seat) -> Colour {
    match seat {
        Seat::South => Colour(0xFF_B8_47, 214),
        Seat::East => Colour(0x9B_E5_9B, 120),
        Seat::North => Colour(0x7F_CB_FF, 117),
    }
}

/// How many colours the terminal can show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColourDepth {
    None,
    Indexed,
    True,
}

impl ColourDepth {
    pub fn detect() -> Self {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::None
        } else if env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit") {
            Self::True
        } else {
            Self::Indexed
        }
    }

    pub const fn convert(self, Colour(rgb, index): Colour) -> Color {
        match self {
            Self::None => Color::Reset,
            Self::Indexed => Color::Indexed(index),
            Self::True => Color::from_u32(rgb),
        }
    }
}
