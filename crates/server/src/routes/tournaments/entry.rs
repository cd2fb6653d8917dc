//! Opening a tournament, and reading its slips. A *slip* is the printed code that lets one player in.

use axum::Json;
use axum::http::StatusCode;
use baawa_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::limits::ROSTER_BYTES;
use crate::names;
use crate::refusal::Refusal;
use crate::routes::body::Ask;
use crate::routes::credentials::Organiser;
use crate::routes::{Answer, Client, Created, State};
use crate::secret::{Hash, Key, Secret};
use crate::table::TimeControl;
use crate::tournament::{Event, Scoring, System, Tournament, TournamentSettings};

#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AskTournament {
    names: Vec<String>,
    rounds: Option<usize>,
    system: Option<System>,
    rules: Option<Rules>,
    title: Option<String>,
    clock: Option<TimeControl>,
    wooden_boards: Option<bool>,
    round_minutes: Option<u32>,
    key: Option<String>,
}

/// The organiser's token, and every player's slip.
#[derive(Serialize, ts_rs::TS)]
pub struct Slips {
    id: String,
    token: String,
    players: Vec<Slip>,
}

#[derive(Serialize, ts_rs::TS)]
pub struct Slip {
    token: String,
    code: String,
    /// The number of earlier slips that this player has had.
    slip: u32,
}

#[derive(Deserialize, ts_rs::TS)]
pub struct AskSlip {
    code: String,
}

/// The tournament, player and token that a slip stands for.
#[derive(Serialize, ts_rs::TS)]
pub struct Entrant {
    id: String,
    player: usize,
    token: String,
}

impl Slip {
    fn new(secret: &Secret, organiser_token: &str, player: usize, slip: u32) -> Self {
        let code = secret.slip_code(organiser_token, player, slip);
        Self { token: secret.player_token(&code), code, slip }
    }
}

impl Slips {
    pub fn of(secret: &Secret, token: String, tournament: &Tournament) -> Self {
        let players = tournament.players.iter().enumerate();
        let players =
            players.map(|(number, player)| Slip::new(secret, &token, number, player.slips_replaced)).collect();
        Self { id: tournament.id.clone(), token, players }
    }
}

pub fn slip_hash(secret: &Secret, organiser_token: &str, player: usize, slip: u32) -> Hash {
    Hash::of_token(&Slip::new(secret, organiser_token, player, slip).token)
}

pub fn player_name(text: &str) -> Result<String, Refusal> {
    names::kept(Some(text))?.ok_or(Refusal::BlankName)
}

pub async fn open(shared: State, client: Client, Ask(request): Ask<AskTournament, ROSTER_BYTES>) -> Created<Slips> {
    let settings = TournamentSettings {
        title: names::kept(request.title.as_deref())?,
        rules: request.rules.unwrap_or_default(),
        system: request.system.unwrap_or_default(),
        rounds: request.rounds,
        scoring: Scoring::default(),
        clock: request.clock,
        wooden_boards: request.wooden_boards.unwrap_or_default(),
        round_minutes: request.round_minutes,
    };
    let settings = settings.for_players(request.names.len())?;
    let names: Vec<String> = request.names.iter().map(|name| player_name(name)).collect::<Result<_, _>>()?;
    let described = serde_json::to_string(&(&settings, &names)).expect("settings have only strings as keys");
    let secret = &shared.registry.secret;
    let token = secret.organiser_token(&Key::new(request.key.as_deref())?, &described);
    let id = secret.tournament_id(&token);
    if matches!(shared.registry.tournament(&id).await, Err(Refusal::NoTournament)) {
        let charge = shared.allowances.charge_tables(client.0, 1)?;
        // The scoring is not part of the description, so a key still finds what it opened under the original scoring.
        let settings = TournamentSettings { scoring: Scoring::Revised, ..settings };
        let mut events = vec![Event::Opened { settings, organiser_hash: Hash::of_token(&token) }];
        let mut draft = Tournament::begin(&id, events[0].clone(), 0)?;
        for (number, name) in names.into_iter().enumerate() {
            let entry =
                draft.judge_entry(number, name, slip_hash(secret, &token, number, 0))?.ok_or(Refusal::Internal)?;
            draft.apply(entry.clone(), 0)?;
            events.push(entry);
        }
        shared.registry.open_tournament(id.clone(), events, charge).await?;
    }
    let snapshot = shared.registry.tournament(&id).await?.snapshot();
    Ok((StatusCode::CREATED, Json(Slips::of(secret, token, &snapshot.tournament))))
}

pub async fn slips(shared: State, Organiser { live, token }: Organiser) -> Json<Slips> {
    Json(Slips::of(&shared.registry.secret, token, &live.snapshot().tournament))
}

pub async fn find_player(shared: State, Ask(request): Ask<AskSlip>) -> Answer<Entrant> {
    let token = shared.registry.secret.player_token(&request.code);
    let tournament = shared.registry.tournament_for_slip(Hash::of_token(&token)).await?.snapshot().tournament;
    let player = tournament.player_of(&Hash::of_token(&token)).ok_or(Refusal::NoToken)?;
    Ok(Json(Entrant { id: tournament.id.clone(), player, token }))
}
