//! Puzzles on the whole screen.

use baawa_engine::Level;
use baawa_engine::internal::Player;
use baawa_rules::internal::BySeat;
use baawa_rules::{Pit, Players, Position};
use ratatui::crossterm::event::KeyCode;

use super::canvas::Key;
use super::film;
use super::stage::{Action, Stage};
use super::view::View;
use crate::terminal::puzzle::Sitting;
use crate::terminal::{Order, rule_words, words};

const KEYS: [Key; 6] =
    [("←→ Enter", "play"), ("h", "hint"), ("n", "next puzzle"), ("+-", "speed"), ("?", "rules"), ("q", "quit")];
const SOLVED_KEYS: [Key; 2] = [("n", "next puzzle"), ("q", "quit")];

pub fn run(stage: &mut Stage, mut order: Order) -> anyhow::Result<()> {
    loop {
        let names = BySeat(["You".to_owned(), String::new(), Player::computer_name(Level::Perfect)]);
        let mut view = View::new(&Position::start(Players::Two), order.rules, names);
        view.heading = order.title();
        let puzzle = stage.think(&mut view, "Finding a puzzle…", |solver| Ok(order.generate(solver)?))?;
        if let Some(rules) = rule_words::differences(order.rules) {
            view.tell(rules);
        }
        solve(stage, &mut view, Sitting::new(&puzzle))?;
        order = order.next();
    }
}

/// Returns when the next puzzle is asked for.
fn solve(stage: &mut Stage, view: &mut View, mut sitting: Sitting) -> anyhow::Result<()> {
    let mut cursor = Pit::ALL[0];
    while !sitting.is_solved() {
        view.prompt = match sitting.round().turns() {
            [] => sitting.task(),
            _ => format!("Now play it out: {}.", words::legal_moves(sitting.round())),
        };
        view.keys = KEYS.to_vec();
        match stage.choose(view, sitting.round(), &mut cursor)? {
            Action::Play(pit) => try_move(stage, view, &mut sitting, pit)?,
            Action::Other(KeyCode::Char('h')) => {
                let hint = stage.think(view, "Thinking…", |solver| sitting.hint(solver))?;
                (cursor, view.remark) = (hint.pit, Some(words::hint(&hint)));
            }
            Action::Other(KeyCode::Char('n')) => return Ok(()),
            Action::Other(_) => {}
        }
    }
    view.scene = sitting.round().position().into();
    (view.prompt, view.keys) = (sitting.result().unwrap_or_default(), SOLVED_KEYS.to_vec());
    while stage.command(view)? != KeyCode::Char('n') {}
    Ok(())
}

/// A wrong move is shown too, with its answer, before the board goes back.
fn try_move(stage: &mut Stage, view: &mut View, sitting: &mut Sitting, pit: Pit) -> anyhow::Result<()> {
    let exchange = stage.think(view, "Thinking…", |solver| sitting.try_move(pit, solver))?;
    view.remark = None;
    if !exchange.is_right {
        stage.screen(view, exchange.turns.iter().flat_map(film::turn).collect())?;
        view.remark = Some(exchange.words);
        return Ok(());
    }
    view.tell(exchange.words);
    for (index, played) in exchange.turns.iter().enumerate() {
        stage.screen(view, film::turn(played))?;
        let reply = (index > 0).then(|| words::turn(&played.summary));
        reply.into_iter().chain(played.summary.ending.map(words::ending)).for_each(|news| view.tell(news));
    }
    Ok(())
}
