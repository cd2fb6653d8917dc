//! The flow of matches: whose move comes next, what each command does, and which match follows.
//! An [`Interface`] shows it, either on the whole screen or in lines of text.

use anyhow::{Context, Result};
use baawa_engine::Solver;
use baawa_engine::internal::Hint;
use baawa_engine::sitting::{Outcome, Sitting};
use baawa_rules::internal::Played;
use baawa_rules::{Pit, Position, Round, Rules, Seat};

use super::{Choices, Session, Start, rule_words, words};

/// What a player can ask for during or after a match.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Play(Pit),
    Hint,
    Undo,
    Redo,
    Resign,
    Review,
    /// Lay out the next round.
    NextRound,
    /// Play the second of two rounds, or else a rematch.
    NextMatch,
    /// Play the same match again, with the same starter.
    Again,
    Menu,
}

/// What play is waiting for.
#[derive(Clone, Copy)]
pub enum Pause {
    /// The person in this seat is to move.
    Turn(Seat),
    /// A round has ended, and the match goes on.
    RoundOver,
    Over(Outcome),
}

/// The players leave a menu to begin a new match, or to resume the unfinished one.
#[derive(PartialEq)]
pub enum Decision {
    Begin,
    Resume,
}

/// A way to show a match. A method that animates returns the command that cut it short, if one did.
pub trait Interface {
    /// Lets the players change `choices`. `unfinished` describes a match that they could go on with instead.
    fn menu(&mut self, choices: &mut Choices, rules: Rules, unfinished: Option<&str>) -> Result<Decision>;
    /// Starts to show another match.
    fn open(&mut self, sitting: &Sitting) -> Result<()>;
    /// Shows changes to the match and its file. `ended` is the last board of a round, if that board is still shown.
    fn refresh(&mut self, session: &mut Session, ended: Option<&Position>);
    /// Tells the players what has just happened in the match.
    fn tell(&mut self, news: String) -> Result<()>;
    /// Answers a command, perhaps pointing at a pit.
    fn answer(&mut self, remark: words::Remark, pit: Option<Pit>) -> Result<()>;
    fn confirm(&mut self, question: String) -> Result<bool>;
    fn think<T: Send>(&mut self, prompt: &str, search: impl FnOnce(&mut Solver) -> Result<T> + Send) -> Result<T>;
    /// Returns `None` if the player did something that needs nothing from the match, such as reading the rules.
    fn ask(&mut self, sitting: &Sitting, pause: Pause) -> Result<Option<Command>>;
    fn review(&mut self, number: usize, round: &Round) -> Result<()>;
    fn animate_turn(&mut self, _sitting: &Sitting, _played: &Played) -> Result<Option<Command>> {
        Ok(None)
    }
    fn animate_new_round(&mut self, _ended: &Position, _next: &Position) -> Result<Option<Command>> {
        Ok(None)
    }
}

/// Plays until the player leaves. `settled` is the first match, if no menu is needed to choose it.
/// Every match that is begun is added to `matches`.
pub fn run(
    interface: &mut impl Interface,
    mut start: Start,
    settled: Option<Session>,
    matches: &mut Vec<Session>,
) -> Result<()> {
    let first = match settled {
        Some(session) => session,
        None => {
            let (rules, offer) = (start.usual_rules()?, start.offer());
            let unfinished = offer.as_ref().map(|session| words::summary(&session.sitting));
            let decision = interface.menu(&mut start.choices, rules, unfinished.as_deref())?;
            offer.filter(|_| decision == Decision::Resume).map_or_else(|| start.begin(), Ok)?
        }
    };
    let mut session = matches.push_mut(first);
    loop {
        let next = match (MatchFlow { interface, session, ended: None }).play()? {
            Some(sitting) => session.followed_by(sitting),
            None => {
                let sitting = &session.sitting;
                let unfinished = sitting.to_move().map(|_| words::summary(sitting));
                start.choices.seed = None;
                match interface.menu(&mut start.choices, sitting.game().settings().rules, unfinished.as_deref())? {
                    Decision::Resume => continue,
                    Decision::Begin => start.begin()?,
                }
            }
        };
        session = matches.push_mut(next);
    }
}

struct MatchFlow<'a, Shown> {
    interface: &'a mut Shown,
    session: &'a mut Session,
    /// The last board of a round that is still on show, though the match has moved on to the next round.
    ended: Option<Position>,
}

impl<Shown: Interface> MatchFlow<'_, Shown> {
    /// Returns the match that is to follow, or `None` if the players ask for the menu.
    fn play(mut self) -> Result<Option<Sitting>> {
        self.introduce()?;
        let mut waiting = None;
        loop {
            self.interface.refresh(self.session, self.ended.as_ref());
            let Some(command) = waiting.take().map_or_else(|| self.next_command(), |command| Ok(Some(command)))? else {
                continue;
            };
            match (command, self.session.sitting.next_matches()) {
                (Command::Menu, _) => return Ok(None),
                (Command::Again, [_, Some(next)]) | (Command::Again | Command::NextMatch, [Some(next), _]) => {
                    return Ok(Some(next));
                }
                _ => waiting = self.obey(command)?,
            }
        }
    }

    fn introduce(&mut self) -> Result<()> {
        let sitting = &self.session.sitting;
        self.interface.open(sitting)?;
        let mut news = Vec::from_iter(rule_words::differences(sitting.game().settings().rules));
        match sitting.outcome() {
            Some(outcome) if outcome.is_final() => news.push(words::ALREADY_OVER.to_owned()),
            Some(_) => {}
            None => news.extend(words::introduction(sitting)),
        }
        news.into_iter().try_for_each(|news| self.interface.tell(news))
    }

    fn next_command(&mut self) -> Result<Option<Command>> {
        let sitting = &self.session.sitting;
        if let Some(outcome) = sitting.outcome() {
            return self.interface.ask(sitting, Pause::Over(outcome));
        }
        let mover = sitting.to_move().context("no one is to move")?;
        match (self.ended, self.session.computer_to_move()) {
            (Some(ended), _) if sitting.has_person_in(&ended) => self.interface.ask(sitting, Pause::RoundOver),
            (Some(_), _) => Ok(Some(Command::NextRound)),
            (None, None) => self.interface.ask(sitting, Pause::Turn(mover)),
            (None, Some(computer)) => {
                let thinking = format!("{mover} is thinking…");
                let pit = self.interface.think(&thinking, |solver| Ok(computer.choose(sitting.game(), solver)?))?;
                Ok(Some(Command::Play(pit.context("the computer has no move")?)))
            }
        }
    }

    /// Returns the command that cut an animation short, if one did.
    fn obey(&mut self, command: Command) -> Result<Option<Command>> {
        let (sitting, turns) = (&self.session.sitting, self.session.sitting.game().turn_count());
        let game = sitting.game();
        let person = sitting.to_move().filter(|&seat| sitting.level(seat).is_none() && self.ended.is_none());
        match command {
            Command::Play(pit) => return self.sow(pit),
            Command::NextRound => return self.lay_out_round(),
            Command::Undo => self.interface.tell(self.session.undo())?,
            Command::Redo => self.interface.tell(self.session.redo())?,
            Command::Review => {
                let has_ended =
                    |round: &Round| round.is_over() || (sitting.to_move().is_none() && !round.turns().is_empty());
                match game.rounds().iter().rposition(has_ended) {
                    Some(index) => self.interface.review(sitting.round_number(index + 1), &game.rounds()[index])?,
                    None => self.interface.answer(words::NO_REVIEW.to_owned().into(), None)?,
                }
            }
            Command::Hint if person.is_some() => {
                let hint = self.interface.think("Thinking…", |solver| Ok(Hint::of(game.round(), solver)?))?;
                let hint = hint.context("there is no move to hint at")?;
                self.interface.answer(words::hint(&hint), Some(hint.pit))?;
            }
            Command::Resign if let Some(seat) = person => {
                if self.interface.confirm(words::resignation_question(sitting, seat))? {
                    self.interface.tell(self.session.resign(seat))?;
                }
            }
            Command::Hint | Command::Resign => self.interface.answer(words::NOT_YOUR_TURN.to_owned().into(), None)?,
            Command::NextMatch | Command::Again | Command::Menu => {
                self.interface.answer(words::NOT_OVER.to_owned().into(), None)?
            }
        }
        self.ended.take_if(|_| turns != self.session.sitting.game().turn_count());
        Ok(None)
    }

    /// The move is saved before it is shown.
    fn sow(&mut self, pit: Pit) -> Result<Option<Command>> {
        let played = self.session.play(pit)?;
        let sitting = &self.session.sitting;
        let command = self.interface.animate_turn(sitting, &played)?;
        self.interface.tell(words::turn(&played.summary))?;
        if let Some(ending) = played.summary.ending {
            let number = sitting.round_number(sitting.game().finished_rounds().len());
            self.interface.tell(words::ending(ending))?;
            self.interface.tell(words::round_result(number, played.after.stores()))?;
            self.ended = sitting.to_move().map(|_| played.after);
        }
        Ok(command)
    }

    fn lay_out_round(&mut self) -> Result<Option<Command>> {
        let Some(ended) = self.ended.take() else { return Ok(None) };
        self.interface.refresh(self.session, None);
        let next = self.session.sitting.game().position();
        let command = self.interface.animate_new_round(&ended, next)?;
        self.interface.tell(words::handover(&ended, next))?;
        self.interface.tell(words::round_begins(&self.session.sitting))?;
        Ok(command)
    }
}
