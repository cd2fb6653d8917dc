//! What the organiser may do. Each request becomes an event, a refusal, or nothing if it has been done already.

use baawa_engine::sitting::{EnteredResult, MatchOptions};
use baawa_rules::{Players, SEEDS};

use super::{Attendance, Board, Event, Pairing, Played, Player, System, Tournament, TournamentSettings, pairing};
use crate::refusal::Refusal;
use crate::secret::{Hash, Secret};
use crate::table::{self, TableSettings, Time, TimeControl, TournamentRound};
use crate::{limits, names};

pub type Ruling = Result<Option<Event>, Refusal>;

impl TournamentSettings {
    /// By default a Swiss tournament has enough rounds to leave one player unbeaten, and at least three if it can.
    pub fn for_players(mut self, players: usize) -> Result<Self, Refusal> {
        if players < 2 {
            return Err(Refusal::TooFewNames);
        }
        self.check_players(players)?;
        self.rounds.map(|rounds| check_rounds(rounds, 1)).transpose()?;
        self.clock.map(TimeControl::checked).transpose()?;
        self.round_minutes.map(checked_minutes).transpose()?;
        if self.system == System::Swiss {
            self.rounds.get_or_insert(usual_swiss_rounds(players));
        }
        Ok(self)
    }

    fn check_players(&self, players: usize) -> Result<(), Refusal> {
        match self.system {
            System::Swiss if players > limits::PLAYERS => Err(Refusal::TooManyPlayers(limits::PLAYERS)),
            System::AllPlayAll if players > limits::ALL_PLAY_ALL => Err(Refusal::TooManyToMeet(limits::ALL_PLAY_ALL)),
            _ => Ok(()),
        }
    }
}

pub fn usual_swiss_rounds(players: usize) -> usize {
    (players.next_power_of_two().ilog2() as usize).max(3).min(pairing::rounds_for_all(players))
}

pub fn checked_minutes(minutes: u32) -> Result<u32, Refusal> {
    (1..=limits::MINUTES).contains(&minutes).then_some(minutes).ok_or(Refusal::Minutes(minutes))
}

fn check_rounds(rounds: usize, fewest: usize) -> Result<(), Refusal> {
    (fewest..=limits::ROUNDS).contains(&rounds).then_some(()).ok_or(Refusal::Rounds(fewest, rounds))
}

impl Tournament {
    /// `number` is the number that the player is to have. It tells a repeated request from a second player of that name.
    pub fn judge_entry(&self, number: usize, name: String, token_hash: Hash) -> Ruling {
        if self.players.get(number).is_some_and(|player| player.name == name) {
            return Ok(None);
        }
        if number != self.players.len() {
            return Err(Refusal::PlayersChanged(self.players.len()));
        }
        self.settings.check_players(number + 1)?;
        Ok(Some(Event::Entered { label: self.label_for(number, &name), name, token_hash }))
    }

    pub fn judge_name(&self, player: usize, name: String) -> Ruling {
        let is_new = self.player(player)?.name != name;
        Ok(is_new.then(|| Event::Renamed { player, label: self.label_for(player, &name), name }))
    }

    pub fn judge_attendance(&self, player: usize, attendance: Attendance) -> Ruling {
        Ok((self.player(player)?.attendance != attendance).then_some(Event::AttendanceSet { player, attendance }))
    }

    /// `slip` counts the player's slips from 0, so a repeated request replaces only one.
    pub fn judge_slip(&self, player: usize, slip: u32, token_hash: Hash) -> Ruling {
        let present = self.player(player)?.slips_replaced;
        if slip > present + 1 {
            return Err(Refusal::SlipChanged(present + 1));
        }
        Ok((slip > present).then_some(Event::SlipReplaced { player, token_hash }))
    }

    pub fn judge_length(&self, rounds: usize) -> Ruling {
        check_rounds(rounds, self.rounds.len().max(1))?;
        Ok((self.settings.rounds != Some(rounds)).then_some(Event::RoundsSet(rounds)))
    }

    /// With no `minutes`, the countdown stops. A repeated request does not restart a countdown that is running.
    pub fn judge_countdown(&self, round: usize, minutes: Option<u32>, now: Time) -> Ruling {
        if round == 0 || round != self.rounds.len() {
            return Err(Refusal::NotBeingPlayed(round));
        }
        let ends = minutes.map(checked_minutes).transpose()?.map(|minutes| now.saturating_add(60 * minutes));
        let is_repeat = minutes == self.countdown_minutes && self.countdown_ends > Some(now);
        Ok((!is_repeat && ends != self.countdown_ends).then_some(Event::CountdownSet(ends)))
    }

    pub fn judge_result(&self, round: usize, number: usize, entered: Option<EnteredResult>, played: &Played) -> Ruling {
        let board = self.board(round, number)?;
        match entered {
            _ if board.pairing.tables().is_empty() => Err(Refusal::invalid("a bye has no result to enter")),
            Some(EnteredResult::Seeds([first, second])) if first.checked_add(second) != Some(2 * SEEDS) => {
                Err(Refusal::SeedTotal(2 * SEEDS, u32::from(first) + u32::from(second)))
            }
            None if !self.can_do_without_entry(round, board, played) => Err(Refusal::ResultNeeded),
            _ => Ok((board.entered != entered).then_some(Event::ResultSet { round, board: number, entered })),
        }
    }

    /// Whether the board's tables have a result, or may still be played.
    pub(super) fn can_do_without_entry(&self, round: usize, board: &Board, played: &Played) -> bool {
        round == self.rounds.len() || board.outcome_as_played(played).is_some()
    }

    /// Pairs a round. The time that this takes grows with the cube of the number of players.
    pub fn judge_round(&self, round: usize, played: &Played, secret: &Secret) -> Ruling {
        let paired = self.rounds.len();
        if (1..=paired).contains(&round) {
            return Ok(None);
        }
        if !self.is_round_over(played) {
            return Err(Refusal::Unfinished(paired));
        }
        if round != paired + 1 {
            return Err(Refusal::WrongRound(paired + 1));
        }
        if paired >= self.planned_rounds() {
            return Err(Refusal::NoMoreRounds);
        }
        let draw = self.draw(played)?;
        let games = (1..).zip(draw.games).map(|(board, players)| {
            let first = secret.pairing_id(&self.id, round, board);
            Pairing::Game { players, tables: [first.clone(), secret.rematch_id(&first)] }
        });
        Ok(Some(Event::Paired(games.chain(draw.byes.into_iter().map(Pairing::Bye)).collect())))
    }

    pub fn check_length(&self) -> Result<(), Refusal> {
        (self.event_count < limits::TOURNAMENT_EVENTS).then_some(()).ok_or(Refusal::TooManyChanges)
    }

    /// The first table of each game in the latest round, with the events that open it.
    pub fn tables_to_open(&self) -> Vec<(String, Vec<table::Event>)> {
        let options = MatchOptions { rules: self.settings.rules, two_rounds: true, ..MatchOptions::default() };
        let settings =
            TableSettings::new(&options, self.settings.title.clone(), None).expect("any rules suit two players");
        let open = |number, players: &[usize]| {
            let tournament = Some(TournamentRound { id: self.id.clone(), round: self.rounds.len() as u32 });
            let settings =
                TableSettings { number: Some(number), tournament, clock: self.settings.clock, ..settings.clone() };
            let seating = Players::Two.seats().iter().zip(players).map(|(&seat, &player)| {
                let Player { label, token_hash, .. } = self.players[player].clone();
                table::Event::PersonSat { seat, name: Some(label), token_hash }
            });
            [table::Event::Opened(settings)].into_iter().chain(seating).collect()
        };
        let boards = (1..).zip(self.rounds.last().into_iter().flatten().map(|board| &board.pairing));
        boards
            .filter_map(|(number, game)| Some((game.tables().first()?.clone(), open(number, game.players()))))
            .collect()
    }

    fn label_for(&self, number: usize, name: &str) -> String {
        let others = self.players.iter().enumerate().filter(|&(other, _)| other != number);
        names::label(name, others.map(|(_, player)| player.label.as_str()))
    }
}
