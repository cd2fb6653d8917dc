//! Asks a server to stop, as a person or a service manager would.

use std::process::Command;

#[cfg(unix)]
pub fn prepare(_: &mut Command) {}

/// Sends SIGTERM.
#[cfg(unix)]
pub fn stop(process: u32) {
    assert!(Command::new("sh").args(["-c", &format!("kill {process}")]).status().unwrap().success());
}

/// Windows sends Ctrl-Break to a whole group of processes, so each server needs a group of its own.
#[cfg(windows)]
pub fn prepare(command: &mut Command) {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
}

/// Sends Ctrl-Break, which needs the tests to have a console.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library cannot send a console event")]
pub fn stop(process: u32) {
    const CTRL_BREAK_EVENT: u32 = 1;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GenerateConsoleCtrlEvent(event: u32, process_group: u32) -> i32;
    }
    assert_ne!(GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, process), 0, "{}", std::io::Error::last_os_error());
}
