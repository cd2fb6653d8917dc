//! The help screen.

use anyhow::Result;
use baawa_rules::Rules;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, row};
use super::geometry::SMALLEST;
use super::palette::{FAINT, GOLD, TEXT};
use crate::commands::rules;

const KEYS: &str = "\
KEYS

  a to f       Play your pit of that letter (with Shift, if you own both)
  Arrows       Point at a pit, and Enter plays it
  Space        Skip the sowing
  + and -      Sow faster or slower
  h            Hint: the best move, and why
  u and r      Undo, back to your last turn, and redo
  x            Resign
  v            Review the last finished round
  m and n      Rematch, once the match is over, and new match
  q            Quit: a match is saved after every move
";

/// Shows the keys and the rules until the player goes back. `page` must show a drawing and return the next key.
pub fn help(rules: Rules, mut page: impl FnMut(&mut dyn FnMut(&mut Canvas)) -> Result<KeyCode>) -> Result<()> {
    let text = format!("{KEYS}\n{}", rules::text(rules));
    let lines: Vec<&str> = text.lines().collect();
    let (mut top, mut height) = (0, 0);
    loop {
        let key = page(&mut |canvas| {
            let screen = canvas.area();
            let area = Rect::new((screen.width - SMALLEST.width) / 2, 0, screen.width, screen.height - 2);
            height = usize::from(area.height);
            top = top.min(lines.len().saturating_sub(height));
            for (place, line) in area.rows().zip(&lines[top..]) {
                let is_heading = !line.starts_with(' ') && !line.contains(char::is_lowercase);
                canvas.text(place.x, place.y, line, if is_heading { canvas.bold(GOLD) } else { canvas.style(TEXT) });
            }
            if top + height < lines.len() {
                canvas.centred(row(screen, area.height), "▼ more", canvas.style(FAINT));
            }
            canvas.keys(&[("↑ ↓", "scroll"), ("Space", "next page"), ("Esc", "back")]);
        })?;
        top = match key {
            KeyCode::Up | KeyCode::Char('k') => top.saturating_sub(1),
            KeyCode::Down | KeyCode::Char('j') => top + 1,
            KeyCode::PageUp => top.saturating_sub(height),
            KeyCode::PageDown | KeyCode::Char(' ') => top + height,
            KeyCode::Home => 0,
            KeyCode::End => lines.len(),
            _ => return Ok(()),
        };
    }
}
