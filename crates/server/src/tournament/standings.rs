//! The order of the players.
//!
//! Where all play all, a player who withdraws after fewer than half of their games is *annulled*: those games count
//! for no one. A player who withdraws later *forfeits* the games that are left.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;

use super::results::{DRAW, Share, WIN};
use super::{Attendance, Pairing, Played, Scoring, System, Tournament};

/// What puts one player ahead of another who has the same points.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum TieBreak {
    OpponentsPoints,
    /// The points from the games among the tied players, if all of them have met.
    MutualGames,
    Seeds,
}

#[derive(Debug, Clone, Default)]
pub struct Row {
    pub player: usize,
    /// Players who are level on everything share a rank.
    pub rank: usize,
    /// What puts this player ahead of the next rank, if the points do not.
    pub ahead_on: Option<TieBreak>,
    pub is_annulled: bool,
    pub half_points: u32,
    pub opponents_half_points: u32,
    pub seeds: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub byes: u32,
}

/// What the first player took from their game against the second. Each game is here in both orders.
type Games = HashMap<[usize; 2], Share>;

impl Row {
    fn add(&mut self, share: Share) {
        self.half_points += share.half_points;
        self.seeds += share.seeds;
    }
}

impl Tournament {
    pub fn tie_breaks(&self) -> &'static [TieBreak] {
        match (self.settings.scoring, self.settings.system) {
            (Scoring::Original, _) => &[TieBreak::OpponentsPoints, TieBreak::Seeds],
            (Scoring::Revised, System::Swiss) => &[TieBreak::OpponentsPoints, TieBreak::MutualGames, TieBreak::Seeds],
            (Scoring::Revised, System::AllPlayAll) => &[TieBreak::MutualGames, TieBreak::Seeds],
        }
    }

    pub fn bye_share(&self) -> Share {
        Share::without_play(if self.is_revised(System::AllPlayAll) { 0 } else { WIN })
    }

    fn is_revised(&self, system: System) -> bool {
        (self.settings.scoring, self.settings.system) == (Scoring::Revised, system)
    }

    /// The rows, best first.
    pub fn standings(&self, played: &Played) -> Vec<Row> {
        let mut rows: Vec<Row> = (0..self.players.len()).map(|player| Row { player, ..Row::default() }).collect();
        let mut games = Games::new();
        for board in self.boards() {
            match (&board.pairing, board.shares(played)) {
                (&Pairing::Bye(player), _) => {
                    rows[player].add(self.bye_share());
                    rows[player].byes += 1;
                }
                (&Pairing::Game { players: [one, other], .. }, Some([first, second])) => {
                    games.extend([([one, other], first), ([other, one], second)]);
                }
                (Pairing::Game { .. }, None) => {}
            }
        }
        if self.is_revised(System::AllPlayAll) {
            self.settle_withdrawals(&mut rows, &mut games);
        }
        for (&[player, _], &share) in &games {
            let row = &mut rows[player];
            row.add(share);
            row.wins += u32::from(share.half_points == WIN);
            row.draws += u32::from(share.half_points == DRAW);
            row.losses += u32::from(share.half_points == 0);
        }
        for &[player, opponent] in games.keys() {
            rows[player].opponents_half_points += rows[opponent].half_points;
        }
        if self.is_revised(System::Swiss) {
            rows.iter_mut().for_each(|row| row.opponents_half_points += row.byes * row.half_points);
        }
        let by_points = |row: &Row| (row.is_annulled, Reverse(row.half_points));
        rows.sort_by_key(by_points);
        let mut rank = 1;
        for tied in rows.chunk_by_mut(|one, other| by_points(one) == by_points(other)) {
            break_tie(tied, rank, None, self.tie_breaks(), &games);
            rank += tied.len();
        }
        rows
    }

    /// Removes the games of annulled players, and adds the games that are forfeited.
    fn settle_withdrawals(&self, rows: &mut [Row], games: &mut Games) {
        let everyone = 0..self.players.len();
        let (withdrawn, still_in): (Vec<usize>, Vec<usize>) =
            everyone.clone().partition(|&player| self.players[player].attendance == Attendance::Withdrawn);
        for &player in &withdrawn {
            let finished = everyone.clone().filter(|&other| games.contains_key(&[player, other])).count();
            rows[player].is_annulled = 2 * finished < everyone.len() - 1;
        }
        for &loser in &withdrawn {
            for &winner in &still_in {
                // A game that is paired and has no result is not a meeting, so it is forfeited until it has one.
                games.entry([winner, loser]).or_insert(Share::without_play(WIN));
                games.entry([loser, winner]).or_insert(Share::without_play(0));
            }
        }
        games.retain(|players, _| players.iter().all(|&player| !rows[player].is_annulled));
    }
}

/// Orders tied players by each tie-break in turn. Their best gets `rank`. `ahead_on` is what puts them all ahead of
/// the players after them.
fn break_tie(tied: &mut [Row], mut rank: usize, ahead_on: Option<TieBreak>, tie_breaks: &[TieBreak], games: &Games) {
    let Some((&tie_break, later)) = tie_breaks.split_first() else {
        return tied.iter_mut().for_each(|row| (row.rank, row.ahead_on) = (rank, ahead_on));
    };
    let mutual_points = |row: &Row| -> Option<u32> {
        let others = tied.iter().filter(|other| other.player != row.player);
        others.map(|other| games.get(&[row.player, other.player]).map(|share| share.half_points)).sum()
    };
    let value = |row: &Row| match tie_break {
        TieBreak::OpponentsPoints => Some(row.opponents_half_points),
        TieBreak::MutualGames => mutual_points(row),
        TieBreak::Seeds => Some(row.seeds),
    };
    // If one player has no value, the tie-break does not apply to any of them.
    let values: Option<HashMap<usize, u32>> = tied.iter().map(|row| Some((row.player, value(row)?))).collect();
    let value = |row: &Row| values.as_ref().map(|values| values[&row.player]);
    tied.sort_by_key(|row| Reverse(value(row)));
    let end = rank + tied.len();
    for level in tied.chunk_by_mut(|one, other| value(one) == value(other)) {
        let is_last = rank + level.len() == end;
        break_tie(level, rank, if is_last { ahead_on } else { Some(tie_break) }, later, games);
        rank += level.len();
    }
}
