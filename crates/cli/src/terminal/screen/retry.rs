//! Another try at a mistake, on the whole screen.

use anyhow::Result;
use baawa_rules::Pit;
use ratatui::crossterm::event::KeyCode;

use super::animation;
use super::canvas::Key;
use super::display::{Action, Display};
use super::view::View;
use crate::terminal::mistakes::Mistake;
use crate::terminal::words;

/// Returns the key with which the player moves on, which is one of `exits`.
pub fn run(display: &mut Display, view: &mut View, mistake: &Mistake, exits: &[(Key, KeyCode)]) -> Result<KeyCode> {
    let (mut cursor, exit_keys) = (Pit::ALL[0], exits.iter().map(|&(key, _)| key));
    let is_exit = |pressed: &KeyCode| exits.iter().any(|(_, code)| code == pressed);
    view.heading = mistake.title();
    loop {
        view.prompt = mistake.task();
        view.keys = [("←→ Enter", "try"), ("h", "answer")].into_iter().chain(exit_keys.clone()).collect();
        let pit = match display.choose(view, &mistake.round, &mut cursor)? {
            Action::Play(pit) => pit,
            Action::Other(KeyCode::Char('h')) => {
                (cursor, view.remark) =
                    (mistake.played.better().unwrap_or(cursor), Some(words::verdict(&mistake.played)));
                continue;
            }
            Action::Other(key) if is_exit(&key) => return Ok(key),
            Action::Other(_) => continue,
        };
        let tried = display.think(view, "Thinking…", |solver| mistake.try_move(pit, solver))?;
        view.remark = None;
        display.animate(view, animation::turn(&tried.turns[0]))?;
        if tried.is_right {
            (view.scene, view.prompt) = ((&tried.turns[0].after).into(), tried.words.text);
            view.keys = exit_keys.collect();
            loop {
                if let Some(key) = Some(display.command(view)?).filter(is_exit) {
                    return Ok(key);
                }
            }
        }
        view.remark = Some(tried.words);
    }
}
