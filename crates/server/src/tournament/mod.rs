//! A tournament follows from its events and from its tables' results. This module does no I/O and reads no clock.

mod event;
mod judge;
pub mod lessons;
mod pairing;
mod results;
pub mod schedule;
mod spreadsheet;
mod standings;
#[cfg(test)]
mod tests;
pub mod view;

use std::collections::HashMap;

use baawa_engine::sitting::EnteredResult;
use baawa_rules::Score;
pub use event::{Attendance, Event, Pairing, Scoring, System, TournamentSettings};
pub use judge::checked_minutes;

use crate::refusal::Refusal;
use crate::secret::Hash;
use crate::table::{Table, Time};

/// The seeds at each of a tournament's tables that is over, by its id.
pub type Played = HashMap<String, Score>;

#[derive(Debug, Clone, Default)]
pub struct Tournament {
    pub id: String,
    settings: TournamentSettings,
    organiser_hash: Hash,
    pub players: Vec<Player>,
    pub rounds: Vec<Vec<Board>>,
    /// The time to which the latest round is counted down.
    countdown_ends: Option<Time>,
    /// The minutes with which that countdown began.
    countdown_minutes: Option<u32>,
    pub event_count: u32,
    pub updated: Time,
}

#[derive(Debug, Clone, Default)]
pub struct Player {
    pub name: String,
    pub label: String,
    pub token_hash: Hash,
    pub slips_replaced: u32,
    pub attendance: Attendance,
    /// The latest round, if the player was absent when it was paired.
    pub absent_in: Option<usize>,
}

#[derive(Debug, Clone)]
pub struct Board {
    pub pairing: Pairing,
    /// The organiser's result counts in place of whatever the tables say.
    pub entered: Option<EnteredResult>,
    /// Whether the entered result came from adjudication.
    pub is_adjudicated: bool,
}

impl Tournament {
    pub fn begin(id: &str, event: Event, updated: Time) -> Result<Self, Refusal> {
        let Event::Opened { settings, organiser_hash } = event else {
            return Err(Refusal::invalid("the tournament was never opened"));
        };
        Ok(Self { id: id.to_owned(), settings, organiser_hash, event_count: 1, updated, ..Self::default() })
    }

    /// Refuses only impossible events. The `judge_` methods decide what the organiser may do.
    pub fn apply(&mut self, event: Event, time: Time) -> Result<(), Refusal> {
        match event {
            Event::Opened { .. } => return Err(Refusal::invalid("the tournament is already open")),
            Event::Entered { name, label, token_hash } => {
                self.players.push(Player { name, label, token_hash, ..Player::default() });
            }
            Event::Renamed { player, name, label } => {
                let player = self.player_mut(player)?;
                (player.name, player.label) = (name, label);
            }
            Event::SlipReplaced { player, token_hash } => {
                let player = self.player_mut(player)?;
                player.token_hash = token_hash;
                player.slips_replaced += 1;
            }
            Event::AttendanceSet { player, attendance } => self.player_mut(player)?.attendance = attendance,
            Event::RoundsSet(rounds) => self.settings.rounds = Some(rounds),
            Event::Paired(pairings) => {
                pairings.iter().flat_map(Pairing::players).try_for_each(|&player| self.player(player).map(drop))?;
                let board = |pairing| Board { pairing, entered: None, is_adjudicated: false };
                self.rounds.push(pairings.into_iter().map(board).collect());
                self.countdown_ends = None;
                for player in &mut self.players {
                    player.absent_in = (player.attendance == Attendance::Absent).then_some(self.rounds.len());
                    if player.absent_in.is_some() {
                        player.attendance = Attendance::Present;
                    }
                }
            }
            Event::ResultSet { round, board, entered } => self.set_result(round, board, entered, false)?,
            Event::Adjudicated { round, board, seeds } => {
                self.set_result(round, board, Some(EnteredResult::Seeds(seeds)), true)?;
            }
            Event::CountdownSet(ends) => {
                self.countdown_ends = ends;
                self.countdown_minutes = ends.map(|ends| ends.saturating_sub(time).div_ceil(60));
            }
        }
        self.event_count += 1;
        self.updated = time;
        Ok(())
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.rounds.iter().flatten()
    }

    /// The tables in the order of play. The table of a second half may not have opened yet.
    pub fn table_ids(&self) -> impl Iterator<Item = &String> {
        self.boards().flat_map(|board| board.pairing.tables())
    }

    pub fn player(&self, number: usize) -> Result<&Player, Refusal> {
        self.players.get(number).ok_or_else(|| Refusal::invalid(format!("there is no player {number}")))
    }

    pub fn player_of(&self, token_hash: &Hash) -> Option<usize> {
        self.players.iter().position(|player| player.token_hash == *token_hash)
    }

    pub fn check_organiser(&self, token_hash: &Hash) -> Result<(), Refusal> {
        match self.player_of(token_hash) {
            Some(_) => Err(Refusal::NotOrganiser),
            None => (self.organiser_hash == *token_hash).then_some(()).ok_or(Refusal::NoToken),
        }
    }

    /// The result that the organiser has entered for the game at one of this tournament's tables.
    pub fn entered_result_at(&self, table: &Table) -> Option<EnteredResult> {
        self.board_at(table)?.entered
    }

    /// The game to which one of this tournament's tables belongs.
    pub fn board_at(&self, table: &Table) -> Option<&Board> {
        let round = table.settings.tournament.as_ref()?.round;
        self.board(round as usize, table.settings.number? as usize).ok()
    }

    fn set_result(
        &mut self,
        round: usize,
        number: usize,
        entered: Option<EnteredResult>,
        is_adjudicated: bool,
    ) -> Result<(), Refusal> {
        self.board(round, number)?;
        let board = &mut self.rounds[round - 1][number - 1];
        (board.entered, board.is_adjudicated) = (entered, is_adjudicated);
        Ok(())
    }

    fn player_mut(&mut self, number: usize) -> Result<&mut Player, Refusal> {
        self.player(number)?;
        Ok(&mut self.players[number])
    }

    /// Rounds and boards count from 1.
    pub fn board(&self, round: usize, board: usize) -> Result<&Board, Refusal> {
        let found = self.rounds.get(round.wrapping_sub(1)).and_then(|boards| boards.get(board.wrapping_sub(1)));
        found.ok_or_else(|| Refusal::invalid(format!("round {round} has no board {board}")))
    }
}
