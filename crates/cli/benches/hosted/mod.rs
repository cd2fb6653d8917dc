//! A server process, and bare connections to it, for the benchmarks. They need Linux.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU8, Ordering};

use anyhow::{Context, Result, ensure};
use futures_util::SinkExt;
use serde_json::Value;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// Beside the build, since the system's temporary folder may be in memory, where a flush is free.
pub fn data_folder() -> Result<TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

pub struct Server {
    pub process: Child,
    pub port: u16,
}

impl Server {
    pub fn start(data: &Path) -> Result<Self> {
        Self::of(env!("CARGO_BIN_EXE_baawa"), data)
    }

    pub fn of(program: &str, data: &Path) -> Result<Self> {
        // The crowd shares a few addresses here, and all of it comes at once.
        let crowd = ["--people-per-address", "100000", "--max-connections", "50000", "--log", "error"];
        let mut command = Command::new(program);
        command.args(["serve", "--port", "0", "--data"]).arg(data).args(crowd).stdout(Stdio::piped());
        let mut server = Self { process: command.spawn()?, port: 0 };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().context("no output")?).read_line(&mut line)?;
        server.port = line.trim_end_matches(['/', '\n']).rsplit(':').next().context("no address")?.parse()?;
        Ok(server)
    }

    pub fn peak_mib(&self) -> Result<u64> {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).context("this needs Linux")?;
        let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
        Ok(kib.context("no peak memory")?.parse::<u64>()? / 1024)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// From many loopback addresses in turn, since finding a free port on one gets slow past 14,000 sockets.
async fn connect(port: u16) -> Result<TcpStream> {
    static CONNECTIONS: AtomicU8 = AtomicU8::new(0);
    let socket = TcpSocket::new_v4()?;
    socket.bind(([127, 0, 0, 1 + CONNECTIONS.fetch_add(1, Ordering::Relaxed) % 64], 0).into())?;
    let stream = socket.connect(([127, 0, 0, 1], port).into()).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

/// Requests as a browser makes them: on one connection, for as long as the server keeps that open.
pub struct Http {
    port: u16,
    stream: Option<TcpStream>,
}

impl Http {
    pub const fn to(port: u16) -> Self {
        Self { port, stream: None }
    }

    /// Every answer that the server gives has a length.
    pub async fn ask(&mut self, request: &str, token: &str, body: Value) -> Result<Value> {
        let mut stream = match self.stream.take() {
            Some(stream) => stream,
            None => connect(self.port).await?,
        };
        let body = body.to_string();
        let head = format!("host: localhost\r\nauthorization: Bearer {token}\r\ncontent-length: {}", body.len());
        stream.write_all(format!("{request} HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes()).await?;
        let mut bytes = Vec::with_capacity(2048);
        loop {
            ensure!(stream.read_buf(&mut bytes).await? > 0, "the server hung up");
            let Some((head, body)) = std::str::from_utf8(&bytes)?.split_once("\r\n\r\n") else { continue };
            if head.lines().any(|line| line == format!("content-length: {}", body.len())) {
                ensure!(head.starts_with("HTTP/1.1 20"), "refused: {body}");
                self.stream = Some(stream).filter(|_| !head.contains("connection: close"));
                return Ok(serde_json::from_str(body)?);
            }
        }
    }
}

pub async fn follow(port: u16, request: Value) -> Result<WebSocketStream<TcpStream>> {
    let config = WebSocketConfig::default().read_buffer_size(8 << 10);
    let (mut socket, _) =
        client_async_with_config("ws://localhost/api/live", connect(port).await?, Some(config)).await?;
    socket.send(Message::text(request.to_string())).await?;
    Ok(socket)
}
