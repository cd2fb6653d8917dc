//! A match on the whole screen.

use std::time::Duration;

use anyhow::Result;
use baawa_engine::Solver;
use baawa_engine::sitting::Sitting;
use baawa_rules::internal::{BySeat, Played};
use baawa_rules::{Pit, Players, Position, Round, Rules};
use ratatui::crossterm::event::KeyCode;

use super::animation::{self, Frame, Scene};
use super::canvas::Key;
use super::display::{Action, Display};
use super::view::View;
use super::{menu, review};
use crate::terminal::flow::{Command, Decision, Interface, Pause};
use crate::terminal::{Choices, Session, words};

const TURN_KEYS: [Key; 8] = [
    ("←→ Enter", "play"),
    ("h", "hint"),
    ("u", "undo"),
    ("r", "redo"),
    ("x", "resign"),
    ("n", "new"),
    ("?", "rules"),
    ("q", "quit"),
];
const RESIGN_KEYS: [Key; 2] = [("y", "resign"), ("Esc", "play on")];
const ROUND_KEYS: [Key; 5] = [("Enter", "next round"), ("v", "review"), ("u", "undo"), ("?", "rules"), ("q", "quit")];
const HALFWAY_KEYS: [Key; 4] = [("Enter", "second round"), ("v", "review"), ("u", "undo"), ("q", "quit")];
const END_KEYS: [Key; 6] =
    [("m", "rematch"), ("p", "play again"), ("n", "new match"), ("v", "review"), ("u", "undo"), ("q", "quit")];

pub struct ScreenMatch {
    display: Display,
    view: View,
    cursor: Pit,
}

impl ScreenMatch {
    pub fn new(display: Display) -> Self {
        let view = View::new(&Position::start(Players::Two), Rules::default(), BySeat::default());
        Self { display, view, cursor: Pit::ALL[0] }
    }

    fn wait_for_key(&mut self, prompt: String, keys: &[Key]) -> Result<KeyCode> {
        (self.view.prompt, self.view.keys) = (prompt, keys.to_vec());
        self.display.command(&mut self.view)
    }
}

fn command_for(key: KeyCode) -> Option<Command> {
    Some(match key.as_char()? {
        'h' => Command::Hint,
        'u' => Command::Undo,
        'r' => Command::Redo,
        'x' => Command::Resign,
        'v' => Command::Review,
        'm' => Command::NextMatch,
        'p' => Command::Again,
        'n' => Command::Menu,
        _ => return None,
    })
}

impl Interface for ScreenMatch {
    fn menu(&mut self, choices: &mut Choices, rules: Rules, unfinished: Option<&str>) -> Result<Decision> {
        menu::run(&mut self.display, choices, rules, unfinished)
    }

    fn open(&mut self, sitting: &Sitting) -> Result<()> {
        let names = BySeat::from_fn(|seat| sitting.sitters[seat].name_in_record());
        self.view = View::new(sitting.game().position(), sitting.game().settings().rules, names);
        self.cursor = Pit::ALL[0];
        Ok(())
    }

    fn refresh(&mut self, session: &mut Session, ended: Option<&Position>) {
        let view = &mut self.view;
        session.news.drain(..).for_each(|news| view.tell(news));
        view.alarm = session.failure.as_ref().map(|failure| format!("Not saved: {failure}"));
        let (game, is_over) = (session.sitting.game(), session.sitting.to_move().is_none());
        let round = game.rounds().len() - usize::from(ended.is_some());
        view.heading = match (session.sitting.two_rounds(), game.settings().max_rounds) {
            (Some(so_far), _) if so_far.round == 2 => format!("Round 2 of 2, {} in all", so_far.seeds),
            (Some(_), _) => "Round 1 of 2".to_owned(),
            (_, Some(1)) => "One round".to_owned(),
            (_, Some(rounds)) => format!("Round {round} of {rounds}, to {} pits", game.settings().goal),
            (_, None) => format!("Round {round}, to {} pits", game.settings().goal),
        };
        view.scene = ended.unwrap_or(game.position()).into();
        view.scene.mover.take_if(|_| is_over);
        view.standing = (is_over || ended.is_some()).then(|| game.standing());
    }

    fn tell(&mut self, news: String) -> Result<()> {
        self.view.tell(news);
        Ok(())
    }

    fn answer(&mut self, remark: words::Remark, pit: Option<Pit>) -> Result<()> {
        (self.view.remark, self.cursor) = (Some(remark), pit.unwrap_or(self.cursor));
        Ok(())
    }

    fn confirm(&mut self, question: String) -> Result<bool> {
        Ok(self.wait_for_key(question, &RESIGN_KEYS)? == KeyCode::Char('y'))
    }

    fn think<T: Send>(&mut self, prompt: &str, search: impl FnOnce(&mut Solver) -> Result<T> + Send) -> Result<T> {
        self.display.think(&mut self.view, prompt, search)
    }

    fn ask(&mut self, sitting: &Sitting, pause: Pause) -> Result<Option<Command>> {
        let (prompt, keys, on_enter): (_, &[Key], _) = match pause {
            Pause::Over(outcome) if outcome.is_final() => (words::outcome(outcome), &END_KEYS, None),
            Pause::Over(outcome) => (words::outcome(outcome), &HALFWAY_KEYS, Some(Command::NextMatch)),
            Pause::RoundOver => (words::NEXT_ROUND.to_owned(), &ROUND_KEYS, Some(Command::NextRound)),
            Pause::Turn(mover) => {
                let round = sitting.game().round();
                self.view.prompt = format!("{mover} to move: {}.", words::legal_moves(round));
                self.view.keys = TURN_KEYS.to_vec();
                return Ok(match self.display.choose(&mut self.view, round, &mut self.cursor)? {
                    Action::Play(pit) => Some(Command::Play(pit)),
                    Action::Other(key) => command_for(key),
                });
            }
        };
        let key = self.wait_for_key(prompt, keys)?;
        Ok(if key == KeyCode::Enter { on_enter } else { command_for(key) })
    }

    fn review(&mut self, number: usize, round: &Round) -> Result<()> {
        review::run(&mut self.display, &mut self.view, number, round)
    }

    fn animate_turn(&mut self, sitting: &Sitting, played: &Played) -> Result<Option<Command>> {
        let (seat, pit) = (played.summary.seat, played.summary.pit);
        let caption = format!("{seat} chooses {pit}.");
        let choice =
            sitting.level(seat).map(|_| Frame { scene: Scene::pointing_at(&played.before, pit), caption, ticks: 3.0 });
        let mut key =
            self.display.animate(&mut self.view, choice.into_iter().chain(animation::turn(played)).collect())?;
        // At instant speed, computers that play alone would otherwise never show the board or read a key.
        if key.is_none() && !sitting.has_person_in(&played.before) {
            self.view.scene = (&played.after).into();
            key = self.display.draw_and_poll(&mut self.view, 0.0, Duration::ZERO)?;
        }
        Ok(key.and_then(command_for))
    }

    fn animate_new_round(&mut self, ended: &Position, next: &Position) -> Result<Option<Command>> {
        Ok(self.display.animate(&mut self.view, animation::new_round(ended, next))?.and_then(command_for))
    }
}
