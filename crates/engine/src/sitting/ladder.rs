//! What a person's match against the computer counts for. The ladder is their record against each level.

use baawa_rules::internal::HeadStart;
use baawa_rules::{Length, Pit, Players, Position, Seat, Settings};

use super::Sitting;
use crate::Level;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "camelCase"))]
pub struct Credit {
    pub level: Level,
    /// `None` after the first of two rounds.
    pub result: Option<LadderResult>,
    /// A test has its first moves set, so it counts only for the course.
    pub is_on_ladder: bool,
    /// The computer's first reply, if the person has done what the course teaches: beaten `perfect` with no help,
    /// as the starter of one round. The pit is given as if the person were South.
    pub defence: Option<Pit>,
    /// The position that a test began from, if the person has won it against `perfect` with no help.
    #[cfg_attr(feature = "_wire", ts(as = "Option<String>"))]
    pub ending: Option<Position>,
}

/// Browsers store these words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "lowercase"))]
pub enum LadderResult {
    Won,
    /// A win with help, which does not climb the ladder.
    Helped,
    Drawn,
    Lost,
}

/// The level to play next, after the strongest that has been beaten with no help. `None` at the top of the ladder.
pub fn next_level(strongest_beaten: Option<Level>) -> Option<Level> {
    Level::ALL.iter().copied().find(|&level| Some(level) > strongest_beaten)
}

impl Sitting {
    /// The seat of the only person, if every other seat was given to the computer.
    fn only_person(&self) -> Option<Seat> {
        let mut people = self.seats().iter().copied().filter(|&seat| self.sitters[seat].level.is_none());
        people.next().filter(|_| people.next().is_none())
    }

    /// If the only person's round has ended since `before`, by any cause, this gives their seat and that round's number
    /// in the match. Their mistakes in it are kept for practice.
    pub fn round_to_practise(&self, before: &Self) -> Option<(Seat, usize)> {
        let seat = self.only_person().filter(|&seat| before.people_playing().any(|playing| playing == seat))?;
        let has_ended = self.game.finished_rounds().len() > before.game.finished_rounds().len()
            || self.game.resigned().contains(&seat);
        has_ended.then_some((seat, before.game.rounds().len()))
    }

    /// `None` unless one person has finished a match against one computer.
    pub fn credit(&self) -> Option<Credit> {
        let (settings, outcome) = (*self.game.settings(), self.outcome()?);
        let seat = self.only_person().filter(|_| settings.players == Players::Two)?;
        let level = self.seats().iter().find_map(|&other| self.sitters[other].level)?;
        // Any set position is help, apart from a test's, and a head start that the computer was given.
        let is_favoured = settings.position.is_some()
            && !self.is_test
            && HeadStart::of(settings).is_none_or(|given| given.seat == seat);
        let result = match outcome.winner {
            None => LadderResult::Drawn,
            Some(winner) if winner != seat => LadderResult::Lost,
            Some(_) if self.had_help || is_favoured => LadderResult::Helped,
            Some(_) => LadderResult::Won,
        };
        let mut taught = Settings::new(Players::Two, Length::OneRound);
        taught.first = seat;
        let has_won_round = self.game.status().winner() == Some(seat) && !self.had_help;
        let reply = self.game.turns().nth(1).filter(|_| has_won_round && level == Level::Perfect && settings == taught);
        Some(Credit {
            level,
            result: outcome.is_final().then_some(result),
            is_on_ladder: outcome.is_final() && !self.is_test,
            defence: reply.map(|turn| Pit::ALL[6 + turn.pit.index() % 6]),
            ending: settings.position.filter(|_| self.is_test && has_won_round && level == Level::Perfect),
        })
    }
}
