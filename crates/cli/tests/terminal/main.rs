//! `baawa play` and `baawa puzzle`, driven as people and scripts drive them.
#![cfg(unix)]

mod coaching;
mod home;
mod plain;
mod pty;
mod puzzle;
mod saving;
mod screen;
