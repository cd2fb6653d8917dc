//! Another try at a mistake, on the whole screen.

use baawa_rules::Pit;
use ratatui::crossterm::event::KeyCode;

use super::animation;
use super::canvas::Key;
use super::display::{Action, Display};
use super::view::View;
use crate::terminal::mistakes::Mistake;

/// Returns the key with which the player moves on, which is one of `ways_on`.
pub fn run(
    display: &mut Display,
    view: &mut View,
    mistake: &Mistake,
    ways_on: &[(Key, KeyCode)],
) -> anyhow::Result<KeyCode> {
    let (mut cursor, onward_keys) = (Pit::ALL[0], ways_on.iter().map(|&(key, _)| key));
    let is_way_on = |pressed: &KeyCode| ways_on.iter().any(|(_, code)| code == pressed);
    view.heading = mistake.title();
    loop {
        view.prompt = mistake.task();
        view.keys = [("←→ Enter", "try"), ("h", "answer")].into_iter().chain(onward_keys.clone()).collect();
        let pit = match display.choose(view, &mistake.round, &mut cursor)? {
            Action::Play(pit) => pit,
            Action::Other(KeyCode::Char('h')) => {
                (cursor, view.remark) = (mistake.played.best()[0], Some(mistake.answer()));
                continue;
            }
            Action::Other(key) if is_way_on(&key) => return Ok(key),
            Action::Other(_) => continue,
        };
        let exchange = display.think(view, "Thinking…", |solver| mistake.try_move(pit, solver))?;
        view.remark = None;
        display.animate(view, animation::turn(&exchange.turns[0]))?;
        if exchange.is_right {
            (view.scene, view.prompt) = ((&exchange.turns[0].after).into(), exchange.words);
            view.keys = onward_keys.collect();
            loop {
                if let Some(key) = Some(display.command(view)?).filter(is_way_on) {
                    return Ok(key);
                }
            }
        }
        view.remark = Some(exchange.words);
    }
}
