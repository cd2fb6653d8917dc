//! `baawa play` and `baawa puzzle`, driven as people and scripts drive them.
//!
//! The tests that need a pseudo-terminal run only on Unix.

mod coaching;
mod fair_play;
mod home;
mod piped;
mod plain;
#[cfg(unix)]
mod pty;
mod puzzle;
mod retry;
mod saving;
#[cfg(unix)]
mod screen;
