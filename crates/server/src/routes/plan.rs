//! A request to open tables, checked and turned into their first events.

use std::collections::HashMap;

use baawa_engine::Level;
use baawa_engine::sitting::MatchOptions;
use baawa_rules::internal::HeadStart;
use baawa_rules::{Rules, Seat};
use serde::Deserialize;

use crate::names;
use crate::refusal::Refusal;
use crate::table::{Event, Table, TableSettings, TimeControl};

#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Plan {
    players: Option<usize>,
    goal: Option<u8>,
    #[ts(optional = nullable)]
    max_rounds: Option<u32>,
    first: Option<Seat>,
    rules: Option<Rules>,
    computers: Option<HashMap<Seat, Level>>,
    title: Option<String>,
    two_rounds: Option<bool>,
    head_start: Option<HeadStart>,
    clock: Option<TimeControl>,
    /// For one table: where its maker sits, and under what name.
    pub seat: Option<Seat>,
    pub name: Option<String>,
    /// For a class: how many tables.
    pub count: Option<u32>,
    pub key: Option<String>,
}

/// A table with only its computers seated.
pub struct UnseatedTable {
    pub events: Vec<Event>,
    pub first_open: Seat,
}

impl Plan {
    /// `number` is the table's place in a class.
    pub fn table(&self, number: Option<u32>) -> Result<UnseatedTable, Refusal> {
        let Self { players, goal, max_rounds, first, head_start, .. } = *self;
        let (rules, two_rounds) = (self.rules.unwrap_or_default(), self.two_rounds.unwrap_or_default());
        let options =
            MatchOptions { players, goal, max_rounds, first, rules, two_rounds, head_start, ..Default::default() };
        let title = names::kept(self.title.as_deref())?;
        let settings = TableSettings { number, ..TableSettings::new(&options, title, self.clock)? };
        let computers = Seat::ALL
            .into_iter()
            .filter_map(|seat| Some(Event::ComputerSat { seat, level: *self.computers.as_ref()?.get(&seat)? }));
        let events: Vec<Event> = [Event::Opened(settings)].into_iter().chain(computers).collect();
        let table = Table::replay("", events.iter().map(|event| (event.clone(), 0)))?;
        let first_open = table.first_open_seat().ok_or(Refusal::OnlyComputers)?;
        match self.seat {
            Some(seat) if self.computers.iter().any(|seats| seats.contains_key(&seat)) => Err(Refusal::SeatTwice(seat)),
            _ => Ok(UnseatedTable { events, first_open }),
        }
    }
}

impl UnseatedTable {
    /// Writes a text for deriving ids. The same request always gives the same text.
    pub fn describe(&self) -> String {
        serde_json::to_string(&self.events).expect("an event has only strings as keys")
    }
}
