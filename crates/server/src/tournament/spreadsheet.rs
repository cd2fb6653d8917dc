//! The standings as CSV.

use super::results::points;
use super::standings::Row;
use super::{Played, Tournament};

/// Without this mark, Excel does not read the file as UTF-8.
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
                let Row { rank, player, seeds, wins, draws, losses, byes, .. } = row;
                sheet.serialize((rank, player, name, own, opponents, seeds, wins, draws, losses, byes))?;
            }
            csv::Result::Ok(sheet.into_inner().map_err(csv::IntoInnerError::into_error)?)
        };
        write().expect("memory takes whatever is written to it")
    }
}

/// Puts an apostrophe before a name that a spreadsheet would run as a formula, or turn into a number or a date, such as
/// `007` or `1-2`. Some spreadsheets split cells at semicolons, so the text after each semicolon is guarded too.
fn as_text(name: &str) -> String {
    let guarded = |cell: &str| {
        let is_safe = cell.trim_start().chars().next().is_none_or(char::is_alphabetic);
        format!("{}{cell}", if is_safe { "" } else { "'" })
    };
    name.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
