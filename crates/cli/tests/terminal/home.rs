//! A folder that is both the working directory and the home of the program under test.

use std::fs;
use std::path::PathBuf;
use std::process::Output;
use std::time::Duration;

use baawa_rules::Record;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_baawa");
/// Only a test that fails waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Home(TempDir);

pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn environment(&self) -> [(&'static str, PathBuf); 3] {
        let data = self.path("Library/Application Support");
        [("HOME", self.path("")), ("XDG_DATA_HOME", data.clone()), ("APPDATA", data)]
    }

    pub fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).current_dir(self.path("")).envs(self.environment());
        command
    }

    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let Output { status, stdout, stderr } = command.write_stdin(input).timeout(PATIENCE).output().unwrap();
        Run { code: status.code(), out: String::from_utf8(stdout).unwrap(), err: String::from_utf8(stderr).unwrap() }
    }

    /// The output of a run that must go well.
    pub fn ok(&self, arguments: &str, input: impl Into<Vec<u8>>) -> String {
        let run = self.run(arguments, input);
        assert_eq!((run.code, run.err.as_str()), (Some(0), ""), "{arguments}\n{}", run.out);
        run.out
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn record(&self, name: &str) -> Record {
        self.read(name).parse().unwrap()
    }

    pub fn moves(&self, name: &str) -> String {
        self.record(name).line().pits().map(|pit| pit.letter()).collect()
    }
}

/// The name of a file in the data folder.
pub fn saved(name: &str) -> String {
    format!("Library/Application Support/baawa/{}matches/{name}", if cfg!(windows) { "data/" } else { "" })
}

/// Tries every pit in turn, so that a person's seat always finds a move.
pub fn every_pit(times: usize) -> String {
    "A\nB\nC\nD\nE\nF\na\nb\nc\nd\ne\nf\n".repeat(times)
}

/// The rows of a file of vectors, without its header.
pub fn vectors(name: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(format!("{}/../../vectors/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no '{part}' in:\n{text}");
}
