//! Puzzles on the whole screen.

use baawa_engine::Level;
use baawa_engine::sitting::PlayerKind;
use baawa_rules::internal::BySeat;
use baawa_rules::{Pit, Players, Position};
use ratatui::crossterm::event::KeyCode;

use super::animation;
use super::canvas::Key;
use super::display::{Action, Display};
use super::view::View;
use crate::terminal::puzzle::PuzzleInPlay;
use crate::terminal::{PuzzleChoice, rule_words, words};

const KEYS: [Key; 6] =
    [("←→ Enter", "play"), ("h", "hint"), ("n", "next puzzle"), ("+-", "speed"), ("?", "rules"), ("q", "quit")];
const SOLVED_KEYS: [Key; 2] = [("n", "next puzzle"), ("q", "quit")];

pub fn run(display: &mut Display, mut choice: PuzzleChoice) -> anyhow::Result<()> {
    loop {
        let names = BySeat(["You".to_owned(), String::new(), PlayerKind::computer_name(Level::Perfect)]);
        let mut view = View::new(&Position::start(Players::Two), choice.rules, names);
        view.heading = choice.title();
        let puzzle = display.think(&mut view, "Finding a puzzle…", |solver| Ok(choice.generate(solver)?))?;
        if let Some(rules) = rule_words::differences(choice.rules) {
            view.tell(rules);
        }
        solve(display, &mut view, PuzzleInPlay::new(&puzzle, choice.theme))?;
        choice = choice.next();
    }
}

/// Returns when the next puzzle is asked for.
fn solve(display: &mut Display, view: &mut View, mut puzzle: PuzzleInPlay) -> anyhow::Result<()> {
    let mut cursor = Pit::ALL[0];
    while !puzzle.is_solved {
        view.prompt = match puzzle.round.turns() {
            [] => puzzle.task(),
            _ => format!("Now play it out: {}.", words::legal_moves(&puzzle.round)),
        };
        view.keys = KEYS.to_vec();
        match display.choose(view, &puzzle.round, &mut cursor)? {
            Action::Play(pit) => try_move(display, view, &mut puzzle, pit)?,
            Action::Other(KeyCode::Char('h')) => {
                let hint = display.think(view, "Thinking…", |solver| puzzle.hint(solver))?;
                (cursor, view.remark) = (hint.pit, Some(words::hint(&hint)));
            }
            Action::Other(KeyCode::Char('n')) => return Ok(()),
            Action::Other(_) => {}
        }
    }
    view.scene = puzzle.round.position().into();
    (view.prompt, view.keys) = (puzzle.result().unwrap_or_default(), SOLVED_KEYS.to_vec());
    while display.command(view)? != KeyCode::Char('n') {}
    Ok(())
}

/// A wrong move is shown too, with its answer, before the board goes back.
fn try_move(display: &mut Display, view: &mut View, puzzle: &mut PuzzleInPlay, pit: Pit) -> anyhow::Result<()> {
    let tried = display.think(view, "Thinking…", |solver| puzzle.try_move(pit, solver))?;
    view.remark = None;
    if !tried.is_right {
        display.animate(view, tried.turns.iter().flat_map(animation::turn).collect())?;
        view.remark = Some(tried.words);
        return Ok(());
    }
    view.tell(tried.words.text);
    for (index, played) in tried.turns.iter().enumerate() {
        display.animate(view, animation::turn(played))?;
        let reply = (index > 0).then(|| words::turn(&played.summary));
        reply.into_iter().chain(played.summary.ending.map(words::ending)).for_each(|news| view.tell(news));
    }
    Ok(())
}
