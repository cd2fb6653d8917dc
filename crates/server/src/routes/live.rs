//! `GET /api/live`: a WebSocket that follows tables, and a tournament.
//!
//! Server-sent events are not used, because each stream would take one of the six connections that a browser allows to
//! a host, and would need the token in the URL.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use futures_util::stream::{self, BoxStream, SelectAll, StreamExt};
use serde::Deserialize;
use tokio::time::{Instant, interval_at, timeout};

use super::{Client, State};
use crate::limits::{BODY_BYTES, FOLLOWED, PATIENCE};
use crate::net::Peer;
use crate::refusal::Refusal;
use crate::registry::{LiveTournament, Registry, Snapshot, Update, Visit};
use crate::secret::Hash;

/// The time between the server's pings. A page that has not answered one ping by the next is disconnected.
const PING_INTERVAL: Duration = Duration::from_secs(15);
/// The most pings and pongs that a page may send in that time. They are not requests, so no other limit counts them.
const MOST_PINGS: u32 = 100;
/// Pages send almost nothing, and the default buffer of 128 KiB would be most of the server's memory.
const READ_BUFFER: usize = 512;
const TOURNAMENT_BYTES_A_SECOND: f64 = 50_000.0;

/// The only message that a page sends. It says what the page wants to follow.
#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
pub struct Follow {
    tables: Vec<Followed>,
    tournaments: Option<Vec<String>>,
    /// A page that only lists tables sets this, so that it is not shown as a connected player or a spectator.
    unseen: Option<bool>,
    /// The app's pages set this, to get only what has changed in a tournament.
    patches: Option<bool>,
    /// The app's projector sets this, to move on to the next table of each series as a spectator whom no one sees.
    onward: Option<bool>,
}

#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
pub struct Followed {
    id: String,
    token: Option<String>,
}

type Updates = SelectAll<BoxStream<'static, Utf8Bytes>>;

pub async fn connect(
    shared: State,
    client: Client,
    Extension(peer): Extension<Peer>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let upgrade =
        upgrade.map_err(|_| Refusal::invalid("this is a WebSocket: a proxy must pass on the Upgrade header"))?;
    // Without a proxy the connection was counted when it was accepted.
    let counted = shared.options.behind_proxy.then(|| shared.allowances.connect(client.0)).transpose()?;
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0);
    Ok(upgrade.max_message_size(BODY_BYTES).max_frame_size(BODY_BYTES).on_upgrade(async move |mut socket| {
        let _held_until_closed = (peer, counted);
        let mut shutdown = shared.shutdown.subscribe();
        let code = tokio::select! {
            _ = serve(&shared, &mut socket) => close_code::NORMAL,
            () = shutdown.begun() => close_code::RESTART,
        };
        let _ = socket.send(Message::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }))).await;
    }))
}

async fn serve(shared: &State, socket: &mut WebSocket) -> Result<(), axum::Error> {
    let mut updates = match follow(shared, socket).await {
        Ok(updates) => updates,
        Err(refusal) => return socket.send(Message::Text(Update::refused(None, &refusal))).await,
    };
    let mut ping_timer = interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
    ping_timer.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let mut has_answered = true;
    let mut pings = 0;
    loop {
        tokio::select! {
            Some(update) = updates.next() => socket.send(Message::Text(update)).await?,
            message = socket.recv() => match message.transpose()? {
                Some(Message::Ping(_) | Message::Pong(_)) if pings < MOST_PINGS => (has_answered, pings) = (true, pings + 1),
                _ => return Ok(()),
            },
            _ = ping_timer.tick() => {
                if !std::mem::take(&mut has_answered) {
                    return Ok(());
                }
                pings = 0;
                // Scripts cannot see a ping, so the page gets a message too.
                socket.send(Message::Ping(Bytes::new())).await?;
                socket.send(Message::Text(Update::Beat.to_text())).await?;
            }
        }
    }
}

async fn follow(shared: &State, socket: &mut WebSocket) -> Result<Updates, Refusal> {
    let Some(Ok(Message::Text(text))) = timeout(PATIENCE, socket.recv()).await.or(Err(Refusal::TooSlow))? else {
        return Err(Refusal::invalid("the first message must be text that says which tables to follow"));
    };
    let request: Follow = serde_json::from_str(&text).map_err(Refusal::invalid)?;
    let (tables, tournaments) = (request.tables, request.tournaments.unwrap_or_default());
    if tables.len() > FOLLOWED || tournaments.len() > 1 {
        return Err(Refusal::TooManyFollowed);
    }
    let mut updates = Updates::new();
    let mut seen_at = HashSet::new();
    for Followed { id, token } in tables {
        let token_hash = token.as_deref().map(Hash::of_token);
        let is_seen = request.unseen != Some(true) && seen_at.insert((id.clone(), token));
        let visit = shared.registry.table(&id).await.and_then(|live| live.visit(token_hash, is_seen));
        updates.push(table_updates(id, visit, (request.onward == Some(true)).then(|| Arc::clone(&shared.registry))));
    }
    for id in tournaments {
        updates.push(match shared.registry.tournament(&id).await {
            Ok(live) => tournament_updates(live, request.patches == Some(true)),
            Err(refusal) => stream::iter([Update::refused(Some(id), &refusal)]).boxed(),
        });
    }
    Ok(updates)
}

/// The updates go on until the visit is refused, and that refusal is the last update. Given a registry in `onward`,
/// they move on to each table that follows.
fn table_updates(
    id: String,
    visit: Result<Visit, Refusal>,
    onward: Option<Arc<Registry>>,
) -> BoxStream<'static, Utf8Bytes> {
    let updates = stream::try_unfold((visit, onward), async |(visit, onward)| {
        let mut visit = visit?;
        if let Some((registry, next)) = onward.as_ref().zip(visit.next_table()) {
            visit = registry.table(&next).await?.visit(None, false)?;
        }
        Ok(Some((visit.next().await?, (Ok(visit), onward))))
    });
    updates.map(move |update| update.unwrap_or_else(|refusal| Update::refused(Some(id.clone()), &refusal))).boxed()
}

/// A large tournament is sent less often, with several changes at once. A patch starts from the last snapshot that
/// this socket was sent, so a page that lags misses nothing.
fn tournament_updates(live: Arc<LiveTournament>, as_patches: bool) -> BoxStream<'static, Utf8Bytes> {
    let start = (live.subscribe(), live, None::<Snapshot>);
    let updates = stream::unfold(start, move |(mut changes, live, sent)| async move {
        let size = sent.as_ref().map_or(0, |sent| sent.update().len());
        tokio::time::sleep(Duration::from_secs_f64(size as f64 / TOURNAMENT_BYTES_A_SECOND)).await;
        changes.changed().await.ok()?;
        let snapshot = changes.borrow_and_update().clone();
        let update = if as_patches { snapshot.patch_from(sent.as_ref()) } else { snapshot.update() };
        Some((update, (changes, live, Some(snapshot))))
    });
    updates.boxed()
}
