//! What anyone who has a tournament's id may see of it. Nothing here is secret.

use baawa_engine::sitting::{Award, EnteredResult};
use serde::Serialize;
use serde_json::{Value, json};

use super::results::points;
use super::standings::TieBreak;
use super::{Attendance, Board, Played, Scoring, System, Tournament};
use crate::patch::columns;
use crate::table::{Time, TimeControl};

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "Tournament")]
#[serde(rename_all = "camelCase")]
pub struct TournamentView {
    id: String,
    title: Option<String>,
    /// This text is empty for the default rules.
    rules: String,
    system: System,
    scoring: Scoring,
    tie_breaks: &'static [TieBreak],
    clock: Option<TimeControl>,
    wooden_boards: bool,
    round_minutes: Option<u32>,
    /// The time to which the round in play is counted down, in seconds since 1970.
    countdown_ends: Option<Time>,
    planned_rounds: usize,
    phase: Phase,
    rounds: Vec<Vec<PairingView>>,
    standings: Vec<StandingView>,
}

#[derive(Serialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// The next round can be paired.
    Ready,
    Playing,
    Over,
}

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "Pairing")]
#[serde(rename_all = "camelCase")]
pub struct PairingView {
    players: Vec<usize>,
    /// The tables that have opened.
    tables: Vec<String>,
    seeds: Option<[u8; 2]>,
    /// Each player's points, once there is a result.
    points: Option<Vec<f64>>,
    /// Whether the result is the organiser's.
    entered: bool,
    /// Whether that result came from adjudication.
    adjudicated: bool,
    /// The organiser's result, if it has no seeds.
    outcome: Option<Award>,
    /// Whether the organiser may remove their result.
    may_remove: bool,
}

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "Standing")]
#[serde(rename_all = "camelCase")]
pub struct StandingView {
    rank: usize,
    player: usize,
    name: String,
    label: String,
    points: f64,
    opponents_points: f64,
    seeds: u32,
    /// What puts this player ahead of the next rank, if the points do not.
    ahead_on: Option<TieBreak>,
    /// Whether the player withdrew so early that their games count for no one.
    annulled: bool,
    attendance: Attendance,
    /// The latest round, if the player was absent when it was paired.
    absent_in: Option<usize>,
}

impl TournamentView {
    /// The form that the app's pages follow by patches. The standings are in the order of entry, so that a result
    /// moves no row, and the page sorts them by rank.
    pub fn into_columns(mut self) -> Value {
        self.standings.sort_by_key(|row| row.player);
        let mut view = json!(self);
        view["standings"] = columns(&view["standings"]);
        view["rounds"] = self.rounds.iter().map(|pairings| columns(&json!(pairings))).collect();
        view
    }
}

impl Tournament {
    pub fn view(&self, played: &Played) -> TournamentView {
        let bye = points(self.bye_share().half_points);
        let pairing = |round: usize, board: &Board| {
            let tables = board.pairing.tables();
            let opened = 1 + usize::from(tables.first().is_some_and(|first| played.contains_key(first)));
            let shares = board.shares(played).map(|shares| shares.map(|share| points(share.half_points)).into());
            PairingView {
                players: board.pairing.players().to_vec(),
                tables: tables.iter().take(opened).cloned().collect(),
                seeds: board.seeds(played),
                points: if tables.is_empty() { Some(vec![bye]) } else { shares },
                entered: board.entered.is_some(),
                adjudicated: board.is_adjudicated,
                outcome: if let Some(EnteredResult::Outcome(award)) = board.entered { Some(award) } else { None },
                may_remove: board.entered.is_some() && self.can_do_without_entry(round, board, played),
            }
        };
        let pairings = |(round, boards): (_, &Vec<Board>)| boards.iter().map(|board| pairing(round, board)).collect();
        let standings = self.standings(played).into_iter().map(|row| StandingView {
            rank: row.rank,
            player: row.player,
            name: self.players[row.player].name.clone(),
            label: self.players[row.player].label.clone(),
            points: points(row.half_points),
            opponents_points: points(row.opponents_half_points),
            seeds: row.seeds,
            ahead_on: row.ahead_on,
            annulled: row.is_annulled,
            attendance: self.players[row.player].attendance,
            absent_in: self.players[row.player].absent_in,
        });
        let planned_rounds = self.planned_rounds();
        TournamentView {
            id: self.id.clone(),
            title: self.settings.title.clone(),
            rules: baawa_api::spelling(self.settings.rules),
            system: self.settings.system,
            scoring: self.settings.scoring,
            tie_breaks: self.tie_breaks(),
            clock: self.settings.clock,
            wooden_boards: self.settings.wooden_boards,
            round_minutes: self.settings.round_minutes,
            countdown_ends: self.countdown_ends.filter(|_| !self.is_round_over(played)),
            planned_rounds,
            phase: match self.is_round_over(played) {
                false => Phase::Playing,
                true if self.rounds.len() < planned_rounds => Phase::Ready,
                true => Phase::Over,
            },
            rounds: (1..).zip(&self.rounds).map(pairings).collect(),
            standings: standings.collect(),
        }
    }
}
