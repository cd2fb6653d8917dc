//! `baawa play` and `baawa puzzle`, driven as people and scripts drive them.
#![cfg(unix)]

mod coaching;
mod fair_play;
mod home;
mod plain;
mod pty;
mod puzzle;
mod retry;
mod saving;
mod screen;
