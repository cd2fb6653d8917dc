//! Puzzles on the whole screen.

use baawa_engine::Level;
use baawa_rules::{Pit, Players, Position};
use ratatui::crossterm::event::KeyCode;

use super::canvas::Key;
use super::film;
use super::stage::{Action, Stage};
use super::view::View;
use crate::terminal::attempt::Attempt;
use crate::terminal::player::computer_name;
use crate::terminal::{Order, words};

const KEYS: [Key; 6] =
    [("←→ Enter", "play"), ("h", "hint"), ("n", "next puzzle"), ("+-", "speed"), ("?", "rules"), ("q", "quit")];
const SOLVED_KEYS: [Key; 2] = [("n", "next puzzle"), ("q", "quit")];

pub fn run(stage: &mut Stage, mut order: Order) -> anyhow::Result<()> {
    loop {
        let names = ["You".to_owned(), String::new(), computer_name(Level::Perfect)];
        let mut view = View::new(&Position::start(Players::Two), names);
        view.heading = order.title();
        let puzzle = stage.think(&mut view, "Finding a puzzle…", |solver| Ok(order.generate(solver)?))?;
        if let Some(rules) = words::house_rules(order.rules) {
            view.tell(rules);
        }
        solve(stage, &mut view, Attempt::new(&puzzle))?;
        order = order.next();
    }
}

/// Returns when the next puzzle is asked for.
fn solve(stage: &mut Stage, view: &mut View, mut attempt: Attempt) -> anyhow::Result<()> {
    let mut cursor = Pit::ALL[0];
    while !attempt.round().is_over() {
        let position = *attempt.round().position();
        view.prompt = match attempt.round().turns() {
            [] => attempt.task(),
            _ => format!("Now play it out: {}.", words::list(position.legal_moves(), "or")),
        };
        view.keys = KEYS.to_vec();
        match stage.choose(view, &position, &mut cursor)? {
            Action::Play(pit) => try_move(stage, view, &mut attempt, pit)?,
            Action::Other(KeyCode::Char('h')) => {
                let hint = stage.think(view, "Thinking…", |solver| Ok(attempt.hint(solver)?))?;
                (cursor, view.remark) = (hint.pit.unwrap_or(cursor), Some(hint.words));
            }
            Action::Other(KeyCode::Char('n')) => return Ok(()),
            Action::Other(_) => {}
        }
    }
    view.scene = attempt.round().position().into();
    (view.prompt, view.keys) = (attempt.result().unwrap_or_default(), SOLVED_KEYS.to_vec());
    while stage.command(view)? != KeyCode::Char('n') {}
    Ok(())
}

/// A wrong move is shown too, with its answer, before the board goes back.
fn try_move(stage: &mut Stage, view: &mut View, attempt: &mut Attempt, pit: Pit) -> anyhow::Result<()> {
    let verdict = stage.think(view, "Thinking…", |solver| attempt.try_move(pit, solver))?;
    view.remark = None;
    if !verdict.is_right {
        stage.screen(view, verdict.turns.iter().flat_map(film::turn).collect())?;
        view.remark = Some(verdict.words);
        return Ok(());
    }
    view.tell(verdict.words);
    for (index, played) in verdict.turns.iter().enumerate() {
        stage.screen(view, film::turn(played))?;
        let reply = (index > 0).then(|| words::turn(played));
        reply.into_iter().chain(words::end(played)).for_each(|news| view.tell(news));
    }
    Ok(())
}
