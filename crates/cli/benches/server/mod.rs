//! A server process on loopback, which ends when it is dropped.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

pub struct Server {
    pub process: Child,
    pub port: u16,
}

impl Server {
    pub fn start(data: &Path, options: &[&str]) -> Result<Self> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_baawa"));
        command.args(["serve", "--port", "0", "--log", "error", "--data"]).arg(data).args(options);
        let mut server = Self { process: command.stdout(Stdio::piped()).spawn()?, port: 0 };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().context("no output")?).read_line(&mut line)?;
        server.port = line.trim_end_matches(['/', '\n']).rsplit(':').next().context("no address")?.parse()?;
        Ok(server)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
