//! What anyone who has a table's id may see of it. Nothing here is secret.

use baawa_engine::Level;
use baawa_rules::Seat;
use baawa_rules::internal::BySeat;
use serde::Serialize;

use super::{Table, Time};

/// How many pages have the table open.
#[derive(Default)]
pub struct Presence {
    seats: BySeat<u32>,
    spectators: u32,
}

impl Presence {
    pub fn count_mut(&mut self, seat: Option<Seat>) -> &mut u32 {
        match seat {
            Some(seat) => &mut self.seats[seat],
            None => &mut self.spectators,
        }
    }
}

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "Table")]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    id: String,
    position: String,
    turn: u32,
    #[ts(type = r#""playing" | "won" | "drawn""#)]
    status: &'static str,
    to_move: Option<Seat>,
    winner: Option<Seat>,
    seats: Vec<SeatView>,
    spectators: u32,
    take_back: Option<TakeBackView>,
    rematch: Option<RematchView>,
    title: Option<String>,
    number: Option<u32>,
    /// When the last event happened, in seconds since 1970.
    updated: Time,
}

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "Chair")]
pub struct SeatView {
    seat: Seat,
    /// Whether a person has taken the seat, even one who has since resigned.
    person: bool,
    name: Option<String>,
    computer: Option<Level>,
    resigned: bool,
    connected: bool,
}

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "TakeBack")]
pub struct TakeBackView {
    by: Seat,
    /// The people who have yet to accept.
    awaiting: Vec<Seat>,
    declined: bool,
}

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "Rematch")]
pub struct RematchView {
    by: Seat,
    id: String,
}

impl Table {
    pub fn view(&self, presence: &Presence) -> TableView {
        let seat_view = |seat| SeatView {
            seat,
            person: self.chair(seat).person.is_some(),
            name: self.chair(seat).person.as_ref().and_then(|person| person.name.clone()),
            computer: self.chair(seat).computer,
            resigned: self.game.resigned().contains(&seat),
            connected: presence.seats[seat] > 0,
        };
        TableView {
            id: self.id.clone(),
            position: self.game.position().to_string(),
            turn: self.turn,
            status: self.game.status().name(),
            to_move: self.game.to_move(),
            winner: self.game.status().winner(),
            seats: self.seats().map(seat_view).collect(),
            spectators: presence.spectators,
            take_back: self.take_back.as_ref().map(|request| TakeBackView {
                by: request.asker,
                awaiting: self.people_playing().filter(|seat| !request.accepted.contains(seat)).collect(),
                declined: request.is_declined,
            }),
            rematch: self.rematch.clone().map(|(seat, id)| RematchView { by: seat, id }),
            title: self.terms.title.clone(),
            number: self.terms.number,
            updated: self.updated,
        }
    }
}
