//! The answers that the app's form needs before a tournament opens. Only the app uses these routes, so they may change.

use axum::Json;
use baawa_rules::internal::Quote;
use serde::{Deserialize, Serialize};

use super::entry::player_name;
use crate::limits::ROSTER_BYTES;
use crate::names::{self, NameList, Selection};
use crate::refusal::Refusal;
use crate::routes::Answer;
use crate::routes::body::Ask;
use crate::tournament::schedule::Schedule;
use crate::tournament::{System, TournamentSettings, checked_minutes};

#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
pub struct AskNames {
    text: String,
    selection: Option<Selection>,
}

#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
pub struct AskRoster {
    names: Vec<String>,
    system: System,
    rounds: Option<usize>,
    /// How long there is for the whole tournament.
    minutes: Option<u32>,
}

#[derive(Serialize, ts_rs::TS)]
pub struct Roster {
    /// The labels of the players whose name looks like an earlier player's, as the standings will number them.
    repeats: Vec<String>,
    schedule: Schedule,
}

pub async fn read_names(Ask(AskNames { text, selection }): Ask<AskNames, ROSTER_BYTES>) -> Answer<NameList> {
    tokio::task::spawn_blocking(move || NameList::read(&text, selection)).await?.map(Json)
}

pub async fn check_roster(Ask(ask): Ask<AskRoster, ROSTER_BYTES>) -> Answer<Roster> {
    let AskRoster { names, system, rounds, minutes } = ask;
    TournamentSettings { system, rounds, ..TournamentSettings::default() }.for_players(names.len())?;
    let schedule = Schedule::new(names.len(), system, minutes.map(checked_minutes).transpose()?, rounds);
    let repeats = tokio::task::spawn_blocking(move || repeats_among(&names)).await??;
    Ok(Json(Roster { repeats, schedule }))
}

fn repeats_among(typed: &[String]) -> Result<Vec<String>, Refusal> {
    let (mut labels, mut repeats) = (Vec::new(), Vec::new());
    for text in typed {
        let name = player_name(text).map_err(|cause| Refusal::InName(Quote::of(text), Box::new(cause)))?;
        let label = names::label(&name, labels.iter().map(String::as_str));
        repeats.extend((label != name).then(|| label.clone()));
        labels.push(label);
    }
    Ok(repeats)
}
