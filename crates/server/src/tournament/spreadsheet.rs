//! The standings as CSV.

use super::standings::points;
use super::{Played, Tournament};

/// Without it, Excel reads UTF-8 as something else.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const HEADINGS: [&str; 10] =
    ["rank", "player", "name", "points", "opponents_points", "seeds", "wins", "draws", "losses", "byes"];

impl Tournament {
    pub fn spreadsheet(&self, played: &Played) -> Vec<u8> {
        let write = || {
            let mut sheet =
                csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
            sheet.write_record(HEADINGS)?;
            for row in self.standings(played) {
                let [own, opponents] =
                    [row.half_points, row.opponents_half_points].map(|half| points(half).to_string());
                let name = as_text(&self.players[row.player].label);
                let (rank, player) = (row.rank, row.player);
                sheet.serialize((
                    rank, player, name, own, opponents, row.seeds, row.wins, row.draws, row.losses, row.byes,
                ))?;
            }
            csv::Result::Ok(sheet.into_inner().map_err(csv::IntoInnerError::into_error)?)
        };
        write().expect("memory takes whatever is written to it")
    }
}

/// A spreadsheet runs a cell that begins like a formula, and turns `007` or `1-2` into a number or a date.
/// An apostrophe stops both. Where semicolons divide the cells, one begins after each of those too.
fn as_text(name: &str) -> String {
    let guarded = |cell: &str| {
        let is_safe = cell.trim_start().chars().next().is_none_or(char::is_alphabetic);
        format!("{}{cell}", if is_safe { "" } else { "'" })
    };
    name.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
