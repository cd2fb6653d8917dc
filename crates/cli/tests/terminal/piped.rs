//! A plain game that stays running while a test types to it through a pipe. Unlike `pty`, this works on every system.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};

use crate::home::{Home, PATIENCE};

/// The game is killed when this is dropped.
pub struct PipedGame {
    child: Child,
    /// The lines of both standard output and standard error.
    lines: Receiver<String>,
}

impl PipedGame {
    pub fn start(home: &Home, arguments: &str) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        let mut command = home.command(arguments);
        let child = command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).all(|line| sender.send(line).is_ok())
        });
        Self { child, lines }
    }

    pub fn enter(&mut self, line: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self
    }

    #[track_caller]
    pub fn see(&mut self, part: &str) -> &mut Self {
        let mut seen = String::new();
        while !seen.contains(part) {
            seen += &self.lines.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("no '{part}' in:\n{seen}"));
        }
        self
    }
}

impl Drop for PipedGame {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
