//! `baawa play` and `baawa puzzle`, driven as people and scripts drive them.
#![cfg(unix)]

mod home;
mod plain;
mod pty;
mod saving;
mod screen;
