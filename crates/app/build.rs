//! Chooses the folder of files that the program carries.

fn main() {
    // `cargo xtask dist` names a folder of bundled files, with the WebAssembly engine.
    let folder = std::env::var("BAAWA_APP").unwrap_or_else(|_| "www".to_owned());
    println!("cargo::rustc-env=EMBEDDED_APP={folder}");
    println!("cargo::rerun-if-env-changed=BAAWA_APP");
    // Cargo notices a change to an embedded file by itself, but not a new file.
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed={folder}");
        println!("cargo::rerun-if-changed=languages");
    }
}
