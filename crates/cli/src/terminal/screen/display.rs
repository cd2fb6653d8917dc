//! Shows a view while time passes: animations, searches and the wait for a key.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{io, thread};

use baawa_engine::Solver;
use baawa_rules::{Pit, Position, Round, Rules};
use ratatui::crossterm::event::KeyCode;

use super::animation::{Frame, Scene, Speed};
use super::canvas::{Canvas, Key};
use super::pager;
use super::tty::{IDLE, Tty};
use super::view::View;
use crate::terminal::diagram::rows;
use crate::terminal::{Quit, words};

const REDRAW_INTERVAL: Duration = Duration::from_millis(25);
/// A search that is quicker than this is not announced.
const UNANNOUNCED_SEARCH: Duration = Duration::from_millis(100);
const ANIMATION_KEYS: [Key; 4] = [("Space", "skip"), ("+", "faster"), ("-", "slower"), ("q", "quit")];

/// What a player does when it is their turn.
pub enum Action {
    Play(Pit),
    Other(KeyCode),
}

pub struct Display {
    tty: Tty,
    speed: Speed,
    solver: Solver,
    /// Keys that came while the display was busy.
    typed_ahead: VecDeque<KeyCode>,
}

impl Display {
    pub fn open(speed: Speed) -> io::Result<Self> {
        Ok(Self { tty: Tty::open()?, speed, solver: Solver::new(), typed_ahead: VecDeque::new() })
    }

    /// Keeps a page on the screen until a key is pressed.
    pub fn page(&mut self, mut paint: impl FnMut(&mut Canvas)) -> anyhow::Result<KeyCode> {
        loop {
            self.tty.draw(&mut paint)?;
            if let Some(key) = self.next_key(IDLE)? {
                return Ok(key);
            }
        }
    }

    pub fn help(&mut self, rules: Rules) -> anyhow::Result<()> {
        pager::help(rules, |paint| self.page(paint))
    }

    fn next_key(&mut self, wait: Duration) -> anyhow::Result<Option<KeyCode>> {
        self.typed_ahead.pop_front().map_or_else(|| self.tty.key(wait), |key| Ok(Some(key)))
    }

    /// Draws the view and waits a while for a key. Keys that work on every screen are handled here.
    pub fn draw_and_poll(&mut self, view: &mut View, progress: f32, wait: Duration) -> anyhow::Result<Option<KeyCode>> {
        self.tty.draw(|canvas| view.draw(canvas, progress))?;
        let speed = match self.next_key(wait)? {
            Some(KeyCode::Char('q' | 'Q')) => return Err(Quit.into()),
            Some(KeyCode::Char('+' | '=')) => self.speed.faster(),
            Some(KeyCode::Char('-' | '_')) => self.speed.slower(),
            Some(KeyCode::Char('?') | KeyCode::F(1)) => return self.help(view.rules).map(|()| None),
            key => return Ok(key),
        };
        self.speed = speed;
        view.remark = Some(format!("Speed: {}.", speed.name()).into());
        Ok(None)
    }

    /// Waits for a key that [`Self::draw_and_poll`] does not handle. Letters are given in lower case.
    pub fn command(&mut self, view: &mut View) -> anyhow::Result<KeyCode> {
        loop {
            if let Some(key) = self.draw_and_poll(view, 0.0, IDLE)? {
                return Ok(lower_case(key));
            }
        }
    }

    /// Lets the mover name a pit, or walk the cursor to one. The pit is legal.
    pub fn choose(&mut self, view: &mut View, round: &Round, cursor: &mut Pit) -> anyhow::Result<Action> {
        let position = round.position();
        let legal: Vec<Pit> = rows().concat().into_iter().filter(|&pit| round.check(pit).is_ok()).collect();
        loop {
            let place = legal.iter().position(|pit| pit == cursor).unwrap_or(0);
            *cursor = legal[place];
            view.scene = Scene::pointing_at(position, *cursor);
            view.scene.barred = words::barred(round).map(|(pit, _)| pit).collect();
            match self.draw_and_poll(view, 0.0, IDLE)? {
                None => {}
                Some(KeyCode::Left | KeyCode::Up | KeyCode::BackTab) => {
                    *cursor = legal[(place + legal.len() - 1) % legal.len()]
                }
                Some(KeyCode::Right | KeyCode::Down | KeyCode::Tab) => *cursor = legal[(place + 1) % legal.len()],
                Some(KeyCode::Enter) => return Ok(Action::Play(*cursor)),
                Some(key) => match key.as_char().and_then(|letter| meant_pit(position, letter)) {
                    None => return Ok(Action::Other(lower_case(key))),
                    Some(pit) => match round.check(pit) {
                        Ok(_) => return Ok(Action::Play(pit)),
                        Err(illegal) => view.remark = Some(format!("That cannot be played: {illegal}.").into()),
                    },
                },
            }
        }
    }

    /// Runs an animation to its end, or until a key skips it. That key is returned.
    pub fn animate(&mut self, view: &mut View, animation: Vec<Frame>) -> anyhow::Result<Option<KeyCode>> {
        view.keys = ANIMATION_KEYS.to_vec();
        for frame in animation {
            (view.scene, view.prompt) = (frame.scene, frame.caption);
            let began = Instant::now();
            loop {
                let (length, elapsed) = (self.speed.tick().mul_f32(frame.ticks), began.elapsed());
                if elapsed >= length {
                    break;
                }
                let wait = REDRAW_INTERVAL.min(length - elapsed);
                if let Some(key) = self.draw_and_poll(view, elapsed.div_duration_f32(length), wait)? {
                    return Ok(Some(lower_case(key)));
                }
            }
        }
        Ok(None)
    }

    /// Searches on another thread, so that the keys still work and quitting cancels it.
    pub fn think<T: Send>(
        &mut self,
        view: &mut View,
        prompt: &str,
        search: impl FnOnce(&mut Solver) -> anyhow::Result<T> + Send,
    ) -> anyhow::Result<T> {
        let Self { tty, solver, typed_ahead, .. } = self;
        let is_over = Arc::new(AtomicBool::new(false));
        let should_stop = Arc::clone(&is_over);
        solver.cancel_when(move |_| should_stop.load(Ordering::Relaxed));
        let (sender, receiver) = mpsc::channel();
        let mut wait = || loop {
            match receiver.recv_timeout(UNANNOUNCED_SEARCH) {
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                answer => return Ok(answer?),
            }
            (view.prompt, view.keys) = (prompt.to_owned(), vec![("q", "quit")]);
            tty.draw(|canvas| view.draw(canvas, 0.0))?;
            while let Some(key) = tty.key(Duration::ZERO)? {
                anyhow::ensure!(lower_case(key) != KeyCode::Char('q'), Quit);
                typed_ahead.push_back(key);
            }
        };
        let answer: anyhow::Result<anyhow::Result<T>> = thread::scope(|scope| {
            scope.spawn(move || sender.send(search(solver)));
            let answer = wait();
            is_over.store(true, Ordering::Relaxed);
            answer
        });
        answer?
    }
}

const fn lower_case(key: KeyCode) -> KeyCode {
    match key {
        KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
        key => key,
    }
}

/// The pit that a key means. Shift is needed only where the mover owns both pits with that letter.
fn meant_pit(position: &Position, letter: char) -> Option<Pit> {
    let is_own = |pit: &Pit| Some(position.owners()[*pit]) == position.to_move();
    let spellings = [letter, letter.to_ascii_uppercase(), letter.to_ascii_lowercase()];
    spellings.into_iter().filter_map(Pit::from_letter).find(is_own).or(Pit::from_letter(letter))
}
