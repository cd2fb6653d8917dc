//! A match on the whole screen.

use std::time::Duration;

use anyhow::Context;
use baawa_engine::internal::Hint;
use baawa_rules::internal::BySeat;
use baawa_rules::{Pit, Position};
use ratatui::crossterm::event::KeyCode;

use super::animation::{self, Frame, Scene};
use super::canvas::Key;
use super::display::{Action, Display};
use super::menu::{self, Decision};
use super::review;
use super::view::View;
use crate::terminal::{Session, Start, rule_words, words};

const TURN_KEYS: [Key; 8] = [
    ("←→ Enter", "play"),
    ("h", "hint"),
    ("u", "undo"),
    ("r", "redo"),
    ("+-", "speed"),
    ("n", "new"),
    ("?", "rules"),
    ("q", "quit"),
];
const ROUND_KEYS: [Key; 5] = [("Enter", "next round"), ("v", "review"), ("u", "undo"), ("?", "rules"), ("q", "quit")];
const HALFWAY_KEYS: [Key; 4] = [("Enter", "second round"), ("v", "review"), ("u", "undo"), ("q", "quit")];
const END_KEYS: [Key; 6] =
    [("m", "rematch"), ("p", "play again"), ("n", "new match"), ("v", "review"), ("u", "undo"), ("q", "quit")];

/// Why the players leave a match without quitting.
enum Leave {
    Rematch,
    Again,
    Menu,
}

pub fn run(
    display: &mut Display,
    mut start: Start,
    settled: Option<Session>,
    matches: &mut Vec<Session>,
) -> anyhow::Result<()> {
    let first = match settled {
        Some(session) => session,
        None => {
            let rules = start.usual_rules()?;
            let offer = start.offer();
            match (menu::run(display, &mut start.choices, rules, offer.as_ref().map(words::summary).as_deref())?, offer)
            {
                (Decision::Resume, Some(session)) => session,
                _ => start.begin()?,
            }
        }
    };
    let mut session = matches.push_mut(first);
    loop {
        let next = match Director::new(display, session).play()? {
            Leave::Rematch => session.rematch()?,
            Leave::Again => session.again()?,
            Leave::Menu => {
                let unfinished = session.game().to_move().map(|_| words::summary(session));
                start.choices.seed = None;
                match menu::run(display, &mut start.choices, session.game().settings().rules, unfinished.as_deref())? {
                    Decision::Resume => continue,
                    Decision::Begin => start.begin()?,
                }
            }
        };
        session = matches.push_mut(next);
    }
}

struct Director<'a> {
    display: &'a mut Display,
    session: &'a mut Session,
    view: View,
    cursor: Pit,
    /// A round that has just ended and is still on the board, though the match has moved on.
    ended: Option<Position>,
}

impl<'a> Director<'a> {
    fn new(display: &'a mut Display, session: &'a mut Session) -> Self {
        let game = session.game();
        let mut view =
            View::new(game.position(), game.settings().rules, BySeat::from_fn(|seat| session.name(seat).to_owned()));
        if let Some(rules) = rule_words::differences(game.settings().rules) {
            view.tell(rules);
        }
        if let Some(standing) = words::two_rounds(session).filter(|_| game.to_move().is_some()) {
            view.tell(standing);
        }
        match (game.turn_count(), game.to_move()) {
            (0, _) => view.tell(words::round_begins(session)),
            (turns, Some(_)) => view.tell(format!("Resuming after {}.", words::count(turns, "turn"))),
            (_, None) if session.is_first_of_two() => {}
            (_, None) => view.tell("This match is already over. Its file is kept as it is."),
        }
        Self { display, session, view, cursor: Pit::ALL[0], ended: None }
    }

    fn play(mut self) -> anyhow::Result<Leave> {
        loop {
            self.refresh();
            let is_over = self.session.game().to_move().is_none();
            let key = match (self.ended, words::match_result(self.session)) {
                (_, Some(result)) if self.session.is_first_of_two() => match self.ask(result, &HALFWAY_KEYS)? {
                    KeyCode::Enter => return Ok(Leave::Rematch),
                    key => Some(key),
                },
                (_, Some(result)) => self.ask(result, &END_KEYS).map(Some)?,
                (Some(ended), None) => self.between_rounds(&ended)?,
                (None, None) => self.turn()?,
            };
            match key.and_then(|key| key.as_char()) {
                Some('m') if is_over => return Ok(Leave::Rematch),
                Some('p') if is_over => return Ok(Leave::Again),
                Some('n') => return Ok(Leave::Menu),
                Some('v') => match self.session.game().finished_rounds() {
                    [] => self.view.remark = Some(words::NO_REVIEW.to_owned()),
                    rounds @ [.., last] => review::run(self.display, &mut self.view, rounds.len(), last)?,
                },
                Some('u') => self.travel(Session::undo),
                Some('r') => self.travel(Session::redo),
                _ => {}
            }
        }
    }

    /// Brings the view up to date with the match.
    fn refresh(&mut self) {
        self.report_saving();
        let game = self.session.game();
        let is_over = game.to_move().is_none();
        let round = game.rounds().len() - usize::from(self.ended.is_some());
        self.view.heading = match game.settings().max_rounds {
            _ if self.session.is_first_of_two() => "Round 1 of 2".to_owned(),
            _ if let Some(so_far) = self.session.two_rounds() => format!("Round 2 of 2, {} in all", so_far.seeds),
            Some(1) => "One round".to_owned(),
            Some(rounds) => format!("Round {round} of {rounds}, to {} pits", game.settings().goal),
            None => format!("Round {round}, to {} pits", game.settings().goal),
        };
        self.view.scene = self.ended.as_ref().unwrap_or(game.position()).into();
        self.view.scene.mover.take_if(|_| is_over);
        self.view.standing = (is_over || self.ended.is_some()).then(|| game.standing());
    }

    fn report_saving(&mut self) {
        self.session.take_news().into_iter().for_each(|news| self.view.tell(news));
        self.view.alarm = self.session.failure().map(|failure| format!("Not saved: {failure}"));
    }

    fn ask(&mut self, prompt: String, keys: &[Key]) -> anyhow::Result<KeyCode> {
        (self.view.prompt, self.view.keys) = (prompt, keys.to_vec());
        self.display.command(&mut self.view)
    }

    fn travel(&mut self, in_time: fn(&mut Session) -> String) {
        let turns = self.session.game().turn_count();
        let news = in_time(self.session);
        self.view.tell(news);
        self.ended.take_if(|_| turns != self.session.game().turn_count());
    }

    /// This and the other steps of play return any key that they have no use for.
    fn turn(&mut self) -> anyhow::Result<Option<KeyCode>> {
        let game = self.session.game();
        let position = *game.position();
        let mover = game.to_move().context("no one is to move")?;
        if let Some(computer) = self.session.computer_to_move() {
            let thinking = format!("{mover} is thinking…");
            let pit = self.display.think(&mut self.view, &thinking, |solver| Ok(computer.choose(game, solver)?))?;
            let pit = pit.context("the computer has no move")?;
            let caption = format!("{mover} chooses {pit}.");
            return self.sow(pit, Some(Frame { scene: Scene::pointing_at(&position, pit), caption, ticks: 3.0 }));
        }
        self.view.prompt = format!("{mover} to move: {}.", words::legal_moves(game.round()));
        self.view.keys = TURN_KEYS.to_vec();
        match self.display.choose(&mut self.view, game.round(), &mut self.cursor)? {
            Action::Play(pit) => self.sow(pit, None),
            Action::Other(KeyCode::Char('h')) => {
                let hint =
                    self.display.think(&mut self.view, "Thinking…", |solver| Ok(Hint::of(game.round(), solver)?))?;
                self.view.remark = hint.as_ref().map(words::hint);
                self.cursor = hint.map_or(self.cursor, |hint| hint.pit);
                Ok(None)
            }
            Action::Other(key) => Ok(Some(key)),
        }
    }

    /// The move is saved before it is shown.
    fn sow(&mut self, pit: Pit, first_frame: Option<Frame>) -> anyhow::Result<Option<KeyCode>> {
        let played = self.session.play(pit)?;
        self.report_saving();
        let mut key =
            self.display.animate(&mut self.view, first_frame.into_iter().chain(animation::turn(&played)).collect())?;
        self.view.tell(words::turn(&played.summary));
        if let Some(ending) = played.summary.ending {
            let game = self.session.game();
            self.view.tell(words::ending(ending));
            self.view.tell(words::round_result(
                self.session.round_number(game.finished_rounds().len()),
                played.after.stores(),
            ));
            self.ended = game.to_move().map(|_| played.after);
        }
        // At instant speed, computers that play alone would never show the board or read a key.
        if key.is_none() && !self.session.has_person_in(&played.before) {
            self.refresh();
            key = self.display.glance(&mut self.view, 0.0, Duration::ZERO)?;
        }
        Ok(key)
    }

    fn between_rounds(&mut self, ended: &Position) -> anyhow::Result<Option<KeyCode>> {
        if self.session.has_person_in(ended) {
            match self.ask("Every four seeds win a pit for the next round.".to_owned(), &ROUND_KEYS)? {
                KeyCode::Enter => {}
                key => return Ok(Some(key)),
            }
        }
        self.ended = None;
        self.refresh();
        let next = *self.session.game().position();
        let key = self.display.animate(&mut self.view, animation::new_round(ended, &next))?;
        self.view.tell(words::handover(ended, &next));
        self.view.tell(words::round_begins(self.session));
        Ok(key)
    }
}
