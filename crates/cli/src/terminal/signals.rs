//! Handling the signals that end or suspend the process.

use std::io;

/// When a signal ends the process, this waits for any save in progress, calls `tidy`, and then ends as the signal asks.
/// It uses a thread of its own, because the main thread may be busy searching or reading. SIGHUP is caught only if the
/// process holds the screen, so that `nohup` still works in plain mode.
#[cfg(unix)]
pub fn on_termination(holds_screen: bool, tidy: fn()) -> io::Result<()> {
    use std::io::Write;
    use std::thread;
    use std::time::Duration;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::low_level::emulate_default_handler;

    /// A stalled terminal or disk must not keep the process alive.
    const PATIENCE: Duration = Duration::from_secs(3);

    let wanted: &[i32] = if holds_screen { &[SIGINT, SIGTERM, SIGHUP, SIGQUIT] } else { &[SIGINT, SIGTERM] };
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    thread::Builder::new().spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(PATIENCE);
            emulate_default_handler(signal)
        });
        let _saving = super::save_file::saving();
        // Holding the output keeps the main thread from drawing after the screen is given back.
        let mut output = holds_screen.then(|| io::stdout().lock());
        tidy();
        let _ = output.as_mut().map(Write::flush);
        let _ = emulate_default_handler(signal);
    })?;
    Ok(())
}

/// After Ctrl-C or Ctrl-Break, this waits for any save in progress, calls `tidy`, and ends as Windows would have.
#[cfg(windows)]
pub fn on_termination(holds_screen: bool, tidy: fn()) -> io::Result<()> {
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

    let end = move || {
        let _saving = super::save_file::saving();
        let _output = holds_screen.then(|| io::stdout().lock());
        tidy();
        std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
    };
    ctrlc::set_handler(end).map_err(io::Error::other)
}

/// Stops the process as Ctrl-Z does, and returns when it is continued.
pub fn suspend() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
    Ok(())
}
