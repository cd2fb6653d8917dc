//! Holds the types of the app's table pages to those of the routes.

use baawa_api::typescript::{Declarations, hold};

use crate::routes::{live, opening, plan, play, sharing};

#[test]
fn the_app_has_the_current_types() {
    let mut file = Declarations::default();
    macro_rules! each {
        ($method:ident: $($type:ty),*) => { $(file.$method::<$type>();)* };
    }
    each!(import: baawa_api::MatchState, baawa_api::Played, baawa_engine::Level, baawa_rules::Seat);
    each!(add: plan::Plan, opening::Ticket, opening::Class, opening::AskSeat, opening::AskInvite);
    each!(add: play::TableWithRecord, play::AskMove, play::AskTakeBack, play::AskResignation);
    each!(add: live::Follow, crate::hall::Update, sharing::Network, sharing::AskQrCode, sharing::QrRows);
    hold("tables/protocol.d.ts", &file.text());
}
