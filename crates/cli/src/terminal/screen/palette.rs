//! The colours, and what becomes of them where there are fewer or none.

use std::env;

use baawa_rules::Seat;
use ratatui::style::Color;

/// A colour, with its stand-in among the 256 that nearly every terminal has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ink(u32, u8);

pub const NIGHT: Ink = Ink(0x1B_17_14, 233);
pub const TEXT: Ink = Ink(0xF0_E6_D2, 230);
pub const FAINT: Ink = Ink(0xA3_96_84, 246);
pub const GOLD: Ink = Ink(0xFF_E0_8A, 222);
pub const ALARM: Ink = Ink(0xFF_8A_7A, 210);
pub const WOOD: Ink = Ink(0x7A_48_24, 94);
pub const GRAIN: Ink = Ink(0xC4_96_66, 180);
pub const HOLLOW: Ink = Ink(0x3A_21_11, 234);
pub const LIT_HOLLOW: Ink = Ink(0x1F_11_08, 232);
pub const SEED_SHADES: [Ink; 3] = [Ink(0xE9_E2_C6, 230), Ink(0xC3_CB_A4, 187), Ink(0xD8_CD_AE, 253)];

/// A store is tinted with its seat's colour, which also tells it from a pit.
pub const fn store(seat: Seat) -> Ink {
    match seat {
        Seat::South => Ink(0x4D_34_0C, 236),
        Seat::East => Ink(0x24_36_1E, 236),
        Seat::North => Ink(0x20_2E_3C, 236),
    }
}

/// Amber, green and blue stay apart for most colour-blind eyes.
pub const fn of(seat: Seat) -> Ink {
    match seat {
        Seat::South => Ink(0xFF_B8_47, 214),
        Seat::East => Ink(0x9B_E5_9B, 120),
        Seat::North => Ink(0x7F_CB_FF, 117),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Colours {
    None,
    Indexed,
    True,
}

impl Colours {
    pub fn detect() -> Self {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::None
        } else if env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit") {
            Self::True
        } else {
            Self::Indexed
        }
    }

    pub const fn mix(self, Ink(rgb, index): Ink) -> Color {
        match self {
            Self::None => Color::Reset,
            Self::Indexed => Color::Indexed(index),
            Self::True => Color::from_u32(rgb),
        }
    }
}
