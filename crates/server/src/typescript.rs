//! Checks that the TypeScript types of the table and tournament pages match the types of the routes.

use baawa_api::typescript::{Declarations, hold};
use baawa_rules::internal::Coded;

use crate::routes::tournaments::{entry, form, organising, rounds};
use crate::routes::{classes, live, opening, plan, play, seating, sharing};

#[test]
fn the_app_has_the_current_types() {
    let mut file = Declarations::default();
    macro_rules! add {
        ($($type:ty),*) => { $(file.add::<$type>();)* };
    }
    add!(plan::Plan, opening::Ticket, classes::Class, classes::AskTable, opening::AskSeat, opening::AskInvite);
    add!(play::TableWithRecord, play::AskMove, play::AskTakeBack, play::AskResignation);
    add!(live::Follow, crate::registry::Update, sharing::Network, sharing::AskQrCode, sharing::QrRows);
    add!(seating::AskName, seating::AskVacancy, seating::AskToken);
    add!(entry::AskTournament, entry::Slips, entry::AskSlip, entry::Entrant, form::AskNames, crate::names::NameList);
    add!(form::AskRoster, form::Roster, rounds::AskResults, rounds::AskCountdown, rounds::Adjudication);
    add!(organising::AskRound, organising::AskLength, rounds::AskResult, organising::AskAmendment);
    add!(organising::AskEntry, crate::tournament::lessons::Lessons);
    file.add_causes("ServerCause", &[crate::refusal::Refusal::declare]);
    hold("tables/protocol.d.ts", &file.text_extending_engine());
}
