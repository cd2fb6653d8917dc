//! What anyone who has a table's id may see of it. Nothing here is secret.

use baawa_engine::Level;
use baawa_engine::sitting::{Outcome, TwoRounds};
use baawa_rules::internal::{BySeat, HeadStart};
use baawa_rules::{SEEDS, Seat};
use serde::Serialize;

use super::clock::ClockView;
use super::{Rematch, Table, Time, TimeControl, TournamentRound, TurnTime};
use crate::names;

/// How many pages have the table open.
#[derive(Default)]
pub struct Presence {
    pub seats: BySeat<u32>,
    pub spectators: u32,
}

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "Table")]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    id: String,
    position: String,
    turn: u32,
    #[ts(type = r#""playing" | "won" | "drawn" | "closed""#)]
    status: &'static str,
    to_move: Option<Seat>,
    winner: Option<Seat>,
    /// The result that counts. `status` and `winner` say only what happened on this board.
    outcome: Option<Outcome>,
    seats: Vec<SeatView>,
    spectators: u32,
    take_back: Option<TakeBackView>,
    rematch: Option<Rematch>,
    /// Who closed this table, if it is a rematch that was declined.
    declined_by: Option<Seat>,
    /// Whether the teacher of its class may end the match.
    may_end: bool,
    title: Option<String>,
    number: Option<u32>,
    /// When the last event happened, in seconds since 1970.
    updated: Time,
    series: SeriesView,
    two_rounds: Option<TwoRounds>,
    head_start: Option<HeadStart>,
    tournament: Option<TournamentRound>,
    time_control: Option<TimeControl>,
    clock: Option<ClockView>,
}

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "TableSeat")]
#[serde(rename_all = "camelCase")]
pub struct SeatView {
    seat: Seat,
    /// Whether a person has taken the seat, even one who has since resigned.
    person: bool,
    name: Option<String>,
    /// Whether another seat has the same name.
    has_namesake: bool,
    computer: Option<Level>,
    resigned: bool,
    /// Whether it resigned because its time ran out.
    out_of_time: bool,
    /// How many moves stood when the computer took over.
    handed_over_at: Option<usize>,
    connected: bool,
    /// The seat's wins in the series.
    wins: u32,
    may_stand_up: bool,
    may_close: bool,
    /// Whether this is a rematch that the seat has not yet played in.
    is_offered: bool,
    /// Whether its person was given a seat at the next table.
    is_in_rematch: bool,
    /// In one of two rounds, the seeds of this one that the seat would keep, and that the other would get.
    seeds_on_resigning: Option<[u8; 2]>,
}

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "TakeBack")]
pub struct TakeBackView {
    by: Seat,
    /// The people who have yet to accept.
    awaiting: Vec<Seat>,
    declined: bool,
    moves: usize,
}

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "Series")]
pub struct SeriesView {
    first: String,
    earlier: Option<String>,
    draws: u32,
}

impl Table {
    pub fn view(&self, presence: &Presence, time: TurnTime) -> TableView {
        TableView {
            id: self.id.clone(),
            position: self.game().position().to_string(),
            turn: self.turn,
            status: if self.is_closed { "closed" } else { self.game().status().name() },
            to_move: self.to_move(),
            winner: self.game().status().winner(),
            outcome: self.sitting.outcome(),
            seats: self.seats().map(|seat| self.seat_view(seat, presence)).collect(),
            spectators: presence.spectators,
            take_back: self.take_back.as_ref().map(|request| TakeBackView {
                by: request.asker,
                awaiting: self.people_playing().filter(|seat| !request.accepted.contains(seat)).collect(),
                declined: request.is_declined,
                moves: self.moves_to_take_back(request.asker).unwrap_or_default(),
            }),
            rematch: self.rematch.clone(),
            declined_by: self.declined_by,
            may_end: self.settings.number.is_some()
                && self.settings.tournament.is_none()
                && matches!(self.judge_closing(), Ok(Some(_))),
            title: self.settings.title.clone(),
            number: self.settings.number,
            updated: self.updated,
            series: SeriesView {
                first: self.first_id().to_owned(),
                earlier: self.earlier_id().map(str::to_owned),
                draws: self.tally().draws,
            },
            two_rounds: self.sitting.two_rounds(),
            head_start: self.settings.head_start,
            tournament: self.settings.tournament.clone(),
            time_control: self.settings.clock,
            clock: self.clock_view(time),
        }
    }

    fn seat_view(&self, seat: Seat, presence: &Presence) -> SeatView {
        let is_namesake = |other| self.name(seat).zip(self.name(other)).is_some_and(|(a, b)| names::are_alike(&a, &b));
        let seeds_on_resigning = self.sitting.seeds_on_resigning(seat).filter(|_| !self.is_closed);
        SeatView {
            seat,
            person: self.has_person(seat),
            name: self.name(seat),
            has_namesake: self.seats().any(|other| other != seat && is_namesake(other)),
            computer: self.sitting.level(seat),
            resigned: self.game().resigned().contains(&seat),
            out_of_time: self.sitting.ran_out_of_time(seat),
            handed_over_at: self.sitting.takeovers[seat].and_then(|takeover| takeover.turns),
            connected: presence.seats[seat] > 0,
            wins: BySeat(self.tally().wins)[seat],
            may_stand_up: matches!(self.judge_standing_up(seat), Ok(Some(_))),
            may_close: matches!(self.judge_calling_off(seat), Ok(Some(_))),
            is_offered: self.is_offered_to(seat),
            is_in_rematch: self
                .rematch
                .as_ref()
                .is_some_and(|rematch| !rematch.freed && self.keeps_seat(seat, rematch.by)),
            seeds_on_resigning: seeds_on_resigning.map(|seeds| [seeds[seat], SEEDS - seeds[seat]]),
        }
    }
}
