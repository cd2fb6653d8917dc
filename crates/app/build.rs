//! Cargo notices a change to an embedded file by itself, but not a new file.

fn main() {
    let embeds_the_app = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    println!("cargo::rerun-if-changed={}", if embeds_the_app { "www" } else { "build.rs" });
}
