//! What the app needs to make links that work on other devices. These routes are its own, and may change.

use axum::body::Body;
use axum::{Extension, Json};
use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};

use super::guard::Client;
use super::{State, body};
use crate::limits;
use crate::net::address;
use crate::refusal::Refusal;

#[derive(Serialize, ts_rs::TS)]
pub struct Network {
    /// Where other devices find the app, if they can. Only the server's own computer is told.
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

pub async fn network(shared: State, Extension(client): Extension<Client>) -> Json<Network> {
    let is_here = client.0.to_canonical().is_loopback();
    Json(Network { url: is_here.then(|| address::network_urls(shared.address).into_iter().next()).flatten() })
}

/// The text comes in the body because it holds a secret, which a proxy would log from a query.
pub async fn qr_code(body: Body) -> Result<Json<QrRows>, Refusal> {
    let AskQrCode { text } = body::json(body).await?;
    if text.len() > limits::QR_BYTES {
        return Err(Refusal::Invalid(format!("a QR code holds at most {} bytes", limits::QR_BYTES)));
    }
    let code = tokio::task::spawn_blocking(|| QrCode::new(text)).await?.map_err(Refusal::invalid)?;
    let row = |squares: &[Color]| squares.iter().map(|square| square.select('1', '0')).collect();
    Ok(Json(QrRows { rows: code.to_colors().chunks(code.width()).map(row).collect() }))
}
