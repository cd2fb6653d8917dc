//! A server process with a data folder of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::client::Client;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    process: Child,
    output: BufReader<ChildStdout>,
    client: Client,
    options: Vec<String>,
    home: TempDir,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(options: &[&str]) -> Self {
        Self::in_home(TempDir::new().unwrap(), options)
    }

    pub fn from_database(file: &Path) -> Self {
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("data")).unwrap();
        fs::copy(file, home.path().join("data/tables.sqlite")).unwrap();
        Self::in_home(home, &[])
    }

    fn in_home(home: TempDir, options: &[&str]) -> Self {
        let options: Vec<String> = options.iter().map(ToString::to_string).collect();
        let (process, output, client) = launch(home.path(), &options);
        Self { process, output, client, options, home }
    }

    pub fn data(&self) -> PathBuf {
        self.home.path().join("data")
    }

    pub fn database(&self) -> PathBuf {
        self.data().join("tables.sqlite")
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    /// Complete only once the server has stopped.
    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap()
    }

    /// What it printed after its first line, once it has stopped.
    pub fn output(&mut self) -> String {
        let mut output = String::new();
        self.output.read_to_string(&mut output).unwrap();
        output
    }

    /// Ends it with no warning.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Sends SIGTERM, and checks that it stops well. Windows has no such signal, and Wine lacks Ctrl-Break. So there
    /// this kills the server, and merges the write-ahead log as a clean stop would.
    pub fn stop(&mut self) {
        if cfg!(windows) {
            self.kill();
            let database = rusqlite::Connection::open(self.database()).unwrap();
            return database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
        }
        assert!(Command::new("sh").args(["-c", &format!("kill {}", self.pid())]).status().unwrap().success());
        assert!(eventually("the server stops", || self.process.try_wait().unwrap()).success());
    }

    /// Starts it again after `kill` or `stop`, on another port.
    pub fn resume(&mut self) {
        self.resume_with(&[]);
    }

    pub fn resume_with(&mut self, more: &[&str]) {
        self.options.extend(more.iter().map(ToString::to_string));
        (self.process, self.output, self.client) = launch(self.home.path(), &self.options);
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn launch(home: &Path, options: &[String]) -> (Child, BufReader<ChildStdout>, Client) {
    // Several tests hold hundreds of sockets.
    rlimit::increase_nofile_limit(4096).unwrap();
    let log = File::options().create(true).append(true).open(home.join("log")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_baawa"));
    command.args(["serve", "--port", "0", "--data"]).arg(home.join("data")).args(options);
    let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut output = BufReader::new(process.stdout.take().unwrap());
    let mut line = String::new();
    output.read_line(&mut line).unwrap();
    let port =
        line.strip_prefix("Ba-awa is at http://127.0.0.1:").and_then(|rest| rest.strip_suffix("/\n")?.parse().ok());
    let port = port.unwrap_or_else(|| panic!("no address in {line:?}: {:?}", fs::read_to_string(home.join("log"))));
    (process, output, Client { port })
}

/// Runs the program to its end.
pub fn baawa() -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_baawa"));
    command.timeout(PATIENCE);
    command
}

/// What the program says as it fails with status 1.
pub fn failure_of(command: &mut assert_cmd::Command) -> String {
    String::from_utf8(command.assert().code(1).stdout("").get_output().stderr.clone()).unwrap()
}

#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
