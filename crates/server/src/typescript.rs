//! Checks that the TypeScript types of the table and tournament pages match the types of the routes.

use baawa_api::typescript::{Declarations, hold};

use crate::routes::tournaments::{entry, organising};
use crate::routes::{classes, live, opening, plan, play, seating, sharing};

#[test]
fn the_app_has_the_current_types() {
    let mut file = Declarations::default();
    macro_rules! each {
        ($method:ident: $($type:ty),*) => { $(file.$method::<$type>();)* };
    }
    each!(import: baawa_api::MatchState, baawa_api::Played, baawa_engine::Level, baawa_rules::Seat);
    each!(add: plan::Plan, opening::Ticket, classes::Class, classes::AskTable, opening::AskSeat, opening::AskInvite);
    each!(add: play::TableWithRecord, play::AskMove, play::AskTakeBack, play::AskResignation);
    each!(add: live::Follow, crate::registry::Update, sharing::Network, sharing::AskQrCode, sharing::QrRows);
    each!(add: seating::AskName, seating::AskVacancy, seating::AskToken);
    each!(add: entry::AskTournament, entry::Slips, organising::AskEntry, entry::AskSlip, entry::Entrant, entry::AskNames, entry::Roster);
    each!(add: organising::AskRound, organising::AskLength, organising::AskResult, organising::AskAmendment);
    each!(add: crate::tournament::lessons::Lessons);
    hold("tables/protocol.d.ts", &file.text());
}
