//! The browser app, as a crate so that cargo alone can package it.

/// The files in `www`: embedded in a release build, and read from disk in a debug one.
#[derive(rust_embed::Embed)]
#[folder = "www"]
pub struct Files;
