//! Routes that help the app to make links for other devices. Only the app uses them, so they may change.

use axum::Json;
use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};

use super::body::Ask;
use super::{Answer, Client, State};
use crate::limits;
use crate::net::address;
use crate::refusal::Refusal;

#[derive(Serialize, ts_rs::TS)]
pub struct Network {
    /// The address at which other devices can open the app. Only the server's own computer is told it.
    url: Option<String>,
}

#[derive(Deserialize, ts_rs::TS)]
pub struct AskQrCode {
    text: String,
}

#[derive(Serialize, ts_rs::TS)]
#[ts(rename = "QrCode")]
pub struct QrRows {
    /// `1` is a dark square and `0` a light one.
    rows: Vec<String>,
}

pub async fn network(shared: State, client: Client) -> Json<Network> {
    let is_here = client.0.to_canonical().is_loopback();
    Json(Network { url: is_here.then(|| address::network_urls(shared.address).into_iter().next()).flatten() })
}

/// The text comes in the body because it holds a secret, which a proxy would log from a query.
pub async fn qr_code(Ask(AskQrCode { text }): Ask<AskQrCode>) -> Answer<QrRows> {
    if text.len() > limits::QR_BYTES {
        return Err(Refusal::LongQrCode);
    }
    let code = tokio::task::spawn_blocking(|| QrCode::new(text)).await?.map_err(Refusal::invalid)?;
    let row = |squares: &[Color]| squares.iter().map(|square| square.select('1', '0')).collect();
    Ok(Json(QrRows { rows: code.to_colors().chunks(code.width()).map(row).collect() }))
}
