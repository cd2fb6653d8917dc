//! The commands for study, driven through the real program.

mod analyse;
mod records;
mod solve;
mod strategy;
mod usage;

use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn baawa(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baawa"));
    let output = command.args(arguments).write_stdin(input).timeout(Duration::from_secs(1800)).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn succeeds(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let run = baawa(arguments, input);
    assert_eq!(run.code, 0, "{arguments:?}: {}", run.err);
    run
}
