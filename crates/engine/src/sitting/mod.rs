//! A sitting is a match together with what the rules leave out: who plays each seat, undo and redo,
//! resignation, its place in a pair of rounds, its result and its record.
//!
//! The terminal, the browser and the server all play through [`Sitting`], and only put its answers into words.
//! This module does no I/O and reads no clock.

mod ladder;
mod options;
mod outcome;
mod player;
mod record;

use std::sync::Arc;

use baawa_rules::internal::BySeat;
use baawa_rules::{IllegalMove, Match, Pit, Players, Position, Record, Score, Seat, Settings, Turn};
pub use ladder::{Credit, LadderResult, next_level};
pub use options::{MatchOptions, OptionsError};
pub use outcome::{Award, Cause, EnteredResult, Outcome, Scope, TwoRounds};
pub use player::{LONGEST_NAME, PlayerKind, Sitter, Takeover};
pub use record::{Warning, warnings_of};

use crate::Level;

/// Which of two rounds a match is. Each seat starts one of them, and the most seeds in all wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoundOfTwo {
    First,
    /// It holds the seeds that the first round counted for.
    Second(Score),
}

#[derive(Debug, Clone)]
pub struct Sitting {
    game: Match,
    /// The match as it stood before Undo. It is kept for Redo until play takes a different course.
    before_undo: Option<Box<Match>>,
    /// The record that the match was read from. Its tags and notes are written again.
    source: Option<Arc<Record>>,
    /// Whether each seat's last resignation was made by its clock.
    pub out_of_time: BySeat<bool>,
    pub sitters: BySeat<Sitter>,
    pub takeovers: BySeat<Option<Takeover>>,
    pub round_of_two: Option<RoundOfTwo>,
    /// An entered result ends play, and counts in place of the result on the board.
    pub entered: Option<EnteredResult>,
    /// Whether a person had help before the result was known.
    pub had_help: bool,
    /// Whether this is a test of the course, whose first moves are set and cannot be undone.
    pub is_test: bool,
}

/// A test begins after the opening move and the reply.
const SET_IN_A_TEST: usize = 2;

impl Sitting {
    /// A sitting of this match, in which every seat is a person with no name.
    pub fn new(game: Match) -> Self {
        let is_taken_over = |seat| game.settings().players == Players::Three && game.resigned().contains(&seat);
        Self {
            takeovers: BySeat::from_fn(|seat| is_taken_over(seat).then(Takeover::default)),
            game,
            before_undo: None,
            source: None,
            out_of_time: BySeat::default(),
            sitters: BySeat::default(),
            round_of_two: None,
            entered: None,
            had_help: false,
            is_test: false,
        }
    }

    /// The match as it stands, without the moves that have been undone.
    pub const fn game(&self) -> &Match {
        &self.game
    }

    /// The match with everything that Redo could put back.
    pub fn whole_game(&self) -> &Match {
        self.before_undo.as_deref().unwrap_or(&self.game)
    }

    pub const fn seats(&self) -> &'static [Seat] {
        self.game.settings().players.seats()
    }

    /// Whose turn it is, or `None` once there is an outcome.
    pub fn to_move(&self) -> Option<Seat> {
        self.game.to_move().filter(|_| self.entered.is_none())
    }

    /// The level of the computer that moves for a seat now, or `None` if a person does.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.takeovers[seat].map(|takeover| takeover.level).or(self.sitters[seat].level)
    }

    /// The level that is to move, if the computer is.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.level(self.to_move()?)
    }

    /// The seats for which a person moves.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().iter().copied().filter(|&seat| self.level(seat).is_none())
    }

    /// The people who have neither resigned nor lost their last pit.
    pub fn people_playing(&self) -> impl Iterator<Item = Seat> {
        let standing = self.game.standing();
        self.people().filter(move |seat| standing[*seat] > 0 && !self.game.resigned().contains(seat))
    }

    /// Whether a person owns any pit of this position.
    pub fn has_person_in(&self, position: &Position) -> bool {
        self.people().any(|seat| position.owners().count(seat) > 0)
    }

    /// The number by which players know a round of this match. The second of two rounds is round 2.
    pub fn round_number(&self, in_match: usize) -> usize {
        in_match + usize::from(self.first_round_seeds().is_some())
    }

    /// South's and North's seeds in the first round, if this is the second.
    pub fn first_round_seeds(&self) -> Option<[u8; 2]> {
        let Some(RoundOfTwo::Second(seeds)) = self.round_of_two else { return None };
        Some([seeds[Seat::South], seeds[Seat::North]])
    }

    /// Plays a pit. An illegal move changes nothing.
    pub fn play(&mut self, pit: Pit) -> Result<Turn, IllegalMove> {
        self.to_move().ok_or(IllegalMove::MatchOver)?;
        let turns = self.game.turn_count();
        let turn = self.game.play(pit)?;
        if self.before_undo.as_ref().is_some_and(|whole| whole.turns().nth(turns) != Some(&turn)) {
            self.forget_undone(turns);
        }
        self.before_undo.take_if(|whole| **whole == self.game);
        Ok(turn)
    }

    /// Gives up for a seat, and says whether that was possible. With three seats, the `successor` plays on for it.
    pub fn resign(&mut self, seat: Seat, successor: Level) -> bool {
        if self.to_move().is_none() || !self.game.resign(seat) {
            return false;
        }
        let turns = self.game.turn_count();
        if self.game.settings().players == Players::Three {
            self.takeovers[seat] = Some(Takeover { level: successor, turns: Some(turns) });
        }
        if self.before_undo.take_if(|whole| **whole != self.game).is_some() {
            self.forget_undone(turns);
        }
        self.before_undo = None;
        self.out_of_time[seat] = false;
        true
    }

    /// Resigns for a seat whose time has run out, and says whether that was possible.
    pub fn resign_on_time(&mut self, seat: Seat) -> bool {
        let has_resigned = self.resign(seat, Level::default());
        self.out_of_time[seat] |= has_resigned;
        has_resigned
    }

    /// Whether this seat has resigned because its time ran out.
    pub fn ran_out_of_time(&self, seat: Seat) -> bool {
        self.out_of_time[seat] && self.game.resigned().contains(&seat)
    }

    /// Notes that a person has had a hint, has used Undo, or has seen the values of the position.
    /// Help cannot spoil a result that was already reached.
    pub fn note_help(&mut self) {
        self.had_help |= self.whole_game().to_move().is_some();
    }

    /// How many turns were played before this seat's last move.
    pub fn turns_before_last_move(&self, seat: Seat) -> Option<usize> {
        let later = self.game.turns().rev().position(|turn| turn.seat == seat)?;
        Some(self.game.turn_count() - later - 1)
    }

    /// How many turns Undo would leave. It withdraws a resignation that ended the match, or else a person's last move.
    pub fn undo_target(&self) -> Option<usize> {
        let is_conceded = self.game.to_move().is_none() && !self.game.round().is_over();
        let last_move = || self.people().filter_map(|seat| self.turns_before_last_move(seat)).max();
        let turns = if is_conceded { self.game.turn_count() } else { last_move()? };
        (self.entered.is_none() && (!self.is_test || turns >= SET_IN_A_TEST)).then_some(turns)
    }

    /// Goes back to [`Self::undo_target`], if there is one.
    pub fn undo(&mut self) {
        if let Some(turns) = self.undo_target() {
            self.note_help();
            self.go_back_to(turns);
        }
    }

    /// Goes back until so many turns stand, and keeps the rest for Redo.
    pub fn go_back_to(&mut self, turns: usize) {
        let whole = self.before_undo.take().unwrap_or_else(|| Box::new(self.game.clone()));
        self.game.rewind(turns);
        self.before_undo = Some(whole).filter(|whole| **whole != self.game);
    }

    /// Goes back until so many turns stand, with no Redo.
    pub fn take_back_to(&mut self, turns: usize) {
        self.game.rewind(turns);
        self.forget_undone(turns);
    }

    pub const fn can_redo(&self) -> bool {
        self.before_undo.is_some()
    }

    /// Plays the undone moves again, up to a person's next turn.
    pub fn redo(&mut self) {
        let is_persons = |(_, turn): &(usize, &Turn)| self.level(turn.seat).is_none();
        let later = || self.whole_game().turns().enumerate().skip(self.game.turn_count() + 1);
        let next_turn = later().find(is_persons).map(|(turns, _)| turns);
        self.redo_all();
        if let Some(turns) = next_turn {
            self.go_back_to(turns);
        }
    }

    /// Puts back everything that has been undone.
    pub fn redo_all(&mut self) {
        if let Some(whole) = self.before_undo.take() {
            self.game = *whole;
        }
    }

    /// Drops the undone moves after this many turns. Choosing a move again counts as help, even if the match was over.
    fn forget_undone(&mut self, turns: usize) {
        self.before_undo = None;
        self.had_help = true;
        for takeover in self.takeovers.0.iter_mut().flatten() {
            takeover.turns = takeover.turns.map(|then| then.min(turns));
        }
    }

    /// What the same players play next: the second of two rounds, or else a rematch. The next seat starts it.
    pub fn next(&self) -> Self {
        let mut next = self.with_settings(self.game.settings().rematch());
        if let Some(Outcome { scope: Scope::FirstRound, score: Some(seeds), .. }) = self.outcome() {
            (next.round_of_two, next.had_help) = (Some(RoundOfTwo::Second(seeds)), self.had_help);
        }
        next
    }

    /// What to offer once the match is over: [`Self::next`], and the same match again with the same starter.
    /// Two rounds are only played again as a pair, and a test has no rematch.
    pub fn next_matches(&self) -> [Option<Self>; 2] {
        if self.to_move().is_some() {
            return [None, None];
        }
        let settings = *self.game.settings();
        let mut again = self.with_settings(settings);
        if self.is_test {
            (again.game, again.is_test) = (self.game.clone(), true);
            again.game.rewind(SET_IN_A_TEST);
            return [None, Some(again)];
        }
        [Some(self.next()), Some(again).filter(|_| self.round_of_two.is_none() && settings.rematch() != settings)]
    }

    fn with_settings(&self, settings: Settings) -> Self {
        let game = Match::new(settings).expect("a match has been played with these settings");
        let round_of_two = self.round_of_two.map(|_| RoundOfTwo::First);
        Self { sitters: self.sitters.clone(), round_of_two, ..Self::new(game) }
    }
}
